package dashboard

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

// A tourStep is one idea. It lights one panel, asks for one key, and then says what
// was measured.
type tourStep struct {
	title, idea string
	lights      panel

	tickCost, maxFrame time.Duration // in place of those of tourSettings
	headStart          int           // frames to run first, so that the pictures are not empty
	paused             bool

	key   keys.Key
	ask   string
	again bool // the key may be pressed more than once

	// measure reads the frames after the key, and returns "" while there are too few.
	measure func(h *history.History, since int64) string
}

var tourSteps = []tourStep{
	{
		title: "Ticks and frames", lights: scenePanel, headStart: 60,
		idea: "The world moves only in ticks (+), ten a second. " +
			"The screen draws far more frames (.) than that, and places each of them between two ticks.",
		key: "i", ask: "Press i to draw the ticks alone.", measure: measurePictures,
	},
	{
		title: "The accumulator", lights: accumulatorPanel, headStart: 63, paused: true,
		idea: "Each frame pays the time that it took into the accumulator. " +
			"A tick costs 100 ms, so it has to wait until that much has been saved up.",
		key: ",", ask: "Press , (the comma) to run one frame.", again: true, measure: measurePayment,
	},
	{
		title: "Alpha", lights: alphaPanel, headStart: 60,
		idea: "Alpha is how full the accumulator is, from 0 to 1. " +
			"The ball is drawn that far along the way from the previous tick to the current one.",
		key: "space", ask: "Press Space to freeze one frame.", measure: measureAlpha,
	},
	{
		title: "A hitch", lights: timelinePanel, headStart: 60,
		idea: "The timeline shows the same time twice: as frames, and below them as ticks. " +
			"Now and then a frame takes far too long. What happens to the ticks?",
		key: "h", ask: "Press h to stall one frame for 200 ms.", again: true, measure: measureStall,
	},
	{
		title: "The clamp", lights: clampedPanel, headStart: 60,
		idea: "Catching up on a very long stall would take a burst of ticks, and make the next frame late too. " +
			"So the loop counts at most 250 ms of any frame.",
		key: "l", ask: "Press l to stall one frame for 750 ms.", again: true, measure: measureStall,
	},
	{
		title: "The spiral of death", lights: frameTimePanel,
		tickCost: 90 * time.Millisecond, maxFrame: 500 * time.Millisecond,
		idea: "Here a tick takes 90 ms to compute and simulates 100 ms, so the loop just keeps up. " +
			"What if a tick took longer than the time that it simulates?",
		key: "t", ask: "Press t for ticks of 120 ms, under a 500 ms clamp.", measure: measureSpiral,
	},
	{
		title: "Where to go next", lights: noPanel, headStart: 60,
		idea: "That is the whole loop. Each lesson breaks it in one classic way, and mends it. " +
			"If your own game stutters, give its frame times to `fixstep analyze`.",
		key: "e", ask: "Press e for the lessons, or Enter to leave the tour.",
	},
}

func measurePictures(h *history.History, _ int64) string {
	s := measure.Summarise(h, h.LastCommand.Frame+1, h.Latest().Number) // the first frame jumps to the last tick
	if s.Wall < time.Second {
		return ""
	}
	same, of := measure.Among(h, s.Frames, (*history.Record).Repeats)
	return fmt.Sprintf("In %.1f s, %s ran %s, and %d of them only repeated the picture. "+
		"These jerks are all that the world does: the smooth motion was blending.",
		s.Wall.Seconds(), text.Count(of, "frame"), text.Count(s.Ticks, "tick"), same)
}

func measurePayment(h *history.History, since int64) string {
	r, before := h.Latest(), h.Frame(len(h.Frames)-2)
	if r.Number == since {
		return ""
	}
	paid := fmt.Sprintf("That frame paid in %s, which took the accumulator from %s to %s.",
		text.Time(r.Elapsed), roughMillis(before.Accumulator.Value), roughMillis(before.Accumulator.Value+r.Elapsed))
	if r.Ticks == 0 {
		return paid + " That is too little for a tick, so none ran."
	}
	return fmt.Sprintf("%s That paid for %s, and left %s.",
		paid, text.Count(r.Ticks, "tick"), roughMillis(r.Accumulator.Value))
}

func measureAlpha(h *history.History, _ int64) string {
	if !h.Now.Paused {
		return ""
	}
	r := h.Latest()
	hundredths := int(r.Alpha.Value*100 + 1e-6)
	return fmt.Sprintf("The accumulator holds %s of a tick's %s, so alpha is 0.%02d. "+
		"The ball is drawn %d%% of the way from the previous tick to the current one.",
		roughMillis(r.Accumulator.Value), text.Time(r.TickTime()), hundredths, hundredths)
}

func measureStall(h *history.History, since int64) string {
	r := &h.Stall
	switch {
	case r.Number <= since || h.LastCommand.Frame >= r.Number:
		return ""
	case r.Dropped == 0:
		return fmt.Sprintf("That frame took %s, so %s ran in it, one after the other. "+
			"The ticks have no gap: the game caught up, and lost no time.",
			text.Time(r.Elapsed), text.Count(r.Ticks, "tick"))
	}
	return fmt.Sprintf("That frame took %s and was clamped to %s: %s ran, and %s were dropped. "+
		"The game goes on smoothly, and stays that far behind for good.",
		text.Time(r.Elapsed), text.Time(r.Elapsed-r.Dropped), text.Count(r.Ticks, "tick"), text.Time(r.Dropped))
}

func measureSpiral(h *history.History, since int64) string {
	r, s := h.Latest(), measure.Summarise(h, since, h.Latest().Number)
	if !r.Clamped || s.Frames < 3 {
		return ""
	}
	return fmt.Sprintf("Long frames owed more ticks, which made them longer: %s after %s. "+
		"The clamp now holds them by dropping time. Only cheaper ticks cure it.",
		text.Time(r.Elapsed), text.Count(s.Frames, "frame"))
}

func roughMillis(d time.Duration) string { return text.Time(d.Round(100 * time.Microsecond)) }
