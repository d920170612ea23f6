package panel

import (
	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

// A Dashboard lays out and draws the visualizer's screen.
type Dashboard struct {
	backdrop canvas.Backdrop[arrangement]
	stage    Stage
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

// Options say what a dashboard shows besides the picture.
type Options struct {
	Walking  bool // show the loop's code
	Line     engine.Line
	Status   string // such as PAUSED
	Frames   string // where frames come from, if not the clock
	KeysWork bool   // the engine takes commands
}

// Draw draws all but the footer.
func (d *Dashboard) Draw(c *canvas.Canvas, p *Picture, o Options) {
	want := arrangement{p.Compare, o.Walking}
	d.backdrop.Draw(c, want, func() canvas.Block { return d.layout(c, want) })
	header(p, d.header, o.Frames)
	d.drawScenes(p, o.Status)
	for _, panel := range [...]struct {
		pane *canvas.Pane
		draw func(*Picture, canvas.Pane)
	}{{&d.accumulator, Accumulator}, {&d.alpha, Alpha}, {&d.frameTime, FrameTime}, {&d.clamped, Clamped}, {&d.clocks, Clocks}} {
		if panel.pane.W > 0 {
			panel.draw(p, *panel.pane)
		}
	}
	if d.figures.W > 0 {
		Figures(p, d.figures.Inset(1))
	}
	if o.Walking {
		Walk(p, o.Line, d.code)
	}
	if d.narration.W > 0 {
		Narration(p, d.narration.Inset(1), o.KeysWork)
	}
	if d.Rule = d.clocks.Bottom; d.Rule.W == 0 {
		d.Rule = d.scenes[0].Bottom
	}
}

func (d *Dashboard) layout(c *canvas.Canvas, want arrangement) canvas.Block {
	d.parts = parts{}
	w, h := c.Width, c.Height-2
	remarks := 1
	if w < 80 && h > 11 {
		remarks = 2
	}
	var rows []canvas.Block
	switch roomy := w >= 68 && h-remarks >= 15; {
	case want.walking && (!roomy || h < 22):
		above := h - WalkHeight
		if above >= 3 {
			rows = append(rows, d.sceneBoxes(c, want, w, above))
		}
		rows = append(rows, c.Box(&d.code, "the loop", w, min(h, WalkHeight)))
		if above < 3 && above > 0 {
			rows = append(rows, canvas.Space(nil, w, above))
		}
		remarks = 0
	case want.walking:
		rows = append(rows, d.sceneAndPanels(c, want, h-WalkHeight), c.Box(&d.code, "the loop", w, WalkHeight))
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

func (d *Dashboard) sceneAndPanels(c *canvas.Canvas, want arrangement, h int) canvas.Block {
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

func (d *Dashboard) panelsAcross(c *canvas.Canvas) canvas.Block {
	left, right := canvas.Share(c.Width, 0, 2), canvas.Share(c.Width, 1, 2)
	return canvas.Across(
		canvas.Down(c.Box(&d.accumulator, "accumulator", left, 5), c.Box(&d.alpha, "alpha", left, 3)),
		canvas.Down(c.Box(&d.frameTime, "frame time", right, 5), c.Box(&d.clamped, "clamped frames", right, 3)))
}

func (d *Dashboard) sceneBoxes(c *canvas.Canvas, want arrangement, w, h int) canvas.Block {
	if !want.compare {
		return c.Box(&d.scenes[0], "", w, h)
	}
	var boxes []canvas.Block
	for i := range d.scenes {
		boxes = append(boxes, c.Box(&d.scenes[i], "", canvas.Share(w, i, 3), h))
	}
	return canvas.Across(boxes...)
}

func (d *Dashboard) drawScenes(p *Picture, status string) {
	first := d.scenes[0]
	if p.Compare {
		for i, pane := range d.scenes {
			d.stage.Draw(&p.Snapshot, engine.Blend(i), pane.Area)
			pane.Title(pane.Text().S(engine.Blend(i).String()), canvas.Bold)
		}
		first.Label(0, first.H-1, status, canvas.Bold|canvas.Reverse)
	} else {
		d.stage.Draw(&p.Snapshot, p.Blend, first.Area)
		first.Top.Label(first.Title(first.Text().S(p.Scene), canvas.Bold), 0, status, canvas.Bold|canvas.Reverse)
		first.Figure(first.Text().S("tick ").Int(p.Ticks), canvas.Bold)
		if p.Ghosts && !p.Variable {
			ghostLegend(first.Bottom)
		}
	}
	lagSigns(p, first.Area)
}

func ghostLegend(a canvas.Area) {
	x := 0
	for _, item := range [...][2]string{{" .", " previous "}, {" O", " drawn "}, {" +", " current "}} {
		x = a.Label(a.Label(x, 0, item[0], Hero), 0, item[1], canvas.Plain)
	}
}

// lagSigns shows the lag that is switched on, so that none is forgotten.
func lagSigns(p *Picture, a canvas.Area) {
	y := 0
	sign := func(on bool, t canvas.Text) {
		if on {
			a.Print(0, y, t.S(" "), Alarm|canvas.Reverse)
			y++
		}
	}
	sign(p.TickCost > 0, a.Text().S(" tick cost ").Time(p.TickCost).S(", ").Fixed(100*p.TickCost.Seconds()/p.Rate.Seconds(), 0).S("% of dt"))
	sign(p.Delay > 0, a.Text().S(" delay ").Time(p.Delay))
	sign(p.Jitter > 0, a.Text().S(" jitter ").Time(p.Jitter))
}

// header writes the rates, with as much detail as fits.
func header(p *Picture, a canvas.Area, frames string) {
	for detail := 3; ; detail-- {
		t := a.Text()
		if detail >= 1 {
			t = t.S("sim ")
		}
		if t = t.Short(p.Rate.PerSecond(), 3).S(" Hz"); detail >= 1 && p.FPS > 0 {
			t = t.S(" (").Fixed(p.UPS, 1).S(" ups)")
		}
		t = frameRate(t.S(either(detail >= 2, "   render ", "  ")), p, frames)
		if detail >= 1 && p.FPS > 0 {
			t = t.S(" (").Fixed(p.FPS, 1).S(")")
		}
		gap := either(detail >= 2, "   ", "  ")
		t = t.S(gap).S(either(p.Variable, "variable step", p.Blend.String())).S(gap).Short(p.Speed.PerSecond(), 3).S("x")
		if name := either(detail == 3, " fixstep   ", " "); len(name)+len(t) <= a.W || detail == 0 {
			a.Print(a.Label(0, 0, name, Hero), 0, t, canvas.Plain)
			return
		}
	}
}

func frameRate(t canvas.Text, p *Picture, frames string) canvas.Text {
	switch {
	case frames != "":
		return t.S(frames)
	case p.FrameRate.IsZero():
		return t.S("uncapped")
	}
	return t.Short(p.FrameRate.PerSecond(), 3).S(" fps")
}
