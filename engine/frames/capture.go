package frames

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of a capture.
const (
	maxLine     = 1 << 20
	maxFrames   = 50_000_000
	maxTotal    = 365 * 24 * time.Hour
	maxPreamble = 64 // lines in which to look for a header
)

// Options say how to read a file whose layout does not. All may be empty.
type Options struct {
	Column  string // the header of the column of frame times
	Unit    string // of numbers that name none: ns, us, ms or s
	Process string // a name or an ID, where a file holds several processes
}

// A Capture is the frame times of one game, in order.
type Capture struct {
	Frames  []time.Duration
	Layout  string   // such as "PresentMon" or "list"
	Process string   // its name and ID, if the file has them
	Notes   []string // each choice made and row skipped, for the user to hear
	Doubt   string   // if not empty, why the numbers may not be frame times in the unit assumed
}

// Read reads a list of frame times, one a line, or a log from PresentMon, OCAT,
// CapFrameX, FrameView, MangoHud, Fraps or fixstep. Notes and the process name
// quote the file, and may hold any characters.
func Read(r io.Reader, options Options) (*Capture, error) {
	unit, err := parseUnit(options.Unit)
	if err != nil {
		return nil, err
	}
	lines := newLines(r)
	var opening []line
	var layout *layout
	for layout == nil && len(opening) < maxPreamble && lines.next() {
		opening = append(opening, line{bytes.Clone(lines.text), lines.number, lines.unfinished})
		if layout, err = recognise(lines.text, options.Column, unit); err != nil {
			return nil, fmt.Errorf("line %d: %w", lines.number, err)
		}
	}
	if lines.err != nil {
		return nil, lines.err
	}
	t := newTable(layout)
	if layout == nil {
		if err := t.beginList(opening, options.Column, unit); err != nil {
			return nil, err
		}
	}
	for lines.next() {
		if err := t.add(lines.line); err != nil {
			return nil, err
		}
	}
	if lines.err != nil {
		return nil, lines.err
	}
	return t.capture(options.Process)
}

// A line is one that holds more than spaces and separators.
type line struct {
	text       []byte
	number     int
	unfinished bool // no newline ends it
}

type lines struct {
	line
	scanner *bufio.Scanner
	err     error
}

var errBinary = errors.New("this is a binary file, not text: give a CSV log, or a list with one frame time a line")

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
	l.scanner.Buffer(make([]byte, 64<<10), maxLine+len("\r\n"))
	l.scanner.Split(l.split)
	return l
}

// split ends a line at LF, CRLF or the lone CR of a Mac's spreadsheet.
func (l *lines) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	advance, token, _ = bufio.ScanLines(data, atEOF)
	seen := token
	if advance == 0 {
		seen = data[:max(len(data)-1, 0)] // a final CR may be half of a CRLF
	}
	if cr := bytes.IndexByte(seen, '\r'); cr >= 0 {
		advance, token, seen = cr+1, data[:cr], data[:cr]
	}
	if bytes.IndexByte(seen, 0) >= 0 {
		return 0, nil, errBinary
	}
	l.unfinished = advance == len(token)
	return advance, token, nil
}

func (l *lines) next() bool {
	for l.scanner.Scan() {
		l.text = l.scanner.Bytes()
		l.number++
		if len(bytes.TrimLeft(l.text, padding)) > 0 {
			return true
		}
	}
	if l.err = l.scanner.Err(); errors.Is(l.err, bufio.ErrTooLong) {
		l.err = fmt.Errorf("line %d is longer than 1 MiB: a capture has one short row a frame", l.number+1)
	}
	return false
}
