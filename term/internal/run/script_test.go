package run

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/script"
)

func compile(t testing.TB, source string) *script.Program {
	program, err := script.Compile("mine.star", source)
	check(t, err)
	return program
}

func newScript(t testing.TB, source, settings string) *ScriptLoop {
	l := NewScriptLoop(settingsOf(t, settings), new(history.History))
	t.Cleanup(l.Close)
	l.Load(compile(t, source))
	return l
}

// runModelled runs a script on a modelled display, with cues.
func runModelled(t *testing.T, l *ScriptLoop, length time.Duration, cues ...string) *history.History {
	var parsed []engine.Cue
	for _, text := range cues {
		cue, err := engine.ParseCue(text)
		check(t, err)
		parsed = append(parsed, cue)
	}
	l.Modelled = true
	l.Controls().SetCues(parsed)
	Driver{NewFrames(nil, l.Controls()), l}.RunTo(length, nil, never)
	return l.History()
}

func TestTheTextbookScriptIsTheEngine(t *testing.T) {
	for _, scene := range []string{"bounce", "track", "fountain", "jump", "gas"} {
		for _, hz := range []string{"10", "62.5", "144"} {
			settings := fmt.Sprintf("scene=%s hz=%s max-frame=250ms", scene, hz)
			engine, scripted, random := newLoop(t, settings), newScript(t, script.Textbook, settings), rand.New(rand.NewPCG(1, 2))
			for frame := range 600 {
				elapsed := time.Duration(random.Int64N(40e6))
				if frame%97 == 96 {
					elapsed *= 30
				}
				engine.Frame(elapsed, nil)
				scripted.Frame(elapsed, nil)
				want, got := engine.History().Latest(), scripted.History().Latest()
				wantHash, _ := engine.Hash()
				gotHash, _ := scripted.Hash()
				apart := max(math.Abs(got.Alpha.Value-want.Alpha.Value), math.Abs(got.X-want.X), math.Abs(got.Drawn.Y-want.Drawn.Y))
				if got.Ticks != want.Ticks || apart > 1e-9 || gotHash != wantHash || (got.Dropped-want.Dropped).Abs() > time.Microsecond {
					t.Fatalf("%s:\n%+v\nwant\n%+v", settings, got, want)
				}
			}
		}
	}
}

func TestAModelledDisplayTicksAScriptEvenly(t *testing.T) {
	l := newScript(t, script.Textbook, "")
	l.History().Listen(func(r *history.Record) {
		if (r.Ticks == 1) != (r.Number%6 == 0) {
			t.Fatalf("frame %d ran %d ticks", r.Number, r.Ticks)
		}
	})
	if h := runModelled(t, l, 5*time.Minute); h.Now.Ticks != 3000 || h.DroppedWall != 0 {
		t.Error(h.Now.Ticks, h.DroppedWall)
	}
}

func TestTicksAndSleepsAreTheNextFramesWork(t *testing.T) {
	l := newScript(t, "for frame in frames():\n  began = now()\n  tick(0.1)\n  sleep(0.05)\n  sleep(-1)\n  draw(now() - began)", "fps=0 tick-cost=4ms")
	if r := runModelled(t, l, time.Second).Latest(); r.Elapsed != 55*time.Millisecond || math.Abs(r.X-0.054) > 1e-12 {
		t.Errorf("%+v", r)
	}
}

func TestAPressLastsOneFrame(t *testing.T) {
	l := newScript(t, "n = 0\nfor frame in frames():\n  n += pressed() + pressed()\n  if pressed(): kick()\n  tick(frame)\n  draw(n)", "")
	if h := runModelled(t, l, time.Second, "0.1s=kick", "30t=kick"); h.Latest().X != 4 || h.Pressed != 2 || h.Seen != 2 {
		t.Error(h.Latest().X, h.Pressed, h.Seen)
	}
}

func TestDroppedTimeIsToldOnlyWhereItIsKnown(t *testing.T) {
	const loop = "accumulator = 0\nfor frame in frames():\n  accumulator += %s\n  while accumulator >= %s:\n    %s"
	for source, want := range map[string]time.Duration{
		script.Textbook: 500 * time.Millisecond,
		strings.ReplaceAll(script.Textbook, "accumulator", "lag"):                                0,
		fmt.Sprintf(loop, "frame", "0.1", "accumulator -= 0.1"):                                  0, // it never says that it ticks
		fmt.Sprintf(loop, "frame * 1000", "100", "accumulator -= 100; tick(0.1)"):                0,
		fmt.Sprintf(loop, "frame", "0.1", "accumulator = float32(accumulator - 0.1); tick(0.1)"): 0,
	} {
		if h := runModelled(t, newScript(t, source, ""), 5*time.Second, "1s=spike"); (h.DroppedWall - want).Abs() > time.Microsecond {
			t.Errorf("%v were dropped by\n%s", h.DroppedWall, source)
		}
	}
}

func TestTheLastGoodScriptRunsOn(t *testing.T) {
	const counter = "n = 0\nfor frame in frames():\n  n += hz\n  draw(n)"
	l := newScript(t, counter, "")
	frames := func(n int) float64 {
		for range n {
			l.Frame(time.Millisecond, nil)
		}
		return l.History().Latest().X
	}
	frames(3)
	l.Load(compile(t, "for frame in frames():\n  draw(1 / (now() < 0.0025))"))
	if x := frames(2); x != 1 || l.Failure() != nil {
		t.Error(x, l.Failure())
	}
	if x := frames(2); x != 40 || l.Err() != nil || !strings.Contains(fmt.Sprint(l.Failure()), "mine.star:2") {
		t.Error(x, l.Err(), l.Failure())
	}
	l.Controls().Do(engine.Command{Name: engine.NameHz, Value: "7"})
	if x := frames(2); x != 14 || l.Failure() == nil {
		t.Error("after a change of hz:", x, l.Failure())
	}
}

// BenchmarkScript is a frame of the textbook script, with one tick, and its record.
func BenchmarkScript(b *testing.B) {
	for _, particles := range []string{"5", "10000"} {
		b.Run(particles+" particles", func(b *testing.B) {
			l := newScript(b, script.Textbook, "hz=60 particles="+particles)
			for b.Loop() {
				l.Frame(16666667, nil)
			}
		})
	}
}

func TestAPressCountsOnceHoweverOftenItsTickIsRunAgain(t *testing.T) {
	for _, late := range []string{"0", "3"} { // frames until the script hears of a press
		l := newScript(t, `worlds, presses, ticks = [start()], [], 0
for frame in frames():
  if pressed(): presses.append(ticks)
  ticks += 1
  for n in range(max(ticks - 6, 0), ticks):
    world = kick(worlds[n]) if n in presses and n + `+late+` < ticks else worlds[n]
    worlds = worlds[:n + 1] + [step(world, 1 / hz, again=n + 1 < ticks)]`, "")
		if h := runModelled(t, l, time.Second, "0.2s=kick", "0.25s=kick"); h.Pressed != 2 || h.Seen != 2 {
			t.Errorf("%s frames late: %d of %d presses were acted on", late, h.Seen, h.Pressed)
		}
	}
}
