package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/disk"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/spool"
	"github.com/fixstep/fixstep/term/internal/trace"
)

// runFlags are the flags that the visualizer and trace share.
type runFlags struct {
	settings            *settingFlags
	capture             *captureFlags
	script, log, record string
	force               bool
}

func addRun(cmd *cobra.Command, defaults config.Config) *runFlags {
	f := &runFlags{settings: addSettings(cmd, defaults), capture: addCapture(cmd)}
	cmd.Flags().StringVar(&f.script, "loop", "",
		"run the script in `FILE` in place of the engine's loop; fixstep script prints one to start from")
	cmd.Flags().StringVar(&f.record, "record", "", "write a recording to `FILE`, for fixstep replay")
	addForce(cmd, &f.force)
	return f
}

func addForce(cmd *cobra.Command, force *bool) {
	cmd.Flags().BoolVar(force, "force", false, "let an output replace a file that exists")
}

// A job is a loop with its inputs checked and, once begun, its files open.
type job struct {
	config.Config
	loop    run.Game
	engine  *engine.Engine  // that it runs, unless it has a source
	source  *script.Source  // or nil
	script  *run.ScriptLoop // the loop, if it has a source
	capture *capture        // or nil
	notes   []string

	log, record *spool.File // or nil
	recorder    *replay.Recorder
	failure     atomic.Pointer[error] // that the script was left with
}

// prepare checks every input. It changes nothing on disk or on the screen.
func (f *runFlags) prepare() (r *job, err error) {
	switch {
	case f.script != "" && f.record != "":
		return nil, errors.New("--record cannot be used with --loop: " +
			"a recording is replayed by the engine's loop, and does not hold the script; " +
			"to keep a script's run, use the visualizer's --log, or save what trace prints")
	case f.script == "-" && f.capture.path == "-":
		return nil, errors.New("--loop and --frames cannot both read standard input: give one a file")
	}
	if err := f.checkOutputs(); err != nil {
		return nil, err
	}
	r = new(job)
	if f.script != "" {
		r.source, err = disk.Script(f.script)
		if err != nil {
			return nil, fmt.Errorf("--loop: %w", err)
		}
		r.notes = f.ignoredByScript()
	}
	r.Config, err = f.settings.load()
	if err != nil {
		return nil, err
	}
	r.capture, err = f.capture.load()
	if err != nil {
		return nil, err
	}
	if r.capture != nil {
		notes, err := assumeGameRate(&r.Config)
		if err != nil {
			return nil, err
		}
		r.notes = slices.Concat(r.notes, notes, r.capture.Notes)
		if r.capture.Doubt != "" {
			r.notes = slices.Insert(r.notes, 0, r.capture.Doubt)
		}
	}
	if r.Preset != nil {
		r.notes = append(r.notes, r.Preset.String())
	}
	return r, nil
}

func (f *runFlags) ignoredByScript() (notes []string) {
	for _, setting := range engine.AllSettings() {
		if run.ScriptIgnores(setting.Name) && f.settings.has(setting.Name) {
			notes = append(notes, fmt.Sprintf("--%s does nothing to a script.", setting.Name))
		}
	}
	return notes
}

// A clock says where a run's frames come from, unless that is a capture.
type clock bool

const realClock, modelledClock clock = false, true

// makeLoop gives the job a new loop that writes a history. What a script prints goes to
// printed, unless that is nil. An error in the script is the loop's to report.
func (r *job) makeLoop(h *history.History, c clock, printed io.Writer) {
	if r.source == nil {
		r.engine = engine.New(r.Settings)
		r.loop = run.NewEngineLoop(r.engine, h)
		return
	}
	r.script = run.NewScriptLoop(r.Settings, h)
	r.script.Modelled = c == modelledClock && r.capture == nil
	if printed != nil {
		r.script.Print = func(line string) { _, _ = fmt.Fprintln(printed, line) }
	}
	r.script.LoadSource(r.source)
	r.loop = r.script
}

func (r *job) sayNotes(cmd *cobra.Command) {
	for _, note := range r.notes {
		say(cmd.ErrOrStderr(), note)
	}
}

// sayScriptError leaves the error that was on the screen where the user can still read it.
func (r *job) sayScriptError(cmd *cobra.Command) {
	if failure := r.failure.Load(); failure != nil {
		sayError(cmd.ErrOrStderr(), *failure)
	}
}

// begin starts to write the files. A failed write ends the context.
func (r *job) begin(end context.CancelCauseFunc) {
	if r.log != nil {
		r.log.Begin(end)
		trace.CSV(r.log, r.loop, nil)
	}
	if r.record != nil {
		r.record.Begin(end)
		r.recorder = replay.Record(r.record, r.engine)
	}
}

// finish is for the goroutine that ran the engine.
func (r *job) finish() {
	if r.recorder != nil {
		_ = r.recorder.Close() // the spool reports its own errors
	}
	if r.script != nil && r.script.Failure() != nil {
		failure := r.script.Failure()
		r.failure.Store(&failure)
	}
}

// close flushes the files, even if the engine's goroutine is stuck. A
// failure to write outranks the way in which the run ended.
func (r *job) close(ended error) error {
	for _, file := range []*spool.File{r.log, r.record} {
		if file != nil {
			if err := file.Close(); err != nil {
				ended = err
			}
		}
	}
	return failed(ended)
}
