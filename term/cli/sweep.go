package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/outside/program"
)

type sweepFlags struct {
	subjectFlags
	fps       []string
	duration  string
	tolerance *parsedFlag[float64]
	reading   *captureFlags
}

func sweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep [flags] (FILE.star | LOG LOG... | -- COMMAND...)",
		Short: "See whether your game plays the same at 30, 60 and 144 fps",
		Long: `See whether a game plays the same at any frame rate. It needs no ticks.

A script or a program runs for the same time at each rate. A program reads
frame times from its standard input, in milliseconds, one a line. For each it
runs one frame, and prints one line with any numbers that it likes:

  x=3.1 height=0.4 shots=7

A script's are its plots, and the x and y that it draws. The highest, lowest,
last and mean value of each are compared.

Logs are of one game, played at different frame rates. In those, the speeds
of x and y are compared, while they move one way.

It exits 0 if all is the same, 1 if not, and 2 if it could not compare.`,
		Example: `  fixstep sweep jump.star
  fixstep sweep --fps 30,144 --duration 10s -- python3 game.py
  fixstep sweep at-40.log at-144.log`,
	}
	var f sweepFlags
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringSliceVar(&f.fps, "fps", slices.Clone(experiment.UsualRates), "the frame `RATES` to compare")
	flags.StringVar(&f.duration, "duration", "3s", "the `TIME` to run at each")
	f.tolerance = addParsed(cmd, "tolerance", fmt.Sprint(100*experiment.DefaultTolerance, "%"),
		"the `PERCENT` of its range by which a value may differ", parsePercent)
	f.add(cmd, "the `RATE` that a script knows as hz")
	f.reading = addReading(cmd)
	offerChoices(cmd, "fps")
	offerChoices(cmd, "duration")
	cmd.RunE = f.sweep
	return cmd
}

func (f *sweepFlags) sweep(cmd *cobra.Command, args []string) error {
	compare := f.ofLoop
	if cmd.ArgsLenAtDash() < 0 && len(args) > 0 && !slices.ContainsFunc(args, isCode) {
		compare = f.ofLogs
	}
	swept, err := compare(cmd, args)
	if err != nil {
		return err
	}
	r := newResult(swept.Rulings, args)
	r.Verdict, r.Last = swept.Verdict(), swept.Last
	return f.print(cmd, r)
}

// isCode reports whether an argument is a script or a program's source, and so no log.
func isCode(name string) bool {
	_, isSource := program.StarterFor(filepath.Ext(name))
	return isSource || strings.EqualFold(filepath.Ext(name), ".star")
}

func parsePercent(typed string) (share float64, err error) {
	number, hasSign := strings.CutSuffix(strings.TrimSpace(typed), "%")
	percent, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	switch {
	case err != nil || !(percent >= 0 && percent <= 100):
		return 0, fmt.Errorf("%.40q is not a percentage from 0 to 100, such as 5%%", typed)
	case !hasSign && percent < 1: // nobody means a twentieth of a percent by 0.05
		return percent, nil
	}
	return percent / 100, nil
}

func (f *sweepFlags) ofLogs(cmd *cobra.Command, paths []string) (*experiment.Swept, error) {
	if slices.ContainsFunc([]string{"fps", "duration", "hz", "timeout"}, cmd.Flags().Changed) {
		return nil, errors.New("--fps, --duration, --hz and --timeout are for a script or a program: " +
			"logs are compared as they were played")
	}
	if len(paths) == 1 || len(paths) > experiment.MostSweptRates {
		return nil, fmt.Errorf("sweep takes 2 to %d logs, each at a frame rate of its own; "+
			"or a script that ends in .star; or a command after --", experiment.MostSweptRates)
	}
	var logs []*experiment.PlayedLog
	for _, path := range paths {
		log := &experiment.PlayedLog{Name: oneLine(path)}
		f.reading.path = path
		account, err := f.reading.read(log)
		if err != nil {
			return nil, err
		}
		if account.Doubt != "" {
			return nil, fmt.Errorf("%s: these may not be frame times in milliseconds. %s --unit ms says that they are",
				log.Name, account.Doubt)
		}
		logs = append(logs, log)
	}
	return experiment.SweepLogs(logs, f.tolerance.value)
}

func (f *sweepFlags) ofLoop(cmd *cobra.Command, args []string) (*experiment.Swept, error) {
	rates, err := experiment.ParseRates(f.fps, 2)
	if err != nil {
		return nil, fmt.Errorf("--fps: %w", err)
	}
	length, err := experiment.ParseDuration(f.duration, rates[0])
	if err != nil {
		return nil, fmt.Errorf("--duration: %w", err)
	}
	if f.reading.checkUnused() != nil {
		return nil, errors.New("--process, --column and --unit are for logs")
	}
	if cmd.Flags().Changed("hz") && cmd.ArgsLenAtDash() == 0 {
		return nil, errors.New("--hz is for a script: a program has its own rate")
	}
	plays := make([]experiment.Play, len(rates))
	err = f.runExperiments(cmd, args, func(subject experiment.Subject) (err error) {
		for i := 0; i < len(rates) && err == nil; i++ {
			plays[i], err = experiment.PlayAt(subject, rates[i], length)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return experiment.Sweep(plays, f.tolerance.value)
}
