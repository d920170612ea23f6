package frames

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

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
	l := &lines{scanner: bufio.NewScanner(r)}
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
		if len(trimEnd(l.text)) > 0 {
			return true
		}
	}
	l.err = l.scanner.Err()
	if errors.Is(l.err, bufio.ErrTooLong) {
		l.err = fmt.Errorf("line %d is longer than 1 MiB: a capture has one short row a frame", l.number+1)
	}
	return false
}

// opening returns copies of the first lines.
func (l *lines) opening() (opening []line) {
	for size := 0; len(opening) < openingLines && size < openingBytes && l.next(); size += len(l.text) {
		opening = append(opening, line{bytes.Clone(l.text), l.number, l.unfinished})
	}
	return opening
}
