package frames_test

import (
	"fmt"
	"math"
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
	"PresentMon 2.0":         "Application,ProcessID,CPUBusy,CPUWait\ngame.exe,7,16.25,0.25\ngame.exe,7,30.0,3.25\n",
	"PresentMon 2.1":         "Application,ProcessID,FrameTime,CPUBusy,CPUWait\ngame.exe,7,16.5,1.0,1.0\ngame.exe,7,33.25,1.0,1.0\n",
	"MangoHud in us":         "os,cpu\nLinux,some\nfps,frametime,elapsed\n60.6,16500,16500000\n30.07,33250,49750000\n",
	"MangoHud in ms":         "os,cpu\nLinux,some\nfps,frametime,elapsed\n60.6,16.5,16500000\n30.07,33.25,4.975E+07\n",
	"Fraps":                  "Frame, Time (ms)\n  1,  0.000\n  2,  16.500\n  3,  49.750\n",
	"one obvious column":     "n,deltaTime,bodies\n1,0.0165,4\n2,0.03325,5\n",
	"beside a slow clock":    "Clock,Frame Time (us),FPS\n9:15:00,16500,60\n9:15:01,33250,30\n",
	"timestamps":             "n,timestamp\n0,1798000000.25\n1,1798000000.2665\n2,1798000000.29975\n",
	"Unreal":                 "EVENTS,FrameTime,GPUTime\n,16.5,9.0\n,33.25,9.0,2\nEVENTS,FrameTime,GPUTime,More\n[HasHeaderRowAtEnd],1,[config],Test\n",
	"MangoHud's false start": "fps,frametime,elapsed\n0.0001,10000000,40000\n60.6,16.5,16540000\n30.07,33.25,49790000\n",
	"generated frames":       generated,
	"a multiplier":           "MsBetweenPresents,Frame Gen Multiplier\n5.5,3\n5.5,3\n5.5,3\n33.25,1\n",
	"console":                "target dt: 10 ms\n[9:15:00] INFO frame time: 16.5 ms\nloaded in 412 ms\n[9:15:00] INFO frame time: 33.25 ms\n",
	"other deltas":           "delta: 0.0165\nmouse delta: 8\ndelta: 0.03325\n",
	"sentences":              "\x1b[32mDelta time is 0.0165 seconds\x1b[0m\nDelta time is \x1b[1m0.03325 seconds\n",
	"with its rate":          "16.5 ms (60 FPS)\n33.25 ms (30 FPS)\n",
	"a total":                "frame,dt_ms\n1,16.5\n2,33.25\nTotal,49.75\n",
	"dates":                  "time,n\n2026-12-26T20:15:59.9900Z,1\n2026-12-26T20:16:00.0065Z,2\n2026-12-26T20:16:00.03975Z,3\n",
	"numbered frames":        "frame 1 took 16.5ms\nframe 2 took 33.25ms\n",
	"a game's own log":       "frame_ms=16.5 ticks=1 dt=0.02\nframe_ms=33.25 ticks=2 dt=0.02\n",
	"JSON lines":             `{"frame": 1, "dt_us": 16500}` + "\n" + `{"frame": 2, "dt_us": 33250}` + "\n",
}

const generated = `FrameType,MsBetweenPresents,MsBetweenAppStart
Application,8.0,16.5
Intel XeSS-FG,8.0,0
Intel XeSS-FG,16.0,0
Application,17.0,33.25
`

var documents = []string{
	`[16.5, 33.25]`, `["16.50", "33.25"]`, "[\r\n  0.0165,\r\n  0.03325\r\n]\r\n", `{"average_dt": 24, "frames": [16500, 33250]}`,
	`[{"n": 1, "frameTimeMs": 16.5}, {"n": 2, "frameTimeMs": 33.25}]`, "{\n" + `"timestamps": [1000, 1016.5, 1049.75]}`,
	`{"Info": {"ProcessName": "g.exe"}, "Runs": [{"CaptureData": {"TimeInSeconds": [0], "MsBetweenPresents": [16.5]}}, {"CaptureData": {"MsBetweenPresents": [33.25]}}]}`,
}

func TestJSONInItsUsualShapes(t *testing.T) {
	for _, text := range documents {
		for _, saving := range []string{"clean", "BOM", "UTF-16"} {
			if capture, err := frames.Read(strings.NewReader(savings[saving](text)), frames.Options{}); err != nil || fmt.Sprint(capture.Frames) != "[16.5ms 33.25ms]" {
				t.Errorf("%s, %s: %+v, %v", text, saving, capture, err)
			}
		}
	}
}

// rows returns a header, and thirty rows that count up in their one verb.
func rows(header, format string) string {
	for i := range 30 {
		header += "\n" + fmt.Sprintf(format, i)
	}
	return header + "\n"
}

