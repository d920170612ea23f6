package diagnosis

import (
	"fmt"
	"slices"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// The rules for a loop with no fixed timestep at all.

// isTiedToFrames reports whether the loop runs the same ticks on frames of two lengths.
// One that splits a long frame into steps is still tied to the short ones.
func (t *trials) isTiedToFrames() bool {
	each := t.short[0].Ticks
	return each > 0 && alwaysRuns(t.short, each) && (alwaysRuns(t.long, each) || alwaysRuns(t.fractional, each))
}

func alwaysRuns(s history.Span, ticks int64) bool {
	return !slices.ContainsFunc(s, func(r history.Record) bool { return r.Ticks != ticks })
}

// stepFollowsFrame reports whether a tick moves x further on a long frame. With no x,
// only a script's own steps can tell.
func (t *trials) stepFollowsFrame() bool {
	if t.long.Path() == 0 {
		return t.long[0].Variable
	}
	return stepLength(t.long) > 1.5*stepLength(t.short)
}

func stepLength(s history.Span) float64 { return s.Path() / float64(max(s[1:].Ticks(), 1)) }

func frameLocked(t *trials) Ruling {
	switch {
	case !t.isTiedToFrames():
		return notPresent("the ticks of a frame follow its length")
	case t.stepFollowsFrame():
		return notPresent("x moves further on a longer frame")
	}
	each := t.short[0].Ticks
	evidence := fmt.Sprintf("Every frame of 1 ms ran %s, and one of 40 ms ran %s.", text.Count(each, "tick"), text.Short(t.long.TicksAFrame(), 1))
	if t.long.Path() == 0 {
		evidence += " No x moved, so this may be a variable step instead: an x that moves would tell."
	} else {
		evidence += fmt.Sprintf(" A tick moved x by %s on the first and %s on the second.", text.Significant(stepLength(t.short)), text.Significant(stepLength(t.long)))
	}
	ruling := found(t.tickRates(t.short, t.long), evidence)
	if each > 1 {
		ruling.Title = "The loop runs the same steps on every frame, so its speed follows the frame rate."
		ruling.Fix = fixTheStep + " If it does so already, see that the frame's time and dt are in the same unit."
	}
	return ruling
}

func variableStep(t *trials) Ruling {
	switch {
	case !t.isTiedToFrames():
		return notPresent("a short frame waits for a whole tick")
	case t.long.Path() == 0 && !t.stepFollowsFrame():
		return cannotTell("it needs an x that moves")
	case !t.stepFollowsFrame():
		return notPresent("x moves the same on a longer frame")
	case t.long.Path() == 0:
		return found(t.tickRates(t.short, t.long), "Every frame ran one tick, whose dt was the frame's own length: 1 ms, or 40 ms.")
	}
	short, long := stepLength(t.short), stepLength(t.long)
	exhibit := history.Exhibit{Unit: "of x in one tick", Bars: []history.Bar{
		{Label: framesOf(t.short), Value: short, Wrong: true}, {Label: framesOf(t.long), Value: long, Wrong: true},
	}}
	return found(exhibit, fmt.Sprintf("Even frames of 1 ms each ran a tick, which moved x by %s. On frames of 40 ms a tick moved it by %s.", text.Significant(short), text.Significant(long)))
}
