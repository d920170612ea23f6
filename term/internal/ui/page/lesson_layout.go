package page

import (
	"slices"

	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// lessonPlaces holds the parts of the screen; one that the layout leaves out is empty.
type lessonPlaces struct {
	header, caption, list, remark, footer canvas.Area
	lanes                                 [lesson.MaxLanes]canvas.Pane
	shared, gap, loop                     canvas.Pane
	code                                  [2]canvas.Pane // broken and fixed
}

// layout gives the lanes what the words leave. A small screen loses the code first,
// then the pictures; the figures stay.
func (b *board) layout(c *canvas.Canvas, s *lessonState) canvas.Block {
	b.lessonPlaces = lessonPlaces{}
	part, scenario := &s.lesson.Parts[s.part], s.scenario()
	caption := 1
	for _, words := range []string{part.Broken.Caption, part.Fixed.Caption, s.caption()} { // so that Enter moves nothing
		caption = max(caption, len(text.Wrap(words, c.Width-2)))
	}
	caption = min(caption, c.Height/4)
	code := max(len(part.Broken.Code), len(part.Fixed.Code)) + 2
	room := c.Height - 2 - caption
	if code == 2 || room-code < max(3*len(scenario.Lanes), 9) || s.view().shape == walked && room-code < 20 {
		code = 0
	}
	if s.view().shape == stacked { // lanes of one height are easier to compare
		spare := (room - code) % len(scenario.Lanes)
		caption, room = caption+spare, room-spare
	}
	rows := []canvas.Block{canvas.Space(&b.header, c.Width, 1), canvas.Space(&b.caption, c.Width, caption), b.laneBoxes(c, s, room-code)}
	if code > 0 {
		rows = append(rows, b.codeBoxes(c, s, code))
	}
	return canvas.Down(append(rows, canvas.Space(&b.footer, c.Width, 1))...)
}

func (b *board) laneBoxes(c *canvas.Canvas, s *lessonState, h int) canvas.Block {
	w, n, view := c.Width, len(s.run.Lanes), s.view()
	list := n
	if s.fixed && view.shape == together {
		list = 2 * n
	}
	var boxes []canvas.Block
	switch {
	case view.shape == walked:
		return b.walkBoxes(c, view, h)
	case view.shape == stacked && h >= 3*n:
		for i := range n {
			boxes = append(boxes, c.Box(&b.lanes[i], "", w, h/n))
		}
		return canvas.Down(boxes...)
	case view.shape == sideBySide:
		for i := range n { // all of one width, so that they share a scale
			boxes = append(boxes, c.Box(&b.lanes[i], "", w/n, h))
		}
		return canvas.Across(append(boxes, canvas.Space(nil, w%n, h))...)
	case view.shape == together && h-list >= n+2:
		return canvas.Down(c.Box(&b.shared, view.title, w, h-list), canvas.Space(&b.list, w, list))
	case view.shape == paired && h-list >= 4:
		world := w * 11 / 20
		return canvas.Down(
			canvas.Across(c.Box(&b.shared, view.title, world, h-list), c.Box(&b.gap, "widest gap between A and B", w-world, h-list)),
			canvas.Space(&b.list, w, list))
	}
	return canvas.Space(&b.list, w, h)
}

// walkBoxes keeps the timeline to the last, for it says the most.
func (b *board) walkBoxes(c *canvas.Canvas, view lessonView, h int) canvas.Block {
	const leastTimeline = 6
	code := min(10, h-leastTimeline)
	if code < 4 {
		return canvas.Down(c.Box(&b.lanes[0], view.title, c.Width, h-1), canvas.Space(&b.remark, c.Width, 1))
	}
	return canvas.Down(c.Box(&b.lanes[0], view.title, c.Width, h-code), c.Box(&b.loop, "the loop", c.Width, code))
}

// codeBoxes shows both versions if they fit side by side, and else the running one.
func (b *board) codeBoxes(c *canvas.Canvas, s *lessonState, h int) canvas.Block {
	part := &s.lesson.Parts[s.part]
	tooWide := func(line string) bool { return text.Width(line) > c.Width/2-3 }
	switch {
	case !slices.ContainsFunc(part.Broken.Code, tooWide) && !slices.ContainsFunc(part.Fixed.Code, tooWide):
		return canvas.Across(c.Box(&b.code[0], "", canvas.Share(c.Width, 0, 2), h), c.Box(&b.code[1], "", canvas.Share(c.Width, 1, 2), h))
	case s.fixed:
		return c.Box(&b.code[1], "", c.Width, h)
	}
	return c.Box(&b.code[0], "", c.Width, h)
}
