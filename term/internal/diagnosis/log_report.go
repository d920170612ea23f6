package diagnosis

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/text"
)

// Report says what the game did, by its log.
func (g *Game) Report() *Report {
	s := g.survey
	rulings := slices.DeleteFunc(s.Rulings(), func(r Ruling) bool { return r.Outcome == NotAsked })
	r := &Report{frames: g.Frames()[s.loading:], Notes: []string{}, IsLog: true, Rulings: rulings}
	r.Frames = len(r.frames)
	r.measure()
	r.Follows(g.Before)
	r.Passed, r.CannotTell = Remarks(r.Rulings, NotPresent), Remarks(r.Rulings, CannotTell)
	r.MeasuredHz = math.Round(100*s.Hz()) / 100
	r.Model = Model{Hz: cmp.Or(s.Meant.Hz, r.MeasuredHz)}
	r.usual = nearlyWhole(r.P50.Duration().Seconds() * r.MeasuredHz)
	r.measureSpeed(s)
	r.judgeLog(s)
	r.followLoading(g.Frames()[:s.loading])
	return r
}

// followLoading counts the frames that were left out of all else.
func (r *Report) followLoading(frames []time.Duration) {
	var loading Skipped
	for _, length := range frames {
		loading.Add(length)
	}
	r.Follows(loading)
	r.Frames += loading.Frames
	r.Total += millis(loading.Time)
	if loading.Frames > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("The first %s, in %s, is taken for loading.",
			text.Time(loading.Time), text.Count(loading.Frames, "frame")))
	}
}

func (r *Report) measureSpeed(s *Survey) {
	r.count(&s.counts)
	dropped, stalls := s.lostTime(r.Total.Duration(), r.Ticks)
	r.Dropped, r.Clamped, r.ClampedRange, r.Speed = millis(dropped), stalls, Range{stalls, stalls}, 1
	if r.Total > 0 {
		r.Speed -= float64(r.Dropped / r.Total)
	}
	fault, _ := s.stepFault()
	hasWrongRate := s.isOffRate() && !s.fallsBehind() && !s.spiral.isFound
	ticksByFrame := fault == FrameLocked && s.runsSameTicks() && s.Meant.Hz > 0 && s.Hz() > 0
	if hasWrongRate || ticksByFrame {
		r.Speed *= s.Hz() / s.Meant.Hz
	}
	isOffPace := func(r Ruling) bool { return slices.Contains([]ID{FrameLocked, LostRemainder, FrameDependent}, r.ID) }
	if slices.ContainsFunc(With(r.Rulings, Found), isOffPace) && (s.Meant.Hz == 0 || r.Speed == 1) {
		r.Speed = 0 // nothing says how fast it is meant to be
	}
}

// judgeLog puts the loop's own faults first, for they hurt on every frame.
func (r *Report) judgeLog(s *Survey) {
	const leastUsual, mostUsual = 0.06, 2000 // ms
	if (r.P50 < leastUsual || r.P50 > mostUsual) && !s.spiral.isFound {
		r.Rulings, r.Passed, r.CannotTell = nil, nil, nil
		r.Findings = []Finding{worded(Finding{
			ID: Doubt, Evidence: "The usual frame takes " + r.P50.String() + ".",
			Fix: "Print each frame's own length, in milliseconds, as frame_ms.",
		})}
		r.conclude()
		return
	}
	r.Findings = Findings(r.Rulings)
	// If the player's moves follow the lengths, the game saw them too.
	slope, margin := s.player().same.slope()
	r.mayBeEven = s.lengths.makeUpForEachOther() && !(slope-2*margin > 0.5)
	timing := r.timing(0, len(r.Passed) == len(r.Rulings))
	if both, hasTwo := s.bothReadings(); hasTwo && len(r.Findings) == 0 {
		timing = withBothReadings(timing, both)
	} else if timing.ID == Fine && len(r.CannotTell) > 0 {
		timing.Title = "The frames are on time, and no bug was found. Some things cannot be told from this log."
		timing.Fix = "None so far."
	}
	switch {
	case s.spiral.isFound: // which is what makes the frames late, and the first ones short
		r.Short = 0
	case timing.ID != Fine || len(r.Findings) == 0:
		r.Findings = append(r.Findings, timing)
	}
	r.conclude()
}

func withBothReadings(timing Finding, both string) Finding {
	if timing.ID != Fine {
		timing.Title += " " + both
		return timing
	}
	timing.Title = both
	timing.Fix = "Log it with a frame cap or with vsync off, and give both logs to fixstep sweep."
	return timing
}
