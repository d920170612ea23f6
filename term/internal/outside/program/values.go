package program

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/text"
)

// RunForValues is [Run] for a program that answers with any numeric keys that it likes. Each is a plot of its history.
func RunForValues(
	ctx context.Context, command Command, frames []run.Frame, timeout time.Duration,
) (*history.History, error) {
	answers := &valueAnswers{frames: len(frames), lineCounts: map[string]int{}}
	if err := converse(ctx, command, frames, timeout, answers); err != nil {
		return nil, err
	}
	loop, mark := run.NewReported(history.Complete(len(frames))), answers.mark()
	isNoAnswer := func(line []value) bool { return !hasKey(line, mark) }
	for i, values := range slices.DeleteFunc(answers.lines, isNoAnswer) {
		loop.Add(&rows.Row{Length: frames[i].Length})
		for _, v := range values {
			loop.Plot(v.key, v.number)
		}
	}
	return loop.History(), nil
}

// A value is one key=number of an answer.
type value struct {
	key    string // of letters, digits and what joins words
	number float64
}

// valueAnswers keeps every line with a number. The answers are those with a key that comes once for each
// frame, so that a line such as "seed=4" is passed over.
type valueAnswers struct {
	frames     int
	lines      [][]value
	keys       []string
	lineCounts map[string]int // by key
}

// mostKeys is far more than a report can show. More is a number in the name.
const mostKeys = 100

func (a *valueAnswers) take(line string) (isAnswer bool, err error) {
	var values []value
	for key, word := range pairs(line) {
		number, err := strconv.ParseFloat(word, 64)
		switch {
		case key == "" || hasKey(values, key):
		case err == nil:
			values = append(values, value{key, number})
		case isNumberWithComma(word):
			_, err := parseNumber(key, word)
			return false, fmt.Errorf("the program's answer cannot be read: %w", err)
		}
	}
	for _, v := range values {
		if a.lineCounts[v.key] == 0 {
			a.keys = append(a.keys, v.key)
		}
		a.lineCounts[v.key]++
	}
	if len(a.keys) > mostKeys {
		return false, fmt.Errorf("the program printed over %s: keep numbers out of their names",
			text.Count(mostKeys, "key"))
	}
	if values != nil {
		a.lines = append(a.lines, values)
	}
	return values != nil, nil
}

func isNumberWithComma(word string) bool {
	_, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	return err == nil
}

func hasKey(values []value, key string) bool {
	return slices.ContainsFunc(values, func(v value) bool { return v.key == key })
}

// mark returns the key that comes nearest to once for each frame.
func (a *valueAnswers) mark() (mark string) {
	off := func(key string) int { return max(a.lineCounts[key]-a.frames, a.frames-a.lineCounts[key]) }
	for _, key := range a.keys {
		if mark == "" || off(key) < off(mark) {
			mark = key
		}
	}
	return mark
}

func (a *valueAnswers) count() int { return a.lineCounts[a.mark()] }

func (*valueAnswers) form() (mark, example string) { return "key=number", "x=3.1 height=0.4" }
