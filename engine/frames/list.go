package frames

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var startsLikeANumber = regexp.MustCompile(`(?i)^[\s"]*([-+]?\.?\d|[-+]?(nan|inf)\b)`)

// beginList reads a file with no header: a list, or columns that only have numbers.
func (t *table) beginList(opening []line, asked request) (rows []line, err error) {
	first := slices.IndexFunc(opening[:min(len(opening), maxPreamble)], func(l line) bool { return startsLikeANumber.Match(l.text) })
	if first < 0 && asked.column == "" {
		return nil, errNoFrames
	}
	rows = opening[max(first, 0):]
	if separator, width := columnsOf(rows); width > 1 || asked.column != "" {
		return rows, t.beginNumberedColumns(rows, separator, width, asked)
	}

	s := new(sample)
	titles := slices.DeleteFunc(slices.Clone(opening[:first]), func(l line) bool { return isComment(l.text) })
	if len(titles) > 0 {
		last := titles[len(titles)-1]
		s.name = string(bytes.Trim(last.text, padding))
		if asked.unit == 0 && strings.EqualFold(s.name, "fps") {
			return nil, fmt.Errorf("line %d: these are frame rates; a list holds frame times", last.number)
		}
		t.note("Took %s above line %d for a title.", count(len(titles), "line"), rows[0].number)
	}
	for _, row := range rows {
		s.add(trim(trimEnd(row.text)))
	}
	t.layout = header{""}.layout(list, 0, 0, "")
	return rows, t.interpret(s, asked)
}

// beginNumberedColumns never guesses, for nothing says what the columns are.
func (t *table) beginNumberedColumns(rows []line, separator byte, width int, asked request) error {
	column, err := strconv.Atoi(asked.column)
	switch {
	case asked.column == "":
		return fmt.Errorf("line %d: %d columns and no header: give the number of the one with the frame times, as in --column 1", rows[0].number, width)
	case err != nil || width == 0:
		return fmt.Errorf("no column or label %.40q; the file has no header that names its columns", asked.column)
	case column < 1 || column > width:
		return fmt.Errorf("no column %d: the file has %d, which count from 1", column, width)
	}
	h := make(header, width)
	h[column-1] = "column " + asked.column
	t.layout = h.layout(anyTable, separator, 0, h[column-1])
	return t.beginTable(rows, asked)
}

// columnsOf returns how the first row is divided, if all its cells are numbers.
func columnsOf(rows []line) (separator byte, width int) {
	if len(rows) == 0 {
		return 0, 0
	}
	text := trimEnd(rows[0].text)
	if isNumber(text) && !isNumbered(rows) {
		return 0, 1
	}
	for _, separator := range []byte("\t;|, ") {
		if cells := split(text, separator); len(cells) > 1 && !slices.ContainsFunc(cells, func(cell []byte) bool { return !isNumber(cell) }) {
			return separator, len(cells)
		}
	}
	return 0, 0
}

func countNumbers(opening []line) (lines int) {
	for _, row := range opening {
		if isNumber(trimEnd(row.text)) {
			lines++
		}
	}
	return lines
}

// isComment is false for what a spreadsheet puts in a bad cell, such as #DIV/0!.
func isComment(row []byte) bool {
	row = bytes.TrimSpace(row)
	if text, ok := bytes.CutPrefix(row, []byte("#")); ok {
		return len(text) == 0 || text[0] != '#' && (text[0] < 'A' || text[0] > 'Z')
	}
	return bytes.HasPrefix(row, []byte("//"))
}

// isNumbered reports whether rows such as "1,16" count up before their comma, and
// so are two columns and not numbers with a decimal comma.
func isNumbered(rows []line) bool {
	previous := 0
	for i, row := range rows[:min(len(rows), maxPreamble)] {
		before, _, found := bytes.Cut(row.text, []byte(","))
		n, err := strconv.Atoi(string(bytes.TrimSpace(before)))
		if !found || err != nil || i == 0 && n > 1 || i > 0 && n != previous+1 {
			return false
		}
		previous = n
	}
	return len(rows) > 1
}
