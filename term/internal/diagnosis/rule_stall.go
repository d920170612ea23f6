package diagnosis

import (
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// The rules for what a loop does with a stall.

// A stall is one long frame, in an experiment or a log, and what a loop did about it.
type stall struct {
	length time.Duration
	dt     float64
	ticks  int64         // that one frame ran for it
	after  time.Duration // of the frames that followed
	extra  float64       // the ticks that those ran beyond their own time

	isPause bool // it was many frames, none of which ran a tick
}

// stalled returns the stall of the experiment.
func (t *trials) stalled() stall {
	after := t.stall[1:]
	extra := float64(after.Ticks()) - t.fine.TicksAFrame()*float64(len(after))
	return stall{length: stallFrame, dt: t.dt, ticks: t.stall[0].Ticks, after: after.Time(), extra: extra}
}

func noGuard(t *trials) Ruling  { return t.stalled().noGuard() }
func keptDebt(t *trials) Ruling { return t.stalled().keptDebt() }

func (s stall) ran() string {
	kind := "stall"
	if s.isPause {
		kind = "pause"
	}
	return fmt.Sprintf("%s of %s s ran %s", kind, text.Short(s.length.Seconds(), 1), text.Count(s.ticks, "tick"))
}

// longestGuard is half of the experiment's stall. Sound loops clamp at up to a second.
const longestGuard = stallFrame / 2

func (s stall) noGuard() Ruling {
	const usualClamp = 0.25
	const leastProof = 1900 * time.Millisecond // a shorter stall may have come in under a guard
	ranAll := float64(s.ticks+2)*s.dt > 0.97*s.length.Seconds()
	switch {
	case float64(s.ticks-1)*s.dt > longestGuard.Seconds(), ranAll && s.length > leastProof:
		exhibit := history.Exhibit{Unit: "ticks in one frame", Bars: []history.Bar{
			{Label: "this loop", Value: float64(s.ticks), Wrong: true},
			{Label: "clamped to 0.25 s", Value: math.Round(usualClamp / s.dt)},
		}}
		return found(exhibit, "A "+s.ran()+", all in one frame.")
	case ranAll && s.length > time.Second/2:
		return cannotTell("a " + s.ran() + ", which is all that were due: there may be no guard")
	case ranAll || s.length <= time.Second/2:
		return notAsked()
	}
	return notPresent("a " + s.ran())
}

func (s stall) keptDebt() Ruling {
	const mostSeconds = 0.5 // a loop that smooths its frame times spreads a clamped stall over the next frames
	const mostTicks = 3     // at a low rate, so many may fall either side of the count
	switch {
	case s.extra*s.dt > mostSeconds && s.extra > mostTicks && s.length.Seconds() > mostSeconds:
		usual := math.Round(s.after.Seconds() / s.dt)
		exhibit := history.Exhibit{Unit: "ticks in " + text.Time(s.after), Bars: []history.Bar{
			{Label: "at the usual rate", Value: usual},
			{Label: "after the stall", Value: usual + math.Round(s.extra), Wrong: true},
		}}
		ruling := found(exhibit, fmt.Sprintf("A %s. The short frames after it then ran %.0f more than usual, "+
			"which is %s s of game time.",
			s.ran(), s.extra, text.Short(s.extra*s.dt, 1)))
		if s.isPause {
			ruling.Fix = "Add no time to the accumulator while the game is paused."
		}
		return ruling
	case s.length.Seconds() <= 2*mostSeconds:
		return notAsked()
	}
	return notPresent("it does not race after a stall")
}
