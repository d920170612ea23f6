package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/disk"
)

// settingFlags gives a command a flag for each setting, and gathers those given.
type settingFlags struct {
	defaults config.Config
	file     string
	given    config.Layer
}

func flagSettings() []engine.Setting {
	presets, commands := strings.Join(config.PresetNames(), ", "), strings.Join(engine.CommandNames(), ", ")
	dt := engine.Setting{Name: engine.NameDt, Usage: "set the rate by the `TIME` of a tick: 16ms, 1/60s"}
	preset := engine.Setting{Name: config.NamePreset, Usage: "the rate and guard of `ENGINE`: " + presets}
	preset.Choices = config.PresetNames()
	at := engine.Setting{Name: config.NameAt,
		Usage: "obey `TIME=COMMAND`, such as 2s=spike, 5s=hz:30 or 120t=kick; repeatable. Commands: " + commands}
	return append(slices.Insert(engine.AllSettings(), 1, dt, preset), at)
}

// addSettings adds the flags of the named settings or, given no name, of all.
func addSettings(cmd *cobra.Command, defaults config.Config, only ...engine.Name) *settingFlags {
	s := &settingFlags{defaults: defaults}
	cmd.Flags().SortFlags = false
	for _, setting := range flagSettings() {
		if len(only) > 0 && !slices.Contains(only, setting.Name) {
			continue
		}
		name, usage, addFlag := string(setting.Name), setting.Usage, cmd.Flags().Func
		if value := defaults.Settings.Get(setting.Name); value != "" && value != "0" && value != "false" {
			usage += " (default " + value + ")"
		}
		if setting.IsSwitch {
			addFlag = cmd.Flags().BoolFunc
		}
		addFlag(name, usage, func(text string) error {
			if setting.Name != config.NameAt { // of any other, the last wins
				s.given = slices.DeleteFunc(s.given, func(e config.Entry) bool { return e.Name == setting.Name })
			}
			s.given = append(s.given, config.Entry{Name: setting.Name, Value: text, Where: "--" + name})
			return nil
		})
		offerChoices(cmd, name, setting.Choices...)
	}
	cmd.Flags().StringVar(&s.file, "config", "", "read settings from `FILE`, in place of ~/.config/fixstep/config.yaml")
	return s
}

func (s *settingFlags) has(name engine.Name) bool { return s.given.Find(name) != nil }

// load lays the config file over the defaults, and the flags over that.
func (s *settingFlags) load() (config.Config, error) {
	c := s.defaults
	err := c.ApplyFile(disk.YAML(s.path()))
	hasNoFile := s.file == "" && (errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR))
	if err == nil || hasNoFile {
		err = c.Apply(s.given)
	}
	return c, err
}

// path returns the config file. It follows the XDG convention on every system.
func (s *settingFlags) path() string {
	if s.file != "" {
		return s.file
	}
	if dir := os.Getenv("XDG_CONFIG_HOME"); filepath.IsAbs(dir) { // the convention ignores a relative one
		return filepath.Join(dir, "fixstep", "config.yaml")
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, ".config", "fixstep", "config.yaml")
}

// rateSettings are those that set the tick rate.
var rateSettings = []engine.Name{engine.NameHz, engine.NameDt, config.NamePreset}

// gameRate is the rate for a real game's frames. The default is for the eye, and
// no game ticks that slowly.
const gameRate = "60"

// assumeGameRate sets the rate, and says so, unless the user has given one in a flag
// or a config file.
func assumeGameRate(c *config.Config) (notes []string, err error) {
	if c.Gives(rateSettings...) {
		return nil, nil
	}
	note := gameRate + " Hz is assumed; set yours with --hz or --preset."
	return []string{note}, c.Settings.Set(engine.NameHz, gameRate)
}

func configCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "config",
		Short: "Print the settings in force, as YAML",
		Long: `Print the settings in force, as YAML that --config reads back. Flags win over
the config file, which wins over the built-in defaults.`,
		Example: "  fixstep config --hz 30 --scene orbit > class.yaml",
		Args:    arguments(0, 0),
	}
	settings := addSettings(cmd, defaults)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := settings.load()
		if err != nil {
			return err
		}
		return output(cmd, c.YAML())
	}
	return cmd
}
