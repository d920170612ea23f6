package history

import (
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/recent"
	"github.com/fixstep/fixstep/term/internal/text"
)

// MostPlots is how many names a script may plot, for a screen has room for no more.
const MostPlots = 8

// A Plot is the values that a loop has given one name: the last of each frame.
type Plot struct {
	Name   string // safe to show
	Graph  Graph
	Recent []Point // for about as long as frames are kept
	Whole  Series

	given string
}

// A Graph is where a plot is drawn. Plots that give the same name share one.
type Graph struct {
	Name      string
	Low, High float64 // equal if the values are to choose them
	IsLog     bool
}

// Graphs returns the plots of each graph.
func (h *History) Graphs() (graphs [][]*Plot) {
	for _, plot := range h.Plots {
		i := slices.IndexFunc(graphs, func(plots []*Plot) bool { return plots[0].Graph.Name == plot.Graph.Name })
		if i < 0 {
			i, graphs = len(graphs), append(graphs, nil)
		}
		graphs[i] = append(graphs[i], plot)
	}
	return graphs
}

// Last returns the latest value.
func (p *Plot) Last() float64 { return p.Recent[len(p.Recent)-1].Value }

// AddPoint adds a point to the plot of that name.
func (h *History) AddPoint(name string, graph Graph, point Point) {
	plot := h.PlotNamed(name)
	if plot == nil {
		plot = &Plot{Name: text.PrintableLine(name), given: name}
		h.Plots = append(h.Plots, plot)
	}
	graph.Name = text.PrintableLine(graph.Name)
	plot.Graph = graph
	if last := len(plot.Recent) - 1; last >= 0 && (h.streaming || plot.Recent[last].At == point.At) {
		plot.Recent = plot.Recent[:last]
	}
	plot.Recent = recent.Append(plot.Recent, point, h.framesToKeep)
	if !h.streaming {
		plot.Whole.add(point)
	}
}

// Plotted returns the value that a plot was given in the frame that ended at a time, if no later frame gave it one.
func (h *History) Plotted(name string, at time.Duration) (float64, bool) {
	for _, plot := range h.Plots {
		if last := plot.Recent[len(plot.Recent)-1]; plot.Name == name && last.At == at {
			return last.Value, true
		}
	}
	return 0, false
}

// PlotNamed returns the plot that the loop has given a name, or nil.
func (h *History) PlotNamed(name string) *Plot {
	for _, plot := range h.Plots {
		if plot.given == name {
			return plot
		}
	}
	return nil
}

const keptPoints = 4096

// A Point is a value at a wall time.
type Point struct {
	At    time.Duration
	Value float64
}

// A Series is a value over a whole run, in bounded memory. Whenever it is full, it
// forgets every other point. Its last point is always the latest.
type Series struct {
	Points  []Point
	spacing time.Duration // the least between two points, but for the last
}

func (s *Series) add(p Point) {
	if len(s.Points) == keptPoints {
		for i := range keptPoints / 2 {
			s.Points[i] = s.Points[2*i]
		}
		s.Points = s.Points[:keptPoints/2]
		s.spacing = (p.At - s.Points[0].At) / (keptPoints / 2)
	}
	last := len(s.Points) - 1
	if last >= 0 && s.Points[last].At == p.At || last >= 1 && s.Points[last].At-s.Points[last-1].At < s.spacing {
		s.Points[last] = p
		return
	}
	s.Points = append(s.Points, p)
}
