// Package cli is the fixstep command: its subcommands, flags and reports.
package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/finding/frametimes"
	"github.com/fixstep/fixstep/term/internal/outside/program"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/report"
)

// A Program is what the main package knows and this one does not.
type Program struct {
	Defaults []byte // config.yaml
	Version  string // if empty, the module's version is used
}

// The exit codes. An error that says nothing else is bad input.
const (
	exitFailed   = 1
	exitBadInput = 2
	exitSignal   = 128
)

// An exit is an error with its own exit code. With no error inside, it is silent.
type exit struct {
	code int
	err  error
}

func (e exit) Error() string { return fmt.Sprint(e.err) }

func failed(err error) error {
	if err == nil || errors.As(err, new(exit)) {
		return err
	}
	return exit{exitFailed, err}
}

// Main runs the command line and returns its exit code.
func Main(about Program, args []string) int {
	root, err := newRoot(about)
	if err == nil {
		root.SetArgs(args)
		err = root.Execute()
	}
	if err == nil {
		return 0
	}
	end := exit{exitBadInput, err}
	errors.As(err, &end)
	if end.err != nil {
		sayError(os.Stderr, end.err)
	}
	return end.code
}

// say tells the user something that is not the command's output.
func say(to io.Writer, message string) {
	_, _ = fmt.Fprintln(to, "fixstep:", oneLine(message))
}

// sayError says an error and, for a script or a program, what shows where it went wrong.
func sayError(to io.Writer, err error) {
	say(to, err.Error())
	var scriptError *script.Error
	if errors.As(err, &scriptError) && scriptError.Quote() != "" {
		_, _ = fmt.Fprintln(to, "  "+scriptError.Quote())
	}
	var failure *program.Failure
	if errors.As(err, &failure) {
		_, _ = io.WriteString(to, failure.Details())
	}
}

// oneLine keeps text from a user's file to one line that a terminal will not obey.
func oneLine(words string) string { return text.Printable(strings.ReplaceAll(words, "\n", "; ")) }

// output prints a command's result.
func output(cmd *cobra.Command, text string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return failed(err)
}

func outputJSON[Result *frametimes.Report | result | []student](cmd *cobra.Command, r Result) error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return failed(err)
	}
	return output(cmd, string(text)+"\n")
}

func lookOf(cmd *cobra.Command, glyphs canvas.Glyphs) report.Look {
	return report.Look{Glyphs: glyphs, Styled: finishOf(cmd) == canvas.Coloured}
}

// finishOf returns the styles that a command's output can show.
func finishOf(cmd *cobra.Command) canvas.Finish {
	switch {
	case !isTerminal(cmd.OutOrStdout()) || os.Getenv("TERM") == "dumb":
		return canvas.PlainText
	case os.Getenv("NO_COLOR") != "":
		return canvas.Monochrome
	}
	return canvas.Coloured
}

func newRoot(about Program) (*cobra.Command, error) {
	defaults, err := config.Defaults(about.Defaults)
	if err != nil {
		return nil, err
	}
	root := liveCommand(defaults)
	root.Version = cmp.Or(about.Version, moduleVersion())
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetVersionTemplate("fixstep {{.Version}}\n")
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages ", ".FlagUsagesWrapped 80 "))
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(learnCommand(defaults), labCommand(defaults), scriptCommand(), checkCommand(), sweepCommand(),
		analyzeCommand(defaults), watchCommand(defaults), traceCommand(defaults),
		replayCommand(defaults), configCommand(defaults), manCommand())
	return root, nil
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return "dev"
}

func explainFlagError(cmd *cobra.Command, err error) error {
	var invalid *pflag.InvalidValueError
	if errors.As(err, &invalid) && invalid.GetFlag().Value.Type() == "string" { // so it is one of addParsed
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	var unknown *pflag.NotExistError
	if errors.As(err, &unknown) {
		name := unknown.GetSpecifiedName()
		if carrier := cmd.Annotations[carriesSettings]; carrier != "" && slices.Contains(config.Keys(), name) {
			return fmt.Errorf("--%s has no place here: %s carries its own settings", name, carrier)
		}
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		if hint := config.Suggest("--"+name, names); strings.HasSuffix(hint, "?") {
			return fmt.Errorf("%w; %s", err, hint)
		}
	}
	return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
}

// carriesSettings annotates a command whose settings come from what it is given.
const carriesSettings = "carries-settings"

// arguments accepts from least to most arguments, and says what was expected.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > most && (args[most] == "true" || args[most] == "false"):
			return fmt.Errorf("unexpected %q: a switch takes its value after =, as in --ghosts=%[1]s", args[most])
		case len(args) > most && !cmd.HasParent() && strings.ContainsAny(args[0], `./\`):
			return fmt.Errorf("unknown command %.60q: give a capture to `fixstep analyze`, "+
				"a recording to `fixstep replay`, a lesson to `fixstep learn`", args[0])
		case len(args) > most && !cmd.HasParent():
			var names []string
			for _, sub := range cmd.Commands() {
				if sub.IsAvailableCommand() {
					names = append(names, sub.Name())
				}
			}
			return fmt.Errorf("unknown command %.40q; %s", args[0], config.Suggest(args[0], names))
		case len(args) > most:
			return fmt.Errorf("unexpected %.40q: the usage is `%s`", args[most], cmd.UseLine())
		case len(args) < least:
			return fmt.Errorf("too few arguments: the usage is `%s`", cmd.UseLine())
		}
		return nil
	}
}
