package run

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
)

// A Frame is one frame for a loop to run in an experiment.
type Frame struct {
	Length time.Duration
	Press  bool // one arrives before it
}

// A Reported is a [Loop] that ran in another program. All that is known of it is the
// line that it printed for each frame. If the lines give their frames' lengths, it is
// their [Source] too.
type Reported struct {
	// Rate is that of its ticks, once that has been measured. Only pictures need it.
	Rate loop.Rate

	lines   []rows.Row // of the frames to come
	history *history.History
}

// NewReported returns a loop with no lines yet.
func NewReported(h *history.History) *Reported { return &Reported{Rate: loop.Hz(60), history: h} }

// Expect gives it the lines of the frames to come.
func (l *Reported) Expect(lines []rows.Row) { l.lines = lines }

// Play runs the frames of some lines that give their lengths.
func (l *Reported) Play(lines []rows.Row) {
	l.Expect(lines)
	for driver := (Driver{Source: l, Loop: l}); driver.Step(nil); {
		continue
	}
}

// Upcoming is part of [Source].
func (l *Reported) Upcoming() (time.Duration, bool) {
	if len(l.lines) == 0 {
		return 0, false
	}
	return l.lines[0].Length, true
}

// Advance is part of [Source]. It is Frame that uses a line up.
func (l *Reported) Advance() {}

// Frame is part of [Loop]. Another program's lines of code cannot be watched.
func (l *Reported) Frame(elapsed time.Duration, _ engine.Watch) {
	h, line := l.history, &l.lines[0]
	l.lines = l.lines[1:]
	before := h.Latest()
	record := history.Record{
		Frame: engine.Frame{Number: before.Number + 1, Given: elapsed, Elapsed: elapsed, Ticks: line.Ticks, TotalTicks: before.TotalTicks + line.Ticks},
		Dt:    l.Rate.Seconds(), Speed: 1, NoAccumulator: true, NoAlpha: true,
		X: line.X, Camera: line.Camera, NoTicks: !line.HasTicks, NoX: !line.HasX, NoY: !line.HasY, NoCamera: !line.HasCamera,
	}
	record.Drawn.Y = line.Y
	if !line.HasX {
		record.X, record.NoPicture = before.X, before.NoPicture || before.Number == 0
	}
	if line.HasPresses {
		h.ReadsPresses, h.CountsPresses = true, true
	}
	for range min(line.Presses, mostKicksInAFrame) {
		h.AddKick(record.TotalTicks)
	}
	h.AddFrame(record)
}

// Frames returns the number of the last frame.
func (l *Reported) Frames() int64 { return l.history.Latest().Number }

// Clock is part of [Loop].
func (l *Reported) Clock() time.Duration { return l.history.Latest().End }

// History is part of [Loop]. Of the present, only rates and frame times are known.
func (l *Reported) History() *history.History {
	const recent = 300 // frames, as the engine counts them
	h := l.history
	now := history.Present{Line: engine.LineDraw, IsReported: true}
	now.Rate, now.Speed, now.Last = l.Rate, loop.Hz(1), h.Latest().Frame
	now.FrameRate, _ = loop.NewRate(int64(time.Second), int64(h.Usual)) // zero, before a frame has taken any time
	if len(h.Frames) > 0 {
		lengths := history.Span(h.Frames[max(len(h.Frames)-recent, 0):]).SortedLengths()
		now.P50, now.P99 = lengths[(len(lengths)-1)/2], lengths[(len(lengths)*99-1)/100]
	}
	h.Now = now
	return h
}
