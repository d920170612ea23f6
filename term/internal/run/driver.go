// Package run is the pipe that every command is made of:
//
//	a source of frames  ->  a loop  ->  a history
//
// Nothing here reads a clock or draws, so a run goes the same way with a terminal and
// without one.
package run

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
)

// Runaway is the frame time past which a loop with no guard is taken to have run away.
const Runaway = 3 * time.Second

// A Source says how long each frame takes.
type Source interface {
	// Upcoming returns the time of the next frame, lag included, if there is one. The
	// answer stays the same until Advance.
	Upcoming() (time.Duration, bool)
	Advance()
}

// A Loop turns frames into ticks and pictures, and writes what it does in a history.
type Loop interface {
	// Frame runs one frame. The watch, which may be nil, is called at each line.
	Frame(elapsed time.Duration, watch engine.Watch)

	// Clock returns the sum of all frame times, paused ones included.
	Clock() time.Duration

	// History returns the loop's history, with its present up to date.
	History() *history.History
}

// A Driver gives a source's frames to a loop.
type Driver struct {
	Source
	Loop
}

// Step runs the next frame, and reports false if there is none.
func (d Driver) Step(watch engine.Watch) bool {
	elapsed, more := d.Upcoming()
	if more {
		d.Advance()
		d.Frame(elapsed, watch)
	}
	return more
}

// Due returns when the next frame ends, on the loop's clock, if there is one.
func (d Driver) Due() (time.Duration, bool) {
	elapsed, more := d.Upcoming()
	return d.Clock() + elapsed, more
}

// RunTo runs every frame that ends by a time on the loop's clock. It asks enough after
// each frame, and reports false if that stopped it.
func (d Driver) RunTo(end time.Duration, watch engine.Watch, enough func() bool) bool {
	for due, more := d.Due(); more && due <= end; due, more = d.Due() {
		d.Step(watch)
		if enough() {
			return false
		}
	}
	return true
}

// A Game is a loop that takes commands: the engine's own, or a script.
type Game interface {
	Loop
	Controls() *engine.Controls

	// HasSingleTicks reports whether ticks can be asked for, or refused, one at a time.
	// If not, the game runs only whole frames, and to refuse it a tick ends it.
	HasSingleTicks() bool

	Hash() (hash uint64, has bool) // of its world
	Work() time.Duration           // an estimate of the computer's time so far, the same on every machine
	MayRunAway() bool              // nothing is known to keep its frames from growing
	Err() error                    // why it has stopped, if it has
	Close()
}

// BetweenLines is what a game tells its watch between any two lines of its code. It also tells
// [engine.LineCheck] before a tick, and [engine.LineStep] after it.
const BetweenLines engine.Line = -1

// presentOf returns the part of a game's present that its controls know.
func presentOf(controls *engine.Controls) history.Present {
	now := history.Present{Settings: controls.Settings().Values(), Paused: controls.Paused()}
	now.FPS, now.UPS = controls.Rates()
	return now
}

// recordOf returns the part of the next record that a game's settings decide.
func recordOf(v *engine.Values) history.Record {
	return history.Record{
		Period: v.FrameRate.Time(1), Speed: v.Speed.PerSecond(), TickCost: v.TickCost, TellsTicks: true,
	}
}

// stepOf returns the tick in which a world has just moved on from a place.
func stepOf(w *scene.World, from scene.Vec) history.Tick {
	return history.Tick{From: from, To: w.Current()[0], Move: w.LastMove()}
}

// depthInWall returns how far inside the wall a place is, from the side that the particle is on.
func depthInWall(w *scene.World, last *history.Tick, drawn scene.Vec) float64 {
	switch wall, hasWall := w.Prop(scene.Wall); {
	case !hasWall || drawn.X <= wall.Min.X || drawn.X >= wall.Max.X:
		return 0
	case last.From.X > wall.Min.X:
		return wall.Max.X - drawn.X
	default:
		return drawn.X - wall.Min.X
	}
}

// isBetween reports whether a place can be told from both of two others.
func isBetween(p, a, b scene.Vec) bool {
	const visible = 1e-6
	return math.Hypot(p.X-a.X, p.Y-a.Y) > visible && math.Hypot(p.X-b.X, p.Y-b.Y) > visible
}
