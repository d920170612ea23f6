package rows

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/stats"
)

// A plan says how to read a series, or why it cannot be read.
type plan struct {
	method
	name  *name
	form  form
	asked Options
	notes []string // on the choices that it holds
	err   error
}

// A method is the part of a plan that decides what the rows are.
type method struct {
	tool          *tool // or nil
	unit          time.Duration
	isUnitAssumed bool // nothing in the file or the flags has named it
	areTimestamps bool
	voice         string // unless it is empty, records in any other are passed over
	skipsFirst    bool
	hasGenerated  bool
}

func (p *plan) note(format string, values ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, values...))
}

// pick returns a record's field for each place of a row and, at index places, for its length.
func (p *plan) pick(r *record) (picked [places + 1]*field, err error) {
	for i := range r.fields {
		f, place := &r.fields[i], r.fields[i].name.role
		if f.name.rank > 0 && f.name.key == p.name.key {
			place = places
		} else if place >= places {
			continue
		}
		switch rival := picked[place]; {
		case rival == nil || f.name.distance < rival.name.distance:
			picked[place] = f
		case f.name.distance == rival.name.distance && place != yRole && f.name.unit == rival.name.unit:
			err = fmt.Errorf("it has both %.40q and %.40q: print one frame on a line, and each name once",
				rival.name.label, f.name.label)
		}
	}
	if p.voice != "" && voiceOf(r, picked[places].name) != p.voice {
		picked[places] = nil
	}
	return picked, err
}

// A sample is the numbers in the opening of a series, and the records that they are from.
type sample struct {
	values  []float64
	records []*record
	unit    time.Duration // of values, if they carry any
	isClock bool          // they are times of day
}

func (s *sample) add(text string, r *record) {
	if n, ok := parseNumber(text); ok {
		s.unit = cmp.Or(s.unit, n.unit)
		if n.unit != 0 {
			n.value *= float64(n.unit) / float64(s.unit)
		}
		s.values, s.records, s.isClock = append(s.values, n.value), append(s.records, r), n.spelling == asTimeOfDay
	}
}

func (p *plan) fill(s *series) error {
	p.tool = toolOf(p.name, s.opening[0], p.asked)
	if err := p.chooseVoice(s.opening); err != nil {
		return err
	}
	var numbers sample
	for _, r := range s.opening {
		if picked, _ := p.pick(r); picked[places] != nil {
			numbers.add(picked[places].text, r)
		}
	}
	if p.tool != nil {
		return cmp.Or(p.followTool(s.opening), p.checkEveryFrame(numbers, s.isLog()))
	}
	return cmp.Or(p.interpret(numbers), p.checkEveryFrame(numbers, s.isLog()))
}

// A unit that is not named has to give a usual frame in this range. No two units can.
const shortestUsual, longestUsual = ms, 500 * ms

func fittingUnit(usual float64) time.Duration {
	for _, unit := range []time.Duration{second, ms, us, ns} {
		if frame := (number{value: usual}).time(unit); frame >= shortestUsual && frame <= longestUsual {
			return unit
		}
	}
	return 0
}

// interpret finds the unit of the numbers, and whether they are timestamps.
func (p *plan) interpret(s sample) (err error) {
	if p.name.role != ownRole && !startsNumber(p.name.label) {
		p.note("Took the numbers under %.40q.", p.name.label)
	}
	if slices.ContainsFunc(s.records, isGenerated) {
		p.note("Some rows are from frame generation, and were read like the rest; without --column they are left out.")
	}
	startsNumbered := len(s.values) > 1 && int(s.values[0]) <= 1 && int(s.values[1]) == int(s.values[0])+1
	if p.form == listed && startsNumbered && rises(stats.Steps(s.values)) && strings.Contains(s.records[0].text, ",") {
		return s.records[0].refuse("this may be 2 columns and no header, or a decimal comma: put a line of names above")
	}
	p.unit = cmp.Or(unitOf(p.asked.Unit), p.name.unit)
	p.areTimestamps, err = areTimestamps(s, p.name, cmp.Or(s.unit, p.unit))
	lengths := s.values
	if p.areTimestamps {
		lengths = stats.Steps(s.values)
		p.note("The numbers rise, so they were taken for timestamps.")
	}
	const slowest = 50 * ms // of frames in a guessed unit; a counter of 100 ns would be read ten times too slow
	// Not the median, for a server's passes may take 100 and 0.1 ms in turn.
	usual := stats.Percentile(lengths, 80)
	isList, fitting := p.form == listed && p.name.role == bareRole && !p.areTimestamps, fittingUnit(usual)
	switch {
	case p.name.role == rateRole:
		return errRates
	case err != nil || p.unit != 0:
	case s.unit != 0 || len(lengths) == 0:
		p.unit = ms
	case p.areTimestamps && isSamplingStep(lengths):
		return errSamples
	case isList && (fitting == 0 || couldBeMilliseconds(usual, len(lengths))):
		p.unit, p.isUnitAssumed = ms, true
	case fitting == 0, fitting < ms && p.areTimestamps && usual*float64(fitting) > float64(slowest):
		return errors.New("the file does not name the unit of its times, and none clearly gives a usual frame: " +
			"if they are in one of ns, us, ms and s, add --unit and say which")
	default:
		p.unit = fitting
		p.note("The file names no unit, and only %s gives a usual frame of 1 to 500 ms.", unitName(p.unit))
	}
	return err
}

