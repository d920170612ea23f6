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
	"github.com/fixstep/fixstep/term/internal/text"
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

	taken [places]*name // by which each place was first filled
	first []field       // of one of the first records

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

// isLengthOnly reports whether the user has asked for a log's frame times alone.
func (g *reading) isLengthOnly() bool { return g.asked.Column != "" && g.name.role == ownRole }

func (g *reading) add(r *record) {
	g.records++
	namesPlace := func(f field) bool { return f.name.role < places }
	if g.records == 1 && hasProcesses(r) && !slices.ContainsFunc(r.fields, namesPlace) {
		g.streams = &streams{byID: map[[2]string]*stream{}}
	}
	if r.isUnfinished && r.values < g.usual.values { // it was cut off, as by a game that was killed
		g.skipped.add(&r.line)
		return
	}
	switch err := g.read(r); {
	case err == nil:
		g.usual = r.shape
		if g.records < fewLines {
			g.first = slices.Clone(r.fields)
		}
	case errors.Is(err, errOverLimit):
		g.err = err
	case r.form == labelled && g.taken != [places]*name{} && g.frames > 0 && (r.shape != g.usual || r.isUnfinished):
		g.torn.add(&r.line) // by other output that landed in the middle of it
	default:
		g.err = r.refuse("%v", err)
	}
}

func (g *reading) read(r *record) error {
	picked, err := g.pick(r)
	switch {
	case g.records == 1 && g.skipsFirst:
		return nil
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
		return fmt.Errorf("more than 50 million frames, or more than a year: check the unit, or %w", errOverLimit)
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
	var values [places]float64
	var has [places]bool
	for place, f := range picked {
		if f == nil || g.isLengthOnly() || isMissing(f.text) && (f.text != "" || r.form != labelled) {
			continue
		}
		n, ok := parseNumber(strings.TrimSuffix(f.text, "px"))
		isCount := n.value >= 0 && n.value <= mostTicks && n.value == math.Trunc(n.value)
		if !ok || n.unit != 0 || f.name.role == ticksRole && !isCount {
			return row, fmt.Errorf("%.40s is %.30q, and needs a number after it, as in x=1", f.name.label, f.text)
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
		f.text = r.find(g.tool.also)
		length, isFrame, err = g.lengthOf(r, f, to)
	}
	if err != nil || !isFrame {
		return 0, false, err
	}
	to.parts++
	to.partsTime += length
	if float64(to.parts) < r.valueOf("framegenmultiplier") {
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
	switch {
	case length < 0:
		return errors.New("the clock went back: give one run at a time, and time its frames by a monotonic clock")
	case length > engine.LongestFrame:
		return errors.New("the frame time is outside 0 to an hour")
	}
	return nil
}

// check returns why the rows so far cannot be trusted.
func (g *reading) check() error {
	const framesForEachTorn = 50 // any more torn lines are a fault in how the lines are printed

	// Three digits after each comma are likely to be thousands in a small unit, or among whole numbers.
	grouped := g.times[withGroupComma].count
	areThousands := grouped > 0 && g.times[withComma].count == 0 && (g.unit < ms || 2*grouped < g.frames)
	areMixed := g.comma().count > 0 && g.times[withPoint].count > 0 ||
		g.positions[withComma].count+g.positions[withGroupComma].count > 0 && g.positions[withPoint].count > 0
	switch {
	case g.err != nil:
		return g.err
	case g.torn.count > max(1, g.frames/framesForEachTorn):
		return g.torn.first.refuse("it is the first of %d that cannot be read: print each as %s", g.torn.count, Example)
	case g.otherVoices.count > max(fewLines, g.frames/rareRatio) && g.asked.Column == "":
		return g.otherVoices.first.refuse("it is the first of %d that are worded unlike the first frames: "+
			"print all frames alike, and nothing else under the same name", g.otherVoices.count)
	case areMixed || areThousands:
		return g.comma().first.refuse("the comma may mark decimals or thousands: " +
			"write decimals with a point, and no thousands mark")
	}
	return nil
}

func (g *reading) comma() tally {
	return cmp.Or(g.times[withComma], g.times[withGroupComma], g.positions[withComma], g.positions[withGroupComma])
}

// end settles which stream is the game's, and says all that was done.
func (g *reading) end() (a Account, err error) {
	a = Account{Source: cmp.Or(g.tool, &tool{source: string(g.form)}).source, Notes: g.notes, Doubt: g.doubt()}
	noteIf := func(isDue bool, format string, values ...any) {
		if isDue {
			a.Notes = append(a.Notes, fmt.Sprintf(format, values...))
		}
	}
	shown := &g.only
	switch {
	case g.frames == 0:
		return a, ErrNoFrames
	case g.streams != nil:
		why, err := g.streams.end(g.asked.Process, g.sink)
		if err != nil {
			return a, err
		}
		shown = g.streams.shown
		a.Source += " of " + shown.String()
		noteIf(why != "", "%s", why)
	case g.asked.Process != "":
		return a, errors.New("the file has no process names: leave out --process")
	}
	for place, usual := range [places]string{"ticks", "x", "y", "camera"} {
		label := cmp.Or(g.taken[place], &name{label: usual}).label
		noteIf(!strings.EqualFold(label, usual), "Took %.40q for %s.", label, usual)
	}
	unused := labelsOf(g.first, func(n *name) bool {
		isUsed := n.key == g.name.key || n.key == "frame" || slices.Contains(g.taken[:], n)
		return !isUsed && (n.role <= unknownRole || n.role == bareRole)
	})
	if g.tool == nil && (g.taken[ticksRole] == nil || g.taken[xRole] == nil) {
		a.LeftOut = unused
	}
	noteIf(a.LeftOut != "" && g.isLengthOnly(), "Because of --column, it left out %s.", unused)
	noteIf(a.LeftOut != "" && !g.isLengthOnly(), "Left out %s: a log uses the names ticks and x.", unused)
	noteIf(shown.generated > 0, "Left out %s from frame generation, which the game's loop never ran.",
		text.Count(shown.generated, "row"))
	noteIf(shown.joined > 0, "Frame generation was on, so rows were added up by its multiplier, from the first; "+
		"the log does not say which are the game's.")
	noteIf(g.comma().count > 0, "Commas were read as decimal marks.")
	noteIf(g.skipped.count > 0, "Skipped %s without a frame time, the first on line %d.",
		text.Count(g.skipped.count, "row"), g.skipped.first.number)
	for _, t := range []tally{g.torn, g.otherVoices} {
		noteIf(t.count > 0, "Skipped %s unlike the frames'; the first is line %d, %.80q.",
			text.Count(t.count, "line"), t.first.number, t.first.text)
	}
	return a, nil
}

// doubt says why bare numbers do not look like a game's frame times in ms.
func (g *reading) doubt() string {
	mean := g.total / time.Duration(max(g.frames, 1))
	if !g.isUnitAssumed || mean == 0 || couldBeMilliseconds(float64(mean)/1e6, g.frames) {
		return ""
	}
	likely := cmp.Or(fittingUnit(float64(mean)/1e6), second)
	return fmt.Sprintf("Read as ms, frames average %v; if they are in %s, add --unit %[2]s.", mean, unitName(likely))
}
