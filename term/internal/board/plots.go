package board

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/canvas"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/panel"
)

// runner draws the lane's motion along one row, at so many cells a tick.
func runner(lane *lesson.Runner, a canvas.Area, cellsATick float64) {
	s, _ := lane.Sample(0)
	a.Line(0, 0, a.W, '·', canvas.Faint)
	a.Set(int(math.Mod(math.Abs(s.Distance())*cellsATick+0.5, float64(max(a.W, 1)))), 0, 'O', panel.Hero)
}

// race draws how far the lane's world has got, as a run to a finish line.
func race(_ *Board, _ *State, lane *lesson.Runner, a canvas.Area) {
	const board = 9 // columns for the finishing time
	a = a.Inset(1)
	line, y := a.W-board, (a.H-1)/2
	a.Part(line, 0, 1, a.H).Fill('▒', canvas.Faint)
	share, finish := lane.Progress()
	x := int(share * float64(line))
	a.Line(0, y, x, '━', canvas.Cyan)
	a.Set(min(x, line-1), y, 'O', panel.Hero)
	if finish > 0 {
		a.PrintRight(y, a.Text().Fixed(finish.Seconds(), 2).S(" s"), canvas.Bold)
	}
}

// trail gives each frame a row, the latest at the bottom. The scale makes even
// motion a straight line, with no rounding in it.
func trail(_ *Board, _ *State, lane *lesson.Runner, a canvas.Area) {
	a = a.Inset(1)
	v := lane.Engine.Settings().Values()
	rows := a.Part(0, 1, a.W, a.H-1)
	if rows.H == 0 {
		return
	}
	ticksAFrame := v.Rate.PerSecond() * max(v.FrameRate.Seconds(), 0.001)
	cellsATick := float64(max((a.W-12)/max(rows.H-1, 1), 1)) / ticksAFrame
	runner(lane, a, 6)
	shown := min(rows.H, lane.Count)
	top, _ := lane.Sample(shown - 1)
	for age := range shown {
		y := shown - 1 - age
		s, _ := lane.Sample(age)
		x := int(math.Round((s.Distance() - top.Distance()) * cellsATick))
		if age == 0 {
			rows.Set(x, y, 'O', panel.Hero)
		} else {
			rows.Set(x, y, 'o', panel.Particle)
		}
		switch {
		case s.Repeated:
			rows.Label(x+2, y, "same", canvas.Plain)
		case s.Jumps():
			rows.Label(x+2, y, "JUMP", panel.Alarm)
		case s.Ticks > 1:
			rows.Print(x+2, y, a.Text().Count(s.Ticks, "tick"), canvas.Plain)
		}
	}
}

// bars draws each frame as high as it was long, on one scale for all lanes.
func bars(_ *Board, _ *State, lane *lesson.Runner, a canvas.Area) {
	const full = 800 * time.Millisecond
	a = a.Inset(1)
	runner(lane, a, 0.3)
	plot := a.Part(0, 1, a.W, a.H-1)
	shown := min(lane.Count, plot.W)
	for age := range shown {
		s, _ := lane.Sample(age)
		look := canvas.Green
		if s.Ticks > 2 {
			look = canvas.Red
		}
		plot.Column(shown-1-age, float64(s.Elapsed)/float64(full)*float64(plot.H), look)
	}
	if s, ok := lane.Sample(0); ok {
		plot.Print(0, 0, a.Text().S("frame ").Int(s.Number).S(": ").Count(s.Ticks, "tick"), canvas.Plain)
	}
}

// alphas plots alpha over the last seconds, and counts down to the next double tick.
func alphas(_ *Board, _ *State, lane *lesson.Runner, a canvas.Area) {
	a = a.Inset(1)
	a.Label(0, 0, "alpha 1", canvas.Plain)
	a.Label(6, a.H-1, "0", canvas.Plain)
	now, _ := lane.Sample(0)
	before, ok := lane.Sample(1)
	if !ok {
		return
	}
	plot, creep := a.Part(8, 0, a.W-8, a.H), math.Mod(now.Alpha-before.Alpha+1, 1)
	creeping := creep > 1e-6 && creep < 0.5
	per := 1 // frames to a column: enough to fit a whole climb
	if creeping {
		per = min(int(1.2/creep)/max(plot.W, 1)+1, 24)
	}
	columns := (lane.Count + per - 1) / per
	for x := range min(columns, plot.W) {
		last := min((max(columns-plot.W, 0)+x+1)*per, lane.Count)
		if s, ok := lane.Sample(lane.Count - last); ok {
			plot.Column(x, s.Alpha*float64(plot.H), canvas.Cyan)
		}
	}
	if wait := (1 - now.Alpha) / creep * now.Elapsed.Seconds(); creeping && per > 1 {
		plot.Print(1, 0, a.Text().S(" next double tick in ").Fixed(wait, 1).S(" s "), canvas.Bold|canvas.Reverse)
	}
}

// presses gives each kick a column, and says what became of it.
func presses(_ *Board, _ *State, lane *lesson.Runner, a canvas.Area) {
	const labels = 11
	width := min(max((a.W-1-labels)/8, 8), 14)
	a = a.Part(1, max(a.H-3, 0)/2, a.W-1, 3)
	outcome := a.H - 1
	a.Label(0, 0, "key", canvas.Plain)
	a.Label(0, 1, "ticks run", canvas.Plain)
	a.Label(0, outcome, "game sees", canvas.Plain)
	for i, press := range lane.Presses[max(len(lane.Presses)-max(a.W-labels, 0)/width, 0):] {
		x := labels + i*width
		a.Label(x, 0, " press", canvas.Plain)
		if press.Ticks < 0 {
			continue
		}
		a.Print(x+3, 1, a.Text().Int(press.Ticks), canvas.Plain)
		switch press.Seen {
		case 0:
			a.Label(x, outcome, "  lost ", panel.Alarm)
		case 1:
			a.Label(x, outcome, "  jump ", canvas.Bold|canvas.Reverse)
		case 2:
			a.Label(x, outcome, " TWICE ", panel.Alarm|canvas.Reverse)
		default:
			a.Print(x, outcome, a.Text().Int(press.Seen).S(" jumps"), panel.Alarm|canvas.Reverse)
		}
	}
}
