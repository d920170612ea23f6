package view

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/frames"
	"github.com/fixstep/fixstep/term/internal/canvas"
	"github.com/fixstep/fixstep/term/internal/panel"
)

// A Capture is a game's frame times, to be played in place of the real clock.
type Capture struct {
	Frames   []time.Duration
	First    int     // the frame to start from
	Playback float64 // captured seconds per real second
}

// A reel is a source that plays a capture. The engine gets each frame time exactly,
// and the screen waits about as long, so it stutters as the game did.
type reel struct {
	transport
	*Capture
	live          *live
	start, length time.Duration

	next     int
	at       time.Duration // the captured time before frame next
	upcoming time.Duration // that frame's time with any lag; negative until known
	into     time.Duration // how much of it has passed
}

func newReel(l *live, c *Capture) *reel {
	r := &reel{transport: newTransport(c.Playback), Capture: c, live: l}
	for i, frame := range c.Frames {
		if r.length += frame; i < c.First {
			r.start = r.length
		}
	}
	r.rewind()
	return r
}

func (r *reel) rewind() { r.next, r.at, r.upcoming, r.into = r.First, r.start, -1, 0 }

func (r *reel) ended() bool { return r.next == len(r.Frames) }

func (r *reel) peek() time.Duration {
	if r.ended() {
		r.rewind()
	}
	if r.upcoming < 0 {
		r.upcoming = frames.Lagged(r.Frames[r.next], r.live.engine)
	}
	return r.upcoming
}

func (r *reel) take() time.Duration {
	elapsed := r.peek()
	r.at, r.next, r.upcoming, r.into = r.at+r.Frames[r.next], r.next+1, -1, max(r.into-elapsed, 0)
	return elapsed
}

func (r *reel) play(elapsed time.Duration) {
	l := r.live
	r.peek()
	for r.into += r.played(elapsed); r.peek() <= r.into && !l.engine.Paused(); {
		if l.engine.Frame(r.take(), l.watch); r.ended() {
			l.give("pause")
			l.history.Announce("That is the end of the capture. Space plays it again.", canvas.Bold)
			return
		}
		if l.app.host.Spent() > workSlice {
			r.into = 0 // the machine is too slow, so the playback slows
			return
		}
	}
	if r.upcoming > r.Frames[r.next] && l.ranAway(r.into) {
		r.upcoming, r.into = -1, 0
	}
}

func (r *reel) pace() Pace { return r.paceFor(r.upcoming - r.into) }

func (r *reel) stepCommand() string { return fmt.Sprintf("frame:%dns", r.take()) }

func (r *reel) obey(c engine.Command) {
	switch {
	case c.Name() == "fps":
		r.live.history.Announce("The frames come from the capture, so their rate cannot change.", canvas.Plain)
		return
	case c.Name() == "clear" && !r.ended(): // the stall ends here, as it does on the real clock
		r.upcoming = min(r.upcoming, max(r.into, r.Frames[r.next]))
	}
	r.live.engine.Do(c)
}

func (r *reel) restart() {
	if r.ended() {
		r.live.give("resume")
	}
	r.rewind()
}

func (r *reel) draw(c *canvas.Canvas, options panel.Options, stalled time.Duration) {
	if options.Frames = "capture"; !r.live.engine.Paused() {
		stalled = stalledIn(r.upcoming, r.into)
	}
	r.live.drawDashboard(c, options, stalled)
	r.drawProgress(r.live.dashboard.Rule, r.at, r.length)
}
