package frames

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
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

	// A file's layout and unit are judged by its opening, which is at most this long.
	openingLines = 4000
	openingBytes = 4 << 20
)

// Options say how to read a file whose layout does not. All may be empty.
type Options struct {
	Column  string // the header, label or key of the frame times or, with no header, their column's number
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

// Read reads frame times or timestamps from a list, a table, JSON or labelled lines, or
// from a log of PresentMon, OCAT, CapFrameX, FrameView, MangoHud, Fraps, Unreal or fixstep.
// Notes and the process name quote the file, and may hold any characters.
func Read(r io.Reader, options Options) (*Capture, error) {
	unit, err := parseUnit(options.Unit)
	if err != nil {
		return nil, err
	}
	asked := request{strings.TrimSpace(options.Column), unit}
	text := bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), 64<<10)
	start, err := text.Peek(text.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	var t *table
	switch {
	case isCompressed(start):
		return nil, errors.New("this file is compressed: unpack it, and give the log that is inside")
	case isJSONDocument(start):
		t, err = readJSON(text, asked)
	default:
		t, err = readLines(newLines(text), asked)
	}
	if err != nil {
		return nil, err
	}
	return t.capture(options.Process)
}

// A request is what the user has said of a file. Either part may be empty.
type request struct {
	column string
	unit   time.Duration
}

func isCompressed(start []byte) bool {
	const gzip, zip, zstd, xz, bzip2, sevenZip = "\x1f\x8b", "PK\x03\x04", "\x28\xb5\x2f\xfd", "\xfd7zXZ", "BZh9", "7z\xbc\xaf"
	return slices.ContainsFunc([]string{gzip, zip, zstd, xz, bzip2, sevenZip}, func(magic string) bool { return bytes.HasPrefix(start, []byte(magic)) })
}

func readLines(lines *lines, asked request) (*table, error) {
	opening := lines.opening()
	t := new(table)
	rows, err := t.begin(opening, asked)
	if lines.err != nil || err != nil {
		return nil, cmp.Or(lines.err, err)
	}
	for _, row := range rows {
		if err := t.add(row); err != nil {
			return nil, err
		}
	}
	for lines.next() {
		if err := t.add(lines.line); err != nil {
			return nil, err
		}
	}
	return t, lines.err
}

// begin finds the layout of a file from its opening, and returns the rows of that to read.
func (t *table) begin(opening []line, asked request) (rows []line, err error) {
	for i, row := range opening[:min(len(opening), maxPreamble)] {
		t.layout, err = recognise(row.text, asked)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", row.number, err)
		}
		if t.layout != nil {
			return opening[i+1:], t.beginTable(opening[i+1:], asked)
		}
	}
	header := findHeader(opening)
	if labels := findLabels(opening, asked.column); labels.most() > max(header.rows, countNumbers(opening)) {
		return opening, t.beginLabelled(labels, opening, asked)
	}
	if header.rows > 0 {
		return opening[header.index+1:], t.beginUnknownTable(header, opening[header.index+1:], asked)
	}
	return t.beginList(opening, asked)
}
