package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/disk"
	"github.com/fixstep/fixstep/term/internal/teach/lab"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	labpage "github.com/fixstep/fixstep/term/internal/ui/page/lab"
)

type labFlags struct {
	course                           string
	report, json, csv, write, source bool

	timeout     *parsedFlag[time.Duration]
	wantedStill func() (*still, error)
	settings    *settingFlags
}

func labCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lab [DIR]...",
		Short: "Learn the loop by mending one; set homework, and mark it",
		Long: `Learn the loop by mending one. Eight broken scripts are written to DIR, which
is ` + lab.UsualFolder + ` unless you name another; a file that is there is never replaced.
The screen shows the first that is unsolved. Open it in your own editor: each
save is checked, by the experiments of fixstep check. h gives a hint.

The files are all the progress that is kept. To start one again, delete it.

--report marks any number of folders, and writes nothing. If the course has
programs, marking runs them, with your rights. It exits 2 if a folder could
not be marked.`,
		Example: `  fixstep lab
  fixstep lab more --course game
  fixstep lab --source --course game > mine.yaml
  fixstep lab handout --course mine.yaml --write
  fixstep lab homework/* --course mine.yaml --report
  fixstep lab homework/* --csv > marks.csv`,
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		Annotations:       map[string]string{carriesSettings: "an exercise"},
	}
	var f labFlags
	flags := cmd.Flags()
	builtIn := strings.Join(lab.Courses, ", ")
	flags.StringVar(&f.course, "course", lab.Courses[0], "the `COURSE`: "+builtIn+", or a file of your own")
	flags.BoolVar(&f.source, "source", false, "print a built-in course's file, to copy and change")
	flags.BoolVar(&f.write, "write", false, "write the exercises that each DIR lacks, and exit; needs no terminal")
	flags.BoolVar(&f.report, "report", false, "print which exercises each DIR has solved; needs no terminal")
	flags.BoolVar(&f.json, "json", false, "print that report as JSON")
	flags.BoolVar(&f.csv, "csv", false, "print that report as a table for a gradebook")
	f.timeout = addTimeout(cmd, "the longest `TIME` for one experiment on a program")
	_ = cmd.RegisterFlagCompletionFunc("course", cobra.FixedCompletions(lab.Courses, cobra.ShellCompDirectiveDefault))
	f.wantedStill = addStill(cmd)
	f.settings = addSettings(cmd, defaults, viewerSettings...)
	cmd.RunE = f.run
	return cmd
}

func (f *labFlags) run(cmd *cobra.Command, dirs []string) error {
	picture, err := f.wantedStill()
	if err != nil {
		return err
	}
	isMarking := f.report || f.json || f.csv
	jobs := []bool{isMarking, f.write, f.source, picture != nil}
	jobs = slices.DeleteFunc(jobs, func(isAsked bool) bool { return !isAsked })
	switch {
	case len(jobs) > 1:
		return errors.New("--report, --write, --source and --still each do another job: give one")
	case f.json && f.csv:
		return errors.New("--json and --csv each print the report: give one")
	case f.source && (len(dirs) > 0 || !slices.Contains(lab.Courses, strings.ToLower(f.course))):
		return errors.New("--source prints a built-in course, as in `fixstep lab --source --course game`")
	case f.source:
		return output(cmd, lab.Source(strings.ToLower(f.course)))
	case len(dirs) > 1 && !isMarking && !f.write:
		return errors.New("the lab shows one folder; to mark several, add --report")
	case len(dirs) == 0:
		dirs = []string{lab.UsualFolder}
	}
	course, err := disk.Course(f.course)
	if err != nil {
		return err
	}
	if isMarking {
		return f.markFolders(cmd, course, dirs, judgePrograms(f.timeout.value))
	}
	for _, dir := range dirs {
		if err := f.handOut(cmd, course, dir); err != nil {
			return err
		}
	}
	if f.write {
		return nil
	}
	app := func(engine.Settings) *page.App {
		return labpage.Open(disk.Folder(dirs[0], course, judgePrograms(f.timeout.value)))
	}
	return showOnly(cmd, f.settings, picture, "`fixstep lab --report` prints the progress", app)
}

func (f *labFlags) handOut(cmd *cobra.Command, course lab.Course, dir string) error {
	written, err := disk.WriteExercises(dir, course)
	switch info := statPath(dir); {
	case err != nil && (f.write || info == nil || !info.IsDir()):
		return fmt.Errorf("the exercises cannot be written: %w", err)
	case err != nil: // a teacher's copy may be read-only
		say(cmd.ErrOrStderr(), "an exercise is missing, and cannot be written: "+err.Error())
	case written > 0:
		say(cmd.ErrOrStderr(), "wrote "+text.Count(written, "exercise")+" to "+dir)
	case f.write:
		say(cmd.ErrOrStderr(), dir+" has every exercise already, and is left as it is")
	}
	return nil
}