// couldBeMilliseconds keeps a list in its stated unit for as long as a game could have such
// frames. A few long ones are what people type to try a stall.
func couldBeMilliseconds(usual float64, count int) bool {
	const shortest, longest, typed = 0.2, 2000, 5
	return usual >= shortest && (usual <= longest || count < typed)
}

// rises allows for a clock that goes back now and then, as where two runs were joined.
// Lengths go down as often as they go up.
func rises(steps []float64) bool {
	return stats.Percentile(steps, 15) >= 0 && stats.Percentile(steps, 100) > 0
}

func countsUp(steps []float64) bool {
	return len(steps) >= fewLines && stats.Percentile(steps, 10) == 1 && stats.Percentile(steps, 90) == 1
}

// areTimestamps tells them from frame times that creep up or run away in a spiral, or else asks.
func areTimestamps(s sample, n *name, unit time.Duration) (bool, error) {
	const enoughIfSmall = 20 // numbers, where they are no larger than frame times could be
	steps, count := stats.Steps(s.values), len(s.values)
	low, step, high := stats.Percentile(steps, 25), stats.Median(steps), stats.Percentile(steps, 75)
	isLarge := number{value: stats.Median(s.values)}.time(cmp.Or(unit, ms)) > longestUsual
	isClock := n.role == clockRole || s.isClock && n.role < lengthRole
	if !rises(steps) || s.unit != 0 && n.role == bareRole && !isClock {
		return isClock && isLarge && unit != 0, nil // so that the line where it goes back is shown
	}
	isVouchedFor := unit == ms && s.values[0] != 0 // ms says that small numbers are lengths
	isSpread := slices.Max(s.values) > 4*s.values[0]
	isFrameStep := fittingUnit(step) != 0 && (unit == 0 || unit == fittingUnit(step))
	isSteady := low > 0 && high <= 4*low
	seldomFalls := slices.Sorted(slices.Values(steps))[min(1+count/100, count-2)] > 0
	couldBeSeconds := unit == 0 && count >= fewLines && seldomFalls && low >= 0.002 && high <= min(0.04, 1.5*low)
	hasJitter := slices.Max(steps) > 1.05*step+0.001 // a made-up ramp has none
	isFar := isLarge && count >= fewLines || isFrameStep && count >= enoughIfSmall &&
		(isSpread && !isVouchedFor || couldBeSeconds && hasJitter || s.values[0] <= 2*step && n.role >= lengthRole)
	isHighEarly := 3*s.values[count/2] > slices.Max(s.values) // no spiral is
	isOneStall := step == 0 && s.values[count-1] == s.values[0]
	keepsGrowing := count >= enoughIfSmall && isSpread && isHighEarly && !isOneStall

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
	case isClock || isFar && (isLarge || isSteady) || couldBeSeconds || keepsGrowing && !isVouchedFor,
		n.role < lengthRole && !isVouchedFor && mayBeAClock(s.values, isLarge):
		return false, errors.New("the numbers keep rising, so they could be frame times or timestamps: give them a " +
			"heading or a label, frame_ms if each is one frame's length, or time_ms or time_s if they are a clock")
	}
	return false, nil
}

