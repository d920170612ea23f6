package run

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/logline"
)

// A Reported is a [Loop] that ran in another program. All that is known of it is the
// line that it printed for each frame.
type Reported struct {
	lines   []logline.Line // of the frames to come
	history *history.History
}

// NewReported returns a loop that may be given as many frames as it has lines.
func NewReported(lines []logline.Line, h *history.History) *Reported {
	return &Reported{lines, h}
}

// Frame is part of [Loop]. Another program's lines of code cannot be watched.
func (l *Reported) Frame(elapsed time.Duration, _ engine.Watch) {
	h, line := l.history, l.lines[0]
	l.lines = l.lines[1:]
	before := h.Latest()
	record := history.Record{
		Frame: engine.Frame{Number: before.Number + 1, Given: elapsed, Elapsed: elapsed, Ticks: line.Ticks, TotalTicks: before.TotalTicks + line.Ticks},
		Dt:    1, Speed: 1, NoAccumulator: true, NoAlpha: true, X: line.X,
	}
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

// Clock is part of [Loop].
func (l *Reported) Clock() time.Duration { return l.history.Latest().End }

// History is part of [Loop].
func (l *Reported) History() *history.History { return l.history }
