// Package panel draws the visualizer. Each panel is a function of a picture, which
// is a snapshot with its recent history, and of a pane to draw in.
package panel

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

const (
	// GraphSpan is how much of the past the panels show.
	GraphSpan = 5 * time.Second

	sliceLength  = 5 * time.Millisecond
	keptSlices   = 2048
	keptFrames   = 1024
	peakHold     = 3 * time.Second
	readoutEvery = 230 * time.Millisecond // readable, and in step with no usual rate
)

// A Picture is what panels draw.
type Picture struct {
	engine.Snapshot
	*History
	Stalled time.Duration // how long the frame has been stalling, if it is
	Latest  bool          // the digits need not be slowed down
	Still   bool          // nothing is moving, so figures are exact
}

// A History remembers as much of an engine's past as the panels show.
type History struct {
	engine *engine.Engine
	now    time.Duration // frame times added up; it stands still in a pause

	slices [keptSlices]slice
	frames [keptFrames]engine.Frame
	count  int

	readout, peak     engine.Frame
	readoutAt, peakAt time.Duration
	peakLevel         time.Duration // the accumulator before the peak frame's ticks

	Narrator
}

// A slice is the worst frame during a few milliseconds.
type slice struct {
	elapsed time.Duration
	clamped bool
}

func (s slice) worse(t slice) slice { return slice{max(s.elapsed, t.elapsed), s.clamped || t.clamped} }

// NewHistory starts to observe an engine.
func NewHistory(e *engine.Engine) *History {
	h := &History{engine: e}
	e.Observe(engine.Observer{Frame: h.addFrame, Command: h.addCommand})
	return h
}

// Picture returns the engine's present state with its history.
func (h *History) Picture(stalled time.Duration) Picture {
	return Picture{Snapshot: h.engine.Snapshot(), History: h, Stalled: stalled, Still: h.engine.Paused()}
}

func (h *History) addFrame(f engine.Frame) {
	if f.Number == 0 {
		return
	}
	h.frames[h.count%keptFrames] = f
	h.count++

	this := slice{f.Elapsed, f.Clamped}
	first, last := int(h.now/sliceLength), int((h.now+f.Elapsed)/sliceLength)
	h.slices[first%keptSlices] = h.slices[first%keptSlices].worse(this)
	for i := max(first+1, last-keptSlices+1); i <= last; i++ {
		h.slices[i%keptSlices] = this
	}
	h.now += f.Elapsed

	if h.count == 1 || h.now-h.readoutAt >= readoutEvery {
		h.readout, h.readoutAt = f, h.now
	}
	v := h.engine.Settings().Values()
	level := f.Accumulator + v.Rate.Time(f.Ticks)
	if level >= h.peakLevel && f.Ticks > h.peak.Ticks || h.now-h.peakAt > peakHold && f.Ticks > 0 || h.peak.Ticks == 0 {
		h.peak, h.peakLevel, h.peakAt = f, level, h.now
	}
	h.tellOfFrame(f, &v, h.now)
}

func (h *History) addCommand(cue engine.Cue) {
	switch cue.Command.Name() {
	case "hz", "step", "reset":
		h.peak, h.peakLevel = engine.Frame{}, 0
	}
	v := h.engine.Settings().Values()
	h.tellOfCommand(cue.Command, &v, h.now)
}

// Recent returns the frame that is so many frames old, if it is remembered.
func (h *History) Recent(age int) (engine.Frame, bool) {
	if age >= min(h.count, keptFrames) {
		return engine.Frame{}, false
	}
	return h.frames[(h.count-1-age)%keptFrames], true
}

// column returns the worst frame in one of a graph's columns, counted back from
// the present. Columns are fixed in time, so a spike keeps its shape as it scrolls.
func (h *History) column(age, columns int) (worst slice) {
	per := max(int(GraphSpan/sliceLength)/columns, 1)
	now := int(h.now / sliceLength)
	first := (now/per - age) * per
	for i := max(first, 0); i < first+per && i <= now; i++ {
		worst = worst.worse(h.slices[i%keptSlices])
	}
	return worst
}

// digits returns the figures to print: slow enough to read while things move,
// and the latest when they do not.
func (p *Picture) digits() engine.Frame {
	if !p.Still && !p.Latest && p.Stalled == 0 {
		return p.readout
	}
	return engine.Frame{Elapsed: p.Last.Elapsed, Accumulator: p.Ledger.Accumulator, Alpha: p.Alpha}
}

// time appends a number of milliseconds: exact if nothing is moving.
func (p *Picture) time(t canvas.Text, d time.Duration) canvas.Text {
	if p.Still {
		return t.Exact(d)
	}
	return t.Millis(d)
}
