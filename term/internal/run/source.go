package run

import (
	"time"

	"github.com/fixstep/fixstep/engine"
)

// Frames is the source for a game: given frame times, such as a capture's, or else a modelled screen at the game's
// frame rate. To either, it adds the game's lag.
type Frames struct {
	given    []time.Duration
	display  engine.Display
	controls *engine.Controls
	next     int
	played   time.Duration
	upcoming time.Duration
	known    bool
}

// NewFrames returns a source of some frames or, if they are nil, of a modelled display's.
func NewFrames(given []time.Duration, controls *engine.Controls) *Frames {
	return &Frames{given: given, controls: controls}
}

// Upcoming is part of [Source].
func (f *Frames) Upcoming() (time.Duration, bool) {
	switch {
	case f.Ended():
		return 0, false
	case f.known:
	case f.given == nil:
		f.upcoming = f.display.Next(f.controls.Settings().Values().FrameRate, f.controls.TakeStall())
	default:
		f.upcoming = f.controls.TakeStall().Lengthen(f.given[f.next])
	}
	f.known = true
	return f.upcoming, true
}

// Advance is part of [Source].
func (f *Frames) Advance() {
	if f.given != nil {
		f.played += f.given[f.next]
		f.next++
	}
	f.known = false
}

// Played returns the sum of the given frames that have been taken, without lag.
func (f *Frames) Played() time.Duration { return f.played }

// Ended reports whether every given frame has been taken.
func (f *Frames) Ended() bool { return f.given != nil && f.next == len(f.given) }

// Rewind goes back to the first frame.
func (f *Frames) Rewind() { f.next, f.played, f.known = 0, 0, false }

// Lagging reports whether lag has made the upcoming one of the given frames longer.
func (f *Frames) Lagging() bool { return f.known && f.upcoming > f.given[f.next] }

// EndLag ends the upcoming frame's lag, of which so much has passed.
func (f *Frames) EndLag(passed time.Duration) {
	if f.Lagging() {
		f.upcoming = min(f.upcoming, max(passed, f.given[f.next]))
	}
}
