package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/trace"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/page/dashboard"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

func liveCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fixstep",
		Short: "Watch the fixed-timestep game loop at work",
		Long: `Watch the fixed-timestep game loop at work: particles tick at a fixed rate and
are drawn at another, beside a timeline and panels for the accumulator, alpha,
frame time and clamped frames. Enter starts a tour; ? lists the keys and q quits.`,
		Example: `  fixstep                                the visualizer
  fixstep --hz 60 --fps 144 --scene track
  fixstep --at 2s=spike --duration 5s --log run.csv
  fixstep --at 1s=spike --still 2s       one picture, as text
  fixstep --still 5s --out loop.gif      or as .gif, .png or .svg
  fixstep script > mine.star             the loop, as a file to edit
  fixstep --loop mine.star               run it; each save is loaded
  fixstep learn                          the classic bugs, broken and fixed
  fixstep lab                            learn the loop by mending one
  fixstep check -- python3 loop.py       test your own loop, in any language
  fixstep analyze capture.csv            why does my game stutter?
  game | fixstep watch                   name its bug while it runs
  fixstep --frames capture.csv           watch it stutter
  fixstep trace --hz 60 --fps 59.94      the same engine, as CSV`,
		Args: arguments(0, 0),
	}
	flags := addRun(cmd, defaults)
	playback, wantedStill := addPlayback(cmd, "capture"), addStill(cmd)
	cmd.Flags().StringVar(&flags.log, "log", "",
		"write a CSV row for each frame to `FILE`; it replaces an earlier log, and any other file only with --force")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("playback") && flags.capture.path == "" {
			return errors.New("--playback is for a capture, given with --frames; to slow the simulation, use --speed")
		}
		rate := playback.value.PerSecond()
		picture, err := wantedStill()
		if err != nil {
			return err
		}
		r, err := flags.prepare()
		if err != nil {
			return err
		}
		if picture != nil {
			return printLive(cmd, flags, picture, r, rate)
		}
		terminal, err := tty.Open(r.Settings.Values().ASCII)
		if err != nil {
			return r.withoutTerminal(err)
		}
		r.makeLoop(new(history.History), realClock, nil)
		if err := flags.open(r); err != nil {
			return err
		}
		r.sayNotes(cmd) // these stay on the screen that the user comes back to
		defer r.sayScriptError(cmd)
		return runLive(terminal, r, rate)
	}
	return cmd
}

// withoutTerminal explains why the visualizer cannot start. An error in the first second of
// a script comes first, for the screen would have shown it.
func (r *job) withoutTerminal(cause error) error {
	if r.source != nil {
		r.makeLoop(history.Streaming(), modelledClock, nil)
		if err := trace.Run(r.loop, trace.Plan{Duration: time.Second}); err != nil {
			return err
		}
	}
	return withoutTerminal(cause, "`fixstep trace` runs the same loop, and `fixstep --still 2s` prints its picture,")
}

// printLive makes the picture first, and writes any files in a second run. So a still
// that is refused leaves them as they were.
func printLive(cmd *cobra.Command, flags *runFlags, picture *still, r *job, playback float64) error {
	if f := picture.file; f != nil && (sameName(f.path, flags.log) || sameName(f.path, flags.record)) {
		return errors.New("--out names the same file as --log or --record: choose another name for one")
	}
	r.makeLoop(new(history.History), modelledClock, nil)
	screen, err := picture.draw(cmd, r.visualizer(playback), r.Settings.Values())
	if err != nil {
		return err
	}
	if flags.log != "" || flags.record != "" {
		r.makeLoop(new(history.History), modelledClock, nil)
		if err := flags.open(r); err != nil {
			return err
		}
		r.begin(func(error) {}) // close reports a write that failed
		err := r.visualizer(playback).RunModelled(picture.after, func(_, _ time.Duration) error { return nil })
		if err := r.close(err); err != nil {
			return err
		}
	}
	r.sayNotes(cmd)
	return picture.deliver(cmd, screen)
}

func runLive(terminal *tty.Terminal, r *job, playback float64) (err error) {
	ctx, end := untilSignal()
	defer end(nil)
	defer func() { err = r.close(err) }() // after a panic too
	r.begin(end)
	// tcell makes garbage on every frame, and by default Go lets it grow as large as the live heap.
	// Beside a large world that would double the memory, and beside a small one it is collected too often.
	if particles := r.Settings.Values().Particles; particles > 100_000 {
		defer debug.SetGCPercent(debug.SetGCPercent(25))
	} else if particles < 10_000 {
		defer debug.SetGCPercent(debug.SetGCPercent(200))
	}
	return show(ctx, terminal, r.visualizer(playback), r.Settings.Values())
}

// visualizer returns the app for a run that has begun, and starts its cues.
func (r *job) visualizer(playback float64) *page.App {
	extras := dashboard.Extras{Notice: strings.Join(r.notes, " "), Source: r.source, Load: r.script.LoadSource}
	if r.capture != nil {
		extras.Capture = &dashboard.Capture{Frames: r.capture.frames, First: r.capture.first, Playback: playback}
	}
	app := dashboard.Live(r.loop, extras)
	app.OnFinish(r.finish)
	r.loop.Controls().SetCues(r.At)
	return app
}

func addPlayback(cmd *cobra.Command, what string) *parsedFlag[loop.Rate] {
	usage := "play the " + what + " at this `RATE`, 1/64 to 8; it slows frames as well as ticks"
	return addParsed(cmd, "playback", "1", usage, lesson.ParsePlayback)
}

func withoutTerminal(err error, headless string) error {
	return failed(fmt.Errorf("%w: %s without one", err, headless))
}

var errTimeUp = errors.New("the duration is over")

// show runs an app in the terminal for the duration.
func show(ctx context.Context, terminal *tty.Terminal, app *page.App, v engine.Values) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	if v.Duration > 0 {
		defer time.AfterFunc(v.Duration, func() { end(errTimeUp) }).Stop()
	}
	app.Precise = v.Precise
	switch err := term.Run(ctx, terminal, app); {
	case errors.Is(err, errTimeUp):
		return nil
	case errors.Is(err, tty.ErrClosed):
		return signalled(syscall.SIGHUP)
	default:
		return failed(err)
	}
}

// viewerSettings are those that apply to a lesson or a replay, which carry the rest.
var viewerSettings = []engine.Name{engine.NameASCII, engine.NamePace, engine.NameDuration}

// showOnly shows an app that writes no file or, unless that is nil, prints its still.
// headless says what can be done with no terminal.
func showOnly(
	cmd *cobra.Command, settings *settingFlags, picture *still, headless string, app func(engine.Settings) *page.App,
) error {
	c, err := settings.load()
	if err != nil {
		return err
	}
	v := c.Settings.Values()
	if picture != nil {
		screen, err := picture.draw(cmd, app(c.Settings), v)
		if err != nil {
			return err
		}
		return picture.deliver(cmd, screen)
	}
	if !settings.has(engine.NameDuration) {
		v.Duration = 0
	}
	terminal, err := tty.Open(v.ASCII)
	if err != nil {
		return withoutTerminal(err, headless)
	}
	ctx, end := untilSignal()
	defer end(nil)
	return show(ctx, terminal, app(c.Settings), v)
}
