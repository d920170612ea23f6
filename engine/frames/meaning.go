package frames

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// What a file's numbers mean, where it does not say: their unit, and whether they are
// frame times or timestamps.

// A unit that is not named has to give a median frame in this range. No two units can.
const shortestUsual, longestUsual = time.Millisecond, 500 * time.Millisecond

func fittingUnit(median float64) time.Duration {
	for _, unit := range []time.Duration{time.Second, time.Millisecond, time.Microsecond, time.Nanosecond} {
		if isUsual(median, unit) {
			return unit
		}
	}
	return 0
}

func isUsual(value float64, unit time.Duration) bool {
	frame := number{value: value}.time(unit)
	return frame >= shortestUsual && frame <= longestUsual
}

// percentile is zero if there are no values.
func percentile(values []float64, percent int) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}

func median(values []float64) float64 { return percentile(values, 50) }

func differences(values []float64) (steps []float64) {
	for i := 1; i < len(values); i++ {
		steps = append(steps, values[i]-values[i-1])
	}
	return steps
}

// A sample is the numbers in a file's opening.
type sample struct {
	name   string // of their column, label or key; it may be empty
	values []float64
	unit   time.Duration // if the numbers carry one
}

func (s *sample) add(cell []byte) (isNumber bool) {
	n, isNumber := parseValue(cell, s.name)
	if isNumber {
		s.values = append(s.values, n.value)
		s.unit = cmp.Or(s.unit, n.unit)
	}
	return isNumber
}

// looksLikeTimestamps goes by the name, if that tells. Otherwise the numbers have to rise
// steadily, by what a frame could take, and be too large or too far apart for frame times.
// Frame times that creep up, or that run away in a spiral, do not.
func (s *sample) looksLikeTimestamps(unit time.Duration) bool {
	const leastIfLarge, leastIfSmall = 8, 20
	n, steps := len(s.values), differences(s.values)
	switch {
	case n < 2 || namesFrameTimes(s.name) || !slices.IsSorted(s.values):
		return false
	case namesClock(s.name):
		return median(steps) > 0 || s.values[n-1] > s.values[0] && !isUsual(median(s.values), cmp.Or(unit, time.Millisecond))
	}
	areSteady := percentile(steps, 25) > 0 && percentile(steps, 75) <= 4*percentile(steps, 25)
	areFrameLong := unit == 0 && fittingUnit(median(steps)) != 0 || isUsual(median(steps), unit)
	areLarge := median(s.values)*float64(cmp.Or(unit, time.Millisecond)) > float64(longestUsual)
	areSpread := s.values[0] == 0 || unit != time.Millisecond && s.values[n-1] > 4*s.values[0]          // --unit ms vouches for a list
	areSeconds := unit == 0 && couldBeSeconds(s.values) && slices.Max(steps) > 1.05*median(steps)+0.001 // a ramp has no jitter
	return s.unit == 0 && areSteady && areFrameLong && (areLarge && n >= leastIfLarge || (areSpread || areSeconds) && n >= leastIfSmall)
}

// couldBeSeconds reports whether each number is above the last by about as much, and that
// is a frame of 25 to 500 fps in seconds.
func couldBeSeconds(values []float64) bool {
	steps := differences(values)
	return len(steps) > 0 && slices.Min(steps) > 0 && percentile(steps, 25) >= 0.002 && percentile(steps, 75) <= min(0.04, 1.5*percentile(steps, 25))
}

// interpret sets the layout's unit, and whether it holds timestamps, and says what it took.
func (t *table) interpret(s *sample, asked request) error {
	l := t.layout
	l.unit = cmp.Or(asked.unit, unitIn(s.name))
	l.cumulative = s.looksLikeTimestamps(cmp.Or(s.unit, l.unit))
	usual := median(s.values)
	if l.cumulative {
		usual = median(differences(s.values))
		t.note("The numbers only rise, so they were taken for timestamps.")
	}
	isList, fitting := l.name == list && !l.cumulative, fittingUnit(usual)
	switch {
	case l.cumulative && usual == 0:
		return fmt.Errorf("the clock %.40q stands still on most rows, so it cannot time frames: log each frame's own time", s.name)
	case l.unit != 0:
		if isList && l.unit != time.Millisecond {
			t.note("The file's unit is %s.", unitName(l.unit))
		}
	case isList && (s.unit != 0 || fitting == 0 || fitting == time.Millisecond || couldBeMilliseconds(s.values)):
		l.unit, t.assumed = time.Millisecond, true
	case s.unit != 0 || len(s.values) == 0:
		l.unit = cmp.Or(s.unit, time.Millisecond)
	case fitting == 0:
		return fmt.Errorf("the file does not name the unit of %.40q, and none gives a usual frame of 1 to 500 ms: add --unit ns, us, ms or s", cmp.Or(s.name, "its numbers"))
	default:
		l.unit = fitting
		t.note("The file names no unit; only %s gives a usual frame of 1 to 500 ms, so that was taken.", unitName(fitting))
	}
	return nil
}

// couldBeMilliseconds keeps a list in its stated unit for as long as a game could have
// such frames. A few long ones are what people type to try a stall.
func couldBeMilliseconds(values []float64) bool {
	usual := median(values)
	return usual >= 0.2 && (usual <= 2000 || len(values) < 5)
}

// doubt says why bare numbers do not look like a game's frame times in ms.
func doubt(s *stream) string {
	n := len(s.frames)
	var opening []float64
	for _, frame := range s.frames[:min(n, openingLines)] {
		opening = append(opening, float64(frame)/1e6)
	}
	rises := n >= 20 && slices.IsSorted(s.frames)
	switch mean := s.total / time.Duration(n); {
	case rises && s.frames[n-1] > s.frames[n/2]*3/2 && s.frames[n/2] > s.frames[n/4]*3/2:
		return "The numbers only ever rise, like timestamps, but not steadily; if they are timestamps, put the line time_ms above them."
	case n >= 8 && couldBeSeconds(opening):
		return "Each number is above the last; if they are timestamps in seconds, add --unit s."
	case mean > 0 && mean < 200*time.Microsecond:
		return fmt.Sprintf("Read as ms, frames average %v; if the numbers are seconds, add --unit s.", mean)
	case n >= 5 && mean > 2*time.Second:
		return fmt.Sprintf("Read as ms, frames average %v; if the numbers are microseconds, add --unit us.", mean.Round(time.Second))
	}
	return ""
}
