package rows

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/text"
)

// check returns why the rows so far cannot be trusted.
func (g *reading) check() error {
	const framesForEachTorn = 50 // any more torn lines are a fault in how the lines are printed

	// Three digits after each comma are likely to be thousands in a small unit, or among whole numbers.
	grouped := g.times[withGroupComma].count
	areThousands := grouped > 0 && g.times[withComma].count == 0 && (g.unit < ms || 2*grouped < g.frames)
	switch {
	case g.err != nil:
		return g.err
	case g.torn.count > max(1, g.frames/framesForEachTorn):
		return g.torn.first.refuse("it is the first of %d that cannot be read: print each as %s", g.torn.count, Example)
	case g.otherVoices.count > max(fewLines, g.frames/rareRatio) && g.asked.Column == "":
		return g.otherVoices.first.refuse("it is the first of %d that are worded unlike the first frames: "+
			"print all frames alike, and nothing else under the same name", g.otherVoices.count)
	case g.comma().count > 0 && g.times[withPoint].count+g.positions[withPoint].count > 0 || areThousands:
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
	a = Account{Source: string(g.form), Notes: slices.Clone(g.notes), Doubt: g.doubt()}
	noteIf := func(isDue bool, format string, values ...any) {
		if isDue {
			a.Notes = append(a.Notes, fmt.Sprintf(format, values...))
		}
	}
	if g.tool != nil {
		a.Source = g.tool.source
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
	hasNoHeader := strings.HasPrefix(g.name.key, "column ")
	hasLookalike := g.lookalike != nil && (g.taken[ticksRole] == nil || g.taken[xRole] == nil)
	a.LeftOut = hasNoHeader || hasLookalike
	noteIf(hasNoHeader, "Left out the other columns: if they are ticks or positions, put a line of names above them.")
	noteIf(hasLookalike && g.isLengthOnly(), "Because of --column, its ticks and positions were left out.")
	noteIf(hasLookalike && !g.isLengthOnly(), "Left out %.40q: if that is each frame's ticks, or where the player "+
		"was drawn, call it ticks or x.", cmp.Or(g.lookalike, g.name).label)
	noteIf(shown.generated > 0, "Left out %s from frame generation, which the game's loop never ran.",
		text.Count(shown.generated, "row"))
	noteIf(shown.joined > 0, "Frame generation was on, so rows were added up by its multiplier, from the first; "+
		"the log does not say which are the game's.")
	noteIf(g.comma().count > 0, "Commas were read as decimal marks.")
	noteIf(g.skipped.count > 0, "Skipped %s without a frame time, the first on line %d.",
		text.Count(g.skipped.count, "row"), g.skipped.first.number)
	for why, t := range map[string]tally{"could not be read": g.torn, "are worded unlike the frames": g.otherVoices} {
		noteIf(t.count > 0, "Skipped lines that %s: %d, from line %d, %.80q.", why, t.count, t.first.number, t.first.text)
	}
	return a, nil
}

// doubt says why bare numbers do not look like a game's frame times in ms.
func (g *reading) doubt() string {
	switch mean := g.total / time.Duration(max(g.frames, 1)); {
	case !g.isUnitAssumed || mean == 0 || couldBeMilliseconds(float64(mean)/1e6, g.frames):
		return ""
	case mean < ms:
		return fmt.Sprintf("Read as ms, frames average %v; if the numbers are seconds, add --unit s.", mean)
	default:
		return fmt.Sprintf("Read as ms, frames average %v; if the numbers are microseconds, add --unit us.", mean.Round(second))
	}
}
