package player

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/teach/lab"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/page/dashboard"
)

// A browser is a modelled one, with a screen of some rate.
type browser struct {
	*testing.T
	player   Player
	screenHz float64
	status   Status
	screen   string
}

func open(t *testing.T, opening Opening) *browser {
	b := &browser{T: t, screenHz: 60}
	return b.ask(Request{Open: &opening})
}

func visualizerWith(t *testing.T, settings ...string) Show {
	defaults, err := os.ReadFile("../../../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	show := Show{Kind: Visualizer, Defaults: string(defaults)}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, " ")
		show.Settings = append(show.Settings, config.Entry{Name: engine.Name(name), Value: value})
	}
	return show
}

func figureOf(t *testing.T, settings ...string) Opening {
	show := visualizerWith(t, settings...)
	show.File.Name, show.Moment = "mine.star", time.Second
	return Opening{Show: show, Code: script.Textbook}
}

func (b *browser) ask(r Request) *browser {
	b.Helper()
	r.Columns, r.Rows = 80, 23
	status, picture, err := b.player.Answer(r)
	if err != nil {
		b.Fatal(err)
	}
	b.status = status
	if picture != nil {
		b.screen = picture.String()
	}
	return b
}

func (b *browser) run(seconds float64) *browser {
	for range int(seconds * b.screenHz) {
		b.ask(Request{ElapsedMs: 1000 / b.screenHz})
	}
	return b
}

func (b *browser) press(key keys.Key) *browser { return b.ask(Request{Inputs: []Input{{Key: key}}}) }
func (b *browser) edit(code string) *browser   { return b.ask(Request{Code: &code}) }
func (b *browser) history() *history.History   { return b.player.subject.(*visualizer).loop.History() }

func (b *browser) shows(pattern string) *browser {
	b.Helper()
	if !regexp.MustCompile(pattern).MatchString(b.screen) {
		b.Errorf("no %q on the screen:\n%s", pattern, b.screen)
	}
	return b
}

func TestAFigureHasEvenFramesAtARateThatTheScreenLacks(t *testing.T) {
	frames := open(t, figureOf(t, "fps 25")).run(2.05).history().Frames
	if len(frames) != 50 {
		t.Fatalf("%d frames", len(frames))
	}
	for _, frame := range frames[1:] {
		if frame.Elapsed != 40*time.Millisecond {
			t.Fatalf("a frame of %v", frame.Elapsed)
		}
	}
}

func TestTheVisualizerKeepsItsRateOnAnyScreen(t *testing.T) {
	for _, c := range []struct{ screenHz, least, most float64 }{
		{59.94, 599, 599}, {60.05, 600, 600}, {120, 599, 600}, {75, 570, 630}, {144, 570, 630}, {165, 570, 630},
	} {
		b := open(t, Opening{Show: visualizerWith(t)})
		b.screenHz = c.screenHz
		if frames := float64(b.run(10).history().Latest().Number); frames < c.least || frames > c.most {
			t.Errorf("%v frames in 10 s, on a screen of %v Hz", frames, c.screenHz)
		}
	}
}

func TestStartingIsNoStallButLagIs(t *testing.T) {
	b := open(t, Opening{Show: visualizerWith(t)}).ask(Request{ElapsedMs: 900}).run(1)
	if clamped := b.history().Now.Clamped; clamped != 0 {
		t.Errorf("%d frames were clamped", clamped)
	}
	b.press("l").run(0.5).shows("stalled").run(0.5).shows("500 ms dropped")
}

func TestAFigureStartsAgainUntilItIsTouched(t *testing.T) {
	b := open(t, figureOf(t, "at 0.5s=spike")).run(5.3)
	if frames := b.history().Latest().Number; frames > 30 {
		t.Errorf("it is at frame %d", frames)
	}
	b.ask(Request{Inputs: []Input{{Dial: "hz", To: "30"}}}).run(6).shows("sim 30 Hz")
	if dial := b.status.Dials[0]; dial.Values[dial.At] != "30" {
		t.Errorf("the slider is at %+v", dial)
	}
}

