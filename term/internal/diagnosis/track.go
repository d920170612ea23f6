package diagnosis

import (
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
)

// A track is one position over a block of a log. The player stands, turns and teleports,
// so each frame is judged against the speed around it, and only where that is steady.
type track struct {
	frames history.Span
	at     coordinate
	dt     float64
	room   *room

	places []float64
	grain  float64
	reach  int   // frames on either side that give the speed
	steady []int // the frames that can be judged
	isSeen bool  // any frame has the position
}

// A room lends lists for the work on one block, so that a long log makes no garbage.
type room struct {
	numbers []float64
	used    int
}

func (r *room) take(count int) []float64 {
	if r.used+count > len(r.numbers) {
		r.numbers, r.used = make([]float64, 2*(len(r.numbers)+count)), 0
	}
	r.used += count
	list := r.numbers[r.used-count : r.used : r.used]
	clear(list)
	return list
}

func newTrack(frames history.Span, at coordinate, stallAbove, dt time.Duration, room *room) *track {
	const leastReach, mostReach = 6, 256
	t := &track{frames: frames, at: at, dt: dt.Seconds(), room: room}
	for i := 0; i < len(frames) && !t.isSeen; i++ {
		_, t.isSeen = at(&frames[i])
	}
	if !t.isSeen {
		return t
	}
	t.places, t.steady = room.take(len(frames)), make([]int, 0, len(frames))
	var waited time.Duration
	isGap := make([]bool, len(frames))
	for i := range frames {
		r := &frames[i]
		place, has := at(r)
		t.places[i] = place
		waited += r.Elapsed
		if r.Ticks > 0 {
			waited = 0
		}
		isPaused := waited > 2*dt
		isGap[i] = !has || r.NoTicks || r.Elapsed > stallAbove || isPaused
	}
	t.grain = t.findGrain()
	twoTicks := 2 * t.dt / (stallAbove / 3).Seconds()
	t.reach = int(min(max(math.Ceil(twoTicks), leastReach), mostReach))
	unbroken := 0 // frames in a row with no gap
	for last := range frames {
		unbroken++
		if isGap[last] {
			unbroken = 0
		}
		if middle := last - t.reach; unbroken > 2*t.reach+1 && t.isSteadyAround(middle) {
			t.steady = append(t.steady, middle)
		}
	}
	return t
}

// findGrain returns the step to which the position is rounded: a last digit, or a pixel of
// any size. A position that only ticks move shows no pixel, for its steps are the ticks'.
func (t *track) findGrain() float64 {
	origin := t.places[len(t.places)-1]
	digit := grainOf(t.frames, func(r *history.Record) (float64, bool) {
		place, has := t.at(r)
		return place - origin, has
	})
	const enoughMoves = 512 // to show a grid, and sorting all of a block's is slow
	sizes := t.room.take(len(t.places))[:0]
	const fewestBetweenTicks = 5 // fewer may be respawns
	between := 0
	for i := 1; i < len(t.places) && (len(sizes) < enoughMoves || between < fewestBetweenTicks); i++ {
		sizes = append(sizes, math.Abs(t.move(i)))
		if t.frames[i].Ticks == 0 && t.move(i) != 0 {
			between++
		}
	}
	movesBetweenTicks := between >= fewestBetweenTicks
	slices.Sort(sizes)
	sizes = sizes[:len(sizes)*49/50] // without teleports
	pixel, slack := math.Inf(1), max(1.01*digit, 1e-6)
	for i := 1; i < len(sizes); i++ {
		if step := sizes[i] - sizes[i-1]; step > slack {
			pixel = min(pixel, step)
		}
	}
	isOffGrid := func(size float64) bool {
		return math.Abs(math.Remainder(size, pixel)) > min(slack*(1+size/pixel), pixel/4)
	}
	if !movesBetweenTicks || math.IsInf(pixel, 1) || slices.ContainsFunc(sizes, isOffGrid) {
		return digit
	}
	return pixel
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

// shownTimes returns, for each explanation, the game time that each frame would show. It
// also returns each frame's alpha, as ticks and frame times imply it.
func (t *track) shownTimes() (shown [explanations][]float64, alphas []float64) {
	alphas = t.room.take(len(t.frames))
	steady := t.steady
	for e := range shown {
		shown[e] = t.room.take(len(t.frames))
	}
	shortDt := t.dtIfRemainderIsLost()
	alpha, staleAlpha, waited, batch := 0.5, 0.5, 0.0, 1.0
	for i := 1; i < len(t.frames); i++ {
		r := &t.frames[i]
		ticks, total := float64(r.Ticks), float64(r.TotalTicks-t.frames[0].TotalTicks)
		// Alpha's start is unknown, but keeping it within its bounds soon finds it.
		alpha = min(max(alpha+r.Elapsed.Seconds()/t.dt-ticks, 0), 1)
		staleAlpha = min(max(staleAlpha+r.Elapsed.Seconds()/t.dt-ticks, 0), 1)
		alphas[i] = alpha
		waited += r.Elapsed.Seconds()
		if r.Ticks > 0 {
			waited, batch = 0, ticks
		}
		shown[byLength][i] = shown[byLength][i-1] + r.Elapsed.Seconds()
		shown[byEarlierLength][i] = shown[byLength][i-1]
		shown[evenly][i] = float64(i)
		shown[byTicks][i] = total
		shown[byStaleFrame][i] = total - ticks*(1-staleAlpha)
		shown[byStaleBatch][i] = total - batch*(1-alpha)
		shown[byLostRemainder][i] = total + min(waited/shortDt, 1)

		// At a multiple of the tick rate, alpha never meets its bounds. But with a stale previous,
		// the first tick after a frame with none moves by just alpha, which tells the later frames.
		if len(steady) > 0 && steady[0] == i {
			steady = steady[1:]
			if r.Ticks == 1 && t.frames[i-1].Ticks == 0 {
				staleAlpha += (t.move(i)/t.tickMove(i) - staleAlpha) / 4
			}
		}
	}
	return shown, alphas
}

// timeAround returns the seconds of the frames around one.
func (t *track) timeAround(i int) float64 { return t.frames[i-t.reach : i+t.reach+1].Time().Seconds() }

func (t *track) tickMove(i int) float64 { return t.across(t.places, i) / t.timeAround(i) * t.dt }

// dtIfRemainderIsLost returns the loop's own dt, which is then shorter than the time from
// tick to tick. Frames with no tick lose nothing, so they move faster than the mean by as much.
func (t *track) dtIfRemainderIsLost() float64 {
	var moved, expected float64
	for _, i := range t.steady {
		if t.frames[i].Ticks == 0 {
			moved += t.move(i) / t.across(t.places, i)
			expected += t.frames[i].Elapsed.Seconds() / t.timeAround(i)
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
	return history.Exhibit{Moves: moves, EvenMove: moves.MeanMove()}
}
