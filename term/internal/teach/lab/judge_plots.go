package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// judgePlots plays the game at each rate, and adds to a verdict what is wrong with its plots.
func (e *Exercise) judgePlots(subject experiment.Subject, v *Verdict) {
	g := &e.goal
	names := slices.Concat(g.same, g.whole)
	for _, target := range g.targets {
		names = append(names, target.plot)
	}
	plots := map[string][]experiment.Play{} // each play has only that plot
	for _, fps := range g.rates {
		play, err := experiment.PlayAt(subject, fps, g.duration)
		if err != nil {
			v.Err = err
			return
		}
		for i, name := range names {
			key := slices.IndexFunc(play.Keys, func(k experiment.Key) bool { return strings.EqualFold(k.Name, name) })
			if key < 0 || len(play.Keys[key].Points) == 0 {
				v.Err = e.missingPlot(name, fps)
				return
			}
			if slices.Index(names, name) == i {
				plots[name] = append(plots[name], experiment.Play{FPS: play.FPS, Keys: play.Keys[key : key+1]})
			}
		}
	}
	v.Plot = exhibitOf(plots[names[0]])
	for _, name := range g.same {
		v.compare(name, plots[name])
	}
	for _, name := range g.whole {
		if len(v.Faults) == 0 {
			v.Err = cmp.Or(v.Err, checkWhole(name, plots[name]))
		}
	}
	for _, target := range g.targets {
		if err := target.check(plots[target.plot]); err != nil && v.Err == nil && len(v.Faults) == 0 {
			v.Err, v.Plot = err, exhibitOf(plots[target.plot])
		}
	}
}

func (e *Exercise) missingPlot(name string, fps loop.Rate) error {
	if e.IsProgram() {
		return fmt.Errorf("at %s fps the program never prints %s=", fps, name)
	}
	return fmt.Errorf("at %s fps nothing is plotted as %q", fps, name)
}

// compare takes a plot that never changes for no answer, though it is the same at any rate.
func (v *Verdict) compare(name string, plays []experiment.Play) {
	switch r := experiment.SweepKey(plays); {
	case r.Outcome == finding.Found:
		v.Faults = append(v.Faults, r)
	case r.Outcome == finding.CannotTell:
		v.Err = cmp.Or(v.Err, fmt.Errorf("%s cannot be compared: %s", name, r.Evidence))
	case r.IsVague:
		v.Err = cmp.Or(v.Err, fmt.Errorf("%s never changes: %s", name, r.Evidence))
	}
}

func checkWhole(name string, plays []experiment.Play) error {
	for _, play := range plays {
		for _, point := range play.Keys[0].Points {
			if point.Value != math.Round(point.Value) {
				return fmt.Errorf("%s is %v at %s fps, and has to be a whole number",
					name, point.Value, text.Short(play.FPS, 2))
			}
		}
	}
	return nil
}

// check takes the frame that ends nearest to the target's time.
func (t target) check(plays []experiment.Play) error {
	const rounding = 1e-9 // so that 0.1 + 0.2 is within 0 of 0.3
	for _, play := range plays {
		value := slices.MinFunc(play.Keys[0].Points, func(a, b history.Point) int {
			return cmp.Compare((a.At - t.at).Abs(), (b.At - t.at).Abs())
		}).Value
		if math.Abs(value-t.near) <= t.within+rounding*math.Abs(t.near) {
			continue
		}
		is, be := fmt.Sprintf("is %s after %v", text.Significant(value), t.at), "be"
		if t.isEnd {
			is, be = "ends at "+text.Significant(value), "end"
		}
		return fmt.Errorf("%s %s at %s fps, and has to %s within %s of %s",
			t.plot, is, text.Short(play.FPS, 2), be, text.Significant(t.within), text.Significant(t.near))
	}
	return nil
}

func exhibitOf(plays []experiment.Play) history.Exhibit {
	exhibit := history.Exhibit{Unit: plays[0].Keys[0].Name}
	for _, play := range plays {
		curve := history.Curve{Label: text.Short(play.FPS, 2) + " fps", Points: play.Keys[0].Points}
		exhibit.Curves = append(exhibit.Curves, curve)
	}
	return exhibit
}
