// Package logline reads the line that somebody else's loop prints for each frame:
//
//	frame_ms=13.34 ticks=2 x=14.5 camera=9.5 presses=1
//
// A program under check leaves out frame_ms, for it is told its frames.
package logline

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
)

// Example is a line of a log, to show to people.
const Example = "frame_ms=13.34 ticks=1 x=104.2 camera=98.0"

// A Line is what a loop says of one frame.
type Line struct {
	Length         time.Duration
	Ticks, Presses int64
	X, Camera      float64

	HasLength, HasTicks, HasPresses, HasX, HasCamera bool
}

// TellsOfLoop reports whether the line says more than a capture would.
func (line Line) TellsOfLoop() bool { return line.HasTicks || line.HasX }

var lengthUnits = map[string]time.Duration{"frame_ms": time.Millisecond, "frame_us": time.Microsecond, "frame_ns": time.Nanosecond}

// Parse reads a line. It passes over other keys, and any text around them. The error is
// that of the first value that is no number.
func Parse(text string) (line Line, err error) { return parse(text, false) }

func parse(text string, decimalCommas bool) (line Line, err error) {
	for key, value := range pairs(text) {
		if decimalCommas {
			value = strings.Replace(value, ",", ".", 1)
		}
		bad := line.set(strings.ToLower(key), value)
		if err == nil {
			err = bad
		}
	}
	return line, err
}

func (line *Line) set(key, value string) (err error) {
	switch key {
	case "frame_ms", "frame_us", "frame_ns":
		line.HasLength = true
		line.Length, err = length(key, value)
	case "ticks":
		line.HasTicks = true
		line.Ticks, err = count(key, value)
	case "presses":
		line.HasPresses = true
		line.Presses, err = count(key, value)
	case "x":
		line.HasX = true
		line.X, err = number(key, value)
	case "camera":
		line.HasCamera = true
		line.Camera, err = number(key, value)
	}
	return err
}

func length(key, value string) (time.Duration, error) {
	n, err := number(key, strings.TrimSuffix(value, strings.TrimPrefix(key, "frame_")))
	nanoseconds := math.Round(n * float64(lengthUnits[key]))
	if err == nil && (nanoseconds < 0 || nanoseconds > float64(engine.LongestFrame)) {
		return 0, fmt.Errorf("%s is %.30q, which is not from 0 to an hour", key, value)
	}
	return time.Duration(nanoseconds), err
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
