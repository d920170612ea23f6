package loop

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestAServerThatOversleepsRunsOneTickAPass(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, config := range []Config{{Rate: Hz(20)}, {Rate: Hz(60)}, {Rate: Rate{60000, 1001}, Speed: Rate{1, 3}}, {Rate: Hz(30), Speed: Hz(4)}} {
		config.MaxFrame = 250 * time.Millisecond
		l, err := New(config)
		if err != nil {
			t.Fatal(err)
		}
		for pass := range 72_000 {
			wait, _ := l.UntilTick()
			l.Add(wait + time.Duration(random.Int64N(int64(2*time.Millisecond)+1)))
			if ticks := l.TickAll(); ticks != 1 {
				t.Fatalf("%+v: pass %d ran %d ticks", config, pass, ticks)
			}
		}
	}
}

func TestUntilTickIsTheShortestWaitThatBringsATick(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		rate, _ := NewRate(1+random.Int64N(100_000), 1+random.Int64N(1000))
		speed, _ := NewRate(1+random.Int64N(100), 1+random.Int64N(1000))
		l, err := New(Config{Rate: rate, Speed: speed})
		if err != nil {
			t.Fatal(err)
		}
		l.Add(time.Duration(random.Int64N(int64(time.Second))))
		l.TickAll()
		wait, ok := l.UntilTick()
		early, onTime := *l, *l
		early.Add(wait - 1)
		onTime.Add(wait)
		if !ok || early.Due() != 0 || onTime.Due() == 0 {
			t.Fatalf("%v Hz at speed %v: %d ticks are due after %v, and %d a nanosecond earlier", rate, speed, onTime.Due(), wait, early.Due())
		}
	}
}

func TestUntilTickWhenOneIsDueAndWhenPaused(t *testing.T) {
	l, _ := New(Config{Rate: Hz(20)})
	l.Add(70 * time.Millisecond)
	if wait, ok := l.UntilTick(); wait != 0 || !ok {
		t.Errorf("with a tick due: %v, %v", wait, ok)
	}
	l.Tick()
	l.Pause()
	if _, ok := l.UntilTick(); ok {
		t.Error("a paused loop promised a tick")
	}
	l.Resume()
	if wait, ok := l.UntilTick(); wait != 30*time.Millisecond || !ok {
		t.Errorf("after resuming: %v, %v", wait, ok)
	}
}
