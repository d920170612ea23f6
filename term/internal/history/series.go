package history

import (
	"sort"
	"time"
)

const keptPoints = 4096

// A Point is a value at a wall time.
type Point struct {
	At    time.Duration
	Value float64
}

// A Series is a value over a whole run, in bounded memory. Whenever it is full, it
// forgets every other point. Its last point is always the latest.
type Series struct {
	Points  []Point
	spacing time.Duration // the least between two points, but for the last
}

func (s *Series) add(p Point) {
	if len(s.Points) == keptPoints {
		for i := range keptPoints / 2 {
			s.Points[i] = s.Points[2*i]
		}
		s.Points = s.Points[:keptPoints/2]
		s.spacing = (p.At - s.Points[0].At) / (keptPoints / 2)
	}
	last := len(s.Points) - 1
	if last >= 0 && s.Points[last].At == p.At || last >= 1 && s.Points[last].At-s.Points[last-1].At < s.spacing {
		s.Points[last] = p
		return
	}
	s.Points = append(s.Points, p)
}

// At returns the value at a wall time, or zero if it had none yet.
func (s *Series) At(at time.Duration) float64 {
	after := sort.Search(len(s.Points), func(i int) bool { return s.Points[i].At > at })
	if after == 0 {
		return 0
	}
	return s.Points[after-1].Value
}
