// Package run is the pipe that every command is made of:
//
//	a source of frames  ->  a loop  ->  a history
//
// Nothing here reads a clock or draws, so a run goes the same way with a terminal and
// without one.
package run

import (
	"time"

	"github.com/fixstep/fixstep/engine"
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

// A Game is a loop that takes commands: the engine's own, or a script.
type Game interface {
	Loop

	// Engine returns what keeps the game's settings, its lag and its pause, and obeys commands.
	Engine() *engine.Engine

	// Cue gives the commands that are to come, and obeys any that are due.
	Cue([]engine.Cue)

	Ticks() int64                  // since it was made
	Hash() (hash uint64, has bool) // of its world
	Work() time.Duration           // an estimate of the computer's time so far, the same on every machine
	MayRunAway() bool              // nothing is known to keep its frames from growing
	Err() error                    // why it has stopped, if it has
	Close()
}

// Give has a game obey a command that is known to be well formed.
func Give(game Game, text string) {
	command, err := engine.ParseCommand(text)
	if err != nil {
		panic("run: " + err.Error())
	}
	game.Engine().Do(command)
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
