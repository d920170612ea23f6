package view

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/frames"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

// A Capture is a game's frame times, to be played in place of the real clock.
type Capture struct {
	Frames   []time.Duration
	First    int     // the frame to start from
	Playback float64 // captured seconds per real second
}

// A reel feeds a capture to an engine. The engine gets each frame time exactly,
// and the screen waits about as long, so it stutters as the game did.
type reel struct {
	transport
	*Capture
	start, length time.Duration

	next     int
	at       time.Duration // the captured time before frame next
	upcoming time.Duration // that frame's time with any lag; negative until known
	into     time.Duration // how much of it has passed
}

func newReel(c *Capture) *reel {
	if c == nil {
		return nil
	}
	r := &reel{transport: newTransport(c.Playback), Capture: c}
	for i, frame := range c.Frames {
		if r.length += frame; i < c.First {
			r.start = r.length
		}
	}
	r.rewind()
	return r
}

// rewind goes back to the first frame, and reports whether the reel had run out.
func (r *reel) rewind() (ended bool) {
	ended = r.ended()
	r.next, r.at, r.upcoming, r.into = r.First, r.start, -1, 0
	return ended
}

func (r *reel) ended() bool { return r.next == len(r.Frames) }

func (r *reel) peek(e *engine.Engine) time.Duration {
	if r.ended() {
		r.rewind()
	}
	if r.upcoming < 0 {
		r.upcoming = frames.Lagged(r.Frames[r.next], e)
	}
	return r.upcoming
}

func (r *reel) take(e *engine.Engine) time.Duration {
	elapsed := r.peek(e)
	r.at, r.next, r.upcoming, r.into = r.at+r.Frames[r.next], r.next+1, -1, max(r.into-elapsed, 0)
	return elapsed
}

func (r *reel) stalled() time.Duration { return stalledIn(r.upcoming, r.into) }

// playReel runs the captured frames that end within a real one.
func (l *live) playReel(elapsed time.Duration) {
	r := l.reel
	r.peek(l.engine)
	for r.into += r.played(elapsed); r.peek(l.engine) <= r.into && !l.engine.Paused(); {
		l.engine.Frame(r.take(l.engine), l.watch)
		if r.ended() {
			l.give("pause")
			l.history.Announce("That is the end of the capture. Space plays it again.", canvas.Bold)
			return
		}
		if l.app.host.Spent() > workSlice {
			r.into = 0 // the machine is too slow, so the playback slows
			return
		}
	}
}
