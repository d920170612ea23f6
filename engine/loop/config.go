package loop

import (
	"errors"
	"time"
)

// Config sets up a [Loop]. Only Rate is required; a zero field is off.
type Config struct {
	// Rate is the number of ticks in a second of game time.
	Rate Rate

	// MaxFrame is the most that one frame may add; the rest is dropped. Without
	// a guard, ticks that cost more than dt make each frame longer than the
	// last: the spiral of death. 250 ms is usual.
	MaxFrame time.Duration

	// MaxTicks is the most ticks that one frame may run. Whole ticks beyond it
	// are dropped, by the call to Tick that reports false, and the fraction stays.
	MaxTicks int64

	// Speed is game seconds per real second, up to 100. It changes how often
	// ticks run and never dt, so slow motion gives the same world. Zero is 1.
	Speed Rate

	// Snap makes a frame that is this close to a whole number of ticks count
	// as exactly that many. It hides timer noise when the display runs at the
	// tick rate, at the price of a game clock that follows the display.
	Snap time.Duration

	// HoldRhythm hides timer noise as Godot and Ebitengine do, and gives no time away.
	// A frame runs its own length in ticks, rounded, as long as that leaves the game
	// within half a tick of where it would otherwise be. Later frames make that up.
	HoldRhythm bool
}

var errNoRate = errors.New("a loop needs a rate, given to New or Configure")

// New returns a running loop with an empty accumulator.
func New(config Config) (*Loop, error) {
	l := new(Loop)
	if err := l.Configure(config); err != nil {
		return nil, err
	}
	return l, nil
}

// Configure changes a loop's settings, even between two ticks of a frame. The
// banked time is kept. A new rate or speed rounds it down to a nanosecond, and
// the ledger counts the difference as dropped.
func (l *Loop) Configure(config Config) error {
	if config.Speed.IsZero() {
		config.Speed = Rate{1, 1}
	}
	switch speed := config.Speed; {
	case config.Rate.IsZero():
		return errNoRate
	case config.MaxFrame < 0 || config.MaxTicks < 0 || config.Snap < 0:
		return errors.New("a guard or a snap cannot be negative")
	case speed.den > 1e6 || speed.num > 100*speed.den:
		return errors.New("a speed may be up to 100, with a denominator up to 1,000,000")
	}
	if config.Rate != l.config.Rate || config.Speed != l.config.Speed {
		l.settle()
		ns, rest := config.Rate.period()
		l.dt = span{time.Duration(ns), rest * config.Speed.den, config.Rate.num * config.Speed.den}
	}
	if !config.HoldRhythm {
		l.held = span{}
	}
	l.config = config
	return nil
}

// scale turns real time into game time.
func (l *Loop) scale(elapsed time.Duration) span {
	speed := l.config.Speed
	if speed.num == speed.den {
		return whole(elapsed)
	}
	ns, rest := mulDiv(int64(elapsed), speed.num, speed.den)
	scaled := span{time.Duration(ns), rest * l.config.Rate.num, l.dt.per}
	l.totals.scaled = l.totals.scaled.plus(scaled).minus(whole(elapsed))
	return scaled
}

// snap moves a frame to the nearest whole number of ticks, if that is within
// the tolerance. It never moves one to zero ticks, which would stop the game
// on a fast display.
func (l *Loop) snap(frame span) span {
	if l.config.Snap == 0 {
		return frame
	}
	ticks, over := frame.divide(l.dt)
	distance, nearest := over, frame.minus(over)
	if under := l.dt.minus(over); ticks == 0 || under.less(over) {
		distance, nearest = under, frame.plus(under)
	}
	if whole(l.config.Snap).less(distance) {
		return frame
	}
	l.totals.snapped = l.totals.snapped.plus(frame).minus(nearest)
	return nearest
}
