package rows

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/term/internal/text"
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
func (r *record) find(key string) string {
	for i := range r.fields {
		if r.fields[i].name.key == key {
			return r.fields[i].text
		}
	}
	return ""
}

func (r *record) has(key string) bool {
	return slices.ContainsFunc(r.fields, func(f field) bool { return f.name.key == key })
}

// A source turns lines into records.
type source struct {
	lines  *lines
	take   func(*record) error // it may not keep the record
	record record
	filled int // lines that are not blank

	current   *header // of the last row
	offered   *header // the best with known names that has come since
	lastWords string  // the last line that could be a header of unknown names
	cells     []string
	numbered  [32]*name // the columns of a table with no header

	asked              string
	names              map[string]*name
	gaps               map[string]*gap
	bare, timed, stamp *name // of numbers that have none: alone, with a unit, and a console's clock
	lineStart          gap
	hasBare            bool
	process            string // as a JSON document names it

	damage       error // a log may have anything between its lines, but no other file may
	damagedLines int
}

func (s *source) noteDamage(err error) {
	s.damage, s.damagedLines = cmp.Or(s.damage, err), s.damagedLines+1
}

func newSource(input io.Reader, column string, take func(*record) error) *source {
	asked := cmp.Or(joined(column), strings.TrimSpace(column))
	s := &source{
		lines: newLines(input), take: take, asked: asked, names: map[string]*name{}, gaps: map[string]*gap{},
		bare: unnamed("1", "(bare)", bareRole, asked), timed: unnamed("1", "(timed)", durationRole, asked),
		stamp: &name{key: "(stamp)", role: otherRole},
	}
	for i := range s.numbered {
		s.numbered[i] = unnamed(fmt.Sprint(i+1), fmt.Sprint("column ", i+1), bareRole, asked)
	}
	return s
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
		if err := s.addLine(l); err != nil {
			return err
		}
	}
	return s.lines.scanner.Err()
}

var (
	unseen     = regexp.MustCompile("\x1b(?:\\[[0-?]*[ -/]*[@-~]|\\][^\a\x1b]*\a|\\(.)|[\x00\ufeff]")
	lookalikes = strings.NewReplacer("\u00a0", " ", "−", "-", "│", "|")
	errBinary  = errors.New("this is a binary file, or UTF-16 with no byte order mark: give a text, such as a CSV log")
)

// clean takes out what a terminal would not have shown.
func (s *source) clean(l line) line {
	if len(l.text) > longestLine && !strings.ContainsAny(l.text[:1], "[{") {
		s.noteDamage(fmt.Errorf("line %d: %w", l.number, errLongLine))
		l.text = l.text[:longestLine]
	}
	for i := range len(l.text) {
		if c := l.text[i]; c-' ' <= '~'-' ' || c == '\t' {
			continue
		}
		if strings.Contains(l.text, "\x00") {
			s.noteDamage(errBinary)
		}
		l.text = lookalikes.Replace(unseen.ReplaceAllString(l.text, ""))
		break
	}
	return l
}

const blanks = padding + "-=+]`─┼├┤"

// isBlank is also true of a spreadsheet's empty row, a rule, and the bracket that ends a list.
func isBlank(text string) bool {
	return (text == "" || !isDigit(text[0]) && !isLetter(text[0])) && strings.Trim(text, blanks) == ""
}

// comment does not match what a spreadsheet puts in a bad cell, such as #DIV/0!.
var comment = regexp.MustCompile(`^ *(//|#([^#A-Z]|[A-Z][a-z]|$))`)

// addLine tries each form in turn, the surest first.
func (s *source) addLine(l line) error {
	refusal := refuseByOpening(l)
	l = s.clean(l)
	switch {
	case refusal != nil, isBlank(l.text), l.text == "[": // the items of a list on many lines are read as they come
		return refusal
	case l.text[0] < '0' && comment.MatchString(l.text):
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

// A line is one line of the input, without its ending.
type line struct {
	text         string
	number       int
	isUnfinished bool // nothing ends it, so its writer may have been killed
}

// refuse returns an error that shows the line.
func (l line) refuse(format string, values ...any) error {
	return fmt.Errorf("line %d: %s. It reads %.160q", l.number, fmt.Sprintf(format, values...), l.text)
}

// lines divides an input at each LF, CRLF, or the lone CR of a Mac's spreadsheet.
type lines struct {
	scanner  *bufio.Scanner
	last     line
	searched int // bytes of the line that is arriving
	afterCR  bool
	returned []line // these come first, having been read and given back
}

func newLines(input io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(text.Decode(bufio.NewReaderSize(input, 64<<10)))}
	l.scanner.Buffer(make([]byte, 64<<10), longestJSON)
	l.scanner.Split(l.split)
	return l
}

var errLongLine = errors.New("a line is longer than 1 MiB, or as JSON 128 MiB: give one short line for each frame")

func (l *lines) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	start := 0
	if l.afterCR && bytes.HasPrefix(data, []byte("\n")) {
		start = 1
	}
	l.searched = max(l.searched, start)
	part, _, hasLF := bytes.Cut(data[l.searched:], []byte("\n"))
	part, _, hasCR := bytes.Cut(part, []byte("\r"))
	end := l.searched + len(part)
	l.searched = end
	l.last.isUnfinished = !hasLF && !hasCR
	if l.last.isUnfinished && (!atEOF || end == start) {
		if len(data) >= longestJSON {
			err = errLongLine
		}
		return 0, nil, err
	}
	l.searched, l.afterCR = 0, hasCR
	return min(end+1, len(data)), data[start:end], nil
}

func (l *lines) next() (line, bool) {
	if len(l.returned) > 0 {
		first := l.returned[0]
		l.returned = l.returned[1:]
		return first, true
	}
	more := l.scanner.Scan()
	l.last.text = l.scanner.Text()
	l.last.number++
	return l.last, more
}

func (l *lines) peek() string {
	following, _ := l.next()
	l.giveBack(following)
	return following.text
}

func (l *lines) giveBack(taken ...line) { l.returned = append(taken, l.returned...) }
