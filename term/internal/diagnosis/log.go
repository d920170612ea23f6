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
	"github.com/fixstep/fixstep/term/internal/text"
)

// A Game takes the rows of a capture or a log as they are read, and keeps only their lengths.
// It is a [rows.Sink].
type Game struct {
	Meant Meant
	From  time.Duration // frames that end by then are skipped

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
	g.survey, g.loop = &Survey{Meant: g.Meant}, run.NewReported(h)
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
func (g *Game) Restart() { *g = Game{Meant: g.Meant, From: g.From} }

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
		r.Notes = append(r.Notes, fmt.Sprintf("The first %s, in %s, is taken for loading.", text.Time(loading.Time), text.Count(loading.Frames, "frame")))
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
	if s.isOffRate() && !s.fallsBehind() && !s.spiral.isFound || fault == FrameLocked && s.runsSameTicks() && s.Meant.Hz > 0 && s.Hz() > 0 {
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
			ID: Doubt, Evidence: "The usual frame takes " + r.P50.String() + ".", Fix: "Print each frame's own length, in milliseconds, as frame_ms.",
		})}
		r.conclude()
		return
	}
	r.Findings = Findings(r.Rulings)
	// If the player's moves follow the lengths, the game saw them too.
	slope, margin := s.player().same.slope()
	r.mayBeEven = s.lengths.makeUpForEachOther() && !(slope-2*margin > 0.5)
	timing := r.timing(0, len(r.Passed) == len(r.Rulings))
	both, hasTwo := s.bothReadings()
	switch {
	case s.spiral.isFound: // which is what makes the frames late, and the first ones short
		r.Short = 0
	case len(r.Findings) > 0 && timing.ID == Fine:
	case len(r.Findings) == 0 && hasTwo && timing.ID == Fine:
		timing.Title, timing.Fix = both, "Log it with a frame cap or with vsync off, and give both logs to fixstep sweep."
		r.Findings = append(r.Findings, timing)
	case timing.ID == Fine && len(r.CannotTell) > 0:
		timing.Title, timing.Fix = "The frames are on time, and no bug was found. Some things cannot be told from this log.", "None so far."
		r.Findings = append(r.Findings, timing)
	case len(r.Findings) == 0 && hasTwo:
		timing.Title += " " + both
		r.Findings = append(r.Findings, timing)
	default:
		r.Findings = append(r.Findings, timing)
	}
	r.conclude()
}
