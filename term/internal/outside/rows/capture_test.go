package rows_test

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/e2e/samples"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
)

// A result is a sink that keeps all that it is given.
type result struct {
	Rows   []rows.Row
	Frames []time.Duration
	rows.Account
}

func (r *result) Add(row rows.Row) {
	r.Rows = append(r.Rows, row)
	r.Frames = append(r.Frames, row.Length)
}

func (r *result) Restart() { *r = result{} }

func read(input io.Reader, options rows.Options) (r *result, err error) {
	r = new(result)
	r.Account, err = rows.Read(input, options, r)
	return r, err
}

func TestJSONInItsUsualShapes(t *testing.T) {
	for _, text := range samples.Documents {
		for _, saving := range []string{"clean", "BOM", "UTF-16"} {
			if capture, err := read(strings.NewReader(savings[saving](text)), rows.Options{}); err != nil || fmt.Sprint(capture.Frames) != "[16.5ms 33.25ms]" {
				t.Errorf("%s, %s: %+v, %v", text, saving, capture, err)
			}
		}
	}
}

// counting returns a header, and thirty rows that count up in their one verb.
func counting(header, format string) string {
	for i := range 30 {
		header += "\n" + fmt.Sprintf(format, i)
	}
	return header + "\n"
}

func TestAFewNumbersThatLookLikeAClockAreNotTakenForLengths(t *testing.T) {
	for numbers, asks := range map[string]bool{
		"1000.0 1016.7 1033.4": true, "5000 5016 5033 5050 5066": true, "0 16 32 48 64 80": true,
		"16.7 33.4 50 66.7 83.4 100": true, "10 20 30 40 50 60": false, "1000 2000 3000": false, "0 16 33": true,
		"17 33 50 67 83 100": true, "1.6981 1.7147 1.7314 1.7481 1.7647": true, "0 16.7 400": true,
		"0 10 20 30": true, "207 218 230 237 246 260 272 278 288 303 315": true,
		"7 9 12 17 22 29 40 52 71 93 132 183 221": false,
		"1296534 1296567 1296593 1296619 1296654": true, "1 2 3 4 5": false, "16 24 36 54 81": false,
		"16 19.2 23 27.6 33.2 39.8 47.8": false, "16.5 16.6 16.7 16.8 16.9": false, "600 700 800": false,
	} {
		capture, err := read(strings.NewReader(strings.ReplaceAll(numbers, " ", "\n")), rows.Options{})
		if asks && !strings.Contains(fmt.Sprint(err), "time_ms") || !asks && err != nil {
			t.Errorf("%s: %v", numbers, err)
		}
		if err == nil && len(capture.Frames) != len(strings.Fields(numbers)) {
			t.Errorf("%s gave the frames %v", numbers, capture.Frames)
		}
	}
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
		{func(i float64) float64 { return 16 + i/50 }, "ms", 30},
		{func(i float64) float64 { return 16 + math.Mod(i, 10)/50 }, "", 30},
		{func(i float64) float64 { return 16 + i/16 }, "", 30},
		{func(i float64) float64 { return 16 * math.Pow(1.2, i) }, "", 30},
		{func(i float64) float64 { return 16 + 400*max(1-math.Abs(i-15), 0) }, "", 30},
	} {
		text := ""
		for i := range 30 {
			text += fmt.Sprintln(c.at(float64(i)))
		}
		capture, err := read(strings.NewReader(text), rows.Options{Unit: c.unit})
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
	for layout, text := range samples.Captures {
		for saving, save := range savings {
			if capture, err := read(strings.NewReader(save(text)), rows.Options{}); err != nil || !slices.Equal(capture.Frames, want) {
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
		options      rows.Options
		frames, note string
	}{
		{streams, rows.Options{}, "[4ms 5ms]", "Took game.exe 3, the longest of 3 streams"},
		{streams, rows.Options{Process: "2"}, "[2ms]", "Skipped 1 row without a frame time, the first on line 8"},
		{streams, rows.Options{Process: "DWM"}, "[1ms 1ms 1ms]", ""},
		{"n,Step\n1,250\n", rows.Options{Column: "step", Unit: "us"}, "[250µs]", ""},
		{"n,dt_us\n1,250\n", rows.Options{Column: "dt_us"}, "[250µs]", ""},
		{"frame time (s)\n0.25\n", rows.Options{}, "[250ms]", `under "frame time (s)"`},
		{"0.016\n", rows.Options{}, "[16ms]", "only s gives a usual frame"},
		{"0.00001\n", rows.Options{}, "[10ns]", "add --unit s"},
		{"1000\n", rows.Options{}, "[1s]", ""},
		{"10\n20\n30\n40\n50\n", rows.Options{}, "[10ms 20ms 30ms 40ms 50ms]", ""},
		{"0.25\t1\n0.5\t2\n", rows.Options{Column: "1"}, "[250ms 500ms]", "only s"},
		{"n,time\n1,16\n2,15\n", rows.Options{}, "[16ms 15ms]", `under "time"`},
		{"a: 1 step: 16\na: 2 step: 17\n", rows.Options{Column: "step"}, "[16ms 17ms]", `under "step"`},
		{`[[1,16],[2,17]]`, rows.Options{Column: "2"}, "[16ms 17ms]", ""},
		{samples.Generated, rows.Options{}, "[16.5ms 33.25ms]", "Left out 2 rows from frame generation"},
		{samples.Generated, rows.Options{Column: "MsBetweenPresents"}, "[8ms 8ms 16ms 17ms]", "from frame generation"},
		{strings.ReplaceAll(samples.Generated, "Intel XeSS-FG", "Application"), rows.Options{}, "[8ms 8ms 16ms 17ms]", ""},
		{"16,667\n16,667\n", rows.Options{}, "[16.667ms 16.667ms]", "decimal marks"},
		{"ProcessID,MsBetweenPresents,More\n1,16.5,0\n1,1", rows.Options{}, "[16.5ms]", "Skipped 1 row"},
	} {
		capture, err := read(strings.NewReader(c.text), c.options)
		if err != nil || fmt.Sprint(capture.Frames) != c.frames || !strings.Contains(strings.Join(capture.Notes, " ")+capture.Doubt, c.note) {
			t.Errorf("%q with %+v: %+v, %v", c.text, c.options, capture.Account, err)
		}
	}
}

func TestNothingIsMisreadInSilence(t *testing.T) {
	for _, c := range []struct {
		text    string
		options rows.Options
		want    string
	}{
		{"", rows.Options{}, "no frame times"},
		{"16\nfast\n", rows.Options{}, `line 2: "fast" is not a frame time`},
		{"# mine\n16\n#DIV/0!\n", rows.Options{}, "line 3"},
		{"1,16\n2,17\n", rows.Options{}, "2 columns and no header"},
		{"NaN\n16\n", rows.Options{}, "line 1"},
		{"16\n\n-3\n", rows.Options{}, "line 3"},
		{"3600001\n", rows.Options{}, "0 to an hour"},
		{"16\n17\n1,000\n", rows.Options{}, "line 3: the comma may mark decimals or thousands"},
		{counting("", "frame=%d0 dt=16.5"), rows.Options{}, "samples, not every frame"},
		{counting("", "812345%02d00000"), rows.Options{}, "does not name the unit"},
		{"fps\n60\n", rows.Options{}, "frame rates"},
		{"n,cost\n1,16\n", rows.Options{}, `one of "n", "cost", name it`},
		{"n,dt\n1,700\n", rows.Options{}, "add --unit"},
		{"dt,frame_time\n0.01,16\n", rows.Options{}, `"dt" and "frame_time"`},
		{"dt=0.01 delta=16\ndt=0.01 delta=16\n", rows.Options{}, `"dt" and "delta"`},
		{"avg frame time: 16 ms\navg frame time: 16 ms\n", rows.Options{}, "no frame times"},
		{"time,n\n5,1\n5,2\n5,3\n6,4\n", rows.Options{Unit: "s"}, "stands still"},
		{counting("Time,Frame Time [ms]", "9:15:%02d.5,16.5"), rows.Options{Column: "Frame Time [ms]"}, "samples, not every frame"},
		{counting("Time,FPS,Frametime", "9:15:%02d,60,16.5"), rows.Options{}, "samples, not every frame"},
		{counting("fps,frametime,elapsed", "60,16.5,%d00000000"), rows.Options{Column: "frametime", Unit: "ms"}, "samples, not every frame"},
		{counting("", "[9:15:%02d] frame time: 16.5 ms"), rows.Options{}, "samples, not every frame"},
		{counting("", `{"time":%d,"dt":0.0165}`), rows.Options{}, "samples, not every frame"},
		{counting("", `{"time":"2026-12-26T09:15:%02dZ","dt":0.0165}`), rows.Options{}, "samples, not every frame"},
		{counting("Second,dt", "%d,16.5"), rows.Options{}, "samples, not every frame"},
		{"FrameType,MsBetweenPresents\nAMD AFMF,8\n", rows.Options{}, "frame generation"},
		{"\x1f\x8b\x08\x00", rows.Options{}, "compressed"},
		{`[[1,16],[2,17]]`, rows.Options{}, "2 columns and no header"},
		{`[16,17,18`, rows.Options{}, "JSON cannot be read"},
		{strings.Repeat("[", 100) + strings.Repeat("]", 100), rows.Options{}, "limit of 32"},
		{"n,dt\n1,16\n", rows.Options{Column: "time", Unit: "ms"}, `the file has "n", "dt"`},
		{"16\n", rows.Options{Unit: "weeks"}, "ns, us, ms, s"},
		{"ProcessID,MsBetweenPresents\n1,16,5\n", rows.Options{}, "line 2: it has more cells"},
		{counting("Frame, Time (ms)", "1,%d7") + "2,5\n", rows.Options{}, "line 32: the clock went back"},
		{streams, rows.Options{Process: "editor"}, "dwm.exe 1 (3 frames), game.exe 3 (2 frames), chat.exe 2 (1 frame)"},
		{"fps,frametime,elapsed\n60,16.7,1e8\n60,16.7,2e8\n60,16.7,3e8\n", rows.Options{}, "log_interval=0"},
		{"0.1% Min FPS,1% Min FPS\n30,40\n", rows.Options{}, "summary"},
		{"\x89PNG\r\n\x1a\n\x00\x00", rows.Options{}, "binary"},
		{"16\n" + strings.Repeat("1", 1<<20+9), rows.Options{}, "line 2: a line is longer than 1 MiB"},
	} {
		if _, err := read(strings.NewReader(c.text), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q with %+v: %v; want %q", c.text, c.options, err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range samples.Captures {
		f.Add(text, "")
		f.Add(savings["German"](text), "frametime")
	}
	f.Add(streams, "")
	for _, log := range samples.Logs {
		f.Add(log[:min(len(log), 800)], "")
	}
	for _, text := range samples.Documents {
		f.Add(text, "")
	}
	f.Fuzz(func(t *testing.T, text, column string) {
		capture, err := read(strings.NewReader(text), rows.Options{Column: column})
		if err == nil && (len(capture.Frames) == 0 || slices.Min(capture.Frames) < 0 || slices.Max(capture.Frames) > engine.LongestFrame) {
			t.Errorf("accepted %v", capture.Frames)
		}
		for _, row := range capture.Rows {
			if sum := row.X + row.Y + row.Camera; row.Ticks < 0 || math.IsNaN(sum) {
				t.Errorf("accepted %+v", row)
			}
		}
	})
}
