package canvas

import "github.com/charmbracelet/x/ansi"

// Stamp draws lipgloss's output, a string with ANSI styles, as cells.
func (a Area) Stamp(picture string) {
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	var state byte
	x, y, style := 0, 0, Plain
	for picture != "" {
		sequence, width, size, next := ansi.DecodeSequence(picture, state, parser)
		switch {
		case width > 0:
			x = a.Label(x, y, sequence, style)
		case sequence == "\n":
			x, y = 0, y+1
		case ansi.HasCsiPrefix(sequence) && ansi.Cmd(parser.Command()).Final() == 'm':
			style = style.with(parser.Params())
		}
		picture, state = picture[size:], next
	}
}

// with applies the parameters of a "select graphic rendition" sequence.
func (s Style) with(params ansi.Params) Style {
	if len(params) == 0 {
		return Plain
	}
	for _, param := range params {
		switch code := param.Param(0); {
		case code == 0:
			s = Plain
		case code == 1:
			s |= Bold
		case code == 2:
			s |= Faint
		case code == 7:
			s |= Reverse
		case code >= 30 && code <= 37:
			s = s&^7 | coloured | Style(code-30)
		}
	}
	return s
}

// Copy draws another canvas at the area's origin.
func (a Area) Copy(from *Canvas) {
	for i, cell := range from.Cells {
		a.Set(i%from.Width, i/from.Width, cell.Rune, cell.Style)
	}
}
