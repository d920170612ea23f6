package diagnosis

import (
	"fmt"
	"math"
	"slices"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// The second property of a sound loop, that the picture follows time, and the named faults that explain its failure.

// beforeMotion returns the ruling of every rule about x, where none can judge it.
func (t *trials) beforeMotion() (Ruling, bool) {
	switch {
	case !t.hasPicture() && t.short[0].Scripted:
		return cannotTell("the script draws nothing"), true
	case !t.hasPicture():
		return cannotTell("the program's lines have no x="), true
	case t.steady == nil:
		return hiddenBy(t.onlyFault), true
	}
	return Ruling{}, false
}

// track returns x over the frames of an experiment.
func (t *trials) track(s history.Span) *track {
	b := block{frames: s, usual: s.FrameTime(), isOdd: make([]bool, len(s)), room: new(room)}
	if interval := s.Interval(); !t.isTiedToFrames() && !math.IsInf(interval, 1) {
		b.dt = interval
	}
	x := newTrack(b, drawnX)
	if t.hasCoarseClock() {
		x.setGrain(lastDigit(x.places))
		return x
	}
	t.grain = max(t.grain, x.grain) // only short frames show a pixel, and they are judged first
	if t.countsUp(x) {
		x.setGrain(0)
	} else if t.grain > x.grain {
		x.setGrain(t.grain)
	}
	return x
}

// hasCoarseClock reports whether ticks come unevenly on frames of 1 ms. The steps of x are then the clock's, and no pixels.
func (t *trials) hasCoarseClock() bool {
	const mostApart = 3 // frames; a clock in whole milliseconds, and a frame either way, make two
	var gaps []int
	ticking := t.short.TickFrames()
	for n := 1; n < len(ticking); n++ {
		gaps = append(gaps, ticking[n]-ticking[n-1])
	}
	return len(gaps) > 0 && slices.Max(gaps)-slices.Min(gaps) > mostApart
}

// countsUp reports whether x is a plain x += 1. That is not rounded, though it looks it: it moves with
// its very first tick, which a blend that is rounded down does not.
func (t *trials) countsUp(x *track) bool {
	ticking := t.opening.TickFrames()
	if len(ticking) == 0 || ticking[0] == 0 || t.opening.Move(ticking[0]) == 0 || t.opening[0].X < 0 {
		return false
	}
	for i := 1; i < len(x.places); i++ {
		if math.Abs(x.move(i)-x.grain*float64(x.frames[i].Ticks)) > x.grain/1000 {
			return false
		}
	}
	return true
}

// A blend is what the judge of motion makes of x between ticks.
type blend struct {
	fine, batches motionTally
	fault         ID
	ruling        Ruling
}

// betweenTicks returns frames of which several make a tick. A loop that counts whole milliseconds may have none.
func (t *trials) betweenTicks() (frames history.Span, areSeveral bool) {
	if t.fine.TicksAFrame() <= 1/leastFramesToATick {
		return t.fine, true
	}
	return t.short, t.short.TicksAFrame() <= 1/leastFramesToATick
}

func (t *trials) judgeBlend() (b blend) {
	frames, _ := t.betweenTicks()
	b.fine.add(t.track(frames))
	b.batches.add(t.track(t.batches))
	b.fault, b.ruling = b.fine.fault("On " + framesOf(frames))
	if b.fault == "" && b.batches.shows(byStaleBatch) {
		b.fault, b.ruling = b.batches.faultBy(byStaleBatch, "On "+framesOf(t.batches))
	}
	return b
}

func motionInTrials(id ID) func(*trials) Ruling {
	return func(t *trials) Ruling {
		_, areSeveral := t.betweenTicks()
		ruling, isSettled := t.beforeMotion()
		b := &t.blend
		switch {
		case isSettled:
			return ruling
		case !areSeveral:
			return hiddenBy(WholeMilliseconds)
		case b.fault == NoBlend && t.dt < 1.5*shortFrame.Seconds():
			return cannotTell("x stands between ticks of 1 ms, as it also would with a clock that reads in milliseconds")
		case b.fault != "" && t.hasCoarseClock():
			return hiddenBy(UnevenMotion)
		case b.fault == id:
			return t.withLerpHint(b.ruling, id)
		case b.fault != "" && b.fault != LostRemainder:
			return hiddenBy(b.fault)
		case b.fine.judged < leastVotes:
			return t.cannotFollow()
		}
		if ruling = b.fine.without(id); ruling.Outcome == CannotTell && !b.fine.isCoarse() {
			return cannotTell("x moves in a way that fits no named fault")
		}
		return ruling
	}
}

func (t *trials) withLerpHint(ruling Ruling, id ID) Ruling {
	if id == NoBlend && t.fine[0].Blended {
		ruling.Evidence += " It does call lerp, so look at its two ends and at its t."
	}
	return ruling
}

func (t *trials) cannotFollow() Ruling {
	if x := t.track(t.fine); t.fine.Path() < leastGrains*x.grain*float64(t.fine.Ticks()) {
		return t.blend.fine.tooCoarse()
	}
	return cannotTell("x does not keep to one speed and one direction for long")
}

func unevenMotion(t *trials) Ruling {
	if ruling, isSettled := t.beforeMotion(); isSettled {
		return ruling
	}
	spans := append([]history.Span{t.fine, t.short}, t.steady...)
	isJudged := false
	for _, s := range slices.DeleteFunc(spans, func(s history.Span) bool { return s == nil }) {
		x := t.track(s)
		ruling := x.evenness(t.meantHz)
		if ruling.Outcome == Found && t.hasCoarseClock() {
			ruling.Fix = "Use a finer clock: 64-bit seconds, or whole microseconds, of a monotonic timer."
			return ruling.but("Its ticks come unevenly on frames of 1 ms too, so its clock is coarse.")
		}
		if ruling.Outcome == Found {
			return ruling
		}
		isJudged = isJudged || ruling.Outcome == NotPresent
	}
	if !isJudged && t.fine != nil {
		return t.cannotFollow()
	}
	if !isJudged {
		return cannotTell("x does not keep to one speed and one direction for long")
	}
	return notPresent("x keeps to its line at every frame rate")
}

// evenness rules on whether a position lies on its line. All frames have to be of one length.
func (t *track) evenness(meantHz float64) Ruling {
	const (
		mostTicks   = 0.08  // of a tick's move; sound loops are within 0.03, and flawed ones beyond 0.11
		mostSeconds = 0.001 // of movement, for a clock that reads in milliseconds
		leastFrames = 3     // off the line; one or two may be a teleport that is too small to see as one
	)
	if 2*len(t.steady) < len(t.frames)-2*wideReaches*t.reach && t.isWild() {
		return found(t.exhibit(len(t.frames)/2), fmt.Sprintf("On %s, x leaps to and fro from tick to tick, and keeps to no line.", framesOf(t.frames)))
	}
	if frame, does := t.streaks(); does {
		ruling := found(t.exhibit(frame), fmt.Sprintf("On %s, x did not jump back at once when it wrapped, but swept back over several frames.", framesOf(t.frames)))
		ruling.Title, ruling.Lesson = "The picture is blended across a wrap, so it streaks back over the screen.", "teleport"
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
		return found(t.exhibit(worst), fmt.Sprintf("On %s, x was off its line on %d of %d frames, by up to %s of a tick's move.%s",
			framesOf(t.frames), count, len(inner), text.Short(furthest*t.usual.Seconds()*meantHz, 2), t.backwardsRemark()))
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
	return fmt.Sprintf(" It ran backwards on %s%% of them.", text.Significant(100*float64(backwards)/float64(len(t.steady))))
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

// streaks returns a frame that shows it, if the position rushes against its course for about a tick, and then goes on as before.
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
