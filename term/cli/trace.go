package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/trace"
)

const (
	traceLength = 5 * time.Second // when nothing else ends a trace

	// signalPatience is how long a trace gets to stop. It may be stuck writing to
	// a reader that does not read.
	signalPatience = 300 * time.Millisecond
)

func traceCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trace",
		Short: "Run the engine with no terminal and print each frame",
		Long: `Run the engine on a modelled display, or on given frame times, and print a CSV
row for each frame:

  ` + trace.Columns + `

It stops at the end of --frames, at --duration or at --ticks; given none, after
5 modelled seconds. The same flags always print the same rows.`,
		Example: `  fixstep trace --hz 60 --fps 144 --duration 1s
  fixstep trace --at 1s=spike --format log
  fixstep trace --ticks 600 --at 120t=kick --fps 30 | tail -1
  fixstep trace --loop mine.star --duration 1s
  printf '16.7\n400\n16.7\n' | fixstep trace --frames -`,
		Args: arguments(0, 0),
	}
	flags := addRun(cmd, defaults)
	ticks := addParsed(cmd, "ticks", "", "stop exactly at tick `N`", parseCount)
	format := addChoice(cmd, "format", "the `FORMAT`: csv, or log for a readable line per tick and frame", "csv", "log")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		r, err := flags.prepare()
		if err != nil {
			return err
		}
		r.makeLoop(history.Streaming(), modelledClock, cmd.ErrOrStderr())
		if err := r.loop.Err(); err != nil {
			return err
		}
		plan := trace.Plan{Ticks: ticks.value, Duration: r.Settings.Values().Duration}
		if r.capture != nil {
			plan.Frames = r.capture.frames[r.capture.first:]
		} else if plan.Ticks == 0 && plan.Duration == 0 {
			plan.Duration = traceLength
		}
		if err := flags.open(r); err != nil {
			return err
		}
		r.sayNotes(cmd)
		return r.close(runTrace(cmd, r, plan, format.value == "log"))
	}
	return cmd
}

// A watchedWriter ends a context when a write fails.
type watchedWriter struct {
	io.Writer
	end context.CancelCauseFunc
}

func (w watchedWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	if errors.Is(err, syscall.EPIPE) { // `trace | head` has all that it wants
		w.end(exit{code: 0})
	} else if err != nil {
		w.end(err)
	}
	return n, err
}

func runTrace(cmd *cobra.Command, r *job, plan trace.Plan, readable bool) error {
	ctx, end := untilSignal()
	defer end(nil)
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // or it would kill the run before its recording is flushed
	r.begin(end)
	out := bufio.NewWriterSize(watchedWriter{cmd.OutOrStdout(), end}, 64<<10)
	var plots []string
	if r.source != nil {
		plots = trace.PlotNames(r.source, r.Settings)
	}
	if readable {
		plan.Watch = trace.Log(out, r.loop)
	} else {
		trace.CSV(out, r.loop, plots)
	}
	r.loop.Controls().SetCues(r.At)
	plan.Stopped = func() bool { return ctx.Err() != nil }

	done := make(chan struct{})
	go func() {
		defer close(done)
		err := trace.Run(r.loop, plan)
		r.finish()
		for _, plot := range r.loop.History().Plots {
			if !readable && !slices.Contains(plots, plot.Name) {
				say(cmd.ErrOrStderr(), fmt.Sprintf("The plot %q has no column, for it began late: "+
					"plot it from the first frame.", plot.Name))
			}
		}
		_ = out.Flush() // watchedWriter has the error
		if err != nil {
			end(exit{exitBadInput, err})
		}
	}()
	select {
	case <-done:
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(signalPatience):
		}
	}
	return context.Cause(ctx)
}
