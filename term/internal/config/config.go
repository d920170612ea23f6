// Package config builds an engine's settings from layers of YAML and flags, and
// reports a mistake by its file and line, or its flag.
package config

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fixstep/fixstep/engine"
)

// A Config is the settings and the script of one run.
type Config struct {
	Settings engine.Settings
	At       []engine.Cue
	Preset   *Preset // the last one applied, or nil
	Given    Layer   // every entry applied so far

	ownsMaxTicks bool // it was given, and no preset has replaced it
}

// Gives reports whether an entry with one of the names has been applied.
func (c *Config) Gives(names ...engine.Name) bool {
	return slices.ContainsFunc(c.Given, func(e Entry) bool { return slices.Contains(names, e.Name) })
}

// The names that an entry may have besides those of the settings.
const (
	NamePreset engine.Name = "preset"
	NameAt     engine.Name = "at"
)

// Defaults returns the settings in the text of the built-in config.yaml.
func Defaults(yaml []byte) (Config, error) {
	var defaults Config
	err := defaults.ApplyFile(Parse("config.yaml", yaml))
	defaults.Given = nil // from here on, it tells what the user gave
	return defaults, err
}

// An Entry is one flag, or one key of a file.
type Entry struct {
	Name  engine.Name
	Value string
	Where string // how an error names it
}

// A Layer is the entries from one source.
type Layer []Entry

// Keys returns every name that an entry may have.
func Keys() []string { return append(SettingKeys(), string(NamePreset), string(NameAt)) }

// SettingKeys returns those that give one setting its value.
func SettingKeys() (keys []string) {
	for _, setting := range engine.AllSettings() {
		keys = append(keys, string(setting.Name))
	}
	return append(keys, string(engine.NameDt))
}

// ApplyFile lays a file's settings over the config.
func (c *Config) ApplyFile(root Node) error {
	var layer Layer
	for field := range root.Fields {
		layer.Add(field)
	}
	root.Keep(c.Apply(layer))
	return root.Err()
}

// Add appends a field of a YAML mapping. A key that is no setting gives an error
// that suggests the nearest setting, or one of the other keys that would do.
func (l *Layer) Add(field Node, otherKeys ...string) {
	switch name := engine.Name(field.Key); {
	case !slices.Contains(Keys(), field.Key):
		field.Fail("unknown key; %s", Suggest(field.Key, append(Keys(), otherKeys...)))
	case name == NameAt:
		*l = append(*l, Entry{Name: NameAt}) // so that even an empty list replaces earlier cues
		for cue := range field.Items {
			*l = append(*l, Entry{name, cue.Text(), cue.Where()})
		}
	default:
		*l = append(*l, Entry{name, field.Text(), field.Where()})
	}
}

// Find returns the layer's entry of that name, or nil.
func (l Layer) Find(name engine.Name) *Entry {
	if i := slices.IndexFunc(l, func(e Entry) bool { return e.Name == name }); i >= 0 {
		return &l[i]
	}
	return nil
}

// Apply lays a layer over the config. Its preset goes first, so that its other
// entries override that; its cues replace any earlier ones.
func (c *Config) Apply(layer Layer) error {
	if hz, dt := layer.Find(engine.NameHz), layer.Find(engine.NameDt); hz != nil && dt != nil {
		return fmt.Errorf("%s and %s both set the rate: give only one", hz.Where, dt.Where)
	}
	if entry := layer.Find(NamePreset); entry != nil {
		if err := c.applyPreset(entry.Value); err != nil {
			return fmt.Errorf("%s: %w", entry.Where, err)
		}
	}
	if layer.Find(NameAt) != nil {
		c.At = nil
	}
	c.Given = slices.Concat(c.Given, layer)
	c.ownsMaxTicks = layer.Find(engine.NameMaxTicks) != nil || c.ownsMaxTicks && layer.Find(NamePreset) == nil
	for _, entry := range layer {
		var err error
		switch {
		case entry.Name == NamePreset, entry == Entry{Name: NameAt}:
		case entry.Name == NameAt:
			var cue engine.Cue
			cue, err = engine.ParseCue(entry.Value)
			c.At = append(c.At, cue)
		default:
			err = c.Settings.Set(entry.Name, entry.Value)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", entry.Where, err)
		}
	}
	return c.fitPresetToRate()
}

// fitPresetToRate sets a limit that depends on the rate, unless the user has set max-ticks since the preset.
func (c *Config) fitPresetToRate() error {
	if c.Preset == nil || c.Preset.leastLimit == 0 || c.ownsMaxTicks {
		return nil
	}
	least, _ := strconv.Atoi(c.Preset.maxTicks)
	ticks := int(math.Round(c.Preset.leastLimit.Seconds() * c.Settings.Values().Rate.PerSecond()))
	return c.Settings.Set(engine.NameMaxTicks, strconv.Itoa(max(least, ticks)))
}

// YAML returns the config as a file that reads back to the same run.
func (c *Config) YAML() string {
	var text strings.Builder
	if c.Preset != nil {
		fmt.Fprintf(&text, "# %s\n", c.Preset)
	}
	for _, setting := range engine.AllSettings() {
		fmt.Fprintf(&text, "%s: %s\n", setting.Name, c.Settings.Get(setting.Name))
	}
	cues := make([]string, len(c.At))
	for i, cue := range c.At {
		cues[i] = fmt.Sprintf("%q", cue)
	}
	fmt.Fprintf(&text, "at: [%s]\n", strings.Join(cues, ", "))
	return text.String()
}

func (c *Config) applyPreset(name string) error {
	i := slices.Index(PresetNames(), strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return fmt.Errorf("%.40q is not one of %s", name, strings.Join(PresetNames(), ", "))
	}
	p := &presets[i]
	c.Preset = p
	return errors.Join(
		c.Settings.Set(engine.NameHz, p.hz), c.Settings.Set(engine.NameMaxFrame, p.maxFrame),
		c.Settings.Set(engine.NameMaxTicks, p.maxTicks),
		c.Settings.Set(engine.NameHoldRhythm, strconv.FormatBool(p.holdRhythm)))
}
