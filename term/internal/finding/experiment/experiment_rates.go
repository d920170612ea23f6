package experiment

import (
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/finding/motion"
	"github.com/fixstep/fixstep/term/internal/history"
)

// runSteady runs the frame rates at which the two properties are measured. They follow each other in one run,
// since to start a program takes longer than to run it. Frames get longer, so that no rate inherits ticks that
// a slower one owes. Then the first rate comes again, to show that x has not changed its speed with time.
func (t *results) runSteady(s *series) {
	const slowFrame = 99 * time.Millisecond // so that a limit of a tenth of a second lets it through
	const slowFrames = 100
	var lengths []time.Duration
	for _, seconds := range []float64{0.0046, 0.0093, 0.0144, 0.021, 0.036} {
		lengths = append(lengths, t.awkwardNear(seconds))
	}
	e := Experiment{Title: "frames of several lengths"}
	for _, length := range append(slices.Clone(lengths), lengths[0]) {
		e.Frames = append(e.Frames, steadyFrames(length, leastSteadyFrames).Frames...)
	}
	e.Frames = append(e.Frames, steadyFrames(slowFrame, slowFrames).Frames...)
	frames := history.Span(s.run(e).Frames)
	if s.err != nil {
		return
	}
	var parts []history.Span
	for part := range slices.Chunk(frames, leastSteadyFrames) {
		parts = append(parts, part.Settled())
	}
	again := parts[len(lengths)]
	t.steady, t.slow = parts[:len(lengths)], parts[len(lengths)+1]
	slices.Reverse(t.steady)

	isStraight := true
	for _, frames := range t.steady {
		speed, keepsToLine := speedOf(frames, t.tickFrames(frames))
		t.speeds = append(t.speeds, speed)
		isStraight = isStraight && keepsToLine
	}
	speedAgain, _ := speedOf(again, t.tickFrames(again))
	hasChanged := figures{t.speeds[len(t.speeds)-1], speedAgain}.differByShare(speedTolerance)
	hasComeToRest := again.Path() == 0 && t.opening.Path() > 0
	if isStraight && !hasChanged && !hasComeToRest {
		return
	}
	for _, length := range []time.Duration{lengths[len(lengths)-1], lengths[0]} {
		t.plays = append(t.plays, playOfX(s.run(steadyFrames(length, int(lengths[0]*leastSteadyFrames/length)))))
	}
}

func playOfX(h *history.History) Play {
	return Play{FPS: math.Round(1 / h.Latest().Elapsed.Seconds()), Keys: []Key{keyOf(motion.DrawnX, h.Frames)}}
}

// awkwardNear returns a length, no longer than one that is given, that no sound loop would snap to a
// display or to whole ticks, and whose frames end at every point of a tick in turn.
func (t *results) awkwardNear(seconds float64) time.Duration {
	const leastApart = 0.0004 // seconds from a display's period; twice what such loops snap
	const leastFraction = 0.15
	isAwkward := func(seconds float64) bool {
		isNear := func(fps float64) bool { return math.Abs(seconds-1/fps) < leastApart }
		ticks := seconds / t.dt
		isNearWhole := math.Abs(math.Remainder(max(ticks, 1/ticks), 1)) < leastFraction
		return !isNearWhole && !slices.ContainsFunc([]float64{30, 50, 60, 75, 90, 100, 120, 144, 165, 240}, isNear)
	}
	for share := 1.0; share > 0.7 && !t.isTiedToFrames(); share -= 0.01 {
		if isAwkward(share * seconds) {
			return duration(share * seconds)
		}
	}
	return duration(seconds)
}
