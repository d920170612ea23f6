package page

import (
	"cmp"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/command"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

const (
	// pollEvery is how often a script's file is read. A new text is loaded on its second reading.
	pollEvery = 120 * time.Millisecond

	// keyPatience is how long a batch of ticks may keep a key waiting.
	keyPatience = 100 * time.Millisecond
)

// live is the visualizer: one game on the real clock, or on a capture.
type live struct {
	app       *App
	engine    *engine.Engine
	loop      run.Game
	script    *run.ScriptLoop // the same loop, if it is one
	dashboard dashboard
	notice    picture.Notice
	feed      feed
	watch     engine.Watch

	queue    []keys.Press
	walker   run.Walker
	walking  bool          // the code is on the screen
	unseen   time.Duration // paused time that passed in the middle of a walked frame
	unpolled time.Duration // since the script's file was read
}

// Live returns the visualizer for a loop that has not yet run. The capture
// may be nil. The notice, if any, is the first thing that the screen says.
func Live(loop run.Game, capture *Capture, notice string) *App {
	a := new(App)
	l := newLive(a, loop, capture)
	l.announce(notice, canvas.Plain)
	a.home, a.page = l, l
	return a
}

func newLive(a *App, loop run.Game, capture *Capture) *live {
	l := &live{app: a, engine: loop.Engine(), loop: loop}
	l.script, _ = loop.(*run.ScriptLoop)
	l.feed = &wallClock{live: l}
	if capture != nil {
		l.feed = newCapturePlayer(l, capture)
	}
	l.watch = l.mayGoOn
	return l
}

func (l *live) screen() keys.Screen { return keys.Live }

// press queues a key until the frame has been run, for the time just measured
// passed before the key did. A kick is input, and goes to the latch at once.
func (l *live) press(p keys.Press) {
	switch {
	case p.Action == keys.None:
	case p.Action == keys.Choose:
		l.app.turnTo(newTour(l.app))
	case command.NameOf(p.Command) == command.Kick && len(l.queue) == 0 && !l.walker.MidFrame():
		l.engine.Do(p.Command)
	default:
		l.queue = append(l.queue, p)
	}
}

func (l *live) advance(elapsed time.Duration) {
	if l.engine.Paused() || l.walker.MidFrame() {
		l.passPaused(elapsed)
	} else {
		l.feed.play(elapsed)
	}
	l.obeyQueue()
	l.walking = l.walking && l.engine.Paused()
	l.reloadIfSaved(elapsed)
}

func (l *live) followsFile() bool { return l.script != nil && l.script.FollowsFile() && !l.app.still }

func (l *live) reloadIfSaved(elapsed time.Duration) {
	l.unpolled += elapsed
	if !l.followsFile() || l.unpolled < pollEvery {
		return
	}
	l.unpolled = 0
	saved := l.script.Poll()
	if !saved {
		return
	}
	l.walker.Finish()
	l.script.Reload()
	l.announce("Saved: the new script has started.", canvas.Bold)
	l.notice.OfSave, l.walking = true, false
}

// passPaused moves the script on. A frame that is being walked holds it up only
// until a cue is due.
func (l *live) passPaused(elapsed time.Duration) {
	l.unseen += elapsed
	if until, ok := l.engine.UntilCue(); l.walker.MidFrame() && (!ok || until > l.unseen) {
		return
	}
	l.walker.Finish()
	for l.unseen > 0 && l.engine.Paused() {
		passed := min(l.unseen, engine.LongestFrame)
		l.loop.Frame(passed, l.watch)
		l.unseen -= passed
	}
	l.unseen = 0
}

// isRunaway reports whether a frame has passed the limit with no guard on.
func (l *live) isRunaway(frame time.Duration) bool { return frame > run.Runaway && l.loop.MayRunAway() }

func (l *live) pauseRunaway() {
	run.Give(l.loop, "pause")
	words := "Paused: a frame passed 3 s with no guard. c clears lag, m guards, space resumes"
	if l.script != nil {
		words = "Paused: a frame's ticks and sleeps passed 3 s. c clears lag, space resumes"
	}
	l.announce(words, picture.Alarm)
}

// mayGoOn cuts a batch short when it stands in the user's way. A script has limits of its own.
func (l *live) mayGoOn(line engine.Line) bool {
	if line != engine.LineCheck || l.script != nil {
		return true
	}
	host := l.app.host
	spent := host.Spent()
	waiting := host.KeyWaits() || len(l.queue) > 0 || host.Quitting()
	return spent < keyPatience || !waiting && !l.isRunaway(spent)
}

func (l *live) obeyQueue() {
	for len(l.queue) > 0 {
		p := l.queue[0]
		if p.Action != keys.StepLine {
			l.walker.Finish()
		}
		l.queue = slices.Delete(l.queue, 0, 1)
		l.obey(p)
	}
}

func (l *live) obey(p keys.Press) {
	switch p.Action {
	case keys.Give:
		if ignored := picture.IgnoredByScript(p.Command); ignored != "" && l.script != nil {
			l.announce(ignored, canvas.Plain)
		} else {
			l.feed.obey(p.Command)
		}
	case keys.Pause:
		if l.engine.Paused() {
			run.Give(l.loop, "resume")
		} else {
			run.Give(l.loop, "pause")
		}
	case keys.StepTick, keys.StepFrame:
		l.stepByHand(p.Action, l.watch)
	case keys.StepLine:
		l.walking = true
		l.walker.Step(func(watch engine.Watch) {
			l.stepByHand(p.Action, func(line engine.Line) bool { return watch(line) && l.mayGoOn(line) })
		})
	case keys.Slower:
		run.Give(l.loop, "speed:down")
	case keys.Faster:
		run.Give(l.loop, "speed:up")
	case keys.NormalSpeed:
		run.Give(l.loop, "speed:1")
	case keys.Restart:
		run.Give(l.loop, "reset")
		l.feed.restart()
	case keys.Back:
		l.walking = false
	}
}

func (l *live) stepByHand(step keys.Action, watch engine.Watch) {
	if !l.engine.Paused() {
		run.Give(l.loop, "pause")
	}
	switch {
	case step == keys.StepTick && l.script != nil:
		l.stepScriptToTick(watch)
		return
	case step == keys.StepTick:
		run.Give(l.loop, "tick")
	default:
		run.Give(l.loop, l.feed.stepCommand())
	}
	l.loop.Frame(0, watch)
}

// stepScriptToTick steps whole frames, for only the script knows when its tick is due.
func (l *live) stepScriptToTick(watch engine.Watch) {
	const mostFrames = 1000
	before := l.loop.Ticks()
	for frames := 0; frames < mostFrames && l.loop.Ticks() == before && l.app.host.Spent() < keyPatience; frames++ {
		l.stepByHand(keys.StepFrame, watch)
	}
}

// announce has the narration say something for a while.
func (l *live) announce(words string, style canvas.Style) {
	l.notice = picture.NewNotice(l.loop.History(), words, style)
}

func (l *live) draw(c *canvas.Canvas, stalled time.Duration) canvas.Area {
	options := dashboardOptions{notice: l.notice, keysWork: true, hint: "enter: tour"}
	if l.engine.Paused() {
		options.status = " PAUSED "
	}
	l.feed.draw(c, options, stalled)
	return l.dashboard.footer
}

func (l *live) drawDashboard(c *canvas.Canvas, options dashboardOptions, stalled time.Duration) {
	h := l.loop.History()
	h.Now.Stalled, h.Now.Still, h.Now.Walking = stalled, l.app.still, l.walking
	l.dashboard.draw(c, h, options)
}

func (l *live) pace() Pace {
	if !l.engine.Idle() && !l.walker.MidFrame() {
		return l.feed.pace()
	}
	pace := Pace{Idle: true}
	if until, ok := l.engine.UntilCue(); ok {
		pace.Wake = max(until-l.unseen, 1)
	}
	if l.followsFile() {
		pace.Wake = min(cmp.Or(pace.Wake, pollEvery), pollEvery)
	}
	return pace
}

func (l *live) work() time.Duration { return l.loop.Work() }

func (l *live) failure() error { return l.loop.Err() }

func (l *live) isOnTheClock() bool {
	_, ok := l.feed.(*wallClock)
	return ok
}
