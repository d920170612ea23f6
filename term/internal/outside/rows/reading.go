package rows

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
)

// A reading turns the records of a series into rows, by a plan. It ends at the first that it cannot read.
type reading struct {
	*plan
	sink Sink
	err  error

	records, frames int
	total           time.Duration
	usual           shape    // of the last record that was read
	only            stream   // of a file that tells of no processes
	streams         *streams // or nil
	sawGenerated    bool

	taken     [places]*name // by which each place was first filled
	lookalike *name

	skipped, torn, otherVoices tally            // rows with no frame time, lines that cannot be read, and remarks
	times, positions           [spellings]tally // the numbers that have each spelling
}

// A tally counts some lines, and keeps the first to show.
type tally struct {
	count int
	first line
}

func (t *tally) add(l *line) {
	t.count++
	if t.count == 1 {
		t.first = *l
	}
}

func (g *reading) isLog() bool {
	return cmp.Or(g.taken[ticksRole], g.taken[xRole], g.taken[yRole]) != nil
}

// isLengthOnly reports whether the user has asked for a log's frame times alone.
func (g *reading) isLengthOnly() bool { return g.asked.Column != "" && g.name.role == ownRole }

func (g *reading) add(r *record) {
	g.records++
	namesPlace := func(f field) bool { return f.name.role < places }
	if g.records == 1 && hasProcesses(r) && !slices.ContainsFunc(r.fields, namesPlace) {
		g.streams = &streams{byID: map[[2]string]*stream{}}
	}
	isCutOff := r.isUnfinished && r.values < g.usual.values // as by a game that was killed
	if isCutOff {
		g.skipped.add(&r.line)
	}
	if g.err != nil || isCutOff || g.records == 1 && g.skipsFirst {
		return
	}
	switch err := g.read(r); {
	case err == nil:
		g.usual = r.shape
	case errors.Is(err, errOverLimit):
		g.err = err
	case r.form == labelled && g.isLog() && g.frames > 0 && (r.shape != g.usual || r.isUnfinished):
		g.torn.add(&r.line) // by other output that landed in the middle of it
	default:
		g.err = r.refuse("%v", err)
	}
}

func (g *reading) read(r *record) error {
	picked, err := g.pick(r)
	switch {
	case picked[places] == nil:
		g.otherVoices.add(&r.line)
		return nil
	case r.isTooWide:
		return errors.New("it has more cells than its header: a comma may be both separator and decimal mark")
	case err != nil:
		return err
	}
	to := &g.only
	if g.streams != nil {
		to, err = g.streams.of(r)
	}
	row, placesErr := g.rowOf(r, picked[:places])
	if err != nil || placesErr != nil {
		return cmp.Or(err, placesErr)
	}
	length, isFrame, err := g.frameOf(r, *picked[places], to)
	if err != nil || !isFrame {
		return err
	}
	row.Length = length
	g.frames++
	g.total += length
	switch {
	case (g.frames > mostFrames || g.total > longestTotal) && (g.streams != nil || !g.asked.Endless):
		return fmt.Errorf("it has more than 50 million frames, or more than a year: check the unit, or %w", errOverLimit)
	case g.streams != nil:
		g.streams.add(to, length, g.asked.Process, g.sink)
	default:
		g.sink.Add(row)
	}
	return nil
}

// rowOf returns a row with a record's ticks and positions.
func (g *reading) rowOf(r *record, picked []*field) (row Row, err error) {
	const mostTicks = 1e9
	for i := 0; i < len(r.fields) && g.records <= fewLines; i++ {
		if n := r.fields[i].name; n.role == lookalikeRole && g.tool == nil || n.role < places && g.isLengthOnly() {
			g.lookalike = cmp.Or(g.lookalike, n)
		}
	}
	var values [places]float64
	var has [places]bool
	for place, f := range picked {
		if f == nil || g.isLengthOnly() || isMissing(f.text) && (f.text != "" || r.form != labelled) {
			continue
		}
		n, ok := parseNumber(strings.TrimSuffix(f.text, "px"))
		isCount := n.value >= 0 && n.value <= mostTicks && n.value == math.Trunc(n.value)
		if !ok || n.unit != 0 || f.name.role == ticksRole && !isCount {
			return row, fmt.Errorf("%.40s is %.30q, which is not a number as in %s", f.name.label, f.text, Example)
		}
		g.positions[n.spelling].add(&r.line)
		values[place], has[place], g.taken[place] = n.value, true, cmp.Or(g.taken[place], f.name)
	}
	return Row{
		Ticks: int64(values[ticksRole]), X: values[xRole], Y: values[yRole], Camera: values[cameraRole],
		HasTicks: has[ticksRole], HasX: has[xRole], HasY: has[yRole], HasCamera: has[cameraRole],
	}, nil
}

// frameOf returns the length of the game's frame that a record ends, if it ends one.
func (g *reading) frameOf(r *record, f field, to *stream) (length time.Duration, isFrame bool, err error) {
	if g.tool == nil {
		return g.lengthOf(r, f, to)
	}
	generated := isGenerated(r)
	g.sawGenerated = g.sawGenerated || g.hasGenerated || generated
	if g.sawGenerated && g.tool.length == presentMonTimes {
		f.text, err = gameTimeOf(r)
	}
	if err != nil || generated {
		to.generated++
		return 0, false, err
	}
	length, isFrame, err = g.lengthOf(r, f, to)
	if err == nil && isFrame && g.tool.length == presentMonPart {
		to.partsTime = length
		f.text, _ = r.find(g.tool.also)
		length, isFrame, err = g.lengthOf(r, f, to)
	}
	if err != nil || !isFrame {
		return 0, false, err
	}
	to.parts++
	to.partsTime += length
	if multiplier, _ := numberOf(r, "framegenmultiplier"); float64(to.parts) < multiplier {
		to.joined++
		return 0, false, checkLength(to.partsTime)
	}
	length = to.partsTime
	to.parts, to.partsTime = 0, 0
	return length, true, checkLength(length)
}

func (g *reading) lengthOf(r *record, f field, to *stream) (length time.Duration, isFrame bool, err error) {
	n, ok := parseNumber(f.text)
	if !ok && isMissing(f.text) && r.form != labelled {
		g.skipped.add(&r.line)
		return 0, false, nil
	} else if !ok {
		return 0, false, fmt.Errorf("%.40q is not a frame time such as 16.7, 16.7ms or 6944445ns", f.text)
	}
	g.times[n.spelling].add(&r.line)
	length, isFrame = n.time(g.unit), true
	if g.areTimestamps {
		length, isFrame = to.clock.advance(n, g.unit)
	} else if f.name.role == ownRole && g.asked.Unit == "" {
		length = n.time(f.name.unit)
	}
	return length, isFrame, checkLength(length)
}

func checkLength(length time.Duration) error {
	if length < 0 {
		return errors.New("the clock went back, so this frame's time is negative: " +
			"give one run at a time, and time it by a monotonic clock, not by the time of day")
	}
	if length > engine.LongestFrame {
		return errors.New("the frame time is outside 0 to an hour")
	}
	return nil
}
