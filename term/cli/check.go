package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/diagnosis"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/program"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/report"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

// checkFlags are the flags of check. It reads no config file, so that it gives the same
// answer to everybody.
type checkFlags struct {
	hz, timeout, starter string
	allow                []string
	json, ascii          bool
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [flags] (FILE.star | -- COMMAND...)",
		Short: "Run experiments on your own loop, in any language, and name its bugs",
		Long: `Run experiments on a game loop, and name its bugs from what it does. The loop
is a script, as for --loop, or any program; --starter prints one to begin with.

A program is started once for each experiment, and reads frame times from its
standard input: milliseconds, one a line. For each it runs one frame, in which
something moves at a constant speed, and prints one line:

  ticks=2 x=14.5

ticks is how many ran in that frame, and x is where the thing was drawn. If the
lines also have presses=N, the presses that the frame's ticks acted on, then
some frames come after a line that says press. Other output is passed over.

It exits 0 with no finding, 1 with any, and 2 if it could not check.`,
		Example: `  fixstep check mine.star
  fixstep check --starter python > loop.py
  fixstep check -- python3 loop.py
  fixstep check --hz 30 --allow no-blend -- ./server --test-loop`,
	}
	var f checkFlags
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.hz, "hz", gameRate, "the `RATE` at which the loop is meant to tick, 1 to 1000")
	flags.StringSliceVar(&f.allow, "allow", nil, "print the finding `ID`, but leave it out of the exit code; repeatable")
	flags.StringVar(&f.timeout, "timeout", "10s", "the longest `TIME` for one experiment")
	flags.BoolVar(&f.json, "json", false, "print JSON")
	flags.BoolVar(&f.ascii, "ascii", false, "print 7-bit characters only")
	flags.StringVar(&f.starter, "starter", "", "print a program to start from, in `LANGUAGE`: "+strings.Join(program.Languages(), ", "))
	offerChoices(cmd, "hz")
	offerChoices(cmd, "timeout")
	offerChoices(cmd, "allow", ruleNames()...)
	offerChoices(cmd, "starter", program.Languages()...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.Changed("starter") {
			return printStarter(cmd, f.starter, args)
		}
		return f.check(cmd, args)
	}
	return cmd
}

func ruleNames() (names []string) {
	for _, id := range diagnosis.IDs() {
		names = append(names, string(id))
	}
	return names
}

func printStarter(cmd *cobra.Command, language string, args []string) error {
	starter, found := program.StarterFor(language)
	switch {
	case !found:
		return fmt.Errorf("--starter: there is none for %.40q; there are %s", language, strings.Join(program.Languages(), ", "))
	case len(args) > 0:
		return fmt.Errorf("--starter prints its file, and takes no name: write `fixstep check --starter %s > %s`", starter.Language, starter.File)
	}
	return output(cmd, starter.Text())
}

func (f *checkFlags) check(cmd *cobra.Command, args []string) error {
	rate, rateErr := f.rate()
	allowed, allowErr := f.allowed()
	timeout, timeoutErr := f.timeLimit()
	if err := errors.Join(rateErr, allowErr, timeoutErr); err != nil {
		return err
	}
	if err := checkArguments(args, cmd.ArgsLenAtDash()); err != nil {
		return err
	}
	var code *script.Program
	if cmd.ArgsLenAtDash() != 0 {
		file, err := script.Open(args[0])
		if err != nil {
			return err
		}
		code, err = file.Compile()
		if err != nil {
			return err
		}
	}

	ctx, end := untilSignal()
	defer end(nil)
	subject := diagnosis.Program(ctx, args, timeout)
	if code != nil {
		subject = scriptSubject(ctx, code, rate, timeout)
	}
	var progress progressLine
	checked, err := diagnosis.Check(withProgress(subject, &progress), rate)
	progress.clear()
	if err != nil {
		return err
	}
	return f.print(cmd, newCheckResult(checked, strings.Join(args, " "), rate, allowed), checked)
}

