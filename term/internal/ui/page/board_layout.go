package page

import (
	"slices"
	"unicode/utf8"

	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// layout gives the lanes what the words leave. A small screen loses the code
// first, then the pictures; the figures stay.
func (b *Board) layout(c *canvas.Canvas, s *State) canvas.Block {
	b.places = places{}
	part, scenario := &s.Lesson.Parts[s.Part], s.Scenario()
	caption := min(lesson.CaptionLines*80/min(c.Width, 80), c.Height/4)
	code := max(len(part.Broken.Code), len(part.Fixed.Code)) + 2
	room := c.Height - 2 - caption
	if code == 2 || room-code < max(3*len(scenario.Lanes), 9) || scenario.View == lesson.Walk && room-code < 18 {
		code = 0
	}
	if isStacked(scenario.View) { // lanes of one height are easier to compare
		spare := (room - code) % len(scenario.Lanes)
		caption, room = caption+spare, room-spare
	}
	rows := []canvas.Block{canvas.Space(&b.header, c.Width, 1), canvas.Space(&b.caption, c.Width, caption), b.laneBoxes(c, scenario, room-code)}
	if code > 0 {
		rows = append(rows, b.codeBoxes(c, s, code))
	}
	return canvas.Down(append(rows, canvas.Space(&b.footer, c.Width, 1))...)
}

func (b *Board) laneBoxes(c *canvas.Canvas, s *lesson.Scenario, h int) canvas.Block {
	n, stacked := len(s.Lanes), isStacked(s.View)
	switch {
	case s.View == lesson.Walk:
		return b.walkBoxes(c, h)
	case stacked && h < 3*n:
		return canvas.Space(&b.list, c.Width, h)
	}
	columns := n
	if s.View == lesson.Peers {
		columns++
	}
	var boxes []canvas.Block
	for i := range n {
		if stacked {
			boxes = append(boxes, c.Box(&b.lanes[i], "", c.Width, h/n))
		} else {
			boxes = append(boxes, c.Box(&b.lanes[i], "", canvas.Share(c.Width, i, columns), h))
		}
	}
	switch {
	case stacked:
		return canvas.Down(boxes...)
	case s.View == lesson.Peers:
		boxes = append(boxes, c.Box(&b.gap, "gap, in cm", canvas.Share(c.Width, n, columns), h))
	}
	return canvas.Across(boxes...)
}

func (b *Board) walkBoxes(c *canvas.Canvas, h int) canvas.Block {
	const gauges = 34
	above := h - picture.CodeHeight
	if above < 7 || c.Width < 2*gauges {
		return c.Box(&b.walk, "the loop", c.Width, h)
	}
	return canvas.Down(
		canvas.Across(
			c.Box(&b.lanes[0], "", c.Width-gauges, above),
			canvas.Down(c.Box(&b.accumulator, "accumulator", gauges, above-3), c.Box(&b.alpha, "alpha", gauges, 3))),
		c.Box(&b.walk, "the loop", c.Width, picture.CodeHeight))
}

// codeBoxes shows both versions if they fit side by side, and else the running one.
func (b *Board) codeBoxes(c *canvas.Canvas, s *State, h int) canvas.Block {
	part := &s.Lesson.Parts[s.Part]
	tooWide := func(line string) bool { return utf8.RuneCountInString(line) > c.Width/2-3 }
	switch {
	case !slices.ContainsFunc(part.Broken.Code, tooWide) && !slices.ContainsFunc(part.Fixed.Code, tooWide):
		return canvas.Across(c.Box(&b.code[0], "", canvas.Share(c.Width, 0, 2), h), c.Box(&b.code[1], "", canvas.Share(c.Width, 1, 2), h))
	case s.Fixed:
		return c.Box(&b.code[1], "", c.Width, h)
	}
	return c.Box(&b.code[0], "", c.Width, h)
}
