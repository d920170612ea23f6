package loop_test

import (
	"math"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
)

const ms = time.Millisecond

type fataler interface{ Fatal(...any) }

func newLoop(t fataler, config loop.Config) *loop.Loop {
	l, err := loop.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func rate(t fataler, text string) loop.Rate {
	r, err := loop.ParseRate(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func tick(l *loop.Loop) (ticks int64) {
	for l.Tick() {
		ticks++
	}
	return ticks
}

func frame(l *loop.Loop, elapsed time.Duration) int64 {
	l.Add(elapsed)
	return tick(l)
}

func TestADayAt60HzIsExactly5184000Ticks(t *testing.T) {
	l, display := newLoop(t, loop.Config{Rate: loop.Hz(60)}), loop.Hz(60)
	for n := int64(1); n <= 24*3600*60; n++ {
		if ticks := frame(l, display.Time(n)-display.Time(n-1)); ticks != 1 {
			t.Fatalf("frame %d ran %d ticks", n, ticks)
		}
	}
	if got, want := l.Ledger(), (loop.Ledger{Wall: 24 * time.Hour, Simulated: 24 * time.Hour}); got != want {
		t.Errorf("ledger %+v", got)
	}
}

func TestOneFrame(t *testing.T) {
	for name, c := range map[string]struct {
		config  loop.Config
		elapsed time.Duration
		want    loop.Frame
		left    time.Duration
	}{
		"a tie ticks":             {loop.Config{}, 100 * ms, loop.Frame{Ticks: 1}, 0},
		"a nanosecond short":      {loop.Config{}, 100*ms - 1, loop.Frame{}, 100*ms - 1},
		"negative is zero":        {loop.Config{}, -ms, loop.Frame{}, 0},
		"at the limit":            {loop.Config{MaxFrame: 250 * ms}, 250 * ms, loop.Frame{Ticks: 2}, 50 * ms},
		"past the limit":          {loop.Config{MaxFrame: 250 * ms}, 750 * ms, loop.Frame{Ticks: 2, Clamped: true, Dropped: 500 * ms}, 50 * ms},
		"at the cap":              {loop.Config{MaxTicks: 3}, 399 * ms, loop.Frame{Ticks: 3}, 99 * ms},
		"the cap keeps fractions": {loop.Config{MaxTicks: 3}, 750 * ms, loop.Frame{Ticks: 3, Clamped: true, Dropped: 400 * ms}, 50 * ms},
		"clamp, then speed":       {loop.Config{MaxFrame: 250 * ms, Speed: loop.Hz(2)}, 300 * ms, loop.Frame{Ticks: 5, Clamped: true, Dropped: 50 * ms}, 0},
		"snap up":                 {loop.Config{Snap: 2 * ms}, 198 * ms, loop.Frame{Ticks: 2}, 0},
		"snap down":               {loop.Config{Snap: 2 * ms}, 102 * ms, loop.Frame{Ticks: 1}, 0},
		"too far to snap":         {loop.Config{Snap: 2 * ms}, 102*ms + 1, loop.Frame{Ticks: 1}, 2*ms + 1},
		"never snap to nothing":   {loop.Config{Snap: 2 * ms}, ms, loop.Frame{}, ms},
	} {
		c.config.Rate, c.want.Elapsed = loop.Hz(10), max(c.elapsed, 0)
		l := newLoop(t, c.config)
		frame(l, c.elapsed)
		if l.Frame() != c.want || l.Accumulator() != c.left {
			t.Errorf("%s: %+v with %v left, want %+v with %v", name, l.Frame(), l.Accumulator(), c.want, c.left)
		}
	}
}

func TestSlowRatesTickUnderAClampShorterThanDT(t *testing.T) {
	l := newLoop(t, loop.Config{Rate: loop.Hz(1), MaxFrame: 250 * ms})
	var ticks int64
	for range 300 {
		ticks += frame(l, 10*ms)
	}
	if ticks != 3 {
		t.Errorf("%d ticks in 3 s at 1 Hz", ticks)
	}
}

func TestPauseHoldsAlphaAndSteppingMovesByOne(t *testing.T) {
	l := newLoop(t, loop.Config{Rate: loop.Hz(10)})
	frame(l, 140*ms)
	l.Pause()
	if ticks := frame(l, time.Hour); ticks != 0 || l.Alpha() != 0.4 {
		t.Errorf("paused: %d ticks, alpha %v", ticks, l.Alpha())
	}
	l.StepTick()
	if ticks := tick(l); ticks != 1 || l.Alpha() != 0.4 {
		t.Errorf("one tick: %d ticks, alpha %v", ticks, l.Alpha())
	}
	l.StepFrame(70 * ms)
	tick(l)
	want := loop.Ledger{Wall: 140 * ms, Stepped: 170 * ms, Simulated: 300 * ms, Accumulator: 10 * ms}
	if got := l.Ledger(); got != want {
		t.Errorf("ledger %+v", got)
	}
}

func TestAChangeOfRateKeepsTheBankedTime(t *testing.T) {
	l := newLoop(t, loop.Config{Rate: loop.Hz(3)})
	frame(l, 400*ms) // leaves 66,666,666 and 2/3 ns
	if err := l.Configure(loop.Config{Rate: loop.Hz(100)}); err != nil {
		t.Fatal(err)
	}
	if ticks := frame(l, 0); ticks != 6 || l.Accumulator() != 6_666_666 || l.Ledger().Dropped != 1 {
		t.Errorf("%d ticks, ledger %+v", ticks, l.Ledger())
	}
}

func TestAnAbsurdFrameOverflowsNothing(t *testing.T) {
	l := newLoop(t, loop.Config{Rate: rate(t, "9999.99999999"), Speed: rate(t, "7.999999"), MaxTicks: 2})
	if ticks := frame(l, math.MaxInt64); ticks != 2 || l.Accumulator() > 101*time.Microsecond || l.Ledger().Dropped < 0 {
		t.Errorf("%d ticks, ledger %+v", ticks, l.Ledger())
	}
}

func TestBadRatesAndConfigsAreRefused(t *testing.T) {
	for _, text := range []string{"", "0", "-1", "NaN", "Inf", "1/0", "1e3", "0x10", "59,94", "2000000", "1.0000000000001"} {
		if r, err := loop.ParseRate(text); err == nil {
			t.Errorf("%q read as %v", text, r)
		}
	}
	one := loop.Hz(1)
	for _, config := range []loop.Config{{}, {Rate: one, MaxFrame: -1}, {Rate: one, Speed: loop.Hz(101)}} {
		if _, err := loop.New(config); err == nil {
			t.Errorf("%+v accepted", config)
		}
	}
}

func TestALoopWithNoRateSaysSo(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("Add took time that no tick could ever spend")
		}
	}()
	new(loop.Loop).Add(ms)
}

func TestAFrameAllocatesNothing(t *testing.T) {
	l := newLoop(t, loop.Config{Rate: loop.Hz(60), MaxTicks: 1, Snap: ms})
	if n := testing.AllocsPerRun(100, func() { frame(l, 40*ms); l.Alpha() }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func BenchmarkFrame(b *testing.B) {
	l := newLoop(b, loop.Config{Rate: loop.Hz(60), MaxFrame: 250 * ms})
	b.ReportAllocs()
	for b.Loop() {
		frame(l, 16*ms)
		l.Alpha()
	}
}
