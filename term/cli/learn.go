package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/view"
)

func learnCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "learn [LESSON|FILE]",
		Short: "See each classic timestep bug, broken and fixed",
		Long: `See each classic timestep bug, broken and fixed. With no argument it opens a
menu. In a lesson, Enter applies the fix and PgDn goes on to the next.

The core six:
  ` + strings.Join(lesson.Names[:lesson.Core], ", ") + `
More:
  ` + strings.Join(lesson.Names[lesson.Core:lesson.Core+4], ", ") + `,
  ` + strings.Join(lesson.Names[lesson.Core+4:], ", "),
		Example: `  fixstep learn
  fixstep learn spiral --paused
  fixstep learn interpolation --report
  fixstep learn ./mine.yaml`,
		Args:              arguments(0, 1),
		ValidArgsFunction: cobra.FixedCompletions(lesson.Names, cobra.ShellCompDirectiveDefault),
		Annotations:       map[string]string{carriesSettings: "a lesson"},
	}
	paused := cmd.Flags().Bool("paused", false, "open each lesson paused, so that a class can predict first")
	report := cmd.Flags().Bool("report", false, "print the measured figures, broken and fixed; needs no terminal")
	settings := addSettings(cmd, defaults, viewerSettings...)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var chosen *lesson.Lesson
		if len(args) == 1 {
			if chosen, err = lesson.Open(args[0]); err != nil {
				return err
			}
		}
		if *report {
			return reportLessons(cmd, chosen)
		}
		return showOnly(settings, "`fixstep learn --report` prints the figures", func() *view.App { return view.Learn(chosen, *paused) })
	}
	return cmd
}

// reportLessons prints the figures of one lesson or, given none, of all.
func reportLessons(cmd *cobra.Command, chosen *lesson.Lesson) (err error) {
	lessons := []*lesson.Lesson{chosen}
	if chosen == nil {
		if lessons, err = lesson.BuiltIn(); err != nil {
			return failed(err)
		}
	}
	reports := make([]string, len(lessons))
	for i, l := range lessons {
		if reports[i], err = l.Report(); err != nil {
			return err
		}
	}
	return output(cmd, strings.Join(reports, "\n"))
}
