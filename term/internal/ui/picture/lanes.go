package picture

import (
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// runner draws the lane's motion along one row, at so many cells a tick.
func runner(h *history.History, a canvas.Area, cellsATick float64) {
	s := h.Latest()
	a.Line(0, 0, a.W, '·', canvas.Faint)
	a.Set(int(math.Mod(math.Abs((s.Shown/s.Dt))*cellsATick+0.5, float64(max(a.W, 1)))), 0, 'O', Hero)
}

// Race draws how far the lane's world has got, as a run to a finish line.
func Race(h *history.History, course, finish time.Duration, a canvas.Area) {
	const board = 9 // columns for the finishing time
	a = a.Inset(1)
	line, y := a.W-board, (a.H-1)/2
	a.Part(line, 0, 1, a.H).Fill('▒', canvas.Faint)
	share := min(h.Latest().Game/course.Seconds()+1e-9, 1)
	x := int(share * float64(line))
	a.Line(0, y, x, '━', canvas.Cyan)
	a.Set(min(x, line-1), y, 'O', Hero)
	if finish > 0 {
		a.Right(y, text.Fixed(finish.Seconds(), 2)+" s", canvas.Bold)
	}
}

// Trail gives each frame a row, the latest at the bottom. The scale makes even
// motion a straight line, with no rounding in it.
func Trail(h *history.History, a canvas.Area) {
	a = a.Inset(1)
	v := &h.Now
	rows := a.Part(0, 1, a.W, a.H-1)
	if rows.H == 0 {
		return
	}
	ticksAFrame := v.Rate.PerSecond() * max(v.FrameRate.Seconds(), 0.001)
	cellsATick := float64(max((a.W-12)/max(rows.H-1, 1), 1)) / ticksAFrame
	runner(h, a, 6)
	shown := min(rows.H, len(h.Frames))
	top := h.Frame(len(h.Frames) - max(shown, 1))
	for age := range shown {
		y := shown - 1 - age
		s := h.Frame(len(h.Frames) - 1 - age)
		x := int(math.Round(((s.Shown / s.Dt) - top.Shown/top.Dt) * cellsATick))
		if age == 0 {
			rows.Set(x, y, 'O', Hero)
		} else {
			rows.Set(x, y, 'o', Particle)
		}
		switch {
		case s.Repeats(h.Frame(len(h.Frames) - 2 - age)):
			rows.Label(x+2, y, "same", canvas.Plain)
		case s.Jumps(h.Frame(len(h.Frames) - 2 - age)):
			rows.Label(x+2, y, "JUMP", Alarm)
		case s.Ticks > 1:
			rows.Label(x+2, y, text.Count(s.Ticks, "tick"), canvas.Plain)
		}
	}
}

// Bars draws each frame as high as it was long, on one scale for all lanes.
func Bars(h *history.History, a canvas.Area) {
	const full = 800 * time.Millisecond
	a = a.Inset(1)
	runner(h, a, 0.3)
	plot := a.Part(0, 1, a.W, a.H-1)
	shown := min(len(h.Frames), plot.W)
	for age := range shown {
		s := h.Frame(len(h.Frames) - 1 - age)
		look := canvas.Green
		if s.Ticks > 2 {
			look = canvas.Red
		}
		plot.Column(shown-1-age, float64(s.Elapsed)/float64(full)*float64(plot.H), look)
	}
	if s := h.Latest(); s.Number > 0 {
		plot.Label(0, 0, fmt.Sprintf("frame %d: %s", s.Number, text.Count(s.Ticks, "tick")), canvas.Plain)
	}
}

// Alphas plots alpha over the last seconds, and counts down to the next double tick.
func Alphas(h *history.History, a canvas.Area) {
	a = a.Inset(1)
	a.Label(0, 0, "alpha 1", canvas.Plain)
	a.Label(6, a.H-1, "0", canvas.Plain)
	now, before := h.Latest(), h.Frame(len(h.Frames)-2)
	if before.Number == 0 {
		return
	}
	plot, creep := a.Part(8, 0, a.W-8, a.H), math.Mod(now.Alpha-before.Alpha+1, 1)
	creeping := creep > 1e-6 && creep < 0.5
	per := 1 // frames to a column: enough to fit a whole climb
	if creeping {
		per = min(int(1.2/creep)/max(plot.W, 1)+1, 24)
	}
	columns := (int(now.Number) + per - 1) / per
	for x := range min(columns, plot.W) {
		last := min((max(columns-plot.W, 0)+x+1)*per, int(now.Number))
		if i, ok := h.IndexOf(int64(last)); ok {
			s := h.Frame(i)
			plot.Column(x, s.Alpha*float64(plot.H), canvas.Cyan)
		}
	}
	if wait := (1 - now.Alpha) / creep * now.Elapsed.Seconds(); creeping && per > 1 {
		plot.Label(1, 0, fmt.Sprintf(" next double tick in %s s ", text.Fixed(wait, 1)), canvas.Bold|canvas.Reverse)
	}
}

// Presses gives each kick a column, and says what became of it.
func Presses(h *history.History, a canvas.Area) {
	const labels = 11
	width := min(max((a.W-1-labels)/8, 8), 14)
	a = a.Part(1, max(a.H-3, 0)/2, a.W-1, 3)
	outcome := a.H - 1
	a.Label(0, 0, "key", canvas.Plain)
	a.Label(0, 1, "ticks run", canvas.Plain)
	a.Label(0, outcome, "game sees", canvas.Plain)
	for i, press := range h.Presses[max(len(h.Presses)-max(a.W-labels, 0)/width, 0):] {
		x := labels + i*width
		a.Label(x, 0, " press", canvas.Plain)
		frame, ended := h.IndexOf(press.Frame)
		if !ended {
			continue
		}
		a.Label(x+3, 1, fmt.Sprint(h.Frames[frame].Ticks), canvas.Plain)
		switch press.Seen {
		case 0:
			a.Label(x, outcome, "  lost ", Alarm)
		case 1:
			a.Label(x, outcome, "  jump ", canvas.Bold|canvas.Reverse)
		case 2:
			a.Label(x, outcome, " TWICE ", Alarm|canvas.Reverse)
		default:
			a.Label(x, outcome, fmt.Sprint(press.Seen)+" jumps", Alarm|canvas.Reverse)
		}
	}
}
