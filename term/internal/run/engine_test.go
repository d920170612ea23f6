package run

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/history"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newLoop(t *testing.T, pairs string) *engineLoop {
	return watchEngine(engine.New(settingsOf(t, pairs)), new(history.History))
}

func settingsOf(t testing.TB, pairs string) engine.Settings {
	var settings engine.Settings
	for pair := range strings.FieldsSeq("hz=10 fps=60 scene=bounce spike=750ms " + pairs) {
		name, value, _ := strings.Cut(pair, "=")
		check(t, settings.Set(engine.Name(name), value))
	}
	return settings
}

func never() bool { return false }

// runWithASpike runs three seconds, with a spike and a kick after the first.
func runWithASpike(loop *engineLoop) {
	driver := Driver{NewFrames(nil, loop.Controls()), loop}
	driver.RunTo(time.Second, nil, never)
	loop.Controls().Give(engine.NameSpike)
	loop.Controls().Give(engine.NameKick)
	driver.RunTo(3*time.Second, nil, never)
}

// The timeline relies on this: ticks and holes fill wall time exactly, up to what is banked.
func TestEveryFramesTimeIsTicksAHoleOrBanked(t *testing.T) {
	for _, settings := range []string{"max-frame=250ms", "max-ticks=2", "max-frame=400ms max-ticks=3 speed=2 jitter=5", "hz=59.94 speed=1/3 max-frame=100ms"} {
		loop := newLoop(t, settings)
		runWithASpike(loop)
		h := loop.History()
		for i, r := range h.Frames {
			gained := r.Covered() - h.Frame(i-1).Covered()
			if want := r.DroppedWall + time.Duration(r.Ticks)*r.TickTime(); (gained - want).Abs() > 20 {
				t.Fatalf("%s: frame %d covers %v, and its ticks and hole %v", settings, r.Number, gained, want)
			}
		}
		if h.Stall.DroppedWall == 0 {
			t.Errorf("%s: nothing was dropped", settings)
		}
	}
}

func TestARecordingGivesTheHistoryThatWasRecorded(t *testing.T) {
	var file bytes.Buffer
	loop := newLoop(t, "hz=30 max-frame=250ms")
	recorder := replay.Record(&file, loop.engine)
	runWithASpike(loop)
	check(t, recorder.Close())
	player, err := replay.Load(&file)
	check(t, err)
	recording := NewRecording(player)
	Driver{recording, recording}.RunTo(time.Hour, nil, never)
	if got, want := recording.History(), loop.History(); !slices.Equal(got.Frames, want.Frames) || !slices.Equal(got.Ticks, want.Ticks) || got.Seen != 1 {
		t.Errorf("%d frames and %d ticks were replayed, and differ from the %d and %d recorded", len(got.Frames), len(got.Ticks), len(want.Frames), len(want.Ticks))
	}
}
