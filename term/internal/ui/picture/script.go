package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

const (
	gutter        = 6  // columns for a line's number, with a mark on either side
	variableWidth = 23 // of a name and its value
)

// ScriptWidth returns the width of a pane that holds every one of some lines.
func ScriptWidth(lines []string) int { return gutter + widest(lines) + 2 }

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, text.Width(line))
	}
	return width
}

func variablesFitBeside(script *history.Script, width int) bool {
	return width >= gutter+widest(script.Lines)+variableWidth+2
}

// variableRows returns the rows that variables need under the script, in columns.
func variableRows(script *history.Script, width int) int {
	columns := max(width/variableWidth, 1)
	return (script.Names + columns - 1) / columns
}

func scriptHeight(script *history.Script, width int) int {
	if variablesFitBeside(script, width) {
		return max(len(script.Lines), script.Names)
	}
	return len(script.Lines) + 1 + variableRows(script, width)
}

// Script draws a script and its variables. If it is being walked, the line that runs
// next is marked, and so is any variable that the last one changed. Changes may be nil,
// and else holds what a fix does to the line with each number.
func Script(h *history.History, changes map[int]Change, pane canvas.Pane) {
	script, code := h.Now.Script, pane.Area
	var values canvas.Area
	if variablesFitBeside(script, pane.W) {
		left := min(pane.W-variableWidth, gutter+widest(script.Lines)+8)
		code, values = pane.Part(0, 0, left, pane.H), pane.Part(left, 0, pane.W, pane.H)
	} else if rows := min(variableRows(script, pane.W), max(pane.H-len(script.Lines), pane.H/5)); rows > 0 {
		top := min(len(script.Lines)+1, pane.H-rows)
		code, values = pane.Part(0, 0, pane.W, top), pane.Part(1, top, pane.W, rows)
	}

	first := 0
	if h.Now.Walking {
		first = max(len(script.Lines)-code.H, 0) // the loop is usually at the end
	}
	if script.Next <= first {
		first = max(script.Next-1-code.H/2, 0)
	}
	shown := script.Lines[first:min(first+code.H, len(script.Lines))]
	for y, line := range shown {
		number, style := first+y+1, canvas.Plain
		if h.Now.Walking && number == script.Next {
			style = canvas.Bold | canvas.Reverse
			code.Set(0, y, '►', Hero)
		}
		drawNumberedLine(code.Row(y), number, line, style)
		changes[number].mark(code.Row(y))
	}
	drawVariables(h, values)

	figure := fmt.Sprint("frame ", max(readout(h).Number, h.Now.Running.Number))
	if len(shown) < len(script.Lines) {
		figure = fmt.Sprintf("lines %d-%d of %d", first+1, first+len(shown), len(script.Lines))
	}
	pane.Figure(figure, canvas.Bold)
	Printed(h, pane)
}

// Printed writes the last line that a script has printed in a pane's bottom border.
func Printed(h *history.History, pane canvas.Pane) {
	if script := h.Now.Script; script != nil && script.Printed != "" {
		pane.Bottom.Fill('─', canvas.Faint)
		pane.Legend(fmt.Sprintf("printed: %.500s", script.Printed), canvas.Plain)
	}
}

// drawNumberedLine leaves the first column for a mark. A number of zero is left out.
func drawNumberedLine(row canvas.Area, number int, line string, style canvas.Style) {
	const cutMark = "..."
	if number > 0 {
		row.Part(0, 0, gutter-2, 1).Right(0, fmt.Sprint(number), canvas.Faint)
	}
	row = row.Part(gutter, 0, row.W, 1)
	if text.Width(line) > row.W {
		row = row.Part(0, 0, row.Right(0, cutMark, canvas.Faint), 1)
	}
	code, comment := splitComment(line)
	end := row.Label(0, 0, code, style)
	row.Label(end, 0, comment, style&canvas.Faint|canvas.Cyan)
}

func splitComment(line string) (code, comment string) {
	var quote rune // that is open
	for i, r := range line {
		switch {
		case r == '#' && quote == 0:
			return line[:i], line[i:]
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		}
	}
	return line, ""
}

// drawVariables fills columns from the top, with the values of the frame that the other
// digits give.
func drawVariables(h *history.History, a canvas.Area) {
	script := h.Now.Script
	if a.H == 0 {
		return
	}
	variables := script.Readout
	if !isSlowed(h) || variables == nil {
		variables = script.Variables()
	}
	for i, v := range variables {
		slot, style := a.Part(i/a.H*variableWidth, i%a.H, variableWidth, 1), canvas.Plain
		if slot.W < variableWidth-1 {
			return
		}
		if h.Now.Walking && script.Ran > 0 && !slices.Contains(script.Before, v) {
			style = Hero
			slot.Set(variableWidth-2, 0, '◄', Hero)
		}
		slot = slot.Part(0, 0, variableWidth-3, 1)
		value := cmp.Or(text.Fitting(slot.W-2, v.Value), "...")
		slot.Part(0, 0, slot.Right(0, value, style|canvas.Bold)-1, 1).Label(0, 0, v.Name, style)
	}
}

// scriptRemark says what the last line of a walk did.
func scriptRemark(h *history.History) string {
	script, now := h.Now.Script, &h.Now
	switch {
	case !now.MidFrame && len(h.Frames) == 0:
		return "No frame has run yet. Press n for its first line."
	case !now.MidFrame && h.Latest().NoAccumulator:
		return fmt.Sprintf("Frame %d is over. It ran %s.", h.Latest().Number, text.Count(h.Latest().Ticks, "tick"))
	case !now.MidFrame:
		r := h.Latest()
		return fmt.Sprintf("Frame %d ran %s, and left %s in the accumulator.", r.Number, text.Count(r.Ticks, "tick"), text.Time(r.Accumulator.Round(10*time.Microsecond)))
	case script.Ran == 0:
		return fmt.Sprintf("Frame %d took %s. Line %d is next.", now.Running.Number, text.Time(now.Measured), script.Next)
	}
	var changes []string
	for _, v := range script.Variables() {
		if !slices.Contains(script.Before, v) {
			changes = append(changes, v.Name+" to "+v.Value)
		}
	}
	if len(changes) == 0 {
		return fmt.Sprintf("Line %d has run. Line %d is next.", script.Ran, script.Next)
	}
	return fmt.Sprintf("Line %d set %s. Line %d is next.", script.Ran, strings.Join(changes, " and "), script.Next)
}

// Slip covers the top of an area with what is wrong with the script, if anything is.
func Slip(h *history.History, a canvas.Area) {
	script := h.Now.Script
	if script == nil || script.Slip.Words == "" {
		return
	}
	outcome := "The last good script runs on."
	if script.Stopped {
		outcome = "Nothing is running."
	}
	rows := len(text.Wrap(script.Slip.Words, a.W-2))
	a = a.Part(0, 0, a.W, rows+3)
	a.Clear()
	a.Line(0, a.H-1, a.W, '━', canvas.Red)
	a.Part(1, 0, a.W-2, rows).Paragraph(script.Slip.Words, Alarm)
	a.Label(1, rows, script.Slip.Line, canvas.Bold)
	a.Label(1, rows+1, outcome, canvas.Plain)
}
