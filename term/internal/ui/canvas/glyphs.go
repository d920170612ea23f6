package canvas

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Glyphs says which characters a screen can show.
type Glyphs int

// The sets of glyphs.
const (
	Unicode      Glyphs = iota
	ASCIISymbols        // borders and bars are ASCII; a user's own text passes
	ASCII               // everything is
)

// symbols holds each non-ASCII character that fixstep draws, and its stand-in.
// Pictures draw in Unicode alone and need not know what the screen can show.
var symbols = map[rune]rune{
	'─': '-', '│': '|', '╭': '+', '╮': '+', '╰': '+', '╯': '+', '├': '|', '┤': '|', '━': '=', '┴': '+',
	'┄': '-', '┊': ':', '·': '.', '●': 'O', '░': ':', '▒': '#', '█': '#',
	'▏': ' ', '▎': ' ', '▍': ' ', '▌': '#', '▋': '#', '▊': '#', '▉': '#',
	'▁': '_', '▂': '_', '▃': '_', '▄': '=', '▅': '=', '▆': '#', '▇': '#',
	'←': '<', '→': '>', '↑': '^', '↓': 'v', '►': '>', '◄': '<', 'µ': 'u',
	'‘': '\'', '’': '\'', '“': '"', '”': '"', '–': '-', '—': '-', '×': 'x',
}

func (g Glyphs) substitute(r rune) rune {
	if g == Unicode || r < utf8.RuneSelf {
		return r
	}
	if standIn, ok := symbols[r]; ok {
		return standIn
	}
	if g == ASCIISymbols {
		return r
	}
	if bare := norm.NFD.String(string(r))[0]; bare < utf8.RuneSelf { // é is e and an accent
		return rune(bare)
	}
	return '_'
}

// Spell returns the text as the screen will show it.
func (g Glyphs) Spell(text string) string { return strings.Map(g.substitute, text) }

var (
	eighthsWide = []rune(" ▏▎▍▌▋▊▉█")
	eighthsHigh = []rune(" ▁▂▃▄▅▆▇█")
)

// Bar draws a bar from the left of a row, to an eighth of a cell, and returns the
// number of cells it touches.
func (a Area) Bar(y int, cells float64, style Style) int {
	eighths, x := int(min(cells, float64(a.W))*8+0.5), 0
	for ; eighths > 0; x, eighths = x+1, eighths-8 {
		a.Set(x, y, eighthsWide[min(eighths, 8)], style)
	}
	return x
}

// Column draws a bar up from the bottom of a column, at least an eighth high.
func (a Area) Column(x int, cells float64, style Style) {
	eighths := max(int(min(cells, float64(a.H))*8+0.5), 1)
	for y := a.H - 1; eighths > 0; y, eighths = y-1, eighths-8 {
		a.Set(x, y, eighthsHigh[min(eighths, 8)], style)
	}
}
