package engine

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/scene"
)

// A Snapshot is all that a screen or a report needs to know of an engine.
// Counts and the ledger run from the last reset.
type Snapshot struct {
	Values
	World  *scene.World // the engine's own, valid until its next frame or command
	Last   Frame        // the latest frame that counted
	Paused bool

	Measured time.Duration // the time of the frame that is running, or ran last
	Alpha    float64
	Due      int64 // whole ticks in the accumulator
	Ledger   loop.Ledger

	Ticks, Clamped int64
	Presses, Kicks int64 // kick commands given, and ticks that felt one

	FPS, UPS float64       // over the last whole second; zero before that
	P50, P99 time.Duration // of the last 300 frame times
}

// Snapshot returns the engine's state. It copies no particles.
func (e *Engine) Snapshot() Snapshot {
	now, then := e.loop.Ledger(), e.tally.ledger
	p50, p99 := e.meter.Percentiles()
	return Snapshot{
		Values: e.settings.Values(), World: e.world, Last: e.last, Paused: e.Paused(),
		Measured: e.measured, Alpha: e.alpha, Due: e.loop.Due(),
		Ledger: loop.Ledger{
			// What was banked before a reset counts as wall time after it.
			Wall: now.Wall - then.Wall + then.Accumulator, Stepped: now.Stepped - then.Stepped, Scaled: now.Scaled - then.Scaled,
			Simulated: now.Simulated - then.Simulated, Accumulator: now.Accumulator,
			Dropped: now.Dropped - then.Dropped, Snapped: now.Snapped - then.Snapped,
		},
		Ticks: e.tally.ticks, Clamped: e.tally.clamped, Presses: e.tally.presses, Kicks: e.tally.kicks,
		FPS: e.meter.FPS, UPS: e.meter.UPS, P50: p50, P99: p99,
	}
}

// Blend says where a particle is drawn between two ticks.
type Blend int

// The blends.
const (
	Interpolate Blend = iota // between previous and current: one dt late, never wrong
	NoBlend                  // at current: jerks at the tick rate
	Extrapolate              // ahead of current: on time, but a guess
)

var blendNames = []string{"interpolate", "none", "extrapolate"}

// String returns the blend's name as the blend setting takes it.
func (b Blend) String() string { return blendNames[b] }

// Drawn fills into with the drawn positions of the particles from first on, and
// returns the part that it filled.
func (s *Snapshot) Drawn(blend Blend, first int, into []scene.Vec) []scene.Vec {
	into = into[:copy(into, s.World.Current()[first:])]
	switch {
	case s.Variable: // the last step ended at the present, so there is nothing to blend
	case blend == Interpolate:
		for i, previous := range s.World.Previous()[first:][:len(into)] {
			current := into[i]
			into[i].X = previous.X + (current.X-previous.X)*s.Alpha
			into[i].Y = previous.Y + (current.Y-previous.Y)*s.Alpha
		}
	case blend == Extrapolate:
		ahead := s.Alpha * s.Rate.Seconds()
		for i, velocity := range s.World.Velocity()[first:][:len(into)] {
			into[i].X += velocity.X * ahead
			into[i].Y += velocity.Y * ahead
		}
	}
	if s.World.Shape() == scene.Belt {
		for i := range into {
			into[i].X -= math.Floor(into[i].X)
		}
	}
	return into
}
