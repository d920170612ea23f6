package frames_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/frames"
)

func ExampleRead() {
	capture, _ := frames.Read(strings.NewReader("16.7\n400ms\n6944445ns\n"), frames.Options{})
	fmt.Println(capture.Frames)
	// Output: [16.7ms 400ms 6.944445ms]
}

// layouts each hold the frames 16.5 ms and 33.25 ms.
var layouts = map[string]string{
	"list":    "16.5\n33.25\n",
	"fixstep": "frame,frame_ns,alpha\n1,16500000,0.5\n2,33250000,0.25\n",
	"PresentMon 1": "//Comment=a test\nApplication,ProcessID,SwapChainAddress,Dropped,MsBetweenSimulationStart,msBetweenPresents,Note\n" +
		"game.exe,7,0xA,1,NA,16.5,\"one\"\ngame.exe,7,0xA,0,9.5,  33.25\n",
	"PresentMon 2.0": "Application,ProcessID,CPUBusy,CPUWait\ngame.exe,7,16.25,0.25\ngame.exe,7,30.0,3.25\n",
	"PresentMon 2.1": "Application,ProcessID,FrameTime,CPUBusy,CPUWait\ngame.exe,7,16.5,1.0,1.0\ngame.exe,7,33.25,1.0,1.0\n",
	"MangoHud in us": "os,cpu\nLinux,some\nfps,frametime,elapsed\n60.6,16500,16500000\n30.07,33250,49750000\n",
	"MangoHud in ms": "os,cpu\nLinux,some\nfps,frametime,elapsed\n60.6,16.5,16500000\n30.07,33.25,4.975E+07\n",
	"Fraps":          "Frame, Time (ms)\n  1,  0.000\n  2,  16.500\n  3,  49.750\n",
}

var savings = map[string]func(string) string{
	"clean":      func(s string) string { return s },
	"BOM":        func(s string) string { return "\ufeff" + s },
	"CRLF":       strings.NewReplacer("\n", "\r\n").Replace,
	"CR":         strings.NewReplacer("\n", "\r").Replace,
	"tabs":       strings.NewReplacer(",", "\t").Replace,
	"German":     strings.NewReplacer(",", ";", ".", ",").Replace,
	"capitals":   strings.ToUpper,
	"empty rows": strings.NewReplacer("\n", "\n\n,,\n").Replace,
	"title":      func(s string) string { return "My run, level two\n\n" + s },
	"no newline": func(s string) string { return strings.TrimSuffix(strings.Replace(s, "  33.25", "33.25,", 1), "\n") },
	"UTF-16": func(s string) string {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		return wide
	},
}

func TestEveryLayoutHoweverItWasSaved(t *testing.T) {
	want := []time.Duration{16500 * time.Microsecond, 33250 * time.Microsecond}
	for layout, text := range layouts {
		for saving, save := range savings {
			if capture, err := frames.Read(strings.NewReader(save(text)), frames.Options{}); err != nil || !slices.Equal(capture.Frames, want) {
				t.Errorf("%s, %s: %+v, %v", layout, saving, capture, err)
			}
		}
	}
}

const streams = `Application,ProcessID,SwapChainAddress,MsBetweenPresents
dwm.exe,1,0xA,1
dwm.exe,1,0xA,1
dwm.exe,1,0xA,1
chat.exe,2,0xB,2
game.exe,3,0xC,3
game.exe,3,0xD,4
game.exe,3,0xD,NA
game.exe,3,0xD,5
`

