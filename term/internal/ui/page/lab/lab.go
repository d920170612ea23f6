// Package lab holds the page that leads through a course of exercises.
package lab

import (
	"fmt"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/teach/lab"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	lessonpage "github.com/fixstep/fixstep/term/internal/ui/page/lesson"
)

const (
	// checkSlice is how much of a frame a check may use.
	checkSlice = 12 * time.Millisecond

	// resultTime is how long a run that has ended stays, before it starts again.
	resultTime = 2 * time.Second
)

// labPage shows one exercise: the student's loop running, and its verdict.
type labPage struct {
	page.Transport
	app    *page.App
	folder lab.Folder
	board  labBoard

	index     int
	hint      int          // how many have been asked for; the last of them is on the screen
	lastSaved *lab.Attempt // or nil

	showing  *lesson.Scenario // these two are nil if the file has an error, or if its plots are shown
	run      *lesson.Run
	endedFor time.Duration
}

// Open returns an app that leads through a course.
func Open(folder lab.Folder) *page.App {
	p := &labPage{app: lessonpage.NewApp(), folder: folder}
	p.app.Reload = p.reload
	p.app.OnFinish(folder.Close)
	p.show(0)
	return p.app.Open(p)
}

func (p *labPage) attempt() *lab.Attempt { return p.folder[p.index] }

func (p *labPage) show(index int) {
	p.index, p.hint = index, 0
	p.restart()
}

func (p *labPage) restart() {
	p.run.Close()
	p.showing, p.run, p.endedFor = nil, nil, 0
	if code := p.attempt().Code; code != nil {
		p.showing = p.attempt().Showing(code)
	}
	if p.showing != nil {
		p.run = lesson.Start(p.showing.Lanes, nil)
		p.SetNormal(p.showing.Playback.PerSecond())
	}
}

func (p *labPage) Screen() keys.Screen { return keys.Lab }

func (p *labPage) Press(press keys.Press) {
	switch press.Action {
	case keys.Hint:
		p.hint = (p.hint + 1) % (len(p.hints()) + 1)
	case keys.Back:
		p.hint = 0
	case keys.Previous:
		p.lastSaved = nil
		p.show(max(p.index-1, 0))
	case keys.Next:
		p.lastSaved = nil
		p.show(min(p.index+1, len(p.folder)-1))
	case keys.Restart:
		p.restart()
	default:
		p.Obey(press.Action)
	}
}

// hints returns the exercise's own or, where it gives no clue, what the check has found.
func (p *labPage) hints() []string {
	hints := slices.Clone(p.attempt().Hints)
	if p.attempt().IsSecret {
		for _, fault := range p.attempt().Verdict.Faults {
			title, evidence := describeFault(&fault)
			hints = append(hints, title+"\n"+evidence)
			hints = append(hints, fmt.Sprintf("To mend %s: %s", fault.ID, fault.Fix))
		}
	}
	return hints
}

func (p *labPage) Advance(elapsed time.Duration) {
	p.check()
	p.play(min(elapsed, lessonpage.LongestFrame))
}

func (p *labPage) reload() (anySaved bool) {
	for i, attempt := range p.folder {
		saved := attempt.Poll()
		if saved {
			p.lastSaved, anySaved = attempt, true
		}
		if saved && i == p.index {
			p.show(i)
		}
	}
	return anySaved
}

// check gives the checks their share of this frame. When one changes what is solved, the
// screen goes to the first unsolved exercise, unless the student has just broken this one.
func (p *labPage) check() {
	enough := func() bool { return p.app.Spent() > checkSlice || p.app.Quitting() }
	for i := p.folder.Unchecked(); i >= 0; i = p.folder.Unchecked() {
		attempt := p.folder[i]
		wasSolved := attempt.Verdict.Solved
		attempt.Check(enough)
		if solved := attempt.Verdict.Solved; solved != wasSolved && (solved || i != p.index) {
			p.moveOn()
		}
		if enough() {
			return
		}
	}
}

func (p *labPage) moveOn() {
	next := p.folder.FirstUnsolved()
	if next < 0 {
		next = len(p.folder) - 1
	}
	if next != p.index {
		p.show(next)
	}
}

func (p *labPage) play(elapsed time.Duration) {
	played := p.Play(elapsed)
	switch {
	case p.run == nil || p.run.Err() != nil || played == 0:
	case !p.run.HasEnded():
		p.run.Play(played, p.app.SliceUsed)
	case p.endedFor < resultTime || p.app.IsStill:
		p.endedFor += elapsed
	default:
		p.restart()
	}
}

func (p *labPage) Pace() page.Pace {
	nothingRuns := p.Paused || p.run == nil || p.run.Err() != nil
	if nothingRuns && p.folder.Unchecked() < 0 {
		return page.Pace{Idle: true}
	}
	return page.Pace{Rate: page.UsualRate}
}

// Work gives no error, for one in an exercise is something to show.
func (p *labPage) Work() (time.Duration, error) {
	if p.run == nil {
		return 0, nil
	}
	return p.run.Work(), nil
}
