package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/frames"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/config"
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
	cmd.Flags().BoolVar(&f.force, "force", false, "let --record overwrite a file")
	return f
}

// A run is an engine with its inputs checked and, once begun, its files open.
type run struct {
	config.Config
	engine  *engine.Engine
	capture *frames.Capture // or nil
	first   int             // of the capture's frames
	notes   []string

	log, record *spool.File // or nil
	recorder    *replay.Recorder
}

// prepare checks every input. It changes nothing on disk or on the screen.
func (f *runFlags) prepare() (r *run, err error) {
	r = new(run)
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
		notes, err := f.settings.assumeGameRate(&r.Config)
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
	if err := f.checkOutputs(); err != nil {
		return nil, err
	}
	r.engine, err = engine.New(r.Settings)
	return r, err
}

// checkOutputs refuses to write over what the run reads, or over a recording.
func (f *runFlags) checkOutputs() error {
	for flag, output := range map[string]string{"--log": f.log, "--record": f.record} {
		if output == "-" {
			return fmt.Errorf("%s needs the name of a file", flag)
		}
		if sameFile(output, f.capture.path) || sameFile(output, f.settings.path()) {
			return fmt.Errorf("%s would overwrite %s, which this run reads: choose another name", flag, output)
		}
	}
	if info, err := os.Stat(f.record); err == nil && !f.force && info.Mode().IsRegular() {
		return fmt.Errorf("--record: %s exists: choose another name, or add --force", f.record)
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB) && infoA.Mode().IsRegular()
}

// open opens the run's files, and leaves none behind if one fails.
func (f *runFlags) open(r *run) (err error) {
	if f.record != "" {
		info, statErr := os.Stat(f.record)
		isDevice := statErr == nil && info.Mode()&fs.ModeType != 0
		if r.record, err = spool.Open(f.record, f.force || isDevice); err != nil {
			return fmt.Errorf("--record: %w", err)
		}
	}
	if sameFile(f.log, f.record) {
		err = errors.New("it is the file of --record too: choose another name")
	} else if f.log != "" {
		r.log, err = spool.Open(f.log, true)
	}
	if err == nil {
		return nil
	}
	if r.record != nil {
		r.record.Abandon()
	}
	return fmt.Errorf("--log: %w", err)
}

// begin starts to write the files. A failed write ends the context.
func (r *run) begin(end context.CancelCauseFunc) error {
	if r.log != nil {
		if err := r.log.Begin(end); err != nil {
			return err
		}
		trace.CSV(r.log, r.engine)
	}
	if r.record != nil {
		if err := r.record.Begin(end); err != nil {
			return err
		}
		r.recorder = replay.Record(r.record, r.engine)
	}
	return nil
}

// finish is for the goroutine that ran the engine.
func (r *run) finish() {
	if r.recorder != nil {
		_ = r.recorder.Close() // the spool reports its own errors
	}
}

// close flushes the files, even if the engine's goroutine is stuck. A
// failure to write outranks the way in which the run ended.
func (r *run) close(ended error) error {
	for _, file := range []*spool.File{r.log, r.record} {
		if file != nil {
			if err := file.Close(); err != nil {
				ended = err
			}
		}
	}
	return failed(ended)
}
