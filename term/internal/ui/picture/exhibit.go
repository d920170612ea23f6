package picture

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

const moveBarRows, curveRows = 2, 8

// ExhibitHeight returns the rows that [Exhibit] needs.
func ExhibitHeight(e *history.Exhibit) int {
	switch {
	case len(e.Moves) > 0 && framesDiffer(e.Moves):
		return moveBarRows + 4
	case len(e.Moves) > 0:
		return moveBarRows + 3
	case len(e.Presses) > 0:
		return 3
	case len(e.Curves) > 0:
		return max(curveRows, len(e.Curves)) + 1
	}
	return len(e.Bars)
}

func framesDiffer(s history.Span) bool {
	return slices.ContainsFunc(s, func(r history.Record) bool { return r.Elapsed != s[0].Elapsed })
}

// Exhibit draws the evidence for a finding.
func Exhibit(e *history.Exhibit, a canvas.Area) {
	switch {
	case len(e.Moves) > 0:
		drawMoves(e, a)
	case len(e.Presses) > 0:
		drawPressOutcomes(e.Presses, a)
	case len(e.Curves) > 0:
		drawCurves(e, a)
	default:
		drawComparison(e, a)
	}
}

// drawComparison draws bars to one scale, each with its figure.
func drawComparison(e *history.Exhibit, a canvas.Area) {
	names, longest, figures := 0, 0.0, 0
	for _, bar := range e.Bars {
		names, longest = max(names, text.Width(bar.Label)+2), max(longest, bar.Value)
		figures = max(figures, len(roughly(bar.Value))+len(e.Unit)+2)
	}
	room := max(a.W-names-figures, 4)
	for y, bar := range e.Bars {
		style := canvas.Cyan
		if bar.Wrong {
			style = canvas.Red
		}
		cells := 0.0
		if bar.Value > 0 {
			cells = max(float64(room)*bar.Value/longest, 0.5)
		}
		a.Label(0, y, bar.Label, canvas.Plain)
		end := names + a.Part(names, y, room, 1).Bar(0, cells, style)
		end = a.Label(end+1, y, roughly(bar.Value), canvas.Bold)
		a.Label(end+1, y, text.Fitting(a.W-end-1, e.Unit), canvas.Plain)
	}
}

func drawCurves(e *history.Exhibit, a canvas.Area) {
	var traces []trace
	var length time.Duration
	for _, c := range e.Curves {
		traces = append(traces, trace{points: c.Points, label: c.Label})
		length = max(length, c.Points[len(c.Points)-1].At)
	}
	end := a.Label(0, 0, e.Unit, canvas.Bold)
	a.Label(end, 0, ", over "+text.Short(length.Seconds(), 1)+" s", canvas.Plain)
	chart{traces: traces}.draw(a.Part(0, 1, a.W, a.H), fromZeroTo(length))
}

// roughly gives a figure without the error of its floating point.
func roughly(x float64) string {
	if math.Abs(x) >= 100 || math.Abs(x-math.Round(x)) < 0.002*math.Abs(x) {
		return text.Short(x, 0)
	}
	return text.Significant(x)
}

// drawMoves gives each frame a column: how far x moved in it, and the ticks that it ran.
func drawMoves(e *history.Exhibit, a canvas.Area) {
	const names = 9
	width, longest := 5, math.Abs(e.EvenMove)
	for i := 1; i < len(e.Moves); i++ {
		width, longest = max(width, len(roughly(e.Moves.Move(i)))+1), max(longest, math.Abs(e.Moves.Move(i)))
	}
	name, even := text.Fitting(names-1, e.Of+" moved", e.Of), roughly(e.EvenMove)
	a.Label(0, moveBarRows, name, canvas.Plain)
	a.Label(0, moveBarRows+1, "ticks", TickStyle)
	legend := text.Fitting(a.W, "A column is a frame. If smooth, each would move "+even+".",
		"If smooth, each frame moves "+even+".")
	showsLengths := framesDiffer(e.Moves)
	if showsLengths {
		a.Label(0, moveBarRows+2, "took ms", canvas.Plain)
		legend = "if even"
	}
	speed := e.EvenMove / max(e.Moves[1:].FrameTime().Seconds(), 1e-9)
	a.Label(0, ExhibitHeight(e)-1, legend, canvas.Faint)
	for i := 1; i < len(e.Moves) && names+i*width-1 <= a.W; i++ {
		column, move := a.Part(names+(i-1)*width, 0, width-1, a.H), e.Moves.Move(i)
		smooth, style := speed*e.Moves[i].Elapsed.Seconds(), canvas.Cyan
		if math.Abs(move-smooth) > math.Abs(smooth)/4 {
			style = canvas.Red
		}
		switch {
		case move*e.EvenMove < 0:
			column.Label(0, moveBarRows-1, "back", Alarm)
		case move != 0:
			for x := range column.W {
				column.Part(0, 0, column.W, moveBarRows).Column(x, moveBarRows*math.Abs(move)/longest, style)
			}
		}
		column.Label(0, moveBarRows, roughly(move), canvas.Bold)
		column.Label(0, moveBarRows+1, fmt.Sprint(e.Moves[i].Ticks), TickStyle)
		if showsLengths {
			column.Label(0, moveBarRows+2, text.Millis(e.Moves[i].Elapsed), canvas.Plain)
			column.Label(0, moveBarRows+3, text.Fitting(column.W, roughly(smooth), text.Short(smooth, 1)), canvas.Faint)
		}
	}
}

// drawPressOutcomes gives each press a column.
func drawPressOutcomes(presses []history.PressOutcome, a canvas.Area) {
	const names, width = 20, 6
	a.Label(0, 0, "press", canvas.Plain)
	a.Label(0, 1, "ticks in its frame", TickStyle)
	a.Label(0, 2, "acted on", canvas.Plain)
	for i, press := range presses[:min(len(presses), max(a.W-names+1, 0)/width)] {
		x, words, style := names+i*width, fmt.Sprint("×", press.Seen), Alarm
		switch press.Seen {
		case 0:
			words = "never"
		case 1:
			words, style = "once", canvas.Green
		}
		a.Label(x, 0, fmt.Sprint(i+1), canvas.Plain)
		a.Label(x, 1, fmt.Sprint(press.Ticks), TickStyle)
		a.Label(x, 2, words, style)
	}
}
