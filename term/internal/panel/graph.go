package panel

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/canvas"
)

// An axis is logarithmic, so that both jitter and a spike show. It depends on the
// settings alone and so holds still.
type axis struct {
	low, high     time.Duration
	lowAt, highAt float64 // their heights, in rows
}

func (x axis) height(d time.Duration) float64 {
	share := math.Log(float64(max(d, 1))/float64(x.low)) / math.Log(float64(x.high)/float64(x.low))
	return max(x.lowAt+share*(x.highAt-x.lowAt), 0)
}

func (x axis) timeAt(height float64) time.Duration {
	return time.Duration(float64(x.low) * math.Pow(float64(x.high)/float64(x.low), (height-x.lowAt)/(x.highAt-x.lowAt)))
}

// FrameTime draws the last five seconds of frames against the frame budget and
// the clamp. Each column is the worst frame of its slice of time.
func FrameTime(p *Picture, pane canvas.Pane) {
	a := pane.Inset(1)
	if p.Stalled > 0 {
		pane.Figure(a.Text().S("stalled ").Time(p.Stalled), Alarm)
	} else {
		pane.Figure(p.time(a.Text(), p.digits().Elapsed).S(" ms"), canvas.Bold)
	}
	if p.P50 > 0 {
		pane.Legend(a.Text().S("p50 ").Millis(p.P50).S("  p99 ").Time(p.P99), canvas.Plain)
	}

	budget := max(p.FrameRate.Time(1), time.Millisecond)
	x := axis{low: budget, high: p.MaxFrame, lowAt: float64(a.H/6) + 0.3, highAt: float64(a.H-1-a.H/6) + 0.5}
	if x.high < 2*budget {
		x.high = max(15*budget, p.Spike/3).Round(10 * time.Millisecond)
	}
	width := 3
	if x.high >= time.Second {
		width = 4
	}
	labels, plot := a.Part(0, 0, width, a.H), a.Part(width+1, 0, a.W-width-1, a.H)
	rule := func(d time.Duration, line rune) {
		y := a.H - 1 - int(x.height(d))
		labels.Row(y).Clear()
		labels.PrintRight(y, axisLabel(a.Text(), d), canvas.Plain)
		plot.Line(0, y, plot.W, line, canvas.Faint)
	}
	rule(budget, '·')
	if middle := math.Floor((x.lowAt+x.highAt)/2) + 0.5; a.H >= 3 {
		rule(x.timeAt(middle), ' ')
	}
	rule(x.high, ' ')
	if p.MaxFrame > 0 {
		rule(p.MaxFrame, '┄')
	}

	for age := range plot.W {
		worst, column := p.column(age, plot.W), plot.W-1-age
		switch {
		case worst.clamped:
			plot.Column(column, x.height(worst.elapsed), canvas.Red)
			if !p.column(age+1, plot.W).clamped || age == plot.W-1 {
				plot.Set(column, 0, '!', canvas.Red|canvas.Reverse)
			}
		case worst.elapsed > 2*budget:
			plot.Column(column, x.height(worst.elapsed), canvas.Magenta)
		case worst.elapsed > 0:
			plot.Column(column, x.height(worst.elapsed), canvas.Green)
		}
	}
}

// axisLabel appends a time in at most four characters: a bare number of milliseconds
// below a second, and above that a number with its unit.
func axisLabel(t canvas.Text, d time.Duration) canvas.Text {
	switch {
	case d < 999500*time.Microsecond:
		return t.Fixed(float64(d)/1e6, 0)
	case d < 9950*time.Millisecond:
		return t.Short(d.Seconds(), 1).S("s")
	case d < 999*time.Second:
		return t.Fixed(d.Seconds(), 0).S("s")
	}
	return t.Fixed(d.Minutes(), 0).S("m")
}
