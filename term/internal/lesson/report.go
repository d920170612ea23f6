package lesson

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"time"
)

// reportLength is how long lanes with no duration are measured for.
const reportLength = 10 * time.Second

// Report runs a lesson with no terminal, broken and fixed, and returns its figures.
func (l *Lesson) Report() string {
	var text strings.Builder
	fmt.Fprintln(&text, strings.TrimSuffix(l.Name+": "+l.Symptom, ": "))
	for i := range l.Parts {
		part := &l.Parts[i]
		if len(l.Parts) > 1 {
			fmt.Fprintf(&text, "\npart %d of %d: %s\n", i+1, len(l.Parts), part.Title)
		}
		fmt.Fprintf(&text, "\nfix: off\n%s\nfix: on\n%s", part.Broken.report(), part.Fixed.report())
	}
	return text.String()
}

func (s *Scenario) report() string {
	var text strings.Builder
	width := 0
	for _, lanes := range [][]Lane{s.Lanes, s.Report} {
		for _, lane := range lanes {
			width = max(width, len([]rune(lane.Name)))
		}
	}
	row := func(name string, figure []byte) {
		fmt.Fprintf(&text, "  %-*s  %s\n", width, name, bytes.ReplaceAll(figure, []byte("\n"), []byte(" ")))
	}
	measure := func(lanes []Lane, link time.Duration) {
		run := Start(lanes, link)
		run.AdvanceTo(cmp.Or(run.Length(), reportLength), func() bool { return false })
		for _, r := range run.Lanes {
			row(r.Name, r.Figure(nil))
		}
		if run.Link != nil {
			if row("both", run.Link.Verdict(nil)); run.Link.Differs > 0 {
				row("", run.Link.Growth(nil))
			}
		}
	}
	measure(s.Lanes, s.Link)
	if len(s.Report) > 0 {
		measure(s.Report, 0)
	}
	return text.String()
}
