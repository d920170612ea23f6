package view

import (
	"time"

	"github.com/fixstep/fixstep/engine/frames"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

// A modelledHost is a machine that takes no time, and on which no key is pressed.
type modelledHost struct{}

func (modelledHost) Quitting() bool       { return false }
func (modelledHost) KeyWaits() bool       { return false }
func (modelledHost) Spent() time.Duration { return 0 }

// Still runs the app for a length of modelled time, and draws what is then on the screen.
func (a *App) Still(length time.Duration, c *canvas.Canvas) {
	a.Attach(modelledHost{})
	a.still, a.turning = true, false
	if _, ok := a.page.(*replayPage); ok {
		a.Advance(0) // it seeks to its start
	}
	var display frames.Display
	for now := time.Duration(0); now < length; {
		frame := min(lessonRate.Time(1), length-now)
		if l, ok := a.page.(*live); ok && l.source == (wallClock{l}) {
			frame = display.Next(l.engine)
		}
		a.Advance(frame)
		now += frame
	}
	a.Draw(c, 0)
	a.Finish()
}
