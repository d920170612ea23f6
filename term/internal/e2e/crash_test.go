package e2e

import (
	"context"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

// crash runs the visualizer with a fault in it, in a copy of the test binary. The
// named command panics; kick does so on the frame loop's goroutine, and frame in
// the coroutine of a walk.
func crash(command string) {
	var settings engine.Settings
	for name, value := range map[string]string{"hz": "10", "fps": "60", "scene": "bounce"} {
		if err := settings.Set(name, value); err != nil {
			panic(err)
		}
	}
	e, err := engine.New(settings)
	if err != nil {
		panic(err)
	}
	e.Observe(engine.Observer{Command: func(cue engine.Cue) {
		if cue.Command.Name() == command {
			panic("a deliberate fault")
		}
	}})
	terminal, err := tty.Open(false)
	if err != nil {
		panic(err)
	}
	panic(term.Run(context.Background(), terminal, page.Live(run.NewEngineLoop(e, new(history.History)), nil, "")))
}
