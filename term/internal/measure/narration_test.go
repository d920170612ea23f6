package measure_test

import (
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// theEngine stands in place of a script's text.
const theEngine = ""

// play runs a loop on a modelled display, for 4 s unless the settings give a duration.
func play(t *testing.T, source, settings string) (*history.History, measure.View) {
	var c config.Config
	for _, yaml := range []string{"hz: 10, fps: 60, scene: bounce, max-frame: 250, duration: 4", settings} {
		check(t, c.ApplyFile(config.Parse("test", []byte("{"+yaml+"}"))))
	}
	game := run.NewEngineLoop(engine.New(c.Settings), new(history.History))
	if source != theEngine {
		program, err := script.Compile("mine.star", source)
		check(t, err)
		scripted := run.NewScriptLoop(c.Settings, new(history.History))
		scripted.Modelled = true
		scripted.Load(program)
		game = scripted
	}
	t.Cleanup(game.Close)
	game.Controls().SetCues(c.At)
	driver := run.Driver{Source: run.NewFrames(nil, game.Controls()), Loop: game}
	driver.RunTo(c.Settings.Values().Duration, nil, func() bool { return false })
	v := measure.ViewOf(game.History())
	v.Still = true
	return game.History(), v
}

func edited(fromAndTo ...string) string {
	return strings.NewReplacer(fromAndTo...).Replace(script.Textbook)
}

const (
	blend    = "lerp(previous, current, alpha)"
	perFrame = "w = start()\nfor frame in frames():\n  w = step(w, 1 / hz)\n  draw(w)\n"
	sleeper  = perFrame + "  sleep(2 / hz)\n"
)

// Each row's loops do the same thing, so each has to get the same sentence.
func TestTheNarratorSaysWhatTheFramesShow(t *testing.T) {
	textbook, unblended := []string{theEngine, script.Textbook}, []string{theEngine, edited(blend, "current")}
	unguarded := []string{theEngine, edited("min(frame, 0.25)", "frame")}
	for _, c := range []struct {
		loops          []string
		settings, want string
	}{
		{textbook, "duration: 0.01", "No frame has ended yet"},
		{textbook, "duration: 0.06", "paying time into the accumulator"},
		{textbook, "", "Smooth: the world moves only on a tick"},
		{textbook, "speed: 1/2, jitter: 4", "Smooth: the world moves only on a tick"},
		{textbook, "hz: 90", "Smooth: frames run 1 or 2 ticks"},
		{textbook, "hz: 2, scene: jump, duration: 9", "Smooth"}, // the runner is stuck at the ledge, which is no bug
		{textbook, "delay: 50", "Frames take 50 ms and run 0 or 1 ticks each. No time is being dropped"},
		{textbook, "delay: 600, duration: 9", "Frames take 600 ms, and the game loses 58% of its time"}, // 350 of 600
		{textbook, "hz: 60, tick-cost: 20", "The guard holds the spiral at 300 ms a frame, and drops 17%"},
		{textbook, "at: [3=spike:200]", "Frame 181 took 200 ms: 2 ticks ran to catch up. Nothing was dropped"},
		{textbook, "at: [3=spike:750]", "2 ticks ran, 500 ms dropped"},
		{textbook, "at: [3=jitter:4]", "Frames now end up to 4 ms late"},
		{textbook, "at: [3=reset]", "start again, from the same seed"},
		{textbook, "at: [3=pause]", "Paused: alpha holds still"},
		{textbook, "at: [3.04=pause, 3.5=frame:80]", "Stepped 80 ms by hand: 1 tick ran, 30 ms left over"},
		{unguarded, "max-frame: 0, hz: 60, tick-cost: 20", "The spiral: 16.7 ms of game costs 20 ms"},
		{unblended, "blend: none", "83% of frames repeat the picture"},               // five of six
		{unblended, "blend: none, hz: 90", "Uneven: pictures move 0.7 to 1.3 times"}, // 1 or 2 ticks, for 1.5
		{unblended, "blend: none, hz: 120", "Every recent frame ran 2 ticks, so blending has nothing to smooth"},
		{[]string{theEngine, edited(blend, "extrapolate(current, accumulator)")}, "blend: extrapolate", "but a guess"},
		{[]string{theEngine, strings.Replace(perFrame, "1 / hz", "frame", 1)}, "step: variable", "one step as long as itself"},
		{[]string{theEngine}, "hz: 1000, max-ticks: 8", "loses 52% of its time"}, // 1 - 8/16.67
		{[]string{theEngine}, "at: [3=kick]", "The press was acted on by 1 tick"},
		{[]string{theEngine}, "hz: 0.1, at: [3=kick]", "no tick has acted on it yet"},

		// A script has no use for the blend setting, so what is said cannot come from it.
		{[]string{script.Textbook}, "blend: none", "Smooth"},
		{[]string{script.Textbook}, "at: [3=blend]", "That does nothing to a script"},
		{[]string{script.Textbook}, "at: [3=hz:20]", "hz is now 20, and the script has started again"},
		{[]string{edited("accumulator", "acc")}, "", "Smooth"},
		{[]string{edited("previous, current, alpha", "current, previous, alpha")}, "", "moves backwards in 83% of frames"},
		{[]string{edited("while", "if")}, "hz: 100", "behind: ticks that are due stay in the accumulator"},
		{[]string{edited("while", "if")}, "at: [3=spike:240]", "1 tick ran, and 140 ms stayed in the accumulator"},
		{[]string{edited("current = step", "step")}, "hz: 100", "the picture stands still"},
		{[]string{edited("-= dt", "= 0")}, "hz: 100", "the game loses 40% of its time"}, // one tick of 10 ms in 16.7
		{[]string{edited("current = step(current, dt)", "pass")}, "", "No tick has run"},
		{[]string{perFrame}, "hz: 30", "evenly, but at 2.0 times the speed"},
		{[]string{sleeper}, "hz: 20, fps: 0", "evenly, but at 0.5 times the speed"},
		{[]string{perFrame + "  1 / 0"}, "", "The script has stopped"},
	} {
		for _, source := range c.loops {
			got := measure.Narrator{KeysWork: true}.Narrate(play(t, source, c.settings)).Words
			if !strings.Contains(got, c.want) || text.Width(got) > 78 {
				t.Errorf("with {%s}: %q, want %q, of\n%s", c.settings, got, c.want, source)
			}
		}
	}
}

func TestTheTimelineNamesADropOnlyWhereThereIsOne(t *testing.T) {
	for _, c := range [][3]string{
		{theEngine, "", ""},
		{theEngine, "at: [3=spike:750]", "the stall"},
		{theEngine, "at: [3=max-frame:10]", "the first drop"},
		{theEngine, "fps: 8, at: [3=hitch:200]", "the stall"},
		{theEngine, "at: [1.5=delay:50]", ""},
		{sleeper, "hz: 20, fps: 0, duration: 2", ""},
		{script.Textbook + "    sleep(2 * dt)", "hz: 20, fps: 0, duration: 2", ""},
	} {
		if h, v := play(t, c[0], c[1]); v.Held(h) != c[2] {
			t.Errorf("with {%s} it holds on %q, want %q, of\n%s", c[1], v.Held(h), c[2], c[0])
		}
	}
}

func TestAnUnknownAccumulatorIsExplained(t *testing.T) {
	inFunction := "def main():\n  " + strings.ReplaceAll(script.Textbook, "\n", "\n  ") + "\nmain()"
	for source, want := range map[string]string{
		edited("accumulator", "acc"): "no variable named accumulator",
		edited("min(frame, 0.25)", "1000 * frame", ">= dt", ">= 100", "-= dt", "-= 100"): "not in seconds",
		inFunction: "has to be a global",
	} {
		h, _ := play(t, source, "")
		if got := measure.WhyUnknown("accumulator", h.Now.WhyNoAccumulator)[0]; h.Now.Accumulator.Known || !strings.Contains(got, want) {
			t.Errorf("%q, want %q, of\n%s", got, want, source)
		}
	}
}

func TestPercentilesAreOfTheLast300Frames(t *testing.T) {
	h := new(history.History)
	for i := range 1000 { // one frame in 50 is long, and all before the last 300 are longer
		length := 9*time.Millisecond + time.Duration(i%50/49)*50*time.Millisecond
		if i < 700 {
			length *= 10
		}
		h.AddFrame(history.Record{Number: int64(i + 1), Elapsed: length, Dt: 1, Speed: 1})
	}
	if p50, p99 := measure.Percentiles(h, measure.View{Still: true}); p50 != 9*time.Millisecond || p99 != 59*time.Millisecond {
		t.Error(p50, p99)
	}
}
