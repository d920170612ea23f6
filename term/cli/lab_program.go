package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/program"
	"github.com/fixstep/fixstep/term/internal/teach/lab"
)

// buildFactor is how many times an experiment's time limit a compiler gets.
const buildFactor = 6

// judgePrograms runs a copy of each in a folder of its own, so that what a compiler or the program
// writes beside it is not left in the student's.
func judgePrograms(timeout time.Duration) lab.ProgramJudge {
	var alone sync.Mutex // as one program ends, any process that has strayed is taken for one of its own
	return func(ctx context.Context, e *lab.Exercise, text []byte) lab.Verdict {
		alone.Lock()
		defer alone.Unlock()
		dir, err := os.MkdirTemp("", "fixstep-lab-")
		if err == nil {
			defer func() { _ = os.RemoveAll(dir) }()
			err = os.WriteFile(filepath.Join(dir, e.File), text, 0o700)
		}
		if err == nil && len(e.Build) > 0 {
			err = program.Build(ctx, program.Command{Words: e.Build, Dir: dir}, buildFactor*timeout)
		}
		if err != nil {
			return lab.Verdict{Err: blame(err)}
		}
		return e.Judge(func(x experiment.Experiment) (*history.History, error) {
			h, err := runProgram(ctx, program.Command{Words: e.Run, Dir: dir}, x, timeout)
			return h, blame(err)
		}, nil)
	}
}

// blame tells a program's own fault from a failure to start it.
func blame(err error) error {
	var failure *program.Failure
	switch {
	case err == nil:
		return nil
	case errors.As(err, &failure):
		return errors.New(failure.InShort())
	}
	return fmt.Errorf("%w: %w", lab.ErrCannotRun, err)
}
