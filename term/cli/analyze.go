package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/diagnosis"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/trace"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/report"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

const (
	modelLength  = time.Minute // of a modelled display, unless --duration says
	longestModel = 12 * time.Hour

	howToCapture = `To capture a game's frame times:
  Windows   PresentMon --process_name game.exe --output_file capture.csv
  Linux     MANGOHUD_CONFIG=output_folder=.,log_interval=0 mangohud ./game
            and press Shift+F2 to start and to stop the log
  anywhere  have the game print each frame's time in ms, one a line`
)

// modelSettings describe a modelled display, and mean nothing with a capture.
var modelSettings = []string{"fps", "duration", "jitter", "delay", "tick-cost", "seed"}

func analyzeCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "analyze [FILE]",
		Aliases: []string{"analyse"},
		Short:   "Say what a fixed-timestep loop does with a game's frame times",
		Long: `Run a game's frame times through a fixed-timestep loop, and say what a player
would see, why, and how to fix it. FILE is a log from PresentMon, OCAT,
CapFrameX, FrameView, MangoHud or Fraps, or a list with one frame time a line.
With --fps and no file, a display is modelled instead.

Give your game's tick rate with --hz or --preset, and its drawing with --blend.

` + howToCapture,
		Example: `  fixstep analyze capture.csv
  fixstep analyze capture.csv --preset godot --blend none
  fixstep analyze capture.csv --compare
  fixstep analyze mine.csv --column dt --unit us --json
  fixstep analyze --hz 60 --fps 59.94`,
		Args: arguments(0, 1),
	}
	settings := addSettings(cmd, defaults, append([]string{"hz", "dt", "preset", "max-frame", "max-ticks", "snap", "hold-rhythm", "blend", "ascii"}, modelSettings...)...)
	for name, instead := range map[string]string{"hz": gameRate, "fps": "", "blend": "", "duration": modelLength.String()} {
		flag := cmd.Flags().Lookup(name)
		if flag.Usage, _, _ = strings.Cut(flag.Usage, " (default"); instead != "" {
			flag.Usage += " (default " + instead + ")"
		}
	}
	for _, name := range modelSettings[1:] {
		cmd.Flags().Lookup(name).Usage += "; with --fps only"
	}
	capture := addCapture(cmd)
	capture.addFrom(cmd)
	compare := cmd.Flags().Bool("compare", false, "add a row for each preset, on the same frames")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 {
			if capture.path != "" {
				return errors.New("two captures: give FILE or --frames, not both")
			}
			capture.path = args[0]
		}
		if capture.path == "" && !settings.has("fps") {
			say(cmd.ErrOrStderr(), "analyze needs a capture FILE, or --fps to model a display.")
			_, _ = fmt.Fprintln(cmd.ErrOrStderr(), howToCapture)
			return exit{code: exitBadInput}
		}
		c, notes, err := analysisConfig(settings, capture.path != "")
		if err != nil {
			return err
		}
		glyphs := tty.Glyphs(c.Settings.Values().ASCII)
		result, err := analyze(c, settings, capture, glyphs == canvas.ASCII && !*asJSON)
		if err != nil {
			return err
		}
		result.Notes = slices.Insert(result.Notes, 0, notes...)
		if *compare {
			if err := comparePresets(result); err != nil {
				return err
			}
		}
		if *asJSON {
			return outputJSON(cmd, result)
		}
		return output(cmd, report.Analysis(result, lookOf(cmd, glyphs)))
	}
	return cmd
}

// analysisConfig leaves out the lag and slow motion that a config file may hold
// for the visualizer: they are no part of the user's game.
func analysisConfig(settings *settingFlags, captured bool) (c config.Config, notes []string, err error) {
	for _, name := range modelSettings {
		if captured && settings.has(name) {
			return c, nil, fmt.Errorf("--%s describes a modelled display: leave it out, or leave out the capture", name)
		}
	}
	if c, err = settings.load(); err != nil {
		return c, nil, err
	}
	neutral := map[string]string{"speed": "1", "step": "fixed", "particles": "1", "jitter": "0", "delay": "0", "tick-cost": "0", "duration": "none"}
	for name, value := range neutral {
		if !settings.has(name) {
			err = errors.Join(err, c.Settings.Set(name, value))
		}
	}
	notes, rateErr := assumeGameRate(&c)
	if c.Preset != nil {
		notes = append(notes, c.Preset.String())
	}
	return c, notes, errors.Join(err, rateErr)
}

func analyze(c config.Config, settings *settingFlags, flags *captureFlags, asciiOnly bool) (*diagnosis.Report, error) {
	v := c.Settings.Values()
	capture, err := flags.read()
	if err != nil {
		return nil, err
	}
	var result *diagnosis.Report
	if capture != nil {
		first, err := flags.first(capture)
		if err != nil {
			return nil, err
		}
		result = diagnosis.Analyze(capture.Frames[first:], v, c.Gives("blend"))
		result.Follows(capture.Frames[:first])
		result.Source, result.Notes = describe(capture), append(result.Notes, capture.Notes...)
		result.Unseen = "A capture holds no ticks or blending, so this cannot see a camera that is not interpolated, or lost input."
		result.Doubt(capture.Doubt)
		if flags.canBeReadAgain() {
			result.Watch = watchCommand(result, settings, flags, asciiOnly)
		} else {
			result.Notes = append(result.Notes, "To watch these frames, save them to a file and analyze that.")
		}
		return result, nil
	}
	frames, err := modelFrames(c.Settings)
	if err != nil {
		return nil, err
	}
	result = diagnosis.Analyze(frames, v, c.Gives("blend"))
	result.Source = "a modelled display at " + c.Settings.Get("fps") + " fps"
	result.Unseen = "It cannot see real frame times, or a camera that is not interpolated."
	return result, nil
}

func modelFrames(settings engine.Settings) (frames []time.Duration, err error) {
	length := cmp.Or(settings.Values().Duration, modelLength)
	if length > longestModel {
		return nil, errors.New("--duration: analyze models up to 12h")
	}
	e, err := engine.New(settings)
	if err != nil {
		return nil, err
	}
	h := history.Streaming()
	h.Listen(func(r *history.Record) { frames = append(frames, r.Elapsed) })
	err = trace.Run(run.NewEngineLoop(e, h), trace.Plan{Duration: length})
	return frames, err
}

func comparePresets(result *diagnosis.Report) error {
	for _, name := range config.PresetNames() {
		var c config.Config
		if err := c.Apply(config.Layer{{Name: "preset", Value: name}}); err != nil {
			return err
		}
		result.Compare(name, c.Preset.String(), c.Settings.Values())
	}
	return nil
}
