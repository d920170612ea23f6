package lesson

import (
	"slices"

	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// pictureWidth is what pictures and scripts are written for.
const pictureWidth = 80

// lessonPlaces holds the parts of the screen; one that the layout leaves out is empty.
type lessonPlaces struct {
	header, caption, list, footer canvas.Area
	lanes, listed                 [lesson.MaxLanes]canvas.Pane
	shared, messages, loop        canvas.Pane
	code                          [2]canvas.Pane // broken and fixed

	// Panes that stand one above the other share one box, which saves a row for each.
	stack   canvas.Pane
	stacked []*canvas.Pane
	heights []int
}

func (b *board) pile(pane *canvas.Pane, height int) {
	b.stacked, b.heights = append(b.stacked, pane), append(b.heights, height)
}

func (b *board) splitStack() {
	if len(b.stacked) > 0 {
		for i, pane := range b.stack.Split(b.heights) {
			*b.stacked[i] = pane
		}
	}
}

// layout gives the lanes what the words leave. A small screen loses the code first,
// then the pictures; the figures stay.
func (b *board) layout(c *canvas.Canvas, p *lessonPage) canvas.Block {
	b.lessonPlaces = lessonPlaces{}
	b.listings = newListings(p)
	part, caption := p.currentPart(), 1
	for _, words := range []string{part.Broken.Caption, part.Fixed.Caption, p.caption(c)} { // so Enter moves nothing
		caption = max(caption, len(text.Wrap(words, c.Width-2)))
	}
	caption = min(caption, c.Height/4)
	rows := []canvas.Block{canvas.Space(&b.header, c.Width, 1), canvas.Space(&b.caption, c.Width, caption)}
	rows = append(rows, b.middle(c, p, c.Height-2-caption)...)
	return canvas.Down(append(rows, canvas.Space(&b.footer, c.Width, 1))...)
}

func (b *board) middle(c *canvas.Canvas, p *lessonPage, room int) []canvas.Block {
	if p.scenario().Link != nil {
		return b.linked(c, p, room)
	}
	s, code := p.scenario(), b.codeHeight(c, p, room)
	isStacked := s.View == lesson.Rows || s.View == lesson.Timeline || s.View == lesson.Curves && s.Draws()
	var boxes []canvas.Block
	switch {
	case !isStacked || room-code <= 2*len(s.Lanes):
		boxes = append(boxes, b.laneBoxes(c, s, room-code))
	case code > 0 && p.showsScripts():
		b.pile(b.scriptPane(p), room-1-b.pileLanes(s, room-code))
		return []canvas.Block{c.Box(&b.stack, "", c.Width, room)}
	default:
		used := b.pileLanes(s, room-code-1) + 1
		if code == 0 {
			b.heights[len(b.heights)-1] += room - used
			used = room
		}
		boxes, code = append(boxes, c.Box(&b.stack, "", c.Width, used)), room-used
	}
	if code > 0 {
		boxes = append(boxes, b.codeBoxes(c, p, code))
	}
	return boxes
}

// pileLanes gives each the same height, so that they can be compared, and returns the rows that they took.
func (b *board) pileLanes(s *lesson.Scenario, room int) (used int) {
	const leastLane, leastGraphs = 3, 5
	height := room / len(s.Lanes)
	hasGraphs := s.View == lesson.Curves && room-leastGraphs >= leastLane*len(s.Lanes)
	if hasGraphs {
		height = max(room*3/5/len(s.Lanes), leastLane)
	}
	for i := range s.Lanes {
		b.pile(&b.lanes[i], height)
	}
	if hasGraphs {
		b.pile(&b.shared, room-height*len(s.Lanes))
		return room
	}
	return height * len(s.Lanes)
}

func (b *board) scriptPane(p *lessonPage) *canvas.Pane {
	if p.walking {
		return &b.loop
	}
	return &b.listed[0]
}

// codeHeight shares out the room between the lanes and the code. A script is shown whole
// where that leaves the pictures enough, and else around what the fix changes.
func (b *board) codeHeight(c *canvas.Canvas, p *lessonPage, room int) int {
	const border, leastExcerpt, usualExcerpt = 2, 5, 7
	const readable, comfortable = 15, 24 // rows for all lanes; pictures are drawn for the first, which 80x24 has
	part, lanes := p.currentPart(), len(p.run.Lanes)
	least := max(3*lanes, 9)
	if !p.showsScripts() {
		code := max(len(part.Broken.Code), len(part.Fixed.Code)) + border
		if len(p.scenario().Code) == 0 || room-code < least {
			return 0
		}
		return code
	}
	enough := max(4*lanes, 14)
	if p.scenario().Draws() {
		enough = comfortable
	}
	whole := b.listings[0].tallest + border
	switch excerpt := min(max(room-comfortable, min(room-readable, usualExcerpt), leastExcerpt), whole); {
	case p.walking:
		return min(picture.CodeHeight(p.run.Lanes[p.walkedLane()].History(), c.Width), max(room-least, room/2))
	case room-whole >= enough:
		return whole
	case room-(b.listings[0].running+border) >= enough:
		return max(b.listings[0].running+border, excerpt)
	case room-excerpt >= least:
		return excerpt
	}
	return 0
}

// laneBoxes is for lanes that are not stacked.
func (b *board) laneBoxes(c *canvas.Canvas, s *lesson.Scenario, h int) canvas.Block {
	w, n := c.Width, len(s.Lanes)
	switch {
	case s.View == lesson.Columns:
		var panes []*canvas.Pane
		for i := range n {
			panes = append(panes, &b.lanes[i])
		}
		return sideBySide(c, panes, h)
	case s.View == lesson.Curves && h-n >= n+2:
		return canvas.Down(c.Box(&b.shared, "", w, h-n), canvas.Space(&b.list, w, n))
	}
	return canvas.Space(&b.list, w, h)
}

// sideBySide gives all the same width, so that they share a scale.
func sideBySide(c *canvas.Canvas, panes []*canvas.Pane, h int) canvas.Block {
	var boxes []canvas.Block
	for _, pane := range panes {
		boxes = append(boxes, c.Box(pane, "", c.Width/len(panes), h))
	}
	return canvas.Across(append(boxes, canvas.Space(nil, c.Width%len(panes), h))...)
}

// codeBoxes shows both versions if they fit side by side, and else the running one.
func (b *board) codeBoxes(c *canvas.Canvas, p *lessonPage, h int) canvas.Block {
	part := p.currentPart()
	tooWide := func(line string) bool { return text.Width(line) > c.Width/2-3 }
	switch {
	case p.showsScripts() && p.walking:
		return c.Box(&b.loop, "", c.Width, h)
	case p.showsScripts():
		var panes []*canvas.Pane
		for i := range min(len(b.listings), max(c.Width/pictureWidth, 1)) {
			panes = append(panes, &b.listed[i])
		}
		return sideBySide(c, panes, h)
	case !slices.ContainsFunc(part.Broken.Code, tooWide) && !slices.ContainsFunc(part.Fixed.Code, tooWide):
		return canvas.Across(c.Box(&b.code[0], "", canvas.Share(c.Width, 0, 2), h),
			c.Box(&b.code[1], "", canvas.Share(c.Width, 1, 2), h))
	case p.fixed:
		return c.Box(&b.code[1], "", c.Width, h)
	}
	return c.Box(&b.code[0], "", c.Width, h)
}
