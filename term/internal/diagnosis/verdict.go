package diagnosis

import (
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/text"
)

func (r *Report) judge(v engine.Values, blendKnown bool) {
	timing, onTime := r.timing(v)
	rhythm, uneven := r.rhythm()
	smooth := blendKnown && v.Blend != engine.NoBlend
	switch {
	case !uneven:
	case smooth:
		rhythm.Title = "Frames and ticks do not line up, but your blending hides it."
		rhythm.Fix = "None needed, as long as all that moves is blended."
	case blendKnown:
		rhythm.Title = "With no blending, " + rhythm.Title
	default:
		rhythm.Title = "If you do not interpolate, " + rhythm.Title
	}
	switch {
	case !uneven || timing.ID == "spiral":
		r.Findings = []Finding{timing}
	case onTime && r.usual > 0 && !smooth: // the rhythm is the only news
		r.Findings = []Finding{rhythm}
	default:
		r.Findings = []Finding{timing, rhythm}
	}
	r.Verdict = r.Findings[0].Title
	if r.Total.Duration() < tooShort {
		r.Notes = append(r.Notes, "Under 2 s is too little to judge by.")
	}
}

const tooShort = 2 * time.Second

// Doubt replaces the verdict with a reason to distrust the input, unless that is empty.
func (r *Report) Doubt(reason string) {
	if reason != "" {
		r.Verdict = "These may not be frame times in milliseconds."
		r.Findings = []Finding{{"doubt", r.Verdict, reason, "Check the file; --unit ms says that it is right.", "accumulator"}}
	}
}

// timing judges whether frames come on time and the game keeps up with the clock.
func (r *Report) timing(v engine.Values) (f Finding, fine bool) {
	late := fmt.Sprintf("%s took over %s (usual %s, worst %s)", text.Count(r.Late, "frame"), text.Time(r.lateAbove), r.P50, r.Max)
	lost := fmt.Sprintf("%s of %d frames are clamped, dropping %s", r.ClampedRange, r.Frames, r.Dropped)
	switch {
	case v.TickCost.Seconds() > v.Rate.Seconds():
		return Finding{
			"spiral", "Ticks cost more than they simulate: the spiral of death.",
			fmt.Sprintf("A %s tick takes %s, and frames grew to %s.", text.Time(v.Rate.Time(1)), text.Time(v.TickCost), r.Max),
			"Make ticks cheaper or rarer; a guard only bounds the frame.", "spiral",
		}, false
	case r.Clamped > r.Late && r.Speed < 0.995:
		return Finding{
			"slow-motion", fmt.Sprintf("The guard fires on ordinary frames, so the game runs at %.2fx.", r.Speed),
			lost + ".", r.looserGuard(), "slow-motion",
		}, false
	case r.Clamped > 0 && r.Late > 0:
		return Finding{
			"stalls", "The frames themselves are late, some so late that the guard drops time.",
			late + "; " + r.Dropped.String() + " dropped.", "Profile the worst frames; the guard did its job.", "spiral",
		}, false
	case r.Late > 0:
		return Finding{
			"late-frames", "The loop is fine; the frames themselves are late.",
			late + "; no time is lost.", "Profile the worst frames; no loop can hide them.", "accumulator",
		}, false
	}
	usual := fmt.Sprintf("The usual frame takes %s and the worst %s; %s dropped.", r.P50, r.Max, r.Dropped)
	if r.P50 > 45 { // slower than film
		title := fmt.Sprintf("The loop is fine; the frames are steady but slow, at %.3g fps.", 1000/float64(r.P50))
		return Finding{"slow-frames", title, usual, "Profile an ordinary frame.", "spiral"}, false
	}
	return Finding{"fine", "The loop is fine, and the frames are on time.", usual, "None needed.", "accumulator"}, true
}

// looserGuard says what guard would let nearly all frames through.
func (r *Report) looserGuard() string {
	if needed := int64(math.Ceil(r.P99.Duration().Seconds() * r.Hz)); r.MaxTicks > 0 && needed > r.MaxTicks {
		return fmt.Sprintf("Raise max-ticks to %d or more, or lower the tick rate.", needed)
	}
	return fmt.Sprintf("Raise max-frame past %s, or make frames faster.", r.P99)
}

// rhythm judges whether each frame runs the same number of ticks, which matters
// only to a game that does not blend.
func (r *Report) rhythm() (f Finding, uneven bool) {
	const interpolate = "Draw between the previous and the current tick."
	ratio := r.P50.Duration().Seconds() * r.Hz
	switch {
	case r.usual > 0:
		return r.beat(), r.Uneven.Max > 0
	case ratio < 1:
		return Finding{
			"repeats", fmt.Sprintf("%.0f%% of frames repeat a picture.", 100*float64(r.Idle.Min+r.Idle.Max)/2/float64(r.Frames)),
			fmt.Sprintf("%s of %d frames run no tick, which is harmless with blending.", r.Idle, r.Frames),
			interpolate, "interpolation",
		}, r.Idle.Max > 0
	}
	return Finding{
		"judder", "motion judders.",
		fmt.Sprintf("The usual frame is %.2f ticks long, so some run %d and some %d.", ratio, int(ratio), int(ratio)+1),
		interpolate, "interpolation",
	}, ratio < 10 && len(r.Histogram) > 1 // with more ticks a frame, one more does not show
}

// beat tells a steady drift between frames and ticks from noise at a tick's edge.
func (r *Report) beat() Finding {
	fix := "Interpolate, or snap frame times to whole ticks."
	if r.config.Snap > 0 {
		fix = "Interpolate, or snap with a wider tolerance."
	}
	var drift, total float64 // in ticks, and in seconds
	for _, frame := range r.frames {
		if frame > r.lateAbove {
			continue
		}
		total += frame.Seconds()
		if off := frame.Seconds()*r.Hz - float64(r.usual); math.Abs(off) > r.config.Snap.Seconds()*r.Hz {
			drift += off
		}
	}
	counts := fmt.Sprintf("%s of %d frames run %d or %d ticks", r.Uneven, r.Frames, r.usual-1, r.usual+1)
	if slips := math.Abs(drift); slips > 0.01 && total >= tooShort.Seconds() && float64(r.Uneven.Max) <= 1.5*slips+2 {
		kind := "a double tick"
		if drift < 0 {
			kind = "a skipped tick"
		} else if r.usual > 1 {
			kind = "an extra tick"
		}
		every := text.Time(time.Duration(total / slips * float64(time.Second)))
		return Finding{
			"beat", fmt.Sprintf("it hiccups: %s every %s.", kind, every),
			fmt.Sprintf("The rates nearly match, so %s, one every %s.", counts, every), fix, "beat",
		}
	}
	return Finding{"noise", "timer noise makes it stutter.", counts + ", depending on where the accumulator starts.", fix, "beat"}
}

func (m Millis) String() string { return text.Time(m.Duration()) }

func (r Range) String() string {
	if r.Min == r.Max {
		return fmt.Sprint(r.Min)
	}
	return fmt.Sprintf("%d to %d", r.Min, r.Max)
}
