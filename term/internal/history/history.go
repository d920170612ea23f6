// Package history holds what a loop has done, one record a frame. It is data, and has no sentences.
//
// Only a loop writes a history, and it fills in only what it knows. Pictures, figures and findings
// read a history and nothing else, so each works for every loop and every source of frames.
package history

import (
	"cmp"
	"sort"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/recent"
)

// A history is bounded. It keeps the frames of the last keptTime, but no fewer than
// leastFrames and no more than mostFrames.
const (
	keptTime    = 8 * time.Second
	leastFrames = 2048
	mostFrames  = 16384
	keptPresses = 64
)

// KeptTicks is how many it is sure to have. How many more there are depends on how memory was handed out.
const KeptTicks = 1024

// A History is the recent past of one loop, and its totals. The zero History is empty
// and ready to use.
type History struct {
	Now Present
	Totals

	Frames   []Record // these four are oldest first
	Ticks    []Tick   // of the present world
	Presses  []Press
	Messages []Message
	Plots    []*Plot // of the present world, in the order in which they began

	Usual       time.Duration // how long frames take; it holds still until that clearly changes
	Stall       Record        // the latest frame that stood out; its Number is zero if none has
	LastCommand Event
	Commands    int64 // how many there have been

	ReadsRate     bool // the hz setting makes a difference to it
	ReadsPresses  bool
	CountsPresses bool // it says when it acts on a press
	HasSlept      bool // so it may choose the length of its own frames

	streaming, complete bool
	listeners           []func(*Record)
}

// Streaming returns a history that keeps only its latest frame, for a reader that takes
// each record as it comes.
func Streaming() *History { return &History{streaming: true} }

// Complete returns a history that keeps every frame, for a run whose length is known.
func Complete(frames int) *History {
	return &History{complete: true, Frames: make([]Record, 0, frames)}
}

// IsStreaming reports whether the history came from [Streaming].
func (h *History) IsStreaming() bool { return h.streaming }

// Listen has a function called with each new record. It must not keep the pointer.
func (h *History) Listen(listener func(*Record)) { h.listeners = append(h.listeners, listener) }

// noFrame stands for the frame before the first.
var noFrame = Record{Dt: 1, Speed: 1}

// Latest returns the last frame to end or, if none has, an empty one.
func (h *History) Latest() *Record { return h.Frame(len(h.Frames) - 1) }

// Frame returns Frames[i] or, before the first of them, an empty frame.
func (h *History) Frame(i int) *Record {
	if i < 0 {
		return &noFrame
	}
	return &h.Frames[i]
}

// IndexAt returns the index of the last frame that had ended by a wall time, or -1.
func (h *History) IndexAt(at time.Duration) int {
	return sort.Search(len(h.Frames), func(i int) bool { return h.Frames[i].End > at }) - 1
}

// IndexOf returns the index of the frame with a number, if it is kept.
func (h *History) IndexOf(number int64) (int, bool) {
	i := len(h.Frames) - 1 - int(h.Latest().Number-number)
	return i, i >= 0 && i < len(h.Frames)
}

// LastTick returns the latest tick of the present world, or the zero Tick.
func (h *History) LastTick() Tick {
	if len(h.Ticks) == 0 {
		return Tick{}
	}
	return h.Ticks[len(h.Ticks)-1]
}

// StartAfter makes an empty history go on from a frame that it does not hold.
func (h *History) StartAfter(number int64, end time.Duration) {
	r := noFrame
	r.Number, r.End = number, end
	h.Frames = append(h.Frames, r)
}

// AddFrame appends the record of a frame, and sets its End.
func (h *History) AddFrame(r Record) {
	r.End = h.Latest().End + r.Elapsed
	if h.streaming {
		h.Frames = append(h.Frames[:0], r)
	} else {
		h.totalFrame(&r, h.Latest())
		h.Usual = cmp.Or(h.Usual, r.Period)
		if h.WouldBeStall(r.Elapsed, r.Dropped > 0) {
			h.Stall = r
		}
		h.Frames = recent.Append(h.Frames, r, h.framesToKeep)
		h.noteUsual()
	}
	for _, listener := range h.listeners {
		listener(h.Latest())
	}
}

func (h *History) framesToKeep() int {
	if h.complete {
		return len(h.Frames)
	}
	lately := len(h.Frames) - h.IndexAt(h.Latest().End-keptTime)
	return min(max(lately, leastFrames), mostFrames)
}

// AddTick appends a tick of the frame that is running.
func (h *History) AddTick(t Tick) {
	if h.streaming {
		return
	}
	h.Ticks = recent.Append(h.Ticks, t, recent.Last(KeptTicks))
	h.totalTick(&t)
}

// AddPress notes that a press has arrived, for the next frame.
func (h *History) AddPress() {
	h.Pressed++
	h.Presses = recent.Append(h.Presses, Press{Frame: h.Latest().Number + 1}, recent.Last(keptPresses))
}

// AddKicks notes that the loop has acted on a press, so many times.
func (h *History) AddKicks(times int64) {
	h.Seen += times
	if len(h.Presses) > 0 {
		h.Presses[len(h.Presses)-1].Seen += times
	}
}

// PlaceLastTick says where a tick went that was added without its places.
func (h *History) PlaceLastTick(from, to scene.Vec) {
	if len(h.Ticks) > 0 {
		t := &h.Ticks[len(h.Ticks)-1]
		t.From, t.To, t.Unplaced = from, to, false
	}
}

// AddCommand notes a command that the loop has been given.
func (h *History) AddCommand(c engine.Command, effect Effect) {
	h.LastCommand = Event{Command: c, Effect: effect, At: h.Latest().End, Frame: h.Latest().Number}
	h.Commands++
	switch c.Name {
	case engine.NameKick:
		h.AddPress()
	case engine.NameReset:
		h.ForgetDrops()
	case engine.NameHz, engine.NameSpeed: // the stall's ticks were of another length than the next will be
		h.Stall = Record{}
	}
}

// ForgetDrops is for a loop that starts again, level with the wall clock.
func (h *History) ForgetDrops() { h.Stall, h.DroppedWall = Record{}, 0 }
