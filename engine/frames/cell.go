package frames

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

const (
	separators = ",;\t|"
	padding    = separators + " \"\u00a0" // what a spreadsheet leaves in an empty row
)

// split returns a row's cells, with their padding and quotes. A row is one line: a
// stray quote must not swallow the frames after it.
func split(row []byte, separator byte) [][]byte { return splitFirst(row, separator, len(row)+1, nil) }

// splitFirst appends up to n cells, and leaves the rest of the row unread.
func splitFirst(row []byte, separator byte, n int, cells [][]byte) [][]byte {
	if separator == ' ' { // columns may be lined up with any number of spaces
		return append(cells, bytes.Fields(row)...)
	}
	hasQuotes := bytes.IndexByte(row, '"') >= 0
	for len(cells) < n {
		end := bytes.IndexByte(row, separator)
		if hasQuotes {
			end = indexOutsideQuotes(row, separator)
		}
		if end < 0 {
			return append(cells, row)
		}
		cells, row = append(cells, row[:end]), row[end+1:]
	}
	return cells
}

func indexOutsideQuotes(row []byte, separator byte) int {
	quoted := false
	for i, c := range row {
		if c == '"' {
			quoted = !quoted
		} else if c == separator && !quoted {
			return i
		}
	}
	return -1
}

func trim(cell []byte) []byte {
	cell = bytes.TrimSpace(cell)
	if len(cell) == 0 || cell[0] != '"' && cell[len(cell)-1] != '"' {
		return cell
	}
	return bytes.TrimSpace(bytes.Trim(cell, `"`))
}

var units = map[string]time.Duration{
	"ns": time.Nanosecond, "us": time.Microsecond, "µs": time.Microsecond, "ms": time.Millisecond, "s": time.Second,
}

func parseUnit(name string) (time.Duration, error) {
	unit, ok := units[strings.ToLower(name)]
	if !ok && name != "" {
		return 0, fmt.Errorf("--unit: %.40q is not one of ns, us, ms, s", name)
	}
	return unit, nil
}

// isMissing reports whether a cell is one of the ways to write "no value".
func isMissing(cell []byte) bool {
	if len(cell) > 0 && isDigit(cell[0]) {
		return false
	}
	for _, word := range [...]string{"", "NA", "N/A", "#N/A", "-", "null"} {
		if len(cell) == len(word) && strings.EqualFold(string(cell), word) {
			return true
		}
	}
	return false
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// trimEnd drops the empty cells that a spreadsheet leaves after a value.
func trimEnd(row []byte) []byte {
	if len(row) > 0 && isDigit(row[len(row)-1]) {
		return row
	}
	return bytes.TrimRight(row, padding)
}

// A number is a cell's value, and what its spelling says about the file.
type number struct {
	value   float64
	unit    time.Duration // zero unless the cell names one
	point   bool          // it has a decimal point
	comma   bool          // it has a comma, read as a decimal mark
	grouped bool          // though that comma could also mark thousands
}

func parseNumber(cell []byte) (n number, ok bool) {
	digits := cell
	if len(cell) > 0 && cell[len(cell)-1] > '9' { // most cells end in a digit, and trimming is slow
		digits = bytes.TrimRight(cell, "numsNUMSµ ")
	}
	if len(digits) < len(cell) {
		n.unit = units[strings.ToLower(strings.TrimSpace(string(cell[len(digits):])))]
		if n.unit == 0 {
			return n, false
		}
	}
	at := -1 // of the first comma
	for i, c := range digits {
		switch {
		case c > '9' && c != 'e' && c != 'E': // ParseFloat would also take inf, nan and hexadecimal
			return n, false
		case c == '.':
			n.point = true
		case c == ',' && at < 0:
			at = i
		}
	}
	if at >= 0 {
		n.comma, n.grouped = true, at <= 3 && len(digits)-at == 4 && digits[0] != '0'
		digits = bytes.Replace(digits, []byte{','}, []byte{'.'}, 1)
	}
	var err error
	n.value, err = strconv.ParseFloat(string(digits), 64)
	return n, err == nil
}

// time returns the number as a time to the nearest nanosecond. What is out of
// all range comes back as -1.
func (n number) time(unit time.Duration) time.Duration {
	if n.unit != 0 {
		unit = n.unit
	}
	ns := math.Round(n.value * float64(unit))
	if ns < 0 || ns > 1<<61 {
		return -1
	}
	return time.Duration(ns)
}

// decimals watches a column for commas that could be read two ways.
type decimals struct {
	points, commas, grouped, all int
	firstComma                   int // its line
}

func (d *decimals) see(n number, line int) {
	d.all++
	if n.point {
		d.points++
	}
	if n.comma {
		d.commas++
		if d.commas == 1 {
			d.firstComma = line
		}
	}
	if n.grouped {
		d.grouped++
	}
}

// check accepts commas as decimal marks unless the column also has points, or
// each comma has three digits after it where thousands are likely: in a small
// unit, or among numbers that are mostly whole.
func (d *decimals) check(unit time.Duration) error {
	thousands := d.grouped == d.commas && (unit < time.Millisecond || 2*d.commas < d.all)
	if d.commas > 0 && (d.points > 0 || thousands) {
		return fmt.Errorf("line %d: the comma may mark decimals or thousands: write decimals with a point, and no thousands mark", d.firstComma)
	}
	return nil
}
