package cli

import (
	"fmt"
	"strings"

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

// A roff is the source of a man page.
type roff struct{ strings.Builder }

var roffEscapes = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "`", `\(ga`, "~", `\(ti`)

// add writes a request, if there is one, and then text.
func (r *roff) add(request, text string) {
	if request != "" {
		r.WriteString(request + "\n")
	}
	for line := range strings.Lines(text) {
		r.WriteString(`\&` + roffEscapes.Replace(strings.TrimSuffix(line, "\n")) + "\n")
	}
}

func (r *roff) item(name, text string) {
	r.add(".TP\n.B", name)
	r.add("", text)
}

// command describes a command, less the flags that it shares with the root.
func (r *roff) command(cmd *cobra.Command) {
	for paragraph := range strings.SplitSeq(cmd.Long, "\n\n") {
		if strings.Contains(paragraph, "  ") {
			r.add(".PP\n.nf", paragraph)
			r.add(".fi", "")
		} else {
			r.add(".PP", paragraph)
		}
	}
	r.add(".PP\n.nf", cmd.Example)
	r.add(".fi", "")
	var shared []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		if twin := cmd.Root().Flags().Lookup(flag.Name); cmd.HasParent() && twin != nil && twin.Usage == flag.Usage {
			shared = append(shared, "--"+flag.Name)
		} else {
			r.item(strings.TrimSpace("--"+flag.Name+" "+value), usage)
		}
	})
	if len(shared) > 0 {
		r.add(".PP", "As above: "+strings.Join(shared, ", ")+".")
	}
}

func manPage(root *cobra.Command) string {
	var r roff
	r.add(fmt.Sprintf(".TH FIXSTEP 1 \"\" \"fixstep %s\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nfixstep \\- %s", root.Version, strings.ToLower(root.Short)), "")
	r.add(".SH SYNOPSIS", root.UseLine())
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			r.add(".br", cmd.UseLine())
		}
	}
	r.add(".SH DESCRIPTION", "")
	r.command(root)
	r.add(".SH COMMANDS", "")
	for _, cmd := range root.Commands() {
		if cmd.Example != "" {
			r.add(".SS "+cmd.Name(), "")
			r.command(cmd)
		}
	}
	r.add(".SH KEYS", "")
	for _, screen := range keys.Screens {
		r.add(".SS "+screen.String(), "")
		for _, binding := range keys.On(screen) {
			r.item(binding.Spelt(), binding.Help)
		}
	}
	r.add(".SH FILES", "")
	r.item("$XDG_CONFIG_HOME/fixstep/config.yaml", "Settings, under the names of their flags. The folder is ~/.config by default.")
	r.add(".SH EXIT STATUS", "0 done, 1 failed or, for check, found a fault, 2 bad flags or input, 128+n after signal n.")
	return r.String()
}
