package page

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/command"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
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
	recording *run.Recording
	driver    run.Driver
	dashboard dashboard
	notice    picture.Notice

	at      time.Duration // the playhead; the engine is at the last frame that ends by then
	seeking bool

	// The viewer's keys for drawing are laid over the recorded ones.
	blendTurns               engine.Blend
	ghosts, braille, compare bool
}

// Replay returns an app that plays a recording from a time, at a rate.
func Replay(player *replay.Player, from time.Duration, rate float64, paused bool) *App {
	a := new(App)
	r := &replayPage{transport: newTransport(rate), app: a, recording: run.NewRecording(player)}
	r.driver, r.paused = run.Driver{Source: r.recording, Loop: r.recording}, paused
	r.seek(from)
	a.home, a.page = r, r
	return a
}

// WarmUp plays ahead in a recording for a moment, to leave checkpoints for seeking.
func WarmUp(player *replay.Player) {
	deadline := time.Now().Add(warmUp)
	late := func() bool { return time.Now().After(deadline) }
	for _, more := player.Next(); more && !late(); _, more = player.Next() {
		player.Step(late)
	}
	player.Rewind()
}

func (r *replayPage) mayGoOn(engine.Line) bool { return !r.app.host.Quitting() }

func (r *replayPage) screen() keys.Screen { return keys.Replay }

func (r *replayPage) press(p keys.Press) {
	length := r.recording.Player.Length()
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
		r.restyle(command.NameOf(p.Command))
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

func (r *replayPage) restyle(setting command.Name) {
	switch setting {
	case command.Blend:
		r.blendTurns++
	case command.Ghosts:
		r.ghosts = !r.ghosts
	case command.Braille:
		r.braille = !r.braille
	case command.Compare:
		r.compare = !r.compare
	}
}

// seek goes back a little further than asked, so that the graphs fill again.
func (r *replayPage) seek(to time.Duration) {
	r.resumed = r.resumed || r.ended()
	r.at, r.seeking = min(max(to, 0), r.recording.Player.Length()), true
	from := r.at - picture.GraphSpan
	if now := r.driver.Clock(); r.at < now || from > now {
		r.recording.Jump(from)
		r.notice = picture.Notice{}
	}
}

func (r *replayPage) step(unit keys.Action) {
	r.paused = true
	before := r.recording.Engine().Ticks()
	for r.driver.Step(r.mayGoOn) {
		if unit == keys.StepFrame || r.recording.Engine().Ticks() > before {
			break
		}
	}
	r.at, r.seeking = r.driver.Clock(), false
}

func (r *replayPage) ended() bool {
	_, more := r.recording.Player.Next()
	return !more
}

func (r *replayPage) advance(elapsed time.Duration) {
	if played := r.played(elapsed); !r.seeking {
		r.at = min(r.at+played, r.recording.Player.Length())
	}
	sliceUsed := func() bool { return r.app.host.Spent() > workSlice }
	caughtUp := true
	if r.seeking || !r.paused {
		caughtUp = r.driver.RunTo(r.at, r.mayGoOn, sliceUsed)
	}
	if !caughtUp {
		if !r.seeking {
			r.at = r.driver.Clock() // the machine is too slow, so the playback slows
		}
		return
	}
	r.seeking = false
	if mismatch := r.recording.Player.Mismatch(); mismatch != nil && r.notice.Words == "" {
		words := fmt.Sprintf("Tick %d differs from the recording: this is not the world that was played.", mismatch.Tick)
		r.notice = picture.NewNotice(r.driver.History(), words, picture.Alarm)
	}
}

func (r *replayPage) draw(c *canvas.Canvas, _ time.Duration) canvas.Area {
	e, status := r.recording.Player.Engine(), " REPLAY "
	next, _ := r.recording.Player.Next()
	stalled := stalledIn(next, r.at-e.Clock())
	switch {
	case r.seeking:
		status = " SEEKING "
	case r.recording.Player.Mismatch() != nil:
		status = " DIFFERS "
	case r.ended():
		status = " END "
	case r.paused:
		status = " PAUSED "
	}
	if r.seeking || e.Paused() {
		stalled = 0
	}
	h := r.driver.History()
	p := &h.Now
	p.Stalled, p.Still = stalled, r.app.still
	p.Exact = p.Exact || r.paused || r.ended()
	p.Blend = (p.Blend + r.blendTurns) % (engine.Extrapolate + 1)
	p.Ghosts, p.Braille, p.Compare = p.Ghosts != r.ghosts, p.Braille != r.braille, p.Compare != r.compare
	r.dashboard.draw(c, h, dashboardOptions{status: status, notice: r.notice})
	r.drawProgress(r.dashboard.rule(), r.at, r.recording.Player.Length())
	return r.dashboard.footer
}

func (r *replayPage) pace() Pace {
	next, more := r.recording.Player.Next()
	switch {
	case r.seeking:
		return Pace{}
	case r.paused || !more:
		return Pace{Idle: true}
	}
	return r.paceFor(r.recording.Player.Engine().Clock() + next - r.at)
}

func (r *replayPage) work() time.Duration { return r.recording.Work() }

func (r *replayPage) failure() error { return nil }
