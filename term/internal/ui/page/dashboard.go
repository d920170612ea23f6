package page

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// A dashboard lays out and draws the visualizer's screen.
type dashboard struct {
	backdrop canvas.Backdrop[arrangement]
	parts
}

// parts holds the places on the screen; one that the layout leaves out is empty.
type parts struct {
	header, figures, narration canvas.Area
	Footer                     canvas.Area
	Rule                       canvas.Area // the lowest border, free for a progress bar

	scenes                                               [3]canvas.Pane
	accumulator, alpha, frameTime, clamped, clocks, code canvas.Pane
}

type arrangement struct{ compare, walking bool }

// dashboardOptions say what a dashboard shows besides the picture.
type dashboardOptions struct {
	Walking  bool // show the loop's code
	Notice   picture.Notice
	Status   string // such as PAUSED
	Frames   string // where frames come from, if not the clock
	KeysWork bool   // the engine takes commands
}

// Draw draws all but the footer.
func (d *dashboard) Draw(c *canvas.Canvas, h *history.History, o dashboardOptions) {
	want := arrangement{h.Now.Compare, o.Walking}
	d.backdrop.Draw(c, want, func() canvas.Block { return d.layout(c, want) })
	header(h, d.header, o.Frames)
	d.drawScenes(h, o.Status)
	for _, panel := range [...]struct {
		pane *canvas.Pane
		draw func(*history.History, canvas.Pane)
	}{{&d.accumulator, picture.Accumulator}, {&d.alpha, picture.Alpha}, {&d.frameTime, picture.FrameTime}, {&d.clamped, picture.Clamped}, {&d.clocks, picture.Clocks}} {
		if panel.pane.W > 0 {
			panel.draw(h, *panel.pane)
		}
	}
	if d.figures.W > 0 {
		picture.Figures(h, d.figures.Inset(1))
	}
	if o.Walking {
		picture.Walk(h, d.code)
	}
	if d.narration.W > 0 {
		picture.Narration(h, o.Notice, o.KeysWork, d.narration.Inset(1))
	}
	if d.Rule = d.clocks.Bottom; d.Rule.W == 0 {
		d.Rule = d.scenes[0].Bottom
	}
}

func (d *dashboard) layout(c *canvas.Canvas, want arrangement) canvas.Block {
	d.parts = parts{}
	w, h := c.Width, c.Height-2
	remarks := 1
	if w < 80 && h > 11 {
		remarks = 2
	}
	var rows []canvas.Block
	switch roomy := w >= 68 && h-remarks >= 15; {
	case want.walking && (!roomy || h < 22):
		above := h - picture.WalkHeight
		if above >= 3 {
			rows = append(rows, d.sceneBoxes(c, want, w, above))
		}
		rows = append(rows, c.Box(&d.code, "the loop", w, min(h, picture.WalkHeight)))
		if above < 3 && above > 0 {
			rows = append(rows, canvas.Space(nil, w, above))
		}
		remarks = 0
	case want.walking:
		rows = append(rows, d.sceneAndPanels(c, want, h-picture.WalkHeight), c.Box(&d.code, "the loop", w, picture.WalkHeight))
		remarks = 0
	case !roomy:
		rows = append(rows, d.sceneBoxes(c, want, w, h-remarks-2), canvas.Space(&d.figures, w, 2))
	case want.compare && w < 150: // three narrow scenes would move too slowly to differ
		rows = append(rows, d.sceneBoxes(c, want, w, h-remarks-8), d.panelsAcross(c))
	case h-remarks < 21:
		rows = append(rows, d.sceneAndPanels(c, want, h-remarks))
	default:
		rows = append(rows, d.sceneAndPanels(c, want, h-remarks-6), c.Box(&d.clocks, "ticks per frame", w, 6))
	}
	if remarks > 0 {
		rows = append(rows, canvas.Space(&d.narration, w, remarks))
	}
	return canvas.Down(canvas.Space(&d.header, w, 1), canvas.Down(rows...), canvas.Space(&d.Footer, w, 1))
}

func (d *dashboard) sceneAndPanels(c *canvas.Canvas, want arrangement, h int) canvas.Block {
	w := min(max(c.Width*3/10, 34), 84)
	bank, alpha := 4+min(max(h-15, 0)/6, 5), 3+2*min(max(h-15, 0)/24, 1)
	graph := h - bank - alpha - 3
	if graph < 4 {
		bank, graph = bank+graph, 0
	}
	panels := []canvas.Block{c.Box(&d.accumulator, "accumulator", w, bank), c.Box(&d.alpha, "alpha", w, alpha)}
	if graph > 0 {
		panels = append(panels, c.Box(&d.frameTime, "frame time", w, graph))
	}
	panels = append(panels, c.Box(&d.clamped, "clamped frames", w, 3))
	return canvas.Across(d.sceneBoxes(c, want, c.Width-w, h), canvas.Down(panels...))
}