func TestChoicesAreMadeAloud(t *testing.T) {
	for _, c := range []struct {
		text         string
		options      frames.Options
		frames, note string
	}{
		{streams, frames.Options{}, "[4ms 5ms]", "Took game.exe 3, the longest of 4 streams"},
		{streams, frames.Options{Process: "2"}, "[2ms]", "Skipped 1 row without a frame time, the first on line 8"},
		{streams, frames.Options{Process: "DWM"}, "[1ms 1ms 1ms]", ""},
		{"n,Step\n1,250\n", frames.Options{Column: "step", Unit: "us"}, "[250µs]", ""},
		{"n,dt_us\n1,250\n", frames.Options{Column: "dt_us"}, "[250µs]", ""},
		{"frame time (s)\n0.25\n", frames.Options{}, "[250ms]", "unit is s"},
		{"0.016\n", frames.Options{}, "[16µs]", "add --unit s"},
		{"16,667\n16,667\n", frames.Options{}, "[16.667ms 16.667ms]", "decimal marks"},
		{"ProcessID,MsBetweenPresents,More\n1,16.5,0\n1,1", frames.Options{}, "[16.5ms]", "Skipped 1 row"},
	} {
		capture, err := frames.Read(strings.NewReader(c.text), c.options)
		if err != nil || fmt.Sprint(capture.Frames) != c.frames || !strings.Contains(strings.Join(capture.Notes, " ")+capture.Doubt, c.note) {
			t.Errorf("%q with %+v: %+v, %v", c.text, c.options, capture, err)
		}
	}
}

func TestNothingIsMisreadInSilence(t *testing.T) {
	for _, c := range []struct {
		text    string
		options frames.Options
		want    string
	}{
		{"", frames.Options{}, "no frame times"},
		{"16\nfast\n", frames.Options{}, `line 2: "fast" is not a frame time`},
		{"# mine\n16\n#DIV/0!\n", frames.Options{}, "line 3"},
		{"1,16\n2,17\n", frames.Options{}, "two columns and no header"},
		{"NaN\n16\n", frames.Options{}, "line 1"},
		{"16\n\n-3\n", frames.Options{}, "line 3"},
		{"3600001\n", frames.Options{}, "0 to an hour"},
		{"16\n17\n1,000\n", frames.Options{}, "line 3: the comma may mark decimals or thousands"},
		{"fps\n60\n", frames.Options{}, "frame rates"},
		{"n,dt\n1,16\n", frames.Options{}, "--column NAME --unit ms; the columns are n, dt"},
		{"n,dt\n1,16\n", frames.Options{Column: "dt"}, "add --unit"},
		{"n,dt\n1,16\n", frames.Options{Column: "time", Unit: "ms"}, "the columns are n, dt"},
		{"16\n", frames.Options{Unit: "weeks"}, "ns, us, ms, s"},
		{"ProcessID,MsBetweenPresents\n1,16,5\n", frames.Options{}, "line 2: 3 cells under a header of 2"},
		{"Frame, Time (ms)\n1,10\n2,5\n", frames.Options{}, "line 3"},
		{streams, frames.Options{Process: "editor"}, "dwm.exe 1 (3 frames), game.exe 3 (2 frames), chat.exe 2 (1 frame)"},
		{"fps,frametime,elapsed\n60,16.7,1e8\n60,16.7,2e8\n60,16.7,3e8\n", frames.Options{}, "log_interval=0"},
		{"0.1% Min FPS,1% Min FPS\n30,40\n", frames.Options{}, "summary"},
		{"\x89PNG\r\n\x1a\n\x00\x00", frames.Options{}, "binary"},
		{"16\n" + strings.Repeat("1", 1<<20+9), frames.Options{}, "line 2 is longer than 1 MiB"},
	} {
		if _, err := frames.Read(strings.NewReader(c.text), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q with %+v: %v; want %q", c.text, c.options, err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range layouts {
		f.Add(text, "")
		f.Add(savings["German"](text), "frametime")
	}
	f.Add(streams, "")
	f.Fuzz(func(t *testing.T, text, column string) {
		capture, err := frames.Read(strings.NewReader(text), frames.Options{Column: column})
		if err == nil && (len(capture.Frames) == 0 || slices.Min(capture.Frames) < 0 || slices.Max(capture.Frames) > engine.LongestFrame) {
			t.Errorf("accepted %v", capture.Frames)
		}
	})
}
