package lab

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/script"
)

// mostWork is for one experiment. It is an estimate, so a file passes on every machine or on none.
const mostWork = 5 * time.Second

var (
	errTooSlow   = errors.New("the loop does too much work in each frame to be checked")
	errAbandoned = errors.New("the check was abandoned")
)

// A ProgramJudge builds and runs the text of a program, and gives it to the exercise's Judge.
// It returns soon after the context ends. Where no process can be started, it is nil.
type ProgramJudge func(ctx context.Context, e *Exercise, text []byte) Verdict

// An Attempt is a student's file for one exercise.
type Attempt struct {
	*Exercise
	Lines   []string        // safe to show
	Code    *script.Program // nil for a program, or if the text has an error
	Verdict Verdict         // of an earlier text, while this one is being checked

	source   *script.Source
	programs ProgramJudge

	// The check is a coroutine that stops after each frame, so the screen can go on beside it.
	resume func() (struct{}, bool)
	end    func()
}

// Path returns the file's name, with its folder.
func (a *Attempt) Path() string { return a.source.Name }

// Poll reports whether the file has been saved with a new text, and if so starts to check it.
func (a *Attempt) Poll() bool {
	saved := a.source.Poll()
	if saved {
		a.take()
	}
	return saved
}

func (a *Attempt) take() {
	a.abandon()
	err := a.source.Err()
	a.Lines, a.Code = a.source.Lines(), nil
	switch {
	case a.source.IsMissing():
		err = errMissing
	case !a.IsProgram():
		a.Code, err = a.source.Compile()
	case a.programs == nil:
		err = fmt.Errorf("%w: it is a program", ErrCannotRun)
	}
	a.resume, a.end = iter.Pull(func(yield func(struct{}) bool) {
		pause := func() (goOn bool) { return yield(struct{}{}) }
		verdict := Verdict{Err: err}
		if err == nil && a.IsProgram() {
			verdict = a.judgeProgram(pause)
		} else if err == nil {
			verdict = a.judgeScript(pause)
		}
		if !errors.Is(verdict.Err, errAbandoned) {
			a.Verdict = verdict
		}
	})
}

func (a *Attempt) judgeScript(pause func() (goOn bool)) Verdict {
	run := experiment.Script(a.Code, Rate, func(work time.Duration) error {
		switch {
		case work > mostWork:
			return errTooSlow
		case !pause():
			return errAbandoned
		}
		return nil
	})
	return a.Judge(run, a.Code)
}

// judgeProgram waits a little at a time for the program, which runs by itself.
func (a *Attempt) judgeProgram(pause func() (goOn bool)) Verdict {
	const wait = 4 * time.Millisecond // a small part of a frame
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	done, text := make(chan Verdict), a.source.Bytes()
	go func() { done <- a.programs(ctx, a.Exercise, text) }()
	for pause() {
		select {
		case verdict := <-done:
			return verdict
		case <-time.After(wait):
		}
	}
	stop()
	<-done // so that no process is left
	return Verdict{Err: errAbandoned}
}

func (a *Attempt) abandon() {
	if a.IsChecking() {
		a.end()
		a.resume, a.end = nil, nil
	}
}

// IsChecking reports whether the latest text has no verdict yet.
func (a *Attempt) IsChecking() bool { return a.resume != nil }

// Check goes on with the check until it is done, or until enough returns true.
func (a *Attempt) Check(enough func() bool) {
	for a.IsChecking() {
		_, more := a.resume()
		if !more {
			a.abandon()
		}
		if enough() {
			return
		}
	}
}
