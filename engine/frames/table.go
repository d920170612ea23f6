package frames

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine"
)

var errNoFrames = errors.New("no frame times found: give a PresentMon, MangoHud or Fraps log, or one time a line, such as 16.7")

// A table gathers frames from the rows of a file.
type table struct {
	layout   *layout
	streams  streams
	mango    mangoCheck
	decimals decimals
	notes    []string
	assumed  bool // no flag, title or line has named a unit

	cells                 [][]byte
	frames                int
	skipped, firstSkipped int
	previous              time.Duration // the last cumulative time, or -1
}

func newTable(l *layout) *table { return &table{layout: l, previous: -1} }

func (t *table) note(format string, values ...any) {
	t.notes = append(t.notes, fmt.Sprintf(format, values...))
}

func (t *table) add(row line) error {
	if err := t.addRow(row); err != nil {
		return fmt.Errorf("line %d: %w", row.number, err)
	}
	return nil
}

func (t *table) addRow(row line) error {
	if isComment(row.text) {
		return nil
	}
	if err := t.splitRow(row); err != nil {
		return err
	}
	frame, found, err := t.frameTime(row)
	if err != nil {
		return err
	}
	if !found {
		if t.skipped++; t.skipped == 1 {
			t.firstSkipped = row.number
		}
		return nil
	}
	if t.layout.cumulative {
		since := t.previous
		if t.previous = frame; since < 0 {
			return nil
		}
		frame -= since
	}
	if frame < 0 || frame > engine.LongestFrame {
		return fmt.Errorf("%.40q gives a frame time outside 0 to an hour", t.cell(t.layout.times[0]))
	}
	if t.frames++; t.frames > maxFrames {
		return errors.New("more than 50 million frames: cut the capture to the part that matters")
	}
	return t.streams.add(t.cell(t.layout.application), t.cell(t.layout.process), t.cell(t.layout.swapChain), frame)
}

func (t *table) splitRow(row line) error {
	l := t.layout
	if l.separator == 0 {
		t.cells = append(t.cells[:0], bytes.TrimRight(row.text, padding))
		return nil
	}
	// Most of a wide row is of no use, unless it has too many cells or too few.
	wanted := max(slices.Max(l.times), l.application, l.process, l.swapChain, l.fps, l.elapsed) + 1
	if row.unfinished || bytes.Count(row.text, []byte{l.separator}) >= l.width {
		wanted = len(row.text) + 1
	}
	t.cells = splitFirst(row.text, l.separator, wanted, t.cells[:0])
	for _, extra := range t.cells[min(t.layout.width, len(t.cells)):] {
		if len(trim(extra)) > 0 {
			return fmt.Errorf("%d cells under a header of %d: is a comma both separator and decimal mark?", len(t.cells), t.layout.width)
		}
	}
	return nil
}

func (t *table) cell(column int) []byte {
	if column < 0 || column >= len(t.cells) {
		return nil
	}
	return trim(t.cells[column])
}

func (t *table) frameTime(row line) (frame time.Duration, found bool, err error) {
	l := t.layout
	for _, column := range l.times {
		cell := t.cell(column)
		// A log whose writer was killed may end in the middle of a number.
		cutOff := row.unfinished && column == len(t.cells)-1 && len(t.cells) < l.width
		if cutOff || isMissing(cell) {
			return 0, false, nil
		}
		n, ok := parseNumber(cell)
		if !ok {
			return 0, false, fmt.Errorf("%.40q is not a frame time such as 16.7, 16.7ms or 6944445ns", cell)
		}
		t.decimals.see(n, row.number)
		t.assumed = t.assumed && n.unit == 0
		if l.name == mangoHud {
			if err := t.mango.see(l, n, t.cell(l.fps), t.cell(l.elapsed)); err != nil {
				return 0, false, err
			}
		}
		part := n.time(l.unit)
		if part < 0 {
			return 0, false, fmt.Errorf("%.40q is not a time from 0 to an hour", cell)
		}
		frame += part
	}
	return frame, true, nil
}

// capture ends the reading.
func (t *table) capture(process string) (*Capture, error) {
	if t.frames == 0 {
		return nil, errNoFrames
	}
	if err := t.decimals.check(t.layout.unit); err != nil {
		return nil, err
	}
	if err := t.mango.check(); err != nil {
		return nil, err
	}
	chosen, why, err := t.streams.choose(process)
	if err != nil {
		return nil, err
	}
	if why != "" {
		t.note("%s", why)
	}
	if t.layout.name == mangoHud || t.layout.name == "list" && t.layout.unit != time.Millisecond {
		t.note("The file's unit is %s.", unitName(t.layout.unit))
	}
	if t.decimals.commas > 0 && t.layout.separator != ';' {
		t.note("Commas were read as decimal marks.")
	}
	if t.skipped > 0 {
		t.note("Skipped %s without a frame time, the first on line %d.", count(t.skipped, "row"), t.firstSkipped)
	}
	c := &Capture{Frames: chosen.frames, Layout: t.layout.name, Process: chosen.String(), Notes: t.notes}
	if t.assumed {
		c.Doubt = doubt(chosen)
	}
	return c, nil
}

// doubt says why bare numbers do not look like a game's frame times in ms.
func doubt(s *stream) string {
	n := len(s.frames)
	switch mean := s.total / time.Duration(n); {
	case n >= 20 && slices.IsSorted(s.frames) && s.frames[n-1] > s.frames[n/2]*3/2 && s.frames[n/2] > s.frames[n/4]*3/2:
		return "The numbers only ever rise, like timestamps; a list holds each frame's own time."
	case mean > 0 && mean < 200*time.Microsecond:
		return fmt.Sprintf("Read as ms, frames average %v; if the numbers are seconds, add --unit s.", mean)
	case n >= 5 && mean > 2*time.Second:
		return fmt.Sprintf("Read as ms, frames average %v; if the numbers are microseconds, add --unit us.", mean.Round(time.Second))
	}
	return ""
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