func TestBareTimestampsAreToldFromFramesThatRise(t *testing.T) {
	for _, c := range []struct {
		at     func(i float64) float64
		unit   string
		frames int
	}{
		{func(i float64) float64 { return 16 * i }, "", 29},
		{func(i float64) float64 { return 0.016 * i }, "s", 29},
		{func(i float64) float64 { return 90_000 + 16*i }, "ms", 29},
		{func(i float64) float64 { return 4e12 + 16e6*i }, "", 29},
		{func(i float64) float64 { return 12 + 0.016*i + 0.03*math.Floor(i/20) }, "", 29},
		{func(i float64) float64 { return 16 + i/50 }, "", 30},
		{func(i float64) float64 { return 16 + i/16 }, "", 30},
		{func(i float64) float64 { return 16 * math.Pow(1.2, i) }, "", 30},
	} {
		text := ""
		for i := range 30 {
			text += fmt.Sprintln(c.at(float64(i)))
		}
		capture, err := frames.Read(strings.NewReader(text), frames.Options{Unit: c.unit})
		if err != nil || len(capture.Frames) != c.frames || capture.Frames[0] != 16*time.Millisecond {
			t.Errorf("%.40q: %+v, %v", text, capture, err)
		}
	}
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
		{"0.016\n", frames.Options{}, "[16ms]", "only s gives a usual frame"},
		{"0.00001\n", frames.Options{}, "[10ns]", "add --unit s"},
		{"1000\n", frames.Options{}, "[1s]", ""},
		{"10\n20\n30\n40\n50\n", frames.Options{}, "[10ms 20ms 30ms 40ms 50ms]", ""},
		{"0.25\t1\n0.5\t2\n", frames.Options{Column: "1"}, "[250ms 500ms]", "only s"},
		{"n,time\n1,16\n2,15\n", frames.Options{}, "[16ms 15ms]", `column "time"`},
		{"a: 1 step: 16\na: 2 step: 17\n", frames.Options{Column: "step"}, "[16ms 17ms]", `labelled "step"`},
		{`[[1,16],[2,17]]`, frames.Options{Column: "2"}, "[16ms 17ms]", ""},
		{generated, frames.Options{}, "[16.5ms 33.25ms]", "Left out 2 rows from frame generation"},
		{generated, frames.Options{Column: "MsBetweenPresents"}, "[8ms 8ms 16ms 17ms]", "from frame generation"},
		{strings.ReplaceAll(generated, "Intel XeSS-FG", "Application"), frames.Options{}, "[8ms 8ms 16ms 17ms]", ""},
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
		{"1,16\n2,17\n", frames.Options{}, "2 columns and no header"},
		{"NaN\n16\n", frames.Options{}, "line 1"},
		{"16\n\n-3\n", frames.Options{}, "line 3"},
		{"3600001\n", frames.Options{}, "0 to an hour"},
		{"16\n17\n1,000\n", frames.Options{}, "line 3: the comma may mark decimals or thousands"},
		{"fps\n60\n", frames.Options{}, "frame rates"},
		{"n,cost\n1,16\n", frames.Options{}, "--column NAME --unit ms; the columns are n, cost"},
		{"n,dt\n1,700\n", frames.Options{}, "add --unit"},
		{"dt,frame_time\n0.01,16\n", frames.Options{}, "choose with --column from dt, frame_time"},
		{"dt=0.01 delta=16\ndt=0.01 delta=16\n", frames.Options{}, "choose with --column from delta, dt"},
		{"avg frame time: 16 ms\navg frame time: 16 ms\n", frames.Options{}, "no frame times"},
		{"time,n\n5,1\n5,2\n5,3\n6,4\n", frames.Options{Unit: "s"}, "stands still"},
		{rows("Time,Frame Time [ms]", "9:15:%02d.5,16.5"), frames.Options{Column: "Frame Time [ms]"}, "samples, not every frame"},
		{rows("Time,FPS,Frametime", "9:15:%02d,60,16.5"), frames.Options{}, "samples, not every frame"},
		{rows("fps,frametime,elapsed", "60,16.5,%d00000000"), frames.Options{Column: "frametime", Unit: "ms"}, "samples, not every frame"},
		{rows("", "[9:15:%02d] frame time: 16.5 ms"), frames.Options{}, "samples, not every frame"},
		{rows("", `{"time":%d,"dt":0.0165}`), frames.Options{}, "samples, not every frame"},
		{rows("", `{"time":"2026-12-26T09:15:%02dZ","dt":0.0165}`), frames.Options{}, "samples, not every frame"},
		{rows("Second,dt", "%d,16.5"), frames.Options{}, "samples, not every frame"},
		{"FrameType,MsBetweenPresents\nAMD AFMF,8\n", frames.Options{}, "frame generation"},
		{"\x1f\x8b\x08\x00", frames.Options{}, "compressed"},
		{`[[1,16],[2,17]]`, frames.Options{}, "the keys are 1, 2"},
		{`[16,17,18`, frames.Options{}, "JSON cannot be read"},
		{strings.Repeat("[", 100), frames.Options{}, "limit of 32"},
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
	for _, text := range documents {
		f.Add(text, "")
	}
	f.Fuzz(func(t *testing.T, text, column string) {
		capture, err := frames.Read(strings.NewReader(text), frames.Options{Column: column})
		if err == nil && (len(capture.Frames) == 0 || slices.Min(capture.Frames) < 0 || slices.Max(capture.Frames) > engine.LongestFrame) {
			t.Errorf("accepted %v", capture.Frames)
		}
	})
}
