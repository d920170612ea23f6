package experiment

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/motion"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
)

// DefaultTolerance is the share of a key's range by which it may differ between frame rates. A careful
// variable step errs by less, and a player would not notice.
const DefaultTolerance = 0.05

var axes = [...]motion.Coordinate{motion.DrawnX, motion.DrawnY}

// A Play is one run of a game at one frame rate.
type Play struct {
	FPS  float64
	Keys []Key
}

// A Key is one of a game's values over time.
type Key struct {
	Name   string // safe to show
	Points []history.Point
}

// A Swept is what some plays of one game showed.
type Swept struct {
	Rulings []finding.Ruling              // one for each key
	Last    map[string]map[string]float64 // by key, and by frame rate

	rates figures
}

func newSwept() *Swept { return &Swept{Last: map[string]map[string]float64{}} }

// Verdict says it all in a sentence.
func (s *Swept) Verdict() string {
	keysOf := func(outcome finding.Outcome) (keys []string) {
		for _, r := range finding.With(s.Rulings, outcome) {
			if !r.IsVague {
				keys = append(keys, r.Key)
			}
		}
		return keys
	}
	if differing := keysOf(finding.Found); len(differing) > 0 {
		return fmt.Sprintf("It does not play the same at %s fps: see %s.", s.rates.rates(), inWords(differing))
	}
	if unknown := keysOf(finding.CannotTell); len(unknown) > 0 {
		return fmt.Sprintf("No difference was found at %s fps, but %s could not be compared.",
			s.rates.rates(), inWords(unknown))
	}
	return fmt.Sprintf("It plays the same at %s fps, as far as %s can show.",
		s.rates.rates(), inWords(keysOf(finding.NotPresent)))
}

// PlayAt runs a loop at a display's rate for a time, and returns what it plotted and where it drew. Each frame
// ends at its exact moment.
func PlayAt(subject Subject, fps loop.Rate, length time.Duration) (Play, error) {
	e := Experiment{Title: "frames at " + fps.String() + " fps", AsksForValues: true}
	for i := int64(1); fps.Time(i) <= length+time.Microsecond; i++ {
		e.Frames = append(e.Frames, run.Frame{Length: fps.Time(i) - fps.Time(i-1)})
	}
	play := Play{FPS: fps.PerSecond()}
	h, err := subject(e)
	if err != nil {
		return play, err
	}
	for _, plot := range h.Plots {
		play.Keys = append(play.Keys, Key{plot.Name, plot.Recent})
	}
	for _, at := range axes {
		if play.pointsOf(at.Name) == nil && h.Latest().HasPicture {
			play.Keys = append(play.Keys, keyOf(at, h.Frames))
		}
	}
	return play, nil
}

func keyOf(at motion.Coordinate, frames history.Span) Key {
	key := Key{Name: at.Name}
	for i := range frames {
		if value, has := at.Of(&frames[i]); has {
			key.Points = append(key.Points, history.Point{At: frames[i].End, Value: value})
		}
	}
	return key
}

// Sweep compares each key of some plays of the same length, which are in order of frame rate.
func Sweep(plays []Play, tolerance float64) (*Swept, error) {
	swept := newSwept()
	for _, play := range plays {
		swept.rates = append(swept.rates, figure{fps: play.FPS})
	}
	for _, name := range keyNames(plays) {
		if isAboutFrames(name, plays) {
			continue
		}
		swept.add(name, compareKey(name, plays, tolerance))
		for _, play := range plays {
			if points := play.pointsOf(name); len(points) > 0 && isFinite(points[len(points)-1].Value) {
				swept.Last[name][framesASecond(play.FPS)] = points[len(points)-1].Value
			}
		}
	}
	return swept, swept.nothingCompared("print or plot something that moves, such as x=3.1; ticks, " +
		"presses and the frame's length do not count")
}

// SweepKey is [Sweep] for plays that have one key, which is to be compared whatever its name.
func SweepKey(plays []Play) finding.Ruling {
	swept, name := newSwept(), plays[0].Keys[0].Name
	swept.add(name, compareKey(name, plays, DefaultTolerance))
	return swept.Rulings[0]
}

// nothingCompared returns an error if no key has shown anything.
func (s *Swept) nothingCompared(advice string) error {
	showsSomething := func(r finding.Ruling) bool { return r.Outcome != finding.CannotTell && !r.IsVague }
	switch unknown := finding.With(s.Rulings, finding.CannotTell); {
	case slices.ContainsFunc(s.Rulings, showsSomething):
		return nil
	case len(unknown) > 0:
		return fmt.Errorf("%s cannot be compared: %s", unknown[0].Key, unknown[0].Evidence)
	}
	return errors.New("no value of the game's ever changed, so there is nothing to compare: " + advice)
}

func (s *Swept) add(key string, ruling finding.Ruling) {
	ruling = finding.FrameDependent.Word(ruling, false)
	ruling.Key = key
	if ruling.Outcome == finding.Found {
		ruling.Title = key + " depends on the frame rate."
	}
	s.Rulings, s.Last[key] = append(s.Rulings, ruling), map[string]float64{}
}

func keyNames(plays []Play) (names []string) {
	for _, play := range plays {
		for _, key := range play.Keys {
			if !slices.Contains(names, key.Name) {
				names = append(names, key.Name)
			}
		}
	}
	return names
}

func (p Play) pointsOf(name string) []history.Point {
	if i := slices.IndexFunc(p.Keys, func(k Key) bool { return k.Name == name }); i >= 0 {
		return p.Keys[i].Points
	}
	return nil
}

func (p Play) hasNumbers(name string) bool {
	points := p.pointsOf(name)
	return len(points) > 0 && !slices.ContainsFunc(points, func(p history.Point) bool { return !isFinite(p.Value) })
}

// isAboutFrames reports whether a key tells of the loop and not of the game, and so has to differ. It does
// by its name, or by being the frame's own length, in seconds or milliseconds, at every rate.
func isAboutFrames(name string, plays []Play) bool {
	names := []string{"ticks", "presses", "frame", "frames", "frame_ms", "frame_us", "frame_ns", "dt", "delta", "fps",
		"alpha", "accumulator"}
	isNoLength := func(p Play) bool {
		return len(p.pointsOf(name)) == 0 || slices.ContainsFunc(p.pointsOf(name), func(point history.Point) bool {
			const lastDigit = 0.02
			return !(math.Abs(point.Value*p.FPS-1) < lastDigit || math.Abs(point.Value*p.FPS/1000-1) < lastDigit)
		})
	}
	return slices.Contains(names, strings.ToLower(name)) || !slices.ContainsFunc(plays, isNoLength)
}
