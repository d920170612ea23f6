package diagnosis

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
)

// A motionTally adds up how well each explanation fits one position, over a whole log.
type motionTally struct {
	isSeen         bool
	judged, coarse int64   // frames, and those of them that moved by only a few grains
	soundMiss      float64 // of the sound explanation that fits best
	faults         [explanations]faultTally

	withAlpha regression // how moves go with how lately a tick ran

	// For a loop of one tick a frame: how moves go with their frame's length, or the one before.
	same, earlier regression
	oddest        moment // the frame whose length is furthest from those around it
}

// A faultTally compares one fault with the best sound explanation. Frames that fit both, or
// neither, take no side.
type faultTally struct {
	miss            float64
	favour, against int64
	worst           moment
}

// A moment is the frame that shows something best.
type moment struct {
	score   float64
	at      time.Duration
	exhibit history.Exhibit
}

func (m *moment) offer(score float64, t *track, i int) {
	if score > m.score || m.exhibit.Moves == nil {
		*m = moment{score, t.frames[i].End, t.exhibit(i)}
	}
}

func (m *motionTally) add(t *track) {
	m.isSeen = m.isSeen || t.isSeen
	if len(t.steady) == 0 {
		return
	}
	m.judged += int64(len(t.steady))
	shown, alphas := t.shownTimes()
	var misses [explanations][]float64
	var sums [explanations]float64
	for e := range explanations {
		misses[e] = t.room.take(len(t.steady))
		for n, i := range t.steady {
			misses[e][n] = t.miss(shown[e], i)
			sums[e] += misses[e][n]
		}
	}
	sound := byLength
	for e := range firstFault {
		if sums[e] < sums[sound] {
			sound = e
		}
	}
	m.soundMiss += sums[sound]
	for e := firstFault; e < explanations; e++ {
		m.faults[e].miss += sums[e]
		m.faults[e].vote(t, misses[e], misses[sound])
	}
	for _, i := range t.steady {
		move := t.move(i)/t.meanMove(i) - 1
		m.same.add(t.oddness(shown[byLength], i), move)
		m.earlier.add(t.oddness(shown[byEarlierLength], i), move)
		m.withAlpha.add(0.5-alphas[i], move-t.oddness(shown[byLength], i))
		if 5*t.grain > math.Abs(t.meanMove(i)) {
			m.coarse++
		}
		m.oddest.offer(math.Abs(t.oddness(shown[byLength], i)), t, i)
	}
}

// oddness returns by what share a frame is longer than those around it.
func (t *track) oddness(shown []float64, i int) float64 {
	return (shown[i]-shown[i-1])/max(t.across(shown, i), 1e-12)*float64(2*t.reach+1) - 1
}

func (f *faultTally) vote(t *track, own, sound []float64) {
	for n, i := range t.steady {
		switch {
		case own[n] < sound[n]/2:
			f.favour++
			f.worst.offer(sound[n]-4*own[n], t, i)
		case sound[n] < own[n]/2:
			f.against++
		}
	}
}

// A verdict on a fault needs so many frames on its side, and so many for each on the other.
const leastVotes, leastOdds = 12, 4

func (m *motionTally) shows(e explanation) bool {
	const mostMiss = 0.7 // of a sound loop's
	f := &m.faults[e]
	return f.favour >= leastVotes && f.favour >= leastOdds*f.against && f.miss < mostMiss*m.soundMiss
}

func (m *motionTally) rulesOut(e explanation) bool {
	f := &m.faults[e]
	return f.against >= leastVotes && f.against >= leastOdds*f.favour
}

// bestFault returns the fault that fits best, of those that are shown.
func (m *motionTally) bestFault() (best explanation, found bool) {
	for e := firstFault; e < explanations; e++ {
		if m.shows(e) && (!found || m.faults[e].miss < m.faults[best].miss) {
			best, found = e, true
		}
	}
	if best == byStaleFrame && m.fitsBoth() {
		return byLostRemainder, true
	}
	return best, found
}

// fitsBoth reports whether a stale previous and a lost remainder fit about as well. They do
// when every tick comes the same number of frames after the last. A lost remainder brings
// that about, and a stale previous needs a coincidence.
func (m *motionTally) fitsBoth() bool {
	difference := math.Abs(m.faults[byStaleFrame].miss - m.faults[byLostRemainder].miss)
	return m.shows(byStaleFrame) && m.shows(byLostRemainder) && difference < m.soundMiss/30
}

// easesAfterTicks reports whether the position hurries just after each tick, as a camera
// does that eases towards a player who is not blended.
func (m *motionTally) easesAfterTicks() bool {
	slope, uncertainty := m.withAlpha.slope()
	return slope > max(4*uncertainty, 0.02)
}

// A regression finds the slope of y over x, through zero.
type regression struct{ count, xx, xy, yy float64 }

func (r *regression) add(x, y float64) {
	r.count++
	r.xx += x * x
	r.xy += x * y
	r.yy += y * y
}

// slope returns it with its standard error, which is infinite if x hardly varies.
func (r *regression) slope() (slope, uncertainty float64) {
	const leastSpread = 0.002
	if !(r.xx > r.count*leastSpread*leastSpread) {
		return 0, math.Inf(1)
	}
	slope = r.xy / r.xx
	return slope, math.Sqrt(max(r.yy-slope*r.xy, 0) / r.count / r.xx)
}
