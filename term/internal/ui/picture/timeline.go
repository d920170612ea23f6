package picture

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

const (
	rowNames = 7 // columns for the names of a timeline's rows

	// A sweep that would be over sooner than this cannot be read. Whole pictures are
	// shown in its place.
	shortestSweep = 900 * time.Millisecond

	nowMark = "◄now"
	nowRoom = 4
)

// Timeline draws frames, ticks, the accumulator and dropped time on one axis of wall
// time. Like an oscilloscope it sweeps from left to right, and holds on a stall.
func Timeline(h *history.History, v measure.View, pane canvas.Pane) {
	a := pane.Inset(1)
	plot := a.Part(rowNames, 0, a.W-rowNames, a.H)
	if plot.W < 2*nowRoom || plot.H < 2 {
		return
	}
	x := axis{perColumn: usualScale(h, plot.W)}
	state, dropped := "wall time →", "" // dropped is for a hole with no room for its label
	switch held := v.Held(h); {
	case held != "":
		x, state = stallAxis(h, v, x, plot.W), "held on "+held
		labelled := drawStretch(h, v, x, plot, len(h.Frames)-1)
		if !labelled && h.Stall.DroppedWall > 0 && v.Stalled == 0 {
			dropped = droppedWords(h.Stall.DroppedWall)
		}
	case x.length(plot.W) >= shortestSweep && !v.Still:
		sweep(h, v, x, plot)
	default:
		last := v.HeldFrame(h, x.length(plot.W-nowRoom))
		x.from = max(h.Frame(last).End+h.Now.Running.Elapsed-x.length(plot.W-nowRoom), 0)
		labelled := drawStretch(h, v, x, plot, last)
		if !labelled && h.Frame(last).DroppedWall > 0 {
			state, dropped = "last frame", droppedWords(h.Frame(last).DroppedWall)
		}
	}
	if dropped != "" {
		state += ": " + dropped
	}
	nameRows(h, a)
	inFull := text.RoughTime(x.length(plot.W)) + " across, " + state
	pane.Figure(text.Fitting(pane.Top.W-len(" timeline ")-3, inFull, state, dropped), canvas.Bold)
	timelineLegend(h, x, pane)
}

// usualScale returns the nanoseconds to a column. The shorter of a frame and a tick gets
// at least one column and the longer six, unless the longer would fill the picture.
func usualScale(h *history.History, columns int) float64 {
	frame := float64(cmp.Or(h.Usual, h.Now.Settings.FrameRate.Time(1), time.Millisecond))
	tick := float64(h.Now.TickRate.Time(1)) / h.Now.Settings.Speed.PerSecond()
	if h.Now.Variable {
		tick = frame
	}
	shorter, longer := min(frame, tick), max(frame, tick)
	zoom := float64(max(columns/68, 1))
	perColumn := max(min(shorter, longer/6)/zoom, 3*longer/float64(columns))
	if perColumn < frame { // so that steady frames are all as wide as each other
		perColumn = frame / math.Ceil(frame/perColumn-0.01)
	}
	return perColumn
}

// stallAxis starts shortly before a stall, and zooms out until all of it is in sight.
// The stall is either under way, or the history's.
func stallAxis(h *history.History, v measure.View, x axis, columns int) axis {
	before, end := h.Latest(), h.Latest().End+v.Stalled
	if i, _ := h.IndexOf(h.Stall.Number); !v.IsStalling(h) {
		before, end = h.Frame(i-1), h.Stall.End
	}
	lead := columns / 8
	for end-before.Covered() > x.length(columns-lead-nowRoom) {
		if frame := float64(h.Usual); x.perColumn < 0.99*frame && 2*x.perColumn > frame {
			x.perColumn = frame
		} else {
			x.perColumn *= 2
		}
	}
	x.from = before.End // so that the edge of a frame is the edge of a column
	x.from = max(x.from+x.length(x.column(before.Covered())-lead), 0)
	return x
}

// sweep draws the present sweep, and faintly what is left of the one before.
func sweep(h *history.History, v measure.View, x axis, plot canvas.Area) {
	period := max(x.length(plot.W)-h.Usual, x.length(plot.W)/2, 1)
	start := h.Latest().End.Truncate(period)
	x.from = h.Frame(h.IndexAt(start)).End
	if gap := x.column(h.Latest().End+v.Stalled+h.Now.Running.Elapsed) + nowRoom + 1; start > 0 && gap < plot.W {
		old := axis{h.Frame(h.IndexAt(start-period)).End + x.length(gap), x.perColumn}
		rest := plot.Part(gap, 0, plot.W, plot.H)
		drawStretch(h, v, old, rest, len(h.Frames)-1)
		rest.Fade()
	}
	drawStretch(h, v, x, plot, len(h.Frames)-1)
}

// drawStretch draws the rows of the timeline, and reports whether its holes are labelled.
func drawStretch(h *history.History, v measure.View, x axis, plot canvas.Area, last int) bool {
	s := newStretch(h, v, x, plot.W, last)
	s.drawBanked(plot.Part(0, 0, plot.W, plot.H-2), h.Usual)
	s.drawFrames(plot.Row(plot.H-2), h.Usual)
	s.drawAgain(plot.Row(0))
	s.markNow(plot.Row(plot.H - 2))
	return s.drawTicks(plot.Row(plot.H - 1))
}

func nameRows(h *history.History, a canvas.Area) {
	a.Label(0, a.H-2, "frames", canvas.Plain)
	a.Label(0, a.H-1, "ticks", TickStyle)
	if !h.Now.Accumulator.Known {
		return
	}
	if a.H > 3 && !h.Now.Variable {
		a.Label(0, 0, text.Fitting(rowNames-1, text.Time(h.Now.TickRate.Time(1)), "1 tick"), canvas.Faint)
	}
	a.Label(0, a.H-3, "banked", BankedStyle)
}

func timelineLegend(h *history.History, x axis, pane canvas.Pane) {
	room := pane.Bottom.W
	if behind := h.DroppedWall; behind > 0 {
		amount := text.RoughTime(behind)
		words := fmt.Sprintf(" the game is %s behind the wall clock ", amount)
		room = pane.Bottom.Right(0, cmp.Or(text.Fitting(room-32, words), fmt.Sprintf(" %s behind ", amount)), Alarm)
	}
	frame := "[ ] a frame  "
	if x.column(x.from+h.Usual) == 1 {
		frame = "| a frame  "
	}
	if h.TicksAgain > 0 {
		pane.Legend(text.Fitting(room-2, frame+"◄─ ticks run again after a rewind", "◄─ run again"), canvas.Plain)
		return
	}
	if !h.Now.Accumulator.Known {
		pane.Legend(text.Fitting(room-2, frame+"ticks stand under the frame that ran them"), canvas.Plain)
		return
	}
	const banked = "█ banked in the accumulator"
	why := ": too little for a tick"
	if h.Latest().OwesTicks() {
		why = ": ticks that have not run"
	}
	if legend := text.Fitting(room-2, frame+banked+why, frame+banked, banked, frame+"█ banked"); legend != "" {
		pane.Legend(legend, canvas.Plain)
		pane.Bottom.Restyle('█', BankedStyle)
	}
}
