package script

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
)

// A notebook is a host that only writes down what it is told.
type notebook struct {
	machine  *Machine
	lines    []int
	pictures []Picture
	printed  []string
}

func (n *notebook) BeforeLine() {
	if n.machine != nil {
		n.lines = append(n.lines[:min(len(n.lines), 100)], n.machine.Line())
	}
}

func (n *notebook) Draw(p Picture)                            { n.pictures = append(n.pictures, p) }
func (n *notebook) Print(line string)                         { n.printed = append(n.printed, line) }
func (n *notebook) MayTick() bool                             { return true }
func (n *notebook) Tick(Tick)                                 {}
func (n *notebook) Kick()                                     {}
func (n *notebook) Plot(string, history.Graph, float64) error { return nil }
func (n *notebook) Pressed() bool                             { return false }
func (n *notebook) Now() float64                              { return 0 }
func (n *notebook) Sleep(float64)                             {}

func (n *notebook) Send(string, Parcel) error  { return nil }
func (n *notebook) Receive() ([]Parcel, error) { return nil, nil }

// play runs some frames of 1/8 s on the track, at 4 Hz.
func play(t *testing.T, source string, frames int) (*notebook, error) {
	t.Helper()
	program, err := Compile("mine.star", source)
	if err != nil {
		return nil, err
	}
	world, err := scene.New("track", 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	n := new(notebook)
	n.machine = Start(program, Setup{Hz: 4, World: world}, n)
	t.Cleanup(n.machine.Close)
	for range frames {
		n.machine.Frame(0.125)
	}
	return n, n.machine.Err()
}

const everyFrame = "for frame in frames():\n    "

// The right-hand sides are what Python 3.11 prints for float(expression).
func TestNumbersAreThoseOfPython(t *testing.T) {
	for expression, want := range map[string]float64{
		"1 // 0.1": 9, "-1 // 0.1": -10, "1 % 0.1": 0.09999999999999995, "-7 % 3": 2, "7 % -3.0": -2, "-7 // 2": -4, "7 / 2": 3.5,
		"0.1 + 0.2": 0.30000000000000004, "True + True": 2, "0.5 * (3 > 2)": 0.5, "int(-2.7)": -2, "True == 1": 1,
		`float("nan") == float("nan")`: 0, `float("nan") > 1`: 0, `float("nan") != 1`: 1, "(1 << 70) % 1000": 424,
		"max([abs(-3), 2], key=lambda v: -v)": 2, "[n * n for n in range(5) if n % 2][-1]": 9, "{1: 2}[1] if 3 not in [1] else 0": 2,
		"float32(0.1)": 0.10000000149011612, "lerp(1, 3, 0.25)": 1.5, "hz": 4,
	} {
		n, err := play(t, everyFrame+"draw("+expression+")", 1)
		if err != nil || n.pictures[0].At.X != want {
			t.Errorf("%s: %+v, %v; want %v", expression, n, err, want)
		}
	}
}

func TestRewritingChangesNoMeaning(t *testing.T) {
	n, err := play(t, `
calls, counts = [], [0, 0]
def index(*, to=1):
    calls.append(to)
    return to
counts[index()] += 5
same = counts
counts += [7]
for frame in frames():
    if len(calls) > 1:
        print(earlier, same, len(calls))
    earlier = frame
    calls.append(0)
`, 2)
	if want := []string{"0.125 [0, 5, 7] 2"}; err != nil || !slices.Equal(n.printed, want) {
		t.Errorf("%+v, %v", n, err)
	}
}

func TestEveryLineIsMarkedInTheOrderThatItRuns(t *testing.T) {
	n, err := play(t, Textbook, 2)
	if want := []int{5, 6, 10, 11, 5, 6, 7, 8, 9, 6, 10, 11}; err != nil || !slices.Equal(n.lines, want) {
		t.Errorf("%v, %v", n.lines, err)
	}
	want := "[{dt 0.2500} {accumulator 0.0000} {previous x=0.0000} {current x=0.2500} {frame 0.1250} {alpha 0.0000}]"
	if got := fmt.Sprint(n.machine.Variables()); got != want {
		t.Error(got)
	}
}

func TestTheVariablesOfAFunctionAreShown(t *testing.T) {
	n, err := play(t, "def main():\n    log = [0] * 99\n    for frame in frames():\n        name = '\\x1b[2J'\nmain()", 1)
	want := `[{log 99 items} {frame 0.1250} {name "\x1b[2J"}]`
	if got := fmt.Sprint(n.machine.Variables()); err != nil || got != want {
		t.Error(got, err)
	}
}

// The runner does a lap a second, so the world of age t is at the fraction of t.
func TestWorldsAreValuesAndBlendAcrossAWrap(t *testing.T) {
	n, err := play(t, `
a = step(start(), 0.75)
b = step(step(kick(kick(a)), 0.25), 0.25)
for world in [a, b, lerp(a, b, 0.25), lerp(a, b, 0.75), lerp(b, a, 0.25), lerp(lerp(a, b, 0.75), a, 0.5), extrapolate(a, 0.5), start()]:
    draw(world)
`+everyFrame+"pass", 0)
	if err != nil {
		t.Fatal(err)
	}
	for i, age := range []float64{0.75, 1.25, 0.875, 1.125, 1.125, 0.9375, 1.25, 0} {
		if p := n.pictures[i]; p.Age != age || p.At.X != math.Mod(age, 1) {
			t.Errorf("picture %d is of %v s, at %v; want %v s", i, p.Age, p.At.X, age)
		}
	}
}

func TestAnErrorIsNamedWithItsLineAndWhatToWrite(t *testing.T) {
	for source, want := range map[string]string{
		"speed = 1\n" + everyFrame + "draw(sped)":          `3: sped has no value; did you mean speed\?`,
		"speed = 1\n" + everyFrame + "sped += 1":           `3: sped has no value; did you mean speed\?`,
		everyFrame + "total += frame":                      `2: total has no value yet`,
		everyFrame + "drw(1)":                              `2: .*did you mean draw\?`,
		everyFrame + "x = 2 ** 3":                          `2: .*math.pow`,
		everyFrame + "x = '**' +":                          `2: the line ends too soon`,
		everyFrame + `print(f"{frame}")`:                   `2: .*format`,
		everyFrame + "x = 0 < frame < 1":                   `2: .*a < x and x < b`,
		everyFrame + "if pressed: kick()":                  `2: .*write pressed\(\)`,
		everyFrame + "draw(lerp(0, 1, 0)\n    x = 1":       `2: a bracket on this line is never closed`,
		everyFrame + "draw(round(frame))":                  `2: .*math.round`,
		everyFrame + "draw(sqrt(frame))":                   `2: .*math.sqrt`,
		everyFrame + "step(start())":                       `2: this is step\(world\): write step\(world, dt\)`,
		everyFrame + "tick(-1)":                            `2: dt is -1`,
		everyFrame + "start().x = 1":                       `2: a world never changes`,
		everyFrame + "x = start() * 2":                     `2: a world is not a number`,
		everyFrame + "x = 1 / 0":                           `2: this divides by zero`,
		everyFrame + `fail("\x1b[2J")`:                     `2: fail: \x{fffd}\[2J$`,
		everyFrame + "break":                               `2: the script ended after 1 frame`,
		"for frame in frames()\n    pass":                  `1: .*end with a colon`,
		"for frame in frames():\npass":                     `2: this line has to be indented`,
		"for frame in frames:\n    pass":                   `1: a function is used as a value`,
		"x = 0\ndef f():\n    x += 1\nf()":                 `3: .*pass it in and return it`,
		everyFrame + "if frame => 1: pass":                 `2: write >= for =>`,
		everyFrame + "x = 0\n\tx = 1":                      `3: .*tabs`,
		"while (True) {\n  x = 1\n}":                       `1: a block takes no braces`,
		"x = 0 // seconds":                                 `1: .*start it with #`,
		"x = 250ms":                                        `1: a number takes no ms`,
		"while True:\n    draw(frame)":                     `2: .*for frame in frames`,
		"a = b = 0":                                        `1: .*a, b = value, value`,
		"import random":                                    `1: .*there already`,
		"class Ball:\n    pass":                            `1: Starlark has no class`,
		`load("other.star", "x")`:                          `1: load is refused`,
		`open("notes.txt")`:                                `1: .*reaches no file`,
		"x = 1":                                            `1: the script ended without a frame`,
		"\n":                                               ` the script is empty`,
		"#" + strings.Repeat("long ", MaxSize/5) + "\nx=1": ` the script is over the limit of 64 KiB`,
	} {
		_, err := play(t, source, 1)
		var scriptError *Error
		if !errors.As(err, &scriptError) || !regexp.MustCompile("^mine.star:"+want).MatchString(err.Error()) {
			t.Errorf("%.60q: %v; want %s", source, err, want)
		} else if scriptError.Line > 0 && strings.TrimSpace(scriptError.Code) != strings.TrimSpace(strings.Split(source, "\n")[scriptError.Line-1]) {
			t.Errorf("%.60q quotes %q", source, scriptError.Code)
		}
	}
}

func TestWhatWouldNeverEndIsStopped(t *testing.T) {
	const nested = "a = (0,)\nfor i in range(60):\n    a = (a, a)\n"
	for source, want := range map[string]string{
		everyFrame + "while True:\n        pass":                                     `2: stopped: this loop went round`,
		everyFrame + "while True:\n        tick(0.1)":                                `2: stopped: this loop ran \d+ ticks`,
		everyFrame + "while frame > 0:\n        frame -= 1e-9\n        tick(1e-9)":   `2: .* 0.125 s is due over \d+ ticks`,
		"a = [0] * 500000000":                                                        `1: .*too large`,
		"a = 500000000 * 'ab'":                                                       `1: .*too large`,
		"a = list(range(500000000))":                                                 `1: .*too large`,
		"s = 'x'\nwhile True:\n    s += s":                                           `3: .*too large`,
		"s = 'x'\nwhile True:\n    s = '%s%s' % (s, s)":                              `3: .*too large`,
		"s = 'x' * 9999\ngetattr(s, 'replace')('x', s)":                              `2: .*too large`,
		"s = 'x' * 9999\ns.join(s.split('x'))":                                       `2: .*too large`,
		"a = [0]\nwhile True:\n    a += a":                                           `3: .*too large`,
		"n = 2\nwhile True:\n    n *= n":                                             `3: this number has grown too large`,
		nested + "str(a)":                                                            `4: .*too large`,
		nested + "{a: 1}":                                                            `4: .*too large`,
		"a = []\n" + everyFrame + "a.append('x' * 999999)":                           `[23]: stopped: the script holds over 100 MB`,
		"f = 0\n" + everyFrame + "f = lambda a=f, b='x' * 999999, c='y' * 999999: 0": `[23]: stopped: the script holds over 100 MB`,
		"def f():\n  a = []\n  for frame in frames(): a.append('x' * 999999)\nf()":   `3: stopped: the script holds over 100 MB`,
		"a = [[0] * 999999 for i in range(99)]":                                      `1: stopped: `,
	} {
		runtime.GC() // or what the last script left would count as the heap that this one starts from
		if _, err := play(t, source, 400); !regexp.MustCompile("^mine.star:" + want).MatchString(fmt.Sprint(err)) {
			t.Errorf("%q: %v; want %s", source, err, want)
		}
	}
}

func TestWhatOneScriptHoldsDoesNotStopAnother(t *testing.T) {
	const busy = "for i in range(5000): x = i"
	sound, err := play(t, everyFrame+busy, 1)
	for range 4 {
		_, holdErr := play(t, "a = []\n"+everyFrame+"a.append('x' * 900000)", 90) // 81 MB, which stay until the test ends
		err = errors.Join(err, holdErr)
	}
	for range 100 {
		sound.machine.Frame(0.125)
	}
	if err := errors.Join(err, sound.machine.Err()); err != nil {
		t.Error(err)
	}
}

func TestAValueThatIsHeldManyTimesCountsOnce(t *testing.T) {
	if _, err := play(t, "s, row, a = 'x' * 9999, [0] * 9999, []\n"+everyFrame+"a.append(s); a.append(row)", 12_000); err != nil {
		t.Error(err)
	}
}

// The clock is set back before each line, as if the machine took ten times the estimate of its work.
type slowMachine struct {
	notebook
	seen time.Duration
}

func (s *slowMachine) BeforeLine() {
	if m := s.machine; m != nil {
		m.budget.checked = m.budget.checked.Add(-10 * (m.Work() - s.seen))
		s.seen = m.Work()
	}
}

func TestASlowMachineRunsWhatAFastOneDoes(t *testing.T) {
	program, err := Compile("mine.star", everyFrame+"for i in range(80000): tick(0.001)")
	if err != nil {
		t.Fatal(err)
	}
	world, _ := scene.New("track", 1, 1)
	host := new(slowMachine)
	host.machine = Start(program, Setup{Hz: 4, World: world}, host)
	defer host.machine.Close()
	host.machine.Frame(0.125)
	if took := host.machine.budget.took; host.machine.Err() != nil || took < mostTimeOver {
		t.Error(took, host.machine.Err())
	}
}

func TestASourceIsFollowedThroughItsSaves(t *testing.T) {
	saved := "\ufeff" + strings.ReplaceAll(Textbook, "\n", "\r\n")
	file := NewSource("mine.star", MaxSize, func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(saved)), nil })
	if program, err := file.Compile(); err != nil || program.source != Textbook {
		t.Error("with a BOM and CRLF:", err)
	}
	saved = ""
	halfWay := file.Poll()
	saved = "x = 1"
	if polls := []bool{halfWay, file.Poll(), file.Poll(), file.Poll()}; !slices.Equal(polls, []bool{false, false, true, false}) {
		t.Error(polls)
	}
}
