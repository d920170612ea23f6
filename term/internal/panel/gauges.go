package panel

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/canvas"
)

// Accumulator draws the banked time on a scale of ticks, and holds its last peak.
func Accumulator(p *Picture, pane canvas.Pane) {
	a, dt := pane.Inset(1), p.Rate.Time(1)
	if t := p.time(a.Text(), p.digits().Accumulator); p.Still && len(t) > 7 && pane.W < 42 {
		pane.Figure(t.S(" ms"), canvas.Bold)
	} else {
		pane.Figure(t.S(" / ").Millis(dt).S(" ms"), canvas.Bold)
	}
	if p.Variable {
		a.Paragraph(a.Text().S("unused: a variable step spends it all at once"), canvas.Faint)
		return
	}

	level, peak := float64(p.Ledger.Accumulator)/float64(dt), float64(p.peakLevel)/float64(dt)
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
	if a.H > 1 && p.peak.Ticks > 0 {
		t := a.Text().S("peak ").Time(p.peakLevel).S(" = ").Count(p.peak.Ticks, "tick").S(" + ").Time(p.peak.Accumulator)
		if len(t) > a.W {
			t = a.Text().S("peak ").Time(p.peakLevel).S(" = ").Count(p.peak.Ticks, "tick").S(" + ").Time(p.peak.Accumulator.Round(time.Millisecond))
		}
		if len(t) > a.W {
			t = a.Text().S("peak ").Time(p.peakLevel).S(" = ").Count(p.peak.Ticks, "tick")
		}
		a.Print(0, a.H-1, t, canvas.Plain)
	}
}

// Alpha draws where the picture lies between the previous and the current tick.
func Alpha(p *Picture, pane canvas.Pane) {
	a := pane.Inset(1)
	pane.Figure(p.alpha(a.Text()), canvas.Bold)
	y, length := a.H/2, a.W-12
	a.Label(0, y, "prev ├", canvas.Plain)
	a.Line(6, y, length, '─', canvas.Faint)
	a.Label(6+length, y, "┤ curr", canvas.Plain)
	a.Set(6+int(p.Alpha*float64(length)), y, '●', Hero)
}

// Clamped draws how often a guard has fired, and the time that was lost.
func Clamped(p *Picture, pane canvas.Pane) {
	a, style := pane.Inset(1), canvas.Bold
	if p.Clamped > 0 {
		style = Alarm
	}
	pane.Figure(a.Text().Int(p.Clamped), style)
	end := a.Print(0, 0, a.Text().Time(p.Ledger.Dropped).S(" dropped"), canvas.Plain)

	guard, style := a.Text(), canvas.Faint
	switch {
	case p.MaxFrame > 0 && p.MaxTicks > 0:
		guard = guard.Time(p.MaxFrame).S(", cap ").Int(p.MaxTicks)
	case p.MaxFrame > 0:
		guard = guard.S("limit ").Time(p.MaxFrame)
	case p.MaxTicks > 0:
		guard = guard.S("limit ").Count(p.MaxTicks, "tick")
	default:
		guard, style = guard.S("NO GUARD"), Alarm
	}
	if end+len(guard) < a.W {
		a.PrintRight(0, guard, style)
	} else {
		pane.Legend(guard, style)
	}
	if p.Snap > 0 {
		pane.Legend(a.Text().Time(p.Ledger.Snapped).S(" snapped"), canvas.Plain)
	}
}

// Figures writes the four panels' figures in two rows, for a small screen.
func Figures(p *Picture, a canvas.Area) {
	f, right := p.digits(), max(a.W/2+1, 20)
	a.Print(a.Label(0, 0, "accumulator ", canvas.Plain), 0, a.Text().Time(f.Accumulator), canvas.Bold)
	a.Print(a.Label(right, 0, "alpha ", canvas.Plain), 0, p.alpha(a.Text()), canvas.Bold)
	a.Print(a.Label(0, 1, "frame time ", canvas.Plain), 1, a.Text().Time(f.Elapsed), canvas.Bold)
	a.Print(a.Label(right, 1, "clamped frames ", canvas.Plain), 1, a.Text().Int(p.Clamped), canvas.Bold)
}

// alpha appends alpha, rounded down so that it never reads 1.
func (p *Picture) alpha(t canvas.Text) canvas.Text {
	decimals := 2
	if p.Still {
		decimals = 8
	}
	scale := math.Pow10(decimals)
	return t.Fixed(min(math.Floor(p.digits().Alpha*scale+1e-6), scale-1)/scale, decimals)
}
