package diagnosis

import (
	"fmt"
	"slices"
)

// The rules for what is drawn between ticks. They are the same for an experiment and for a log.

// A signature is how one fault shows in motion.
type signature struct {
	id            ID
	seen, ifSound string
}

var signatures = [explanations]signature{
	byTicks: {NoBlend, "moves by whole ticks, and not by each frame's time", "does not move by whole ticks"},
	byStaleFrame: {StalePrevious, "is blended from where the frame began, and not from the tick before",
		"does not lurch after a tick"},
	byStaleBatch: {StalePrevious, "lags on frames of several ticks, as when previous is saved once for them all",
		""},
	byReversedAlpha: {ReversedBlend, "runs backwards between ticks, and leaps forwards at each",
		"is not blended from current to previous"},
	byLostRemainder: {LostRemainder, "falls short on each frame with a tick, as when alpha starts again from 0",
		"keeps its pace on frames with a tick"},
}

// fault returns the named fault that the motion shows, if any, and the ruling on it. Where says on
// what frames, as the start of a sentence.
func (m *motionTally) fault(where string) (ID, Ruling) {
	if m.fallsBack.isSet() {
		return StalePrevious, found(m.fallsBack.exhibit, fmt.Sprintf(
			"%s, every tick throws %s back towards its start. So previous is never saved, "+
				"or does not last from frame to frame.", where, m.name))
	}
	best, isFaulty := m.bestFault()
	if !isFaulty {
		return "", Ruling{}
	}
	return m.faultBy(best, where)
}

func (m *motionTally) faultBy(e explanation, where string) (ID, Ruling) {
	id, f := signatures[e].id, &m.faults[e]
	return id, found(f.worst.exhibit, fmt.Sprintf("%s, %s %s. That shows on %d of %d frames, most plainly at %s.",
		where, m.name, signatures[e].seen, f.favour, m.judged, f.worst.clock()))
}

// without rules on a fault that the motion does not show.
func (m *motionTally) without(id ID) Ruling {
	first := explanation(slices.IndexFunc(signatures[:], func(s signature) bool { return s.id == id }))
	f := &m.faults[first]
	switch {
	case m.rulesOut(first):
		return notPresent(m.name + " " + signatures[first].ifSound)
	case min(f.favour, f.against) >= leastVotes:
		return cannotTell("some frames fit it and some do not: try another frame rate or, " +
			"if the game changed as it ran, log one version")
	case m.isCoarse():
		return m.tooCoarse()
	}
	return cannotTell("at this frame rate it would look much like a sound loop: " +
		"try a higher one that is no multiple of the tick rate")
}

func (m *motionTally) isCoarse() bool { return 2*m.coarse > m.judged }

func (m *motionTally) tooCoarse() Ruling {
	return cannotTell(m.name + " moves in steps too coarse for its speed: move faster, print more digits or, " +
		"if it is rounded, print it before that")
}

// unevenness says what is wrong with motion that fits no named fault, if anything is. A player may speed
// up, be pushed, or be timed badly by the log, so only three things count: going back again and again,
// standing again and again, and a speed that follows the ticks.
func (m *motionTally) unevenness() (seen string, isUneven bool) {
	const leastStanding = 0.03 // of the frames; a hit that freezes the player for a frame is rarer
	const leastSize = 0.1      // mean moves; easing a position towards the ticks leaves less, and looks smooth
	const leastShare = 0.4     // of all unevenness; a clock that is read after the ticks' work accounts for less
	size, share := m.byAlpha.effect()
	if patternSize, patternShare := m.byPattern.effect(); patternShare > share {
		size, share = patternSize, patternShare
	}
	switch {
	case m.backwards >= leastVotes:
		return fmt.Sprintf("%s goes backwards on %d of %d frames, while it keeps its course",
			m.name, m.backwards, m.judged), true
	case m.standing >= leastVotes && float64(m.standing) > leastStanding*float64(m.judged):
		return fmt.Sprintf("%s stops for a moment %d times in %d frames, while it keeps its course",
			m.name, m.standing, m.judged), true
	case size > leastSize && share > leastShare:
		return fmt.Sprintf("the speed of %s swings with each tick, by %.0f%% of its mean", m.name, 100*size), true
	}
	return "", false
}

// glides reports whether the position moves by time. One that steps a frame after each tick does not move by
// ticks either, but is no smoother for that.
func (m *motionTally) glides() bool {
	return m.rulesOut(byTicks) && m.soundMiss < m.faults[byTicks].miss/4
}

// easesAfterTicks reports whether the position's speed follows the ticks at all, as that of a camera does
// which eases towards a player who is not blended.
func (m *motionTally) easesAfterTicks() bool {
	slope, uncertainty := m.withAlpha.slope()
	return slope > max(2.5*uncertainty, 0.02)
}
