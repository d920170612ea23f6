package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// A parsedFlag is read as the command line is, so a command sees only good values. [explainFlagError] puts
// the flag's name in front of an error.
type parsedFlag[Value any] struct {
	value Value
	typed string // or else its default, or ""
	parse func(string) (Value, error)
}

// addParsed adds a flag whose value is no file. The shell completes it with the choices.
func addParsed[Value any](
	cmd *cobra.Command, name, usual, usage string, parse func(string) (Value, error), choices ...string,
) *parsedFlag[Value] {
	f := &parsedFlag[Value]{typed: usual, parse: parse}
	f.value, _ = parse(usual) // no default gives the zero value
	cmd.Flags().Var(f, name, usage)
	offerChoices(cmd, name, choices...)
	return f
}

func (f *parsedFlag[Value]) Set(typed string) (err error) {
	f.typed = typed
	f.value, err = f.parse(typed)
	return err
}

func (f *parsedFlag[Value]) String() string { return f.typed }
func (f *parsedFlag[Value]) Type() string   { return "string" }

// addChoice adds a flag that takes one of some words, of which the first is its default.
func addChoice(cmd *cobra.Command, name, usage string, choices ...string) *parsedFlag[string] {
	return addParsed(cmd, name, choices[0], usage, func(typed string) (string, error) {
		if !slices.Contains(choices, strings.ToLower(typed)) {
			return "", fmt.Errorf("%.40q is not one of %s", typed, strings.Join(choices, ", "))
		}
		return strings.ToLower(typed), nil
	}, choices...)
}

func parseCount(typed string) (int64, error) {
	count, err := strconv.ParseInt(typed, 10, 64)
	if err != nil || count < 1 {
		return 0, fmt.Errorf("%.40q is not a whole number above 0", typed)
	}
	return count, nil
}

// offerChoices makes the shell complete a flag with these words, and no file names.
func offerChoices(cmd *cobra.Command, flag string, choices ...string) {
	complete := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err)
	}
}
