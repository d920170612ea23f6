package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/diagnosis"
	"github.com/fixstep/fixstep/term/internal/logline"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/report"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
	"github.com/fixstep/fixstep/term/internal/watch"
)

func watchCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "watch [FILE]",
		Short: "Show a running game's timeline, and name its bug",
		Long: `Show a running game's timeline, frame times and trail, and name its bug. The
game has to print, and flush, one line for each frame:

  ` + logline.Example + `

That is the frame's length, the ticks that it ran, and where the player and the
camera were drawn. Only frame_ms is needed, and other output is passed over.
With 2>&1, the game's warnings are too, and do not land on the picture.

On q it prints the report of fixstep analyze. Quitting closes the pipe, which
ends most games at their next print. To leave a game running, send its output
to a file, and watch that.`,
		Example: `  love . 2>&1 | fixstep watch
  love . > game.log &
  fixstep watch game.log`,
		Args: arguments(0, 1),
	}
	settings := addLoopSettings(cmd, defaults)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		capture := &captureFlags{path: "-"}
		if len(args) == 1 {
			capture.path = args[0]
		}
		if err := checkWatchable(capture.path); err != nil {
			return err
		}
		c, notes, err := analysisConfig(settings, true)
		if err != nil {
			return err
		}
		ascii := c.Settings.Values().ASCII
		terminal, err := tty.Open(ascii)
		if err != nil {
			return withoutTerminal(err, "`fixstep analyze` reports on the same lines")
		}
		glyphs := tty.Glyphs(ascii)
		a := analysis{config: c, notes: notes, settings: settings, capture: capture, asciiOnly: glyphs == canvas.ASCII}

		ctx, end := untilSignal()
		defer end(nil)
		var feed *watch.Feed
		source := "standard input"
		if capture.path == "-" {
			feed = watch.FromStream(os.Stdin)
		} else {
			feed, source = watch.FromFile(ctx, capture.path), oneLine(capture.path)
		}
		ended := show(ctx, terminal, page.Watch(feed, source, a.meantHz()), engine.Values{})
		return cmp.Or(ended, a.reportWatched(cmd, feed.Frames(0, math.MaxInt64), lookOf(cmd, glyphs)))
	}
	return cmd
}

func checkWatchable(path string) error {
	if path == "-" && isTerminal(os.Stdin) {
		return errors.New("watch needs a game's output, as in `game | fixstep watch` or `fixstep watch game.log`, with a line like this for each frame: " + logline.Example)
	}
	if info := statPath(path); path != "-" && info != nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: name the file that the game writes", path)
	}
	return nil
}

// reportWatched gives up on a terminal that is stuck, so that a signal still ends the program.
func (a *analysis) reportWatched(cmd *cobra.Command, part watch.Part, look report.Look) error {
	const patience = 2 * time.Second
	printed := make(chan error, 1)
	words := "fixstep: no frame came; each needs a line like this: " + logline.Example + "\n"
	if len(part.Lines) > 0 {
		words = report.Analysis(a.ofWatched(part), look)
	}
	go func() { printed <- output(cmd, words) }()
	select {
	case err := <-printed:
		return cmp.Or(err, failed(part.Status.Err))
	case <-time.After(patience):
		return exit{code: exitFailed}
	}
}

func (a *analysis) ofWatched(part watch.Part) (result *diagnosis.Report) {
	before := diagnosis.Skipped{Frames: int(part.First), Time: part.Start}
	if slices.ContainsFunc(part.Lines, logline.Line.TellsOfLoop) {
		log := diagnosis.NewLogAnalysis(a.meantHz(), before)
		for _, line := range part.Lines {
			log.Add(line)
		}
		result = a.ofLog(log, part.Status.Skipped)
	} else {
		frames := make([]time.Duration, len(part.Lines))
		for i, line := range part.Lines {
			frames[i] = line.Length
		}
		result = a.ofCapture(frames, before, "a labelled log", skippedNotes(part.Status.Skipped))
	}
	if part.First > 0 {
		result.Notes = slices.Insert(result.Notes, 0, fmt.Sprintf("There were more: these are the last 100,000 of %d frames.", part.Status.Frames))
	}
	return result
}
