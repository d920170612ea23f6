package page

import (
	"fmt"
	"slices"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// A State is where a lesson has got to.
type State struct {
	Lesson  *lesson.Lesson
	Part    int
	Fixed   bool
	Run     *lesson.Run
	Paused  bool
	Waiting bool   // it was opened paused, and has not yet been started
	Rate    string // of playback, unless it is 1
}

// Scenario returns what is being played.
func (s *State) Scenario() *lesson.Scenario { return s.Lesson.Parts[s.Part].Scenario(s.Fixed) }

// A Board draws lessons. It holds their layout and memory to reuse.
type Board struct {
	backdrop canvas.Backdrop[*lesson.Scenario]
	figures  [4]string
	places
}

// places holds the parts of the screen; one that the layout leaves out is empty.
type places struct {
	header, caption, list, footer canvas.Area
	lanes                         [4]canvas.Pane
	code                          [2]canvas.Pane // broken and fixed
	gap, walk, accumulator, alpha canvas.Pane
}

func isStacked(view lesson.View) bool {
	return view == lesson.Race || view == lesson.Rows || view == lesson.Alphas || view == lesson.Presses
}

func drawView(s *State, lane *lesson.Runner, a canvas.Area) {
	switch h := lane.History(); s.Scenario().View {
	case lesson.Race:
		picture.Race(h, s.Run.Course(), lane.Finished, a)
	case lesson.Rows:
		var chased *history.History
		if lane.Figure.Chases {
			chased = s.Run.Lanes[0].History()
		}
		picture.Row(h, chased, a)
	case lesson.Columns:
		picture.World(h, a)
	case lesson.Trail:
		picture.Trail(h, a)
	case lesson.Bars:
		picture.Bars(h, a)
	case lesson.Alphas:
		picture.Alphas(h, a)
	case lesson.Presses:
		picture.Presses(h, a)
	case lesson.Walk:
		picture.CloseUp(h, a)
	case lesson.Peers:
		picture.Peer(h, s.Run.Pair, a)
	}
}

// ReadFigures takes the figures that Draw shows, so that they can change slowly.
func (b *Board) ReadFigures(s *State) {
	for i, lane := range s.Run.Lanes {
		b.figures[i] = lane.Measure()
		if isStacked(s.Scenario().View) {
			b.figures[i] = text.OneLine(b.figures[i])
		}
	}
}

// Draw draws all but the footer, and returns the place for that.
func (b *Board) Draw(c *canvas.Canvas, s *State) canvas.Area {
	scenario := s.Scenario()
	b.backdrop.Draw(c, scenario, func() canvas.Block { return b.layout(c, s) })
	drawHeader(s, b.header)
	if s.Waiting && !s.Fixed && scenario.Question != "" {
		b.caption.Inset(1).Paragraph(scenario.Question+"\nPredict, then press Space.", canvas.Bold)
	} else {
		b.caption.Inset(1).Paragraph(scenario.Caption, canvas.Plain)
	}
	for i, lane := range s.Run.Lanes {
		if b.lanes[i].W > 0 {
			b.drawLane(s, i)
		}
		if rows := b.list.H / len(s.Run.Lanes); rows > 0 {
			b.list.Part(b.list.Label(1, i*rows, lane.Name, canvas.Plain)+2, i*rows, b.list.W, rows).Paragraph(b.figures[i], canvas.Bold)
		}
	}
	if last := b.lanes[len(s.Run.Lanes)-1].Bottom; last.W > 0 && len(s.Rate) > 0 {
		last.Right(0, " "+s.Rate+" ", canvas.Plain)
	}
	if b.gap.W > 0 {
		picture.Gap(s.Run.Pair, b.gap.Area)
	}
	if b.walk.W > 0 {
		h := s.Run.Lanes[0].History()
		h.Now.Exact = true
		h.Now.Walking = true
		picture.Code(h, b.walk)
		if b.alpha.W > 0 {
			picture.Accumulator(h, b.accumulator)
			picture.Alpha(h, b.alpha)
		}
	}
	for i, pane := range b.code {
		if pane.W > 0 {
			drawCode(s, i == 1, pane)
		}
	}
	return b.footer
}

func drawHeader(s *State, a canvas.Area) {
	fix, look := " fix: off ", picture.Alarm|canvas.Reverse
	if s.Fixed {
		fix, look = " fix: on ", canvas.Bold|canvas.Reverse
	}
	a = a.Part(0, 0, a.Inset(1).Right(0, fix, look), 1)
	if s.Paused {
		a = a.Part(0, 0, a.Right(0, " PAUSED ", canvas.Bold|canvas.Reverse)-1, 1)
	}
	x := a.Label(1, 0, s.Lesson.Name, picture.Hero) + 2
	t := s.Lesson.Symptom
	if parts := s.Lesson.Parts; len(parts) > 1 {
		t = fmt.Sprintf("%d/%d: %s (tab: next)", int64(s.Part+1), int64(len(parts)), parts[s.Part].Title)
	}
	a.Part(x, 0, a.W, 1).Paragraph(t, canvas.Bold)
}

// drawLane puts the figure in the border if it fits there, and else inside.
func (b *Board) drawLane(s *State, i int) {
	pane, lane, stacked := b.lanes[i], s.Run.Lanes[i], isStacked(s.Scenario().View)
	end, a := pane.Title(lane.Name, canvas.Bold), pane.Area
	switch figure := b.figures[i]; {
	case stacked && end+text.Width(figure)+2 <= pane.Top.W:
		pane.Figure(figure, canvas.Bold)
	case stacked:
		pane.Bottom.Paragraph(figure, canvas.Bold)
	default:
		a = a.Part(0, 0, a.W, a.H-2)
		pane.Part(1, a.H, a.W-1, 2).Paragraph(figure, canvas.Bold)
	}
	if a.H > 0 {
		drawView(s, lane, a)
	}
}

// drawCode shows one version of the code. The lines that the other lacks are bold.
func drawCode(s *State, fixed bool, pane canvas.Pane) {
	part := &s.Lesson.Parts[s.Part]
	title, look := "broken", canvas.Faint
	if fixed {
		title = "fixed"
	}
	if fixed == s.Fixed {
		look = canvas.Plain
		pane.Title(fmt.Sprintf("► %s: in use", title), picture.Hero)
	} else {
		pane.Title(title+": press enter", canvas.Plain)
	}
	other := part.Scenario(!fixed).Code
	for y, line := range part.Scenario(fixed).Code {
		if look == canvas.Plain && !slices.Contains(other, line) {
			pane.Label(1, y, line, canvas.Bold)
		} else {
			pane.Label(1, y, line, look)
		}
	}
}
