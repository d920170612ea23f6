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
	e := loop.Engine()
	done := func() bool {
		return plan.Ticks > 0 && loop.Ticks() >= plan.Ticks || plan.Stopped != nil && plan.Stopped()
	}
	watch := func(line engine.Line) bool {
		if plan.Watch != nil {
			plan.Watch(line)
		}
		return line != engine.LineCheck || !done()
	}
	list := run.NewList(plan.Frames, e)
	driver := run.Driver{Source: list, Loop: loop}
	if plan.Frames == nil {
		driver.Source = run.NewDisplay(e)
	}
	ticks, workAtTick := loop.Ticks(), loop.Work()
	for !done() && (plan.Frames == nil || !list.Ended()) && (plan.Duration == 0 || e.Clock() < plan.Duration) {
		untilCue, _ := e.UntilCue()
		switch {
		case loop.Err() != nil:
			return loop.Err()
		case plan.Duration == 0 && plan.Frames == nil && loop.Work()-workAtTick > mostWorkForATick:
			return errors.New("--ticks: the loop has stopped ticking; a script ticks by calling step or tick")
		case e.Stuck():
			return fmt.Errorf("--at pauses the loop at %v and nothing resumes it: add a later --at TIME=resume", e.Clock().Round(time.Millisecond))
		case e.Clock() > longestRun:
			return errors.New("ten modelled years have passed: ask for fewer --ticks, or less lag")
		case plan.Frames == nil && e.Idle() && untilCue > time.Minute: // nothing happens in the frames of a long pause
			loop.Frame(min(untilCue-time.Second, engine.LongestFrame), nil)
		default:
			driver.Step(watch)
		}
		if loop.Ticks() > ticks || e.Paused() {
			ticks, workAtTick = loop.Ticks(), loop.Work()
		}
	}
	return loop.Err()
}
