package config

import (
	"fmt"
	"time"
)

// A Preset is the default rate and guard of a well-known loop.
type Preset struct {
	Name                   string
	hz, maxFrame, maxTicks string
	leastLimit             time.Duration // max-ticks grows with the rate, so as to let a frame this long through
	holdRhythm             bool
	NotModelled            string
}

var presets = []Preset{
	{"fiedler", "100", "250ms", "0", 0, false, "the time that its ticks take"},
	{"bevy", "64", "250ms", "0", 0, false, "scaling by speed before the clamp, as Bevy does after 0.19"},
	{"unity", "50", "333333333ns", "0", 0, false, "a project's own time settings"},
	{"godot", "60", "0", "8", 0, true,
		"Godot 4's smoothing of frame times, or its physics interpolation, which turns its jitter fix off"},
	{"ebitengine", "60", "0", "5", time.Second / 12, true,
		"SyncWithFPS, or versions before 2.10, where a frame over the limit ran one tick"},
	{"bullet", "60", "0", "1", 0, false, "Bullet's way of blending"},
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
