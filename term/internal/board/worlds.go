package board

import (
	"math"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/canvas"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/panel"
)

// world draws a lane's scene, with a line that stays at the top of a jump.
func (b *Board) world(_ *State, lane *lesson.Runner, a canvas.Area) {
	s := lane.Engine.Snapshot()
	if _, y, ok := panel.Cell(lane.Peak, a.W, a.H); ok && s.Scene == "jump" && lane.Peak.Y > 0 {
		a.Line(a.Label(1, y, "apex", panel.Hero), y, a.W, '┄', canvas.Magenta)
	}
	b.stage.Draw(&s, s.Blend, a)
	for _, mark := range lane.Marks {
		panel.Mark(panel.Viewport(s.World, a), mark, 'x', panel.Alarm)
	}
}

// row draws a world with, where it matters, the place of the first lane's particle.
func (b *Board) row(state *State, lane *lesson.Runner, a canvas.Area) {
	if lane.Chases() {
		first := state.Run.Lanes[0].Engine.Snapshot()
		if truth, _, ok := panel.Cell(panel.Drawn(&first, first.Blend, 0), a.W, a.H); ok {
			a.Part(truth, 0, 1, a.H).Fill('┊', canvas.Plain)
		}
	}
	b.world(state, lane, a)
}

// peer draws a world and crosses the particles that its peer has elsewhere.
func (b *Board) peer(state *State, lane *lesson.Runner, a canvas.Area) {
	b.world(state, lane, a)
	s, link := lane.Engine.Snapshot(), state.Run.Link
	for i, apart := range link.Apart {
		if apart*float64(a.W) > 1 && i < len(s.World.Current()) {
			panel.Mark(panel.Viewport(s.World, a), panel.Drawn(&s, s.Blend, i), 'x', panel.Alarm)
		}
	}
	if link.Waits(lane) {
		a.Centre(0, a.Text().S(" WAITING FOR INPUT "), canvas.Bold|canvas.Reverse)
	}
}

// drawGap plots the gap between the peers on a scale from one bit to the whole world.
func (b *Board) drawGap(run *lesson.Run) {
	const decades = 17
	a, gaps := b.gap.Part(0, 0, b.gap.W, b.gap.H-2), run.Link.Gaps
	look := canvas.Bold
	if run.Link.Differs > 0 {
		look = panel.Alarm
	}
	b.gap.Part(1, a.H, a.W-1, 2).Paragraph(b.verdict, look)
	a.Label(1, 0, "  100", canvas.Plain)
	a.Label(1, a.H/2, " 1e-7", canvas.Plain)
	a.Label(1, a.H-1, "1e-15", canvas.Plain)
	plot := a.Part(7, 0, a.W-8, a.H)
	per := max(len(gaps)/max(plot.W, 1)+1, 360/max(plot.W, 1))
	for x := 0; x*per < len(gaps); x++ {
		if gap := gaps[min(x*per+per, len(gaps))-1]; gap > 0 {
			plot.Column(x, (math.Log10(gap)/decades+1)*float64(plot.H), canvas.Red)
		} else {
			plot.Set(x, plot.H-1, '0', canvas.Green)
		}
	}
}

// closeUp magnifies a few ticks of the first particle's way, for the walk.
func (b *Board) closeUp(state *State, lane *lesson.Runner, a canvas.Area) {
	const cellsATick = 6
	s := lane.Engine.Snapshot()
	a = a.Inset(1)
	ticks, stride := max(a.W/cellsATick, 1), s.World.Velocity()[0].X*s.Rate.Seconds()
	place := func(y int, p scene.Vec, letter rune, name string) {
		if cells := math.Round(p.X / stride * cellsATick); math.Abs(cells) < 1e9 {
			x := (int(cells) + 60*ticks*cellsATick) % (ticks * cellsATick)
			a.Set(x, y, letter, panel.Hero)
			if x+len(name)+2 <= a.W {
				a.Label(x+2, y, name, canvas.Plain)
			} else {
				a.Label(x-len(name)-1, y, name, canvas.Plain)
			}
		}
	}
	for tick := range ticks {
		a.Part(tick*cellsATick, 0, 1, a.H).Fill('┊', canvas.Faint)
	}
	top := max(a.H-3, 0) / 2
	place(top, s.World.Previous()[0], '.', "previous")
	place(top+2, s.World.Current()[0], '+', "current")
	if state.Line == engine.LineDraw {
		place(top+1, panel.Drawn(&s, s.Blend, 0), 'O', "drawn")
	} else if last, ok := lane.Sample(0); ok {
		place(top+1, last.Drawn, 'O', "drawn")
	}
}

func (b *Board) drawWalk(s *State) {
	b.picture = s.History.Picture(0)
	b.picture.Still = true
	panel.Walk(&b.picture, s.Line, b.walk)
	if b.alpha.W > 0 {
		panel.Accumulator(&b.picture, b.accumulator)
		panel.Alpha(&b.picture, b.alpha)
	}
}
