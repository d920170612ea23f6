// Package engine runs a scene under a fixed-timestep loop.
//
// Frame times and commands go in, and snapshots come out. The engine is told the
// time and never sleeps or prints: lag is a [Stall] that it hands back for the
// caller to wait out or to model. So any run can be repeated without a terminal.
//
// Settings and commands are reached by the names that flags, config files,
// lessons and recordings use.
package engine

import (
	"errors"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine/internal/lag"
	"github.com/fixstep/fixstep/engine/internal/mistake"
	"github.com/fixstep/fixstep/engine/internal/stats"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/scene"
)

// LongestFrame is the longest frame time that a list, a model or a recording
// may hold.
const LongestFrame = lag.Longest

// An Engine is one world and the loop that drives it.
type Engine struct {
	settings Settings
	initial  Values // as given to New: what the guard command returns to
	autoCap  bool   // the guard command chose max-ticks, which then follows the rate

	loop    loop.Loop
	world   *scene.World
	input   loop.Latch[kick]
	mistake mistake.Mistake
	lag     lag.Debt
	script  script
	steps   []Command // tick and frame commands, each waiting for its frame

	clock        time.Duration // all frame times added up, paused or not
	measured     time.Duration // of the frame that is running or ran last
	stepped, cut bool          // what that frame is
	dt           float64       // of the step that is running, in seconds
	last         Frame         // the latest frame that counted
	ticks        int64
	alpha        float64
	meter        stats.Meter
	tally        tally
	observers    []Observer
}

// kick is the simulation's one kind of input.
type kick struct{}

// tally holds the figures that the reset command starts afresh.
type tally struct {
	ticks, clamped, presses, kicks int64
	ledger                         loop.Ledger // as it stood at the reset
}

// New returns an engine at tick 0. The settings must include hz and scene.
func New(settings Settings) (*Engine, error) {
	v := settings.Values()
	if v.Rate.IsZero() || v.Scene == "" {
		return nil, errors.New("the settings hz and scene have no value")
	}
	e := &Engine{settings: settings, initial: v, lag: lag.New(v.Seed)}
	err := e.loop.Configure(v.Loop())
	if err != nil {
		return nil, err
	}
	e.world, err = scene.New(v.Scene, v.Particles, v.Seed)
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Clone returns an independent engine in the same state, with no observers.
// The clone of a broken engine starts its mistake afresh.
func (e *Engine) Clone() *Engine {
	c := *e
	c.world, c.steps, c.observers = e.world.Clone(), slices.Clone(e.steps), nil
	c.mistake = e.mistake.Renewed()
	c.input = loop.Latch[kick]{}
	if e.input.Len() > 0 {
		c.input.Put(kick{})
	}
	return &c
}

// An Observer is told what an engine does. Any of its fields may be nil.
type Observer struct {
	// Frame is called at the end of every frame, paused ones included.
	Frame func(Frame)

	// Command is called after each command has been obeyed. A relative one such
	// as hz:up arrives as what it came to, such as hz:15.
	Command func(Cue)
}

// Observe adds an observer.
func (e *Engine) Observe(o Observer) { e.observers = append(e.observers, o) }

// Settings returns the settings now in force.
func (e *Engine) Settings() Settings { return e.settings }

// Ticks returns the number of ticks run since [New].
func (e *Engine) Ticks() int64 { return e.ticks }

// Clock returns the sum of all frame times, paused ones included.
func (e *Engine) Clock() time.Duration { return e.clock }

// Paused reports whether the loop is paused.
func (e *Engine) Paused() bool { return e.loop.Paused() }

// Hash returns the hash of the world as it is now.
func (e *Engine) Hash() uint64 { return e.world.Hash() }

// A Stall is the lag that a frame owes.
type Stall struct {
	Work time.Duration // the frame takes at least this long
	Late time.Duration // and ends this long after it otherwise would
}

// Owe adds work to the next frame, as a spike does. It is no command, so observers are
// not told of it.
func (e *Engine) Owe(work time.Duration) { e.lag.Owe(min(max(work, 0), LongestFrame)) }

// TakeStall returns the lag owed since it was last called: spikes, the cost of
// ticks, and one frame's delay and jitter. While paused, the debt is kept.
func (e *Engine) TakeStall() Stall {
	if e.Paused() {
		return Stall{}
	}
	return Stall{Work: e.takeWork(), Late: e.lag.Jitter(e.settings.v.Jitter)}
}

func (e *Engine) takeWork() time.Duration {
	e.lag.Owe(e.settings.v.Delay)
	return e.lag.Take()
}
