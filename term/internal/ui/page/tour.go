package page

import (
	"fmt"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// tourSettings are those of every step. Each runs a visualizer of its own, so the
// user's run, its settings and its recording are never touched.
const tourSettings = "hz=10 fps=60 max-frame=250ms scene=bounce seed=1 spike=750ms hitch=200ms ghosts=true"

// A tour leads through the dashboard, one idea at a time.
type tour struct {
	*live
	index    int
	pressed  bool
	since    int64  // the last frame to end before the key
	measured string // what came of the key, once that is known
}

func newTour(app *App) *tour {
	t := &tour{live: &live{app: app}}
	t.begin(0)
	return t
}

func (t *tour) begin(index int) {
	var settings engine.Settings
	for pair := range strings.FieldsSeq(tourSettings + " " + tourSteps[index].settings) {
		name, value, _ := strings.Cut(pair, "=")
		if err := settings.Set(name, value); err != nil {
			panic("page: the tour's " + name + ": " + err.Error())
		}
	}
	e, err := engine.New(settings)
	if err != nil {
		panic("page: the tour's settings: " + err.Error())
	}
	*t = tour{live: newLive(t.app, run.NewEngineLoop(e, new(history.History)), nil), index: index}
	for range tourSteps[index].headStart {
		t.loop.Frame(settings.Values().FrameRate.Time(1), nil)
	}
	if tourSteps[index].paused {
		run.Give(t.loop, "pause")
	}
	t.app.turning = true // this frame's time passed in the step before
}

func (t *tour) screen() keys.Screen { return keys.Tour }

func (t *tour) press(p keys.Press) {
	step := &tourSteps[t.index]
	switch {
	case p.Action == keys.Next && t.index == len(tourSteps)-1, p.Action == keys.Back:
		t.app.turnTo(t.app.home)
	case p.Action == keys.Next:
		t.begin(t.index + 1)
	case p.Action == keys.Previous:
		t.begin(max(t.index-1, 0))
	case p.Key == step.key && (!t.pressed || step.again && t.measured != ""):
		t.pressed, t.since, t.measured = true, t.loop.History().Latest().Number, ""
		t.live.press(keys.Lookup(keys.Live, p.Key))
	}
}

func (t *tour) advance(elapsed time.Duration) {
	t.live.advance(elapsed)
	if t.pressed && t.measured == "" {
		t.measured = tourSteps[t.index].measure(t.loop.History(), t.since)
	}
}

func (t *tour) draw(c *canvas.Canvas, stalled time.Duration) canvas.Area {
	step, d := &tourSteps[t.index], &t.dashboard
	options := dashboardOptions{rounded: true, ownRows: min(1+(2*78+c.Width-3)/(c.Width-2), c.Height/2)}
	if t.engine.Paused() {
		options.status = " PAUSED "
	}
	t.drawDashboard(c, options, stalled)
	d.light(c, step.lights)
	d.header.Clear()
	x := d.header.Label(1, 0, fmt.Sprintf(" tour %d/%d ", t.index+1, len(tourSteps)), canvas.Bold|canvas.Reverse)
	d.header.Label(x+1, 0, step.title, picture.Hero)

	words, prompt := step.idea, step.ask
	switch {
	case t.measured != "" && step.again:
		words, prompt = t.measured, fmt.Sprintf("Press Enter to go on, or %s to do that again.", step.key)
	case t.measured != "":
		words, prompt = t.measured, "Press Enter to go on."
	case t.pressed:
		prompt = "Measuring..."
	}
	a := d.narration.Inset(1)
	rows := min(len(text.Wrap(words, a.W)), a.H-1)
	a.Part(0, 0, a.W, rows).Paragraph(words, canvas.Plain)
	a.Part(0, rows, a.W, a.H).Paragraph("► "+prompt, canvas.Bold)
	return d.footer
}
