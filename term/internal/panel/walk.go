package panel

import (
	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

// WalkHeight is the height of a pane that holds the whole walk.
const WalkHeight = 11

// walkRows pairs each line of the loop with a variable to show beside the code.
// writes is the row of the variable that the line changes.
var walkRows = [...]struct {
	code, variable string
	writes         int
}{
	engine.LineMeasure: {"frame = now - last", "frame time", 0},
	engine.LineBank:    {"accumulator += min(frame, max_frame)", "accumulator", 1},
	engine.LineCheck:   {"while accumulator >= dt:", "dt", -1},
	engine.LineSpend:   {"    accumulator -= dt", "", 1},
	engine.LineKeep:    {"    previous = current", "previous", 4},
	engine.LineStep:    {"    current = step(current, dt)", "current", 5},
	engine.LineAlpha:   {"alpha = accumulator / dt", "alpha", 6},
	engine.LineDraw:    {"draw(lerp(previous, current, alpha))", "drawn", 7},
}

// Walk draws the loop's code with the line that has just run, beside the engine's
// own values at that moment. Positions are the first particle's x.
func Walk(p *Picture, line engine.Line, pane canvas.Pane) {
	number := p.Last.Number
	if line != engine.LineDraw {
		number++
	}
	a := pane.Inset(1)
	pane.Figure(a.Text().S("frame ").Int(number), canvas.Bold)
	top := min(max(int(line)-(a.H-2), 0), len(walkRows)) // scrolls if there is no room
	code, values := a.Part(0, 0, a.W, a.H-1), a.Part(min(max(a.W/2+4, 40), 50), 0, 30, a.H-1)
	for i, row := range walkRows {
		y, style := i-top, canvas.Plain
		if i == int(line) {
			style = canvas.Bold | canvas.Reverse
			code.Set(0, y, '►', Hero)
		}
		code.Label(2, y, p.walkCode(engine.Line(i)), style)
		if style = canvas.Plain; i == walkRows[line].writes {
			style = Hero
			values.Set(values.W-1, y, '◄', Hero)
		}
		values.Label(0, y, row.variable, style)
		values.Part(0, 0, values.W-2, values.H).PrintRight(y, p.walkValue(a.Text(), engine.Line(i), line), style)
	}
	a.Row(a.H-1).Paragraph(p.walkRemark(a.Text(), line), canvas.Bold)
}

func (p *Picture) walkCode(line engine.Line) string {
	switch {
	case line == engine.LineBank && p.Speed.PerSecond() != 1:
		return "accumulator += clamp(frame) * speed"
	case line == engine.LineBank && p.MaxFrame == 0:
		return "accumulator += frame"
	case line == engine.LineCheck && p.Variable:
		return "if dt = accumulator; dt > 0:"
	case line == engine.LineDraw && (p.Variable || p.Blend == engine.NoBlend):
		return "draw(current)"
	case line == engine.LineDraw && p.Blend == engine.Extrapolate:
		return "draw(current + velocity * alpha * dt)"
	}
	return walkRows[line].code
}

func (p *Picture) walkValue(t canvas.Text, row, line engine.Line) canvas.Text {
	switch row {
	case engine.LineMeasure:
		return t.Fixed(p.Measured.Seconds()*1e3, 3).S(" ms")
	case engine.LineBank:
		return t.Fixed(p.Ledger.Accumulator.Seconds()*1e3, 3).S(" ms")
	case engine.LineCheck:
		return t.Fixed(p.Rate.Seconds()*1e3, 3).S(" ms")
	case engine.LineKeep:
		return t.Fixed(p.World.Previous()[0].X, 4).S("   ")
	case engine.LineStep:
		return t.Fixed(p.World.Current()[0].X, 4).S("   ")
	case engine.LineAlpha:
		return t.Fixed(p.Alpha, 4).S("   ")
	case engine.LineDraw:
		if line == engine.LineDraw {
			return t.Fixed(Drawn(&p.Snapshot, p.Blend, 0).X, 4).S("   ")
		}
	}
	return t
}

func (p *Picture) walkRemark(t canvas.Text, line engine.Line) canvas.Text {
	banked := p.Ledger.Accumulator
	switch line {
	case engine.LineMeasure:
		return t.S("A frame begins. ").Time(p.Measured).S(" have passed since the last one.")
	case engine.LineBank:
		if p.MaxFrame > 0 && p.Measured > p.MaxFrame {
			return t.S("Too long: only ").Time(p.MaxFrame).S(" are banked, and the rest is dropped.")
		}
		return t.S("That time is banked: the world is now ").Time(banked).S(" behind.")
	case engine.LineCheck:
		switch {
		case p.Variable:
			return t.S("A variable step takes all that is banked, once.")
		case p.Due == 0:
			return t.S("No: ").Time(banked).S(" is less than a tick. It waits for the next frame.")
		case p.MaxTicks > 0 && p.engine.Ticks()-p.Last.TotalTicks == p.MaxTicks:
			return t.S("Yes, but max-ticks is reached: the whole ticks left are dropped.")
		}
		return t.S("Yes: ").Time(banked).S(" pays for a tick.")
	case engine.LineSpend:
		return t.S("The tick is paid for, which leaves ").Time(banked).S(".")
	case engine.LineKeep:
		return t.S("Remember where things are, to blend from.")
	case engine.LineStep:
		return t.S("The world moves on by exactly one step.")
	case engine.LineAlpha:
		return t.S("What is left over is ").Fixed(p.Alpha*100, 0).S("% of a tick.")
	}
	return t.S("Drawn. This frame ran ").Count(p.Last.Ticks, "tick").S(".")
}
