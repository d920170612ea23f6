package rows

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/fixstep/fixstep/term/internal/text"
)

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

var errLongLine = errors.New("is longer than 1 MiB, or as JSON 128 MiB: give one short line for each frame")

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
		return 0, nil, nil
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

func (l *lines) giveBack(taken ...line) { l.returned = append(taken, l.returned...) }

func (l *lines) err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d %w", l.last.number, errLongLine)
	}
	return l.scanner.Err()
}
