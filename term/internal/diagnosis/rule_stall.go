package diagnosis

import (
	"fmt"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// The rules for what a loop does with a stall.

// aroundStall returns the stall, and the frames on either side of it.
func (t *trials) aroundStall() (before history.Span, stall *history.Record, after history.Span) {
	middle := len(t.stall) / 2
	return t.stall[:middle].Settled(), &t.stall[middle], t.stall[middle+1:]
}

func noGuard(t *trials) Ruling {
	const usualClamp = 0.25
	_, stall, _ := t.aroundStall()
	due := stallFrame.Seconds() / t.dt
	ran := fmt.Sprintf("stall of %s ran %s", text.Short(stallFrame.Seconds(), 0)+" s", text.Count(stall.Ticks, "tick"))
	if float64(stall.Ticks+1) < 0.95*due {
		return notPresent("a " + ran)
	}
	exhibit := history.Exhibit{Unit: "ticks in one frame", Bars: []history.Bar{
		{Label: "this loop", Value: float64(stall.Ticks), Wrong: true},
		{Label: "clamped to 0.25 s", Value: float64(int64(usualClamp/t.dt + 0.5))},
	}}
	return found(exhibit, "A "+ran+", all in one frame.")
}

func keptDebt(t *trials) Ruling {
	const mostSeconds, mostTicks = 0.5, 3
	before, stall, after := t.aroundStall()
	usual := before.TicksAFrame() * float64(len(after))
	extra := float64(after.Ticks()) - usual
	if extra*t.dt <= mostSeconds || extra <= mostTicks {
		return notPresent("it does not race after a stall")
	}
	exhibit := history.Exhibit{Unit: "ticks in " + text.Time(after.Time()), Bars: []history.Bar{
		{Label: "at the usual rate", Value: float64(int64(usual + 0.5))},
		{Label: "after the stall", Value: float64(after.Ticks()), Wrong: true},
	}}
	return found(exhibit, fmt.Sprintf("A stall of %.0f s ran %s. The short frames after it then ran %.0f more than usual, which is %s s of game time.",
		stallFrame.Seconds(), text.Count(stall.Ticks, "tick"), extra, text.Short(extra*t.dt, 1)))
}
