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

const (
	// reportLength is how long lanes with no duration are measured for.
	reportLength = 10 * time.Second

	// reportWork bounds the ticks and frames of one run, each counted as its
	// particles and a hundred more for the measuring: a few seconds of work.
	reportWork = 300_000_000
)

var errTooMuchWork = errors.New("its lanes are too much work to measure: lower duration, hz, fps or particles")

// Report runs a lesson with no terminal, broken and fixed, and returns its figures.
func (l *Lesson) Report() (string, error) {
	var text strings.Builder
	fmt.Fprintln(&text, strings.TrimSuffix(l.Name+": "+l.Symptom, ": "))
	for i := range l.Parts {
		part := &l.Parts[i]
		if len(l.Parts) > 1 {
			fmt.Fprintf(&text, "\npart %d of %d: %s\n", i+1, len(l.Parts), part.Title)
		}
		for _, state := range []string{"off", "on"} {
			figures, err := part.Scenario(state == "on").report()
			if err != nil {
				return "", fmt.Errorf("%s: %w", l.Name, err)
			}
			fmt.Fprintf(&text, "\nfix: %s\n%s", state, figures)
		}
	}
	return text.String(), nil
}

func (s *Scenario) report() (string, error) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	err := measure(table, s.Lanes, s.Link)
	if err == nil && len(s.Report) > 0 {
		err = measure(table, s.Report, 0)
	}
	err = errors.Join(err, table.Flush())
	return text.String(), err
}

func measure(table io.Writer, lanes []Lane, link time.Duration) error {
	run, work, each := Start(lanes, link), 0, 0
	for _, lane := range lanes {
		each = max(each, 100+lane.config.Settings.Values().Particles)
	}
	run.Abandon = func() bool {
		work += each
		return work > reportWork
	}
	if run.AdvanceTo(cmp.Or(run.Length(), reportLength), run.Abandon); work > reportWork {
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
