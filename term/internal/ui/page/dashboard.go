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

// A panel is one of the dashboard's boxes.
type panel int

const (
	accumulatorPanel panel = iota
	alphaPanel
	frameTimePanel
	clampedPanel
	timelinePanel
	markersPanel
	codePanel

	scenePanel panel = -1 // drawn apart, for there may be three
	noPanel    panel = -2
)

// panels has a row for each picture on the dashboard. One with a height needs no name and
// no layout: it stands under the engine's scene, in a window that has room for it.
var panels = [...]struct {
	title  string
	draw   func(*history.History, canvas.Pane)
	height int // with its border
}{
	accumulatorPanel: {"accumulator", picture.Accumulator, 0},
	alphaPanel:       {"alpha", picture.Alpha, 0},
	frameTimePanel:   {"frame time", picture.FrameTime, 0},
	clampedPanel:     {"clamped frames", picture.Clamped, 0},
	timelinePanel:    {"timeline", picture.Timeline, 0},
	markersPanel:     {"markers", picture.Markers, 5},
	codePanel:        {"the loop", picture.Code, 0},
}

// A dashboard draws a history as the visualizer's screen.
type dashboard struct {
	backdrop canvas.Backdrop[arrangement]
	dashboardPlaces
}

// dashboardOptions say what a dashboard shows besides its history.
type dashboardOptions struct {
	notice   picture.Notice
	status   string // such as PAUSED
	frames   string // where frames come from, if not the clock
	hint     string // for the header's right
	rounded  bool   // digits stay short while paused
	keysWork bool   // the loop takes commands

	// ownRows, above zero, leaves the narration to the caller, with so many rows.
	ownRows int
}

// draw draws all but the footer.
func (d *dashboard) draw(c *canvas.Canvas, h *history.History, o dashboardOptions) {
	if o.rounded && h.Now.Exact {
		h.Now.Exact, h.Now.Still = false, true
	}
	want := arrangement{compare: h.Now.Compare, walking: h.Now.Walking, narrationRows: o.ownRows}
	want.codeHeight, want.plots = picture.CodeHeight(h, c.Width), len(h.Plots)
	if script := h.Now.Script; script != nil {
		want.script, want.scriptWidth, want.plotsOnly = cmp.Or(script.Name, "no script"), picture.ScriptWidth(script.Lines), h.Latest().NoPicture
		want.nothingBanked = script.Accumulator != history.Readable
	}
	d.backdrop.Draw(c, want, func() canvas.Block { return d.layout(c, want) })
	drawRates(h, d.header, o)
	d.drawScenes(h, o.status)
	for i, pane := range d.panes {
		if pane.W > 0 {
			panels[i].draw(h, pane)
		}
	}
	for i, plot := range h.Plots {
		if d.plots[i].W > 0 {
			picture.Plot(h, plot, d.plots[i])
		}
	}
	if d.figures.W > 0 {
		picture.Figures(h, d.figures.Inset(1))
	}
	if o.ownRows == 0 {
		picture.Narration(h, o.notice, o.keysWork, d.narration.Inset(1))
	}
	if d.panes[codePanel].W == 0 {
		picture.Printed(h, cmp.Or(d.scenes[0], d.plots[0]))
	}
	besideCode, _ := d.panes[codePanel].Outline.Within(c.All())
	picture.Slip(h, c.All().Part(0, 1, cmp.Or(besideCode, c.Width), c.Height-2))
}

// light dims all but one panel, and points at that. Where the screen is too small to
// have the panel, nothing is dimmed.
func (d *dashboard) light(c *canvas.Canvas, lit panel) {
	var pane canvas.Pane
	switch {
	case lit == scenePanel:
		pane = d.scenes[0]
	case lit != noPanel:
		pane = d.panes[lit]
	}
	if pane.W == 0 && lit != noPanel {
		return
	}
	c.All().DimAround(pane.Outline)
	pane.Outline.Embolden()
	pane.Outline.Set(1, 0, '►', picture.Hero)
}

