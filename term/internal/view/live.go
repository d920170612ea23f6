package view

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/canvas"
	"github.com/fixstep/fixstep/term/internal/keys"
	"github.com/fixstep/fixstep/term/internal/panel"
)

const (
	// runaway is the frame time at which a loop with no guard is paused.
	runaway = 3 * time.Second

	// keyPatience is how long a batch of ticks may keep a key waiting.
	keyPatience = 100 * time.Millisecond
)

// live is the visualizer: one engine on the real clock, or on a capture.
type live struct {
	app       *App
	engine    *engine.Engine
	history   *panel.History
	dashboard panel.Dashboard
	picture   panel.Picture
	reel      *reel // nil on the real clock
	watch     engine.Watch

	queue   []keys.Press
	walker  walker
	walking bool          // the code is on the screen
	unseen  time.Duration // paused time that passed in the middle of a walked frame
}

// Live returns the visualizer for an engine that has not yet run. The capture
// may be nil. The notice, if any, is the first thing that the screen says.
func Live(e *engine.Engine, capture *Capture, notice string) *App {
	a := new(App)
	l := &live{app: a, engine: e, history: panel.NewHistory(e), reel: newReel(capture)}
	l.watch = l.mayGoOn
	l.history.Announce(notice, canvas.Plain)
	a.home, a.page = l, l
	return a
}

func (l *live) screen() keys.Screen { return keys.Live }

// press queues a key until the frame has been run, for the time just measured
// passed before the key did. A kick is input, and goes to the latch at once.
func (l *live) press(p keys.Press) {
	switch {
	case p.Action == keys.None:
	case p.Command.Name() == "kick" && len(l.queue) == 0 && !l.walker.midFrame():
		l.engine.Do(p.Command)
	default:
		l.queue = append(l.queue, p)
	}
}

func (l *live) advance(elapsed time.Duration) {
	if elapsed > runaway && l.unguarded() && !l.engine.Paused() && l.reel == nil {
		l.give("pause")
		l.history.Announce("Paused: a frame passed 3 s with no guard. c clears lag, m guards, space resumes", panel.Alarm)
	}
	switch {
	case l.engine.Paused() || l.walker.midFrame():
		l.passPaused(elapsed)
	case l.reel != nil:
		l.playReel(elapsed)
	default:
		l.engine.Frame(min(elapsed, engine.LongestFrame), l.watch)
	}
	l.obeyQueue()
	l.walking = l.walking && l.engine.Paused()
}

// passPaused moves the script on. A frame that is being walked holds it up only
// until a cue is due.
func (l *live) passPaused(elapsed time.Duration) {
	l.unseen += elapsed
	if until, ok := l.engine.UntilCue(); l.walker.midFrame() && (!ok || until > l.unseen) {
		return
	}
	l.walker.finish()
	for ; l.unseen > 0 && l.engine.Paused(); l.unseen -= min(l.unseen, engine.LongestFrame) {
		l.engine.Frame(min(l.unseen, engine.LongestFrame), l.watch)
	}
	l.unseen = 0
}

func (l *live) unguarded() bool {
	v := l.engine.Settings().Values()
	return v.MaxFrame == 0 && v.MaxTicks == 0
}

// mayGoOn cuts a batch short when it stands in the user's way.
func (l *live) mayGoOn(line engine.Line) bool {
	if line != engine.LineCheck {
		return true
	}
	host := l.app.host
	spent := host.Spent()
	waiting := host.KeyWaits() || len(l.queue) > 0 || host.Quitting()
	return spent < keyPatience || !waiting && (spent <= runaway || !l.unguarded())
}

func (l *live) obeyQueue() {
	queue := l.queue
	l.queue = l.queue[:0]
	for _, p := range queue {
		if p.Action != keys.StepLine {
			l.walker.finish()
		}
		l.obey(p)
	}
}

func (l *live) obey(p keys.Press) {
	switch p.Action {
	case keys.Give:
		if l.reel != nil && p.Command.Name() == "fps" {
			l.history.Announce("The frames come from the capture, so their rate cannot change.", canvas.Plain)
		} else {
			l.engine.Do(p.Command)
		}
	case keys.Pause:
		if l.engine.Paused() {
			l.give("resume")
		} else {
			l.give("pause")
		}
	case keys.StepTick, keys.StepFrame:
		l.walker.line = engine.LineDraw
		l.stepByHand(p.Action, l.watch)
	case keys.StepLine:
		l.walking = true
		l.walker.step(func(watch engine.Watch) {
			l.stepByHand(p.Action, func(line engine.Line) bool { return watch(line) && !l.app.host.Quitting() })
		})
	case keys.Slower:
		l.give("speed:down")
	case keys.Faster:
		l.give("speed:up")
	case keys.NormalSpeed:
		l.give("speed:1")
	case keys.Restart:
		l.give("reset")
		if l.reel != nil && l.reel.rewind() {
			l.give("resume")
		}
	case keys.Back:
		l.walking = false
	}
}

func (l *live) stepByHand(step keys.Action, watch engine.Watch) {
	if !l.engine.Paused() {
		l.give("pause")
	}
	switch {
	case step == keys.StepTick:
		l.give("tick")
	case l.reel != nil:
		l.give("frame:" + l.reel.take(l.engine).String())
	default:
		l.give("frame")
	}
	l.engine.Frame(0, watch)
}

func (l *live) give(text string) {
	command, err := engine.ParseCommand(text)
	if err != nil {
		panic("view: " + err.Error())
	}
	l.engine.Do(command)
}

func (l *live) draw(c *canvas.Canvas, stalled time.Duration) canvas.Area {
	options := panel.Options{Walking: l.walking, Line: l.walker.line, KeysWork: true}
	if l.engine.Paused() {
		options.Status = " PAUSED "
	} else if l.reel != nil {
		stalled = l.reel.stalled()
	}
	if l.reel != nil {
		options.Frames = "capture"
	}
	l.picture = l.history.Picture(stalled)
	l.dashboard.Draw(c, &l.picture, options)
	if l.reel != nil {
		l.reel.drawProgress(l.dashboard.Rule, l.reel.at, l.reel.length)
	}
	return l.dashboard.Footer
}

func (l *live) pace() Pace {
	switch {
	case l.engine.Idle() || l.walker.midFrame():
		pace := Pace{Idle: true}
		if until, ok := l.engine.UntilCue(); ok {
			pace.Wake = max(until-l.unseen, 1)
		}
		return pace
	case l.reel != nil:
		return l.reel.paceFor(l.reel.upcoming - l.reel.into)
	}
	stall := l.engine.TakeStall()
	if l.unguarded() {
		stall.Work = min(stall.Work, runaway+time.Millisecond)
	}
	return Pace{Rate: l.engine.Settings().Values().FrameRate, Stall: stall}
}
