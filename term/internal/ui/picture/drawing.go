package picture

import (
	"math"
	"strings"

	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

var roleStyles = map[history.Role]canvas.Style{
	history.StrongRole: canvas.Bold, history.HeroRole: Hero, history.GhostRole: canvas.Faint,
	history.OKRole: canvas.Green | canvas.Bold, history.WrongRole: Alarm, history.TickRole: canvas.Cyan | canvas.Bold,
}

// A sheet is an area with a script's own units laid over it.
type sheet struct {
	canvas.Area
	window history.Window
}

// drawing draws what a script has drawn, over its world unless it has a hero or a view of its own.
func drawing(h *history.History, v measure.View, d *history.Drawing, whole canvas.Area) {
	s, latest := sheet{whole.Inset(1), history.Window{Right: 1, Top: 1}}, h.Latest()
	needsHero := latest.HasPicture && !d.HasHero
	switch {
	case d.View.Known:
		s.window = d.View.Value
		width := inWholeCells(s.W, s.window.Right-s.window.Left)
		height := inWholeCells(s.H, s.window.Top-s.window.Bottom)
		s.Area = s.Part((s.W-width)/2, (s.H-height)/2, width, height)
	case needsHero:
		s.Area = viewport(h.Now.World, whole)
		drawWorld(h, v, whole)
	}
	if s.W == 0 || s.H == 0 {
		return
	}
	for _, line := range d.Lines {
		s.drawLine(line)
	}
	for i := range d.Marks {
		s.drawText(&d.Marks[i])
	}
	for i := range d.Sprites {
		s.drawText(&d.Sprites[i])
	}
	if needsHero && d.View.Known {
		at := scene.Vec{X: latest.X, Y: latest.Y.Value}
		s.drawText(&history.Item{At: at, Texts: smallHero, Role: history.HeroRole})
	}
	s.drawNote(&d.Note)
}

// inWholeCells returns the cells to use for a view of so many units. If that is a whole number, each gets the same
// number of cells, so that even steps look even; but not where that would waste over a fifth of the room.
func inWholeCells(room int, units float64) int {
	units = math.Abs(units) // a view may be upside down
	whole := math.Round(units)
	if !(math.Abs(units-whole) < 1e-6 && whole >= 1) || 5*(room%int(min(whole, 1e6))) > room {
		return room
	}
	return room - room%int(whole)
}

// Verdict writes OK or WRONG, if the loop has said which, and returns the column after it.
func Verdict(h *history.History, a canvas.Area) int {
	switch d := h.Now.Drawing; {
	case d == nil || !d.Verdict.Known:
		return 0
	case d.Verdict.Value.OK:
		return a.Label(0, 0, " OK ", roleStyles[history.OKRole]|canvas.Reverse)
	}
	return a.Label(0, 0, " WRONG ", Alarm|canvas.Reverse)
}

// share returns a place as shares of the sheet's width and height.
func (s sheet) share(p scene.Vec) scene.Vec {
	const bias = 1e-10 // so that a place on the edge between two cells is always in the same one
	w := s.window
	return scene.Vec{X: (p.X-w.Left)/(w.Right-w.Left) + bias, Y: (p.Y-w.Bottom)/(w.Top-w.Bottom) + bias}
}

// cellOf is like cell, but also places what is near enough for a part of it to show.
func (s sheet) cellOf(share scene.Vec) (x, y int, isNear bool) {
	if x, y, inside := cell(share, s.W, s.H); inside {
		return x, y, true
	}
	isNear = math.Abs(share.X-0.5) < 1 && math.Abs(share.Y-0.5) < 1
	x, y = int(math.Floor(share.X*float64(s.W))), s.H-1-int(math.Floor(share.Y*float64(s.H)))
	return x, y, isNear
}

// fittingText takes the largest that leaves most of the sheet free: it may have half of the height, and
// a sixth of the width.
func (s sheet) fittingText(texts []string) (fitting sprite) {
	for i, words := range texts {
		if own := strings.Split(words, "\n"); i == 0 || len(own) <= s.H/2 && widest(own) <= s.W/6 {
			fitting = own
		}
	}
	return fitting
}

func (s sheet) drawText(item *history.Item) {
	if x, y, isNear := s.cellOf(s.share(item.At)); isNear {
		s.fittingText(item.Texts).draw(s.Area, x, y, item.Side, roleStyles[item.Role])
	}
}

func (s sheet) drawLine(line history.Item) {
	from, to, isSeen := clipped(s.share(line.At), s.share(line.To))
	if !isSeen {
		return
	}
	x, y, _ := s.cellOf(from)
	endX, endY, _ := s.cellOf(to)
	across, down := float64(endX-x), float64(endY-y)
	pattern := []rune(strings.ReplaceAll(line.Texts[0], "\n", " "))
	if len(pattern) == 0 {
		pattern = []rune{slopeMark((to.X-from.X)*float64(s.W), (from.Y-to.Y)*float64(s.H))}
	}
	steps := max(math.Abs(across), math.Abs(down), 1)
	for step := 0.0; step <= steps; step++ {
		if r := pattern[int(step)%len(pattern)]; r != ' ' {
			column, row := x+int(math.Round(across*step/steps)), y+int(math.Round(down*step/steps))
			s.Label(column, row, string(r), roleStyles[line.Role])
		}
	}
}

func slopeMark(across, down float64) rune {
	switch {
	case math.Abs(across) >= 4*math.Abs(down): // a cell is twice as high as it is wide
		return '─'
	case math.Abs(down) >= 2*math.Abs(across):
		return '│'
	case across*down > 0:
		return '\\'
	}
	return '/'
}

// clipped returns the part of a line that lies in the unit square, if any does.
func clipped(from, to scene.Vec) (start, end scene.Vec, isSeen bool) {
	first, last := 0.0, 1.0 // as shares of its length
	for _, along := range [][2]float64{{from.X, to.X - from.X}, {from.Y, to.Y - from.Y}} {
		at, length := along[0], along[1]
		if length != 0 {
			enters, leaves := -at/length, (1-at)/length
			first, last = max(first, min(enters, leaves)), min(last, max(enters, leaves))
		} else if !(at >= 0 && at <= 1+1e-9) {
			return start, end, false
		}
	}
	point := func(share float64) scene.Vec {
		x, y := from.X+(to.X-from.X)*share, from.Y+(to.Y-from.Y)*share
		return scene.Vec{X: min(max(x, 0), 1), Y: min(max(y, 0), 1)}
	}
	start, end = point(first), point(last)
	return start, end, first <= last && !math.IsNaN(start.X+start.Y+end.X+end.Y)
}
