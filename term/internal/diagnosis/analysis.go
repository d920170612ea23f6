// Package diagnosis names what is wrong with a loop, in plain words. [Analyze] runs a
// game's frame times through a model of a loop. [Check] runs experiments on a real one,
// and judges their histories by the rules in rules.go.
package diagnosis

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
)

// Millis is a time that JSON gives in milliseconds.
type Millis float64

func millis(d time.Duration) Millis { return Millis(d) / 1e6 }

// Duration returns the time to the nearest nanosecond.
func (m Millis) Duration() time.Duration { return time.Duration(m*1e6 + 0.5) }

// A Report is the whole analysis. Its JSON names are a promise to scripts.
type Report struct {
	Verdict  string    `json:"verdict"`
	Findings []Finding `json:"findings"`

	Source string   `json:"source"`
	Notes  []string `json:"notes"`
	Unseen string   `json:"cannot_see"`
	Watch  string   `json:"watch_command,omitempty"`

	Frames int     `json:"frames"`
	Total  Millis  `json:"total_ms"`
	P50    Millis  `json:"p50_ms"`
	P95    Millis  `json:"p95_ms"`
	P99    Millis  `json:"p99_ms"`
	Max    Millis  `json:"max_ms"`
	Late   int64   `json:"late_frames"`
	Worst  []Frame `json:"worst_frames"`

	Model
	Presets []Model `json:"presets,omitempty"`

	frames    []time.Duration
	lateAbove time.Duration
}

// A Frame is one of the worst.
type Frame struct {
	Number int    `json:"frame"`
	Start  Millis `json:"at_ms"`
	Time   Millis `json:"ms"`
}

// A Model is what one loop does with the frames. A plain count is for an
// accumulator that starts empty, and a Range is over every way it could start.
type Model struct {
	Preset   string  `json:"preset,omitempty"`
	Note     string  `json:"not_modelled,omitempty"`
	Hz       float64 `json:"hz"`
	MaxFrame Millis  `json:"max_frame_ms"`
	MaxTicks int64   `json:"max_ticks"`

	Ticks     int64   `json:"total_ticks"`
	Clamped   int64   `json:"clamped_frames"`
	Dropped   Millis  `json:"dropped_ms"`
	Speed     float64 `json:"game_speed"`
	Histogram []Bin   `json:"ticks_per_frame"`

	TicksRange   Range `json:"total_ticks_range"`
	ClampedRange Range `json:"clamped_frames_range"`
	Idle         Range `json:"no_tick_frames_range"`
	Uneven       Range `json:"uneven_frames_range"` // one tick more or fewer than usual

	config loop.Config
	usual  int64 // ticks a frame, if frames are close to a whole number of them
}

// A Bin counts the frames that ran so many ticks.
type Bin struct {
	Ticks  int64 `json:"ticks"`
	Frames int64 `json:"frames"`
}

// Analyze measures at least one frame, and runs them through a loop with the given
// settings. Unless blendKnown, it does not trust their blend.
func Analyze(frames []time.Duration, v engine.Values, blendKnown bool) *Report {
	r := &Report{frames: frames, Frames: len(frames), Notes: []string{}}
	r.measure()
	r.Model = r.model(v)
	r.judge(v, blendKnown)
	return r
}

// Follows numbers and times the worst frames as if these had come first.
func (r *Report) Follows(skipped []time.Duration) {
	var before time.Duration
	for _, frame := range skipped {
		before += frame
	}
	for i := range r.Worst {
		r.Worst[i].Number += len(skipped)
		r.Worst[i].Start += millis(before)
	}
}

// Compare adds what a preset's loop does with the same frames.
func (r *Report) Compare(preset, note string, v engine.Values) {
	m := r.model(v)
	m.Preset, m.Note = preset, note
	r.Presets = append(r.Presets, m)
}

func (r *Report) measure() {
	sorted := slices.Clone(r.frames)
	slices.Sort(sorted)
	rank := func(percent int) Millis { return millis(sorted[(len(sorted)*percent-1)/100]) }
	r.P50, r.P95, r.P99, r.Max = rank(50), rank(95), rank(99), rank(100)

	// Twice the usual time is a frame missed; under 10 ms more, nobody sees it.
	r.lateAbove = max(2*r.P50.Duration()-r.P50.Duration()/20, r.P50.Duration()+10*time.Millisecond)
	fifthWorst := sorted[max(len(sorted)-5, 0)]
	var total time.Duration
	for i, frame := range r.frames {
		if frame > r.lateAbove {
			r.Late++
		}
		if frame > fifthWorst || frame == fifthWorst && len(r.Worst) < 10 {
			r.Worst = append(r.Worst, Frame{i + 1, millis(total), millis(frame)})
		}
		total += frame
	}
	slices.SortStableFunc(r.Worst, func(a, b Frame) int { return cmp.Compare(b.Time, a.Time) })
	r.Total, r.Worst = millis(total), r.Worst[:min(len(r.Worst), 5)]
}

// nearlyWhole is how far, as a share, frames may be from a whole number of ticks
// for a player to expect the same number in each.
const nearlyWhole = 0.06

func (r *Report) model(v engine.Values) Model {
	m := Model{Hz: v.Rate.PerSecond(), MaxFrame: millis(v.MaxFrame), MaxTicks: v.MaxTicks, config: v.Loop(), Speed: 1}
	ratio := r.P50.Duration().Seconds() * m.Hz
	if whole := float64(int64(ratio + 0.5)); max(ratio-whole, whole-ratio) < nearlyWhole*min(whole, 2) {
		m.usual = int64(whole)
	}

	counts := map[int64]int64{}
	ledger := play(r.frames, m.config, func(frame *history.Record) {
		m.Ticks += frame.Ticks
		counts[frame.Ticks]++
		if frame.Clamped {
			m.Clamped++
		}
	})
	for _, ticks := range slices.Sorted(maps.Keys(counts)) {
		m.Histogram = append(m.Histogram, Bin{ticks, counts[ticks]})
	}
	m.Dropped = millis(ledger.Dropped)
	if ledger.Wall > 0 {
		m.Speed = float64(ledger.Simulated+ledger.Accumulator) / float64(ledger.Wall)
	}
	m.sweepPhases(r.frames)
	return m
}

// play runs frames through a model of a loop, hands each record to a reader, and
// returns where the time went.
func play(frames []time.Duration, config loop.Config, read func(*history.Record)) loop.Ledger {
	h := history.Streaming()
	h.Listen(read)
	driver := run.Driver{Source: run.NewList(frames, nil), Loop: run.NewModel(config, h)}
	for driver.Step(nil) {
		continue
	}
	return driver.History().Now.Ledger
}

// FrameTimes returns the frames that were analysed.
func (r *Report) FrameTimes() []time.Duration { return r.frames }

// Rate returns the model's exact rate.
func (m *Model) Rate() loop.Rate { return m.config.Rate }
