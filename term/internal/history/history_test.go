package history

import (
	"testing"
	"time"
)

const ms = time.Millisecond

func add(h *History, count int, frame time.Duration) {
	for range count {
		h.AddFrame(Record{Number: h.Latest().Number + 1, Elapsed: frame, Dt: 0.1, Speed: 1})
		h.AddTick(Tick{})
	}
}

func TestMemoryDoesNotGrowWithRunningTime(t *testing.T) {
	for _, frame := range []time.Duration{0, 10 * time.Microsecond, ms, 16 * ms, time.Second} {
		h := new(History)
		add(h, 200_000, frame)
		if cap(h.Frames) > 2*mostFrames || cap(h.Ticks) > 3*KeptTicks {
			t.Errorf("frames of %v: room for %d frames and %d ticks", frame, cap(h.Frames), cap(h.Ticks))
		}
		if kept := h.Latest().End - h.Frames[0].Start(); kept < min(keptTime, mostFrames*frame) {
			t.Errorf("frames of %v: only %v are kept", frame, kept)
		}
	}
}

func TestTheUsualFrameIgnoresAStallAndFollowsALastingChange(t *testing.T) {
	h := new(History)
	add(h, 100, 10*ms)
	add(h, 1, 750*ms)
	add(h, 5, 10*ms)
	if h.Usual != 10*ms || h.Stall.Number != 101 || !h.HoldsStall() {
		t.Errorf("after a stall: usual %v, stall %d", h.Usual, h.Stall.Number)
	}
	add(h, 20, 600*ms)
	if h.Usual != 600*ms || h.HoldsStall() {
		t.Errorf("after a lasting change: usual %v, stall %d", h.Usual, h.Stall.Number)
	}
}

func TestLagThatKeepsComingIsOneStallInThreeSeconds(t *testing.T) {
	h, stalls := new(History), map[int64]bool{}
	for range 90 { // nine seconds
		add(h, 5, 10*ms)
		add(h, 1, 50*ms)
		stalls[h.Stall.Number] = true
	}
	if len(stalls) != 3 {
		t.Errorf("the stalls were %v", stalls)
	}
}
