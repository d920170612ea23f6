package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	lessonpage "github.com/fixstep/fixstep/term/internal/ui/page/lesson"
)

func learnCommand(defaults config.Config) *cobra.Command {
	stops := append([]string{tourName}, lesson.Names...)
	cmd := &cobra.Command{
		Use:   "learn [LESSON|FILE|tour]...",
		Short: "See each classic timestep bug, broken and fixed",
		Long: `See each classic timestep bug, broken and fixed. With no argument it opens a
menu. In a lesson, Enter applies the fix and PgDn goes on to the next.

Several arguments make a playlist, which PgDn and PgUp walk. It may hold
lessons, your own .yaml files, the tour, and scripts that end in .star.
` + groupedLessons(),
		Example: `  fixstep learn
  fixstep learn spiral --paused
  fixstep learn beat --part 2 --fix
  fixstep learn accumulator --still 3s
  fixstep learn interpolation --report
  fixstep learn damping --source > mine.yaml
  fixstep learn ./mine.yaml
  fixstep learn frame-locked mine.yaml tour class.star --paused
  fixstep learn damping --still 20s --out slide.png --theme light`,
		ValidArgsFunction: cobra.FixedCompletions(stops, cobra.ShellCompDirectiveDefault),
		Annotations:       map[string]string{carriesSettings: "a lesson"},
	}
	paused := cmd.Flags().Bool("paused", false,
		"open each lesson paused, so that a class can predict first; PgDn and PgUp then run the whole lecture")
	report := cmd.Flags().Bool("report", false, "print the measured figures, broken and fixed; needs no terminal")
	source := cmd.Flags().Bool("source", false, "print a built-in lesson's file, to copy and change")
	fixed := cmd.Flags().Bool("fix", false, "open the lesson with its fix on")
	part := addParsed(cmd, "part", "1", "open part `N` of the lesson", parseCount)
	wantedStill := addStill(cmd)
	settings := addSettings(cmd, defaults, viewerSettings...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		picture, err := wantedStill()
		if err != nil {
			return err
		}
		list, err := readPlaylist(args)
		if err != nil {
			return err
		}
		var first *lesson.Lesson
		if len(list) > 0 {
			first = list[0].lesson
		}
		placed := *fixed || cmd.Flags().Changed("part")
		switch {
		case *source && (first == nil || len(list) > 1 || *report || placed || picture != nil):
			return errors.New("--source takes a lesson and nothing else, as in `fixstep learn damping --source`")
		case *source:
			file, err := first.Source()
			if err != nil {
				return err
			}
			return output(cmd, file)
		case *report && (placed || picture != nil):
			return errors.New("--report measures every part, broken and fixed: leave out --fix, --part and --still")
		case *report:
			return reportLessons(cmd, list)
		case placed && first == nil:
			return errors.New("--fix and --part need a lesson, as in `fixstep learn beat --part 2`")
		case placed && part.value > int64(len(first.Parts)):
			return noSuchPart(first, part.value)
		case picture != nil && len(list) > 1:
			return errors.New("--still makes one picture: give it one lesson")
		}
		start := lessonpage.Start{Part: int(part.value) - 1, Fixed: *fixed, Paused: *paused}
		app := func(s engine.Settings) *page.App { return lessonpage.Learn(start, list.stops(s, picture != nil)...) }
		const headless = "`fixstep learn --report` prints the figures, and --still a picture,"
		return showOnly(cmd, settings, picture, headless, app)
	}
	return cmd
}

func groupedLessons() string {
	var list strings.Builder
	for _, group := range lesson.Groups {
		fmt.Fprintf(&list, "\n%s:\n  %s", group.Title, strings.Join(group.Names, ", "))
	}
	return list.String()
}

func noSuchPart(l *lesson.Lesson, part int64) error {
	return fmt.Errorf("--part: %s has no part %d; its last is part %d", l.Name, part, len(l.Parts))
}

// reportLessons prints the figures of a playlist's lessons or, given none, of all.
func reportLessons(cmd *cobra.Command, list playlist) (err error) {
	lessons := list.lessons()
	if len(list) > 0 && len(lessons) == 0 {
		return errors.New("--report measures lessons; for a script, there is `fixstep check`")
	}
	if len(list) == 0 {
		for _, name := range lesson.Names {
			lessons = append(lessons, lesson.BuiltIn(name))
		}
	}
	reports := make([]string, len(lessons))
	for i, l := range lessons {
		reports[i], err = l.Report()
		if err != nil {
			return err
		}
	}
	return output(cmd, strings.Join(reports, "\n"))
}
