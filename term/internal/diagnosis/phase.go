package diagnosis

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
)

// phases is how many starting values of the accumulator are tried, evenly spread
// over one tick: at 60 Hz, one every quarter of a microsecond.
const phases = 1 << 16

// A Range is the least and the most that a count can be.
type Range struct {
	Min int64 `json:"min"`
	Max int64 `json:"max"`
}

// A tally keeps one count for every phase at once, as differences between
// neighbours, so that adding to a whole arc of phases takes constant time.
type tally struct {
	steps []int64
	empty int64 // the count when the accumulator starts at exactly zero
}

// An arc is the phases, on a circle, at which a frame runs one more tick.
type arc struct {
	from, to int
	hasZero  bool
}

func (t *tally) add(a arc, outside, inside int64) {
	t.steps[0] += outside
	t.empty += outside
	more := inside - outside
	if more == 0 {
		return
	}
	if a.hasZero {
		t.empty += more
	}
	t.steps[a.from] += more
	if a.to <= phases {
		t.steps[a.to] -= more
	} else {
		t.steps[0] += more
		t.steps[a.to-phases] -= more
	}
}

func (t *tally) span() Range {
	r, count := Range{t.empty, t.empty}, int64(0)
	for _, step := range t.steps[:phases] {
		count += step
		r = Range{min(r.Min, count), max(r.Max, count)}
	}
	return r
}

// sweepPhases finds how the counts depend on where the accumulator starts, which
// no capture records. Starting it fuller shifts every alpha by the same amount, so
// one run of the loop tells, for each frame, which starts give it an extra tick.
func (m *Model) sweepPhases(frames []time.Duration) {
	config := m.config
	config.MaxTicks = 0 // applied below; the cap never changes alpha
	var ticks, clamped, idle, uneven tally
	for _, t := range []*tally{&ticks, &clamped, &idle, &uneven} {
		t.steps = make([]int64, phases+1)
	}
	before := 0.0
	play(frames, config, func(frame *history.Record) {
		least, after := frame.Ticks, frame.Alpha
		fraction := after - before
		extra := arc{hasZero: fraction < 0}
		if extra.hasZero {
			least, fraction = least-1, fraction+1
		}
		extra.from, extra.to = int(math.Round((1-after)*phases)), int(math.Round((1-after+fraction)*phases))
		before = after

		few, many := m.outcome(least, frame.Clamped), m.outcome(least+1, frame.Clamped)
		ticks.add(extra, few.ticks, many.ticks)
		clamped.add(extra, few.clamped, many.clamped)
		idle.add(extra, few.idle, many.idle)
		uneven.add(extra, few.uneven, many.uneven)
	})
	m.TicksRange, m.ClampedRange, m.Idle, m.Uneven = ticks.span(), clamped.span(), idle.span(), uneven.span()
}

// An outcome is what one frame adds to each count.
type outcome struct{ ticks, clamped, idle, uneven int64 }

func (m *Model) outcome(due int64, overlong bool) outcome {
	o := outcome{ticks: due}
	if m.MaxTicks > 0 {
		o.ticks = min(due, m.MaxTicks)
	}
	if overlong || o.ticks < due {
		o.clamped = 1
	}
	if o.ticks == 0 {
		o.idle = 1
	}
	if m.usual > 0 && (o.ticks == m.usual-1 || o.ticks == m.usual+1) {
		o.uneven = 1
	}
	return o
}
