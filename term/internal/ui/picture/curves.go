package picture

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// Curves draws each graph that the lanes plot in, with a curve for each lane and name. If there
// is room, what each lane draws runs along a track above them.
func Curves(lanes []*Lane, a canvas.Area) {
	const leastGraph, leastWidth = 6, 24
	a = a.Inset(1)
	if slices.ContainsFunc(lanes, drawsADot) && a.H >= len(lanes)+1+leastGraph {
		drawTracks(lanes, a)
		a = a.Part(0, len(lanes), a.W, a.H)
	}
	var names []string
	for _, lane := range lanes {
		for _, plot := range lane.Plots {
			if !slices.Contains(names, plot.Graph.Name) {
				names = append(names, plot.Graph.Name)
			}
		}
	}
	if len(names) == 0 {
		a.Centre(a.H/2, "nothing has been plotted yet", canvas.Faint)
		return
	}
	across := max(min(len(names), a.W/leastWidth), 1)
	down := (len(names) + across - 1) / across
	width, height := a.W/across, a.H/down
	for i, name := range names {
		drawGraph(lanes, name, a.Part(i%across*width, i/across*height, width-1, height))
	}
}

func drawsADot(lane *Lane) bool { return lane.Latest().HasPicture && lane.Now.Drawing == nil }

func drawTracks(lanes []*Lane, a canvas.Area) {
	names := 0
	for _, lane := range lanes {
		names = min(max(names, text.Width(lane.Name)), a.W/3)
	}
	for y, lane := range lanes {
		a.Part(0, y, names, 1).Label(0, 0, lane.Name, curveStyles[y])
		track := a.Part(names+1, y, a.W, 1)
		track.Fill('·', canvas.Faint)
		if x, _, inside := cell(scene.Vec{X: lane.Latest().Drawn.X}, track.W-2, 1); inside && drawsADot(lane) {
			track.Label(x, 0, heroMark, Hero)
		}
	}
}

func plotsIn(h *history.History, graph string) []*history.Plot {
	if h == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(h.Plots), func(p *history.Plot) bool { return p.Graph.Name != graph })
}

// drawGraph draws one graph over the whole run. Dots show where a curve went before the fix.
func drawGraph(lanes []*Lane, name string, a canvas.Area) {
	var plots []*history.Plot
	var c chart
	length := lanes[0].Length
	for _, lane := range lanes {
		own := plotsIn(lane.History, name)
		for _, plot := range own {
			var label []string
			if len(lanes) > 1 {
				label = append(label, lane.Name)
			}
			if len(own) > 1 {
				label = append(label, plot.Name)
			}
			c.traces = append(c.traces, trace{plot.Whole.Points, strings.Join(label, ": "), lane.Stall})
			plots = append(plots, plot)
		}
		for i, plot := range plotsIn(lane.Before, name) {
			if i >= len(own) || !isSameSoFar(own[i].Whole.Points, plot.Whole.Points) {
				c.before = append(c.before, plot.Whole.Points)
			} else {
				c.hidden = append(c.hidden, plot.Whole.Points)
			}
		}
		for lane.Latest().End > length+time.Millisecond { // a lesson with no duration runs on
			length *= 2
		}
	}
	end, span := a.Label(0, 0, name, canvas.Bold), text.Short(length.Seconds(), 2)+" s"
	a.Label(end, 0, text.Fitting(a.W-end-1, ", from 0 to "+span, ", "+span), canvas.Plain)
	c.graph = graphOf(plots)
	c.draw(a.Part(0, 1, a.W, a.H), fromZeroTo(length))
}

// highestFirst returns the places of the curves that end in a value, in order of that.
func highestFirst(curves []curve) (order []int) {
	const apart = 1e-6
	last := func(i int) float64 { return math.Round(curves[i][len(curves[i])-1] / apart) }
	for i, c := range curves {
		if len(c) > 0 && !math.IsNaN(last(i)) {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(last(b), last(a)) })
	return order
}

func isSameSoFar(points, before []history.Point) bool {
	return len(points) <= len(before) && slices.Equal(points, before[:len(points)]) && len(points) > 0
}

// breakAtStall leaves a labelled gap in a curve where no frame ended for long.
func breakAtStall(stall history.Record, c curve, x axis, a canvas.Area) {
	left, right := x.column(stall.Start())+1, min(x.column(stall.End), len(c))
	if stall.Number == 0 || right-left < 3 {
		return
	}
	row := c.row(left, a)
	for column := left; column < right; column++ {
		c[column] = math.NaN()
	}
	labelBetween(a.Row(row), left, right, canvas.Plain, "a frame of "+text.Time(stall.Elapsed), "stall")
}

// takeRowNear takes the first free row from one downwards or, failing that, upwards. It
// returns noRow if none is free.
func takeRowNear(taken []bool, want int) int {
	for row := want; row < len(taken); row++ {
		if !taken[row] {
			taken[row] = true
			return row
		}
	}
	for row := want; row >= 0; row-- {
		if !taken[row] {
			taken[row] = true
			return row
		}
	}
	return noRow
}
