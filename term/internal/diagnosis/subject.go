package diagnosis

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/script"
)

// Script returns a script as a subject. Its world is one particle in a straight line.
// After each frame, goOn is told the experiment's work so far, and may end it with an error.
func Script(code *script.Program, rate loop.Rate, goOn func(work time.Duration) error) Subject {
	return func(e Experiment) (*history.History, error) {
		var settings engine.Settings
		for _, setting := range [][2]string{{"hz", rate.String()}, {"scene", "track"}, {"particles", "1"},
			{"seed", "1"}} {
			if err := settings.Set(setting[0], setting[1]); err != nil {
				return nil, err
			}
		}
		keeper, err := engine.New(settings)
		if err != nil {
			return nil, err
		}
		h := history.Complete(len(e.Frames))
		scripted := run.NewScriptLoop(keeper, h)
		defer scripted.Close()
		scripted.Straight = true
		scripted.Load(code)
		driver := e.driver(scripted)
		for _, frame := range e.Frames {
			if frame.Press {
				run.Give(scripted, "kick")
			}
			driver.Step(nil)
			if err := scripted.Err(); err != nil {
				return nil, err
			}
			if err := goOn(scripted.Work()); err != nil {
				return nil, err
			}
		}
		return h, nil
	}
}

// HistoryOf returns the history of a loop that has answered each of the frames.
func (e Experiment) HistoryOf(answers []rows.Row) *history.History {
	h := history.Complete(len(e.Frames))
	reported := run.NewReported(h)
	reported.Expect(answers)
	driver := e.driver(reported)
	for _, frame := range e.Frames {
		if frame.Press {
			h.AddPress()
		}
		driver.Step(nil)
	}
	return h
}

func (e Experiment) driver(l run.Loop) run.Driver {
	lengths := make([]time.Duration, len(e.Frames))
	for i, frame := range e.Frames {
		lengths[i] = frame.Length
	}
	return run.Driver{Source: run.NewList(lengths, nil), Loop: l}
}
