package finding_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
	"github.com/fixstep/fixstep/term/internal/run"
)

// sweepOf plays a game of one key at the usual rates. Each call of start gives a new game.
func sweepOf(t *testing.T, start func() func(frame float64) float64) finding.Ruling {
	t.Helper()
	var plays []experiment.Play
	for _, fps := range []int64{30, 60, 144, 240} {
		play, _ := experiment.PlayAt(func(e experiment.Experiment) (*history.History, error) {
			h, frame := run.HistoryOf(e.Frames, make([]rows.Row, len(e.Frames))), start()
			for _, r := range h.Frames {
				h.AddPoint("v", history.Graph{}, history.Point{At: r.End, Value: frame(r.Elapsed.Seconds())})
			}
			return h, nil
		}, loop.Hz(fps), 3*time.Second)
		plays = append(plays, play)
	}
	swept, err := experiment.Sweep(plays, experiment.DefaultTolerance)
	if err != nil {
		t.Fatal(err)
	}
	return swept.Rulings[0]
}

func TestAnySoundLoopPlaysTheSame(t *testing.T) {
	for name, valueAt := range map[string]func(seconds float64) float64{
		"a run":        func(s float64) float64 { return 100 * s },
		"a bounce":     func(s float64) float64 { return math.Abs(math.Sin(11 * s)) },
		"a wrap":       func(s float64) float64 { return math.Mod(300*s, 100) },
		"a quick fall": func(s float64) float64 { return math.Exp(-60 * s) },
		"shots":        func(s float64) float64 { return math.Floor(s + 1e-9) },
		"a flash":      func(s float64) float64 { return math.Max(0, 1-200*math.Abs(s-1.05)) },
	} {
		for _, hz := range []float64{4, 20, 50, 60, 144} {
			for _, frame := range []frameFunc{textbook, drawing(lastTick, textbook)} {
				ruling := sweepOf(t, func() func(float64) float64 {
					g := &game{hz: hz, dt: 1 / hz}
					return func(seconds float64) float64 {
						g.ticks = 0
						frame(g, seconds)
						return valueAt(g.drawn/hz) + 1e-3*g.drawn/hz
					}
				})
				if ruling.Outcome != finding.NotPresent {
					t.Errorf("%s at %g Hz: %s", name, hz, ruling.Evidence)
				}
			}
		}
	}
}

func TestASweepSaysWhatTheFiguresFollow(t *testing.T) {
	type state struct{ x, v float64 }
	for name, c := range map[string]struct {
		step func(s *state, dt float64)
		says string // if it differs
	}{
		"a careful run":   {func(s *state, dt float64) { s.x += 100 * dt }, ""},
		"a careful drag":  {func(s *state, dt float64) { s.v *= math.Exp(-2 * dt); s.x += s.v * dt }, ""},
		"a careful jump":  {func(s *state, dt float64) { s.v -= 500 * dt; s.x = max(s.x+(s.v+250*dt)*dt, 0) }, ""},
		"no dt":           {func(s *state, _ float64) { s.x += 2 }, "v rises to 180, 360, 864 and 1440, at 30, 60, 144 and 240 fps. That follows the frame rate"},
		"dt twice":        {func(s *state, dt float64) { s.x -= s.v * dt * dt }, "follows the inverse"},
		"a drag by frame": {func(s *state, dt float64) { s.v *= 0.99; s.x += s.v * dt }, "follows neither"},
		"a jump by frame": {func(s *state, _ float64) { s.v -= 10; s.x = max(s.x+s.v, 0) }, "is on average"},
		"a quick ease":    {func(s *state, _ float64) { s.x += (100 - s.x) * 0.3 }, "After 150 ms"},
		"a stiff spring":  {func(s *state, dt float64) { s.v -= 1e4 * dt * s.x * (1 + s.x*s.x); s.x += s.v * dt / 4 }, "past all bounds"},
	} {
		ruling := sweepOf(t, func() func(float64) float64 {
			s := &state{v: 400}
			return func(seconds float64) float64 {
				c.step(s, seconds)
				return s.x
			}
		})
		if (ruling.Outcome == finding.Found) != (c.says != "") || !strings.Contains(ruling.Evidence, c.says) {
			t.Errorf("%s: %s", name, ruling.Evidence)
		}
	}
}
