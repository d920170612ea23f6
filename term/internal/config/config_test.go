package config

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func load(text string) (c Config, err error) {
	err = c.ApplyFile(Read("my.yaml", strings.NewReader(text)))
	return c, err
}

func TestTheDefaultsNameEverySetting(t *testing.T) {
	data, _ := os.ReadFile("../../../config.yaml")
	root := Parse("config.yaml", data)
	missing := slices.DeleteFunc(Keys(), func(key string) bool { return root.Get(key).IsGiven() })
	if !slices.Equal(missing, []string{"dt", "preset"}) { // these two are other ways to set hz
		t.Errorf("config.yaml lacks %v", missing)
	}
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	const clean = "hz: 59.94\nscene: orbit\nat: [2s=spike]\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want, _ := load(clean)
	for _, text := range []string{
		"\ufeff" + clean, wide, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ToUpper(clean), "---\n\n" + clean + "---\n",
		"# caf\xe9\nhz: '59.94 Hz'\nscene: Orbit\nat: 2=spike", clean + "#" + strings.Repeat(" ", 1<<20-len(clean)-1),
	} {
		if got, err := load(text); err != nil || got.YAML() != want.YAML() || got.Settings.Get("hz") != "59.94" {
			t.Errorf("%.60q: %v", text, err)
		}
	}
}

func TestMistakesAreNamedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"fps: 30\nhertz: 60":         "my.yaml, line 2: hertz: unknown key; there are hz, fps",
		"sceen: orbit":               "did you mean scene?",
		"\n\nhz: 59,94":              `line 3: hz: "59,94" is not a rate`,
		"hz: 60\nHZ: 30":             "line 2: hz: already given on line 1",
		"hz: 60\ndt: 16":             "both set the rate",
		"hz:":                        "line 1: hz: needs a single value",
		"hz:60":                      "a space after each colon",
		"at:\n- 1=kick\n- 2=dance":   `line 3: at: no command "dance"`,
		"---\n---\nhz: [1\n# a\n":    "line 3: not valid YAML",
		"My settings\nhz: 60":        "line 2: not valid YAML",
		"hz: 60\n---\nfps: 30":       "line 3: a second document",
		"preset: unreal":             "fiedler, bevy",
		strings.Repeat("#", 1<<20+1): "1 MiB",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v; want %q", text, err, want)
		}
	}
}

func TestAWalkThroughAFileEndsAtItsFirstError(t *testing.T) {
	root, walked := Parse("my.yaml", []byte("a: 1\nb: [2]\nc: [3]\n")), ""
	for field := range root.Fields {
		walked += field.Key + field.Text()
	}
	root.Get("a").Fail("is too late to be told")
	if want := "my.yaml, line 2: b: needs a single value"; walked != "a1b" || fmt.Sprint(root.Err()) != want {
		t.Errorf("walked %q, with the error %v", walked, root.Err())
	}
}

func TestAKeyOverridesAPresetWhereverItStands(t *testing.T) {
	c, err := load("max-ticks: 4\npreset: godot")
	if v := c.Settings.Values(); err != nil || v.MaxTicks != 4 || v.Rate.PerSecond() != 60 {
		t.Errorf("%+v, %v", v, err)
	}
}
