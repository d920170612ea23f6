// Package page holds what all pages share: the app that turns them, their help and their footer.
// The pages themselves are in the packages below it.
//
// A page arranges pictures and takes keys. It is told the time and the keys, is given its texts,
// and draws on a canvas. It touches no file, process or terminal, so it runs anywhere.
package page

import (
	"errors"
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

// The smallest screen that a page is drawn on.
const (
	MinWidth  = 40
	MinHeight = 12
)

const (
	// PollEvery is how often a host calls Poll. A new text is loaded on its second reading.
	PollEvery = 120 * time.Millisecond

	// StallRedraw is how often a stall that lasts is drawn, with only the wall clock moving, to show the game
	// falling behind it.
	StallRedraw = 33 * time.Millisecond

	// workSlice is how long modelled frames may run before the screen gets a turn.
	workSlice = 40 * time.Millisecond
)

// UsualRate is the frame rate of a page whose loops have modelled frames of their own.
var UsualRate = loop.Hz(60)

// A Page is one thing that the screen can show.
type Page interface {
	Screen() keys.Screen
	Press(keys.Press)
	Advance(elapsed time.Duration)

	// Draw changes nothing that a later call could show, so it may be called any number of times.
	// Stalled is how long the frame has been held up by lag.
	Draw(c *canvas.Canvas, stalled time.Duration) (footer canvas.Area)

	// Pace returns how to end this frame, and takes any lag that it owes.
	Pace() Pace

	// Work returns that of its loops so far, as package run estimates it, and the error that has stopped one.
	Work() (time.Duration, error)
}

// A Leave turns from a page that stands among others: on for 1, back for -1, and out of them for 0.
type Leave func(by int)

// A Host is the frame loop, as a page sees it from inside a long frame.
type Host interface {
	Quitting() bool
	KeyWaits() bool
	Spent() time.Duration // since the frame began
}

// A Pace tells the frame loop how to end a frame.
type Pace struct {
	Rate       loop.Rate // zero is uncapped
	Stall      engine.Stall
	IsOwnFrame bool          // the page's loop is given this very frame, so a still has to model it
	Idle       bool          // nothing changes until a key comes
	Wake       time.Duration // or, if it is above zero, until this has passed
}

// An App is the pages and the ways between them.
type App struct {
	Host // which runs it; set before the first frame

	Home    Page // what the menu goes back to; nil if it began with a lesson
	Menu    Page // of lessons
	Precise bool // the pace setting
	IsStill bool // one picture is drawn, so nothing is slowed down

	// Reload, unless it is nil, reads a text again, and reports whether it has loaded a new one.
	Reload func() (saved bool)

	page      Page
	help      help
	turning   bool // the page has changed during this frame
	reloaded  bool // and so has a text
	finishers []func()
}

// Open makes a page the home, and shows it.
func (a *App) Open(home Page) *App {
	a.Home, a.page = home, home
	return a
}

// TurnTo shows a page. The time of this frame passed before it, so it does not feel that.
func (a *App) TurnTo(p Page) { a.page, a.turning = p, true }

// SliceUsed reports whether modelled frames have kept the screen waiting for long enough.
func (a *App) SliceUsed() bool { return a.Spent() > workSlice }

// Press handles a key.
func (a *App) Press(key keys.Key) {
	press := keys.Lookup(a.page.Screen(), key)
	if press.Action == keys.Help {
		a.help.turn()
		return
	}
	closesHelp := a.help.isOpen() && (press.Action == keys.Back || press.Action == keys.None)
	a.help.close()
	switch {
	case closesHelp:
	case press.Action == keys.Lessons && a.page != a.Menu:
		a.TurnTo(a.Menu)
	default:
		a.page.Press(press)
	}
}

// Give hands the page a command, as some keys do.
func (a *App) Give(command engine.Command) {
	a.page.Press(keys.Press{Action: keys.Give, Command: command})
}

// Advance lets time pass. Only the page on the screen feels it.
func (a *App) Advance(elapsed time.Duration) {
	if a.reloaded { // the new text has not waited through this frame, but needs one to be seen
		elapsed = min(elapsed, UsualRate.Time(1))
	}
	if !a.turning {
		a.page.Advance(elapsed)
	}
	a.turning, a.reloaded = false, false
}

// Poll is for between frames, and also during a long wait. It reports whether a text has been saved.
func (a *App) Poll() (saved bool) {
	saved = a.Reload != nil && a.Reload()
	a.reloaded = a.reloaded || saved
	return saved
}

// Draw draws the page, with its footer and any help.
func (a *App) Draw(c *canvas.Canvas, stalled time.Duration) {
	if c.Width < MinWidth || c.Height < MinHeight {
		all := c.All()
		all.Clear()
		all.Paragraph(fmt.Sprintf("Window too small: fixstep needs %dx%d. q quits.", MinWidth, MinHeight), canvas.Plain)
		return
	}
	drawFooter(a.page.Draw(c, stalled), a.page.Screen())
	a.help.draw(c, a.page.Screen())
}

// Screen is that of the page.
func (a *App) Screen() keys.Screen { return a.page.Screen() }

// Pace is that of the page.
func (a *App) Pace() Pace { return a.page.Pace() }

// OnFinish has a function called once no more frames will run, after those that were given earlier.
func (a *App) OnFinish(finish func()) { a.finishers = append(a.finishers, finish) }

// Finish ends the run, on the goroutine that ran it.
func (a *App) Finish() {
	for _, finish := range a.finishers {
		finish()
	}
}

// stillWork is the most work, as package run estimates it, that a still may take.
const stillWork = 10 * time.Second

var errTooMuchWork = errors.New("--still: that is too much work for one picture: " +
	"lower the time, hz, fps or particles, or have a script do less in a frame")

// A modelledHost is a machine that takes no time, and on which no key is pressed. Once
// its page has done too much work, it quits.
type modelledHost struct{ page Page }

func (m modelledHost) KeyWaits() bool { return false }

func (m modelledHost) Quitting() bool {
	work, _ := m.page.Work()
	return work > stillWork
}

func (m modelledHost) Spent() time.Duration {
	if m.Quitting() {
		return stillWork
	}
	return 0
}

// RunModelled runs the app for a length of modelled time. It calls look whenever a terminal would be drawn on:
// at the start, after each frame, and now and then during a stall.
func (a *App) RunModelled(length time.Duration, look func(now, stalled time.Duration) error) error {
	a.Host, a.IsStill, a.turning = modelledHost{a.page}, true, false
	defer a.Finish()
	var display engine.Display
	var now, frame time.Duration
	for {
		a.Advance(frame)
		now += frame
		if _, failure := a.page.Work(); failure != nil {
			return failure
		}
		if a.Quitting() {
			return errTooMuchWork
		}
		if err := look(now, 0); err != nil || now >= length {
			return err
		}
		frame = min(UsualRate.Time(1), length-now)
		pace := a.Pace()
		if !pace.IsOwnFrame {
			continue
		}
		frame = display.Next(pace.Rate, pace.Stall)
		drawnUntil := min(pace.Stall.Work-StallRedraw, length-now)
		for stalled := StallRedraw; stalled < drawnUntil; stalled += StallRedraw {
			if err := look(now+stalled, stalled); err != nil {
				return err
			}
		}
	}
}

// Still runs the app for a length of modelled time, and draws what is then on the screen.
func (a *App) Still(length time.Duration, c *canvas.Canvas) error {
	return a.RunModelled(length, func(now, _ time.Duration) error {
		if now >= length {
			a.Draw(c, 0)
		}
		return nil
	})
}
