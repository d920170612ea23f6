package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/term/internal/disk"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
)

func scriptCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "script [LESSON|FILE]",
		Short: "Print a game loop to edit, and to run with --loop",
		Long: `Print the textbook loop as a script or, given a lesson, the loop that it runs.
Save it and run it with --loop: each time you save, the new text takes over.

A script is Starlark, which is much like Python. It is given:

  frames()               each frame's length in seconds, for a for loop
  hz                     the tick rate that is set
  start()                the scene at its start: a world, with .x and .y
  step(world, dt)        the world dt later; counts as a tick, unless again=True
  tick(dt)               counts a tick, for physics of your own
  pressed()              true in the frame in which k was pressed
  kick(world), kick()    the world, pushed; counts a press as acted on
  lerp(a, b, t)          between two numbers or two worlds
  extrapolate(world, s)  a guess at the world, s seconds on; it is no tick
  draw(world)            this frame's picture; or draw(x), or draw(x, y)
  plot(name, value)      a point of a graph; also graph=, range= and log=
  sprite(x, y, text)     text in this frame's picture, which is 1 by 1
  line(x1, y1, x2, y2)   a line in it
  mark(x, y, text)       faint text that stays
  note(x, y, text)       a sentence with a pointer to that place
  verdict(ok, text)      OK or WRONG, at the top left
  view(left, right)      the part of the world to show; also bottom and top
  send(lane, value)      to another lane of a lesson that has a link
  receive()              the values that have arrived
  now(), sleep(seconds)  the wall clock, and a wait
  random(), math, float32(x)`,
		Example: `  fixstep script > mine.star
  fixstep --loop mine.star
  fixstep script stale-previous > bug.star
  fixstep script stale-previous --fix`,
		Args:              arguments(0, 1),
		ValidArgsFunction: cobra.FixedCompletions(lesson.Names, cobra.ShellCompDirectiveDefault),
	}
	fixed := cmd.Flags().Bool("fix", false, "print the lesson's loop with its fix")
	part := addParsed(cmd, "part", "1", "print the loop of part `N` of the lesson", parseCount)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 1:
			return printLessonScript(cmd, args[0], part.value, *fixed)
		case *fixed || cmd.Flags().Changed("part"):
			return errors.New("--fix and --part need a lesson, as in `fixstep script input --fix`")
		}
		return output(cmd, script.Textbook)
	}
	return cmd
}

func printLessonScript(cmd *cobra.Command, name string, part int64, fixed bool) error {
	l, err := disk.Lesson(name)
	if err != nil {
		return err
	}
	if part > int64(len(l.Parts)) {
		return noSuchPart(l, part)
	}
	program := l.Parts[part-1].Scenario(fixed).Script()
	if program == nil {
		return fmt.Errorf("%s has no script: it runs the engine's own loop, which `fixstep script` prints", l.Name)
	}
	return output(cmd, strings.Join(program.Lines, "\n")+"\n")
}
