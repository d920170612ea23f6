package view

import (
	"slices"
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
	source    source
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
	l := &live{app: a, engine: e, history: panel.NewHistory(e)}
	if l.source = (wallClock{l}); capture != nil {
		l.source = newReel(l, capture)
	}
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
	if l.engine.Paused() || l.walker.midFrame() {
		l.passPaused(elapsed)
	} else {
		l.source.play(elapsed)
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

// ranAway pauses the loop if a frame has passed the limit and no guard is on.
func (l *live) ranAway(frame time.Duration) bool {
	if frame <= runaway || !l.unguarded() {
		return false
	}
	l.give("pause")
	l.history.Announce("Paused: a frame passed 3 s with no guard. c clears lag, m guards, space resumes", panel.Alarm)
	return true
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
	for len(l.queue) > 0 {
		p := l.queue[0]
		if p.Action != keys.StepLine {
			l.walker.finish()
		}
		l.queue = slices.Delete(l.queue, 0, 1)
		l.obey(p)
	}
}

func (l *live) obey(p keys.Press) {
	switch p.Action {
	case keys.Give:
		l.source.obey(p.Command)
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
			l.stepByHand(p.Action, func(line engine.Line) bool { return watch(line) && l.mayGoOn(line) })
		})
	case keys.Slower:
		l.give("speed:down")
	case keys.Faster:
		l.give("speed:up")
	case keys.NormalSpeed:
		l.give("speed:1")
	case keys.Restart:
		l.give("reset")
		l.source.restart()
	case keys.Back:
		l.walking = false
	}
}

func (l *live) stepByHand(step keys.Action, watch engine.Watch) {
	if !l.engine.Paused() {
		l.give("pause")
	}
	if step == keys.StepTick {
		l.give("tick")
	} else {
		l.give(l.source.stepCommand())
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
	}
	l.source.draw(c, options, stalled)
	return l.dashboard.Footer
}

func (l *live) drawDashboard(c *canvas.Canvas, options panel.Options, stalled time.Duration) {
	l.picture = l.history.Picture(stalled)
	l.picture.Latest = l.app.still
	l.dashboard.Draw(c, &l.picture, options)
}

func (l *live) pace() Pace {
	if !l.engine.Idle() && !l.walker.midFrame() {
		return l.source.pace()
	}
	pace := Pace{Idle: true}
	if until, ok := l.engine.UntilCue(); ok {
		pace.Wake = max(until-l.unseen, 1)
	}
	return pace
}
