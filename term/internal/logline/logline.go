// Package logline reads the line that somebody else's loop prints for each frame:
//
//	ticks=2 x=14.5 presses=1
package logline

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Line is what a loop says of one frame.
type Line struct {
	Ticks, Presses             int64
	X                          float64
	HasTicks, HasX, HasPresses bool
}

// Parse reads a line. It passes over other keys, and any text around them.
func Parse(text string) (line Line, err error) {
	for key, value := range pairs(text) {
		var bad error
		switch strings.ToLower(key) {
		case "ticks":
			line.HasTicks = true
			line.Ticks, bad = count("ticks", value)
		case "presses":
			line.HasPresses = true
			line.Presses, bad = count("presses", value)
		case "x":
			line.HasX = true
			line.X, bad = number("x", value)
		}
		if err == nil {
			err = bad
		}
	}
	return line, err
}

func number(key, value string) (float64, error) {
	x, err := strconv.ParseFloat(value, 64)
	switch {
	case err == nil && !math.IsNaN(x) && !math.IsInf(x, 0):
		return x, nil
	case strings.Contains(value, ","):
		return 0, fmt.Errorf("%s is %.30q: print one number, with a decimal point and no comma", key, value)
	}
	return 0, fmt.Errorf("%s is %.30q, which is not a number", key, value)
}

func count(key, value string) (int64, error) {
	const most = 1e9
	n, err := number(key, value)
	if err == nil && (n < 0 || n > most || n != math.Trunc(n)) {
		return 0, fmt.Errorf("%s is %.30q, and has to be a whole number from 0 to a billion", key, value)
	}
	return int64(n), err
}
