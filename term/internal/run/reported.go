package run

import (
	"cmp"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
)

// A Frame is one frame for a loop to run in an experiment.
type Frame struct {
	Length time.Duration
	Press  bool // one arrives before it
}

// A Reported writes the history of a loop that ran in another program. All that is known of
// it is the row that it printed for each frame.
type Reported struct {
	// Rate is that of its ticks, once that has been measured. Only pictures need it.
	Rate loop.Rate

	history *history.History
}

// NewReported returns a loop with no frames yet.
func NewReported(h *history.History) *Reported { return &Reported{Rate: loop.Hz(60), history: h} }

// HistoryOf returns that of a loop which has answered each of some frames with a row.
func HistoryOf(frames []Frame, answers []rows.Row) *history.History {
	l := NewReported(history.Complete(len(frames)))
	for i, frame := range frames {
		if frame.Press {
			l.history.AddPress()
		}
		answers[i].Length = frame.Length
		l.Add(&answers[i])
	}
	return l.history
}

// StartAfter makes a loop with no frames go on from one that it was not given.
func (l *Reported) StartAfter(number int64, end time.Duration) { l.history.StartAfter(number, end) }

// Plot takes a value that the loop has printed for its latest frame.
func (l *Reported) Plot(name string, value float64) {
	l.history.AddPoint(name, history.Graph{}, history.Point{At: l.history.Latest().End, Value: value})
}

// Add takes the row of the next frame.
func (l *Reported) Add(row *rows.Row) {
	h, before := l.history, l.history.Latest()
	record := history.Record{
		Number: before.Number + 1, Elapsed: row.Length, Dt: l.Rate.Seconds(), Speed: 1,
		Ticks: row.Ticks, TotalTicks: before.TotalTicks + row.Ticks, TellsTicks: row.HasTicks,
		X: before.X, TellsX: row.HasX, HasPicture: row.HasX || before.HasPicture,
		Y: history.KnownIf(row.Y, row.HasY), Camera: history.KnownIf(row.Camera, row.HasCamera),
	}
	if row.HasX {
		record.X = row.X
	}
	if row.HasPresses {
		h.ReadsPresses, h.CountsPresses = true, true
	}
	h.AddKicks(row.Presses)
	h.AddFrame(record)
}

// History returns what it has done. Of the present, only the rates are known.
func (l *Reported) History() *history.History {
	now := &l.history.Now
	now.TickRate, now.Settings.Speed = l.Rate, loop.Hz(1)
	now.Settings.FrameRate, _ = loop.NewRate(int64(time.Second), int64(l.history.Usual)) // zero before the first frame
	return l.history
}

// Model runs frames through a loop with no world, and returns where their time went. It only counts ticks,
// so an hour-long frame costs no more than a short one. It stands in for a game of which only frame times
// are known. The settings must have been checked.
func Model(frames []time.Duration, config loop.Config, h *history.History) loop.Ledger {
	l, err := loop.New(config)
	if err != nil {
		panic("run: checked settings were refused: " + err.Error())
	}
	dt, speed := config.Rate.Seconds(), cmp.Or(config.Speed.PerSecond(), 1)
	for _, elapsed := range frames {
		l.Add(elapsed)
		l.TickAll()
		done, before := l.Frame(), h.Latest()
		h.AddFrame(history.Record{
			Number: before.Number + 1, Elapsed: done.Elapsed, Dt: dt, Speed: speed,
			Ticks: done.Ticks, TotalTicks: before.TotalTicks + done.Ticks, TellsTicks: true,
			Accumulator: history.Known(l.Accumulator()), Alpha: history.Known(l.Alpha()),
			Dropped: done.Dropped, DroppedWall: done.Dropped, Clamped: done.Clamped, TellsDrops: true,
		})
	}
	return l.Ledger()
}
