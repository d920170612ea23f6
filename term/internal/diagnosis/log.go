package diagnosis

import (
	"cmp"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
	"github.com/fixstep/fixstep/term/internal/run"
)

// A Game takes the rows of a capture or a log as they are read, and keeps only their lengths.
// It is a [rows.Sink].
type Game struct {
	MeantHz float64       // at which it should tick, or zero if that was not given
	From    time.Duration // frames that end by then are skipped

	Before Skipped
	pages  [][]time.Duration // of lengths; one list would be copied again and again as it grew

	survey *Survey // nil until a row tells of the loop
	loop   *run.Reported
	one    [1]rows.Row
}

const pageFrames = 8192

// Add is part of [rows.Sink].
func (g *Game) Add(row rows.Row) {
	if g.From > 0 && g.pages == nil && g.Before.Time+row.Length <= g.From {
		g.Before.Add(row.Length)
		return
	}
	if g.survey == nil && row.TellsOfLoop() {
		g.beginSurvey()
	}
	if g.pages == nil || len(g.pages[len(g.pages)-1]) == pageFrames {
		g.pages = append(g.pages, make([]time.Duration, 0, pageFrames))
	}
	last := &g.pages[len(g.pages)-1]
	*last = append(*last, row.Length)
	if g.survey != nil {
		g.play(row)
	}
}

func (g *Game) beginSurvey() {
	h := history.Streaming()
	h.StartAfter(int64(g.Before.Frames), g.Before.Time)
	g.survey, g.loop = &Survey{MeantHz: g.MeantHz}, run.NewReported(h)
	h.Listen(g.survey.Add)
	for _, length := range slices.Concat(g.pages...) {
		g.play(rows.Row{Length: length})
	}
}

func (g *Game) play(row rows.Row) {
	g.one[0] = row
	g.loop.Play(g.one[:])
}

// Restart is part of [rows.Sink].
func (g *Game) Restart() { *g = Game{MeantHz: g.MeantHz, From: g.From} }

// Tell is part of [rows.Sink].
func (g *Game) Tell(rows.Progress) {}

// Frames returns the lengths, once all rows have come.
func (g *Game) Frames() []time.Duration {
	if len(g.pages) == 0 {
		return nil
	}
	if len(g.pages) > 1 {
		// A long log's peak of memory is here, so nothing that is done with may stay beside the new list.
		debug.FreeOSMemory()
		g.pages = [][]time.Duration{slices.Concat(g.pages...)}
		debug.FreeOSMemory()
	}
	return g.pages[0]
}

// IsLog reports whether any row has told of the loop.
func (g *Game) IsLog() bool { return g.survey != nil }

// Report says what the game did, by its log.
func (g *Game) Report() *Report {
	s := g.survey
	rulings := s.Rulings()
	r := &Report{frames: g.Frames(), Frames: len(g.Frames()), Notes: []string{}, IsLog: true, Rulings: rulings}
	r.measure()
	r.Follows(g.Before)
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
