package run

import (
	"iter"

	"github.com/fixstep/fixstep/engine"
)

// A Walker runs a loop's real frame one line at a time, by holding it still in a
// coroutine. So the walk has no copy of the loop that could go out of date.
type Walker struct{ next func() (engine.Line, bool) }

// MidFrame reports whether a frame is under way.
func (w *Walker) MidFrame() bool { return w.next != nil }

// Step runs the next line, of a frame that it starts if none is under way.
func (w *Walker) Step(frame func(engine.Watch)) {
	if !w.MidFrame() {
		// The coroutine is always run to its end, so it needs no stop.
		w.next, _ = iter.Pull(func(yield func(engine.Line) bool) { frame(atOwnLines(yield)) })
	}
	if line, more := w.next(); !more || line == engine.LineDraw {
		w.Finish()
	}
}

// Finish runs the rest of the frame.
func (w *Walker) Finish() {
	for w.MidFrame() {
		if _, more := w.next(); !more {
			w.next = nil
		}
	}
}

// atOwnLines passes over what a script reports of its ticks, for that is no line of its own.
func atOwnLines(stop engine.Watch) engine.Watch {
	isScript := false
	return func(line engine.Line) bool {
		isScript = isScript || line == LineOfScript
		if isScript && line != LineOfScript && line != engine.LineDraw {
			return true
		}
		return stop(line)
	}
}
