package picture

import (
	"math"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// World draws a lane's scene, with a line that stays at the top of a jump.
func World(h *history.History, a canvas.Area) {
	s := h.Now.Snapshot
	if _, y, ok := cell(h.Peak, a.W, a.H); ok && s.Scene == "jump" && h.Peak.Y > 0 {
		a.Line(a.Label(1, y, "apex", Hero), y, a.W, '┄', canvas.Magenta)
	}
	Stage(h, s.Blend, a)
	for _, m := range h.Marks {
		mark(viewport(s.World, a), m.At, 'x', Alarm)
	}
}

// Row draws a world with, where it matters, the place of the first lane's particle.
func Row(h, chased *history.History, a canvas.Area) {
	if chased != nil {
		first := chased.Now.Snapshot
		if truth, _, ok := cell(drawnAt(&first, first.Blend, 0), a.W, a.H); ok {
			a.Part(truth, 0, 1, a.H).Fill('┊', canvas.Plain)
		}
	}
	World(h, a)
}

// Peer draws a world and crosses the particles that its peer has elsewhere.
func Peer(h *history.History, pair *history.Pair, a canvas.Area) {
	World(h, a)
	s := h.Now.Snapshot
	for i := range min(len(pair.Worlds[0]), len(pair.Worlds[1])) {
		apart := math.Hypot(pair.Worlds[0][i].X-pair.Worlds[1][i].X, pair.Worlds[0][i].Y-pair.Worlds[1][i].Y)
		if apart*float64(a.W) > 1 && i < len(s.World.Current()) {
			mark(viewport(s.World, a), drawnAt(&s, s.Blend, i), 'x', Alarm)
		}
	}
	if h.Peer.Waits {
		a.Centre(0, " WAITING FOR INPUT ", canvas.Bold|canvas.Reverse)
	}
}

// Gap plots the gap between the peers on a scale from one bit to the whole world.
func Gap(pair *history.Pair, all canvas.Area) {
	const decades = 17
	a, gaps := all.Part(0, 0, all.W, all.H-2), pair.Gaps
	look := canvas.Bold
	if pair.Differs > 0 {
		look = Alarm
	}
	all.Part(1, a.H, a.W-1, 2).Paragraph(pair.Verdict(), look)
	a.Label(1, 0, "  100", canvas.Plain)
	a.Label(1, a.H/2, " 1e-7", canvas.Plain)
	a.Label(1, a.H-1, "1e-15", canvas.Plain)
	plot := a.Part(7, 0, a.W-8, a.H)
	per := max(len(gaps)/max(plot.W, 1)+1, 360/max(plot.W, 1))
	for x := 0; x*per < len(gaps); x++ {
		if gap := gaps[min(x*per+per, len(gaps))-1]; gap > 0 {
			plot.Column(x, (math.Log10(gap)/decades+1)*float64(plot.H), canvas.Red)
		} else {
			plot.Set(x, plot.H-1, '0', canvas.Green)
		}
	}
}

// CloseUp magnifies a few ticks of the first particle's way, for the walk.
func CloseUp(h *history.History, a canvas.Area) {
	const cellsATick = 6
	s := h.Now.Snapshot
	a = a.Inset(1)
	ticks, stride := max(a.W/cellsATick, 1), s.World.Velocity()[0].X*s.Rate.Seconds()
	place := func(y int, p scene.Vec, letter rune, name string) {
		if cells := math.Round(p.X / stride * cellsATick); math.Abs(cells) < 1e9 {
			x := (int(cells) + 60*ticks*cellsATick) % (ticks * cellsATick)
			a.Set(x, y, letter, Hero)
			if x+len(name)+2 <= a.W {
				a.Label(x+2, y, name, canvas.Plain)
			} else {
				a.Label(x-len(name)-1, y, name, canvas.Plain)
			}
		}
	}
	for tick := range ticks {
		a.Part(tick*cellsATick, 0, 1, a.H).Fill('┊', canvas.Faint)
	}
	top := max(a.H-3, 0) / 2
	place(top, s.World.Previous()[0], '.', "previous")
	place(top+2, s.World.Current()[0], '+', "current")
	if h.Now.Line == engine.LineDraw {
		place(top+1, drawnAt(&s, s.Blend, 0), 'O', "drawn")
	} else if last := h.Latest(); last.Number > 0 {
		place(top+1, last.Drawn, 'O', "drawn")
	}
}