func TestAHeldFigureStandsAtItsMomentUntilAKey(t *testing.T) {
	opening := figureOf(t)
	opening.StandsStill = true
	b := open(t, opening).run(1).shows("tick 10 ")
	if !b.status.IsIdle {
		t.Error("it does not rest")
	}
	b.edit(strings.Replace(script.Textbook, "1 / hz", "0.5 / hz", 1)).shows("tick 20 ")
	b.press("k").run(0.5).shows("tick (9|10) ")
}

func TestAWalkNamesItsLineAndEndsAtAnEdit(t *testing.T) {
	b := open(t, figureOf(t)).run(0.5).press("n").run(0.1)
	if b.status.NextLine != 5 {
		t.Errorf("the next line is %d", b.status.NextLine)
	}
	b.edit(script.Textbook + "# changed").run(1).shows("tick (9|10) ")
}

func TestEveryKeyThatTheTourAsksForIsAButton(t *testing.T) {
	b := open(t, Opening{Show: visualizerWith(t)}).press("enter").run(0.1)
	for _, key := range dashboard.TourKeys() {
		if !slices.ContainsFunc(b.status.Buttons, func(b Button) bool { return b.Key == key }) {
			t.Errorf("no button for %q", key)
		}
	}
}

func TestAnErrorInALoopOfALessonHasTheEditorsLine(t *testing.T) {
	const loop = "for frame in frames():\n\n    x = 1\n"
	cuts := Cuts("mine.yaml", "lanes: [{}]\nloop: |\n  for frame in frames():\n\n      x = 1\npicture: sprite(x, 0, 'o')\n", loop)
	if len(cuts) != 1 {
		t.Fatalf("the loop was found %d times", len(cuts))
	}
	b := open(t, Opening{Show: Show{Kind: Lesson, File: cuts[0], Moment: time.Second}, Code: loop})
	for _, c := range []struct {
		to   string
		line int
	}{{"x = 1 +", 3}, {"x = 1 // 0", 3}, {"y = 1", 0}} {
		failure := b.edit(strings.Replace(loop, "x = 1", c.to, 1)).run(0.1).status.Failure
		if failure == nil || failure.Line != c.line {
			t.Errorf("%s gives %+v", c.to, failure)
		}
	}
	if failure := b.edit(loop).run(0.1).status.Failure; failure != nil {
		t.Errorf("the original gives %+v", failure)
	}
}

func TestNoPageSpeaksOfQuittingOrOfAnEditor(t *testing.T) {
	source, _ := lesson.BuiltIn("beat").Source()
	exercise := lab.BuiltIn("loop")[0]
	for _, opening := range []Opening{
		{Show: visualizerWith(t)}, figureOf(t),
		{Show: Show{Kind: Lesson, File: File{Name: "beat.yaml"}}, Code: source},
		{Show: Show{Kind: Exercise, File: File{Name: exercise.File}}, Code: exercise.Start},
	} {
		b := open(t, opening).run(0.5)
		for _, button := range b.status.Buttons {
			words := b.press(button.Key).run(0.1).screen
			for _, row := range b.status.MoreKeys {
				words += row.Help + "\n"
			}
			if found := regexp.MustCompile(`(?i)quit|editor|suspend|save\b|tab:`).FindString(words); found != "" {
				t.Errorf("%q is in\n%s", found, words)
			}
		}
	}
}

func TestAnExerciseIsCheckedAsItIsEdited(t *testing.T) {
	e := lab.BuiltIn("loop")[0]
	b := open(t, Opening{Show: Show{Kind: Exercise, File: File{Name: e.File}}, Code: e.Start})
	for _, c := range []struct {
		step string
		want Verdict
	}{{"1 / 60", NotSolved}, {"frame", Solved}, {"fram", NotSolved}} {
		b.edit(strings.Replace(e.Start, "1 / 60", c.step, 1))
		for b.status.Verdict == Checking {
			b.run(0.1)
		}
		if b.status.Verdict != c.want {
			t.Errorf("a step of %s is %s", c.step, b.status.Verdict)
		}
	}
	if b.status.Failure == nil || b.status.Failure.Line != 3 {
		t.Errorf("the failure is %+v", b.status.Failure)
	}
}

func TestAnArchiveHoldsTheLabsFolder(t *testing.T) {
	data, err := Archive(map[string]string{"1-a.star": "x = 1"})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(archive, "fixstep-lab/1-a.star"); string(text) != "x = 1\n" {
		t.Errorf("%q, %v", text, err)
	}
}
