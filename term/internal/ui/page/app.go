// Package page holds what the screen can show: the visualizer, a replay, the menu, a
// lesson, the lab and a watched game. A page arranges pictures and takes keys. It is told the time and the
// keys and draws on a canvas, so it runs in a test as it does in a terminal.
package page

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

// The smallest screen that a page is drawn on.
const (
	MinWidth  = 40
	MinHeight = 12
)

// A Host is the frame loop, as a page sees it from inside a long frame.
type Host interface {
	Quitting() bool
	KeyWaits() bool
	Spent() time.Duration // since the frame began
}

// A Pace tells the frame loop how to end a frame.
type Pace struct {
	Rate    loop.Rate // zero is uncapped
	Stall   engine.Stall
	Precise bool
	Idle    bool          // nothing changes until a key comes
	Wake    time.Duration // or, if it is above zero, until this has passed
}

type page interface {
	screen() keys.Screen
	press(keys.Press)
	advance(elapsed time.Duration)
	draw(c *canvas.Canvas, stalled time.Duration) (footer canvas.Area)
	pace() Pace
	work() time.Duration // so far, as package run estimates it
	failure() error      // of a script that has stopped
}

// An App is the pages and the ways between them.
type App struct {
	Precise bool   // the pace setting
	Done    func() // if set, called once no more frames will run

	host    Host
	home    page        // what the menu goes back to; nil if it began with a lesson
	left    *lessonPage // and what it goes back to then
	page    page
	menu    *menu
	help    help
	still   bool // one picture is drawn, so its digits are the latest
	turning bool // the page has changed during this frame
}

// Attach tells the app of the loop that runs it, before the first frame.
func (a *App) Attach(host Host) { a.host = host }

// Press handles a key.
func (a *App) Press(key keys.Key) {
	switch press := keys.Lookup(a.page.screen(), key); {
	case press.Action == keys.Help:
		a.help.turn()
	case a.help.isOpen() && (press.Action == keys.Back || press.Action == keys.None):
		a.help.close()
	case press.Action == keys.Back && a.showsEngines():
		a.page.press(press)
	default:
		a.help.close()
		a.navigate(press)
	}
}

func (a *App) showsEngines() bool {
	p, ok := a.page.(*lessonPage)
	return ok && p.showsEngines
}

func (a *App) navigate(press keys.Press) {
	leaving := press.Action == keys.Lessons || press.Action == keys.Back && a.page != a.home && a.page.screen() != keys.Tour
	switch {
	case !leaving:
		a.page.press(press)
	case a.page.screen() != keys.Menu:
		a.showMenu()
	case a.home != nil:
		a.turnTo(a.home)
	case a.left != nil:
		a.turnTo(a.left)
	}
}

func (a *App) showMenu() {
	if a.menu == nil {
		a.menu = newMenu(a, nil)
	}
	a.turnTo(a.menu)
}

func (a *App) turnTo(p page) {
	if old, ok := a.page.(*lessonPage); ok {
		old.walker.Finish()
		a.left = old
	}
	if _, opens := p.(*lessonPage); opens && a.left != nil && a.left != p {
		a.left.close()
		a.left = nil
	}
	a.page, a.turning = p, true
}

// Advance lets time pass. Only the page on the screen feels it.
func (a *App) Advance(elapsed time.Duration) {
	if !a.turning {
		a.page.advance(elapsed)
	}
	a.turning = false
}

// Draw draws the page. Stalled is how long the frame has been held up by lag.
func (a *App) Draw(c *canvas.Canvas, stalled time.Duration) {
	if c.Width < MinWidth || c.Height < MinHeight {
		all := c.All()
		all.Clear()
		all.Paragraph(fmt.Sprintf("Window too small: fixstep needs %dx%d. q quits.", MinWidth, MinHeight), canvas.Plain)
		return
	}
	drawFooter(a.page.draw(c, stalled), a.page.screen())
	a.help.draw(c, a.page.screen())
}

// Pace returns how to end this frame, and takes any lag that it owes.
func (a *App) Pace() Pace {
	pace := a.page.pace()
	pace.Precise = a.Precise
	return pace
}

// Finish ends the run, on the goroutine that ran it.
func (a *App) Finish() {
	if l, ok := a.home.(*live); ok {
		l.obeyQueue()
		l.walker.Finish()
	}
	if a.Done != nil {
		a.Done()
	}
}

// A Start says where in a lesson to begin.
type Start struct {
	Part          int // from 0
	Fixed, Paused bool
}

// Learn returns an app that starts in a lesson or, given none, in the menu.
func Learn(first *lesson.Lesson, start Start) *App {
	a := new(App)
	a.menu = newMenu(a, first)
	a.menu.paused = start.Paused
	a.page = a.menu
	if first != nil {
		a.turnTo(newLessonPage(a, first, start))
	}
	return a
}
