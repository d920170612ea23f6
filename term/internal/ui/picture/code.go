package picture

import (
	"fmt"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// CodeHeight returns the height of a pane of some width that holds the whole loop.
func CodeHeight(h *history.History, width int) int {
	const border = 2
	if script := h.Now.Script; script != nil {
		return scriptHeight(script, width-border) + border
	}
	return len(codeRows) + border
}

// codeRows pairs each line of the loop with a variable to show beside it.
var codeRows = [...]struct {
	code, variable string
	writes         string // the variable that the line changes
}{
	engine.LineMeasure: {"frame = now - last", "frame", "frame"},
	engine.LineBank:    {"accumulator += min(frame, max_frame)", "accumulator", "accumulator"},
	engine.LineCheck:   {"while accumulator >= dt:", "dt", ""},
	engine.LineSpend:   {"    accumulator -= dt", "", "accumulator"},
	engine.LineKeep:    {"    previous = current", "previous", "previous"},
	engine.LineStep:    {"    current = step(current, dt)", "current", "current"},
	engine.LineAlpha:   {"alpha = accumulator / dt", "alpha", "alpha"},
	engine.LineDraw:    {"draw(lerp(previous, current, alpha))", "drawn", "drawn"},
}

// Code draws the loop beside the values of its variables. Positions are the first
// particle's x, in a world one metre across. If the loop is being walked, the line that has just run is marked.
func Code(h *history.History, pane canvas.Pane) {
	const codeWidth, valuesWidth = 39, 24
	if h.Now.Script != nil {
		Script(h, nil, pane)
		return
	}
	a, r, line, walking := pane.Inset(1), readout(h), h.Now.Line, h.Now.Walking
	top := 0
	if h.Now.MidFrame {
		r.Number, r.Elapsed = h.Now.Running.Number, h.Now.Measured
	}
	if walking {
		top = max(int(line)-(a.H-1), 0) // scrolls if there is no room
	}
	pane.Figure(fmt.Sprint("frame ", r.Number), canvas.Bold)
	var values canvas.Area
	if a.W >= codeWidth+valuesWidth {
		values = a.Part(min(a.W-valuesWidth, codeWidth+8), 0, valuesWidth, a.H)
	}
	for i, row := range codeRows {
		y, style := i-top, canvas.Plain
		if walking && i == int(line) {
			style = canvas.Bold | canvas.Reverse
			a.Set(0, y, '►', Hero)
		}
		a.Label(2, y, lineOfCode(&h.Now, engine.Line(i)), style)
		style = canvas.Plain
		if walking && row.variable != "" && row.variable == codeRows[line].writes {
			style = Hero
			values.Set(values.W-1, y, '◄', Hero)
		}
		end := values.Label(0, y, row.variable, style)
		values.Part(0, 0, values.W-2, values.H).Right(y, text.Fitting(values.W-3-end, variableValues(&r, engine.Line(i), h.Now.MidFrame)...), style)
	}
}

func lineOfCode(now *history.Present, line engine.Line) string {
	switch {
	case line == engine.LineBank && now.Speed.PerSecond() != 1:
		return "accumulator += clamp(frame) * speed"
	case line == engine.LineBank && now.MaxFrame == 0:
		return "accumulator += frame"
	case line == engine.LineCheck && now.Variable:
		return "if dt = accumulator; dt > 0:"
	case line == engine.LineDraw && (now.Variable || now.Blend == engine.NoBlend):
		return "draw(current)"
	case line == engine.LineDraw && now.Blend == engine.Extrapolate:
		return "draw(current + velocity * alpha * dt)"
	}
	return codeRows[line].code
}

// variableValues returns the value beside a line, in full and then more briefly.
func variableValues(r *history.Record, row engine.Line, midFrame bool) []string {
	inMillis := func(seconds float64) []string {
		return []string{text.Fixed(seconds*1e3, 3) + " ms", text.Fixed(seconds*1e3, 0) + " ms"}
	}
	inMetres := func(x float64) []string { return []string{text.Fixed(x, 4) + " m ", fmt.Sprintf("%.0e m ", x)} }
	switch {
	case row == engine.LineMeasure:
		return inMillis(r.Elapsed.Seconds())
	case row == engine.LineBank:
		return inMillis(r.Accumulator.Seconds())
	case row == engine.LineCheck && !r.Variable:
		return inMillis(r.Dt)
	case row == engine.LineKeep:
		return inMetres(r.Previous.X)
	case row == engine.LineStep:
		return inMetres(r.Current.X)
	case row == engine.LineAlpha && r.Alpha >= 1: // as hold-rhythm may make it
		return []string{text.Fixed(r.Alpha, 4) + "   "}
	case row == engine.LineAlpha:
		return []string{text.Fixed(min(r.Alpha, 0.9999), 4) + "   "}
	case row == engine.LineDraw && !midFrame:
		return inMetres(r.Drawn.X)
	}
	return nil
}

// LineRemark says what the line that has just run did.
func LineRemark(h *history.History) string {
	now := &h.Now
	if now.Script != nil {
		return scriptRemark(h)
	}
	banked := text.Time(now.Ledger.Accumulator)
	switch line := now.Line; {
	case line == engine.LineMeasure:
		return fmt.Sprintf("A frame begins. %s have passed since the last one.", text.Time(now.Measured))
	case line == engine.LineBank && now.Running.Dropped > 0:
		return fmt.Sprintf("Too long: only %s are banked, and the rest is dropped.", text.Time(now.Measured-now.Running.Dropped))
	case line == engine.LineBank:
		return fmt.Sprintf("That time is banked: the accumulator now holds %s.", banked)
	case line == engine.LineCheck && now.Variable:
		return "A variable step takes all that is banked, once."
	case line == engine.LineCheck && now.Due == 0:
		return fmt.Sprintf("No: %s is less than a tick. It waits for the next frame.", banked)
	case line == engine.LineCheck && now.MaxTicks > 0 && now.Running.Ticks == now.MaxTicks:
		return "Yes, but max-ticks is reached: the whole ticks left are dropped."
	case line == engine.LineCheck:
		return fmt.Sprintf("Yes: %s pays for a tick.", banked)
	case line == engine.LineSpend:
		return fmt.Sprintf("The tick is paid for, which leaves %s.", banked)
	case line == engine.LineKeep:
		return "Remember where things are, to blend from."
	case line == engine.LineStep:
		return "The world moves on by exactly one step."
	case line == engine.LineAlpha:
		return fmt.Sprintf("What is left over is %.0f%% of a tick.", now.Alpha*100)
	case len(h.Frames) == 0:
		return "No frame has run yet. Press n for its first line."
	}
	r := h.Latest()
	return fmt.Sprintf("Drawn. Frame %d ran %s, and left %s in the accumulator.", r.Number, text.Count(r.Ticks, "tick"), text.Time(r.Accumulator))
}
