package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/outside/program"
	"github.com/fixstep/fixstep/term/internal/text"
)

type checkFlags struct {
	subjectFlags
	starter string
	allow   []string
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [flags] (FILE.star | -- COMMAND...)",
		Short: "Run experiments on your own loop, in any language, and name its bugs",
		Long: `Run experiments on a game loop. A sound one has the same speed at any frame
rate, and a picture that follows time; where it has not, the bug is named. The
loop is a script, as for --loop, or any program; --starter prints one.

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
	f.add(cmd, "the `RATE` at which the loop is meant to tick")
	flags.StringSliceVar(&f.allow, "allow", nil,
		"print the finding `ID`, but leave it out of the exit code; repeatable")
	flags.StringVar(&f.starter, "starter", "",
		"print a program to start from, in `LANGUAGE`: "+strings.Join(program.Languages(), ", "))
	offerChoices(cmd, "allow", experiment.Names()...)
	offerChoices(cmd, "starter", program.Languages()...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.Changed("starter") {
			return printStarter(cmd, f.starter, args)
		}
		return f.check(cmd, args)
	}
	return cmd
}

func printStarter(cmd *cobra.Command, language string, args []string) error {
	starter, found := program.StarterFor(language)
	switch {
	case !found:
		return fmt.Errorf("--starter: there is none for %.40q; there are %s",
			language, strings.Join(program.Languages(), ", "))
	case len(args) > 0:
		return fmt.Errorf("--starter prints its file, and takes no name: write `fixstep check --starter %s > %s`",
			starter.Language, starter.File)
	}
	return output(cmd, starter.Text())
}

func (f *checkFlags) check(cmd *cobra.Command, args []string) error {
	allowed, err := f.allowed()
	if err != nil {
		return err
	}
	var checked *experiment.Checked
	err = f.runExperiments(cmd, args, func(subject experiment.Subject) (err error) {
		checked, err = experiment.Check(subject, f.hz.value)
		return err
	})
	if err != nil {
		return err
	}
	r := newResult(checked.Rulings, args)
	r.Hz, r.MeasuredHz = f.hz.value.PerSecond(), checked.MeasuredHz
	r.concludeCheck(allowed)
	return f.print(cmd, r)
}

func (f *checkFlags) allowed() (ids []finding.ID, err error) {
	for _, typed := range f.allow {
		id, err := experiment.ParseID(typed)
		if err != nil {
			return nil, fmt.Errorf("--allow: %w", err)
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// concludeCheck notes which of the findings are allowed, and words the verdict.
func (r *result) concludeCheck(allowed []finding.ID) {
	r.Allowed = []finding.ID{}
	var names []string
	for _, f := range r.Findings {
		name := string(f.ID)
		if slices.Contains(allowed, f.ID) {
			r.Allowed = append(r.Allowed, f.ID)
			name += " (allowed)"
		}
		names = append(names, name)
	}
	switch rate := text.Short(r.Hz, 3); {
	case len(names) > 0:
		r.Verdict = fmt.Sprintf("%s at %s Hz: %s.", text.Count(len(names), "finding"), rate, strings.Join(names, ", "))
	case len(r.CannotTell) > 0:
		r.Verdict = fmt.Sprintf("No finding at %s Hz: %d rules passed, and %d could not be told.",
			rate, len(r.Passed), len(r.CannotTell))
	default:
		r.Verdict = fmt.Sprintf("No finding at %s Hz: all %d rules passed.", rate, len(r.Passed))
	}
}
