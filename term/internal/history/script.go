package history

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/recent"
	"github.com/fixstep/fixstep/term/internal/text"
)

// ReadoutEvery is how often changing digits are read, which is slow enough to follow. It
// is 13 frames at 60 fps, so at 10 Hz each reading falls one frame later in a tick, and
// the accumulator is seen to fill.
const ReadoutEvery = 13 * time.Second / 60

// A Script is what is known of a loop that is a script. All its text is safe to show.
type Script struct {
	Name  string
	Lines []string
	Names int     // how many variables it may come to have
	Hz    float64 // the setting

	Picture      *scene.World // its current positions are those that were drawn
	DrawsNumbers bool
	UsesWorlds   bool // it steps or draws them, and draws no numbers
	Accumulator  Gauge
	Alpha        Gauge
	Printed      string // its latest line
	Stopped      bool   // by an error
	Slip         Slip   // of this script or, if it has not stopped, of a newer one

	// Lines count from 1. Ran is zero unless the frame is being walked, and has run one.
	Next, Ran int

	Variables func() []Variable // as they are now
	Readout   []Variable        // as they were at the last reading
	Before    []Variable        // as they were before the line that Ran
}

// A Slip is an error in a script, and the line that has it. The zero Slip is none.
type Slip struct{ Words, Line string }

// A Variable is a name of a script's, and its value.
type Variable struct{ Name, Value string }

// A Gauge says what can be made of a script's accumulator or alpha.
type Gauge int

// The states of a gauge.
const (
	Readable Gauge = iota
	Missing
	NotSetYet
	NotInSeconds
)

// MostPlots is how many names a script may plot.
const MostPlots = 8

// A Plot is the values that a script has given one name: the last of each frame.
type Plot struct {
	Name   string  // safe to show
	Recent []Point // for about as long as frames are kept
	Whole  Series

	given string
}

// Last returns the latest value.
func (p *Plot) Last() float64 { return p.Recent[len(p.Recent)-1].Value }

// AddPoint adds a point to the plot of that name.
func (h *History) AddPoint(name string, point Point) error {
	plot := h.plotGiven(name)
	if plot == nil {
		return fmt.Errorf("a script may plot up to %d names: keep values out of the name", MostPlots)
	}
	if last := len(plot.Recent) - 1; last >= 0 && (h.streaming || plot.Recent[last].At == point.At) {
		plot.Recent = plot.Recent[:last]
	}
	plot.Recent = recent.Append(plot.Recent, point, h.framesToKeep)
	if !h.streaming {
		plot.Whole.add(point)
	}
	return nil
}

// plotGiven finds or starts a plot, and returns nil if there are too many.
func (h *History) plotGiven(name string) *Plot {
	for _, plot := range h.Plots {
		if plot.given == name {
			return plot
		}
	}
	if len(h.Plots) == MostPlots {
		return nil
	}
	plot := &Plot{Name: text.PrintableLine(name), given: name}
	h.Plots = append(h.Plots, plot)
	return plot
}
