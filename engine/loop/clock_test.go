package loop_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
)

func TestPeekLeavesTheLapRunning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var timer loop.Timer
		timer.Start()
		time.Sleep(5 * ms)
		peeked := timer.Peek()
		time.Sleep(2 * ms)
		if got := []time.Duration{peeked, timer.Lap(), timer.Lap()}; !slices.Equal(got, []time.Duration{5 * ms, 7 * ms, 0}) {
			t.Error(got)
		}
	})
}

func TestThePacerHoldsItsRateWhateverTheWorkTakes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pacer, start := loop.NewPacer(loop.Hz(144)), time.Now()
		for n := range 1440 {
			time.Sleep(time.Duration(n%7) * ms)
			pacer.Wait()
		}
		if took := time.Since(start); took != 10*time.Second {
			t.Errorf("1,440 frames at 144 fps took %v", took)
		}
	})
}

func TestSleepUntilNeverWakesEarly(t *testing.T) {
	for _, ahead := range []time.Duration{-ms, ms / 10, ms, 3 * ms} {
		deadline := time.Now().Add(ahead)
		loop.SleepUntil(deadline)
		if early := time.Until(deadline); early > 0 {
			t.Errorf("woke %v early", early)
		}
	}
}
