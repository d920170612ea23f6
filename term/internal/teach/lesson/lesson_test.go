package lesson

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"
)

// jumpApex is semi-implicit Euler's closed form, v²/2g - v*dt/2, in cm.
func jumpApex(fps float64) string { return fmt.Sprintf("apex %.3g;", 100*(4*4/(2*10.0)-4/fps/2)) }

// The figures follow from arithmetic, given beside those that are not plain.
var wanted = map[string]struct{ off, on []string }{
	"frame-locked": {
		[]string{`30 fps +game speed 0.50x`, `144 fps .*2.40x: 4.8 times`}, // 144/30
		[]string{`30 fps +game speed 1.00x`, `144 fps .*1.00x: 1.0 times`},
	},
	"variable-step": {
		[]string{`5 fps +` + jumpApex(5), `10 fps +` + jumpApex(10), `60 fps +` + jumpApex(60), `30 fps +` + jumpApex(30), `120 fps +` + jumpApex(120)},
		[]string{`(.*` + jumpApex(60) + ` OK.*\n){5}`},
	},
	"accumulator":   {[]string{`ticks 1, 2, 1, 2; they left alpha 0.5, 0, 0.5, 0`}, []string{`ticks 1, 2, 1, 2; they left alpha 0.5, 0, 0.5, 0`}},
	"interpolation": {[]string{`144 frames a second +7 of 12 frames run no tick; 7 repeat`}, []string{`144 frames a second +7 of 12 frames run no tick; 0 repeat`}}, // 1 - 60/144
	"spiral": { // 20/16.67; 15 ticks of 20 ms; 8 ticks of 20 ms; 16.67/20
		[]string{`no guard .* each 1.2x`, `250 ms +frame 300 ms, 3.33 fps, game speed 0.83x`, `8 ticks +frame 160 ms, 6.25 fps, game speed 0.83x`},
		[]string{`(.*60 fps, game speed 1.00x\n){3}`},
	},
	"input": {[]string{`120 frames +pressed 8, seen 2;`, `30 frames +pressed 8, seen 16`}, []string{`(.*pressed 8, seen 8;.*\n){4}`}},
	"tunnelling": { // 70 cm/s for 0.4 s, for 1/60 s and for 1/5 s
		[]string{`a stall +longest step 28 cm, wall 8 cm: WENT THROUGH`, `stiff spring +energy \d\d\d`, `5 fps +energy \d\.\de\+\d\d`},
		[]string{`a stall +longest step 1.2 cm, wall 8 cm: holds`, `stiff spring +energy (0.9|1.[01]) `, `5 Hz +longest step 14 cm.*WENT THROUGH`},
	},
	"latency": { // one dt late; at most 70 cm/s * dt deep
		[]string{`interpolated +100 ms late, never`, `extrapolated +0 ms late, up to [56](\.\d)? cm`},
		[]string{`interpolated +17 ms late, never`, `extrapolated +0 ms late, up to (0\.\d|1|1\.[012]) cm`},
	},
	"stale-previous": {[]string{`240 fps .* 0, 1, 1, 1, 1, 2\n`}, []string{`240 fps .* 0, 0.25, 0.5, 0.75, 1, 1.25\n`}},
	"teleport":       {[]string{`60 fps +45 frames`}, []string{`(.* 0 frames.*\n){2}`}},          // 9 wraps of 5 frames between two ticks
	"slow-motion":    {[]string{`1000 .*game speed 0.48x`}, []string{`1000 .*game speed 1.00x`}}, // 8 * 60/1000
	"beat": { // 1/(60-57) s; 1/(60-59.94) s; 1/(62.5-60) s
		[]string{`57 fps .*every 333 ms.*jumps`, `59.94 frames .*every 16.7 s`, `16 ms .*every 400 ms \(24 frames\)`, `edge of a tick +[2-4]\d of 60`},
		[]string{`57 fps .*every 333 ms.*unseen`, `59.94 frames a second +no double`, `16 ms .* no double`, `edge of a tick +0 of 60`},
	},
	"drift": { // a float32's steps are 1/64, 1/16 and 1/8 there; 300 * 16.67/16
		[]string{`3 days .*adds 0.03125 s`, `7 days .*adds 0.0625 s`, `13 days .*adds 0 s`, `milliseconds .*takes 312.5 s`},
		[]string{`(.*adds 0.03333 s.*\n){4}`, `milliseconds .*takes 300 s`},
	},
	"damping": { // 0.99 to the power of fps; half of 1 - 0.9^15; half of 1 - exp(-3)
		[]string{`30 fps +speed 0.740`, `60 fps +speed 0.547`, `144 fps +speed 0.235`, `30 fps +camera 0.397`, `300ms +camera 0.6`},
		[]string{`(.*speed 0.547\n){3}`, `(.*camera 0.47[25]\n){2}`},
	},
	"cooldown": {[]string{`30 fps +shots 100`, `60 fps +shots 120`, `144 fps +shots 130`}, []string{`(.*shots 142\n){3}`}}, // 3, 5 and 11 frames a shot
	"sleep": { // 1/55 ms, 1/51 ms, 1/15.625 ms
		[]string{`sleeps dt +ticks a second 18.2`, `work +ticks a second 19.6`, `10 s +ticks a second 64.0`},
		[]string{`(.*ticks a second 20.0.*\n){4}`, `10 s +ticks a second (100|99.9)`},
	},
	"delta": { // 60/30 and 60/144; 2.5 and 1.5 pixels a frame, rounded down
		[]string{`30 .*speed 2.00`, `144 .*speed 0.417`, `30 .*aim 2.00`, `144 .*aim 0.417`, `144 .*pixels 288`, `240 .*pixels 240`},
		[]string{`(.*speed 1;.*\n){3}(.*aim 1;.*\n){3}(.*pixels 360;.*\n){3}`},
	},
	"force":      {[]string{`60 .*speed 2.00`, `30 .*speed 1.00`, `144 .*speed 4.80`}, []string{`(.*speed 2.00.*\n){3}`}}, // as fps/60
	"wall-clock": {[]string{`is set +seconds stood 2.00`}, []string{`is set +seconds stood 0;`}},
	"pause": { // 14/15 of a tick's 25 cm; three frames in four
		[]string{`not paused +on screen it swings by 23.3 cm`, `only steps +9 of 12 frames run no tick; 9 repeat`},
		[]string{`(.*swings by 0 cm.*\n){2}(.*9 of 12 frames run no tick; 0 repeat.*\n){2}`},
	},
	"integrator": { // the energy grows by (omega * dt)², and the other order blows up only past omega * dt = 2
		[]string{`position, then speed .*percent gained a tick 1;`, `3.1 Hz +widest swing 3.97`, `2.9 Hz +widest swing .*e\+`},
		[]string{`now speed first .*percent gained a tick 0;`},
	},
	"camera":   {[]string{`swings by 8.3 cm`}, []string{`swings by 0 cm`}}, // five sixths of a tick's 10 cm
	"catch-up": {[]string{`drops 750 ms`, `60 ticks in one frame`, `bit by bit +runs at 2.0x for 1.0 s`}, []string{`now drops it +drops 750 ms`}},
	"snapshots": { // 100 states in 600 frames
		[]string{`for 10 s +49\d of 59\d frames repeat`},
		[]string{`\n  for 10 s +0 of 58\d frames repeat.*ms behind 200`},
	},
	"prediction": { // 100 ms each way and a frame; two moves of 100 ms each; 2 of 6 lost
		[]string{`Bob +ms to respond 217`, `Bob +ms of travel jumped back 200`, `Ann 6, moves of Bob 4`},
		[]string{`Bob +ms to respond 0`, `(?s)(Bob +ms of travel jumped back 0.*){2}`, `Ann 6, moves of Bob 6`},
	},
	"clock-sync": { // 100 ms / 2%; the guard drops 750 ms
		[]string{`Bob .*first late after s 5;`, `Bob +ms early -650`},
		[]string{`inputs too late 0\n +Bob +ms early 80`, `Bob +ms early 100`},
	},
	"lockstep": {
		[]string{`(?s)goes in\n[^\n]*WRONG: the throw misses(.*RED wins\n[^\n]*WRONG: BLUE wins){3}`},
		[]string{`(?s)Bob [^\n]*OK: the throw goes in(.*Bob [^\n]*OK: RED wins){3}`},
	},
	"rollback": { // a lead of 7 ticks; 100 ms is 6
		[]string{`Bob .*ms to respond 117`, `Ann .*ms to respond 0`, `her rival +ticks run again 6`},
		[]string{`Bob .*ms to respond 0`, `Bob +ticks run again 6`},
	},
}

