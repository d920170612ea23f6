package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/frametimes"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

const plotRows = 4

// Analysis returns the report as one screen, verdict first.
func Analysis(r *frametimes.Report, look Look) string {
	s := &sheet{Look: look}
	for _, ruling := range finding.With(r.Rulings, finding.Found) {
		s.finding(ruling, false)
	}
	for _, f := range r.Findings {
		if slices.ContainsFunc(r.Rulings, func(ruling finding.Ruling) bool { return ruling.ID == f.ID }) {
			continue
		}
		s.heading(f.Title)
		s.item("  ", f.Evidence+" Fix: "+f.Fix+" See "+unbroken("`fixstep learn "+f.Lesson+"`")+".")
		if f.ID == r.Findings[len(r.Findings)-1].ID {
			s.line("")
		}
	}
	s.otherRules(r.Rulings)
	s.item("Worst  ", worst(r))
	if r.Watch != "" { // never wrapped or respelt, so that it can be pasted
		s.WriteString(s.bold("Play   ") + r.Watch + "\n")
	}
	s.heading(fmt.Sprintf("%-54s%s", "Frame time, ms", "Ticks per frame"))
	s.picture(0, plotRows, func(a canvas.Area) {
		plotFrames(r, a.Part(0, 0, 52, plotRows))
		plotTicks(r, a.Part(54, 0, 26, plotRows))
	})
	s.item("Frames ", fmt.Sprintf("%d in %s: p50 %s, p95 %s, p99 %s, max %s",
		r.Frames, r.Total, r.P50, r.P95, r.P99, r.Max))
	notes := strings.Join(append(slices.Clone(r.Notes), r.Unseen), " ")
	if r.IsLog {
		s.item("Loop   ", loopOfLog(r))
		s.item("Log    ", "This is what the game did, by "+r.Source+". "+notes)
	} else {
		s.item("Loop   ", fmt.Sprintf("%s ticks, clamped frames %s, dropped %s, game speed %.2fx",
			r.TicksRange, r.ClampedRange, r.Dropped, r.Speed))
		s.item("Model  ", settingsOf(&r.Model)+", on "+r.Source+". "+notes)
	}
	if len(r.Presets) > 0 {
		s.comparison(r.Presets)
	}
	return s.String()
}

func loopOfLog(r *frametimes.Report) string {
	if r.MeasuredHz == 0 {
		return "Its rate could not be measured."
	}
	words := fmt.Sprintf("%s, measured at %s Hz", text.Count(r.Ticks, "tick"), text.Short(r.MeasuredHz, 1))
	switch {
	case r.Clamped > 0 && r.Findings[0].ID != finding.Spiral:
		words += fmt.Sprintf("; about %s dropped in %s", r.Dropped, text.Count(r.Clamped, "stall"))
	case r.Dropped > 0:
		words += fmt.Sprintf("; about %s dropped, so the game ran at %.2fx", r.Dropped, r.Speed)
	}
	return words
}

func worst(r *frametimes.Report) string {
	var items []string
	for _, f := range r.Worst {
		items = append(items, unbroken(fmt.Sprintf("%.1f ms at %.2f s", f.Time, f.Start/1000)))
	}
	return strings.Join(items, ", ")
}

func guard(m *frametimes.Model) string {
	var guards []string
	if m.MaxFrame > 0 {
		guards = append(guards, "max-frame "+m.MaxFrame.String())
	}
	if m.MaxTicks > 0 {
		guards = append(guards, fmt.Sprint("max-ticks ", m.MaxTicks))
	}
	return cmp.Or(strings.Join(guards, ", "), "no guard")
}

func settingsOf(m *frametimes.Model) string {
	if m.HoldRhythm {
		return m.Rate().String() + " Hz, " + guard(m) + ", hold-rhythm"
	}
	return m.Rate().String() + " Hz, " + guard(m)
}

func (s *sheet) comparison(presets []frametimes.Model) {
	const row = "%-10s %3s  %-16s %14s %14s  %9s  %5s"
	s.line("")
	s.line(s.bold(fmt.Sprintf(row, "Preset", "Hz", "guard", "no tick", "clamped", "dropped", "speed")))
	for _, m := range presets {
		speed := fmt.Sprintf("%.2fx", m.Speed)
		s.line(fmt.Sprintf(row, m.Preset, m.Rate(), guard(&m), m.Idle, m.ClampedRange, m.Dropped, speed))
	}
	for _, m := range presets {
		s.line(m.Note)
	}
}

// plotFrames gives each column the worst frame of its share of the time.
func plotFrames(r *frametimes.Report, a canvas.Area) {
	top := max(r.Max, 2*r.P50, 0.001)
	width := max(len(text.Millis(top.Duration())), 6)
	labels, plot := a.Part(0, 0, width, a.H), a.Part(width+1, 0, a.W-width-1, a.H)
	labels.Right(0, text.Millis(top.Duration()), canvas.Plain)
	labels.Right(a.H-1, "0", canvas.Plain)
	worst, at := make([]time.Duration, plot.W), time.Duration(0)
	column := func(at time.Duration) int {
		return min(int(float64(at)/float64(max(r.Total.Duration(), 1))*float64(plot.W)), plot.W-1)
	}
	for _, frame := range r.Lengths {
		for x, last := column(at), column(at+frame); x <= last; x++ {
			worst[x] = max(worst[x], frame)
		}
		at += frame
	}
	for x, frame := range worst {
		plot.Column(x, float64(frame)/float64(top.Duration())*float64(plot.H), canvas.Plain)
	}
}

// plotTicks shows the commonest numbers of ticks, and the rest together.
func plotTicks(r *frametimes.Report, a canvas.Area) {
	bins, rest := slices.Clone(r.Histogram), int64(0)
	if len(bins) == 0 {
		a.Label(0, 0, "not in the log", canvas.Plain)
		return
	}
	if len(bins) > a.H {
		slices.SortStableFunc(bins, func(a, b frametimes.Bin) int { return cmp.Compare(b.Frames, a.Frames) })
		for _, bin := range bins[a.H-1:] {
			rest += bin.Frames
		}
		bins = bins[:a.H-1]
		slices.SortFunc(bins, func(a, b frametimes.Bin) int { return cmp.Compare(a.Ticks, b.Ticks) })
	}
	width := max(len(fmt.Sprint(bins[len(bins)-1].Ticks)), len("other"))
	length := 16 - width
	row := func(y int, label string, frames int64) {
		a.Part(0, 0, width, a.H).Right(y, label, canvas.Plain)
		end := a.Part(width+1, 0, length, a.H).Bar(y, float64(length)*float64(frames)/float64(r.Frames), canvas.Plain)
		a.Label(width+1+end+min(end, 1), y, fmt.Sprint(frames), canvas.Plain)
	}
	for y, bin := range bins {
		row(y, fmt.Sprint(bin.Ticks), bin.Frames)
	}
	if rest > 0 {
		row(a.H-1, "other", rest)
	}
}
