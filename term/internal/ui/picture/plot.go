package picture

import (
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// A scale places values in rows. The zero scale has seen none.
type scale struct {
	low, high float64
	hasValues bool
	isLog     bool // so low and high are powers of ten
}

// scaleOf returns the scale that a graph asks for or, failing that, a round one that holds some curves.
func scaleOf(graph history.Graph, curves ...[]history.Point) scale {
	s := scale{isLog: graph.IsLog}
	if graph.Low < graph.High {
		s.low, s.high = s.height(graph.Low), s.height(graph.High)
		return s
	}
	for _, points := range curves {
		s.include(points)
	}
	if s.isLog {
		s.low, s.high = math.Floor(s.low), max(math.Ceil(s.high), math.Floor(s.low)+1)
		return s
	}
	return s.rounded()
}

func (s scale) height(value float64) float64 {
	if s.isLog {
		return math.Log10(value)
	}
	return value
}

func (s *scale) include(points []history.Point) {
	for _, p := range points {
		height := s.height(p.Value)
		if !isFinite(height) {
			continue
		}
		if !s.hasValues {
			s.low, s.high, s.hasValues = height, height, true
		}
		s.low, s.high = min(s.low, height), max(s.high, height)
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
	switch {
	case span < 2*step:
		step /= 5
	case span < 5*step:
		step /= 2
	}
	const slack = 1e-4
	low, high := math.Floor(s.low/step+slack)*step, math.Ceil(s.high/step-slack)*step
	if high-low < step/2 {
		low, high = low-step, high+step
	}
	return scale{low: low, high: high}
}

// share returns how high a value is, from 0 to 1. It is NaN off the scale: at the edge, it would pass for a real value.
func (s scale) share(value float64) float64 {
	const slack = 0.01 // less than a row
	share := (s.height(value) - s.low) / (s.high - s.low)
	if !(share >= -slack && share <= 1+slack) {
		return math.NaN()
	}
	return min(max(share, 0), 1)
}

// drawScale labels the top and the bottom row, and returns the area to the right of them.
func drawScale(s scale, a canvas.Area) canvas.Area {
	high, low := s.label(s.high), s.label(s.low)
	labels := a.Part(0, 0, max(len(high), len(low), 3), a.H)
	if a.H > 1 {
		labels.Right(0, high, canvas.Plain)
		labels.Right(a.H-1, low, canvas.Plain)
	}
	a.Part(labels.W, 0, 1, a.H).Fill('┊', canvas.Faint)
	return a.Part(labels.W+1, 0, a.W, a.H)
}

func (s scale) label(x float64) string {
	if s.isLog {
		x = math.Pow(10, x)
	}
	if x == 0 { // it may be minus zero
		return "0"
	}
	return strconv.FormatFloat(x, 'g', 5, 64)
}

// A curve is a height for each column, from 0 to 1, up to its last point. NaN is a gap.
type curve []float64

// newCurve lets a value hold until the next. Of several in one column it takes the one
// furthest from the column before, so that a spike is never lost.
func newCurve(points []history.Point, x axis, y scale, columns int) (c curve) {
	held, shown := math.NaN(), math.NaN()
	for column := 0; column < columns && len(points) > 0; column++ {
		before, furthest := shown, -1.0
		shown = held
		for len(points) > 0 && x.column(points[0].At) <= column {
			held = y.share(points[0].Value)
			points = points[1:]
			if distance := math.Abs(held - before); distance >= furthest || math.IsNaN(distance) || len(points) == 0 {
				shown, furthest = held, distance
			}
		}
		c = append(c, shown)
	}
	return c
}

// noRow is the row of a gap.
const noRow = -1

func (c curve) row(column int, a canvas.Area) int {
	const bias = 0.001 // so that a value on the edge between two rows does not flicker
	if math.IsNaN(c[column]) {
		return noRow
	}
	return a.H - 1 - int(math.Round(c[column]*float64(a.H-1)+bias))
}

// fill draws the curve as columns. They are exact to an eighth of a row, so a ramp and a
// staircase can be told apart; but they hide any other curve.
func (c curve) fill(a canvas.Area, style canvas.Style) {
	const bias = 0.001
	for x, share := range c {
		if !math.IsNaN(share) {
			a.Column(x, share*float64(a.H)+bias, style)
		}
	}
}

func (c curve) line(a canvas.Area, style canvas.Style) {
	from := noRow
	for x := range c {
		to := c.row(x, a)
		switch {
		case to == noRow:
		case to == from || from == noRow:
			a.Set(x, to, '─', style)
		case to < from:
			a.Part(x, to, 1, from-to).Fill('│', style)
			a.Set(x, from, '╯', style)
			a.Set(x, to, '╭', style)
		default:
			a.Part(x, from, 1, to-from).Fill('│', style)
			a.Set(x, from, '╮', style)
			a.Set(x, to, '╰', style)
		}
		from = to
	}
}

func (c curve) dots(a canvas.Area, style canvas.Style) {
	for x := range c {
		a.Set(x, c.row(x, a), '·', style)
	}
}

// A trace is one curve of a graph, and the words at its end.
type trace struct {
	points []history.Point
	label  string
	stall  history.Record // a frame to leave a labelled gap for, if any
}

var curveStyles = [...]canvas.Style{
	canvas.Cyan | canvas.Bold, canvas.Magenta | canvas.Bold, canvas.Green | canvas.Bold, canvas.Bold,
}

// labelsWidth returns the columns to keep for the labels of some traces. One alone needs none.
func labelsWidth(traces []trace, a canvas.Area) (width int) {
	for _, t := range traces {
		width = max(width, text.Width(t.label)+2)
	}
	return min(width, a.W/3) * min(len(traces)-1, 1)
}

// A chart is the traces of one graph.
type chart struct {
	graph  history.Graph
	traces []trace
	before [][]history.Point // where they went before a fix, which is drawn as dots
	hidden [][]history.Point // which only the scale has to hold
}

// draw draws the scale, and each trace in a style of its own, with its name on its right. timeOver gives the
// axis for so many columns.
func (c chart) draw(a canvas.Area, timeOver func(columns int) axis) {
	traces, all := c.traces, slices.Concat(c.before, c.hidden)
	for _, t := range traces {
		all = append(all, t.points)
	}
	y := scaleOf(c.graph, all...)
	a = drawScale(y, a)
	lines := a.Part(0, 0, a.W-labelsWidth(traces, a), a.H)
	if lines.W < 2 || lines.H == 0 {
		return
	}
	x := timeOver(lines.W - 1)
	for _, points := range c.before {
		newCurve(points, x, y, lines.W).dots(a, canvas.Faint)
	}
	if len(traces) == 1 {
		newCurve(traces[0].points, x, y, lines.W).fill(lines, canvas.Cyan)
		return
	}
	curves := make([]curve, len(traces))
	for i, t := range traces {
		curves[i] = newCurve(t.points, x, y, lines.W)
		breakAtStall(t.stall, curves[i], x, lines)
		curves[i].line(lines, curveStyles[i%len(curveStyles)])
	}
	taken := make([]bool, a.H)
	for _, i := range highestFirst(curves) {
		row := takeRowNear(taken, curves[i].row(len(curves[i])-1, lines))
		a.Label(len(curves[i])+1, row, traces[i].label, curveStyles[i%len(curveStyles)])
	}
}

// fromZeroTo is the timeOver of a whole run.
func fromZeroTo(length time.Duration) func(columns int) axis {
	return func(columns int) axis { return axis{perColumn: float64(length) / float64(columns)} }
}

// Graph draws the last five seconds of some plots that share a graph.
func Graph(h *history.History, v measure.View, plots []*history.Plot, pane canvas.Pane) {
	end := max(h.Latest().End, plots[0].Recent[0].At+GraphSpan)
	c := chart{graph: graphOf(plots)}
	var figures []string
	for _, plot := range plots {
		upTo := func(at time.Duration) int {
			return sort.Search(len(plot.Recent), func(i int) bool { return plot.Recent[i].At > at })
		}
		value := plot.Last()
		if read := upTo(v.Readout(h).End); v.IsSlowed(h) && read > 0 {
			value = plot.Recent[read-1].Value
		}
		points := plot.Recent[max(upTo(end-GraphSpan)-1, 0):]
		c.traces = append(c.traces, trace{points: points, label: plot.Name})
		figures = append(figures, text.Significant(value))
	}
	figure := text.Fitting(pane.Top.W-2, strings.Join(figures, ", "))
	pane.Figure(figure, canvas.Bold)
	pane.Top.Part(0, 0, pane.Top.W-len(figure)-2, 1).Label(0, 0, " "+plots[0].Graph.Name+" ", canvas.Bold)

	c.draw(pane.Inset(1), func(columns int) axis {
		each := GraphSpan / time.Duration(columns) // a column is fixed in time, so a curve scrolls unchanged
		return axis{(end - GraphSpan).Truncate(each) + each/2, float64(each)}
	})
	pane.Bottom.Right(0, text.Fitting(pane.Bottom.W, " 5 s across "), canvas.Plain)
}

// graphOf takes the scale from whichever of a graph's plots gives one.
func graphOf(plots []*history.Plot) history.Graph {
	i := slices.IndexFunc(plots, func(p *history.Plot) bool { return p.Graph != history.Graph{Name: p.Graph.Name} })
	return plots[max(i, 0)].Graph
}
