package page

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

const frame = 16666667 * time.Nanosecond

// A bench runs an app in modelled time. Its machine is infinitely fast, unless it
// is told to be slow with a key waiting, which cuts batches short.
type bench struct {
	testing.TB
	app    *App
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

func newBench(t testing.TB, app *App) *bench {
	b := &bench{t, app, canvas.New(80, 24, canvas.Unicode), nil}
	app.Attach(b)
	return b
}

func newEngine(t testing.TB, settings string) *engine.Engine {
	defaults, err := config.ReadFile("../../../../config.yaml")
	check(t, err)
	own, err := config.Parse("test", []byte("{"+settings+"}"))
	check(t, err)
	var c config.Config
	check(t, c.ApplyFile(defaults))
	check(t, c.ApplyFile(own))
	e, err := engine.New(c.Settings)
	check(t, err)
	return e
}

func loopOf(e *engine.Engine) *run.EngineLoop { return run.NewEngineLoop(e, new(history.History)) }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func visualizer(t testing.TB, settings string) *bench {
	return newBench(t, Live(loopOf(newEngine(t, settings)), nil, ""))
}

func (b *bench) frame(pressed ...keys.Key) {
	elapsed := max(b.app.Pace().Stall.Work, frame)
	for _, key := range pressed {
		b.app.Press(key)
	}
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

func (b *bench) shows(patterns ...string) *bench {
	b.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(b.canvas.String()) {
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

func TestTheWalkFollowsTheEnginesOwnFrame(t *testing.T) {
	b := visualizer(t, "hz: 60, fps: 40, scene: track")
	b.app.Press("n")
	b.app.Advance(0)
	b.run(1).shows(`► frame = now - last +frame +25.000`, `accumulator +0.000`)
	b.press("n").shows(`► accumulator \+=.* 25.000`)
	b.press("n n").shows(`►     accumulator -= dt`, `accumulator +8.333`, `current +0.0000`)
	b.press("n n").shows(`►     current = .* 0.0167`)
	b.press("n").shows("No: 8.3 ms is less than a tick")
	b.press("n n").shows(`alpha +0.5000`, `drawn +0.0083`, "ran 1 tick")
}

func TestCrowdsShowDensityAndBlownUpWorldsSaySo(t *testing.T) {
	visualizer(t, "particles: 50000, scene: fountain").run(1).shows(`\.:`, `@`, `#`)
	visualizer(t, "scene: spring, hz: 1, speed: 8").run(2000).shows("BLOWN UP").press("x b n n").run(1)
}

func recording(t testing.TB, length time.Duration) *App {
	var file bytes.Buffer
	e := newEngine(t, "")
	replay.Record(&file, e)
	for e.Clock() < length {
		e.Frame(frame, nil)
	}
	player, err := replay.Load(&file)
	check(t, err)
	WarmUp(player)
	return Replay(player, 0, 1, true)
}

var everyKey = strings.Fields("i h l t j d c m left right up down v space e . , n n n - + = k tab r x g b esc ? enter pgup pgdn home end")

func TestNoKeyAtAnySizeBreaksAnyPage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	capture := &Capture{Frames: []time.Duration{0, frame, time.Second}, Playback: 1}
	for _, app := range []*App{Live(loopOf(newEngine(t, "")), nil, ""), Live(loopOf(newEngine(t, "")), capture, ""), Learn(nil, Start{}), recording(t, time.Minute)} {
		b := newBench(t, app)
		for i := range 2500 {
			if i%8 == 0 {
				b.canvas = canvas.New(random.IntN(140), random.IntN(40), canvas.Glyphs(random.IntN(3)))
			}
			b.frame(keys.Key(everyKey[random.IntN(len(everyKey))]))
			rows := strings.Split(b.canvas.String(), "\n")
			if b.canvas.Width >= MinWidth && b.canvas.Height >= MinHeight && !app.help.isOpen() && !strings.Contains(rows[len(rows)-2], "q quit") {
				t.Fatalf("the footer is out of place:\n%s", b.canvas)
			}
		}
	}
}

func TestWhatKeysDoIsRecorded(t *testing.T) {
	for seed := range uint64(10) {
		var file bytes.Buffer
		e, random := newEngine(t, ""), rand.New(rand.NewPCG(seed, 2))
		recorder, options := replay.Record(&file, e), replay.Options{}
		if seed%2 == 0 {
			options.FPS = "77"
		}
		b := newBench(t, Live(loopOf(e), nil, ""))
		b.slow = func() bool { return random.IntN(5) == 0 }
		for range 500 {
			if key := everyKey[random.IntN(len(everyKey))]; key != "e" && key != "x" && key != "?" && (key != "v" || options.FPS == "") {
				b.frame(keys.Key(key))
			}
		}
		b.app.Finish()
		check(t, recorder.Close())
		if result, err := replay.Verify(&file, options); err != nil || result.Hash != e.Hash() {
			t.Errorf("seed %d: %+v, %v", seed, result, err)
		}
	}
}

func TestLagOnACaptureCanBeClearedAndCannotRunAway(t *testing.T) {
	capture := &Capture{Frames: slices.Repeat([]time.Duration{20 * time.Millisecond}, 1000), Playback: 1}
	b := newBench(t, Live(loopOf(newEngine(t, "spike: 1h, max-frame: 0")), capture, ""))
	b.press("l").run(30).shows("stalled").press("c").run(30).shows(`tick 1\d `)
	b.press("l").run(120).shows("PAUSED", "passed 3 s")
}

// BenchmarkSeek goes to random places in an hour at the default settings, and draws.
func BenchmarkSeek(b *testing.B) {
	screen, random := newBench(b, recording(b, time.Hour)), rand.New(rand.NewPCG(1, 1))
	var slowest time.Duration
	for b.Loop() {
		start := time.Now()
		screen.app.page.(*replayPage).seek(time.Duration(random.Int64N(int64(time.Hour))))
		screen.frame()
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(float64(slowest), "worst-ns")
}
