// Package trace runs a loop with no terminal, and writes down what it does.
package trace

import (
	"errors"
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/run"
)

// longestRun keeps the clock far from overflow when only a tick count ends a run.
const longestRun = 10 * 365 * 24 * time.Hour

// mostWorkForATick ends a run that waits for a tick of a script that has none. The engine
// needs less: its longest wait is 640,000 frames.
const mostWorkForATick = time.Second

// A Plan says where a run's frames come from and when it ends: at the first of
// the limits that are set.
type Plan struct {
	Frames   []time.Duration // nil for a modelled display
	Duration time.Duration
	Ticks    int64
	Watch    engine.Watch
	Stopped  func() bool // asked before each frame and tick
}

// Run feeds frames to a loop as fast as it takes them. The error is for a plan that
// can never end, or a script that has failed.
func Run(loop run.Game, plan Plan) error {
	controls := loop.Controls()
	done := func() bool {
		return plan.Ticks > 0 && controls.Ticks() >= plan.Ticks || plan.Stopped != nil && plan.Stopped()
	}
	watch := func(line engine.Line) bool {
		if plan.Watch != nil {
			plan.Watch(line)
		}
		return line != engine.LineCheck || !done()
	}
	frames := run.NewFrames(plan.Frames, controls)
	driver := run.Driver{Source: frames, Loop: loop}
	ticks, workAtTick := controls.Ticks(), loop.Work()
	for !done() && !frames.Ended() && (plan.Duration == 0 || controls.Clock() < plan.Duration) {
		untilCue, _ := controls.UntilCue()
		switch {
		case loop.Err() != nil:
			return loop.Err()
		case plan.Duration == 0 && plan.Frames == nil && loop.Work()-workAtTick > mostWorkForATick:
			return errors.New("--ticks: the loop has stopped ticking; a script ticks by calling step or tick")
		case controls.Stuck():
			return fmt.Errorf("--at pauses the loop at %v and nothing resumes it: add a later --at TIME=resume",
				controls.Clock().Round(time.Millisecond))
		case controls.Clock() > longestRun:
			return errors.New("ten modelled years have passed: ask for fewer --ticks, or less lag")
		case plan.Frames == nil && controls.Idle() && untilCue > time.Minute:
			// Nothing happens in the frames of a long pause.
			loop.Frame(min(untilCue-time.Second, engine.LongestFrame), nil)
		default:
			driver.Step(watch)
		}
		if controls.Ticks() > ticks || controls.Paused() {
			ticks, workAtTick = controls.Ticks(), loop.Work()
		}
	}
	return loop.Err()
}
