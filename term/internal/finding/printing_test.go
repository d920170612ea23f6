package finding_test

import (
	"math"

	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
	"github.com/fixstep/fixstep/term/internal/run"
)

// A printing turns a place, in seconds of travel, into the x that a program prints.
type printing struct {
	name string
	x    func(seconds float64) float64 // nil if it prints none
}

var (
	inFull      = printing{"in full", func(s float64) float64 { return 137 * s }}
	backwardsX  = printing{"backwards", func(s float64) float64 { return 5000 - 0.37*s }}
	wholePixels = printing{"in whole pixels", func(s float64) float64 { return math.Floor(310 * s) }}
	twoDecimals = printing{"to two decimals", func(s float64) float64 { return math.Round(700*s) / 100 }}
	wrapping    = printing{"wrapping", func(s float64) float64 { return math.Mod(300*s, 800) }}
	noX         = printing{"absent", nil}
)

func subjectOf(frame frameFunc, hz float64, p printing) experiment.Subject {
	return func(e experiment.Experiment) (*history.History, error) {
		g := &game{hz: hz, dt: 1 / hz}
		answers := make([]rows.Row, 0, len(e.Frames))
		for _, f := range e.Frames {
			g.waiting, g.ticks, g.presses = g.waiting || f.Press, 0, 0
			frame(g, f.Length.Seconds())
			line := rows.Row{Ticks: g.ticks, Presses: g.presses, HasTicks: true, HasPresses: true, HasX: p.x != nil}
			if line.HasX {
				line.X = p.x(g.drawn / hz)
			}
			answers = append(answers, line)
		}
		return run.HistoryOf(e.Frames, answers), nil
	}
}
