package view

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/canvas"
	"github.com/fixstep/fixstep/term/internal/keys"
	"github.com/fixstep/fixstep/term/internal/panel"
)

const (
	seekStep = 5 * time.Second

	// warmUp is the most time to spend, before the first picture, on playing
	// ahead to leave checkpoints for seeking.
	warmUp = 300 * time.Millisecond
)

// replayPage plays a recording on the visualizer's panels.
type replayPage struct {
	transport
	app       *App
	player    *replay.Player
	observed  *engine.Engine
	history   *panel.History
	dashboard panel.Dashboard
	picture   panel.Picture
	abandon   func() bool

	at      time.Duration // the playhead; the engine is at the last frame that ends by then
	seeking bool
	told    bool // of a mismatch

	// The viewer's keys for drawing are laid over the recorded ones.
	blendTurns               engine.Blend
	ghosts, braille, compare bool
}

// Replay returns an app that plays a recording from a time, at a rate.
func Replay(player *replay.Player, from time.Duration, rate float64, paused bool) *App {
	a := new(App)
	r := &replayPage{transport: newTransport(rate), app: a, player: player}
	r.paused, r.abandon = paused, func() bool { return a.host.Quitting() }
	r.warmUp()
	r.seek(from)
	a.home, a.page = r, r
	return a
}

func (r *replayPage) warmUp() {
	deadline := time.Now().Add(warmUp)
	late := func() bool { return time.Now().After(deadline) }
	for _, more := r.player.Next(); more && !late(); _, more = r.player.Next() {
		r.player.Step(late)
	}
	r.player.Rewind()
}

func (r *replayPage) screen() keys.Screen { return keys.Replay }

func (r *replayPage) press(p keys.Press) {
	length := r.player.Length()
	switch p.Action {
	case keys.SeekBack:
		r.seek(r.at - seekStep)
	case keys.SeekOn:
		r.seek(r.at + seekStep)
	case keys.Previous:
		r.seek(r.at - length/10)
	case keys.Next:
		r.seek(r.at + length/10)
	case keys.First, keys.Restart:
		r.seek(0)
	case keys.Last:
		r.seek(length)
	case keys.StepFrame, keys.StepTick:
		r.step(p.Action)
	case keys.Give:
		r.restyle(p.Command.Name())
	case keys.Pause:
		if r.ended() {
			r.seek(0)
			r.paused = true
		}
		fallthrough
	default:
		r.transport.press(p.Action)
	}
}

func (r *replayPage) restyle(setting string) {
	switch setting {
	case "blend":
		r.blendTurns++
	case "ghosts":
		r.ghosts = !r.ghosts
	case "braille":
		r.braille = !r.braille
	case "compare":
		r.compare = !r.compare
	}
}

// seek goes back a little further than asked, so that the graphs fill again.
func (r *replayPage) seek(to time.Duration) {
	r.resumed = r.resumed || r.ended()
	r.at, r.seeking = min(max(to, 0), r.player.Length()), true
	from := r.at - panel.GraphSpan
	if now := r.player.Engine().Clock(); r.at < now || from > now {
		r.player.Jump(from)
	}
	if e := r.player.Engine(); e != r.observed {
		r.observed, r.history, r.told = e, panel.NewHistory(e), false
	}
}

func (r *replayPage) step(unit keys.Action) {
	r.paused = true
	e := r.player.Engine()
	for before := e.Ticks(); !r.ended(); {
		if r.player.Step(r.abandon); unit == keys.StepFrame || e.Ticks() > before {
			break
		}
	}
	r.at, r.seeking = e.Clock(), false
}

func (r *replayPage) ended() bool {
	_, more := r.player.Next()
	return !more
}

func (r *replayPage) advance(elapsed time.Duration) {
	if played := r.played(elapsed); !r.seeking {
		r.at = min(r.at+played, r.player.Length())
	}
	e := r.player.Engine()
	for next, more := r.player.Next(); more && e.Clock()+next <= r.at && (r.seeking || !r.paused); next, more = r.player.Next() {
		if r.player.Step(r.abandon); r.app.host.Spent() > workSlice {
			if !r.seeking {
				r.at = e.Clock() // the machine is too slow, so the playback slows
			}
			return
		}
	}
	r.seeking = false
	if mismatch := r.player.Mismatch(); mismatch != nil && !r.told {
		r.told = true
		r.history.Announce(fmt.Sprintf("Tick %d differs from the recording: this is not the world that was played.", mismatch.Tick), panel.Alarm)
	}
}

func (r *replayPage) draw(c *canvas.Canvas, _ time.Duration) canvas.Area {
	e, status := r.player.Engine(), " REPLAY "
	next, _ := r.player.Next()
	stalled := stalledIn(next, r.at-e.Clock())
	switch {
	case r.seeking:
		status = " SEEKING "
	case r.player.Mismatch() != nil:
		status = " DIFFERS "
	case r.ended():
		status = " END "
	case r.paused:
		status = " PAUSED "
	}
	if r.seeking || e.Paused() {
		stalled = 0
	}
	r.picture = r.history.Picture(stalled)
	p := &r.picture
	p.Latest = r.app.still
	p.Still = p.Still || r.paused || r.ended()
	p.Blend = (p.Blend + r.blendTurns) % (engine.Extrapolate + 1)
	p.Ghosts, p.Braille, p.Compare = p.Ghosts != r.ghosts, p.Braille != r.braille, p.Compare != r.compare
	r.dashboard.Draw(c, p, panel.Options{Status: status})
	r.drawProgress(r.dashboard.Rule, r.at, r.player.Length())
	return r.dashboard.Footer
}

func (r *replayPage) pace() Pace {
	next, more := r.player.Next()
	switch {
	case r.seeking:
		return Pace{}
	case r.paused || !more:
		return Pace{Idle: true}
	}
	return r.paceFor(r.player.Engine().Clock() + next - r.at)
}
