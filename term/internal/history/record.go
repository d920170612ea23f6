package history

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
)

// A Maybe is a value that a loop may not know. The zero Maybe is unknown.
type Maybe[T any] struct {
	Value T
	Known bool
}

// Known returns a value that is known.
func Known[T any](value T) Maybe[T] { return Maybe[T]{value, true} }

// KnownIf returns a value that is known only on a condition.
func KnownIf[T any](value T, known bool) Maybe[T] {
	if !known {
		return Maybe[T]{}
	}
	return Known(value)
}

// A Record is what one frame did. A loop fills in what it knows, and leaves the rest zero.
// Positions are those of the first particle, and game times are in seconds.
type Record struct {
	Number  int64         // from 1
	Elapsed time.Duration // the frame's length, before any clamp
	End     time.Duration // in wall time: all frame times so far, without pauses
	Period  time.Duration // that the frame was meant to take; zero if there is none
	Speed   float64       // game seconds that the loop takes in for a second of wall time
	Stepped bool          // by hand

	Ticks, TotalTicks int64
	Again             int64 // ticks that were run again after a rewind; no other count has them
	TellsTicks        bool  // or else they are counted as none
	HasTicked         bool  // a tick has run in this world
	Variable          bool  // it ran one step of its own length
	Dt                float64
	TickCost          time.Duration // the work that each of its ticks made
	GameTime          float64       // all steps so far, over any reset

	Accumulator Maybe[time.Duration] // after the ticks
	Alpha       Maybe[float64]

	Dropped, DroppedWall time.Duration // as the loop counts it, and as wall time
	TellsDrops           bool          // or else they are worked out from the accumulator, if that is known
	Clamped              bool          // a guard fired
	Capped               bool          // that guard was a cap on ticks
	Cut                  bool          // its ticks were cut short from outside

	X          float64 // as it was drawn, before any wrap; if the frame does not tell, that of the one before
	TellsX     bool
	HasPicture bool // this frame or an earlier one has drawn
	Y, Camera  Maybe[float64]

	Drawn                       scene.Vec // where that is in the view
	Previous, Current, Velocity scene.Vec
	PreviousTime, PictureTime   Maybe[float64] // the game times that Previous and Drawn show
	Blended                     bool           // Drawn lies between Previous and Current
	Streak                      bool           // it blended across a wrap or a respawn
	InWall                      float64        // how deep in the wall it was drawn
}

// Start returns when the frame began.
func (r *Record) Start() time.Duration { return r.End - r.Elapsed }

// TickTime returns how much wall time pays for one tick.
func (r *Record) TickTime() time.Duration { return Seconds(r.Dt / r.Speed) }

// Banked returns the seconds that are known to be in the accumulator.
func (r *Record) Banked() float64 { return r.Accumulator.Value.Seconds() }

// Covered returns the wall time up to which all is simulated or dropped. The rest, from
// there to the frame's end, is in the accumulator.
func (r *Record) Covered() time.Duration {
	return r.End - time.Duration(float64(r.Accumulator.Value)/r.Speed)
}

// OwesTicks reports whether a whole tick or more is left in the accumulator, beyond any rounding.
func (r *Record) OwesTicks() bool { return r.Banked() > r.Dt*1.001 }

// BlendWith works out the picture from the ticks, for a loop that leaves blending to a setting.
func (r *Record) BlendWith(blend engine.Blend) {
	if r.Variable { // the last step ended at the present, so there is nothing to blend
		blend = engine.NoBlend
	}
	alpha, previous := r.Alpha.Value, r.PreviousTime
	r.Drawn, r.Blended = blend.Place(r.Previous, r.Current, r.Velocity, alpha, r.Dt), blend == engine.Interpolate
	switch blend {
	case engine.NoBlend:
		r.PictureTime = Known(r.GameTime)
	case engine.Extrapolate:
		r.PictureTime = Known(r.GameTime + alpha*r.Dt)
	case engine.Interpolate:
		r.PictureTime = Maybe[float64]{previous.Value + (r.GameTime-previous.Value)*alpha, previous.Known}
	}
}

// HasExtraTick reports whether the frame ran more ticks than most of its length do,
// and more than one.
func (r *Record) HasExtraTick() bool {
	usual := max(int64(r.Elapsed.Seconds()*r.Speed/r.Dt+0.25), 1)
	return r.Ticks > usual
}

// Pace returns how far the picture moved on from the frame before, as a share of how
// far time did. It is 1 if motion is smooth.
func (r *Record) Pace(before *Record) (pace float64, known bool) {
	if !r.PictureTime.Known || !before.PictureTime.Known || r.Elapsed == 0 {
		return 0, false
	}
	return (r.PictureTime.Value - before.PictureTime.Value) / (r.Elapsed.Seconds() * r.Speed), true
}

// Jumps reports whether the picture moved further than time did.
func (r *Record) Jumps(before *Record) bool {
	pace, known := r.Pace(before)
	return known && pace > 1.1
}

// Repeats reports whether the picture is the same as the one before.
func (r *Record) Repeats(before *Record) bool {
	pace, known := r.Pace(before)
	return r.TotalTicks > 1 && (r.Drawn == before.Drawn || known && math.Abs(pace) < 0.01)
}

// A Tick is what one tick did to the first particle.
type Tick struct {
	Number   int64
	Frame    int64   // that ran it
	GameTime float64 // the seconds of all steps, with this one
	Dt       float64 // the seconds that it was meant to simulate; zero for a variable step
	Step     float64 // the seconds by which the world moved on

	From, To scene.Vec
	scene.Move

	OfNumbers bool // it stepped no world
	Unplaced  bool // and From and To are unknown
}

// A Press is what became of one press of the kick key.
type Press struct {
	Frame int64 // in which it arrived
	Seen  int64 // how many ticks acted on it
}

// An Event is a command that the loop was given.
type Event struct {
	engine.Command
	Effect Effect
	At     time.Duration // in wall time
	Frame  int64         // the last to end before it
}

// An Effect is what a loop made of a command.
type Effect int

// The effects.
const (
	Obeyed    Effect = iota
	Restarted        // the loop's code was run again from its top
	Ignored          // the loop's code makes that choice for itself
)

// Seconds rounds a number of seconds to the nanosecond.
func Seconds(s float64) time.Duration { return time.Duration(math.Round(s * float64(time.Second))) }