// mayBeAClock reports whether some numbers rise by about a frame each time, however few they are.
func mayBeAClock(values []float64, isLarge bool) bool {
	const (
		withJitter = 1.5     // times the shortest step
		byChance   = 4       // so many lengths may well rise evenly, and twice as many half as evenly
		farAlong   = 20      // frames from zero
		slowFrame  = 50 * ms // 16.5, 16.6, 16.7 are lengths, and not a clock in seconds at 10 frames a second
	)
	steps := stats.Steps(values)
	least, step, most := slices.Min(steps), stats.Median(steps), slices.Max(steps)
	unit := fittingUnit(least)
	isTyped := least == most && (step == 1 || math.Mod(step, 5) == 0) // such as 10, 20, 30
	isSpiral := slices.IsSorted(steps) && most > withJitter*least
	switch {
	case len(values) < 3 || least <= 0 || unit == 0:
		return false
	case values[0] == 0, isLarge && values[0] > farAlong*least:
		return true
	case isTyped || isSpiral || len(values) <= byChance:
		return false
	}
	isEven := step <= withJitter*least || len(values) > 2*byChance && step <= 2*withJitter*least
	return isEven && number{value: step}.time(unit) <= slowFrame
}

// A clock turns timestamps into lengths. The first ends no frame.
type clock struct {
	origin   number        // its unit is zero until the first has come
	previous time.Duration // since the origin
}

func (c *clock) advance(n number, unit time.Duration) (length time.Duration, isFrame bool) {
	const day, coarse = 24 * time.Hour, 1e17 // past so many ns, a float64 is no finer than a microsecond
	n.unit, isFrame = cmp.Or(n.unit, unit), c.origin.unit != 0
	c.origin = cmp.Or(c.origin, n)
	n.value -= c.origin.value * (float64(c.origin.unit) / float64(n.unit))
	now := n.time(unit)
	if c.origin.value*float64(c.origin.unit) > coarse {
		now = now.Round(us)
	}
	length, c.previous = now-c.previous, now
	if n.spelling == asTimeOfDay && length < -day/2 {
		length += day
	}
	return length, isFrame
}

// A log of samples has a row every so often, with the time of just one frame or an average.
var errSamples = errors.New("this log holds samples, not every frame: its rows are far apart. " +
	"Stutter falls between samples, so log each frame, as PresentMon does, or MangoHud with log_interval=0")

// isSamplingStep reports whether a clock of no named unit steps by half a second, one or two, or a little more.
func isSamplingStep(steps []float64) bool {
	isNear := func(round float64) bool {
		return stats.Percentile(steps, 25) > 0.97*round && stats.Median(steps) < 1.08*round
	}
	return len(steps) >= fewLines && slices.ContainsFunc([]float64{0.5, 1, 2, 500, 1000, 2000}, isNear)
}

// checkEveryFrame refuses a capture of samples. A log is only warned of, for a game's own
// word on its frames is better than a console's clock.
func (p *plan) checkEveryFrame(s sample, isLog bool) error {
	const mostRatio = 1.8           // of clock to frames; at 2, every other frame is missing
	const shortestSample = 450 * ms // nobody plays at such a rate, and samplers often have it
	unit := cmp.Or(s.unit, p.unit)
	step := number{value: stats.Median(stats.Steps(s.values))}.time(unit)
	if p.areTimestamps && step > shortestSample && len(s.values) >= fewLines {
		return errSamples
	}
	// Any clock outruns a part of a frame, such as its GPU time, and several processes share one clock.
	isPart := p.name.role < bareRole && !strings.Contains(p.name.key, "frametime")
	if len(s.records) == 0 || isPart || hasProcesses(s.records[0]) {
		return nil
	}
	for _, f := range s.records[0].fields {
		var other sample
		for _, r := range s.records {
			other.add(r.find(f.name.key), r)
		}
		ratio, steps := 0.0, stats.Steps(other.values)
		switch {
		case f.name.key == p.name.key || len(other.values) < len(s.values):
		case f.name.key == "frame" && stats.Percentile(steps, 25) == stats.Percentile(steps, 75): // its number
			ratio = stats.Median(steps)
		case f.name.role == rateRole && p.areTimestamps:
			ratio = stats.Median(other.values) * step.Seconds()
		case !p.areTimestamps && (other.isClock || f.name.role == clockRole || strings.HasPrefix(f.name.key, "sec")):
			ratio = clockRatio(steps, cmp.Or(other.unit, f.name.unit), s.values[1:], unit)
		case f.name.role == bareRole && !countsUp(steps) && isSamplingStep(steps):
			return fmt.Errorf("%w. If column %s is no clock, put names above the columns", errSamples, f.name.label)
		}
		if ratio > mostRatio && !isLog {
			return errSamples
		} else if ratio > mostRatio {
			p.note("By its %s, a line stands for %.0f frames: are some missing?", cmp.Or(f.name.label, "clock"), ratio)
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
	for clockUnit == 0 && unit < second && stats.Median(ratios)*float64(unit) < fairPart {
		unit *= 1000
	}
	return stats.Median(ratios) * float64(unit)
}
