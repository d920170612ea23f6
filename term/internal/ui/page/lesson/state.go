package lesson

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

func (p *lessonPage) currentPart() *lesson.Part { return &p.lesson.Parts[p.part] }

func (p *lessonPage) scenario() *lesson.Scenario { return p.version(p.fixed) }

func (p *lessonPage) version(fixed bool) *lesson.Scenario {
	if fixed {
		return cmp.Or(p.turnedFixed, &p.currentPart().Fixed)
	}
	return cmp.Or(p.turnedBroken, &p.currentPart().Broken)
}

// turnedPart returns the part with its knob where the viewer has put it.
func (p *lessonPage) turnedPart() *lesson.Part {
	part := *p.currentPart()
	part.Broken, part.Fixed = *p.version(false), *p.version(true)
	return &part
}

func (p *lessonPage) turnKnob(by int) {
	if at := p.scenario().Knob.At; at >= 0 {
		p.setKnob(at + by)
	} else {
		p.setKnob(0)
	}
}

// setKnob does nothing beyond the knob's ends. It turns the broken and the fixed version
// together, unless the fix itself sets another value.
func (p *lessonPage) setKnob(to int) {
	part := p.currentPart()
	if to < 0 || to >= len(p.scenario().Knob.Values) {
		return
	}
	together := !p.fixTurnsKnob()
	if together || p.fixed {
		p.turnedFixed, _ = part.Fixed.Turned(to)
	}
	if together || !p.fixed {
		p.turnedBroken, _ = part.Broken.Turned(to)
	}
	p.restart()
}

func (p *lessonPage) fixTurnsKnob() bool {
	return p.currentPart().Broken.Knob.At != p.currentPart().Fixed.Knob.At
}

// setFixed keeps the knob where it is, unless the fix is a turn of it.
func (p *lessonPage) setFixed(fixed bool) {
	if fixed != p.fixed && p.fixTurnsKnob() {
		p.turnedBroken, p.turnedFixed = nil, nil
	}
	p.fixed = fixed
}

// isTurned reports whether the knob is away from the value that the caption speaks of.
func (p *lessonPage) isTurned() bool {
	return p.scenario().Knob.At != p.currentPart().Scenario(p.fixed).Knob.At
}

// showsScripts reports whether the code on the screen is what runs, and not the author's words for it.
func (p *lessonPage) showsScripts() bool {
	return p.scenario().RunsScripts() && (len(p.scenario().Code) == 0 || p.walking)
}

// walkedLane returns the lane whose lines are followed: the last that has a script and, on a link,
// a screen; or else the first.
func (p *lessonPage) walkedLane() int {
	for i, lane := range slices.Backward(p.run.Lanes) {
		if lane.Script != nil && (p.scenario().Link == nil || lane.HasScreen()) {
			return i
		}
	}
	return 0
}

// status is for the header. It gives the pace only once the viewer has changed that.
func (p *lessonPage) status() string {
	switch {
	case p.Paused:
		return "PAUSED"
	case p.run.HasEnded():
		return "ended"
	case p.Rate != p.scenario().Playback.PerSecond():
		return cmp.Or(p.Describe(), "real time")
	}
	return ""
}

// asks reports whether the question stands in for the caption.
func (p *lessonPage) asks() bool { return p.waiting && !p.fixed && p.scenario().Question != "" }

func (p *lessonPage) caption(c *canvas.Canvas) string {
	if knob := p.scenario().Knob; p.isTurned() {
		return fmt.Sprintf("What if %s is %s?", knob.Name, knob.Values[knob.At])
	}
	if p.asks() {
		return p.scenario().Question + c.KeyHint("\nPredict, then press Space or PgDn.")
	}
	return p.scenario().Caption
}

// shownBefore returns the broken run once it has ended, and else nil.
func (p *lessonPage) shownBefore() *lesson.Run {
	if p.before == nil || p.before.Now < p.before.MeasuredLength() {
		return nil
	}
	return p.before
}

// pictureLanes returns the lanes as pictures take them.
func (p *lessonPage) pictureLanes() []*picture.Lane {
	lanes := LanesOf(p.run, p.app.IsStill || p.run.HasEnded() || p.walking)
	for i, lane := range lanes {
		lane.View.Exact, lane.View.Walking = p.Paused, p.walking
		lane.Figure, lane.FigureBefore = p.figures[i], p.beforeFigures[i]
		if len(lane.Frames) == 0 {
			lane.View.Opening = p.openings[i]
		}
		if before := p.shownBefore(); before != nil {
			lane.Before = before.Lanes[i].History()
		}
	}
	lanes[p.walkedLane()].View.Before = p.walker.Before
	return lanes
}

// LanesOf returns a run's lanes. Still is as in [measure.View].
func LanesOf(run *lesson.Run, still bool) (lanes []*picture.Lane) {
	for _, r := range run.Lanes {
		h := r.History()
		view := measure.ViewOf(h)
		view.Still, view.Ghosts = still, true
		lanes = append(lanes, &picture.Lane{
			History: h, View: view, Name: r.Name, Length: run.MeasuredLength(), GivesVerdict: r.GivesVerdict(),
		})
	}
	return lanes
}

// DrawLane draws one lane by itself.
func DrawLane(view lesson.View, lane *picture.Lane, a canvas.Area) {
	if view == lesson.Timeline {
		picture.Timeline(lane.History, lane.View, canvas.Pane{Area: a})
	} else {
		picture.Stage(lane.History, lane.View, a)
	}
}
