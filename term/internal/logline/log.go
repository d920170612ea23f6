package logline

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// longestLine is the most of a line that is read. The rest of it is passed over.
const longestLine = 64 << 10

// Text returns a file's bytes as UTF-8.
func Text(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// A Reader takes the frames out of a game's output: lines of key=value, JSON lines or the
// rows of a CSV, among any others.
type Reader struct {
	Line    Line // of the frame that was read last
	Skipped Skipped

	text    string // of the present line
	number  int64
	scanner *bufio.Scanner
	isCut   bool // the scanner is in the rest of a line that was too long
	afterCR bool

	columns   []string // of a CSV, once its header has come
	separator rune
}

// Skipped counts the lines that gave no frame.
type Skipped struct {
	Other     int64 // not about one, nor blank
	LastOther string
	Bad       int64 // about one, and not readable
	FirstBad  error
}

// NewReader returns a reader of UTF-8. It never waits for more than the end of a line.
func NewReader(text io.Reader) *Reader {
	r := &Reader{scanner: bufio.NewScanner(text)}
	r.scanner.Buffer(make([]byte, 2*longestLine), 2*longestLine)
	r.scanner.Split(r.split)
	return r
}

func (r *Reader) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	for {
		rest := data[advance:]
		end := bytes.IndexAny(rest, "\r\n")
		switch {
		case end == 0 && r.afterCR && rest[0] == '\n', end >= 0 && r.isCut:
			r.isCut, r.afterCR = false, rest[end] == '\r'
			advance += end + 1
		case end >= 0:
			r.afterCR = rest[end] == '\r'
			return advance + end + 1, rest[:end], nil
		case r.isCut:
			return len(data), nil, nil
		case len(rest) >= longestLine, atEOF && len(rest) > 0:
			r.isCut = true
			return len(data), rest, nil
		default:
			return advance, nil, nil
		}
	}
}

// NextFrame reads up to the next frame's line, and reports false at the end of the text.
func (r *Reader) NextFrame() bool {
	for {
		isFrame, more := r.Next()
		if isFrame || !more {
			return more
		}
	}
}

// Next reads one line of any kind, unless there is no more.
func (r *Reader) Next() (isFrame, more bool) {
	if !r.scanner.Scan() {
		return false, false
	}
	r.text = r.scanner.Text()
	r.number++
	line, err := r.frame()
	switch {
	case err == nil:
		r.Line = line
		r.Line.Presses = 0 // a log does not say when they were sent
	case errors.Is(err, errBlank):
	case errors.Is(err, errOtherLine):
		r.Skipped.Other++
		r.Skipped.LastOther = r.text
	default:
		r.Skipped.Bad++
		if r.Skipped.FirstBad == nil {
			r.Skipped.FirstBad = fmt.Errorf("line %d: %w", r.number, err)
		}
	}
	return err == nil, true
}

var (
	errOtherLine = errors.New("the line is not about a frame")
	errBlank     = errors.New("the line is blank, or a header")
)

// Err returns what ended the text, unless that was its end.
func (r *Reader) Err() error { return r.scanner.Err() }

var jsonKey = regexp.MustCompile(`"(\w+)"\s*:`)

func (r *Reader) frame() (Line, error) {
	text := r.text
	if strings.HasPrefix(text, "{") && strings.Count(text, "{") == 1 {
		text = jsonKey.ReplaceAllString(text, "$1=")
	}
	if !strings.Contains(text, "=") {
		return r.row()
	}
	line, err := parse(text, false)
	if err != nil && !strings.Contains(text, ".") { // as C# prints in much of the world
		line, err = parse(text, true)
	}
	if !line.HasLength {
		return line, errOtherLine
	}
	return line, err
}

func (r *Reader) row() (line Line, err error) {
	cells := splitRow(r.text, r.separator)
	lengthAt := slices.IndexFunc(r.columns, isLength)
	if lengthAt < 0 || lengthAt >= len(cells) || !startsWithDigit(cells[lengthAt]) {
		isHeader := r.takeHeader()
		if isHeader || strings.Trim(r.text, separators+` "`) == "" {
			return line, errBlank
		}
		return line, errOtherLine
	}
	for i, cell := range cells {
		switch {
		case cell == "" || err != nil:
		case i >= len(r.columns):
			err = errors.New("it has more cells than the header: is a comma both separator and decimal mark?")
		default:
			err = line.set(r.columns[i], strings.Replace(cell, ",", ".", 1))
		}
	}
	return line, err
}

func isLength(column string) bool { return lengthUnits[column] != 0 }

func startsWithDigit(cell string) bool { return cell != "" && (isDigit(cell[0]) || cell[0] == '.') }

var spacedLength = regexp.MustCompile(`frame[ -](?:([mun]s)|\(([mun]s)\))`)

const separators = ",;\t|"

func (r *Reader) takeHeader() (isHeader bool) {
	text := strings.ToLower(r.text)
	if !strings.Contains(text, "frame") {
		return false
	}
	text = spacedLength.ReplaceAllString(text, "frame_$1$2")
	for _, separator := range separators {
		if names := splitRow(text, separator); len(names) > 1 && slices.ContainsFunc(names, isLength) {
			r.columns, r.separator = names, separator
			return true
		}
	}
	return false
}

// splitRow returns a row's cells without their quotes and padding.
func splitRow(text string, separator rune) (cells []string) {
	start, isQuoted := 0, false
	for i, c := range text {
		switch {
		case c == '"':
			isQuoted = !isQuoted
		case c == separator && !isQuoted:
			cells = append(cells, strings.Trim(text[start:i], `" `))
			start = i + 1
		}
	}
	return append(cells, strings.Trim(text[start:], `" `))
}

// IsLog reports whether the start of a text tells of a game's ticks or positions, and not
// of its frame times alone.
func IsLog(start []byte) bool {
	if !bytes.Contains(bytes.ToLower(start), []byte("frame")) {
		return false
	}
	for r := NewReader(bytes.NewReader(start)); r.NextFrame(); {
		if r.Line.TellsOfLoop() {
			return true
		}
	}
	return false
}
