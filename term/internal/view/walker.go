package view

import (
	"iter"

	"github.com/fixstep/fixstep/engine"
)

// A walker runs an engine's real frame one line at a time, by holding it still in
// a coroutine. So the walk has no copy of the loop that could go out of date.
type walker struct {
	line engine.Line // the one that ran last
	next func() (engine.Line, bool)
}

func (w *walker) midFrame() bool { return w.next != nil }

// step runs the next line, of a frame that it starts if none is under way.
func (w *walker) step(frame func(engine.Watch)) {
	if !w.midFrame() {
		// The coroutine is always run to its end, so it needs no stop.
		w.next, _ = iter.Pull(func(yield func(engine.Line) bool) { frame(yield) })
	}
	line, more := w.next()
	if more {
		w.line = line
	}
	if !more || line == engine.LineDraw {
		w.finish()
	}
}

// finish runs the rest of the frame.
func (w *walker) finish() {
	for w.midFrame() {
		if _, more := w.next(); !more {
			w.line, w.next = engine.LineDraw, nil
		}
	}
}
