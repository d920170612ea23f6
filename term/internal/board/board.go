// Package board draws a lesson: its caption, its lanes with their figures, and the
// lines of code that make the difference.
package board

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/canvas"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/panel"
)

// A State is where a lesson has got to.
type State struct {
	Lesson  *lesson.Lesson
	Part    int
	Fixed   bool
	Run     *lesson.Run
	History *panel.History // of the lane, in a walk
	Line    engine.Line    // in a walk
	Paused  bool
	Waiting bool        // it was opened paused, and has not yet been started
	Rate    canvas.Text // of playback, unless it is 1
}

// Scenario returns what is being played.
func (s *State) Scenario() *lesson.Scenario { return s.Lesson.Parts[s.Part].Scenario(s.Fixed) }

// A Board draws lessons. It holds their layout and memory to reuse.
type Board struct {
	backdrop canvas.Backdrop[*lesson.Scenario]
	stage    panel.Stage
	picture  panel.Picture
	figures  [4]canvas.Text
	verdict  canvas.Text
	places
}

// places holds the parts of the screen; one that the layout leaves out is empty.
type places struct {
	header, caption, list, footer canvas.Area
	lanes                         [4]canvas.Pane
	code                          [2]canvas.Pane // broken and fixed
	gap, walk, accumulator, alpha canvas.Pane
}

// A style is one view: how it lays out its lanes, and how it draws one.
type style struct {
	stacked bool
	draw    func(b *Board, s *State, lane *lesson.Runner, a canvas.Area)
}

var styles = [...]style{
	lesson.Race:    {true, race},
	lesson.Rows:    {true, (*Board).row},
	lesson.Columns: {false, (*Board).world},
	lesson.Trail:   {false, trail},
	lesson.Bars:    {false, bars},
	lesson.Alphas:  {true, alphas},
	lesson.Presses: {true, presses},
	lesson.Walk:    {false, (*Board).closeUp},
	lesson.Peers:   {false, (*Board).peer},
}

// ReadFigures takes the figures that Draw shows, so that they can change slowly.
func (b *Board) ReadFigures(s *State) {
	run := s.Run
	for i, lane := range run.Lanes {
		b.figures[i] = lane.Figure(b.figures[i][:0])
		if at := bytes.IndexByte(b.figures[i], '\n'); at >= 0 && styles[s.Scenario().View].stacked {
			b.figures[i][at] = ' '
		}
	}
	if run.Link != nil {
		b.verdict = run.Link.Verdict(b.verdict[:0])
	}
}

// Draw draws all but the footer, and returns the place for that.
func (b *Board) Draw(c *canvas.Canvas, s *State) canvas.Area {
	scenario := s.Scenario()
	b.backdrop.Draw(c, scenario, func() canvas.Block { return b.layout(c, s) })
	drawHeader(s, b.header)
	if words := b.caption.Text(); s.Waiting && !s.Fixed && scenario.Question != "" {
		b.caption.Inset(1).Paragraph(words.S(scenario.Question).S("\nPredict, then press Space."), canvas.Bold)
	} else {
		b.caption.Inset(1).Paragraph(words.S(scenario.Caption), canvas.Plain)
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
		last.PrintRight(0, append(last.Text().S(" "), s.Rate...).S(" "), canvas.Plain)
	}
	if b.gap.W > 0 {
		b.drawGap(s.Run)
	}
	if b.walk.W > 0 {
		b.drawWalk(s)
	}
	for i, pane := range b.code {
		if pane.W > 0 {
			drawCode(s, i == 1, pane)
		}
	}
	return b.footer
}

func drawHeader(s *State, a canvas.Area) {
	fix, look := " fix: off ", panel.Alarm|canvas.Reverse
	if s.Fixed {
		fix, look = " fix: on ", canvas.Bold|canvas.Reverse
	}
	a = a.Part(0, 0, a.Inset(1).PrintRight(0, a.Text().S(fix), look), 1)
	if s.Paused {
		a = a.Part(0, 0, a.PrintRight(0, a.Text().S(" PAUSED "), canvas.Bold|canvas.Reverse)-1, 1)
	}
	x := a.Label(1, 0, s.Lesson.Name, panel.Hero) + 2
	t := a.Text().S(s.Lesson.Symptom)
	if parts := s.Lesson.Parts; len(parts) > 1 {
		t = a.Text().Int(int64(s.Part + 1)).S("/").Int(int64(len(parts))).S(": ").S(parts[s.Part].Title).S(" (tab: next)")
	}
	a.Part(x, 0, a.W, 1).Paragraph(t, canvas.Bold)
}

// drawLane puts the figure in the border if it fits there, and else inside.
func (b *Board) drawLane(s *State, i int) {
	pane, lane, view := b.lanes[i], s.Run.Lanes[i], styles[s.Scenario().View]
	end, a := pane.Title(pane.Text().S(lane.Name), canvas.Bold), pane.Area
	switch figure := b.figures[i]; {
	case view.stacked && end+utf8.RuneCount(figure)+2 <= pane.Top.W:
		pane.Figure(append(pane.Text(), figure...), canvas.Bold)
	case view.stacked:
		pane.Bottom.Paragraph(figure, canvas.Bold)
	default:
		a = a.Part(0, 0, a.W, a.H-2)
		pane.Part(1, a.H, a.W-1, 2).Paragraph(figure, canvas.Bold)
	}
	if a.H > 0 {
		view.draw(b, s, lane, a)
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
		pane.Title(pane.Text().S("► ").S(title).S(": in use"), panel.Hero)
	} else {
		pane.Title(pane.Text().S(title).S(": press enter"), canvas.Plain)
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
