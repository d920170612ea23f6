package canvas

// row returns the cells of one of the area's rows.
func (a Area) row(y int) []Cell {
	if a.W == 0 {
		return nil
	}
	return a.canvas.Cells[(a.y+y)*a.canvas.Width+a.x:][:a.W]
}

// Fade makes all that has been drawn in the area faint, and keeps its colours.
func (a Area) Fade() {
	for y := range a.H {
		row := a.row(y)
		for x, cell := range row {
			if cell != Blank {
				row[x].Style = cell.Style&^Bold | Faint
			}
		}
	}
}

// Dim is more than Fade: it takes the colours too. Some terminals make faint darker
// even on a light theme, so solid blocks are thinned as well.
func (a Area) Dim() {
	for y := range a.H {
		row := a.row(y)
		for x, cell := range row {
			if cell != Blank {
				row[x] = Cell{thinned(cell.Rune), Faint}
			}
		}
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
	for y := range a.H {
		row := a.row(y)
		for x, cell := range row {
			onEdge := y == 0 || y == a.H-1 || x == 0 || x == a.W-1
			if onEdge && cell.Style == Faint {
				row[x].Style = Bold
			}
		}
	}
}

// Restyle gives a style to one character, wherever it has been drawn in the area.
func (a Area) Restyle(r rune, style Style) {
	if a.W == 0 {
		return
	}
	r = a.canvas.Glyphs.substitute(r)
	for y := range a.H {
		row := a.row(y)
		for x, cell := range row {
			if cell.Rune == r {
				row[x].Style = style
			}
		}
	}
}
