package diagnosis

import (
	"fmt"
	"math"

	"github.com/fixstep/fixstep/term/internal/text"
)

// evenness rules on whether a position lies on its line. All frames have to be of one length.
func (t *track) evenness(meantHz float64) Ruling {
	const (
		mostTicks   = 0.08  // of a tick's move; sound loops are within 0.03, and flawed ones beyond 0.11
		mostSeconds = 0.001 // of movement, for a clock that reads in milliseconds
		leastFrames = 3     // off the line; one or two may be a teleport that is too small to see as one
	)
	if 2*len(t.steady) < len(t.frames)-2*wideReaches*t.reach && t.isWild() {
		return found(t.exhibit(len(t.frames)/2),
			fmt.Sprintf("On %s, x leaps to and fro from tick to tick, and keeps to no line.", framesOf(t.frames)))
	}
	if frame, does := t.streaks(); does {
		ruling := found(t.exhibit(frame), fmt.Sprintf("On %s, x did not jump back at once when it wrapped, "+
			"but swept back over several frames.", framesOf(t.frames)))
		ruling.Title, ruling.Lesson = "The picture is blended across a wrap, so it streaks back over the screen.",
			"teleport"
		ruling.Fix = "Whenever a position wraps or respawns, move previous with it."
		return ruling
	}
	// The local mean is taken away twice, so that a smooth curve counts as a line.
	once, inner := t.lessLocalMean(t.places), t.innerSteady()
	twice := t.lessLocalMean(once)
	allowed := max(mostTicks/meantHz, mostSeconds) / t.usual.Seconds() // in frames of movement
	count, worst, furthest := 0, 0, 0.0
	for _, i := range inner {
		off := (math.Abs(twice[i]) - t.grain) / math.Abs(t.meanMove(i))
		if off > allowed {
			count++
		}
		if off > furthest {
			worst, furthest = i, off
		}
	}
	switch {
	case count >= leastFrames:
		return found(t.exhibit(worst), fmt.Sprintf("On %s, x was off its line on %d of %d frames, "+
			"by up to %s of a tick's move.%s",
			framesOf(t.frames), count, len(inner), text.Short(furthest*t.usual.Seconds()*meantHz, 2),
			t.backwardsRemark()))
	case len(inner) < leastVotes:
		return Ruling{}
	}
	return notPresent("")
}

func (t *track) backwardsRemark() string {
	backwards := 0
	for _, i := range t.steady {
		if t.move(i)*t.meanMove(i) < 0 {
			backwards++
		}
	}
	if backwards == 0 {
		return ""
	}
	return fmt.Sprintf(" It ran backwards on %s%% of them.",
		text.Significant(100*float64(backwards)/float64(len(t.steady))))
}

// isWild reports whether the position turns round, and round again, in most ticks, and by more than its
// grain. Nothing that is meant to move steadily bounces or wraps that often.
func (t *track) isWild() bool {
	turns, heading := 0, 0.0
	for i := 1; i < len(t.places); i++ {
		if move := t.move(i); math.Abs(move) > 1.5*t.grain {
			if move*heading < 0 {
				turns++
			}
			heading = move
		}
	}
	return turns >= leastVotes && float64(turns) > 1.2*float64(len(t.places))/max(t.tickFrames, 3)
}

// streaks returns a frame that shows it, if the position rushes against its course for about a tick, and then goes
// on as before.
func (t *track) streaks() (frame int, does bool) {
	const leastRush = 5 // times the usual speed; a bounce goes back at that speed, and a reversed blend too
	frames := int(t.tickFrames) - 1
	for n := 1; n < len(t.steady) && frames >= 2; n++ {
		before, after := t.steady[n-1], t.steady[n]
		usual := t.meanMove(before)
		if after == before+1 || usual*t.meanMove(after) < 0 {
			continue
		}
		inARow := 0
		for i := before; i < after; i++ {
			inARow++
			if -t.move(i)/usual < leastRush+t.grain/math.Abs(usual) {
				inARow = 0
			}
			if inARow == frames {
				return i, true
			}
		}
	}
	return 0, false
}

// innerSteady returns the steady frames that have only steady ones within reach, and so are clear of any bounce.
func (t *track) innerSteady() (inner []int) {
	for n := t.reach; n+t.reach < len(t.steady); n++ {
		if t.steady[n+t.reach]-t.steady[n-t.reach] == 2*t.reach {
			inner = append(inner, t.steady[n])
		}
	}
	return inner
}

// lessLocalMean returns each value less the mean of those within reach, or zero near either end.
func (t *track) lessLocalMean(values []float64) []float64 {
	less, sums := make([]float64, len(values)), make([]float64, len(values)+1)
	for i, value := range values {
		sums[i+1] = sums[i] + (value - values[0])
	}
	for i := t.reach; i+t.reach < len(values); i++ {
		less[i] = values[i] - values[0] - (sums[i+t.reach+1]-sums[i-t.reach])/float64(2*t.reach+1)
	}
	return less
}
