package diagnosis

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/logline"
	"github.com/fixstep/fixstep/term/internal/run"
)

// A LogAnalysis takes a game's log a line at a time, and keeps only its frames' lengths.
type LogAnalysis struct {
	survey Survey
	loop   *run.Reported
	frames []time.Duration
	before Skipped
	one    [1]logline.Line
}

// NewLogAnalysis is for a game that is meant to tick at a rate, which may be zero.
func NewLogAnalysis(meantHz float64, before Skipped) *LogAnalysis {
	h := history.Streaming()
	h.StartAfter(int64(before.Frames), before.Time)
	a := &LogAnalysis{survey: Survey{MeantHz: meantHz}, loop: run.NewReported(h), before: before}
	h.Listen(a.survey.Add)
	return a
}

// Add takes the line of the next frame.
func (a *LogAnalysis) Add(line logline.Line) {
	a.frames = append(a.frames, line.Length)
	a.one[0] = line
	a.loop.Play(a.one[:])
}

// Report says what the game did, in at least one frame.
func (a *LogAnalysis) Report() *Report {
	s := &a.survey
	r := &Report{frames: a.frames, Frames: len(a.frames), Notes: []string{}, IsLog: true, Rulings: s.Rulings()}
	r.measure()
	r.Follows(a.before)
	r.Passed, r.CannotTell = Remarks(r.Rulings, NotPresent), Remarks(r.Rulings, CannotTell)
	r.MeasuredHz = math.Round(100*s.Hz()) / 100
	r.Model = Model{Hz: cmp.Or(s.MeantHz, r.MeasuredHz), Clamped: s.clamped, Dropped: millis(s.dropped), Speed: 1}
	r.usual = nearlyWhole(r.P50.Duration().Seconds() * r.MeasuredHz)
	r.count(&s.counts)
	if r.Total > 0 {
		r.Speed -= float64(r.Dropped / r.Total)
	}
	if s.MeantHz > 0 && r.MeasuredHz > 0 && math.Abs(r.MeasuredHz/s.MeantHz-1) > 2*rateTolerance {
		r.Speed *= r.MeasuredHz / s.MeantHz
		r.Notes = append(r.Notes, fmt.Sprintf("It ticks at %s Hz, and not at the %s Hz that was given.", hertz(r.MeasuredHz), hertz(s.MeantHz)))
	}
	r.judgeLog()
	return r
}

// judgeLog puts the loop's own faults first, for they hurt on every frame.
func (r *Report) judgeLog() {
	const leastUsual, mostUsual = 0.06, 2000 // ms
	if r.P50 < leastUsual || r.P50 > mostUsual {
		r.Rulings, r.Passed, r.CannotTell = nil, nil, nil
		r.Findings = []Finding{{Doubt, doubtTitle, "The usual frame takes " + r.P50.String() + ".", "Print each frame's own length, in milliseconds, as frame_ms.", "accumulator"}}
		r.conclude()
		return
	}
	for _, ruling := range With(r.Rulings, Found) {
		r.Findings = append(r.Findings, ruling.Finding)
	}
	timing := r.timing(0, len(r.Passed) == len(r.Rulings))
	if timing.ID == Fine && len(r.CannotTell) > 0 {
		timing.Title = "The frames are on time, and no bug was found, but there are some that this log cannot show."
	}
	if timing.ID != Fine || len(r.Findings) == 0 {
		r.Findings = append(r.Findings, timing)
	}
	r.conclude()
}
