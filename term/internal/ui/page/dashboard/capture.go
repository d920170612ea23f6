package dashboard

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/page"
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
	playback
	live          *live
	list          *run.Frames
	start, length time.Duration
	into          time.Duration // how much of the upcoming frame has passed
}

func newCapturePlayer(l *live, c *Capture) *capturePlayer {
	p := &capturePlayer{live: l, list: run.NewFrames(c.Frames[c.First:], l.controls)}
	p.SetNormal(c.Playback)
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
	playhead := l.loop.Clock() + p.into + p.Play(elapsed)
	enough := func() bool { return l.controls.Paused() || l.app.SliceUsed() }
	p.into = 0 // if the machine is too slow to catch up, the playback slows
	caughtUp := run.Driver{Source: p.list, Loop: l.loop}.RunTo(playhead, l.watch, enough)
	if caughtUp {
		p.into = playhead - l.loop.Clock()
	}
	switch {
	case p.list.Ended():
		l.controls.Give(engine.NamePause)
		l.announce("That is the end of the capture.", measure.Strong)
		l.notice.KeyHint = "Space plays it again."
	case p.list.Lagging() && l.isRunaway(p.into):
		l.pauseRunaway()
		p.list.EndLag(0)
		p.into = 0
	}
}

func (p *capturePlayer) pace() page.Pace { return p.paceFor(p.upcoming() - p.into) }

func (p *capturePlayer) obey(command engine.Command) {
	controls := p.live.controls
	switch command.Name {
	case engine.NameFPS:
		p.live.announce("The frames come from the capture, so their rate cannot change.", measure.Calm)
		return
	case engine.NameClear: // the stall ends here, as it does on the real clock
		p.list.EndLag(p.into)
	case engine.NameFrame: // the one that is stepped is the capture's next
		command.Value = fmt.Sprintf("%dns", p.upcoming())
		p.list.Advance()
		p.into = 0
	}
	controls.Do(command)
	if command.Name == engine.NameReset {
		if p.list.Ended() {
			controls.Give(engine.NameResume)
		}
		p.rewind()
	}
}

func (p *capturePlayer) draw(c *canvas.Canvas, o options) {
	l := p.live
	o.frames = "capture"
	if !l.controls.Paused() && p.into > 0 { // so the frame has begun, and its lag has been taken
		frame, _ := p.list.Upcoming()
		o.view.Stalled = stalledIn(frame, p.into)
	}
	l.dashboard.draw(c, l.loop.History(), o)
	p.drawProgress(l.dashboard.rule(), p.start+p.list.Played(), p.length)
}
