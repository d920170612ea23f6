package experiment

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/text"
)

// An Experiment is some frames to give a loop that has just started.
type Experiment struct {
	Title  string
	Frames []run.Frame

	AsksForValues bool // of any name, and not for ticks
}

// A Subject runs an experiment on the loop that is being checked, and returns its history.
type Subject func(Experiment) (*history.History, error)

// results holds the histories of the experiments. Rules read nothing else.
type results struct {
	meantHz float64

	// Steady frames, once the loop has settled to them.
	short      history.Span // 1 ms, which give dt
	long       history.Span // 40 ms: a slow machine
	fractional history.Span // a whole number of milliseconds, and 0.4 more
	fine       history.Span // several to a tick, and not a whole number
	batches    history.Span // 1.37 ticks, so that some run two

	// These are run only if the loop says where it draws.
	steady []history.Span // at rates from 25 to 240 fps, the lowest first
	speeds figures        // of x at each of those
	slow   history.Span   // 10 fps
	plays  []Play         // at the lowest and the highest, each from the start; nil if x keeps one speed
	blend  blend
	grain  float64 // to which x is rounded

	opening                    history.Span // the short frames, from the very first
	stall                      history.Span // a frame of 10 s, which follows the fine ones, and more of those
	finePresses, coarsePresses *history.History

	dt                float64 // in seconds, as the short frames measure it
	sleeps            bool
	isScript          bool // so advice is in a script's words, and its steps are known
	countsPresses     bool
	halfCountsPresses bool // a script calls one of pressed and kick, and not the other
	kicksUnasked      bool // it acted on a press when none had been sent

	// onlyFault, unless it is empty, is a fault that leaves no tick to measure the others
	// by. The later experiments have then not been run.
	onlyFault finding.ID
}

const (
	shortFrame = time.Millisecond
	longFrame  = 40 * time.Millisecond
	stallFrame = 10 * time.Second

	pressesSent = 20

	// leastSteadyFrames gives a mean of 200 frames the first fifth to settle in.
	leastSteadyFrames = 1000

	// Lengths are chosen to be far from any whole or simple number of ticks, so that frames
	// end at every point of a tick in turn.
	fineFraction    = 0.43 // of a frame, after the whole ones that make a tick
	batchTicks      = 1.37
	twoTicksAndMore = 2.37

	leastFramesToATick = 3.2 // which leaves, between two ticks, a frame that does not follow one

	shortestTick = 0.5 / MostRate // in seconds; any shorter, and frames cannot be cut to it
)

// run runs the experiments. The first three find the loop's tick, and the rest choose
// their frames by it. They avoid whatever would bring out a fault that is already known.
func (t *results) run(subject Subject) error {
	s := &series{subject: subject}
	first := s.run(steadyFrames(shortFrame, max(4000, int(10_000/t.meantHz))))
	t.opening, t.short = first.Frames, settled(first)
	if s.err != nil {
		return s.err
	}
	if t.short.TicksOnlyGrow() {
		return fmt.Errorf("the loop's ticks only ever grow, up to %d in one frame of 1 ms: "+
			"count the ticks of this frame alone, and take dt from the accumulator for each",
			t.short[len(t.short)-1].Ticks)
	}
	t.dt, t.sleeps = t.short.Interval(), first.HasSlept
	t.isScript = first.Now.Code.InFile
	t.countsPresses, t.kicksUnasked = first.ReadsPresses && first.CountsPresses, first.Seen > 0
	t.halfCountsPresses = first.ReadsPresses != first.CountsPresses
	t.long = settled(s.run(steadyFrames(longFrame, leastSteadyFrames)))
	t.fractional = settled(s.run(steadyFrames(t.fractionalFrame(), max(2000, int(8000/t.meantHz)))))
	if math.IsInf(t.dt, 1) {
		t.batches = settled(s.run(steadyFrames(duration(batchTicks/t.meantHz), 100)))
	}
	if s.err != nil {
		return s.err
	}
	if err := t.findOnlyFault(); err != nil {
		return err
	}
	if t.hasPicture() && (t.onlyFault == "" || t.isTiedToFrames()) {
		t.runSteady(s)
	}
	switch {
	case s.err != nil:
		return s.err
	case t.steady != nil && !t.moves():
		return ErrStands
	case t.onlyFault != "":
		return nil
	}

	fine := t.fineFrame()
	beforeStall := max(int(125*t.dt/fine.Seconds()), leastSteadyFrames)
	if frames := history.Span(s.run(stalled(fine, beforeStall)).Frames); s.err == nil {
		t.fine, t.stall = frames[:beforeStall].Settled(), frames[beforeStall:]
	}
	if s.err == nil && t.ticksStepByFrame() {
		t.onlyFault = finding.VariableStep
		return nil
	}
	t.batches = settled(s.run(steadyFrames(t.ticksLong(batchTicks), 400)))
	if t.countsPresses && !t.kicksUnasked && s.err == nil {
		t.finePresses = s.run(pressed(fine, t.fine))
		t.coarsePresses = s.run(pressed(t.ticksLong(twoTicksAndMore), t.batches))
	}
	if s.err == nil && t.hasPicture() {
		t.blend = t.judgeBlend()
	}
	return s.err
}

// ErrStands is for a loop that says where it draws, and never draws anywhere else.
var ErrStands = errors.New("x was printed and never changed, so nothing could be checked: move it at a constant speed")

func (t *results) hasPicture() bool { return t.short[len(t.short)-1].HasPicture }

