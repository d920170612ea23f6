package page

import (
	"errors"
	"time"

	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// stillWork is the most work, as package run estimates it, that a still may take.
const stillWork = 10 * time.Second

var errTooMuchWork = errors.New("--still: that is too much work for one picture: lower the time, hz, fps or particles")

// A modelledHost is a machine that takes no time, and on which no key is pressed. Once
// its page has done too much work, it quits.
type modelledHost struct{ page page }

func (m modelledHost) Quitting() bool { return m.page.work() > stillWork }
func (m modelledHost) KeyWaits() bool { return false }

func (m modelledHost) Spent() time.Duration {
	if m.Quitting() {
		return stillWork
	}
	return 0
}

// Still runs the app for a length of modelled time, and draws what is then on the screen.
func (a *App) Still(length time.Duration, c *canvas.Canvas) error {
	a.Attach(modelledHost{a.page})
	defer a.Finish()
	a.still, a.turning = true, false

	// The visualizer's frames are those of a modelled display. Other pages have frames of
	// their own, and only need time to pass.
	var display run.Source
	if l, ok := a.page.(*live); ok && l.isOnTheClock() {
		display = run.NewDisplay(l.engine)
	} else {
		a.Advance(0)
	}
	for now := time.Duration(0); now < length && !a.host.Quitting() && a.page.failure() == nil; {
		frame := min(lessonRate.Time(1), length-now)
		if display != nil {
			frame, _ = display.Upcoming()
			display.Advance()
		}
		a.Advance(frame)
		now += frame
	}
	if err := a.page.failure(); err != nil {
		return err
	}
	if a.host.Quitting() {
		return errTooMuchWork
	}
	a.Draw(c, 0)
	return nil
}
