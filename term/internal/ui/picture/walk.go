package picture

import (
	"fmt"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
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
func Walk(h *history.History, pane canvas.Pane) {
	line := h.Now.Line
	number := h.Now.Last.Number
	if line != engine.LineDraw {
		number++
	}
	a := pane.Inset(1)
	pane.Figure("frame "+fmt.Sprint(number), canvas.Bold)
	top := min(max(int(line)-(a.H-2), 0), len(walkRows)) // scrolls if there is no room
	code, values := a.Part(0, 0, a.W, a.H-1), a.Part(min(max(a.W/2+4, 40), 50), 0, 30, a.H-1)
	for i, row := range walkRows {
		y, style := i-top, canvas.Plain
		if i == int(line) {
			style = canvas.Bold | canvas.Reverse
			code.Set(0, y, '►', Hero)
		}
		code.Label(2, y, walkCode(h, engine.Line(i)), style)
		if style = canvas.Plain; i == walkRows[line].writes {
			style = Hero
			values.Set(values.W-1, y, '◄', Hero)
		}
		values.Label(0, y, row.variable, style)
		values.Part(0, 0, values.W-2, values.H).Right(y, walkValue(h, engine.Line(i), line), style)
	}
	a.Row(a.H-1).Paragraph(walkRemark(h, line), canvas.Bold)
}

func walkCode(h *history.History, line engine.Line) string {
	switch {
	case line == engine.LineBank && h.Now.Speed.PerSecond() != 1:
		return "accumulator += clamp(frame) * speed"
	case line == engine.LineBank && h.Now.MaxFrame == 0:
		return "accumulator += frame"
	case line == engine.LineCheck && h.Now.Variable:
		return "if dt = accumulator; dt > 0:"
	case line == engine.LineDraw && (h.Now.Variable || h.Now.Blend == engine.NoBlend):
		return "draw(current)"
	case line == engine.LineDraw && h.Now.Blend == engine.Extrapolate:
		return "draw(current + velocity * alpha * dt)"
	}
	return walkRows[line].code
}

func walkValue(h *history.History, row, line engine.Line) string {
	switch row {
	case engine.LineMeasure:
		return text.Fixed(h.Now.Measured.Seconds()*1e3, 3) + " ms"
	case engine.LineBank:
		return text.Fixed(h.Now.Ledger.Accumulator.Seconds()*1e3, 3) + " ms"
	case engine.LineCheck:
		return text.Fixed(h.Now.Rate.Seconds()*1e3, 3) + " ms"
	case engine.LineKeep:
		return text.Fixed(h.Now.World.Previous()[0].X, 4) + "   "
	case engine.LineStep:
		return text.Fixed(h.Now.World.Current()[0].X, 4) + "   "
	case engine.LineAlpha:
		return text.Fixed(h.Now.Alpha, 4) + "   "
	case engine.LineDraw:
		if line == engine.LineDraw {
			return text.Fixed(Drawn(&h.Now.Snapshot, h.Now.Blend, 0).X, 4) + "   "
		}
	}
	return ""
}

func walkRemark(h *history.History, line engine.Line) string {
	banked := h.Now.Ledger.Accumulator
	switch line {
	case engine.LineMeasure:
		return fmt.Sprintf("A frame begins. %s have passed since the last one.", text.Time(h.Now.Measured))
	case engine.LineBank:
		if h.Now.MaxFrame > 0 && h.Now.Measured > h.Now.MaxFrame {
			return fmt.Sprintf("Too long: only %s are banked, and the rest is dropped.", text.Time(h.Now.MaxFrame))
		}
		return fmt.Sprintf("That time is banked: the world is now %s behind.", text.Time(banked))
	case engine.LineCheck:
		switch {
		case h.Now.Variable:
			return "A variable step takes all that is banked, once."
		case h.Now.Due == 0:
			return fmt.Sprintf("No: %s is less than a tick. It waits for the next frame.", text.Time(banked))
		case h.Now.MaxTicks > 0 && h.Now.Running.Ticks == h.Now.MaxTicks:
			return "Yes, but max-ticks is reached: the whole ticks left are dropped."
		}
		return fmt.Sprintf("Yes: %s pays for a tick.", text.Time(banked))
	case engine.LineSpend:
		return fmt.Sprintf("The tick is paid for, which leaves %s.", text.Time(banked))
	case engine.LineKeep:
		return "Remember where things are, to blend from."
	case engine.LineStep:
		return "The world moves on by exactly one step."
	case engine.LineAlpha:
		return fmt.Sprintf("What is left over is %s%% of a tick.", text.Fixed(h.Now.Alpha*100, 0))
	}
	return fmt.Sprintf("Drawn. This frame ran %s.", text.Count(h.Now.Last.Ticks, "tick"))
}
