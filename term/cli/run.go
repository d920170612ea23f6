package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/frames"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/spool"
	"github.com/fixstep/fixstep/term/internal/trace"
)

// runFlags are the flags that the visualizer and trace share.
type runFlags struct {
	settings    *settingFlags
	capture     *captureFlags
	log, record string
	force       bool
}

func addRun(cmd *cobra.Command, defaults config.Config) *runFlags {
	f := &runFlags{settings: addSettings(cmd, defaults), capture: addCapture(cmd)}
	f.capture.addFrom(cmd)
	cmd.Flags().StringVar(&f.record, "record", "", "write a recording to `FILE`, for fixstep replay")
	cmd.Flags().BoolVar(&f.force, "force", false, "let an output replace a file that exists")
	return f
}

// A job is a loop with its inputs checked and, once begun, its files open.
type job struct {
	config.Config
	loop    *run.EngineLoop
	capture *frames.Capture // or nil
	first   int             // of the capture's frames
	notes   []string

	log, record *spool.File // or nil
	recorder    *replay.Recorder
}

// prepare checks every input, and makes a loop that writes a history. It changes nothing on disk or on the screen.
func (f *runFlags) prepare(h *history.History) (r *job, err error) {
	if err := f.checkOutputs(); err != nil {
		return nil, err
	}
	r = new(job)
	if r.Config, err = f.settings.load(); err != nil {
		return nil, err
	}
	if r.capture, err = f.capture.read(); err != nil {
		return nil, err
	}
	if r.capture != nil {
		if r.first, err = f.capture.first(r.capture); err != nil {
			return nil, err
		}
		notes, err := assumeGameRate(&r.Config)
		if err != nil {
			return nil, err
		}
		r.notes = slices.Concat(notes, r.capture.Notes)
		if r.capture.Doubt != "" {
			r.notes = slices.Insert(r.notes, 0, r.capture.Doubt)
		}
	}
	if r.Preset != nil {
		r.notes = append(r.notes, r.Preset.String())
	}
	e, err := engine.New(r.Settings)
	if err != nil {
		return nil, err
	}
	r.loop = run.NewEngineLoop(e, h)
	return r, nil
}

// begin starts to write the files. A failed write ends the context.
func (r *job) begin(end context.CancelCauseFunc) error {
	if r.log != nil {
		if err := r.log.Begin(end); err != nil {
			return err
		}
		trace.CSV(r.log, r.loop)
	}
	if r.record != nil {
		if err := r.record.Begin(end); err != nil {
			return err
		}
		r.recorder = replay.Record(r.record, r.loop.Engine)
	}
	return nil
}

// finish is for the goroutine that ran the engine.
func (r *job) finish() {
	if r.recorder != nil {
		_ = r.recorder.Close() // the spool reports its own errors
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
