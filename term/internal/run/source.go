package run

import (
	"time"

	"github.com/fixstep/fixstep/engine"
)

// A Stopwatch is the source for the real clock. Its owner waits out any lag, measures
// each frame, and tells it the result.
type Stopwatch struct {
	measured time.Duration
	ready    bool
}

// Measured gives the time of the next frame.
func (s *Stopwatch) Measured(frame time.Duration) {
	s.measured, s.ready = min(frame, engine.LongestFrame), true
}

// Upcoming is part of [Source].
func (s *Stopwatch) Upcoming() (time.Duration, bool) { return s.measured, s.ready }

// Advance is part of [Source].
func (s *Stopwatch) Advance() { s.ready = false }

// A Display is the source for a modelled screen, at an engine's frame rate and with its lag.
type Display struct {
	engine   *engine.Engine
	model    engine.Display
	upcoming time.Duration
	known    bool
}

// NewDisplay returns a display for an engine.
func NewDisplay(e *engine.Engine) *Display { return &Display{engine: e} }

// Upcoming is part of [Source].
func (d *Display) Upcoming() (time.Duration, bool) {
	if !d.known {
		d.upcoming, d.known = d.model.Next(d.engine), true
	}
	return d.upcoming, true
}

// Advance is part of [Source].
func (d *Display) Advance() { d.known = false }

// A List is the source for given frame times, such as a capture's.
type List struct {
	frames []time.Duration
	engine *engine.Engine // whose lag is added, or nil

	next     int
	played   time.Duration
	upcoming time.Duration
	known    bool
}

// NewList returns a source of the frames, with an engine's lag unless that is nil.
func NewList(times []time.Duration, lagged *engine.Engine) *List {
	return &List{frames: times, engine: lagged}
}

// Upcoming is part of [Source].
func (l *List) Upcoming() (time.Duration, bool) {
	switch {
	case l.Ended():
		return 0, false
	case l.engine == nil:
		return l.frames[l.next], true
	case !l.known:
		l.upcoming, l.known = engine.Lagged(l.frames[l.next], l.engine), true
	}
	return l.upcoming, true
}

// Advance is part of [Source].
func (l *List) Advance() {
	l.played += l.frames[l.next]
	l.next++
	l.known = false
}

// Ended reports whether every frame has been taken.
func (l *List) Ended() bool { return l.next == len(l.frames) }

// Played returns the sum of the frames taken, without lag.
func (l *List) Played() time.Duration { return l.played }

// Rewind goes back to the first frame.
func (l *List) Rewind() { l.next, l.played, l.known = 0, 0, false }

// Lagging reports whether lag has made the upcoming frame longer.
func (l *List) Lagging() bool { return l.known && l.upcoming > l.frames[l.next] }

// EndLag ends the upcoming frame's lag, of which so much has passed.
func (l *List) EndLag(passed time.Duration) {
	if l.Lagging() {
		l.upcoming = min(l.upcoming, max(passed, l.frames[l.next]))
	}
}