func (f *checkFlags) print(cmd *cobra.Command, result checkResult, checked *diagnosis.Checked) (err error) {
	if f.json {
		err = outputJSON(cmd, result)
	} else {
		err = output(cmd, report.Check(checked.Rulings, result.Allowed, result.Verdict, lookOf(cmd, tty.Glyphs(f.ascii))))
	}
	switch {
	case err != nil: // exit code 1 is for findings alone
		return exit{exitBadInput, err}
	case len(result.Findings) > len(result.Allowed):
		return exit{code: exitFailed}
	}
	return nil
}

func (f *checkFlags) rate() (loop.Rate, error) {
	var settings engine.Settings
	err := settings.Set("hz", f.hz)
	rate := settings.Values().Rate
	if err != nil || rate.PerSecond() < diagnosis.LeastRate || rate.PerSecond() > diagnosis.MostRate {
		return rate, fmt.Errorf("--hz: %.40q is not a rate from %d to %d", f.hz, diagnosis.LeastRate, diagnosis.MostRate)
	}
	return rate, nil
}

func (f *checkFlags) allowed() (ids []diagnosis.ID, err error) {
	for _, typed := range f.allow {
		name := strings.ToLower(strings.TrimSpace(typed))
		if !slices.Contains(ruleNames(), name) {
			return nil, fmt.Errorf("--allow: check has no finding %.40q; %s", typed, config.Suggest(name, ruleNames()))
		}
		ids = append(ids, diagnosis.ID(name))
	}
	return ids, nil
}

func (f *checkFlags) timeLimit() (time.Duration, error) {
	timeout, err := engine.ParseSeconds(f.timeout)
	if err != nil || timeout <= 0 {
		return 0, fmt.Errorf("--timeout: %.40q is not a time above zero, such as 30s", f.timeout)
	}
	return timeout, nil
}

// checkArguments wants one script, or a command after --. Dash is how many arguments stand
// before that, or -1.
func checkArguments(args []string, dash int) error {
	switch {
	case len(args) == 0:
		return errors.New("check needs a loop: a script, as in `fixstep check mine.star`, or a program, as in `fixstep check -- python3 loop.py`; --starter prints one")
	case dash == 0:
		return nil
	case dash > 0 && dash < len(args):
		return errors.New("give a script or, after --, a command, but not both")
	case len(args) > 1 && filepath.Ext(args[0]) == ".star":
		return errors.New("check takes one script at a time")
	case len(args) > 1:
		return fmt.Errorf("a command goes after --, as in `fixstep check -- %.80s`", strings.Join(args, " "))
	}
	if starter, isSource := program.StarterFor(filepath.Ext(args[0])); isSource {
		return fmt.Errorf("%s is not a Starlark script: give the command that runs it after --, as in `%s`", args[0], starter.Command())
	}
	return nil
}

// scriptSubject holds a script to the same time limit as a program.
func scriptSubject(ctx context.Context, code *script.Program, rate loop.Rate, timeout time.Duration) diagnosis.Subject {
	return func(e diagnosis.Experiment) (*history.History, error) {
		tooSlow := fmt.Errorf("%s was stopped after %s; if it is only slow, raise --timeout", code.Name, text.Time(timeout))
		ctx, stop := context.WithTimeoutCause(ctx, timeout, tooSlow)
		defer stop()
		return diagnosis.Script(code, rate, func(time.Duration) error { return context.Cause(ctx) })(e)
	}
}

// withProgress names each experiment as it runs, and in the error of one that fails.
func withProgress(subject diagnosis.Subject, progress *progressLine) diagnosis.Subject {
	count := 0
	return func(e diagnosis.Experiment) (*history.History, error) {
		count++
		progress.show(fmt.Sprintf("experiment %d: %s", count, e.Title))
		h, err := subject(e)
		if err != nil && count > 1 {
			err = fmt.Errorf("%w (in the experiment with %s)", err, e.Title)
		}
		return h, err
	}
}
