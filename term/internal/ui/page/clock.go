package page

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// A feed brings the visualizer its frames, as real time passes.
type feed interface {
	play(elapsed time.Duration) // runs the frames that a real one has brought
	pace() Pace
	stepCommand() string // that steps its next frame by hand
	obey(engine.Command)
	restart()
	draw(c *canvas.Canvas, options dashboardOptions, stalled time.Duration)
}

// wallClock is the real clock. Its lag is really waited out, and then measured.
type wallClock struct {
	*live
	stopwatch run.Stopwatch
}

func (w *wallClock) play(elapsed time.Duration) {
	if w.isRunaway(elapsed) {
		w.pauseRunaway()
	}
	w.stopwatch.Measured(elapsed)
	run.Driver{Source: &w.stopwatch, Loop: w.loop}.Step(w.watch)
}

func (w *wallClock) pace() Pace {
	stall := w.engine.TakeStall()
	if w.loop.MayRunAway() {
		stall.Work = min(stall.Work, run.Runaway+time.Millisecond)
	}
	return Pace{Rate: w.engine.Settings().Values().FrameRate, Stall: stall}
}

func (w *wallClock) stepCommand() string   { return "frame" }
func (w *wallClock) obey(c engine.Command) { w.engine.Do(c) }
func (w *wallClock) restart()              {}

func (w *wallClock) draw(c *canvas.Canvas, options dashboardOptions, stalled time.Duration) {
	w.drawDashboard(c, options, stalled)
}
