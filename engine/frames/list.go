package frames

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"
)

var startsLikeANumber = regexp.MustCompile(`(?i)^[\s"]*([-+]?\.?\d|[-+]?(nan|inf)\b)`)

// beginList reads the opening lines of a file with no known header as a list.
func (t *table) beginList(opening []line, column string, unit time.Duration) error {
	first := slices.IndexFunc(opening, func(l line) bool { return startsLikeANumber.Match(l.text) })
	titles := opening
	if first >= 0 {
		titles = opening[:first]
	}
	if columns := columnsIn(opening); column != "" {
		return fmt.Errorf("no column %.40q; the columns are %s", column, orNone(columns))
	} else if columns != "" {
		return fmt.Errorf("no known column of frame times: choose one with --column NAME --unit ms; the columns are %s", columns)
	}
	if first < 0 {
		return errNoFrames
	}
	if isNumbered(opening[first:]) {
		return fmt.Errorf("line %d: two columns and no header: add a header line, and name the frame times with --column", opening[first].number)
	}
	titles = slices.DeleteFunc(slices.Clone(titles), func(l line) bool { return isComment(l.text) })
	if len(titles) > 0 {
		last := titles[len(titles)-1].text
		if unit == 0 {
			unit = unitIn(string(last))
		}
		if unit == 0 && bytes.EqualFold(bytes.Trim(last, padding), []byte("fps")) {
			return fmt.Errorf("line %d: these are frame rates; a list holds frame times", titles[len(titles)-1].number)
		}
		t.note("Took %s above line %d for a title.", count(len(titles), "line"), opening[first].number)
	}
	if unit == 0 {
		unit, t.assumed = time.Millisecond, true
	}
	t.layout = header{""}.layout("list", 0, unit, "")
	for _, line := range opening[first:] {
		if err := t.add(line); err != nil {
			return err
		}
	}
	return nil
}

// isComment is false for what a spreadsheet puts in a bad cell, such as #DIV/0!.
func isComment(row []byte) bool {
	row = bytes.TrimSpace(row)
	if text, ok := bytes.CutPrefix(row, []byte("#")); ok {
		return len(text) == 0 || text[0] != '#' && (text[0] < 'A' || text[0] > 'Z')
	}
	return bytes.HasPrefix(row, []byte("//"))
}

// columnsIn names the columns of a table that starts among the lines: a row of
// words above a row, just as wide, that holds a number.
func columnsIn(opening []line) string {
	for i := 1; i < len(opening); i++ {
		heading, row := bytes.TrimRight(opening[i-1].text, padding), opening[i].text
		for _, separator := range []byte(separators) {
			names, cells := split(heading, separator), split(row, separator)
			if len(names) > 1 && len(cells) >= len(names) && !isComment(heading) &&
				!slices.ContainsFunc(names, startsLikeANumber.Match) && slices.ContainsFunc(cells[1:], startsLikeANumber.Match) {
				return fmt.Sprintf("%.300s", bytes.Join(names, []byte(", ")))
			}
		}
	}
	return ""
}

func orNone(columns string) string {
	if columns == "" {
		return "not named in a header"
	}
	return columns
}

// isNumbered reports whether rows such as "1,16" count up before their comma, and
// so are two columns and not numbers with a decimal comma.
func isNumbered(rows []line) bool {
	previous := 0
	for i, row := range rows {
		before, _, found := bytes.Cut(row.text, []byte(","))
		n, err := strconv.Atoi(string(bytes.TrimSpace(before)))
		if !found || err != nil || i == 0 && n > 1 || i > 0 && n != previous+1 {
			return false
		}
		previous = n
	}
	return len(rows) > 1
}
