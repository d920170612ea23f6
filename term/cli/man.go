package cli

import (
	"fmt"
	"strings"

	"github.com/cpuguy83/go-md2man/v2/md2man"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

func manCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "man",
		Short: "Print the man page",
		Args:  arguments(0, 0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return output(cmd, manPage(cmd.Root())) },
	}
}

// manPage writes the page as Markdown, from the same tables as --help, and has it turned into roff.
func manPage(root *cobra.Command) string {
	page := fmt.Sprintf("FIXSTEP 1 \"\" \"fixstep %s\" \"User Commands\"\n===\n\n", root.Version)
	page += "# NAME\n\nfixstep - " + strings.ToLower(root.Short) + "\n\n"
	usages, commands := []string{root.UseLine()}, ""
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			usages = append(usages, cmd.UseLine())
		}
		if cmd.Example != "" {
			commands += "### " + cmd.Name() + "\n\n" + describeCommand(cmd)
		}
	}
	page += "# SYNOPSIS\n\n" + verbatim(strings.Join(usages, "\n"))
	page += "# DESCRIPTION\n\n" + describeCommand(root)
	page += "# COMMANDS\n\n" + commands
	page += "# KEYS\n\n"
	for _, screen := range keys.Screens {
		page += "### " + screen.String() + "\n\n"
		for _, binding := range keys.On(screen) {
			page += definition(binding.Spelt(), binding.Help)
		}
	}
	page += "# FILES\n\n" + definition("$XDG_CONFIG_HOME/fixstep/config.yaml",
		"Settings, under the names of their flags. The folder is ~/.config by default.")
	page += "# EXIT STATUS\n\n0 done, 1 failed or, for check and sweep, found a fault, " +
		"2 bad flags or input, 128+n after signal n.\n"
	return finishing.Replace(string(md2man.Render([]byte(page))))
}

// finishing keeps flags whole and searchable: no word is broken, and no hyphen becomes a
// typographer's. It also drops the blank lines that would double every gap.
var finishing = strings.NewReplacer(".nh\n.TH", ".nr HY 0\n.TH", "\n\n.SH NAME", "\n.nh\n.ad l\n.SH NAME", `\-`, `\-`,
	"-", `\-`, "\n\n", "\n")

// describeCommand leaves out the flags that a command shares with the root.
func describeCommand(cmd *cobra.Command) (markdown string) {
	for paragraph := range strings.SplitSeq(cmd.Long, "\n\n") {
		if strings.Contains(paragraph, "  ") { // it is laid out in columns
			markdown += verbatim(paragraph)
		} else {
			markdown += plainText.Replace(paragraph) + "\n\n"
		}
	}
	markdown += verbatim(cmd.Example)
	var shared []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		if twin := cmd.Root().Flags().Lookup(flag.Name); cmd.HasParent() && twin != nil && twin.Usage == flag.Usage {
			shared = append(shared, "--"+flag.Name)
		} else {
			markdown += definition(strings.TrimSpace("--"+flag.Name+" "+value), usage)
		}
	})
	if len(shared) > 0 {
		markdown += "As above: " + strings.Join(shared, ", ") + ".\n\n"
	}
	return markdown
}

// plainText keeps Markdown from taking any of a text for its own marks.
var plainText = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "<", `\<`, "\n", " ")

func verbatim(lines string) string { return "```\n" + lines + "\n```\n\n" }

func definition(term, meaning string) string {
	return "**" + plainText.Replace(term) + "**\n: " + plainText.Replace(meaning) + "\n\n"
}
