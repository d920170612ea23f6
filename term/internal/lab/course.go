package lab

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/fixstep/fixstep/term/internal/diagnosis"
	"github.com/fixstep/fixstep/term/internal/script"
)

// WriteMissing writes the exercises that a folder lacks, and returns how many that was.
// It never replaces a file.
func WriteMissing(dir string) (written int, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return 0, err
	}
	for _, e := range Exercises {
		path := filepath.Join(dir, e.File)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return written, err
		}
		_, err = file.WriteString(e.Text())
		if err := errors.Join(err, file.Close()); err != nil {
			_ = os.Remove(path) // or half an exercise would stay for good
			return written, err
		}
		written++
	}
	return written, nil
}

// A Course is a student's attempt at each exercise.
type Course []*Attempt

// Open reads the exercises in a folder. None has been checked yet.
func Open(dir string) (course Course) {
	var barred []diagnosis.ID
	for i := range Exercises {
		e := &Exercises[i]
		barred = slices.Concat(barred, e.Own)
		attempt := &Attempt{Exercise: e, file: script.Follow(filepath.Join(dir, e.File)), barred: barred}
		attempt.take()
		course = append(course, attempt)
	}
	return course
}

// FirstUnsolved returns the index of the first exercise that is not known to be solved, or -1.
func (c Course) FirstUnsolved() int {
	return slices.IndexFunc(c, func(a *Attempt) bool { return !a.Verdict.Solved })
}

// Solved returns how many are.
func (c Course) Solved() (count int) {
	for _, attempt := range c {
		if attempt.Verdict.Solved {
			count++
		}
	}
	return count
}

// Unchecked returns the index of the first exercise whose text has no verdict yet, or -1.
func (c Course) Unchecked() int { return slices.IndexFunc(c, (*Attempt).IsChecking) }

// Close ends any checks that are under way.
func (c Course) Close() {
	for _, attempt := range c {
		attempt.abandon()
	}
}
