package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"
)

// reportLength is how long lanes with no duration are measured for.
const reportLength = 10 * time.Second

var errTooMuchWork = errors.New("it is too much work to measure: lower duration, hz, fps or particles, or use fewer parts or lanes")

// Report runs a lesson with no terminal, broken and fixed, and returns its figures.
func (l *Lesson) Report() (string, error) {
	var text strings.Builder
	budget := reportWork
	fmt.Fprintln(&text, strings.TrimSuffix(l.Name+": "+l.Symptom, ": "))
	for i := range l.Parts {
		part := &l.Parts[i]
		if len(l.Parts) > 1 {
			fmt.Fprintf(&text, "\npart %d of %d: %s\n", i+1, len(l.Parts), part.Title)
		}
		for _, state := range []string{"off", "on"} {
			figures, err := part.Scenario(state == "on").report(&budget)
			if err != nil {
				return "", fmt.Errorf("%s: %w", l.Name, err)
			}
			fmt.Fprintf(&text, "\nfix: %s\n%s", state, figures)
		}
	}
	return text.String(), nil
}

// report measures a scenario, and takes its work from the budget.
func (s *Scenario) report(budget *time.Duration) (string, error) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	err := measure(table, s.Lanes, s.Link, budget)
	if err == nil && len(s.Report) > 0 {
		err = measure(table, s.Report, 0, budget)
	}
	err = errors.Join(err, table.Flush())
	return text.String(), err
}

func measure(table io.Writer, lanes []Lane, link time.Duration, budget *time.Duration) error {
	for _, lane := range lanes {
		*budget -= lane.setUpWork()
	}
	if *budget < 0 {
		return errTooMuchWork
	}
	run := Start(lanes, link)
	run.Abandon = func() bool { return run.Work > *budget }
	run.AdvanceTo(cmp.Or(run.Length(), reportLength), run.Abandon)
	*budget -= run.Work
	if *budget < 0 {
		return errTooMuchWork
	}
	row := func(name string, figure []byte) {
		_, _ = fmt.Fprintf(table, "  %s\t%s\n", name, bytes.ReplaceAll(figure, []byte("\n"), []byte(" ")))
	}
	for _, r := range run.Lanes {
		row(r.Name, r.Figure(nil))
	}
	if run.Link != nil {
		if row("both", run.Link.Verdict(nil)); run.Link.Differs > 0 {
			row("", run.Link.Growth(nil))
		}
	}
	return nil
}
