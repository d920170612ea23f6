package picture

import (
	"sort"
	"time"

	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// trailTime is in seconds of game time. It is under a lap of the track.
const trailTime = 0.8

// trail draws a strobe photograph of the first particle over the last trailTime,
// and three ticks at least: a + where each tick put it, and a dot where each frame
// draws it with the view's blend.
func trail(h *history.History, v measure.View, a canvas.Area) {
	ticks := h.Ticks[max(len(h.Ticks)-history.KeptTicks, 0):]
	first := sort.Search(len(ticks), func(i int) bool { return ticks[i].GameTime > h.LastTick().GameTime-trailTime })
	ticks = ticks[min(first, max(len(ticks)-3, 0)):]
	after := h.Frame(h.IndexAt(h.Latest().End - time.Duration(trailTime*float64(time.Second)))).Number
	switch {
	case len(ticks) > 0:
		after = ticks[0].Frame - 1
	case !h.Now.DrawsNumbers: // only numbers can move without a tick
		return
	}
	for i := len(h.Frames) - 1; i >= 0 && h.Frames[i].Number > after; i-- {
		r := v.Redrawn(h, &h.Frames[i])
		if h.Now.World.Shape() == scene.Belt {
			r.Drawn = r.Drawn.Wrapped()
		}
		if r.Streak {
			mark(a, r.Drawn, 'x', Alarm)
		} else if r.HasPicture {
			mark(a, r.Drawn, '.', canvas.Bold)
		}
	}
	for i, tick := range ticks {
		if tick.Unplaced || !tick.OfNumbers && h.Now.DrawsNumbers {
			continue
		}
		if i == 0 {
			mark(a, tick.From, '+', TickStyle)
		}
		mark(a, tick.To, '+', TickStyle)
	}
}

// TrailLegend names the marks of a trail in a pane's bottom border.
func TrailLegend(pane canvas.Pane) {
	legend := text.Fitting(pane.Bottom.W-2, "+ a tick  . a frame  (O) drawn now", "+ tick  . frame  (O) now")
	pane.Legend(legend, canvas.Plain)
	for _, r := range "+(O)" {
		pane.Bottom.Restyle(r, Hero)
	}
}
