package config

import "fmt"

// A Preset is the default rate and guard of a well-known loop.
type Preset struct {
	Name                   string
	hz, maxFrame, maxTicks string
	holdRhythm             bool
	NotModelled            string
}

var presets = []Preset{
	{"fiedler", "100", "250ms", "0", false, "the time that its ticks take"},
	{"bevy", "64", "250ms", "0", false, "scaling by speed before the clamp, as Bevy does after 0.19"},
	{"unity", "50", "333333333ns", "0", false, "a project's own time settings"},
	{"godot", "60", "0", "8", true, "Godot 4's smoothing of frame times under vsync"},
	{"ebitengine", "60", "0", "5", true, "a game that sets SyncWithFPS"},
	{"bullet", "60", "0", "1", false, "Bullet's way of blending"},
}

// PresetNames returns the name of every preset.
func PresetNames() []string {
	names := make([]string, len(presets))
	for i, preset := range presets {
		names[i] = preset.Name
	}
	return names
}

// String says what the preset leaves out.
func (p *Preset) String() string {
	return fmt.Sprintf("Preset %s does not model %s.", p.Name, p.NotModelled)
}
