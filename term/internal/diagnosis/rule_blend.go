package diagnosis

import (
	"fmt"
	"math"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// The rules for what is drawn between ticks. They compare how fast x moves on frames that
// run no tick with its mean speed, so its unit, its start and its direction do not matter.

// A blend is how x moves between ticks.
type blend int

const (
	unknownBlend blend = iota
	smooth
	stands
	jumpsAndStands
	fallsBack
	backwards
)

// Paces are shares of x's mean speed.
const (
	stillPace               = 0.1
	backwardsPace           = -0.3
	leastSmooth, mostSmooth = 0.6, 1.6 // a lost remainder alone takes it up to 1.33

	coarseGrain = 0.4 // ticks of movement; from there on, rounding shapes the moves
	leastGrains = 15  // that x has to move in all
)

// blend tells how x moves or, if it cannot, why.
func (t *trials) blend() (kind blend, m motion, whyNot Ruling) {
	frames := t.fine
	if frames.TicksAFrame() > 1/leastFramesToATick {
		frames = t.short
	}
	m, isLongEnough := newMotion(frames)
	switch {
	case frames[len(frames)-1].NoPicture && frames[0].Scripted:
		return unknownBlend, m, cannotTell("the script draws nothing")
	case frames[len(frames)-1].NoPicture:
		return unknownBlend, m, cannotTell("the program's lines have no x=")
	case frames.Path() == 0:
		return unknownBlend, m, cannotTell("x never moves")
	case frames.TicksAFrame() > 1/leastFramesToATick:
		return unknownBlend, m, hiddenBy(WholeMilliseconds)
	case isLongEnough && m.fallsBackFurther():
		return fallsBack, m, Ruling{}
	case isLongEnough && m.Path() < leastGrains*m.grain:
		return unknownBlend, m, cannotTell("x moves too little for its digits: move it faster, or print more of them")
	case !isLongEnough || !m.isStraight():
		return unknownBlend, m, suspect("x does not keep to one speed and one direction; if it is meant to, see that alpha is from 0 to 1, and that the drawn position is not written back")
	}

	switch later := m.pace(m.isLater); {
	case later < backwardsPace:
		return backwards, m, Ruling{}
	case m.coarseness() > coarseGrain && later > 0, later > leastSmooth && later < mostSmooth:
		return smooth, m, Ruling{}
	case math.Abs(later) >= stillPace:
		return unknownBlend, m, suspect(fmt.Sprintf("between ticks x moves at %.0f%% of its mean speed, which is not smooth, and fits no rule: is alpha accumulator / dt?", 100*later))
	}
	if whyNot, may := t.mayBeRounding(m); may {
		return unknownBlend, m, whyNot
	}
	if math.Abs(m.pace(m.followsTick)) < stillPace {
		return stands, m, Ruling{}
	}
	return jumpsAndStands, m, Ruling{}
}

// mayBeRounding reports whether x could stand between ticks for all that it is blended.
// It does if it is rounded to pixels, and a tick moves it by just one. Such an x is a
// tick behind the simulation, unless it is rounded in the direction in which it moves.
func (t *trials) mayBeRounding(m motion) (whyNot Ruling, may bool) {
	first := t.opening.TickFrames()[0]
	isBehind := first > 0 && t.opening.Move(first) == 0
	stands := m.pace(m.followsTick) == 0 && m.pace(m.isLater) == 0

	// A plain x += 1 moves with its very first tick. A blend that is rounded down does not.
	movesAtOnce := first > 0 && !isBehind
	risesByOne := t.opening[0].X >= 0 && math.Abs(m.tickMove/m.grain-1) < 1e-6
	countsUp := stands && movesAtOnce && risesByOne
	switch {
	case t.dt < 1.5*shortFrame.Seconds():
		return cannotTell("x stands between ticks of 1 ms, as it also would with a clock that reads in milliseconds"), true
	case m.coarseness() > coarseGrain && m.keepsStepWithTicks() && !countsUp:
		return cannotTell("x moves by one last digit at a time, in step with the ticks: move it faster, or print more digits"), true
	case stands && isBehind && m.movesAlike():
		return suspect("x stands between ticks, one tick behind: either previous is drawn with no blend, or x is rounded to just what a tick moves"), true
	}
	return Ruling{}, false
}

func noBlend(t *trials) Ruling {
	switch kind, m, whyNot := t.blend(); kind {
	case unknownBlend:
		return whyNot
	case stands:
		how := "stood still"
		if m.pace(m.isLater) != 0 {
			how = "all but stood still"
		}
		evidence := fmt.Sprintf("On %s, the drawn x %s on every frame that ran no tick, which was %.0f%% of them.", framesOf(m.Span), how, 100*(1-m.TicksAFrame()))
		if m.Span[0].Blended {
			evidence += " It does call lerp, so look at its two ends and at its t."
		}
		return found(m.exhibit(1), evidence)
	}
	return notPresent("x moves on frames that run no tick")
}

func reversedBlend(t *trials) Ruling {
	switch kind, m, whyNot := t.blend(); kind {
	case unknownBlend:
		return whyNot
	case stands:
		return hiddenBy(NoBlend)
	case jumpsAndStands, fallsBack:
		return hiddenBy(StalePrevious)
	case backwards:
		return found(m.exhibit(1), fmt.Sprintf("On %s, x ran backwards on the frames with no tick, and leapt forwards on the others.", framesOf(m.Span)))
	}
	return notPresent("x moves forwards between ticks")
}

func stalePrevious(t *trials) Ruling {
	switch kind, m, whyNot := t.blend(); kind {
	case unknownBlend:
		return whyNot
	case stands:
		return hiddenBy(NoBlend)
	case backwards:
		return hiddenBy(ReversedBlend)
	case jumpsAndStands:
		return found(m.exhibit(1), fmt.Sprintf("On %s, x jumped to each new tick by the frame after it, and then stood until the next. So previous is saved on frames with no tick.", framesOf(m.Span)))
	case fallsBack:
		return found(m.exhibit(1), fmt.Sprintf("On %s, every tick threw x back towards its start. So previous is never saved, or does not last from frame to frame.", framesOf(m.Span)))
	}
	return stalePreviousOfBatch(t.batches)
}

// stalePreviousOfBatch looks at frames that run one tick more than the frame before. A
// picture that stays within a tick of the simulation moves on them by all but one of
// their ticks, or more.
func stalePreviousOfBatch(batches history.Span) Ruling {
	const leastFrames = 8
	sound := notPresent("x keeps within a tick of the simulation")
	m, isLongEnough := newMotion(batches)
	if !isLongEnough || !m.isStraight() {
		return sound
	}
	var frames []int
	var ticks, moved float64
	for i := 1; i < len(m.Span); i++ {
		if m.Span[i].Ticks >= 2 && m.Span[i].Ticks > m.Span[i-1].Ticks {
			frames = append(frames, i)
			ticks += float64(m.Span[i].Ticks)
			moved += m.Move(i) / m.tickMove
		}
	}
	count := float64(len(frames))
	// In ticks: a little for any loop, and three standard errors of x's rounding.
	margin := 0.15 + 1.5*m.coarseness()/math.Sqrt(count)
	switch {
	case count < leastFrames:
		return sound
	case moved/count < ticks/count-1-margin:
		return found(m.exhibit(max(frames[0]-1, 1)), fmt.Sprintf("On %s, those that ran %s ticks moved x by only %s of a tick. That happens when previous is saved once for a batch of ticks.",
			framesOf(m.Span), text.Short(ticks/count, 1), text.Short(moved/count, 2)))
	case margin > 0.4: // the fault itself falls only 0.45 short
		return cannotTell("x has too few digits to follow it on long frames")
	}
	return sound
}
