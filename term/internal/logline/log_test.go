package logline

import (
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/fixstep/fixstep/engine"
)

func readAll(input io.Reader) (frames string, skipped Skipped) {
	r := NewReader(Text(input))
	for r.NextFrame() {
		frames += fmt.Sprintf("%v %d %g;", r.Line.Length, r.Line.Ticks, r.Line.X)
	}
	return frames, r.Skipped
}

var logs = []string{
	"frame_ms=16.5 ticks=1 x=2.5\nframe_ms=33.25 ticks=2 x=-4\n",
	"Godot Engine v4\r\n\r\n[log] x=2.5, Ticks=1, FRAME_MS=16.5ms\r\nspawned at x=99\r\nframe_us=33250 ticks=2 x=-4",
	"frame_ms=16,5 ticks=1 x=2,5\rframe_ms=33,25 ticks=2 x=-4\r",
	`{"frame_ms": 16.5, "ticks": 1, "x": 2.5}` + "\n" + `{"frame_ms":33.25,"ticks":2,"x":-4}` + "\n",
	"My run\nframe,Frame_ms,ticks,x,camera\n1,16.5,1,2.5,\n,,,,\n2,\"33,25\",2,-4,0\n",
	"\ufeffx;ticks;frame_ns\n2,5;1;16500000\n-4;2;33250000\n",
	"frame_ms=16.5 ticks=1 x=2.5\n" + strings.Repeat("long ", 60_000) + "frame_ms=1\nframe_ms=1 ticks=frame_ms\nframe_ms=33.25 ticks=2 x=-4\n",
}

func TestALogAsPeopleSaveIt(t *testing.T) {
	const want = "16.5ms 1 2.5;33.25ms 2 -4;"
	for _, log := range logs {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.TrimPrefix(log, "\ufeff"))
		for _, input := range []io.Reader{strings.NewReader(log), strings.NewReader(wide), iotest.HalfReader(strings.NewReader(log))} {
			if got, _ := readAll(input); got != want {
				t.Errorf("%.80q is %s", log, got)
			}
		}
	}
}

func TestSkippedLinesAreCounted(t *testing.T) {
	_, skipped := readAll(strings.NewReader("hello\r\n\r\nframe_ms=1\r\nframe_ms=-3\r\nframe_ms=1 x=nan\r\nbye"))
	if skipped.Other != 2 || skipped.LastOther != "bye" || skipped.Bad != 2 || !strings.HasPrefix(skipped.FirstBad.Error(), "line 4: ") {
		t.Errorf("%+v", skipped)
	}
}

func TestOnlyTicksOrXMakeALog(t *testing.T) {
	for text, want := range map[string]bool{
		"frame_ms=16 x=1\n": true, "frame_us,ticks\n16000,1\n": true,
		"frame_ms=16 camera=1\nticks=4\n": false, "frame_ms,bodies\n16,1\n": false, "16\n17\n": false,
	} {
		if IsLog([]byte(text)) != want {
			t.Errorf("%q is a log: %v", text, !want)
		}
	}
}

func FuzzReader(f *testing.F) {
	for _, log := range logs[:len(logs)-1] {
		f.Add(log)
	}
	f.Fuzz(func(t *testing.T, log string) {
		for r := NewReader(strings.NewReader(log)); r.NextFrame(); {
			if l := r.Line; !l.HasLength || l.Length < 0 || l.Length > engine.LongestFrame || l.Ticks < 0 || math.IsNaN(l.X) {
				t.Errorf("accepted %+v", l)
			}
		}
	})
}