func (d *dashboard) panelsAcross(c *canvas.Canvas) canvas.Block {
	left, right := canvas.Share(c.Width, 0, 2), canvas.Share(c.Width, 1, 2)
	return canvas.Across(
		canvas.Down(c.Box(&d.accumulator, "accumulator", left, 5), c.Box(&d.alpha, "alpha", left, 3)),
		canvas.Down(c.Box(&d.frameTime, "frame time", right, 5), c.Box(&d.clamped, "clamped frames", right, 3)))
}

func (d *dashboard) sceneBoxes(c *canvas.Canvas, want arrangement, w, h int) canvas.Block {
	if !want.compare {
		return c.Box(&d.scenes[0], "", w, h)
	}
	var boxes []canvas.Block
	for i := range d.scenes {
		boxes = append(boxes, c.Box(&d.scenes[i], "", canvas.Share(w, i, 3), h))
	}
	return canvas.Across(boxes...)
}

func (d *dashboard) drawScenes(h *history.History, status string) {
	first := d.scenes[0]
	if h.Now.Compare {
		for i, pane := range d.scenes {
			picture.Stage(h, engine.Blend(i), pane.Area)
			pane.Title(engine.Blend(i).String(), canvas.Bold)
		}
		first.Label(0, first.H-1, status, canvas.Bold|canvas.Reverse)
	} else {
		picture.Stage(h, h.Now.Blend, first.Area)
		first.Top.Label(first.Title(h.Now.Scene, canvas.Bold), 0, status, canvas.Bold|canvas.Reverse)
		first.Figure("tick "+fmt.Sprint(h.Now.Ticks), canvas.Bold)
		if h.Now.Ghosts && !h.Now.Variable {
			ghostLegend(first.Bottom)
		}
	}
	lagSigns(h, first.Area)
}

func ghostLegend(a canvas.Area) {
	x := 0
	for _, item := range [...][2]string{{" .", " previous "}, {" O", " drawn "}, {" +", " current "}} {
		x = a.Label(a.Label(x, 0, item[0], picture.Hero), 0, item[1], canvas.Plain)
	}
}

// lagSigns shows the lag that is switched on, so that none is forgotten.
func lagSigns(h *history.History, a canvas.Area) {
	y := 0
	sign := func(on bool, t string) {
		if on {
			a.Label(0, y, t+" ", picture.Alarm|canvas.Reverse)
			y++
		}
	}
	sign(h.Now.TickCost > 0, fmt.Sprintf(" tick cost %s, %s%% of dt", text.Time(h.Now.TickCost), text.Fixed(100*h.Now.TickCost.Seconds()/h.Now.Rate.Seconds(), 0)))
	sign(h.Now.Delay > 0, " delay "+text.Time(h.Now.Delay))
	sign(h.Now.Jitter > 0, " jitter "+text.Time(h.Now.Jitter))
}

// header writes the rates, with as much detail as fits.
func header(h *history.History, a canvas.Area, frames string) {
	now := &h.Now
	rate, blend, speed := text.Short(now.Rate.PerSecond(), 3)+" Hz", now.Blend.String(), text.Short(now.Speed.PerSecond(), 3)+"x"
	if now.Variable {
		blend = "variable step"
	}
	switch {
	case frames != "":
	case now.FrameRate.IsZero():
		frames = "uncapped"
	default:
		frames = text.Short(now.FrameRate.PerSecond(), 3) + " fps"
	}
	ups, fps := "", ""
	if now.FPS > 0 {
		ups, fps = fmt.Sprintf(" (%.1f ups)", now.UPS), fmt.Sprintf(" (%.1f)", now.FPS)
	}
	full := fmt.Sprintf("sim %s%s   render %s%s   %s   %s", rate, ups, frames, fps, blend, speed)
	if name := " fixstep   "; len(name)+len(full) <= a.W {
		a.Label(a.Label(0, 0, name, picture.Hero), 0, full, canvas.Plain)
		return
	}
	shortest := strings.Join([]string{rate, frames, blend, speed}, "  ")
	shorter := fmt.Sprintf("sim %s%s  %s%s  %s  %s", rate, ups, frames, fps, blend, speed)
	a.Label(1, 0, cmp.Or(text.Fitting(a.W-1, full, shorter), shortest), canvas.Plain)
}