func TestEveryLessonsFigures(t *testing.T) {
	t.Parallel()
	for _, name := range Names {
		l := BuiltIn(name)
		for fixed, patterns := range map[bool][]string{false: wanted[l.Name].off, true: wanted[l.Name].on} {
			var report string
			for _, part := range l.Parts {
				budget := reportWork
				figures, err := part.Scenario(fixed).report(&budget)
				if err != nil {
					t.Fatal(err)
				}
				report += figures
				// The first lane is right, and so are all with the fix.
				isWrong := strings.Contains(figures, "WRONG")
				if isWrong == fixed || !strings.Contains(strings.Split(figures, "\n")[0], "OK") {
					t.Errorf("%s, fixed %v:\n%s", l.Name, fixed, figures)
				}
			}
			if len(patterns) == 0 {
				t.Errorf("%s has no figures to check", l.Name)
			}
			for _, pattern := range patterns {
				if !regexp.MustCompile(pattern).MatchString(report) {
					t.Errorf("%s, fixed %v: no %q in\n%s", l.Name, fixed, pattern, report)
				}
			}
		}
	}
}

func TestEveryFileIsOnTheMenu(t *testing.T) {
	if entries, _ := files.ReadDir("lessons"); len(entries) != len(Names) {
		t.Errorf("%d files and %d names", len(entries), len(Names))
	}
}

