package engine

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/scene"
)

// Settings holds a checked value for each setting. The engine has no defaults:
// in the zero Settings everything that can be is off, and hz and scene are unset.
type Settings struct{ v Values }

// Values is a typed copy of [Settings], for reading.
type Values struct {
	Rate       loop.Rate // hz
	FrameRate  loop.Rate // fps; zero is uncapped
	MaxFrame   time.Duration
	MaxTicks   int64
	Speed      loop.Rate
	Snap       time.Duration
	HoldRhythm bool
	Variable   bool // step
	Blend      Blend

	Scene     string
	Particles int // zero leaves it to the scene
	Seed      uint64

	Spike, Hitch            time.Duration
	Jitter, Delay, TickCost time.Duration
	Duration                time.Duration // zero is none

	Ghosts, Braille, Compare, ASCII bool
	Precise                         bool // pace
}

// Loop returns the settings that concern the loop alone.
func (v Values) Loop() loop.Config {
	return loop.Config{
		Rate: v.Rate, MaxFrame: v.MaxFrame, MaxTicks: v.MaxTicks, Speed: v.Speed, Snap: v.Snap,
		HoldRhythm: v.HoldRhythm && !v.Variable,
	}
}

// NewWorld returns the scene at its start. The settings must include one.
func (v Values) NewWorld() *scene.World {
	world, err := scene.New(v.Scene, v.Particles, v.Seed)
	must(err)
	return world
}

// SettingsOf returns settings whose values are the program's own, and so need no check.
func SettingsOf(v Values) Settings { return Settings{v} }

// Values returns the settings' typed values.
func (s Settings) Values() Values {
	if s.v.Speed.IsZero() {
		s.v.Speed = loop.Hz(1)
	}
	return s.v
}

// A Setting is a row of the table of settings.
type Setting struct {
	Name  Name
	Usage string // a backquoted word names the kind of value
	live  bool   // a command may change it during a run
	field
}

const live, atStart = true, false

var settingTable = []Setting{
	{NameHz, "simulation `RATE` in ticks a second: 60, 59.94, 60000/1001", live, tickRateField()},
	{NameFPS, "frame `RATE`; 0 is uncapped", live, frameRateField()},
	{NameMaxFrame, "clamp each frame to this `TIME`; 0 is off", live,
		millisecondField(func(v *Values) *time.Duration { return &v.MaxFrame })},
	{NameMaxTicks, "run at most `N` ticks a frame; 0 is off", live, maxTicksField()},
	{NameSpeed, "game seconds per real second, a `FACTOR` from 1/64 to 8", live, speedField()},
	{NameSnap, "round frames within this `TIME` of whole ticks; 0 is off", live,
		millisecondField(func(v *Values) *time.Duration { return &v.Snap })},
	{NameHoldRhythm, "keep to the usual ticks a frame through timer noise, as Godot and Ebitengine do", atStart,
		switchField(func(v *Values) *bool { return &v.HoldRhythm })},
	{NameStep, "the `KIND` of timestep: fixed or variable", live,
		pairField("fixed", "variable", func(v *Values) *bool { return &v.Variable })},
	{NameBlend, "drawing `MODE`: interpolate, none or extrapolate", live, choiceField(blendNames,
		func(v *Values) int { return int(v.Blend) }, func(v *Values, i int) { v.Blend = Blend(i) })},
	{NameScene, "the world's `NAME`: " + strings.Join(scene.Names(), ", "), live, choiceField(scene.Names(),
		func(v *Values) int { return slices.Index(scene.Names(), v.Scene) },
		func(v *Values, i int) { v.Scene = scene.Names()[i] })},
	{NameParticles, "`N` particles, up to 1000000; auto suits the scene", atStart, particlesField()},
	{NameSeed, "start the random numbers from `N`", atStart, seedField()},
	{NameSpike, "the `TIME` that key l stalls for", atStart,
		millisecondField(func(v *Values) *time.Duration { return &v.Spike })},
	{NameHitch, "the `TIME` that key h stalls for", atStart,
		millisecondField(func(v *Values) *time.Duration { return &v.Hitch })},
	{NameJitter, "end each frame up to this `TIME` late", live,
		millisecondField(func(v *Values) *time.Duration { return &v.Jitter })},
	{NameDelay, "add this `TIME` of work to each frame", live,
		millisecondField(func(v *Values) *time.Duration { return &v.Delay })},
	{NameTickCost, "add this `TIME` of work to each tick", live,
		millisecondField(func(v *Values) *time.Duration { return &v.TickCost })},
	{NameDuration, "stop after this much wall `TIME`; a bare number is seconds", atStart, runTimeField()},
	{NameGhosts, "draw one particle's trail of ticks and frames", live,
		switchField(func(v *Values) *bool { return &v.Ghosts })},
	{NameBraille, "draw particles as braille dots, for finer motion", live,
		switchField(func(v *Values) *bool { return &v.Braille })},
	{NameCompare, "show the three blends side by side", live, switchField(func(v *Values) *bool { return &v.Compare })},
	{NameASCII, "draw with 7-bit characters only", atStart, switchField(func(v *Values) *bool { return &v.ASCII })},
	{NamePace, "`HOW` to wait for a frame: timer, or precise for more CPU", atStart,
		pairField("timer", "precise", func(v *Values) *bool { return &v.Precise })},
}

// AllSettings returns every setting, in the order in which to list them.
func AllSettings() []Setting { return slices.Clone(settingTable) }

func findSetting(name Name) *Setting {
	for i := range settingTable {
		if settingTable[i].Name == name {
			return &settingTable[i]
		}
	}
	return nil
}

// Set gives a setting the value that text spells. An error says what the setting
// takes, and leaves it as it was.
func (s *Settings) Set(name Name, text string) error {
	row := findSetting(name)
	if name == NameDt {
		row = &Setting{field: dtField()}
	}
	if row == nil {
		return fmt.Errorf("no setting %.40q", name)
	}
	v := s.v
	if !row.set(&v, strings.ToLower(strings.TrimSpace(text))) {
		return fmt.Errorf("%.40q is not %s", text, row.takes)
	}
	s.v = v
	return nil
}

// Get returns a setting as text that [Settings.Set] reads back exactly, or ""
// if there is no such setting.
func (s Settings) Get(name Name) string {
	row, v := findSetting(name), s.Values()
	if row == nil {
		return ""
	}
	return row.get(&v)
}