// rule returns a border that can be spared for a progress bar.
func (d *dashboard) rule() canvas.Area {
	for _, p := range []panel{markersPanel, timelinePanel} {
		if d.panes[p].W > 0 {
			return d.panes[p].Bottom
		}
	}
	return d.scenes[0].Bottom
}

func (d *dashboard) drawScenes(h *history.History, status string) {
	first, now := d.scenes[0], &h.Now
	switch {
	case first.W == 0:
		first = d.plots[0]
		first.Bottom.Label(0, 0, status, canvas.Bold|canvas.Reverse)
	case now.Compare:
		for i, pane := range d.scenes {
			picture.Stage(h, engine.Blend(i), pane.Area)
			pane.Title(engine.Blend(i).String(), canvas.Bold)
		}
		first.Label(0, first.H-1, status, canvas.Bold|canvas.Reverse)
	default:
		title := now.Scene
		if now.Script != nil && now.Script.DrawsNumbers {
			title = "drawn"
		}
		picture.Stage(h, now.Blend, first.Area)
		first.Top.Label(first.Title(title, canvas.Bold), 0, status, canvas.Bold|canvas.Reverse)
		first.Figure(fmt.Sprint("tick ", now.Ticks), canvas.Bold)
		if now.Ghosts {
			picture.TrailLegend(first)
		}
	}
	drawLagSigns(now, first.Area)
}

// drawLagSigns shows the lag that is switched on, so that none is forgotten.
func drawLagSigns(now *history.Present, a canvas.Area) {
	var signs []string
	if now.TickCost > 0 {
		signs = append(signs, fmt.Sprintf("tick cost %s, %.0f%% of dt", text.Time(now.TickCost), 100*now.TickCost.Seconds()/now.Rate.Seconds()))
	}
	if now.Delay > 0 {
		signs = append(signs, "delay "+text.Time(now.Delay))
	}
	if now.Jitter > 0 {
		signs = append(signs, "jitter "+text.Time(now.Jitter))
	}
	for y, sign := range signs {
		a.Label(0, y, " "+sign+" ", picture.Alarm|canvas.Reverse)
	}
}

// drawRates writes the header, with as much detail as fits.
func drawRates(h *history.History, a canvas.Area, o dashboardOptions) {
	now := &h.Now
	rate, frames, mode := text.Short(now.Rate.PerSecond(), 3)+" Hz", o.frames, now.Blend.String()
	switch {
	case frames != "":
	case now.FrameRate.IsZero():
		frames = "uncapped"
	default:
		frames = text.Short(now.FrameRate.PerSecond(), 3) + " fps"
	}
	if now.Script != nil {
		mode = now.Script.Name
	} else if now.Variable {
		mode = "variable step"
	}
	if speed := now.Speed.PerSecond(); speed != 1 {
		mode += "  " + text.Short(speed, 3) + "x"
	}
	ups, fps := "", ""
	if now.FPS > 0 {
		ups, fps = fmt.Sprintf(" (%.1f ups)", now.UPS), fmt.Sprintf(" (%.1f)", now.FPS)
	}
	full := fmt.Sprintf("sim %s%s  render %s%s  %s", rate, ups, frames, fps, mode)
	x := 1
	if name := "fixstep  "; x+len(name)+len(full) <= a.W {
		x = a.Label(x, 0, name, picture.Hero)
	}
	shorter := fmt.Sprintf("sim %s%s  %s%s  %s", rate, ups, frames, fps, mode)
	x = a.Label(x, 0, cmp.Or(text.Fitting(a.W-x, full, shorter), strings.Join([]string{rate, frames, mode}, "  ")), canvas.Plain)
	a.Inset(1).Right(0, text.Fitting(a.W-x-3, o.hint), canvas.Bold)
}
