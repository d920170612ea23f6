package diagnosis

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
)

// A track is one position over a block of a log. The player stands, turns and teleports,
// so each frame is judged against the speed around it, and only where that is steady.
type track struct {
	frames history.Span
	at     coordinate
	dt     float64

	places []float64
	grain  float64
	reach  int   // frames on either side that give the speed
	steady []int // the frames that can be judged
	isSeen bool  // any frame has the position
}

func newTrack(frames history.Span, at coordinate, stallAbove, dt time.Duration) *track {
	const leastReach, mostReach = 6, 256
	t := &track{frames: frames, at: at, dt: dt.Seconds(), places: make([]float64, len(frames))}
	isGap := make([]bool, len(frames))
	for i := range frames {
		r := &frames[i]
		place, has := at(r)
		t.places[i], t.isSeen = place, t.isSeen || has
		isGap[i] = !has || r.NoTicks || r.Elapsed > stallAbove
	}
	if !t.isSeen {
		return t
	}
	t.grain = grainOf(frames, at)
	twoTicks := 2 * t.dt / (stallAbove / 3).Seconds()
	t.reach = int(min(max(math.Ceil(twoTicks), leastReach), mostReach))
	clear := 0 // frames in a row with no gap
	for last := range frames {
		clear++
		if isGap[last] {
			clear = 0
		}
		if middle := last - t.reach; clear > 2*t.reach+1 && t.isSteadyAround(middle) {
			t.steady = append(t.steady, middle)
		}
	}
	return t
}

func (t *track) move(i int) float64 { return t.places[i] - t.places[i-1] }

// across returns how much some running sum grows over the frames around one.
func (t *track) across(sums []float64, i int) float64 { return sums[i+t.reach] - sums[i-t.reach-1] }

func (t *track) meanMove(i int) float64 { return t.across(t.places, i) / float64(2*t.reach+1) }

// isSteadyAround wants one direction, no jump, and a like distance on either side.
func (t *track) isSteadyAround(i int) bool {
	const leastGrains, mostLopsided = 4, 2.2
	distance := t.across(t.places, i)
	before, after := t.places[i-1]-t.places[i-t.reach-1], t.places[i+t.reach]-t.places[i]
	if math.Abs(distance) < leastGrains*t.grain || !(before/after < mostLopsided && after/before < mostLopsided && before*after > 0) {
		return false
	}
	for j := i - t.reach; j <= i+t.reach; j++ {
		if share := t.move(j) / distance; share < 0 || share > 0.45 {
			return false
		}
	}
	return true
}

// An explanation is a way in which a loop could have moved the position.
type explanation int

const (
	// A sound loop's moves follow its frames' lengths. But the length that it is given may be
	// smoothed, or be measured at another point of the frame than the log's.
	byLength explanation = iota
	byEarlierLength
	evenly

	byTicks
	byStaleFrame // previous is saved once a frame
	byStaleBatch // or once a batch of ticks
	byLostRemainder
	explanations

	firstFault = byTicks
)

// shownTimes returns, for each explanation, the game time that each frame would show.
func (t *track) shownTimes() (shown [explanations][]float64) {
	for e := range shown {
		shown[e] = make([]float64, len(t.frames))
	}
	shortDt := t.dtIfRemainderIsLost()
	alpha, waited, batch := 0.5, 0.0, 1.0
	for i := 1; i < len(t.frames); i++ {
		r := &t.frames[i]
		ticks, total := float64(r.Ticks), float64(r.TotalTicks-t.frames[0].TotalTicks)
		// Alpha's start is unknown, but keeping it within its bounds soon finds it.
		alpha = min(max(alpha+r.Elapsed.Seconds()/t.dt-ticks, 0), 1)
		waited += r.Elapsed.Seconds()
		if r.Ticks > 0 {
			waited, batch = 0, ticks
		}
		shown[byLength][i] = shown[byLength][i-1] + r.Elapsed.Seconds()
		shown[byEarlierLength][i] = shown[byLength][i-1]
		shown[evenly][i] = float64(i)
		shown[byTicks][i] = total
		shown[byStaleFrame][i] = total - ticks*(1-alpha)
		shown[byStaleBatch][i] = total - batch*(1-alpha)
		shown[byLostRemainder][i] = total + min(waited/shortDt, 1)
	}
	return shown
}

// dtIfRemainderIsLost returns the loop's own dt, which is then shorter than the time from
// tick to tick. Frames with no tick lose nothing, so they move faster than the mean by as much.
func (t *track) dtIfRemainderIsLost() float64 {
	var moved, expected float64
	for _, i := range t.steady {
		if t.frames[i].Ticks == 0 {
			around := t.frames[i-t.reach : i+t.reach+1].Time()
			moved += t.move(i) / t.across(t.places, i)
			expected += t.frames[i].Elapsed.Seconds() / around.Seconds()
		}
	}
	if pace := moved / expected; pace > 1 {
		return t.dt / pace
	}
	return t.dt
}

// miss returns by how much an explanation gets a frame's move wrong, in mean moves. What
// rounding or a little noise could account for does not count, and no miss counts for over two.
func (t *track) miss(shown []float64, i int) float64 {
	const noise, most = 0.05, 2
	mean := math.Abs(t.meanMove(i))
	predicted := 0.0
	if across := t.across(shown, i); across != 0 {
		predicted = t.across(t.places, i) * (shown[i] - shown[i-1]) / across
	}
	rounding := t.grain * (1 + math.Abs(predicted/t.across(t.places, i)))
	return min(max((math.Abs(t.move(i)-predicted)-rounding)/mean-noise, 0), most)
}

// exhibit shows the frames around one.
func (t *track) exhibit(i int) history.Exhibit {
	const before, after = 5, 6
	moves := append(history.Span{}, t.frames[i-before:i+after+1]...)
	for j := range moves {
		moves[j].X, _ = t.at(&moves[j])
	}
	return history.Exhibit{Moves: moves, EvenMove: t.meanMove(i)}
}
