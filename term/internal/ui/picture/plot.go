package picture

import (
	"math"
	"sort"
	"strconv"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// A scale places values in rows. The zero scale has seen none.
type scale struct {
	low, high float64
	hasValues bool
}

func (s *scale) include(points []history.Point) {
	for _, p := range points {
		if !isFinite(p.Value) {
			continue
		}
		if !s.hasValues {
			*s = scale{p.Value, p.Value, true}
		}
		s.low, s.high = min(s.low, p.Value), max(s.high, p.Value)
	}
}

// isFinite also leaves out what is too large to take a difference of.
func isFinite(x float64) bool { return math.Abs(x) < 1e300 }

// rounded widens the scale to round numbers, so that it seldom changes. Differences too
// small for three digits, or as small as rounding errors, are drawn as none.
func (s scale) rounded() scale {
	span := max(s.high-s.low, max(math.Abs(s.low), math.Abs(s.high))/50)
	if span < 1e-7 {
		span = 1
	}
	step := math.Pow(10, math.Floor(math.Log10(span*1.01)))
	if span < 2*step {
		step /= 2
	}
	const slack = 1e-4
	low, high := math.Floor(s.low/step+slack)*step, math.Ceil(s.high/step-slack)*step
	if high-low < step/2 {
		low, high = low-step, high+step
	}
	return scale{low, high, true}
}

func (s scale) row(value float64, rows int) int {
	share := min(max((value-s.low)/(s.high-s.low), 0), 1)
	return rows - 1 - int(math.Round(share*float64(rows-1)))
}

// drawScale labels the top and the bottom row, and returns the area to the right of them.
func drawScale(s scale, a canvas.Area) canvas.Area {
	high, low := scaleLabel(s.high), scaleLabel(s.low)
	labels := a.Part(0, 0, max(len(high), len(low), 3), a.H)
	if a.H > 1 {
		labels.Right(0, high, canvas.Plain)
		labels.Right(a.H-1, low, canvas.Plain)
	}
	a.Part(labels.W, 0, 1, a.H).Fill('┊', canvas.Faint)
	return a.Part(labels.W+1, 0, a.W, a.H)
}

func scaleLabel(x float64) string {
	if x == 0 { // it may be minus zero
		return "0"
	}
	return strconv.FormatFloat(x, 'g', 5, 64)
}

// drawCurve draws a line through points, and returns the cell in which it ends. A value
// holds until the next, and a column shows the whole range of those in it.
func drawCurve(points []history.Point, x axis, y scale, a canvas.Area, style canvas.Style) (column, row int) {
	column, row = -1, -1
	next := 0
	for at := 0; at < a.W && next < len(points); at++ {
		from, top, bottom := row, a.H, -1
		for ; next < len(points) && x.column(points[next].At) <= at; next++ {
			if !isFinite(points[next].Value) {
				row = -1
				continue
			}
			row = y.row(points[next].Value, a.H)
			top, bottom = min(top, row), max(bottom, row)
		}
		if row < 0 {
			continue
		}
		column = at
		if from < 0 {
			from = row
		}
		drawRise(a, at, from, row, min(top, from, row), max(bottom, from, row), style)
	}
	return column, row
}

// drawRise draws one column of a curve that comes in on one row and leaves on another.
func drawRise(a canvas.Area, x, from, to, top, bottom int, style canvas.Style) {
	a.Part(x, top, 1, bottom-top+1).Fill('│', style)
	switch {
	case to < from:
		a.Set(x, from, '╯', style)
		a.Set(x, to, '╭', style)
	case to > from:
		a.Set(x, from, '╮', style)
		a.Set(x, to, '╰', style)
	case top == bottom:
		a.Set(x, to, '─', style)
	}
}

// Plot draws the last five seconds of one of a script's plots.
func Plot(h *history.History, plot *history.Plot, pane canvas.Pane) {
	upTo := func(at time.Duration) int {
		return sort.Search(len(plot.Recent), func(i int) bool { return plot.Recent[i].At > at })
	}
	value := plot.Last()
	if read := upTo(readout(h).End); isSlowed(h) && read > 0 {
		value = plot.Recent[read-1].Value
	}
	figure := text.Significant(value)
	pane.Figure(figure, canvas.Bold)
	pane.Top.Part(0, 0, pane.Top.W-len(figure)-2, 1).Label(0, 0, " "+plot.Name+" ", canvas.Bold)

	end := max(h.Latest().End, plot.Recent[0].At+GraphSpan)
	points := plot.Recent[max(upTo(end-GraphSpan)-1, 0):]
	var y scale
	y.include(points)
	y = y.rounded()
	a := drawScale(y, pane.Inset(1))
	if a.W < 2 {
		return
	}
	each := GraphSpan / time.Duration(a.W-1) // columns are fixed in time, so a curve keeps its shape as it scrolls
	drawCurve(points, axis{(end - GraphSpan).Truncate(each) + each/2, float64(each)}, y, a, canvas.Cyan|canvas.Bold)
	pane.Bottom.Right(0, text.Fitting(pane.Bottom.W, " 5 s across "), canvas.Plain)
}
