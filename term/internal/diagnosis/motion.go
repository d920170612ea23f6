package diagnosis

import (
	"cmp"
	"math"
	"slices"

	"github.com/fixstep/fixstep/term/internal/history"
)

// leastFramesToATick leaves, between two ticks, a frame that does not follow one.
const leastFramesToATick = 3.2

// A motion is a stretch of whole ticks over which x neither wraps nor jumps. Its first
// frame is the last before a tick, and so is its last.
type motion struct {
	history.Span
	cycleEnds []int   // the frames that come just before one with a tick
	tickMove  float64 // how far x gets in a tick; it may be negative
	grain     float64 // the unit to which x is rounded, such as a whole pixel; or zero
}

// newMotion returns the longest such stretch of some frames, if it has enough ticks.
func newMotion(s history.Span) (motion, bool) {
	const leastCycles = 15
	var ends []int
	for _, i := range s.TickFrames() {
		if i > 0 && !s[i-1].NoPicture {
			ends = append(ends, i-1)
		}
	}
	if len(ends) <= leastCycles {
		return motion{}, false
	}
	m := motion{grain: grainOf(s, drawnX)}
	ends = withoutJumps(s, ends, m.grain)
	if len(ends) <= leastCycles {
		return motion{}, false
	}
	m.Span = s[ends[0] : ends[len(ends)-1]+1]
	for _, end := range ends {
		m.cycleEnds = append(m.cycleEnds, end-ends[0])
	}
	m.tickMove = m.distance() / float64(m.Span[1:].Ticks())
	return m, true
}

func (m motion) distance() float64 { return m.Span[len(m.Span)-1].X - m.Span[0].X }

// withoutJumps returns the longest run of cycles in which x never goes far further than usual.
func withoutJumps(s history.Span, ends []int, grain float64) (longest []int) {
	paths := make([]float64, len(ends)-1)
	for i := range paths {
		paths[i] = s[ends[i] : ends[i+1]+1].Path()
	}
	usual := slices.Sorted(slices.Values(paths))[len(paths)*3/4]
	first := 0
	for i, path := range paths {
		if !(path <= 4*usual+2*grain) {
			first = i + 1
		} else if i+2-first > len(longest) {
			longest = ends[first : i+2]
		}
	}
	return longest
}

// A coordinate is one of the positions in a record, if the record has it.
type coordinate func(*history.Record) (position float64, has bool)

func drawnX(r *history.Record) (float64, bool)  { return r.X, !r.NoX && !r.NoPicture }
func cameraX(r *history.Record) (float64, bool) { return r.Camera, !r.NoCamera }

// grainOf returns the largest of 1, 0.1, 0.01 and so on of which every position is a multiple.
func grainOf(s history.Span, at coordinate) float64 {
	const mostDecimals = 6
	decimals, scale := 0, 1.0
	for i := range s {
		position, _ := at(&s[i])
		for math.Abs(position*scale-math.Round(position*scale)) > 1e-6 {
			if decimals == mostDecimals {
				return 0
			}
			decimals++
			scale *= 10
		}
	}
	return 1 / scale
}

// coarseness returns x's grain, in ticks of movement.
func (m motion) coarseness() float64 { return m.grain / math.Abs(m.tickMove) }

// isStraight reports whether x keeps near a line, to within a tick and its own rounding.
func (m motion) isStraight() bool {
	for _, end := range m.cycleEnds {
		ticks := float64(m.Span[end].TotalTicks - m.Span[0].TotalTicks)
		off := (m.Span[end].X-m.Span[0].X)/m.tickMove - ticks
		if !(math.Abs(off) <= 3+2*m.coarseness()) {
			return false
		}
	}
	return true
}

// pace returns how fast x moves on some of the frames, as a share of its mean speed.
func (m motion) pace(counts func(i int) bool) float64 {
	var moved, seconds float64
	for i := 1; i < len(m.Span); i++ {
		if counts(i) {
			moved += m.Move(i)
			seconds += m.Span[i].Elapsed.Seconds()
		}
	}
	return moved / seconds / (m.distance() / m.Span[1:].Time().Seconds())
}

// followsTick and isLater divide the frames that run no tick.
func (m motion) followsTick(i int) bool { return m.Span[i].Ticks == 0 && m.Span[i-1].Ticks > 0 }
func (m motion) isLater(i int) bool     { return m.Span[i].Ticks == 0 && m.Span[i-1].Ticks == 0 }

// keepsStepWithTicks reports whether x moves by one grain, always the same number of ticks
// apart. Rounding can then put every move at one point of a tick, blended or not.
func (m motion) keepsStepWithTicks() bool {
	var moves []int64
	for i := 1; i < len(m.Span); i++ {
		if m.Move(i) != 0 {
			moves = append(moves, m.Span[i].TotalTicks)
		}
	}
	for i := 2; i < len(moves); i++ {
		if moves[i]-moves[i-1] != moves[1]-moves[0] {
			return false
		}
	}
	return math.Round(math.Abs(m.distance())/m.grain) == float64(len(moves))
}

// movesAlike reports whether all moves that x makes are of one size.
func (m motion) movesAlike() bool {
	size := 0.0
	for i := 1; i < len(m.Span); i++ {
		size = cmp.Or(size, m.Move(i))
		if m.Move(i) != 0 && math.Abs(m.Move(i)/size-1) > 1e-3 {
			return false
		}
	}
	return true
}

// fallsBackFurther reports whether each tick throws x back, and later ones much further.
// That is a blend from a position that is never brought up to date.
func (m motion) fallsBackFurther() bool {
	var falls []float64
	for _, end := range m.cycleEnds[:len(m.cycleEnds)-1] {
		falls = append(falls, -m.Move(end+1)/m.tickMove)
	}
	quarter := len(falls) / 4
	return slices.Min(falls) > 3 && slices.Min(falls[3*quarter:]) > slices.Max(falls[:quarter])
}

// exhibit shows the moves of some frames, from the one before an index.
func (m motion) exhibit(from int) history.Exhibit {
	const most = 16
	return history.Exhibit{Moves: m.Span[from-1 : min(from+most, len(m.Span))], EvenMove: m.MeanMove()}
}
