package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/web/player"
)

// pinStart begins a pinned still: a command, and under it the screen that it prints.
const pinStart = "$ fixstep "

// readPin returns the figure that runs a pin's command. The loop, unless it is nil, is a part of its file.
func readPin(clone fs.FS, pin, defaults string, loop *editor) (*figure, error) {
	lines := strings.Split(strings.TrimSuffix(pin, "\n"), "\n")
	command, screen := lines[0], lines[1:len(lines)-1] // without its footer, as the canvas is
	show, file, err := parseCommand(strings.Fields(strings.TrimPrefix(command, pinStart)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", command, err)
	}
	f := &figure{Show: show, pinned: strings.Join(screen, "\n"), Editor: loop}
	f.Size = size{lessonColumns, lessonColumns, len(screen), len(screen)}
	if show.Kind == player.Visualizer {
		f.Show.Defaults, f.Size.LeastColumns = defaults, phoneColumns
	}
	name, whole, err := readFile(clone, file)
	if err != nil {
		return nil, err
	}
	f.Label = "A running picture of " + strings.TrimSuffix(name, path.Ext(name))
	f.Show.File = player.File{Name: name, Before: whole}
	var code string
	if loop != nil {
		if !f.findLoop(player.Cuts(name, whole, loop.Code)) {
			return nil, errLoopWithoutFigure(loop)
		}
		code = loop.Code
	}
	_, f.Still, err = f.hold(code)
	return f, err
}

// findLoop takes the cut whose lines the figure really runs, for a lesson may have them in several parts.
// An error is planted in each, to see whether it shows.
func (f *figure) findLoop(cuts []player.File) (found bool) {
	for _, cut := range cuts {
		f.Show.File = cut
		if status, _, err := f.hold("fail()\n" + f.Editor.Code); err == nil && status.Failure != nil {
			return true
		}
	}
	return false
}

// hold returns a figure at its moment, with some code in its editor.
func (f *figure) hold(code string) (player.Status, string, error) {
	opening := &player.Opening{Show: f.Show, StandsStill: true}
	if f.Editor != nil {
		opening.Code = f.Editor.Code
	}
	request := player.Request{Open: opening, Code: &code, Columns: f.Size.MostColumns, Rows: f.Size.LeastRows}
	status, picture, err := new(player.Player).Answer(request)
	if err != nil {
		return status, "", err
	}
	return status, picture.String(), nil
}

// parseCommand takes `--loop FILE` with any settings, or `learn LESSON`.
func parseCommand(args []string) (show player.Show, file string, err error) {
	flags := pflag.NewFlagSet("fixstep", pflag.ContinueOnError)
	for _, name := range config.Keys() {
		flags.Func(name, "", func(value string) error {
			entry := config.Entry{Name: engine.Name(name), Value: value, Where: "--" + name}
			show.Settings = append(show.Settings, entry)
			return nil
		})
	}
	flags.Func("still", "", func(value string) (err error) {
		show.Moment, err = engine.ParseSeconds(value)
		return err
	})
	flags.String("size", "", "") // the pin shows it
	flags.StringVar(&file, "loop", "", "")
	flags.BoolVar(&show.Fixed, "fix", false, "")
	part := flags.Int("part", 1, "")
	err = flags.Parse(args)
	show.Kind, show.Part = player.Visualizer, *part-1
	if flags.Arg(0) == "learn" {
		show.Kind, file = player.Lesson, flags.Arg(1)
	}
	if file == "" || show.Moment == 0 {
		err = cmp.Or(err, fmt.Errorf("only a --still of a lesson or of a --loop can be a figure"))
	}
	return show, file, err
}

// readFile takes a path in the clone, or the name of a built-in lesson.
func readFile(clone fs.FS, file string) (name, whole string, err error) {
	if slices.Contains(lesson.Names, file) {
		name = file + ".yaml"
		whole, err = lesson.BuiltIn(file).Source()
	} else {
		var data []byte
		data, err = fs.ReadFile(clone, file)
		name, whole = path.Base(file), string(data)
	}
	return name, strings.ReplaceAll(whole, "\r\n", "\n"), err
}