func TestARunIsTheSameHoweverItIsWatched(t *testing.T) {
	l := BuiltIn("prediction")
	outcome := func(step time.Duration) string {
		s := l.Parts[2].Broken
		run := Start(s.Lanes, s.Link)
		for run.Now < 7*time.Second {
			run.AdvanceTo(run.Now+step, never)
		}
		return fmt.Sprint(run.Lanes[0].History().Messages, run.Lanes[1].History().Messages, run.Lanes[2].Measure())
	}
	if outcome(time.Millisecond) != outcome(7*time.Second) {
		t.Error("the terminal's frame rate changed the lesson")
	}
}

func openText(t *testing.T, text string) (*Lesson, error) {
	t.Helper()
	return Parse("mine.yaml", []byte(text))
}

func TestATeachersOwnLesson(t *testing.T) {
	l, err := openText(t, "\ufeffSymptom: \"slow\\e[2J\"\r\nmax-ticks: 1\r\nlanes:\r\n- fps: 15\r\n- {fps: 30, fix: {max-ticks: 1}}\r\nfix: {max-ticks: 0}\r\n")
	if err != nil {
		t.Fatal(err)
	}
	want := "mine: slow\ufffd[2J\n\nfix: off\n  lane 1  game speed 0.25x\n  lane 2  game speed 0.50x\n\nfix: on\n  lane 1  game speed 1.00x\n  lane 2  game speed 0.50x\n"
	if got, err := l.Report(); got != want {
		t.Error(got, err)
	}
}

func TestAReportsWorkIsBounded(t *testing.T) {
	for text, want := range map[string]error{
		"lanes: {hz: 10000, particles: 10000, scene: wall, max-frame: 0, tick-cost: 1s, duration: 2h}":   errTooMuchWork,
		"{scene: gas, particles: 1000000, lanes: [{}]}":                                                  errTooMuchWork,
		"{scene: gas, particles: 5000, lanes: [{}], parts: [" + strings.Repeat("{title: a}, ", 8) + "]}": errTooMuchWork,
		"{particles: 1000000, lanes: [{}], at: [" + strings.Repeat("0=reset, ", 1000) + "]}":             errTooMuchWork,
		"{hz: 1000, link: 1s, view: peers, lanes: [{}, {}]}":                                             nil,
	} {
		l, err := openText(t, text)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := l.Report(); !errors.Is(err, want) {
			t.Errorf("%.80s: %v", text, err)
		}
	}
}

