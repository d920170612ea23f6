package page

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// A lessonState is where a lesson has got to.
type lessonState struct {
	lesson  *lesson.Lesson
	part    int
	fixed   bool
	paused  bool
	waiting bool // it was opened paused, and has not yet been started
	still   bool // only one picture is drawn
	walking bool // a script is being followed a line at a time

	// The knob has been turned unless these are nil.
	turnedBroken, turnedFixed *lesson.Scenario

	run *lesson.Run

	// While the fix is on, before is the broken run. It is hurried to its end, so that
	// its result is there to compare with.
	before *lesson.Run
}

func (s *lessonState) currentPart() *lesson.Part { return &s.lesson.Parts[s.part] }

func (s *lessonState) scenario() *lesson.Scenario { return s.version(s.fixed) }

func (s *lessonState) version(fixed bool) *lesson.Scenario {
	if fixed {
		return cmp.Or(s.turnedFixed, &s.currentPart().Fixed)
	}
	return cmp.Or(s.turnedBroken, &s.currentPart().Broken)
}

// turnKnob moves the knob by one value, and reports false at either end. It turns the
// broken and the fixed version together, unless the fix itself sets another value.
func (s *lessonState) turnKnob(by int) bool {
	part, knob := s.currentPart(), s.scenario().Knob
	to := knob.At + by
	if knob.At < 0 {
		to = 0
	}
	if to < 0 || to >= len(knob.Values) {
		return false
	}
	together := !s.fixTurnsKnob()
	if together || s.fixed {
		s.turnedFixed = part.Fixed.Turned(to)
	}
	if together || !s.fixed {
		s.turnedBroken = part.Broken.Turned(to)
	}
	return true
}

func (s *lessonState) fixTurnsKnob() bool {
	return s.currentPart().Broken.Knob.At != s.currentPart().Fixed.Knob.At
}

// setFixed keeps the knob where it is, unless the fix is a turn of it.
func (s *lessonState) setFixed(fixed bool) {
	if fixed != s.fixed && s.fixTurnsKnob() {
		s.turnedBroken, s.turnedFixed = nil, nil
	}
	s.fixed = fixed
}

// isTurned reports whether the knob is away from the value that the caption speaks of.
func (s *lessonState) isTurned() bool {
	return s.scenario().Knob.At != s.currentPart().Scenario(s.fixed).Knob.At
}

// walks reports whether frames are run a line at a time.
func (s *lessonState) walks() bool { return s.walking || s.view().shape == walked }

// walkedLane returns the lane whose lines are followed: the last that has a script, or
// else the first.
func (s *lessonState) walkedLane() int {
	for i, lane := range slices.Backward(s.run.Lanes) {
		if lane.Script != nil {
			return i
		}
	}
	return 0
}

func (s *lessonState) view() lessonView { return lessonViews[s.scenario().View] }

// ended reports whether the run has reached its duration, or a script has failed. Its
// result then stays.
func (s *lessonState) ended() bool {
	return s.run.Length > 0 && s.run.Now >= s.run.Length || s.run.Err() != nil
}

// asks reports whether the question stands in for the caption.
func (s *lessonState) asks() bool { return s.waiting && !s.fixed && s.scenario().Question != "" }

func (s *lessonState) caption() string {
	if knob := s.scenario().Knob; s.isTurned() {
		return fmt.Sprintf("What if %s is %s?", knob.Setting, knob.Values[knob.At])
	}
	if s.asks() {
		return s.scenario().Question + "\nPredict, then press Space or PgDn."
	}
	return s.scenario().Caption
}

// shownBefore returns the broken run once it has ended, and else nil.
func (s *lessonState) shownBefore() *lesson.Run {
	if s.before == nil || s.before.Now < s.before.MeasuredLength() {
		return nil
	}
	return s.before
}

// pictureLanes returns the lanes as pictures take them.
func (s *lessonState) pictureLanes() []*picture.Lane {
	lanes := lanesOf(s.run, s.still || s.ended())
	for i, lane := range lanes {
		lane.Now.Exact = s.paused
		lane.Now.Walking = s.walks()
		lane.Now.Still = lane.Now.Still || lane.Now.Walking
		if s.run.Lanes[i].Figure.Chases && i > 0 {
			lane.Chased = lanes[0]
		}
	}
	if before := s.shownBefore(); before != nil {
		for i, lane := range lanesOf(before, true) {
			lane.Unit = lanes[i].Unit
			lanes[i].Before = lane
		}
	}
	return lanes
}

func lanesOf(run *lesson.Run, still bool) []*picture.Lane {
	lanes, unit := make([]*picture.Lane, len(run.Lanes)), time.Duration(0)
	for i, r := range run.Lanes {
		h := r.History()
		h.Now.Still = still
		lanes[i] = &picture.Lane{History: h, Name: r.Name, Length: run.MeasuredLength(), Course: run.Course(), Finished: r.Finished}
		unit = max(unit, time.Duration(float64(h.Now.Rate.Time(1))/h.Now.Speed.PerSecond()), h.Now.FrameRate.Time(1))
	}
	for _, lane := range lanes {
		lane.Unit = unit
	}
	return lanes
}
