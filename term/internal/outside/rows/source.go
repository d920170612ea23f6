package rows

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// A record is a line taken apart, or one object of a JSON value.
type record struct {
	line
	form   form
	fields []field
	shape
	isTooWide bool // it has more cells than its header
}

// A shape is how many values or cells a line has, and how many words between them.
type shape struct{ values, words int }

// A field is a value, as it was written, and its name.
type field struct {
	name *name
	text string
}

// A form is the way in which a record was written.
type form string

const (
	labelled form = "a labelled log"
	listed   form = "a list of frame times"
	tabular  form = "a CSV log"
	inJSON   form = "a JSON log"
)

// find returns the text of the field with a key.
func (r *record) find(key string) (text string, has bool) {
	for i := range r.fields {
		if r.fields[i].name.key == key {
			return r.fields[i].text, true
		}
	}
	return "", false
}

func (r *record) has(key string) bool {
	_, has := r.find(key)
	return has
}

// A source turns lines into records.
type source struct {
	lines  *lines
	take   func(*record) error // it may not keep the record
	record record
	filled int // lines that are not blank
	tables

	asked              string
	names              map[string]*name
	gaps               map[string]*gap
	bare, timed, stamp *name // of numbers that have none: alone, with a unit, and a console's clock
	lineStart          gap
	hasBare            bool
	process            string // as a JSON document names it

	damage     []error // a log may have anything between its lines, but no other file may
	brokenJSON error
}

func newSource(input io.Reader, column string, take func(*record) error) *source {
	asked := cmp.Or(joined(column), strings.TrimSpace(column))
	return &source{
		lines: newLines(input), take: take, asked: asked, names: map[string]*name{}, gaps: map[string]*gap{},
		bare: unnamed("1", "(bare)", bareRole, asked), timed: unnamed("1", "(timed)", durationRole, asked),
		stamp: &name{key: "(stamp)", role: otherRole},
	}
}

// remember keeps the work on a text from being done for each line.
func remember[Meaning name | gap](memory map[string]*Meaning, text string, work func(string) *Meaning) *Meaning {
	const most = 10_000
	meaning := memory[text]
	if meaning == nil {
		if len(memory) == most {
			clear(memory)
		}
		text = strings.Clone(text)
		meaning = work(text)
		memory[text] = meaning
	}
	return meaning
}

func (s *source) nameOf(label string) *name {
	return remember(s.names, label, func(label string) *name { return newName(label, s.asked) })
}

func (s *source) run() error {
	for l, more := s.lines.next(); more; l, more = s.lines.next() {
		if err := refuseByOpening(l); err != nil {
			return err
		}
		if err := s.addLine(s.clean(l)); err != nil {
			return err
		}
	}
	return s.lines.err()
}

var (
	unseen    = regexp.MustCompile("\x1b(?:\\[[0-?]*[ -/]*[@-~]|\\][^\a\x1b]*\a|\\(.)|[\x00\ufeff]")
	errBinary = errors.New("this is a binary file, or UTF-16 with no byte order mark: give a text, such as a CSV log")
)

// clean takes out what a terminal would not have shown.
func (s *source) clean(l line) line {
	if len(l.text) > longestLine && !strings.ContainsAny(l.text[:1], "[{") {
		s.damage = append(s.damage[:min(len(s.damage), mostDamage)], fmt.Errorf("line %d %w", l.number, errLongLine))
		l.text = l.text[:longestLine]
	}
	for i := range len(l.text) {
		if c := l.text[i]; c-' ' <= '~'-' ' || c == '\t' {
			continue
		}
		if strings.Contains(l.text, "\x00") {
			s.damage = append(s.damage[:min(len(s.damage), mostDamage)], errBinary)
		}
		l.text = strings.ReplaceAll(unseen.ReplaceAllString(l.text, ""), "\u00a0", " ")
		break
	}
	return l
}

// isBlank is also true of a spreadsheet's empty row, a rule, and the bracket that ends a list.
func isBlank(text string) bool {
	return text == "" || !isDigit(text[0]) && !isLetter(text[0]) && strings.Trim(text, padding+"-=+]`") == ""
}

// comment does not match what a spreadsheet puts in a bad cell, such as #DIV/0!.
var comment = regexp.MustCompile(`^ *(//|#([^#A-Z]|[A-Z][a-z]|$))`)

// addLine tries each form in turn, the surest first.
func (s *source) addLine(l line) error {
	if isBlank(l.text) || l.text == "[" { // the items of a list that is laid out on lines are read as they come
		return nil
	}
	if l.text[0] < '0' && comment.MatchString(l.text) {
		s.offerHeader(strings.TrimLeft(l.text, " #/"))
		return nil
	}
	s.filled++
	r := &s.record
	*r = record{line: l, form: labelled, fields: r.fields[:0]}
	if s.asKnownRow(r) {
		return s.take(r)
	}
	if isJSON, err := s.asJSON(l); isJSON {
		return err
	}
	s.asText(r)
	return s.take(r)
}
