package lab

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/text"
)

// ExerciseKeys lists what an exercise may have.
var ExerciseKeys = []string{
	"file", "title", "task", "hints", "hint", "start", "secret", "build", "run",
	"rid-of", "allow", "same", "ends", "passes", "whole", "fps", "duration", "picture", "show", "legend",
}

// plainName is a name that stays inside a student's folder, and that every system and spreadsheet takes as it is.
var plainName = regexp.MustCompile(`^[\pL\pN][\pL\pN_. -]*$`)

const longestName = 60

func readExercise(node config.Node) *Exercise {
	node.Allow(ExerciseKeys...)
	for _, key := range []string{"file", "task", "start"} {
		if strings.TrimSpace(node.Get(key).Text()) == "" {
			node.Get(key).Fail("an exercise needs `%s:`", key)
		}
	}
	file, start, build, secret := node.Get("file"), node.Get("start"), node.Get("build"), node.Get("secret")
	e := &Exercise{
		File: file.Text(), Task: text.PrintableLine(node.Get("task").Text()),
		Legend: text.Printable(strings.TrimSpace(node.Get("legend").Text())),
		Build:  readCommand(build), Run: readCommand(node.Get("run")),
		Start: strings.TrimRight(start.Text(), "\n") + "\n",
	}
	e.Title = text.PrintableLine(node.Get("title").TextOr(e.File))
	for _, hint := range slices.Concat(node.Get("hint").Texts(), node.Get("hints").Texts()) {
		e.Hints = append(e.Hints, text.Printable(strings.TrimRight(hint, "\n")))
	}
	var err error
	e.IsSecret, err = strconv.ParseBool(secret.TextOr("false"))
	isScript := strings.EqualFold(path.Ext(e.File), ".star")
	switch {
	case err != nil:
		secret.Fail("needs true or false")
	case !plainName.MatchString(e.File) || text.Width(e.File) > longestName:
		file.Fail("%.70q is not a plain name, such as 1-drag.star", e.File)
	case !isScript && !e.IsProgram():
		file.Fail("a script's name ends in .star; a program needs `run:`, such as python3 %s", e.File)
	case build.IsGiven() && !e.IsProgram():
		build.Fail("needs `run:` too")
	}
	start.RefuseFolded()
	if len(e.Text()) > script.MaxSize {
		start.Fail("it is over the limit of 64 KiB")
	}
	e.goal = readGoal(node)
	e.readPicture(node.Get("picture"), node.Get("show"))
	return e
}

// readCommand takes a line of words, or a list of them.
func readCommand(node config.Node) []string {
	words := node.Texts()
	if len(words) != 1 {
		return words
	}
	if strings.ContainsAny(words[0], `&|;<>"'$*`) {
		node.Fail("the command is not given to a shell: put a compiler under `build:`, " +
			"and write words that hold spaces as a list, such as [python3, my game.py]")
	}
	return strings.Fields(words[0])
}

func (e *Exercise) readPicture(picture, show config.Node) {
	for _, node := range []config.Node{picture, show} {
		if node.IsGiven() && e.IsProgram() {
			node.Fail("is for a script: the lab draws what a program prints as curves")
		}
	}
	e.picture = lesson.ReadPicture(slices.Collect(picture.Items)...)
	if !show.IsGiven() && (e.IsProgram() || e.picture == nil && e.goal.hasPlots()) {
		return
	}
	if !show.IsGiven() {
		const lanes = "[{name: 30 fps, fps: 30}, {name: 60 fps}, {name: 144 fps, fps: 144}]"
		show = config.Parse("show", []byte("{duration: "+e.goal.duration.String()+", lanes: "+lanes+"}"))
	}
	if l, err := lesson.ParseNode(e.File, show); err == nil { // an error is the course's too
		e.show = l.Parts[0].Scenario(false)
	}
}
