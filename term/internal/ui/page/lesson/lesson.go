// Package lesson holds the page that plays a lesson, and the menu of them.
package lesson

import (
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

const (
	figureTime = 250 * time.Millisecond // between readings of the figures

	// LongestFrame keeps a lesson from skipping ahead after Ctrl-Z.
	LongestFrame = 250 * time.Millisecond

	// beforeWork is the most work to spend on the broken run while the fix is on. One
	// that needs more is not shown.
	beforeWork = 2 * time.Second
)

// lessonPage plays one lesson.
type lessonPage struct {
	page.Transport
	app   *page.App
	menu  *menu
	entry *entry
	board board

	lesson  *lesson.Lesson
	part    int
	fixed   bool
	waiting bool // it was opened paused, and has not yet been started
	walking bool // a script is being followed a line at a time
	walker  run.Walker

	// The knob has been turned unless these are nil.
	turnedBroken, turnedFixed *lesson.Scenario

	// While the fix is on, before is the broken run. It is hurried to its end, so that
	// its result is there to compare with.
	run, before *lesson.Run

	engines      page.Overlay[*lesson.Part]
	showsEngines bool

	openings [lesson.MaxLanes]*history.Drawing // for lanes that have not yet ended a frame

	// The figures are read now and then, so that they change slowly.
	figures, beforeFigures [lesson.MaxLanes]string
	figuresFor             time.Duration // how long they have been on the screen
}

func newLessonPage(m *menu, e *entry, start Start) *lessonPage {
	p := &lessonPage{menu: m, app: m.app, entry: e, lesson: e.Lesson}
	if p.lesson == nil {
		p.lesson = lesson.BuiltIn(e.Name)
	}
	if start.Part < 0 {
		start.Part = len(p.lesson.Parts) - 1
	}
	p.goTo(start)
	return p
}

func (p *lessonPage) goTo(start Start) {
	p.walker.Finish()
	if start.Part != p.part {
		p.turnedBroken, p.turnedFixed = nil, nil
	}
	p.part, p.waiting = start.Part, start.Paused
	p.setFixed(start.Fixed && p.currentPart().HasFix)
	p.Paused = start.Paused
	p.restart()
}

func (p *lessonPage) restart() {
	p.close()
	p.walking = false
	p.SetNormal(p.scenario().Playback.PerSecond())
	p.run, p.before = p.start(p.scenario()), nil
	if p.fixed {
		p.before = p.start(p.version(false))
		p.before.Abandon = func() bool { return p.overdue() || p.before.Work() > beforeWork }
	}
	for i := range p.scenario().Lanes {
		p.openings[i] = p.scenario().Opening(i)
	}
	p.readFigures()
}

// close ends the scripts that are running.
func (p *lessonPage) close() {
	p.walker.Finish()
	p.run.Close()
	p.before.Close()
}

func (p *lessonPage) start(s *lesson.Scenario) *lesson.Run {
	started := lesson.Start(s.Lanes, s.Link)
	started.Abandon = p.overdue
	return started
}

// overdue reports whether one modelled frame is keeping a key waiting for long.
// No built-in lesson has such a frame.
func (p *lessonPage) overdue() bool {
	if p.app.Host == nil { // the lesson is being opened
		return false
	}
	return p.app.Quitting() || p.app.KeyWaits() && p.app.Spent() > time.Second
}

func (p *lessonPage) Screen() keys.Screen { return keys.Lesson }

func (p *lessonPage) Press(press keys.Press) {
	showedEngines := p.showsEngines
	p.showsEngines = false
	switch press.Action {
	case keys.Back:
		if !showedEngines {
			p.app.TurnTo(p.menu)
		}
	case keys.Choose:
		if p.currentPart().HasFix {
			p.setFixed(!p.fixed)
			p.restart()
		}
	case keys.Button:
		p.pressButton()
	case keys.NextPart:
		p.goTo(Start{Part: (p.part + 1) % len(p.lesson.Parts), Paused: p.Paused})
	case keys.Restart:
		p.restart()
	case keys.KnobDown:
		p.turnKnob(-1)
	case keys.KnobUp:
		p.turnKnob(1)
	case keys.Engines:
		p.showsEngines = !showedEngines
	case keys.Previous, keys.Next:
		p.turnPage(press.Action)
	case keys.StepLine, keys.StepFrame, keys.StepTick:
		if p.run.HasEnded() && !p.walker.MidFrame() {
			p.restart()
		}
		p.Paused, p.waiting = true, false
		p.step(press.Action)
	case keys.Pause:
		if p.run.HasEnded() {
			p.restart()
			p.Paused = true
		}
		fallthrough
	default:
		p.Obey(press.Action)
		p.waiting = p.waiting && p.Paused
	}
}

// pressButton starts a lesson that waits or has ended. One that has been paused keeps the press for its next frame.
func (p *lessonPage) pressButton() {
	if p.scenario().Button == "" {
		return
	}
	if p.run.HasEnded() || p.waiting {
		p.restart()
		p.Paused, p.waiting = false, false
	}
	p.run.Press()
}

// step runs on until the next line, the next frame of any lane, or the next tick of the
// lane that is followed.
func (p *lessonPage) step(unit keys.Action) {
	p.walking = p.walking || unit == keys.StepLine && p.scenario().RunsScripts()
	all, followed := p.run, p.run.Lanes[0]
	if p.walking {
		followed = all.Lanes[p.walkedLane()]
	}
	before := followed.History().LastTick().Number
	for {
		if p.walking {
			p.stepLine(followed)
		} else {
			_, at := all.Due()
			all.AdvanceTo(at, p.overdue)
		}
		frameDone, tickDone := !p.walker.MidFrame(), followed.History().LastTick().Number > before
		arrived := unit == keys.StepLine || unit == keys.StepFrame && frameDone || unit == keys.StepTick && tickDone
		if arrived || p.app.SliceUsed() || frameDone && p.run.HasEnded() {
			return
		}
	}
}

func (p *lessonPage) stepLine(followed *lesson.Runner) {
	if !p.walker.MidFrame() {
		p.run.CatchUpWith(followed, p.overdue)
	}
	p.walker.Step(followed.History().Now, followed.Frame)
}

func (p *lessonPage) Advance(elapsed time.Duration) {
	played := p.Play(min(elapsed, LongestFrame))
	p.figuresFor += elapsed
	p.hurryBefore()
	if p.walking && !p.Paused {
		p.walker.Finish()
		p.walking = false
	}
	if !p.Paused && !p.run.HasEnded() {
		p.run.Play(played, p.app.SliceUsed)
	}
	if err := p.run.Err(); err != nil && p.lesson.File != nil {
		p.menu.fallBack(p.entry, err)
	}
	if p.figuresFor >= figureTime || !p.figuresChangeFast() {
		p.readFigures()
	}
}

// figuresChangeFast is false at the start too, so that a first reading of nothing is not left up.
func (p *lessonPage) figuresChangeFast() bool {
	starting := slices.ContainsFunc(p.run.Lanes, func(r *lesson.Runner) bool { return len(r.History().Frames) < 2 })
	return !starting && !p.Paused && !p.app.IsStill && !p.run.HasEnded()
}

func (p *lessonPage) readFigures() {
	p.figuresFor = 0
	for i, lane := range p.run.Lanes {
		p.figures[i], p.beforeFigures[i] = lane.Measure(), ""
		if before := p.shownBefore(); before != nil {
			p.beforeFigures[i] = "before: " + before.Lanes[i].Measure()
		}
	}
}

// hurryBefore gives the broken run a slice of the frame, until it has ended.
func (p *lessonPage) hurryBefore() {
	if p.before == nil || p.shownBefore() != nil {
		return
	}
	p.before.AdvanceTo(p.before.MeasuredLength(), func() bool { return p.app.SliceUsed() || p.before.Abandon() })
	if p.before.Abandon() || p.before.Err() != nil {
		p.before.Close()
		p.before = nil
	}
	p.figuresFor = figureTime
}

func (p *lessonPage) Draw(c *canvas.Canvas, _ time.Duration) canvas.Area {
	p.board.draw(c, p)
	if p.lesson.File != nil && !c.HasEditor {
		picture.Banner(script.ForScreen(p.entry.failure), "The last good lesson runs on.",
			c.All().Part(0, 1, c.Width, c.Height-2))
	}

	if p.showsEngines {
		p.engines.Draw(c, p.currentPart(), func() string { return renderEngines(c, p.currentPart()) })
	}
	return p.drawOwnKeys(p.board.footer)
}

func (p *lessonPage) Pace() page.Pace {
	hurrying := p.before != nil && p.shownBefore() == nil
	return page.Pace{Rate: page.UsualRate, Idle: (p.Paused || p.run.HasEnded()) && !hurrying}
}

func (p *lessonPage) Work() (time.Duration, error) { return p.run.Work(), p.run.Err() }
