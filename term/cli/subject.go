package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/disk"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/program"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/report"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

// subjectFlags are those that check and sweep share. Neither reads a config file, so that each gives the same
// answer to everybody.
type subjectFlags struct {
	hz          *parsedFlag[loop.Rate]
	timeout     *parsedFlag[time.Duration]
	json, ascii bool
}

func (f *subjectFlags) add(cmd *cobra.Command, aboutHz string) {
	parseRate := func(typed string) (loop.Rate, error) { return experiment.ParseRate(typed, experiment.MostRate) }
	f.hz = addParsed(cmd, "hz", gameRate, aboutHz+", 1 to 1000", parseRate)
	f.timeout = addTimeout(cmd, "the longest `TIME` for one experiment")
	cmd.Flags().BoolVar(&f.json, "json", false, "print JSON")
	cmd.Flags().BoolVar(&f.ascii, "ascii", false, "print 7-bit characters only")
}

// A result is what check or sweep prints as JSON. Its names are a promise to scripts.
type result struct {
	Verdict    string                        `json:"verdict"`
	Findings   []finding.Finding             `json:"findings"`
	Allowed    []finding.ID                  `json:"allowed,omitzero"` // of the findings of a check
	Passed     []finding.Remark              `json:"passed"`
	CannotTell []finding.Remark              `json:"cannot_tell"`
	Last       map[string]map[string]float64 `json:"last,omitzero"` // of a sweep
	Source     string                        `json:"source"`
	Hz         float64                       `json:"hz,omitzero"` // of a check
	MeasuredHz float64                       `json:"measured_hz,omitzero"`

	rulings []finding.Ruling
}

func newResult(rulings []finding.Ruling, args []string) result {
	return result{
		Findings: finding.Findings(rulings), Source: oneLine(strings.Join(args, " ")), rulings: rulings,
		Passed: finding.Remarks(rulings, finding.NotPresent), CannotTell: finding.Remarks(rulings, finding.CannotTell),
	}
}

// print prints a result as JSON or as a report, and returns the exit code for its findings.
func (f *subjectFlags) print(cmd *cobra.Command, r result) (err error) {
	if f.json {
		err = outputJSON(cmd, r)
	} else {
		err = output(cmd, report.Check(r.rulings, r.Allowed, r.Verdict, lookOf(cmd, tty.Glyphs(f.ascii))))
	}
	switch {
	case err != nil: // exit code 1 is for findings alone
		return exit{exitBadInput, err}
	case len(r.Findings) > len(r.Allowed):
		return exit{code: exitFailed}
	}
	return nil
}

// runExperiments gives a function the user's loop, which is one script or a command after --. It names each
// experiment as it runs, and in its error if it fails.
func (f *subjectFlags) runExperiments(cmd *cobra.Command, args []string, use func(experiment.Subject) error) error {
	if err := checkArguments(cmd.Name(), args, cmd.ArgsLenAtDash()); err != nil {
		return err
	}
	var code *script.Program
	if cmd.ArgsLenAtDash() != 0 {
		file, err := disk.Script(args[0])
		if err == nil {
			code, err = file.Compile()
		}
		if err != nil {
			return err
		}
	}
	ctx, end := untilSignal()
	defer end(nil)
	var progress progressLine
	defer progress.clear()
	started := 0
	return use(func(e experiment.Experiment) (h *history.History, err error) {
		started++
		progress.show(fmt.Sprintf("experiment %d: %s", started, e.Title))
		if code == nil {
			h, err = runProgram(ctx, program.Command{Words: args}, e, f.timeout.value)
		} else {
			h, err = f.runScript(ctx, code, e)
		}
		if err != nil && started > 1 {
			err = fmt.Errorf("%w (in the experiment with %s)", err, e.Title)
		}
		return h, err
	})
}

// runScript has the same time limit as a program does.
func (f *subjectFlags) runScript(
	ctx context.Context, code *script.Program, e experiment.Experiment,
) (*history.History, error) {
	limit := f.timeout.value
	tooSlow := fmt.Errorf("%s was stopped after %s; if it is only slow, raise --timeout", code.Name, text.Time(limit))
	ctx, stop := context.WithTimeoutCause(ctx, limit, tooSlow)
	defer stop()
	return experiment.Script(code, f.hz.value, func(time.Duration) error { return context.Cause(ctx) })(e)
}

func runProgram(
	ctx context.Context, command program.Command, e experiment.Experiment, timeout time.Duration,
) (*history.History, error) {
	if e.AsksForValues {
		return program.RunForValues(ctx, command, e.Frames, timeout)
	}
	return program.Run(ctx, command, e.Frames, timeout)
}

func addTimeout(cmd *cobra.Command, about string) *parsedFlag[time.Duration] {
	return addParsed(cmd, "timeout", "10s", about, func(typed string) (time.Duration, error) {
		timeout, err := engine.ParseSeconds(typed)
		if err != nil || timeout <= 0 {
			return 0, fmt.Errorf("%.40q is not a time above zero, such as 30s", typed)
		}
		return timeout, nil
	})
}

// checkArguments takes as dash how many arguments stand before --, or -1.
func checkArguments(name string, args []string, dash int) error {
	switch {
	case len(args) == 0:
		return fmt.Errorf("%s needs a loop: a script, as in `fixstep %[1]s mine.star`, or a program, "+
			"as in `fixstep %[1]s -- python3 loop.py`; `fixstep check --starter python` prints one", name)
	case dash == 0:
		return nil
	case dash > 0 && dash < len(args):
		return errors.New("give a script or, after --, a command, but not both")
	case len(args) > 1 && filepath.Ext(args[0]) == ".star":
		return errors.New(name + " takes one script at a time")
	case len(args) > 1:
		return fmt.Errorf("a command goes after --, as in `fixstep %s -- %.80s`", name, strings.Join(args, " "))
	}
	if starter, isSource := program.StarterFor(filepath.Ext(args[0])); isSource {
		return fmt.Errorf("%s is not a Starlark script: give the command that runs it after --, as in `%s`",
			args[0], strings.Replace(starter.Command(), "fixstep check", "fixstep "+name, 1))
	}
	return nil
}
