package page

import (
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
	run     *lesson.Run

	// While the fix is on, before is the broken run. It is hurried to its end, so that
	// its result is there to compare with.
	before *lesson.Run
}

func (s *lessonState) scenario() *lesson.Scenario { return s.lesson.Parts[s.part].Scenario(s.fixed) }

func (s *lessonState) view() lessonView { return lessonViews[s.scenario().View] }

// ended reports whether the run has reached its duration. Its result then stays.
func (s *lessonState) ended() bool { return s.run.Length > 0 && s.run.Now >= s.run.Length }

// asks reports whether the question stands in for the caption.
func (s *lessonState) asks() bool { return s.waiting && !s.fixed && s.scenario().Question != "" }

func (s *lessonState) caption() string {
	if s.asks() {
		return s.scenario().Question + "\nPredict, then press Space."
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
		lane.Now.Walking = s.view().shape == walked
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
