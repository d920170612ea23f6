package rows

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

func differences(values []float64) (steps []float64) {
	for i := 1; i < len(values); i++ {
		steps = append(steps, values[i]-values[i-1])
	}
	return steps
}

// rises allows for a clock that goes back now and then, as where two runs were joined.
// Lengths go down as often as they go up.
func rises(steps []float64) bool { return percentile(steps, 15) >= 0 && percentile(steps, 100) > 0 }

func countsUp(steps []float64) bool {
	return len(steps) >= fewLines && percentile(steps, 10) == 1 && percentile(steps, 90) == 1
}

// areTimestamps tells them from frame times that creep up or run away in a spiral, or else asks.
func areTimestamps(s sample, n *name, unit time.Duration) (bool, error) {
	const enoughIfSmall = 20 // numbers, where they are no larger than frame times could be
	steps, count := differences(s.values), len(s.values)
	low, step, high := percentile(steps, 25), median(steps), percentile(steps, 75)
	isLarge := number{value: median(s.values)}.time(cmp.Or(unit, ms)) > longestUsual
	isClock := n.role == clockRole || s.isClock && n.role < lengthRole
	if !rises(steps) || s.unit != 0 && n.role == bareRole && !isClock {
		return isClock && isLarge && unit != 0, nil // so that the line where it goes back is shown
	}
	isVouchedFor := unit == ms && s.values[0] != 0 // ms says that small numbers are lengths
	isSpread := slices.Max(s.values) > 4*s.values[0]
	isFrameStep := isUsual(step, cmp.Or(unit, fittingUnit(step)))
	isSteady := low > 0 && high <= 4*low
	seldomFalls := slices.Sorted(slices.Values(steps))[min(1+count/100, count-2)] > 0
	couldBeSeconds := unit == 0 && count >= fewLines && seldomFalls && low >= 0.002 && high <= min(0.04, 1.5*low)
	hasJitter := slices.Max(steps) > 1.05*step+0.001 // a made-up ramp has none
	isFar := isLarge && count >= fewLines || isFrameStep && count >= enoughIfSmall &&
		(isSpread && !isVouchedFor || couldBeSeconds && hasJitter || s.values[0] <= 2*step && n.role >= lengthRole)
	keepsGrowing := count >= enoughIfSmall && isSpread && 3*s.values[count/2] > slices.Max(s.values) // no spiral does

	switch {
	case isClock && step == 0 && isLarge:
		return false, fmt.Errorf("the clock %.40q stands still on most rows: log each frame's own time", n.label)
	case isClock && step > 0 && (isFrameStep || isLarge || isSpread):
		return true, nil
	case n.role >= lengthRole && (!isSteady || !isFrameStep || !isFar), isClock && step == 0 && !isSpread:
		return false, nil
	case countsUp(steps) && !isVouchedFor:
		return false, fmt.Errorf("the numbers under %.40q count up by one, so they are not the frames' times", n.label)
	case isSteady && isFar && n.role < lengthRole:
		return true, nil
	case isClock || isFar && (isLarge || isSteady) || couldBeSeconds || keepsGrowing && !isVouchedFor:
		return false, errors.New("the numbers keep rising, so they could be frame times or timestamps: name them, " +
			"in a heading or a label, as frame_ms if each is one frame's length, and as time_ms or time_s if they are a clock")
	}
	return false, nil
}

// A clock turns timestamps into lengths. The first ends no frame.
type clock struct {
	origin   *number
	previous time.Duration // since the origin
}

func (c *clock) advance(n number, unit time.Duration) (length time.Duration, isFrame bool) {
	const day = 24 * time.Hour
	const coarse = 1e17 // ns; a float64 is then no finer than a microsecond
	if c.origin == nil {
		c.origin = &number{value: n.value, unit: cmp.Or(n.unit, unit)}
		return 0, false
	}
	n.unit = cmp.Or(n.unit, unit)
	n.value -= c.origin.value * (float64(c.origin.unit) / float64(n.unit))
	now := n.time(unit)
	if c.origin.value*float64(c.origin.unit) > coarse {
		now = now.Round(us)
	}
	length = now - c.previous
	c.previous = now
	if n.spelling == asTimeOfDay && length < -day/2 {
		length += day
	}
	return length, true
}

// A log of samples has a row every so often, with the time of just one frame or an average.
var errSamples = errors.New("this log holds samples, not every frame: its clock moves on by far more than a frame " +
	"in each row. Stutter falls between samples, so log each frame, as PresentMon does, or MangoHud with log_interval=0")

// isSamplingStep reports whether a clock of no named unit steps by half a second, one or two, or a little more.
func isSamplingStep(steps []float64) bool {
	isNear := func(round float64) bool { return percentile(steps, 25) > 0.97*round && median(steps) < 1.08*round }
	return len(steps) >= fewLines && slices.ContainsFunc([]float64{0.5, 1, 2, 500, 1000, 2000}, isNear)
}

// checkEveryFrame refuses a capture of samples. A log is only warned of, for a game's own
// word on its frames is better than a console's clock.
func (p *plan) checkEveryFrame(s sample, isLog bool) error {
	const mostRatio = 1.8           // of clock to frames; at 2, every other frame is missing
	const shortestSample = 450 * ms // nobody plays at such a rate, and samplers often have it
	unit := cmp.Or(s.unit, p.unit)
	step := number{value: median(differences(s.values))}.time(unit)
	if p.areTimestamps && step > shortestSample && len(s.values) >= fewLines {
		return errSamples
	}
	// Any clock outruns a part of a frame, such as its GPU time, and several processes share one clock.
	if p.name.role < bareRole && !strings.Contains(p.name.key, "frametime") || hasProcesses(s.records[0]) {
		return nil
	}
	for _, f := range s.records[0].fields {
		var other sample
		for _, r := range s.records {
			text, _ := r.find(f.name.key)
			other.add(text, r)
		}
		ratio, steps := 0.0, differences(other.values)
		switch {
		case f.name.key == p.name.key || len(other.values) < len(s.values):
		case f.name.role == rateRole && p.areTimestamps:
			ratio = median(other.values) * step.Seconds()
		case !p.areTimestamps && (other.isClock || f.name.role == clockRole || strings.HasPrefix(f.name.key, "sec")):
			ratio = clockRatio(steps, cmp.Or(other.unit, f.name.unit), s.values[1:], unit)
		case f.name.role == bareRole && !countsUp(steps) && isSamplingStep(steps):
			return fmt.Errorf("%w. If column %s is no clock, put a line of names above the columns", errSamples, f.name.label)
		}
		if ratio > mostRatio && !isLog {
			return errSamples
		} else if ratio > mostRatio {
			p.note("Its clock moves on %.0f times as far as its frames add up to: were some not printed?", ratio)
		}
	}
	return nil
}

// clockRatio compares each step of a clock, which may be coarse, with the frames since its last.
// A clock with no unit is taken to be in the smallest that covers a fair part of the frames.
func clockRatio(steps []float64, clockUnit time.Duration, frames []float64, frameUnit time.Duration) float64 {
	const fairPart = 0.3
	var ratios []float64
	framed := 0.0
	for i, step := range steps {
		framed += frames[i] * float64(frameUnit)
		if step != 0 && framed > 0 {
			ratios, framed = append(ratios, step/framed), 0
		}
	}
	if len(ratios) < 2 { // the first step may come after only the end of a whole second
		return 0
	}
	unit := cmp.Or(clockUnit, ns)
	for clockUnit == 0 && unit < second && median(ratios)*float64(unit) < fairPart {
		unit *= 1000
	}
	return median(ratios) * float64(unit)
}
