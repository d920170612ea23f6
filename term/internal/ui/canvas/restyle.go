package canvas

// row returns the cells of one of the area's rows.
func (a Area) row(y int) []Cell {
	if a.W == 0 {
		return nil
	}
	return a.canvas.Cells[(a.y+y)*a.canvas.Width+a.x:][:a.W]
}

// drawn yields each of the area's cells that is not blank.
func (a Area) drawn(yield func(*Cell) bool) {
	for y := range a.H {
		row := a.row(y)
		for x := range row {
			if row[x] != Blank && !yield(&row[x]) {
				return
			}
		}
	}
}

// Fade makes all that has been drawn in the area faint, and keeps its colours.
func (a Area) Fade() {
	for cell := range a.drawn {
		cell.Style = cell.Style&^Bold | Faint
	}
}

// Dim is more than Fade: it takes the colours too. Some terminals make faint darker
// even on a light theme, so solid blocks are thinned as well.
func (a Area) Dim() {
	for cell := range a.drawn {
		*cell = Cell{thinned(cell.Rune), Faint}
	}
}

func thinned(r rune) rune {
	switch {
	case r >= '▁' && r <= '▃':
		return '_'
	case r >= '▄' && r <= '▏':
		return '░'
	case r == '━':
		return '─'
	case r == '░':
		return '·'
	}
	return r
}

// DimAround dims all of the area that lies outside a part of it.
func (a Area) DimAround(part Area) {
	x, y := part.Within(a)
	a.Part(0, 0, a.W, y).Dim()
	a.Part(0, y, x, part.H).Dim()
	a.Part(x+part.W, y, a.W, part.H).Dim()
	a.Part(0, y+part.H, a.W, a.H).Dim()
}

// Embolden makes the faint cells on the area's edge bold.
func (a Area) Embolden() {
	for _, edge := range []Area{a.Row(0), a.Row(a.H - 1), a.Part(0, 0, 1, a.H), a.Part(a.W-1, 0, 1, a.H)} {
		for cell := range edge.drawn {
			if cell.Style == Faint {
				cell.Style = Bold
			}
		}
	}
}

// Restyle gives a style to one character, wherever it has been drawn in the area.
func (a Area) Restyle(r rune, style Style) {
	if a.W == 0 { // it may have no canvas
		return
	}
	r = a.canvas.Glyphs.substitute(r)
	for cell := range a.drawn {
		if cell.Rune == r {
			cell.Style = style
		}
	}
}
