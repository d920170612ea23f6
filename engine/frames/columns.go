package frames

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"time"
)

// A foundHeader is a row of words above a row, just as wide, that holds a number.
type foundHeader struct {
	index     int // in the opening
	separator byte
	names     []string
	rows      int // under it that are like that first; zero if there is no header
}

// findHeader takes the header with the most rows, for a preamble may hold a small table.
func findHeader(opening []line) (best foundHeader) {
	for i := range min(len(opening)-1, maxPreamble) {
		heading := bytes.TrimRight(opening[i].text, padding)
		for _, separator := range []byte(separators + " ") {
			names := split(heading, separator)
			if len(names) < 2 || isComment(heading) || slices.ContainsFunc(names, startsLikeANumber.Match) || !isRow(opening[i+1].text, separator, len(names)) {
				continue
			}
			found := foundHeader{index: i, separator: separator}
			for _, name := range names {
				found.names = append(found.names, string(trim(name)))
			}
			for _, row := range opening[i+1:] {
				if isRow(row.text, separator, len(names)) {
					found.rows++
				}
			}
			if found.rows > best.rows+1 || best.rows == 0 || found.rows >= best.rows-1 && slices.ContainsFunc(found.names, namesFrameTimes) {
				best = found
			}
		}
	}
	return best
}

// isRow asks more of cells between spaces, for any sentence has those.
func isRow(text []byte, separator byte, width int) bool {
	cells := split(text, separator)
	if separator == ' ' {
		return len(cells) == width && !slices.ContainsFunc(cells, func(cell []byte) bool { return !isNumber(cell) })
	}
	return len(cells) >= width && slices.ContainsFunc(cells, isNumber)
}

func isNumber(cell []byte) bool {
	_, ok := parseNumber(trim(cell))
	return ok
}

// beginUnknownTable takes the one obvious column.
func (t *table) beginUnknownTable(found foundHeader, rows []line, asked request) error {
	i, err := choose(found.names, asked.column, "column")
	if err != nil {
		return err
	}
	var h header
	for _, name := range found.names {
		h = append(h, strings.ToLower(name))
	}
	t.layout = h.layout(anyTable, found.separator, 0, h[i])
	t.note("Took the column %.40q.", found.names[i])
	return t.beginTable(rows, asked)
}

// beginTable finds what a column's numbers mean, and refuses a log of samples.
func (t *table) beginTable(rows []line, asked request) error {
	l := t.layout
	if l.name != anyTable && (l.name != mangoHud || l.elapsed >= 0) {
		return nil
	}
	s, clocks := &sample{name: l.header[l.times[0]]}, clockChecks{}
	frameType, hasGenerated := l.header.index("frametype"), false
	var clockColumns []int
	for _, row := range rows {
		t.cells = split(row.text, cmp.Or(l.separator, '\n'))
		if !s.add(t.cell(l.times[0])) {
			continue
		}
		if len(s.values) == 1 {
			clockColumns = t.clockColumns()
		}
		for _, column := range clockColumns {
			clocks.see(l.header[column], t.cell(column), s.values[len(s.values)-1])
		}
		hasGenerated = hasGenerated || isGenerated(t.cell(frameType))
	}
	if hasGenerated {
		t.note("Some rows are from frame generation, and were read like the rest; without --column they are left out.")
	}
	unit := cmp.Or(l.unit, fittingUnit(median(s.values)), time.Millisecond)
	if l.name == anyTable {
		if err := t.interpret(s, asked); err != nil {
			return err
		}
		unit = cmp.Or(s.unit, l.unit)
	}
	if !claimsWholeFrames(s.name) || l.process >= 0 { // several processes share one clock
		return nil
	}
	return clocks.check(unit)
}

// clockColumns returns those that may be clocks, by their names or by the present row.
func (t *table) clockColumns() (columns []int) {
	const most = 8
	for column, name := range t.layout.header {
		if len(columns) < most && (column != t.layout.times[0] && mayBeClock(name) || timeOfDay.Match(t.cell(column))) {
			columns = append(columns, column)
		}
	}
	return columns
}
