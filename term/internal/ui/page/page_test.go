package page_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/disk"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
	"github.com/fixstep/fixstep/term/internal/outside/watch"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/page/dashboard"
	lessonpage "github.com/fixstep/fixstep/term/internal/ui/page/lesson"
	watchpage "github.com/fixstep/fixstep/term/internal/ui/page/watch"
)

const frame = 16666667 * time.Nanosecond

// A bench runs an app in modelled time. Its machine is infinitely fast, unless it
// is told to be slow with a key waiting, which cuts batches short.
type bench struct {
	testing.TB
	app    *page.App
	canvas *canvas.Canvas
	slow   func() bool
}

func (*bench) Quitting() bool   { return false }
func (b *bench) KeyWaits() bool { return b.slow != nil }

func (b *bench) Spent() time.Duration {
	if b.slow != nil && b.slow() {
		return time.Second
	}
	return 0
}

func newBench(t testing.TB, app *page.App) *bench {
	b := &bench{t, app, canvas.New(80, 24, canvas.Unicode), nil}
	app.Host = b
	return b
}

func newEngine(t testing.TB, settings string) *engine.Engine {
	return engine.New(settingsOf(t, settings))
}

func settingsOf(t testing.TB, settings string) engine.Settings {
	var c config.Config
	check(t, c.ApplyFile(disk.YAML("../../../../config.yaml")))
	check(t, c.ApplyFile(config.Parse("test", []byte("{"+settings+"}"))))
	return c.Settings
}

func loopOf(e *engine.Engine) run.Game { return run.NewEngineLoop(e, new(history.History)) }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func visualizer(t testing.TB, settings string) *bench {
	return newBench(t, dashboard.Live(loopOf(newEngine(t, settings)), dashboard.Extras{}))
}

func (b *bench) frame(pressed ...keys.Key) {
	elapsed := max(b.app.Pace().Stall.Work, frame)
	for _, key := range pressed {
		b.app.Press(key)
	}
	b.app.Poll()
	b.app.Advance(elapsed)
	b.app.Draw(b.canvas, 0)
}

func (b *bench) run(frames int) *bench {
	for range frames {
		b.frame()
	}
	return b
}

func (b *bench) press(names string) *bench {
	for key := range strings.FieldsSeq(names) {
		b.frame(keys.Key(key))
	}
	return b
}

func (b *bench) has(pattern string) bool {
	return regexp.MustCompile(pattern).MatchString(b.canvas.String())
}

func (b *bench) shows(patterns ...string) *bench {
	b.Helper()
	for _, pattern := range patterns {
		if !b.has(pattern) {
			b.Errorf("no %q on the screen:\n%s", pattern, b.canvas)
		}
	}
	return b
}

func (b *bench) lacks(words string) *bench {
	b.Helper()
	if strings.Contains(b.canvas.String(), words) {
		b.Errorf("%q is on the screen:\n%s", words, b.canvas)
	}
	return b
}

// showsInWords is shows for text that may be wrapped.
func (b *bench) showsInWords(patterns ...string) *bench {
	b.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(text.OneLine(b.canvas.String())) {
			b.Errorf("no %q on the screen:\n%s", pattern, b.canvas)
		}
	}
	return b
}

func (b *bench) says(sentences ...string) *bench {
	b.Helper()
	for _, sentence := range sentences {
		b.showsInWords(regexp.QuoteMeta(text.OneLine(sentence)))
	}
	return b
}

func TestAnAxisChangesItsUnitToFit(t *testing.T) {
	for limit, label := range map[string]string{"250ms": "│ 250 ┄", "2500ms": "│ 2.5s ┄", "10s": "│  10s ┄", "1h": "│  60m ┄"} {
		visualizer(t, "max-frame: "+limit).run(1).shows(label)
	}
}

