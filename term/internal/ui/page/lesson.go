package page

import (
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

const (
	lineTime   = 900 * time.Millisecond // for each line, when a walk plays by itself
	figureTime = 200 * time.Millisecond // between readings of the figures

	// longestLessonFrame keeps a lesson from skipping ahead after Ctrl-Z.
	longestLessonFrame = 250 * time.Millisecond
)

var lessonRate = loop.Hz(60)

// lessonPage plays one lesson.
type lessonPage struct {
	transport
	app    *App
	board  Board
	state  State
	walker run.Walker

	lineFor, figuresFor time.Duration // how long each has been on the screen
}

func newLessonPage(app *App, l *lesson.Lesson, start Start) *lessonPage {
	p := &lessonPage{app: app, state: State{Lesson: l, Part: start.Part, Fixed: start.Fixed, Waiting: start.Paused}}
	p.paused = start.Paused
	p.restart()
	return p
}

func (p *lessonPage) restart() {
	p.walker.Finish()
	s := p.state.Scenario()
	if normal := s.Playback.PerSecond(); normal != p.normal {
		p.rate, p.normal = normal, normal
	}
	p.state.Run = lesson.Start(s.Lanes, s.Link)
	p.state.Run.Abandon = p.overdue
	p.lineFor, p.figuresFor = 0, figureTime
	if s.View == lesson.Walk {
		p.stepLine()
	}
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
	switch press.Action {
	case keys.Choose:
		p.state.Fixed = !p.state.Fixed
		p.restart()
	case keys.NextPart:
		p.state.Part, p.state.Fixed = (p.state.Part+1)%len(p.state.Lesson.Parts), false
		p.restart()
	case keys.Restart:
		p.restart()
	case keys.Previous, keys.Next:
		p.app.menu.press(press)
		p.app.menu.open()
	case keys.StepLine, keys.StepFrame, keys.StepTick:
		p.paused, p.state.Waiting = true, false
		p.step(press.Action)
	default:
		p.transport.press(press.Action)
		p.state.Waiting = p.state.Waiting && p.paused
	}
}

func (p *lessonPage) stepLine() { p.walker.Step(p.state.Run.Lanes[0].Frame) }

// step runs on until the next line, the next frame of any lane, or the next tick
// of the first.
func (p *lessonPage) step(unit keys.Action) {
	all, walking := p.state.Run, p.state.Scenario().View == lesson.Walk
	first := all.Lanes[0]
	for before := first.History().LastTick().Number; ; {
		if walking {
			p.stepLine()
		} else {
			_, at := all.Due()
			all.AdvanceTo(at, p.overdue)
		}
		frameDone := !walking || !p.walker.MidFrame()
		if unit == keys.StepLine || unit == keys.StepFrame && frameDone || unit == keys.StepTick && first.History().LastTick().Number > before || p.sliceUsed() {
			return
		}
	}
}

func (p *lessonPage) advance(elapsed time.Duration) {
	all, played := p.state.Run, p.played(min(elapsed, longestLessonFrame))
	p.figuresFor += elapsed
	switch length := all.Length; {
	case p.paused:
	case length > 0 && all.Now >= length:
		p.restart()
	case p.state.Scenario().View != lesson.Walk:
		all.AdvanceTo(all.Now+played, p.sliceUsed)
	default:
		if p.lineFor += played; p.lineFor >= lineTime {
			p.lineFor = 0
			p.stepLine()
		}
	}
}

func (p *lessonPage) draw(c *canvas.Canvas, _ time.Duration) canvas.Area {
	if p.paused || p.app.still || p.figuresFor >= figureTime {
		p.board.ReadFigures(&p.state)
		p.figuresFor = 0
	}
	p.state.Paused, p.state.Rate = p.paused, p.describe()
	return p.board.Draw(c, &p.state)
}

func (p *lessonPage) pace() Pace { return Pace{Rate: lessonRate, Idle: p.paused} }

func (p *lessonPage) work() time.Duration { return p.state.Run.Work() }
