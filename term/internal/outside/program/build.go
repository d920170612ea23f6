package program

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
)

// Build runs a command that is given no frames, such as a compiler. Its errors are as for [Run].
func Build(ctx context.Context, command Command, timeout time.Duration) error {
	err := converse(ctx, command, nil, timeout, silence{})
	if failure := new(Failure); errors.As(err, &failure) {
		failure.Cause = "it does not build"
	}
	return err
}

// silence is the answers of a command that need give none.
type silence struct{}

func (silence) take(string) (isAnswer bool, err error) { return false, nil }
func (silence) count() int                             { return 0 }
func (silence) form() (mark, example string)           { return "", "" }

// InShort returns the cause, with the one line of standard error that is most likely to explain it.
func (f *Failure) InShort() string {
	if len(f.Errors) == 0 {
		return f.Cause
	}
	line := slices.IndexFunc(f.Errors, func(l string) bool { return strings.Contains(strings.ToLower(l), "error") })
	if line < 0 {
		line = len(f.Errors) - 1
	}
	return f.Cause + ": " + strings.TrimSpace(f.Errors[line])
}
