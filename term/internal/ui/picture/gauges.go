package picture

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// Accumulator draws the banked time as a bar that is full at one tick. In the middle of
// a frame it may hold more, and the bar is then divided into ticks.
func Accumulator(h *history.History, pane canvas.Pane) {
	a, r := pane.Inset(1), readout(h)
	if words := withoutAccumulator(h); words != "" {
		a.Paragraph(words, canvas.Plain)
		return
	}
	banked, dt := millis(h, r.Accumulator), text.Millis(time.Duration(r.Dt*float64(time.Second)))
	pane.Figure(text.Fitting(pane.Top.W-len(" accumulator ")-2, fmt.Sprintf("%s of %s ms", banked, dt), banked+" ms", text.Time(r.Accumulator)), canvas.Bold)
	if h.Now.Variable {
		a.Paragraph(cmp.Or(text.Fitting(a.W, "unused: a variable step spends it all at once"), "unused by a variable step"), canvas.Faint)
		return
	}
	level := r.Accumulator.Seconds() / r.Dt
	ticks := max(math.Ceil(level-1e-6), 1)
	perTick := float64(a.W) / ticks
	a.Fill('░', canvas.Faint)
	for y := range a.H {
		a.Bar(y, level*perTick, BankedStyle)
		for tick := 1.0; tick < ticks && perTick >= 3; tick++ {
			a.Set(int(tick*perTick+0.5), y, '│', canvas.Plain)
		}
	}
	pane.Legend("time not yet simulated", canvas.Plain)
}

// gaugeWords says why a script's gauge cannot be shown, and nothing if it can.
var gaugeWords = map[history.Gauge]string{
	history.Missing:      "the script has none",
	history.NotSetYet:    "it has no value yet",
	history.NotInSeconds: "it is not in seconds",
}

func withoutAccumulator(h *history.History) string {
	if h.Now.IsReported {
		return "A log does not tell."
	}
	if h.Now.Script == nil {
		return ""
	}
	return gaugeWords[h.Now.Script.Accumulator]
}

func withoutAlpha(h *history.History) string {
	if h.Now.Script == nil {
		return ""
	}
	return gaugeWords[h.Now.Script.Alpha]
}

// Alpha draws where the picture lies between the previous and the current tick.
func Alpha(h *history.History, pane canvas.Pane) {
	a := pane.Inset(1)
	if words := withoutAlpha(h); words != "" {
		a.Paragraph(words, canvas.Plain)
		return
	}
	pane.Figure(alphaDigits(h), canvas.Bold)
	y, length := a.H/2, a.W-5
	a.Line(1, y, a.W-2, '─', canvas.Faint)
	a.Set(0, y, '+', TickStyle)
	a.Set(a.W-1, y, '+', TickStyle)
	a.Label(1+int(min(max(readout(h).Alpha, 0), 1)*float64(length)+0.5), y, heroMark, Hero)
	pane.Legend("previous", canvas.Plain)
	pane.Bottom.Right(0, " current tick ", canvas.Plain)
}

// Clamped draws how often a guard has fired, and the time that was lost.
func Clamped(h *history.History, pane canvas.Pane) {
	a, now, style := pane.Inset(1), &h.Now, canvas.Bold
	if withoutAccumulator(h) != "" {
		a.Paragraph(cmp.Or(text.Fitting(a.W*a.H*3/4, "cannot tell without an accumulator in seconds"), "cannot tell"), canvas.Plain)
		return
	}
	if now.Script != nil && now.Ticks == 0 {
		a.Paragraph("no tick has run", canvas.Plain)
		return
	}
	if now.Clamped > 0 {
		style = Alarm
	}
	pane.Figure(fmt.Sprint(now.Clamped), style)
	end := a.Label(0, 0, text.Time(now.Ledger.Dropped)+" dropped", canvas.Plain)

	guard, style := "NO GUARD", Alarm
	switch {
	case now.Script != nil:
		guard, style = "by the script", canvas.Plain
	case now.MaxFrame > 0 && now.MaxTicks > 0:
		guard, style = fmt.Sprintf("%s, cap %d", text.Time(now.MaxFrame), now.MaxTicks), canvas.Plain
	case now.MaxFrame > 0:
		guard, style = "limit "+text.Time(now.MaxFrame), canvas.Plain
	case now.MaxTicks > 0:
		guard, style = "limit "+text.Count(now.MaxTicks, "tick"), canvas.Plain
	}
	switch {
	case end+len(guard) < a.W:
		a.Right(0, guard, style)
	case now.Snap == 0:
		pane.Legend(guard, style)
	}
	switch {
	case now.Snap > 0:
		pane.Legend(text.Time(now.Ledger.Snapped)+" snapped", canvas.Plain)
	case now.HoldRhythm && now.Script == nil && end+len(guard) < a.W:
		pane.Legend("hold-rhythm is on", canvas.Plain)
	}
}

// Figures writes the four panels' figures in two rows, for a small screen.
func Figures(h *history.History, a canvas.Area) {
	r, right := readout(h), max(a.W/2+1, 20)
	figure := func(x, y int, name, value string) {
		a.Label(a.Label(x, y, name+" ", canvas.Plain), y, value, canvas.Bold)
	}
	banked, alpha, clamped := text.Time(r.Accumulator), alphaDigits(h), fmt.Sprint(h.Now.Clamped)
	if withoutAccumulator(h) != "" {
		banked, clamped = "none", "?"
	}
	if withoutAlpha(h) != "" {
		alpha = "none"
	}
	figure(0, 0, "accumulator", banked)
	figure(right, 0, "alpha", alpha)
	figure(0, 1, "frame time", text.Time(r.Elapsed))
	figure(right, 1, "clamped frames", clamped)
}

// alphaDigits rounds alpha down, so that it never reads 1 unless a script has made it so.
func alphaDigits(h *history.History) string {
	decimals := 2
	if h.Now.Exact {
		decimals = 8
	}
	scale, alpha := math.Pow10(decimals), readout(h).Alpha
	if alpha < 0 || alpha >= 1 {
		return text.Fixed(alpha, decimals)
	}
	return text.Fixed(min(math.Floor(alpha*scale+1e-6), scale-1)/scale, decimals)
}
