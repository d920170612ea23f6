package measure

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
)

// A View is how a page looks at a history. It holds all that depends on the viewer, so that
// drawing has no need to write in a history.
type View struct {
	Blend                    engine.Blend // for a loop that leaves blending to a setting
	Ghosts, Braille, Compare bool

	Exact        bool          // nothing is moving, so digits can be given in full
	Still        bool          // only this one picture is drawn, so nothing need be slowed down
	Stalled      time.Duration // how long the next frame has been held up by lag
	IgnoresStall bool          // the viewer has chosen a moment, and the timeline is not to hold on another

	Opening *history.Drawing // unless it is nil, what a loop that has not yet ended a frame is about to draw

	Walking bool             // the viewer is following the loop a line at a time
	Before  *history.Present // as it stood before the line that has just run, or nil
}

// ViewOf returns the view that a loop's own settings ask for.
func ViewOf(h *history.History) View {
	v := &h.Now.Settings
	compare := v.Compare && h.Now.Blend.Known
	return View{Blend: v.Blend, Ghosts: v.Ghosts, Braille: v.Braille, Compare: compare, Exact: h.Now.Paused}
}

// Redrawn returns a frame as the view's blend draws it.
func (v View) Redrawn(h *history.History, frame *history.Record) history.Record {
	r := *frame
	if h.Now.Blend.Known {
		r.BlendWith(v.Blend)
	}
	return r
}

// Readout returns the frame for digits to give, and for the bar beside them to show:
// one that changes slowly while things move, and else the present.
func (v View) Readout(h *history.History) history.Record {
	if v.IsSlowed(h) {
		return h.Frames[lastReading(h)]
	}
	r := *h.Latest()
	r.Accumulator, r.Alpha, r.Dt = h.Now.Accumulator, h.Now.Alpha, h.Now.TickRate.Seconds()
	return r
}

func lastReading(h *history.History) int {
	return h.IndexAt(h.Latest().End.Truncate(history.ReadoutEvery))
}

// IsSlowed reports whether digits give an earlier frame than the latest.
func (v View) IsSlowed(h *history.History) bool {
	moves := !v.Exact && !v.Still && v.Stalled == 0 && !h.Now.Code.Stopped
	ticksAreSlow := h.Latest().TickTime() >= 2*history.ReadoutEvery
	return moves && !ticksAreSlow && lastReading(h) >= 0
}

// HeldFrame returns the index of the frame on which to end a sentence, or a picture of some length,
// that has to be read as a whole. While things move, that changes only about once a second.
func (v View) HeldFrame(h *history.History, length time.Duration) int {
	if v.Exact || v.Still {
		return len(h.Frames) - 1
	}
	taken := max(h.Latest().End.Truncate(5*history.ReadoutEvery), length)
	return max(h.IndexAt(taken), min(len(h.Frames)-1, 0))
}

// IsStalling reports whether the frame that is being held up already stands out.
func (v View) IsStalling(h *history.History) bool {
	return v.Stalled > 0 && h.WouldBeStall(v.Stalled, false)
}

// Held says what the timeline should hold on, or returns "" if nothing stands out.
func (v View) Held(h *history.History) string {
	_, isKept := h.IndexOf(h.Stall.Number)
	steppedOn := h.Now.MidFrame || h.Latest().Stepped && h.Latest().Number > h.Stall.Number
	switch stall := &h.Stall; {
	case v.IsStalling(h):
		return "the stall"
	case !isKept || !h.HoldsStall() || steppedOn || v.IgnoresStall:
		return ""
	case stall.Dropped > 0 && stall.Elapsed < 2*h.Usual:
		return "the first drop"
	case stall.Elapsed < h.Usual*5/4: // it was only the first of many frames like it
		return ""
	}
	return "the stall"
}

// WhyUnknown says why there is no accumulator, or no alpha, to show. It gives several
// wordings, longest first.
func WhyUnknown(name string, lack history.Lack) []string {
	switch lack {
	case history.NoSuchName:
		return []string{"the script has no variable named " + name, "no variable named " + name, "name it " + name}
	case history.NotSetYet:
		return []string{"it has no value yet"}
	case history.NoGlobalNumber:
		return []string{"it has to be a global, and a number", "it is no global number"}
	case history.NotInSeconds:
		return []string{"it is not in seconds"}
	}
	return []string{"the loop does not tell"}
}
