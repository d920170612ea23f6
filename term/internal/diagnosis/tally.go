package diagnosis

import (
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
)

// A motionTally is the one judge of motion. It adds up how well each explanation fits a position, over
// the chosen frames of an experiment or over those of a log.
type motionTally struct {
	name           string
	isSeen, moves  bool
	judged, coarse int64 // frames, and those of them that moved by only a few grains
	soundMiss      float64
	grains         float64 // the sum of each judged frame's grain, in its mean moves
	faults         [explanations]faultTally
	fallsBack      moment // to a position that is never saved

	// These see unevenness that has no name.
	backwards, standing int64 // frames, and of those that stand, only the ones between two that move
	byAlpha, byPattern  phaseTally
	worst               moment
	withAlpha           regression // how moves go with how lately a tick ran

	// How moves go with their frame's length, or with that of the one before.
	same, earlier regression
	oddest        moment // the frame whose length is furthest from those around it
}

// A faultTally compares one fault with sound motion. Frames that fit both, or neither, take no side.
type faultTally struct {
	miss            float64
	favour, against int64
	ticks, lastTick int64 // how many ticks the frames in favour fall in, and the last of them
	worst           moment
}

// A moment is the frame that shows something best.
type moment struct {
	score   float64
	at      time.Duration
	exhibit history.Exhibit
}

func (m *moment) isSet() bool { return m.exhibit.Moves != nil }

func (m *moment) offer(score float64, t *track, i int) {
	if score > m.score || !m.isSet() {
		*m = moment{score, t.frames[i].End, t.exhibit(i)}
	}
}

func (m *moment) clock() string { return fmt.Sprintf("%.2f s", m.at.Seconds()) }

func (m *motionTally) add(t *track) {
	m.name, m.isSeen = t.at.name, m.isSeen || t.places != nil
	for i := 1; i < len(t.places) && !m.moves; i++ {
		m.moves = t.move(i) != 0
	}
	if t.dt > 0 && 2*len(t.steady) < len(t.frames) {
		if frame, does := t.fallsBackFurther(); does {
			m.fallsBack.offer(0, t, frame)
		}
	}
	if len(t.steady) == 0 {
		return
	}
	m.judged += int64(len(t.steady))
	shown, alphas := t.shownTimes()
	for _, i := range t.steady {
		s := t.step(i)
		own, earlier, even := t.shareOf(shown[byLength], i), t.shareOf(shown[byEarlierLength], i), 1/s.frames
		beyond := s.beyond(min(own, earlier, even), max(own, earlier, even))
		m.addUnnamed(t, i, s, beyond)
		m.same.add(own/even-1, s.share/even-1)
		m.earlier.add(earlier/even-1, s.share/even-1)
		m.oddest.offer(math.Abs(own/even-1), t, i)
		if t.dt == 0 {
			continue
		}
		m.byAlpha.add(int(alphas[i]*phaseParts), beyond)
		m.byPattern.add(t.pattern(i), beyond)
		m.withAlpha.add(0.5-alphas[i], (s.share-own)/even)
		for e := firstFault; e < explanations; e++ {
			share := t.shareOf(shown[e], i)
			m.faults[e].vote(t, i, missOf(s.beyond(share, share)), missOf(beyond))
		}
	}
}

func (m *motionTally) addUnnamed(t *track, i int, s step, beyond float64) {
	const fewGrains = 5
	const clearly = 0.5 // mean moves short: less could be a frame that the clock mismeasured
	m.soundMiss += missOf(beyond)
	m.grains += s.grain * s.frames
	if fewGrains*s.grain*s.frames > 1 {
		m.coarse++
	}
	switch {
	case beyond > -clearly:
	case s.share < -s.grain:
		m.backwards++
	case s.share == 0 && t.move(i-1) != 0:
		m.standing++
	}
	if beyond != 0 {
		m.worst.offer(math.Abs(beyond), t, i)
	}
}

func (f *faultTally) vote(t *track, i int, own, sound float64) {
	f.miss += own
	switch {
	case own < sound/2:
		f.favour++
		if tick := t.frames[i].TotalTicks; tick != f.lastTick {
			f.ticks++
			f.lastTick = tick
		}
		f.worst.offer(sound-4*own, t, i)
	case sound < own/2:
		f.against++
	}
}

// A verdict on a fault needs so many frames on its side, and so many for each on the other.
// A turn or a start can put a few frames on the wrong one.
const leastVotes, leastOdds = 12, 4

func (m *motionTally) shows(e explanation) bool {
	const mostMiss = 0.3 // of sound motion's; a fault that fits worse is only a neighbour of the true one
	const leastTicks = 8 // at a high frame rate, one start or stop has many frames
	f := &m.faults[e]
	return f.favour >= leastVotes && f.ticks >= leastTicks && f.favour >= leastOdds*f.against &&
		f.miss < mostMiss*m.soundMiss
}

func (m *motionTally) rulesOut(e explanation) bool {
	f := &m.faults[e]
	return f.against >= leastVotes && f.against >= leastOdds*f.favour
}

// bestFault returns the fault that fits best, of those that are shown.
func (m *motionTally) bestFault() (best explanation, found bool) {
	for e := firstFault; e < explanations; e++ {
		mayGoBack := e == byReversedAlpha || e == byStaleBatch
		if m.shows(e) && (mayGoBack || m.backwards < leastVotes) && (!found || m.faults[e].miss < m.faults[best].miss) {
			best, found = e, true
		}
	}
	return best, found
}

// fitsStaleAndLost reports whether a stale previous and a lost remainder fit about as well. They do
// when every tick comes two frames after the last.
func (m *motionTally) fitsStaleAndLost() bool {
	difference := math.Abs(m.faults[byStaleFrame].miss - m.faults[byLostRemainder].miss)
	return m.shows(byStaleFrame) && m.shows(byLostRemainder) && difference < m.soundMiss/8
}

func (m *motionTally) meanGrain() float64 { return m.grains / float64(m.judged) }

// lengthSlope returns by what share a frame moves further for each share that it is longer, and how far
// that may be out. It is 1 for a position that follows time, and 0 for one that follows frames.
func (m *motionTally) lengthSlope() (slope, margin float64) {
	same, sameError := m.same.slope()
	earlier, earlierError := m.earlier.slope()
	if m.judged < leastVotes {
		return 0, math.Inf(1)
	}
	return max(same, earlier), 2.5 * max(sameError, earlierError)
}
