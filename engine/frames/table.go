package frames

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
)

var errNoFrames = errors.New("no frame times found: give a log from a tool such as PresentMon or MangoHud, or one time a line, such as 16.7 or frame_ms=16.7")

var unrealsLastRow = regexp.MustCompile(`(?i)\[HasHeaderRowAtEnd\]`)

// A spreadsheet may sum a column up, under its last frame.
var summaryWord = regexp.MustCompile(`(?i)^(total|sum|count|average|avg|mean|median|min|minimum|max|maximum):?$`)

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
	otherLines            int // among labelled ones

	// For timestamps.
	origin   float64
	previous time.Duration // since the origin
	started  bool
}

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
	l := t.layout
	if isComment(row.text) || l.grows && bytes.IndexByte(row.text, '[') >= 0 && unrealsLastRow.Match(row.text) {
		return nil
	}
	if err := t.splitRow(row); err != nil {
		return err
	}
	if l.find != nil && t.cells[0] == nil {
		t.otherLines++
		return nil
	}
	if t.repeatsHeader() || l.name == mangoHud && t.isFalseStart() {
		return nil
	}
	if first := t.cell(0); l.name == anyTable && len(first) > 0 && !isDigit(first[0]) && l.times[0] > 0 && summaryWord.Match(first) {
		t.skip(row)
		return nil
	}
	to, err := t.streams.find(t.cell(l.application), t.cell(l.process), t.cell(l.swapChain))
	if err != nil {
		return err
	}
	if isGenerated(t.cell(l.generation.frameType)) {
		return t.addGenerated(to)
	}
	frame, isFrame, err := t.frameTime(row)
	if err != nil || !isFrame {
		return err
	}
	frame, isFrame = t.ownFrame(to, frame)
	if !isFrame {
		return nil
	}
	return t.addFrame(to, frame)
}

func (t *table) skip(row line) {
	t.skipped++
	t.firstSkipped = cmp.Or(t.firstSkipped, row.number)
}

// repeatsHeader is true of Unreal's last header, and of one where two logs were joined.
func (t *table) repeatsHeader() bool {
	column := t.layout.times[0]
	name, cell := t.layout.header[column], t.cell(column)
	return name != "" && len(cell) == len(name) && strings.EqualFold(string(cell), name)
}

func (t *table) addFrame(to *stream, frame time.Duration) error {
	t.frames++
	to.total += frame
	switch {
	case frame < 0 && t.layout.cumulative:
		return errors.New("the timestamps go backwards")
	case frame < 0 || frame > engine.LongestFrame:
		return errors.New("the frame time is outside 0 to an hour")
	case t.frames > maxFrames:
		return errors.New("more than 50 million frames: cut the capture to the part that matters")
	case to.total > maxTotal:
		return errors.New("the frames add up to more than a year: is the unit right?")
	}
	to.frames = append(to.frames, frame)
	return nil
}

func (t *table) splitRow(row line) error {
	l, width := t.layout, len(t.layout.header)
	switch {
	case l.find != nil:
		t.cells = append(t.cells[:0], l.find(row.text))
		return nil
	case l.separator == 0:
		t.cells = append(t.cells[:0], trimEnd(row.text))
		return nil
	}
	// Most of a wide row is of no use, unless it has too many cells or too few.
	g := l.generation
	wanted := max(slices.Max(l.times), l.application, l.process, l.swapChain, l.fps, l.elapsed, g.frameType, g.gameTime, g.multiplier) + 1
	if row.unfinished || bytes.Count(row.text, []byte{l.separator}) >= width {
		wanted = len(row.text) + 1
	}
	t.cells = splitFirst(row.text, l.separator, wanted, t.cells[:0])
	for _, extra := range t.cells[min(width, len(t.cells)):] {
		if len(trim(extra)) > 0 && !l.grows {
			return fmt.Errorf("%d cells under a header of %d: is a comma both separator and decimal mark?", len(t.cells), width)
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

// frameTime returns the time of the frame that a row ends, if it ends one.
func (t *table) frameTime(row line) (frame time.Duration, isFrame bool, err error) {
	l := t.layout
	for _, column := range l.times {
		cell := t.cell(column)
		// A log whose writer was killed may end in the middle of a number.
		cutOff := row.unfinished && column == len(t.cells)-1 && len(t.cells) < len(l.header)
		if cutOff || isMissing(cell) {
			t.skip(row)
			return 0, false, nil
		}
		n, ok := parseValue(cell, l.header[column])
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
		part, isFrame := t.frameOf(n)
		if !isFrame {
			return 0, false, nil
		}
		if !l.cumulative && (part < 0 || part > engine.LongestFrame) {
			return 0, false, fmt.Errorf("%.40q is not a time from 0 to an hour", cell)
		}
		frame += part
	}
	return frame, true, nil
}

// frameOf turns a number into a frame's time. The first timestamp ends no frame.
func (t *table) frameOf(n number) (frame time.Duration, isFrame bool) {
	const sinceEpoch = 1e17 // ns; a float64 is then no finer than a microsecond
	if !t.layout.cumulative {
		return n.time(t.layout.unit), true
	}
	if !t.started {
		t.origin, t.started = n.value, true
		return 0, false
	}
	n.value -= t.origin
	now := n.time(t.layout.unit)
	if t.origin*float64(t.layout.unit) > sinceEpoch && now > 0 {
		now = now.Round(time.Microsecond)
	}
	frame = now - t.previous
	t.previous = now
	return frame, true
}

// capture ends the reading.
func (t *table) capture(process string) (*Capture, error) {
	t.streams.all = slices.DeleteFunc(t.streams.all, func(s *stream) bool { return len(s.frames) == 0 })
	if len(t.streams.all) == 0 {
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
	t.noteGeneration(chosen)
	if t.layout.name == mangoHud {
		t.note("The file's unit is %s.", unitName(t.layout.unit))
	}
	if t.decimals.commas > 0 && t.layout.separator != ';' {
		t.note("Commas were read as decimal marks.")
	}
	if t.otherLines > 0 {
		t.note("Passed over %s.", count(t.otherLines, "other line"))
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

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