func TestAnErrorInALessonIsNamedWithItsLine(t *testing.T) {
	const lane = "lanes:\n- fps: 30\n"
	for text, want := range map[string]string{
		"hz: 60":                   "needs `lanes:`",
		lane + "  hz: 0":           `line 3: hz: "0" is not a rate`,
		lane + "  mistake: typo":   `line 3: mistake: no mistake "typo": there are blended-teleport, float32-clock`,
		lane + "figure: pie":       `line 3: figure: no figure "pie"`,
		lane + "captoin: hello":    "line 3: captoin: unknown key; did you mean caption?",
		lane + "  caption: hello":  "line 3: caption: does not belong here",
		lane + "fix:\n  step: big": "line 4: step:",
		lane + "link: 50":          "line 3: link: needs a `loop` in each lane",
		lane + "knob:\n  fps: [30, 60]\n  fps: [30, 144]": "fps: already given",
		lane + "# Caf\xe9\ncaption: >\n  one\n  Caf\xe9":  "line 6: the file is not UTF-8",
		lane + "loop: |\n  x = 1\n  y = x ** 2":           "mine.yaml:5: Starlark has no **",
		lane + "  setup: a = 1\n  loop: b = c":            "mine.yaml:4: c has no value",
		lane + "loop: >\n  x = 1":                         "line 3: loop: write | in place of >",
		lane + "- {name: Lane 1}\nlink: 50\nloop: x = 1":  "line 4: link: two lanes are named",
		lane + "link: {los: 1}":                           "did you mean loss?",
		lane + "link: {loss: 5}":                          "line 3: loss: \"5\" is not a share",
		lane + "link: 50\nloop: x = 1":                    "line 3: link: joins two to four lanes",
		lane + "knob: {link.delay: [1, 2]}":               "needs a link to turn",
		lane + "knob: fps":                                "line 3: knob: takes one name and its values",
		lane + "knob: {fsp: [1, 2]}":                      "did you mean fps?",
		lane + "knob: {fps: [30, fast]}":                  `line 3: fps: "fast" is not`,
		lane + "engines: {unreal: Tick}":                  "line 3: unreal: is not one of unity",
		lane + "playback: 0":                              "line 3: playback:",
		lane + "caption: " + strings.Repeat("word ", 60):  "line 3: caption: is over 3 lines",
		lane + strings.Repeat("- fps: 30\n", 4):           "line 6: lanes: there may be at most 4",
		"fix: &again\n  fix: *again":                      "line 2: fix: does not belong here",
	} {
		if _, err := openText(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %q", text, err, want)
		}
	}
}

func TestAScriptsPlotsAreALessonsFigures(t *testing.T) {
	l, err := openText(t, `duration: 1s
setup: keep = 0.99
loop: |
  speed, n = 1, 0
  for frame in frames():
      speed *= keep
      n += 1
      plot("speed", speed)
      plot("\x1b[2Jframes", n)
lanes: [{fps: 30}, {fps: 144, fix: {loop: "for frame in frames(): plot('own', 1 / (now() < 0.5))"}}]
`)
	if err != nil {
		t.Fatal(err)
	}
	budget := reportWork
	want := "  lane 1  speed 0.740, \ufffd[2Jframes 30\n  lane 2  speed 0.235, \ufffd[2Jframes 144\n"
	if got, err := l.Parts[0].Broken.report(&budget); got != want || l.Parts[0].Broken.View != Curves {
		t.Error(got, err)
	}
	if _, err := l.Report(); !strings.Contains(fmt.Sprint(err), "mine.yaml:10: this divides by zero") {
		t.Error(err)
	}
}

func TestEveryBuiltInLessonHasAScriptAKnobAndItsOwnWordsForEngines(t *testing.T) {
	for _, name := range Names {
		l := BuiltIn(name)
		source, err := l.Source()
		if err != nil || !strings.Contains(source, "\nengines:") {
			t.Errorf("%s has no engines: %v", l.Name, err)
		}
		for _, part := range l.Parts {
			for _, s := range []*Scenario{&part.Broken, &part.Fixed} {
				if !s.RunsScripts() || s.Knob.Name == "" || s.Knob.At < 0 {
					t.Errorf("%s, %s: %+v", l.Name, part.Title, s.Knob)
				}
			}
		}
	}
}

func TestEveryLessonCanBePlayedAtEveryValueOfItsKnob(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range Names {
		for _, part := range BuiltIn(name).Parts {
			for i := range part.Broken.Knob.Values {
				s, err := part.Scenario(i%2 == 1).Turned(i)
				if err != nil || s.Draws() && s.Button == "" {
					t.Fatalf("%s has no button, or %v", name, err)
				}
				run := Start(s.Lanes, s.Link)
				length := min(run.MeasuredLength(), 2*time.Second)
				for range 3 {
					run.AdvanceTo(run.Now+time.Duration(random.Int64N(int64(length/2))), never)
					run.Press()
				}
				run.AdvanceTo(run.Now+length/2, never)
				if err := run.Err(); err != nil || strings.Contains(s.Lanes[len(s.Lanes)-1].Name, "{") {
					t.Errorf("%s at %s: %v", name, s.Knob.Values[i], err)
				}
				run.Close()
			}
		}
	}
}

func never() bool { return false }
