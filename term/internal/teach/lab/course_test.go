package lab

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/script"
)

func parse(file string) (Course, error) { return Read(config.Parse("mine.yaml", []byte(file))) }

func TestAnErrorInACourseNamesItsLine(t *testing.T) {
	const start = "exercises:\n  - file: a.star\n    task: Mend it.\n    start: pass\n"
	for _, c := range []struct {
		file string
		line int
		says string
	}{
		{start, 2, "nothing says when"},
		{start + "    rid-of: no-blnd", 5, "no-blend"},
		{start + "    smae: x", 5, "same"},
		{start + "    ends: {x: far}", 5, "not a number"},
		{start + "    passes: {9s: {x: 1}}", 5, "within the run of 3s"},
		{start + "    hints: [Why?, Try it]\n    same: x", 5, "not valid YAML"},
		{start + "    same: x\n    title: t\n   legend: l\n    fps: 60", 7, "not valid YAML"},
		{start + "    ends: {x: 0}", 5, "of 0 is nothing"},
		{start + "    same: x\n    fps: 60", 6, "fps"},
		{start + "    same: x\n    picture: |\n      view(0, 1)\n      sprite(\n", 8, ""},
		{start + "    same: x\n    run: make && ./a", 6, "not given to a shell"},
		{start + "    same: x\n  - {file: A.star, task: t, start: s, same: x}", 6, "earlier exercise"},
		{strings.Replace(start, "a.star", "../a.star", 1) + "    same: x", 2, "not a plain name"},
		{strings.Replace(start, "a.star", "a.py", 1) + "    same: x", 2, "needs `run:`"},
	} {
		_, err := parse(c.file)
		place := regexp.MustCompile(fmt.Sprintf(`mine.yaml(, line |:)%d\b`, c.line))
		if err == nil || !place.MatchString(err.Error()) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s\ngot %v, want %s and %q", c.file, err, place, c.says)
		}
	}
}

func TestTheGameCourseTakesRightAnswersAndNoOthers(t *testing.T) {
	course := BuiltIn("game")
	const drag, cooldown, force = 0, 1, 2
	for _, c := range []struct {
		index int
		edits []string
		says  string // or nothing, if it is solved
	}{
		{drag, nil, "frame-dependent"},
		{drag, []string{"*= 0.98", "*= math.pow(0.98, 60 * frame)"}, ""},
		{drag, []string{"*= 0.98", "*= math.exp(-1.212 * frame)"}, ""},
		{drag, []string{"*= 0.98", "*= math.pow(0.98, frame)"}, "has to end within"},
		{drag, []string{"*= 0.98", "= 0", "x, speed = 0", "x, speed = 49"}, "never changes"},
		{drag, []string{`plot("x", x)`, "pass"}, "nothing is plotted"},
		{cooldown, nil, "frame-dependent"},
		{cooldown, []string{"    timer = 0", "    timer -= 0.07"}, ""},
		{cooldown, []string{"    timer = 0", "    timer %= 0.07"}, ""},
		{cooldown, []string{"    timer = 0", "    timer -= 0.1", ">= 0.07", ">= 0.1"}, "has to end within"},
		{cooldown, []string{"shots += 1", "shots = min(shots + 50, 42)"}, "after 500ms"},
		{cooldown, []string{"shots += 1", "pass", "timer += frame", "shots += 14 * frame"}, "whole number"},
		{force, []string{"x += speed * dt", "x += 3 * dt"}, "after 1s"},
		{force, nil, "frame-dependent"},
		{force, []string{"force += 12", "pass", "(force - 10)", "(12 - 10)"}, ""},
		{force, []string{"force += 12", "force = 12"}, "frame-dependent"},
		{force, []string{"force += 12", "pass"}, "has to end within"},
	} {
		e := course[c.index]
		v := judged(e, strings.NewReplacer(c.edits...).Replace(e.Text()))
		if v.Solved != (c.says == "") || !strings.Contains(v.Reason(), c.says) {
			t.Errorf("%s with %q: solved is %v, for %q", e.File, c.edits, v.Solved, v.Reason())
		}
	}
}

// classOf returns folders in which every file differs, so that none is spared a check.
func classOf(students int) (folders []Folder) {
	for student := range students {
		folders = append(folders, exercises.Open(func(file string) *script.Source {
			return sourceOf(fmt.Sprintln(script.Textbook, "\n#", student))(file)
		}, nil))
	}
	return folders
}

func TestMarkingTogetherGivesEachFileItsOwnVerdict(t *testing.T) {
	course := exercises[2:4]
	folders := []Folder{
		course.Open(sourceOf(exercises[3].Text()), nil), course.Open(sourceOf("while True: pass"), nil),
		course.Open(sourceOf(script.Textbook), nil), course.Open(sourceOf(exercises[3].Text()), nil),
	}
	if err := Mark(t.Context(), folders, func(int, int) {}); err != nil {
		t.Fatal(err)
	}
	for i, want := range []int{1, 0, 2, 1} {
		if got := folders[i].Solved(); got != want {
			t.Errorf("folder %d has %d solved, want %d", i, got, want)
		}
	}
}

func BenchmarkMarking120Folders(b *testing.B) {
	for b.Loop() {
		if err := Mark(b.Context(), classOf(120), func(int, int) {}); err != nil {
			b.Fatal(err)
		}
	}
}