// The engine's loop and the textbook script are the same lines from the one that banks the frame.
func TestAWalkMarksTheLineThatIsNextInEitherLoop(t *testing.T) {
	const settings = "hz: 60, fps: 40, scene: track"
	ofScript, _ := scripted(t, script.Textbook, settings)
	for _, b := range []*bench{visualizer(t, settings), ofScript} {
		b.app.Press("n")
		b.app.Advance(0)
		b.run(1).shows(`► +\d+  +accumulator \+=`, `Frame 1 took 25 ms`)
		for _, want := range [][2]string{
			{"while", "accumulator to (25 ms|0.0250): the frame's time is banked"},
			{"accumulator -= dt", "yes, 25 ms pays for a tick"},
			{"previous = current", "accumulator to (8.3 ms|0.0083): a tick is paid for"},
			{"current = step", "has run"},
			{"while", "current to x=0.0167: the world moves on by one step"},
			{"alpha =", "no, 8.3 ms is less than a tick"},
			{"draw", "alpha to 0.5000"},
			{"(for frame|frame = now)", "Frame 1 ran 1 tick, and left 8.3 ms in the accumulator"},
		} {
			b.press("n").shows(`► +\d+  +`+want[0], want[1])
		}
	}
}

func TestCrowdsShowDensityAndBlownUpWorldsSaySo(t *testing.T) {
	visualizer(t, "particles: 50000, scene: fountain").run(1).shows(`\.:`, `@`, `#`)
	visualizer(t, "scene: spring, hz: 1, speed: 8").run(2000).shows("BLOWN UP").press("x b n n").run(1)
}

func recording(t testing.TB, length time.Duration) *page.App {
	var file bytes.Buffer
	e := newEngine(t, "")
	replay.Record(&file, e)
	for e.Clock() < length {
		e.Frame(frame, nil)
	}
	player, err := replay.Load(&file)
	check(t, err)
	player.WarmUp(time.Second)
	return dashboard.Replay(player, 0, 1, true)
}

var everyKey = strings.Fields("i h l t j d c m left right up down v space e . , n n n - + = k tab r x g b u w " +
	"esc ? enter pgup pgdn home end")

// everyApp gives a way to make each kind of app afresh.
var everyApp = map[string]func(*testing.T) *page.App{
	"engine": func(t *testing.T) *page.App { return visualizer(t, "").app },
	"script": func(t *testing.T) *page.App {
		b, _ := scripted(t, script.Textbook, "")
		return b.app
	},
	"capture": func(t *testing.T) *page.App {
		capture := &dashboard.Capture{Frames: []time.Duration{0, frame, time.Second}, Playback: 1}
		return dashboard.Live(loopOf(newEngine(t, "jitter: 3")), dashboard.Extras{Capture: capture})
	},
	"learn":  func(*testing.T) *page.App { return lessonpage.Learn(lessonpage.Start{}) },
	"replay": func(t *testing.T) *page.App { return recording(t, time.Minute) },
	"lab": func(t *testing.T) *page.App {
		b, _ := openLab(t)
		return b.app
	},
	"watch": watching,
}

// watching returns the page of a game that has ended, and that had a stall and no blending.
func watching(*testing.T) *page.App {
	var log strings.Builder
	for n := range 600 {
		fmt.Fprintf(&log, "frame_ms=%d ticks=%d x=%d\n", 10+300*(n%400/399), n%2, n/2)
	}
	open := func(context.Context) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(log.String())), nil
	}
	feed := watch.Start(open, rows.Options{})
	for !feed.Status().Ended {
		runtime.Gosched()
	}
	return watchpage.Open(feed, "game.log", finding.Meant{})
}

