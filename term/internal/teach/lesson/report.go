package lesson

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/teach/link"
	"github.com/fixstep/fixstep/term/internal/text"
)

// reportWork is the most for a whole lesson, as package run estimates it: every part and lane, broken and fixed.
const reportWork = 2500 * time.Millisecond

var errTooMuchWork = errors.New("it is too much work to measure: " +
	"lower duration, hz, fps or particles, or use fewer parts or lanes")

// Report runs a lesson with no terminal, broken and fixed, and returns its figures.
func (l *Lesson) Report() (string, error) {
	var report strings.Builder
	budget := reportWork
	fmt.Fprintln(&report, strings.TrimSuffix(l.Name+": "+l.Symptom, ": "))
	for i := range l.Parts {
		part := &l.Parts[i]
		if len(l.Parts) > 1 {
			fmt.Fprintf(&report, "\npart %d of %d: %s\n", i+1, len(l.Parts), part.Title)
		}
		states := []string{"off"}
		if part.HasFix {
			states = append(states, "on")
		}
		for _, state := range states {
			figures, err := part.Scenario(state == "on").report(&budget)
			if errors.Is(err, errTooMuchWork) {
				return "", fmt.Errorf("%s: %w", l.Name, err)
			} else if err != nil {
				return "", err
			}
			fmt.Fprintf(&report, "\nfix: %s\n%s", state, figures)
		}
	}
	return report.String(), nil
}

// report measures a scenario, and takes its work from the budget.
func (s *Scenario) report(budget *time.Duration) (string, error) {
	var report strings.Builder
	table := tabwriter.NewWriter(&report, 0, 0, 2, ' ', 0)
	err := measureLanes(table, s.Lanes, s.Link, budget)
	if err == nil && len(s.Report) > 0 {
		err = measureLanes(table, s.Report, s.Link, budget)
	}
	err = errors.Join(err, table.Flush())
	return report.String(), err
}

func measureLanes(table io.Writer, lanes []Lane, settings *link.Settings, budget *time.Duration) error {
	for _, lane := range lanes {
		*budget -= run.SetUpWork(lane.config.Settings.Values(), lane.config.At)
	}
	if *budget < 0 {
		return errTooMuchWork
	}
	all := Start(lanes, settings)
	defer all.Close()
	all.Abandon = func() bool { return all.Work() > *budget }
	all.AdvanceTo(all.MeasuredLength(), all.Abandon)
	if err := all.Err(); err != nil {
		return err
	}
	*budget -= all.Work()
	if *budget < 0 {
		return errTooMuchWork
	}
	for _, r := range all.Lanes {
		figure := r.Measure()
		if h := r.History(); len(h.Plots) > 0 && r.Figure.Name != measure.PlotsFigure {
			figure += "; " + measure.LastPlotted(h)
		}
		if verdict := measure.Verdict(r.History()); verdict != "" && r.Figure.Name != measure.VerdictFigure {
			figure += "; " + verdict
		}
		_, _ = fmt.Fprintf(table, "  %s\t%s\n", r.Name, text.OneLine(figure))
	}
	return nil
}
