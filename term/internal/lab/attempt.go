package lab

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/diagnosis"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
)

// rate is that of a plain `fixstep check`, so that the two agree.
var rate = loop.Hz(60)

// mostWork is for one experiment. It is an estimate, so a file passes on every machine or on none.
const mostWork = 5 * time.Second

var (
	errTooSlow   = errors.New("the loop does too much work in each frame to be checked")
	errMissing   = errors.New("the file is missing: start fixstep lab again, and it is written afresh")
	errAbandoned = errors.New("the check was abandoned")
	errStands    = errors.New("nothing moves: keep the world that a step returns, as in current = step(...), and draw it")
)

// An Attempt is a student's file for one exercise.
type Attempt struct {
	*Exercise
	Lines   []string        // safe to show
	Code    *script.Program // nil if the text has a slip
	Verdict Verdict         // of an earlier text, while this one is being checked

	file   *script.File
	barred []diagnosis.ID

	// The check is a coroutine that stops after each frame, so the screen can go on beside it.
	resume func() (struct{}, bool)
	end    func()
}

// A Verdict says whether an exercise is solved and, if not, why. The zero Verdict is none yet.
type Verdict struct {
	Solved bool
	Err    error              // what is wrong, if that is no finding
	Faults []diagnosis.Ruling // that stand in the way
	Later  []diagnosis.Ruling // that do not
}

// Path returns the file's name, with its folder.
func (a *Attempt) Path() string { return a.file.Path }

// Poll reports whether the file has been saved with a new text, and if so starts to check it.
func (a *Attempt) Poll() bool {
	saved := a.file.Poll()
	if saved {
		a.take()
	}
	return saved
}

func (a *Attempt) take() {
	a.abandon()
	code, err := a.file.Compile()
	a.Lines, a.Code = a.file.Lines(), code
	a.resume, a.end = iter.Pull(func(pause func(struct{}) bool) {
		if err != nil {
			a.Verdict = Verdict{Err: a.explain(err)}
			return
		}
		checked, err := diagnosis.Check(diagnosis.Script(code, rate, func(work time.Duration) error {
			switch {
			case work > mostWork:
				return errTooSlow
			case !pause(struct{}{}):
				return errAbandoned
			}
			return nil
		}), rate)
		if !errors.Is(err, errAbandoned) {
			a.Verdict = a.judge(checked, err)
		}
	})
}

func (a *Attempt) explain(slip error) error {
	if _, err := os.Stat(a.Path()); errors.Is(err, fs.ErrNotExist) {
		return errMissing
	}
	return slip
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

func (a *Attempt) judge(checked *diagnosis.Checked, err error) (v Verdict) {
	switch {
	case err != nil:
		return Verdict{Err: err}
	case !checked.Moves:
		return Verdict{Err: errStands}
	}
	for _, r := range checked.Rulings {
		isBarred := slices.Contains(a.barred, r.ID) || r.ID == diagnosis.WrongRate && checked.OnlyFault == r.ID // which hides all the rest
		isRepeat := slices.ContainsFunc(v.Faults, func(earlier diagnosis.Ruling) bool { return r.Suspect && earlier.Evidence == r.Evidence })
		switch {
		case isBarred && (r.Outcome == diagnosis.Found || r.Suspect) && !isRepeat:
			v.Faults = append(v.Faults, r)
		case r.Outcome == diagnosis.Found:
			v.Later = append(v.Later, r)
		}
	}
	// A step that is given the wrong time, or whose world is then changed, shows in no tick.
	const slowest, fastest = 0.7, 1.3
	if len(v.Faults) == 0 && (checked.Speed < slowest || checked.Speed > fastest) {
		v.Err = fmt.Errorf("on frames of 1 ms the world runs at %sx of real time: it has to be stepped by as much time as passes, and changed by nothing else", text.Short(checked.Speed, 3))
	}
	v.Solved = len(v.Faults) == 0 && v.Err == nil
	return v
}
