package view

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/board"
	"github.com/fixstep/fixstep/term/internal/canvas"
	"github.com/fixstep/fixstep/term/internal/keys"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/panel"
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
	board  board.Board
	state  board.State
	walker walker

	lineFor, figuresFor time.Duration // how long each has been on the screen
}

func newLessonPage(app *App, l *lesson.Lesson, start Start) *lessonPage {
	p := &lessonPage{app: app, state: board.State{Lesson: l, Part: start.Part, Fixed: start.Fixed, Waiting: start.Paused}}
	p.paused = start.Paused
	p.restart()
	return p
}

func (p *lessonPage) restart() {
	p.walker.finish()
	s := p.state.Scenario()
	if normal := s.Playback.PerSecond(); normal != p.normal {
		p.rate, p.normal = normal, normal
	}
	p.state.Run = lesson.Start(s.Lanes, s.Link)
	p.state.Run.Abandon = p.overdue
	p.lineFor, p.figuresFor = 0, figureTime
	if s.View == lesson.Walk {
		p.state.History = panel.NewHistory(p.state.Run.Lanes[0].Engine)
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

func (p *lessonPage) stepLine() { p.walker.step(p.state.Run.Lanes[0].Frame) }

// step runs on until the next line, the next frame of any lane, or the next tick
// of the first.
func (p *lessonPage) step(unit keys.Action) {
	run, walking := p.state.Run, p.state.Scenario().View == lesson.Walk
	first := run.Lanes[0].Engine
	for before := first.Ticks(); ; {
		if walking {
			p.stepLine()
		} else {
			_, at := run.Due()
			run.AdvanceTo(at, p.overdue)
		}
		frameDone := !walking || p.walker.line == engine.LineDraw
		if unit == keys.StepLine || unit == keys.StepFrame && frameDone || unit == keys.StepTick && first.Ticks() > before || p.sliceUsed() {
			return
		}
	}
}

func (p *lessonPage) advance(elapsed time.Duration) {
	run, played := p.state.Run, p.played(min(elapsed, longestLessonFrame))
	p.figuresFor += elapsed
	switch length := run.Length(); {
	case p.paused:
	case length > 0 && run.Now >= length:
		p.restart()
	case p.state.Scenario().View != lesson.Walk:
		run.AdvanceTo(run.Now+played, p.sliceUsed)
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
	p.state.Line, p.state.Paused, p.state.Rate = p.walker.line, p.paused, p.describe(p.state.Rate[:0])
	return p.board.Draw(c, &p.state)
}

func (p *lessonPage) pace() Pace { return Pace{Rate: lessonRate, Idle: p.paused} }
