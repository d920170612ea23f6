package frames

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A log of samples has a row every so often, with the time of just one frame or an average.
// It is told by its clock, which moves on far more than its frames add up to.

var timeOfDay = regexp.MustCompile(`(?:^|\D)(?:(\d{1,2}):)?(\d{1,2}):(\d\d(?:[.,]\d+)?)`)

// secondsOfDay finds a time such as 20:15:01.118, or a spreadsheet's 15:01.1, in a text.
func secondsOfDay(text []byte) (float64, bool) {
	match := timeOfDay.FindSubmatch(text)
	if match == nil {
		return 0, false
	}
	seconds := 0.0
	for _, part := range match[1:] {
		value, _ := strconv.ParseFloat(strings.Replace(string(part), ",", ".", 1), 64)
		seconds = seconds*60 + value
	}
	return seconds, true
}

// parseValue is parseNumber, but under a clock's name it also takes a time of day.
func parseValue(cell []byte, name string) (number, bool) {
	n, isNumber := parseNumber(cell)
	if isNumber || bytes.IndexByte(cell, ':') < 0 {
		return n, isNumber
	}
	seconds, isTime := secondsOfDay(cell)
	return number{value: seconds, unit: time.Second}, isTime && namesClock(name)
}

// A clockCheck compares a clock with the frames between its changes.
type clockCheck struct {
	unit time.Duration // of the clock; zero if it is not named

	rows, changes int
	reading       float64
	framed        float64   // since it last changed, in the frames' unit
	ratios, steps []float64 // of clock to frames, and of clock to rows
}

func (c *clockCheck) see(reading, frame float64) {
	c.rows++
	c.framed += frame
	if reading == c.reading && c.changes > 0 {
		return
	}
	c.changes++
	if c.changes > 2 && c.framed > 0 { // the first stretch may be only the end of a whole second
		c.ratios = append(c.ratios, (reading-c.reading)/c.framed)
		c.steps = append(c.steps, (reading-c.reading)/float64(c.rows))
	}
	c.reading, c.framed, c.rows = reading, 0, 0
}

// check takes a clock with no unit to be in the smallest that could cover the frames.
func (c *clockCheck) check(frameUnit time.Duration) error {
	const leastChanges, leastRatio, mostRatio = 3, 0.3, 1.8
	ratioIn := func(unit time.Duration) float64 { return median(c.ratios) * float64(unit) / float64(frameUnit) }
	unit := c.unit
	if unit == 0 {
		unit = time.Nanosecond
		for unit < time.Second && ratioIn(unit) < leastRatio {
			unit *= 1000
		}
	}
	if len(c.ratios) < leastChanges || frameUnit == 0 || !(ratioIn(unit) > mostRatio) {
		return nil
	}
	every := time.Duration(median(c.steps) * float64(unit)).Round(time.Millisecond)
	return fmt.Errorf("this log holds samples, not every frame: its clock moves on %v a row, which is %.0f times its frame time. Stutter falls between samples, so log each frame, as PresentMon does, or MangoHud with log_interval=0", every, ratioIn(unit))
}

// clockChecks holds one check for each of a file's clocks, by name.
type clockChecks map[string]*clockCheck

// see is for a value beside a frame's time. It passes over what is no clock.
func (all clockChecks) see(name string, value []byte, frame float64) {
	reading, isTimeOfDay := secondsOfDay(value)
	unit := time.Second
	if !isTimeOfDay {
		n, isNumber := parseNumber(value)
		if !isNumber || all[name] == nil && !mayBeClock(name) {
			return
		}
		reading, unit = n.value, unitIn(name)
	}
	if all[name] == nil {
		all[name] = &clockCheck{unit: unit}
	}
	all[name].see(reading, frame)
}

func (all clockChecks) check(frameUnit time.Duration) error {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if err := all[name].check(frameUnit); err != nil {
			return err
		}
	}
	return nil
}

// claimsWholeFrames is false for a column of some part of a frame, such as its GPU time,
// which any clock would outrun.
func claimsWholeFrames(name string) bool {
	return namesFrameTimes(name) || strings.Contains(letters(name), "frametime")
}
