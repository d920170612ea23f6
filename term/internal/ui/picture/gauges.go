package picture

import (
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// Accumulator draws the banked time on a scale of ticks, and holds its last peak.
func Accumulator(h *history.History, pane canvas.Pane) {
	a, dt := pane.Inset(1), h.Now.Rate.Time(1)
	if banked := millis(h, readout(h).Accumulator); h.Now.Exact && len(banked) > 7 && pane.W < 42 {
		pane.Figure(banked+" ms", canvas.Bold)
	} else {
		pane.Figure(banked+" / "+text.Millis(dt)+" ms", canvas.Bold)
	}
	var top history.Record
	var topLevel time.Duration
	for _, r := range h.Frames {
		level := r.Accumulator + h.Now.Rate.Time(r.Ticks)
		if level >= topLevel && r.Ticks > top.Ticks || r.End-top.End > history.StallHold && r.Ticks > 0 || top.Ticks == 0 {
			top, topLevel = r, level
		}
	}
	if h.Now.Variable {
		a.Paragraph("unused: a variable step spends it all at once", canvas.Faint)
		return
	}

	level, peak := float64(h.Now.Ledger.Accumulator)/float64(dt), float64(topLevel)/float64(dt)
	ticks := max(math.Ceil(max(level, peak)), 3)
	perTick := float64(a.W) / ticks
	for y := range max(a.H-1, 1) {
		a.Line(0, y, int(peak*perTick+0.5), '░', canvas.Faint)
		filled := a.Bar(y, level*perTick, canvas.Green)
		for tick := 1.0; tick <= ticks && perTick >= 3; tick++ {
			if x := min(int(tick*perTick+0.5), a.W-1); x >= filled {
				a.Set(x, y, '│', canvas.Plain)
			}
		}
	}
	if a.H > 1 && top.Ticks > 0 {
		t := fmt.Sprintf("peak %s = %s + %s", text.Time(topLevel), text.Count(top.Ticks, "tick"), text.Time(top.Accumulator))
		if len(t) > a.W {
			t = fmt.Sprintf("peak %s = %s + %s", text.Time(topLevel), text.Count(top.Ticks, "tick"), text.Time(top.Accumulator.Round(time.Millisecond)))
		}
		if len(t) > a.W {
			t = fmt.Sprintf("peak %s = %s", text.Time(topLevel), text.Count(top.Ticks, "tick"))
		}
		a.Label(0, a.H-1, t, canvas.Plain)
	}
}

// Alpha draws where the picture lies between the previous and the current tick.
func Alpha(h *history.History, pane canvas.Pane) {
	a := pane.Inset(1)
	pane.Figure(alphaDigits(h), canvas.Bold)
	y, length := a.H/2, a.W-12
	a.Label(0, y, "prev ├", canvas.Plain)
	a.Line(6, y, length, '─', canvas.Faint)
	a.Label(6+length, y, "┤ curr", canvas.Plain)
	a.Set(6+int(h.Now.Alpha*float64(length)), y, '●', Hero)
}

// Clamped draws how often a guard has fired, and the time that was lost.
func Clamped(h *history.History, pane canvas.Pane) {
	a, style := pane.Inset(1), canvas.Bold
	if h.Now.Clamped > 0 {
		style = Alarm
	}
	pane.Figure(fmt.Sprint(h.Now.Clamped), style)
	end := a.Label(0, 0, text.Time(h.Now.Ledger.Dropped)+" dropped", canvas.Plain)

	guard, style := "", canvas.Faint
	switch {
	case h.Now.MaxFrame > 0 && h.Now.MaxTicks > 0:
		guard = fmt.Sprintf("%s, cap %d", text.Time(h.Now.MaxFrame), h.Now.MaxTicks)
	case h.Now.MaxFrame > 0:
		guard = "limit " + text.Time(h.Now.MaxFrame)
	case h.Now.MaxTicks > 0:
		guard = "limit " + text.Count(h.Now.MaxTicks, "tick")
	default:
		guard, style = "NO GUARD", Alarm
	}
	if end+len(guard) < a.W {
		a.Right(0, guard, style)
	} else {
		pane.Legend(guard, style)
	}
	if h.Now.Snap > 0 {
		pane.Legend(text.Time(h.Now.Ledger.Snapped)+" snapped", canvas.Plain)
	}
}

// Figures writes the four panels' figures in two rows, for a small screen.
func Figures(h *history.History, a canvas.Area) {
	f, right := readout(h), max(a.W/2+1, 20)
	a.Label(a.Label(0, 0, "accumulator ", canvas.Plain), 0, text.Time(f.Accumulator), canvas.Bold)
	a.Label(a.Label(right, 0, "alpha ", canvas.Plain), 0, alphaDigits(h), canvas.Bold)
	a.Label(a.Label(0, 1, "frame time ", canvas.Plain), 1, text.Time(f.Elapsed), canvas.Bold)
	a.Label(a.Label(right, 1, "clamped frames ", canvas.Plain), 1, fmt.Sprint(h.Now.Clamped), canvas.Bold)
}

// alphaDigits rounds alpha down, so that it never reads 1.
func alphaDigits(h *history.History) string {
	decimals := 2
	if h.Now.Exact {
		decimals = 8
	}
	scale := math.Pow10(decimals)
	return text.Fixed(min(math.Floor(readout(h).Alpha*scale+1e-6), scale-1)/scale, decimals)
}