func TestNoKeyAtAnySizeBreaksAnyPage(t *testing.T) {
	for name, newApp := range everyApp {
		t.Run(name, func(t *testing.T) {
			b, random := newBench(t, newApp(t)), rand.New(rand.NewPCG(1, 1))
			for i := range 2000 {
				if i%8 == 0 {
					b.canvas = canvas.New(random.IntN(140), random.IntN(40), canvas.Glyphs(random.IntN(3)))
				}
				key := keys.Key(everyKey[random.IntN(len(everyKey))])
				b.frame(key)
				rows := strings.Split(b.canvas.String(), "\n")
				isLargeEnough := b.canvas.Width >= page.MinWidth && b.canvas.Height >= page.MinHeight
				if isLargeEnough && key != "?" && !strings.Contains(rows[len(rows)-2], "q quit") {
					t.Fatalf("the footer is out of place:\n%s", b.canvas)
				}
			}
		})
	}
}

func TestHowOftenAPageIsDrawnChangesNothing(t *testing.T) {
	for name, newApp := range everyApp {
		t.Run(name, func(t *testing.T) {
			often, seldom := newBench(t, newApp(t)), newBench(t, newApp(t))
			other, random := canvas.New(130, 45, canvas.ASCII), rand.New(rand.NewPCG(2, 2))
			for i := range 1500 {
				key := keys.Key(everyKey[random.IntN(len(everyKey))])
				for _, b := range []*bench{often, seldom} {
					elapsed := min(max(b.app.Pace().Stall.Work, frame), time.Second)
					if i%5 == 0 && key != "?" { // how many pages the help has depends on the size
						b.app.Press(key)
					}
					b.app.Advance(elapsed)
				}
				if i%23 == 0 { // a change of size is slow
					often.app.Draw(other, time.Second)
				}
				often.app.Draw(often.canvas, time.Second)
				often.app.Draw(often.canvas, 0)
				if i%37 == 0 {
					seldom.app.Draw(seldom.canvas, 0)
					if !slices.Equal(often.canvas.Cells, seldom.canvas.Cells) {
						t.Fatalf("after %d frames, drawn often:\n%s\nand seldom:\n%s", i, often.canvas, seldom.canvas)
					}
				}
			}
		})
	}
}

func TestWhatKeysDoIsRecorded(t *testing.T) {
	for seed := range uint64(10) {
		var file bytes.Buffer
		e, random := newEngine(t, ""), rand.New(rand.NewPCG(seed, 2))
		recorder, fps := replay.Record(&file, e), ""
		if seed%2 == 0 {
			fps = "77"
		}
		b := newBench(t, dashboard.Live(loopOf(e), dashboard.Extras{}))
		b.slow = func() bool { return random.IntN(5) == 0 }
		for range 500 {
			if key := everyKey[random.IntN(len(everyKey))]; key != "e" && key != "x" && key != "?" && (key != "v" || fps == "") {
				b.frame(keys.Key(key))
			}
		}
		b.app.Finish()
		check(t, recorder.Close())
		if result, err := replay.Verify(&file, fps); err != nil || result.Hash != e.World().Hash() {
			t.Errorf("seed %d: %+v, %v", seed, result, err)
		}
	}
}

func TestLagOnACaptureCanBeClearedAndCannotRunAway(t *testing.T) {
	capture := &dashboard.Capture{Frames: slices.Repeat([]time.Duration{20 * time.Millisecond}, 1000), Playback: 1}
	b := newBench(t, dashboard.Live(loopOf(newEngine(t, "spike: 1h, max-frame: 0")), dashboard.Extras{Capture: capture}))
	b.press("l").run(30).shows("stalled").press("c").run(30).shows(`tick 1\d `)
	b.press("l").run(120).shows("PAUSED", "passed 3 s")
}

// BenchmarkSeek goes to random tenths of an hour at the default settings, and draws.
func BenchmarkSeek(b *testing.B) {
	screen, random := newBench(b, recording(b, time.Hour)), rand.New(rand.NewPCG(1, 1))
	var slowest time.Duration
	for b.Loop() {
		start := time.Now()
		screen.app.Press("home")
		for range random.IntN(10) {
			screen.app.Press("pgdn")
		}
		screen.frame()
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(float64(slowest), "worst-ns")
}
