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
	"github.com/fixstep/fixstep/term/internal/finding/frametimes"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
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
  Windows   PresentMon --process_name game.exe --track_frame_type --output_file capture.csv
            and turn DLSS and FSR frame generation off, for it does not mark those
  Linux     MANGOHUD_CONFIG=output_folder=.,log_interval=0 mangohud ./game
            and press Shift+F2 to start and to stop the log
  anywhere  have the game print each frame's time in ms, one a line`
)

// modelSettings describe a modelled display, and mean nothing with a capture.
var modelSettings = []engine.Name{
	engine.NameFPS, engine.NameDuration, engine.NameJitter, engine.NameDelay, engine.NameTickCost, engine.NameSeed,
}

func analyzeCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "analyze [FILE]",
		Aliases: []string{"analyse"},
		Short:   "Say why a game stutters, from its frame times or its own log",
		Long: `Say what a player would see, why, and how to fix it.

Frame times alone are run through a model of a fixed-timestep loop. FILE is a
log from PresentMon, OCAT, CapFrameX, FrameView, MangoHud, Fraps or Unreal, or
any list, table, JSON or console output that has them. Give your game's tick
rate with --hz or --preset, and its drawing with --blend. With --fps and no
file, a display is modelled instead.

A game that also prints its ticks, and where it drew the player, needs no model
and no flags: its own bugs are named. That takes one line a frame:

  ` + rows.Example + `

` + howToCapture,
		Example: `  fixstep analyze capture.csv
  fixstep analyze game.log
  fixstep analyze capture.csv --preset godot --blend none
  fixstep analyze capture.csv --compare
  fixstep analyze mine.csv --column dt --unit us --json
  fixstep analyze --hz 60 --fps 59.94`,
		Args: arguments(0, 1),
	}
	settings := addLoopSettings(cmd, defaults, modelSettings...)
	replaceDefault(cmd, engine.NameFPS, "")
	replaceDefault(cmd, engine.NameDuration, modelLength.String())
	for _, name := range modelSettings[1:] {
		cmd.Flags().Lookup(string(name)).Usage += "; with --fps only"
	}
	capture := addCapture(cmd)
	compare := cmd.Flags().Bool("compare", false, "add a row for each preset, on the same frames")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 {
			if capture.path != "" {
				return errors.New("two captures: give FILE or --frames, not both")
			}
			capture.path = args[0]
		}
		if capture.path == "" && !settings.has(engine.NameFPS) {
			say(cmd.ErrOrStderr(), "analyze needs a capture FILE, or --fps to model a display.")
			_, _ = fmt.Fprintln(cmd.ErrOrStderr(), howToCapture)
			return exit{code: exitBadInput}
		}
		c, notes, err := analysisConfig(settings, capture.path != "")
		if err != nil {
			return err
		}
		glyphs := tty.Glyphs(c.Settings.Values().ASCII)
		a := analysis{config: c, notes: notes, settings: settings, capture: capture}
		a.asciiOnly = glyphs == canvas.ASCII && !*asJSON
		result, err := a.run()
		if err != nil {
			return err
		}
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

// loopSettings describe the user's loop, for a model of it.
var loopSettings = []engine.Name{
	engine.NameMaxFrame, engine.NameMaxTicks, engine.NameSnap, engine.NameHoldRhythm, engine.NameBlend,
}

func addLoopSettings(cmd *cobra.Command, defaults config.Config, more ...engine.Name) *settingFlags {
	settings := addSettings(cmd, defaults, append(slices.Concat(rateSettings, loopSettings, more), engine.NameASCII)...)
	replaceDefault(cmd, engine.NameHz, gameRate+"; a log's is measured")
	replaceDefault(cmd, engine.NameBlend, "")
	return settings
}

func replaceDefault(cmd *cobra.Command, name engine.Name, instead string) {
	flag := cmd.Flags().Lookup(string(name))
	flag.Usage, _, _ = strings.Cut(flag.Usage, " (default")
	if instead != "" {
		flag.Usage += " (default " + instead + ")"
	}
}

// analysisConfig leaves out the lag and slow motion that a config file may hold
// for the visualizer: they are no part of the user's game.
func analysisConfig(settings *settingFlags, captured bool) (c config.Config, notes []string, err error) {
	for _, name := range modelSettings {
		if captured && settings.has(name) {
			return c, nil, fmt.Errorf("--%s describes a modelled display: leave it out, or leave out the capture", name)
		}
	}
	c, err = settings.load()
	if err != nil {
		return c, nil, err
	}
	neutral := map[engine.Name]string{
		engine.NameSpeed: "1", engine.NameStep: "fixed", engine.NameParticles: "1", engine.NameDuration: "none",
		engine.NameJitter: "0", engine.NameDelay: "0", engine.NameTickCost: "0",
	}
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

func modelFrames(settings engine.Settings) (frames []time.Duration, err error) {
	length := cmp.Or(settings.Values().Duration, modelLength)
	if length > longestModel {
		return nil, errors.New("--duration: analyze models up to 12h")
	}
	h := history.Streaming()
	h.Listen(func(r *history.Record) { frames = append(frames, r.Elapsed) })
	err = trace.Run(run.NewEngineLoop(engine.New(settings), h), trace.Plan{Duration: length})
	return frames, err
}

func comparePresets(result *frametimes.Report) error {
	for _, name := range config.PresetNames() {
		var c config.Config
		if err := c.Apply(config.Layer{{Name: config.NamePreset, Value: name}}); err != nil {
			return err
		}
		result.Compare(name, c.Preset.String(), c.Settings.Values())
	}
	return nil
}
