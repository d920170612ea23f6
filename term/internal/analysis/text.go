package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"github.com/fixstep/fixstep/term/internal/canvas"
)

const (
	width    = 80
	plotRows = 4
)

// Text returns the report as one screen, verdict first.
func (r *Report) Text(glyphs canvas.Glyphs, styled bool) string {
	bold := func(text string) string {
		if styled {
			return canvas.NewStyle().Bold(true).Render(text)
		}
		return text
	}
	var lines []string
	add := func(label, text string) {
		for i, line := range wrap(text, width-lipgloss.Width(label)) {
			if i > 0 {
				label = strings.Repeat(" ", len(label))
			}
			lines = append(lines, bold(label)+line)
		}
	}
	for _, f := range r.Findings {
		for _, line := range wrap(f.Title, width) {
			lines = append(lines, bold(line))
		}
		add("  ", f.Evidence+" Fix: "+f.Fix+" See `fixstep\u00a0learn\u00a0"+f.Lesson+"`.")
	}
	lines = append(lines, "")
	add("Worst  ", r.worst())
	watchAt := len(lines)
	lines = append(lines, bold(fmt.Sprintf("%-54s%s", "Frame time, ms", "Ticks per frame")))
	lines = append(lines, strings.Split(strings.TrimSuffix(r.plots(glyphs), "\n"), "\n")...)
	add("Frames ", fmt.Sprintf("%d in %s: p50 %s, p95 %s, p99 %s, max %s", r.Frames, r.Total, r.P50, r.P95, r.P99, r.Max))
	add("Loop   ", fmt.Sprintf("%s ticks, clamped frames %s, dropped %s, game speed %.2fx", r.TicksRange, r.ClampedRange, r.Dropped, r.Speed))
	add("Model  ", strings.Join(append([]string{r.describe() + ", on " + r.Source + "."}, append(r.Notes, r.Unseen)...), " "))
	if len(r.Presets) > 0 {
		table := r.comparison()
		lines = append(append(lines, "", bold(table[0])), table[1:]...)
	}
	for i, line := range lines {
		lines[i] = glyphs.Spell(strings.ReplaceAll(strings.TrimRight(line, " "), "\u00a0", " "))
	}
	if r.Watch != "" { // never wrapped or respelt, so that it can be pasted
		lines = slices.Insert(lines, watchAt, bold("Watch  ")+r.Watch)
	}
	return strings.Join(lines, "\n") + "\n"
}

func wrap(text string, width int) (lines []string) {
	for rest := canvas.Text(text); len(rest) > 0; {
		var line canvas.Text
		line, rest = rest.Wrap(width)
		lines = append(lines, string(line))
	}
	return lines
}

func (r *Report) worst() string {
	var items []string
	for _, f := range r.Worst {
		items = append(items, strings.ReplaceAll(fmt.Sprintf("%.1f ms at %.2f s", f.Time, f.Start/1000), " ", "\u00a0"))
	}
	return strings.Join(items, ", ")
}

func (m *Model) guard() string {
	var guards []string
	if m.MaxFrame > 0 {
		guards = append(guards, "max-frame "+m.MaxFrame.String())
	}
	if m.MaxTicks > 0 {
		guards = append(guards, fmt.Sprint("max-ticks ", m.MaxTicks))
	}
	return cmp.Or(strings.Join(guards, ", "), "no guard")
}

func (m *Model) describe() string { return m.config.Rate.String() + " Hz, " + m.guard() }

func (r *Report) comparison() []string {
	const row = "%-8s %3s  %-16s  %14s  %14s  %9s  %5s"
	lines := []string{fmt.Sprintf(row, "Preset", "Hz", "guard", "no tick", "clamped", "dropped", "speed")}
	for _, m := range r.Presets {
		lines = append(lines, fmt.Sprintf(row, m.Preset, m.config.Rate, m.guard(), m.Idle, m.ClampedRange, m.Dropped, fmt.Sprintf("%.2fx", m.Speed)))
	}
	for _, m := range r.Presets {
		lines = append(lines, m.Note)
	}
	return lines
}

func (r *Report) plots(glyphs canvas.Glyphs) string {
	c := canvas.New(width, plotRows, glyphs)
	r.plotFrames(c.All().Part(0, 0, 52, plotRows))
	r.plotTicks(c.All().Part(54, 0, 26, plotRows))
	return c.String()
}

// plotFrames gives each column the worst frame of its share of the time.
func (r *Report) plotFrames(a canvas.Area) {
	top := max(r.Max, 2*r.P50, 0.001)
	width := max(len(a.Text().Millis(top.Duration())), 6)
	labels, plot := a.Part(0, 0, width, a.H), a.Part(width+1, 0, a.W-width-1, a.H)
	labels.PrintRight(0, a.Text().Millis(top.Duration()), canvas.Plain)
	labels.PrintRight(a.H-1, a.Text().S("0"), canvas.Plain)
	worst, at := make([]time.Duration, plot.W), time.Duration(0)
	column := func(at time.Duration) int {
		return min(int(float64(millis(at)/max(r.Total, 1e-6))*float64(plot.W)), plot.W-1)
	}
	for _, frame := range r.frames {
		for x, last := column(at), column(at+frame); x <= last; x++ {
			worst[x] = max(worst[x], frame)
		}
		at += frame
	}
	for x, frame := range worst {
		plot.Column(x, float64(millis(frame)/top)*float64(plot.H), canvas.Plain)
	}
}

// plotTicks shows the commonest numbers of ticks, and the rest together.
func (r *Report) plotTicks(a canvas.Area) {
	bins, rest := slices.Clone(r.Histogram), int64(0)
	if len(bins) > a.H {
		slices.SortStableFunc(bins, func(a, b Bin) int { return cmp.Compare(b.Frames, a.Frames) })
		for _, bin := range bins[a.H-1:] {
			rest += bin.Frames
		}
		bins = bins[:a.H-1]
		slices.SortFunc(bins, func(a, b Bin) int { return cmp.Compare(a.Ticks, b.Ticks) })
	}
	width := max(len(a.Text().Int(bins[len(bins)-1].Ticks)), len("other"))
	length := 16 - width
	row := func(y int, label canvas.Text, frames int64) {
		a.Part(0, 0, width, a.H).PrintRight(y, label, canvas.Plain)
		end := a.Part(width+1, 0, length, a.H).Bar(y, float64(length)*float64(frames)/float64(r.Frames), canvas.Plain)
		a.Print(width+1+end+min(end, 1), y, a.Text().Int(frames), canvas.Plain)
	}
	for y, bin := range bins {
		row(y, a.Text().Int(bin.Ticks), bin.Frames)
	}
	if rest > 0 {
		row(a.H-1, a.Text().S("other"), rest)
	}
}
