package loop_test

import (
	"flag"
	"math"
	"math/big"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/fixstep/fixstep/engine/loop"
)

// TestMain seeds the property tests; -rapid.seed on the command line still wins.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var (
	rates  = rapid.SampledFrom([]string{"0.1", "1", "3", "59.94", "60", "60000/1001", "144", "1000", "9999.99999999"})
	speeds = rapid.SampledFrom([]string{"1", "1", "1/64", "1/3", "0.999999", "8"})
)

func duration(t *rapid.T, most time.Duration) time.Duration {
	return time.Duration(rapid.Int64Range(0, int64(most)).Draw(t, "duration"))
}

func anyConfig(t *rapid.T) loop.Config {
	return loop.Config{
		Rate: rate(t, rates.Draw(t, "rate")), Speed: rate(t, speeds.Draw(t, "speed")),
		MaxFrame: duration(t, time.Second), MaxTicks: rapid.Int64Range(0, 9).Draw(t, "cap"), Snap: duration(t, 2*ms),
		HoldRhythm: rapid.Bool().Draw(t, "hold"),
	}
}

func TestTheLedgerBalancesAndAlphaStaysInRange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := anyConfig(t)
		l := newLoop(t, config)
		t.Repeat(map[string]func(*rapid.T){
			"frame":      func(t *rapid.T) { frame(l, duration(t, 2*time.Second)) },
			"cut frame":  func(t *rapid.T) { l.Add(duration(t, time.Second)); l.Tick(); l.Cut() },
			"drain":      func(t *rapid.T) { l.Add(duration(t, time.Second)); l.Drain() },
			"pause":      func(*rapid.T) { l.Pause() },
			"resume":     func(*rapid.T) { l.Resume() },
			"step tick":  func(*rapid.T) { l.StepTick(); tick(l) },
			"step frame": func(t *rapid.T) { l.StepFrame(duration(t, time.Second)); tick(l) },
			"configure": func(t *rapid.T) {
				config = anyConfig(t)
				if err := l.Configure(config); err != nil {
					t.Fatal(err)
				}
			},
			"": func(t *rapid.T) {
				g := l.Ledger()
				if g.Wall+g.Stepped+g.Scaled != g.Simulated+g.Accumulator+g.Dropped+g.Snapped {
					t.Fatalf("out of balance: %+v", g)
				}
				least, above := 0.0, 1.0
				if config.HoldRhythm {
					least, above = -0.5, 1.5+1e-6
				}
				if alpha := l.Alpha(); alpha < least || alpha >= above || math.IsNaN(alpha) {
					t.Fatalf("alpha %v", alpha)
				}
			},
		})
	})
}

func TestTicksAndAlphaMatchArbitraryPrecisionHoweverTimeIsCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := loop.Config{Rate: rate(t, rates.Draw(t, "rate")), Speed: rate(t, speeds.Draw(t, "speed"))}
		l := newLoop(t, config)
		var wall time.Duration
		var ticks int64
		for range 30 {
			elapsed := duration(t, 300*ms)
			wall, ticks = wall+elapsed, ticks+frame(l, elapsed)
		}
		exact := big.NewRat(int64(wall), int64(time.Second))
		exact.Mul(exact, big.NewRat(config.Rate.Fraction())).Mul(exact, big.NewRat(config.Speed.Fraction()))
		want := new(big.Int).Quo(exact.Num(), exact.Denom()).Int64()
		alpha, _ := exact.Sub(exact, big.NewRat(want, 1)).Float64()
		if ticks != want || math.Abs(l.Alpha()-alpha) > 1e-15 {
			t.Fatalf("%d ticks and alpha %v, want %d and %v", ticks, l.Alpha(), want, alpha)
		}
	})
}

func TestHoldingTheRhythmFollowsItsRuleAndGivesNoTimeAway(t *testing.T) {
	const dt = 20 * ms
	rapid.Check(t, func(t *rapid.T) {
		l := newLoop(t, loop.Config{Rate: loop.Hz(50), HoldRhythm: true})
		var left time.Duration
		for range 50 {
			elapsed := duration(t, 70).Abs() * ms
			want := int64((elapsed + dt/2) / dt)
			left += elapsed - time.Duration(want)*dt
			if left < -dt/2 {
				want, left = want-1, left+dt
			}
			if left > dt*3/2 {
				want, left = want+1, left-dt
			}
			if got, g := frame(l, elapsed), l.Ledger(); got != want || g.Wall-g.Simulated != left {
				t.Fatalf("%d ticks, want %d with %v left: %+v", got, want, left, g)
			}
			if want := float64(left) / float64(dt); math.Abs(l.Alpha()-want) > 1e-12 {
				t.Fatalf("alpha is %v, and only %v draws the picture at its time", l.Alpha(), want)
			}
		}
	})
}

func TestTickAllEqualsTickingOneByOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		single := newLoop(t, anyConfig(t))
		batch := *single
		for range 20 {
			elapsed := duration(t, time.Second)
			batch.Add(elapsed)
			if batch.TickAll() != frame(single, elapsed) || batch.Frame() != single.Frame() || batch.Ledger() != single.Ledger() {
				t.Fatalf("%+v, want %+v", batch.Ledger(), single.Ledger())
			}
		}
	})
}

func TestARateReadsBackFromItsString(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, err := loop.NewRate(rapid.Int64Range(1, 1e6).Draw(t, "num"), rapid.Int64Range(1, 1000).Draw(t, "den"))
		if err != nil || rate(t, r.String()) != r {
			t.Fatalf("%v: %v", r, err)
		}
	})
}
