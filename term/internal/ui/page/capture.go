package page

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/command"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// A Capture is a game's frame times, to be played in place of the real clock.
type Capture struct {
	Frames   []time.Duration
	First    int     // the frame to start from
	Playback float64 // captured seconds per real second
}

// A capturePlayer is a feed that plays a capture. The loop gets each frame time exactly,
// and the screen waits about as long, so it stutters as the game did.
type capturePlayer struct {
	transport
	live          *live
	list          *run.List
	start, length time.Duration
	into          time.Duration // how much of the upcoming frame has passed
}

func newCapturePlayer(l *live, c *Capture) *capturePlayer {
	p := &capturePlayer{transport: newTransport(c.Playback), live: l, list: run.NewList(c.Frames[c.First:], l.engine)}
	for i, frame := range c.Frames {
		p.length += frame
		if i < c.First {
			p.start = p.length
		}
	}
	return p
}

func (p *capturePlayer) rewind() {
	p.list.Rewind()
	p.into = 0
}

// upcoming returns the time of the next frame, which after the last is the first.
func (p *capturePlayer) upcoming() time.Duration {
	if p.list.Ended() {
		p.rewind()
	}
	elapsed, _ := p.list.Upcoming()
	return elapsed
}

func (p *capturePlayer) play(elapsed time.Duration) {
	l := p.live
	p.upcoming()
	playhead := l.loop.Clock() + p.into + p.played(elapsed)
	enough := func() bool { return l.engine.Paused() || l.app.host.Spent() > workSlice }
	p.into = 0 // if the machine is too slow to catch up, the playback slows
	caughtUp := run.Driver{Source: p.list, Loop: l.loop}.RunTo(playhead, l.watch, enough)
	if caughtUp {
		p.into = playhead - l.loop.Clock()
	}
	switch {
	case p.list.Ended():
		run.Give(l.loop, "pause")
		l.announce("That is the end of the capture. Space plays it again.", canvas.Bold)
	case p.list.Lagging() && l.isRunaway(p.into):
		l.pauseRunaway()
		p.list.EndLag(0)
		p.into = 0
	}
}

func (p *capturePlayer) pace() Pace { return p.paceFor(p.upcoming() - p.into) }

func (p *capturePlayer) stepCommand() string {
	elapsed := p.upcoming()
	p.list.Advance()
	p.into = 0
	return fmt.Sprintf("frame:%dns", elapsed)
}

func (p *capturePlayer) obey(c engine.Command) {
	switch command.NameOf(c) {
	case command.FPS:
		p.live.announce("The frames come from the capture, so their rate cannot change.", canvas.Plain)
		return
	case command.Clear: // the stall ends here, as it does on the real clock
		p.list.EndLag(p.into)
	}
	p.live.engine.Do(c)
}

func (p *capturePlayer) restart() {
	if p.list.Ended() {
		run.Give(p.live.loop, "resume")
	}
	p.rewind()
}

func (p *capturePlayer) draw(c *canvas.Canvas, options dashboardOptions, stalled time.Duration) {
	options.frames = "capture"
	if !p.live.engine.Paused() {
		stalled = stalledIn(p.upcoming(), p.into)
	}
	p.live.drawDashboard(c, options, stalled)
	p.drawProgress(p.live.dashboard.rule(), p.start+p.list.Played(), p.length)
}
