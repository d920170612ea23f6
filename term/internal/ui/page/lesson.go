package page

import (
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

const (
	walkFrameTime = 1500 * time.Millisecond // for each frame, when a walk plays by itself
	figureTime    = 250 * time.Millisecond  // between readings of the figures

	// longestLessonFrame keeps a lesson from skipping ahead after Ctrl-Z.
	longestLessonFrame = 250 * time.Millisecond

	// beforeWork is the most work to spend on the broken run while the fix is on. One
	// that needs more is not shown.
	beforeWork = 2 * time.Second
)

var lessonRate = loop.Hz(60)

// lessonPage plays one lesson.
type lessonPage struct {
	transport
	app    *App
	board  board
	state  lessonState
	walker run.Walker

	engines      overlay[*lesson.Part]
	showsEngines bool

	frameFor, figuresFor time.Duration // how long each has been on the screen
}

func newLessonPage(app *App, l *lesson.Lesson, start Start) *lessonPage {
	p := &lessonPage{app: app, state: lessonState{lesson: l}}
	p.goTo(start)
	return p
}

func (p *lessonPage) goTo(start Start) {
	s := &p.state
	p.walker.Finish()
	if start.Part != s.part {
		s.turnedBroken, s.turnedFixed = nil, nil
	}
	s.part, s.waiting = start.Part, start.Paused
	s.setFixed(start.Fixed)
	p.paused = start.Paused
	p.restart()
}

func (p *lessonPage) turnKnob(by int) {
	p.walker.Finish()
	turned := p.state.turnKnob(by)
	if turned {
		p.restart()
	}
}

func (p *lessonPage) restart() {
	p.close()
	s := &p.state
	s.walking = false
	if normal := s.scenario().Playback.PerSecond(); normal != p.normal {
		p.rate, p.normal = normal, normal
	}
	s.run, s.before = p.start(s.scenario()), nil
	if s.fixed {
		s.before = p.start(s.version(false))
		s.before.Abandon = func() bool { return p.overdue() || s.before.Work() > beforeWork }
	}
	p.frameFor, p.figuresFor = 0, figureTime
	if s.view().shape == walked && !p.paused {
		s.run.Lanes[0].Frame(nil)
	}
}

// close ends the scripts that are running.
func (p *lessonPage) close() {
	p.walker.Finish()
	p.state.run.Close()
	p.state.before.Close()
}

func (p *lessonPage) start(s *lesson.Scenario) *lesson.Run {
	started := lesson.Start(s.Lanes, s.Link)
	started.Abandon = p.overdue
	return started
}

// overdue reports whether one modelled frame is keeping a key waiting for long.
// No built-in lesson has such a frame.
func (p *lessonPage) overdue() bool {
	host := p.app.host
	return host != nil && (host.Quitting() || host.KeyWaits() && host.Spent() > time.Second)
}

func (p *lessonPage) sliceUsed() bool { return p.app.host.Spent() > workSlice }

func (p *lessonPage) screen() keys.Screen { return keys.Lesson }

func (p *lessonPage) press(press keys.Press) {
	s := &p.state
	p.showsEngines = p.showsEngines && press.Action == keys.Engines
	switch press.Action {
	case keys.Choose:
		s.setFixed(!s.fixed)
		p.restart()
	case keys.NextPart:
		p.goTo(Start{Part: (s.part + 1) % len(s.lesson.Parts), Paused: p.paused})
	case keys.Restart:
		p.restart()
	case keys.KnobDown:
		p.turnKnob(-1)
	case keys.KnobUp:
		p.turnKnob(1)
	case keys.Engines:
		p.showsEngines = !p.showsEngines
	case keys.Previous, keys.Next:
		p.turnPage(press.Action)
	case keys.StepLine, keys.StepFrame, keys.StepTick:
		if s.ended() && !p.walker.MidFrame() {
			p.restart()
		}
		p.paused, s.waiting = true, false
		p.step(press.Action)
	case keys.Pause:
		if s.ended() {
			p.restart()
			p.paused = true
		}
		fallthrough
	default:
		p.transport.press(press.Action)
		s.waiting = s.waiting && p.paused
	}
}

// step runs on until the next line, the next frame of any lane, or the next tick of the
// lane that is followed.
func (p *lessonPage) step(unit keys.Action) {
	s := &p.state
	s.walking = s.walking || unit == keys.StepLine && s.scenario().RunsScripts()
	all, followed := s.run, s.run.Lanes[0]
	if s.walks() {
		followed = all.Lanes[s.walkedLane()]
	}
	before := followed.History().LastTick().Number
	for {
		if s.walks() {
			p.stepLine(followed)
		} else {
			_, at := all.Due()
			all.AdvanceTo(at, p.overdue)
		}
		frameDone, tickDone := !p.walker.MidFrame(), followed.History().LastTick().Number > before
		if unit == keys.StepLine || unit == keys.StepFrame && frameDone || unit == keys.StepTick && tickDone || p.sliceUsed() || frameDone && s.ended() {
			return
		}
	}
}

func (p *lessonPage) stepLine(followed *lesson.Runner) {
	if !p.walker.MidFrame() {
		p.state.run.CatchUpWith(followed, p.overdue)
	}
	p.walker.Step(followed.Frame)
}

func (p *lessonPage) advance(elapsed time.Duration) {
	s, played := &p.state, p.played(min(elapsed, longestLessonFrame))
	p.figuresFor += elapsed
	p.hurryBefore()
	if s.walking && !p.paused {
		p.walker.Finish()
		s.walking = false
	}
	switch {
	case p.paused || s.ended():
	case s.view().shape == walked:
		p.frameFor += played
		if p.frameFor >= walkFrameTime {
			p.frameFor = 0
			p.step(keys.StepFrame)
		}
	case s.run.Length > 0:
		s.run.AdvanceTo(min(s.run.Now+played, s.run.Length), p.sliceUsed)
	default:
		s.run.AdvanceTo(s.run.Now+played, p.sliceUsed)
	}
}

// hurryBefore gives the broken run a slice of the frame, until it has ended.
func (p *lessonPage) hurryBefore() {
	s := &p.state
	if s.before == nil || s.shownBefore() != nil {
		return
	}
	s.before.AdvanceTo(s.before.MeasuredLength(), func() bool { return p.sliceUsed() || s.before.Abandon() })
	if s.before.Abandon() || s.before.Err() != nil {
		s.before.Close()
		s.before = nil
	}
	p.figuresFor = figureTime
}

func (p *lessonPage) draw(c *canvas.Canvas, _ time.Duration) canvas.Area {
	s := &p.state
	s.paused, s.still = p.paused, p.app.still
	starting := slices.ContainsFunc(s.run.Lanes, func(r *lesson.Runner) bool { return len(r.History().Frames) < 2 }) // so that the first reading is not left up
	if p.figuresFor >= figureTime || starting || s.paused || s.still || s.ended() || s.view().shape == walked {
		p.board.readFigures(s)
		p.figuresFor = 0
	}
	p.board.draw(c, s)

	if p.showsEngines {
		p.engines.draw(c, s.currentPart(), func() string { return renderEngines(c, s.currentPart()) })
	}

	footer, status := p.board.footer, p.describe()
	if s.ended() {
		status = "ended"
	}
	if status != "" && footer.W >= 60 {
		footer = footer.Part(0, 0, footer.Inset(1).Right(0, " "+status+" ", canvas.Reverse), 1)
	}
	return drawKnob(s.scenario().Knob, footer)
}

func (p *lessonPage) pace() Pace {
	s := &p.state
	hurrying := s.before != nil && s.shownBefore() == nil
	return Pace{Rate: lessonRate, Idle: (p.paused || s.ended()) && !hurrying}
}

func (p *lessonPage) work() time.Duration { return p.state.run.Work() }

func (p *lessonPage) failure() error { return p.state.run.Err() }
