// Package report lays out findings as text, with small pictures.
package report

import (
	"strings"

	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

const width = 80

// A Look says what the place where a report goes can show.
type Look struct {
	Glyphs canvas.Glyphs
	Styled bool
}

// A sheet is a report as it is written, a line at a time.
type sheet struct {
	Look
	strings.Builder
}

func (s *sheet) bold(words string) string {
	if s.Styled {
		return canvas.NewStyle().Bold(true).Render(words)
	}
	return words
}

// line adds one line. Its no-break spaces have done their job, and become plain ones.
func (s *sheet) line(words string) {
	s.WriteString(s.Glyphs.Spell(strings.ReplaceAll(strings.TrimRight(words, " "), "\u00a0", " ")) + "\n")
}

func (s *sheet) heading(words string) {
	for _, line := range text.Wrap(words, width) {
		s.line(s.bold(line))
	}
}

// item adds words, wrapped beside a label.
func (s *sheet) item(label, words string) {
	for i, line := range text.Wrap(words, width-len(label)) {
		if i > 0 {
			label = strings.Repeat(" ", len(label))
		}
		s.line(s.bold(label) + line)
	}
}

// picture adds what a function draws on so many rows, after an indent.
func (s *sheet) picture(indent, rows int, draw func(canvas.Area)) {
	c, finish := canvas.New(width, rows, s.Glyphs), canvas.PlainText
	if s.Styled {
		finish = canvas.Coloured
	}
	draw(c.All().Part(indent, 0, width, rows))
	s.WriteString(c.Printed(finish))
}

// unbroken keeps some words together on one line.
func unbroken(words string) string { return strings.ReplaceAll(words, " ", "\u00a0") }