func (t *results) moves() bool {
	const rounding = 1e-13 // of x, on each frame: all that is left when one number is taken from its like
	hasPath := func(s history.Span) bool { return s.Path() > rounding*float64(len(s))*max(math.Abs(s[0].X), 1e-3) }
	return hasPath(t.opening) || hasPath(t.long) || slices.ContainsFunc(t.steady, hasPath)
}

// findOnlyFault returns an error for a loop of which nothing can be told.
func (t *results) findOnlyFault() error {
	switch {
	case t.isTiedToFrames() && t.sleeps:
		return errors.New("the loop ticks once a pass and sleeps, as a server does: " +
			"check chooses the frames' lengths itself, so it cannot judge a loop that chooses its own")
	case t.isTiedToFrames() && t.stepFollowsFrame():
		t.onlyFault = finding.VariableStep
	case t.isTiedToFrames():
		t.onlyFault = finding.FrameLocked
	case t.hasPicture() && t.mistakesShortFrames():
		t.onlyFault = finding.FrameDependent
	case t.dt < shortestTick:
		t.onlyFault = finding.WrongRate
	case !math.IsInf(t.dt, 1):
		return nil // it has a tick to measure the other faults by
	case t.batches.TicksAFrame() >= 0.9:
		t.onlyFault = finding.LostRemainder
	default:
		ticks := t.short.Ticks() + t.long.Ticks()
		opening := "the loop never ticks"
		if ticks > 0 {
			opening = "the loop ticks too seldom to be judged"
		}
		return fmt.Errorf("%s: it ran %s in %s. A guard shorter than dt, which is %s, does that, "+
			"if it empties or limits the accumulator. So does a tick that is not counted (ticks += 1, "+
			"or in a script step or tick), or a dt that is not in the same unit as the frame's time",
			opening, text.Count(ticks, "tick"), text.Time(t.short.Time()+t.long.Time()),
			text.Time(duration(1/t.meantHz)))
	}
	return nil
}

// mistakesShortFrames reports whether the loop has its rate on long frames, and on short ones races or stands,
// as one does that lengthens them or throws them away. Their ticks then say nothing of its dt.
func (t *results) mistakesShortFrames() bool {
	const farFaster = 1.1
	due := longFrame.Seconds() * t.meantHz
	keepsRate := math.Abs(t.long.TicksAFrame()/due-1) < rateTolerance
	keepsRemainder := math.Abs(math.Remainder(due, 1)) > 0.1 // or a loop that loses it could have its rate by chance
	return keepsRate && keepsRemainder && (1/t.dt > farFaster*t.meantHz || math.IsInf(t.dt, 1))
}

// fractionalFrame is 1.4 ms. Where a tick is only a few such frames, a lost remainder
// could hide their fraction, so it is 0.4 ms.
func (t *results) fractionalFrame() time.Duration {
	const fewFrames = 4900 * time.Microsecond
	if t.dt < fewFrames.Seconds() {
		return 400 * time.Microsecond
	}
	return 1400 * time.Microsecond
}

// fineFrame returns a length of which about four and a half make a tick or, at a low
// rate, more. It is too short for any sensible clamp to touch.
func (t *results) fineFrame() time.Duration {
	const longest = 8 * time.Millisecond
	if !t.dropsFractions() {
		whole := max(math.Ceil(t.dt/longest.Seconds()-fineFraction), 4)
		return duration(t.dt / (whole + fineFraction))
	}
	best := time.Millisecond
	for frame := longest; frame > time.Millisecond; frame -= time.Millisecond {
		toATick := t.dt / frame.Seconds()
		if leavesRemainder(toATick) {
			best = frame
			if toATick >= leastFramesToATick {
				break
			}
		}
	}
	return best
}

// leavesRemainder reports whether so many frames to a tick are far from a whole number.
func leavesRemainder(framesToATick float64) bool {
	whole, fraction := math.Modf(framesToATick)
	return whole >= 1 && math.Abs(fraction-0.5) < 0.26 // a quarter and three quarters count
}

// ticksLong returns the length of so many ticks, as a frame that the loop takes in whole.
func (t *results) ticksLong(ticks float64) time.Duration {
	if t.dropsFractions() {
		return max(duration(ticks*t.dt).Round(time.Millisecond), time.Millisecond)
	}
	return duration(ticks * t.dt)
}

// duration rounds to a microsecond, which a loop that counts in those takes in whole.
func duration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds*1e6)) * time.Microsecond
}

func steadyFrames(length time.Duration, count int) Experiment {
	frames := slices.Repeat([]run.Frame{{Length: length}}, count)
	return Experiment{Title: "frames of " + text.Time(length), Frames: frames}
}

func stalled(length time.Duration, before int) Experiment {
	e := steadyFrames(length, before+1+max(400, int(time.Second/length)))
	e.Title += ", and a stall of " + text.Time(stallFrame)
	e.Frames[before].Length = stallFrame
	return e
}

// pressed keeps presses five ticks apart, by what frames no longer than these have run.
func pressed(length time.Duration, earlier history.Span) Experiment {
	const leastApart, mostApart = 6, 2000
	apart := int(min(max(math.Ceil(5/earlier.TicksAFrame())+1, leastApart), mostApart))
	e := steadyFrames(length, (pressesSent+4)*apart)
	e.Title = "presses on " + e.Title
	for press := range pressesSent {
		e.Frames[(press+2)*apart].Press = true
	}
	return e
}

// A series runs experiments until one fails. After that it gives empty histories.
type series struct {
	subject Subject
	err     error
}

func (s *series) run(e Experiment) *history.History {
	if s.err != nil {
		return new(history.History)
	}
	h, err := s.subject(e)
	if err != nil {
		s.err = err
		return new(history.History)
	}
	return h
}

func settled(h *history.History) history.Span { return history.Span(h.Frames).Settled() }
