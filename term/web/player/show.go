// Package player runs one of fixstep's pages for a browser. Each request brings the time, the keys and any
// edit, and the answer is a canvas and the controls that belong beside it. Nothing here knows JavaScript, so
// it is tested on any system.
package player

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
)

// A Kind is a page that can be shown.
type Kind string

// The kinds.
const (
	Visualizer Kind = "visualizer"
	Lesson     Kind = "lesson"
	Exercise   Kind = "exercise"
)

// A Show is all that it takes to open a page. It stands in the HTML file.
type Show struct {
	Kind Kind `json:"kind"`
	File File `json:"file"`

	// Of a visualizer.
	Defaults string       `json:"defaults,omitempty"` // the text of config.yaml
	Settings config.Layer `json:"settings,omitempty"`

	// Of a lesson.
	Part  int  `json:"part"` // from 0
	Fixed bool `json:"fixed,omitempty"`

	// Moment is the time of a figure's pinned still, and zero for a whole page. A figure's display is modelled:
	// a browser's frames come 16.7 ms apart, which would turn 25 fps into frames of 33 and 50 ms.
	Moment time.Duration `json:"moment,omitempty"`
}

// isFigure reports whether the show stands in an article.
func (s *Show) isFigure() bool { return s.Moment > 0 }

// A File is a script or a lesson, with the part that the reader may edit cut out of it.
// A visualizer whose file has no name runs the engine's loop.
type File struct {
	Name   string `json:"name"`
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	Indent string `json:"indent,omitempty"` // of each line of that part
}

// Cuts returns a file without some lines, once for each place in which it has them. They may be indented there.
func Cuts(name, whole, lines string) (cuts []File) {
	at := 0
	for line := range strings.Lines(whole) {
		f := File{Name: name, Before: whole[:at], Indent: line[:len(line)-len(strings.TrimLeft(line, " "))]}
		if after, hasThem := strings.CutPrefix(whole[at:], f.indented(lines)); hasThem {
			f.After = after
			cuts = append(cuts, f)
		}
		at += len(line)
	}
	return cuts
}

func (f File) indented(lines string) string {
	var all strings.Builder
	for line := range strings.Lines(strings.TrimSuffix(lines, "\n") + "\n") {
		if line != "\n" {
			all.WriteString(f.Indent)
		}
		all.WriteString(line)
	}
	return all.String()
}

func (f File) with(lines string) string { return f.Before + f.indented(lines) + f.After }

// A Failure is an error in what the reader has written.
type Failure struct {
	Line  int    `json:"line"` // of the part that is edited; zero if no one line of it is to blame
	Words string `json:"words"`
}

// failureOf returns an error as the editor of some lines shows it. Nil gives nil.
func (f File) failureOf(err error, lines string) *Failure {
	var inScript *script.Error
	if err == nil {
		return nil
	}
	if !errors.As(err, &inScript) {
		return &Failure{Words: text.PrintableLine(err.Error())}
	}
	line := inScript.Line - strings.Count(f.Before, "\n")
	switch {
	case inScript.Line == 0:
		return &Failure{Words: inScript.Words}
	case line < 1 || line > strings.Count(f.indented(lines), "\n"):
		const elsewhere = "This has broken the lesson's picture, or another machine's loop (%s)."
		return &Failure{Words: fmt.Sprintf(elsewhere, inScript.Words)}
	}
	return &Failure{line, inScript.Words}
}
