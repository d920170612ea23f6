package experiment

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/motion"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/stats"
)

// A person plays differently each time, so logs are compared by how fast the player goes while going one way.
const (
	speedWindow = 250 * time.Millisecond
	windowEvery = 50 * time.Millisecond
)

// A PlayedLog takes the rows of a log as they are read, and keeps the player's speeds. It is a [rows.Sink].
type PlayedLog struct {
	Name string // safe to show

	loop    *run.Reported // nil before the first row
	recent  history.Span  // for just over speedWindow, after one frame to move from
	due     time.Duration
	rates   []float64 // of each window, in frames a second
	windows [len(axes)][]window

	Fps float64 // the usual frame rate, to the nearest whole number; [SweepLogs] sets it
}

// A window is the speed over a stretch in which the player goes one way. One more tick or
// frame in it could make it faster by its slack.
type window struct{ speed, slack float64 }

// Add is part of [rows.Sink].
func (l *PlayedLog) Add(row rows.Row) {
	if l.loop == nil {
		h := history.Streaming()
		h.Listen(l.measure)
		l.loop = run.NewReported(h)
	}
	l.loop.Add(&row)
}

func (l *PlayedLog) measure(r *history.Record) {
	l.recent = append(l.recent, *r)
	for len(l.recent) > 2 && r.End-l.recent[1].End >= speedWindow {
		l.recent = l.recent[1:]
	}
	took := r.End - l.recent[0].End
	if took < speedWindow || r.End < l.due {
		return
	}
	l.due = r.End + windowEvery
	l.rates = append(l.rates, float64(len(l.recent)-1)/took.Seconds())
	for axis, at := range axes {
		if w, isOneWay := l.window(at, took.Seconds()); isOneWay {
			l.windows[axis] = append(l.windows[axis], w)
		}
	}
}

func (l *PlayedLog) window(at motion.Coordinate, seconds float64) (w window, isOneWay bool) {
	const mostInAFrame = 0.6 // of the distance; more is a teleport, or a stall
	var distance, path, longest float64
	shortest := math.Inf(1)
	for i := 1; i < len(l.recent); i++ {
		before, had := at.Of(&l.recent[i-1])
		place, has := at.Of(&l.recent[i])
		if !had || !has {
			return w, false
		}
		move := math.Abs(place - before)
		distance += place - before
		path += move
		shortest, longest = min(shortest, move), max(longest, move)
	}
	isOneWay = math.Abs(distance) > 0.999*path && longest < mostInAFrame*path
	return window{path / seconds, (longest - shortest) / seconds}, isOneWay
}

// Restart is part of [rows.Sink].
func (l *PlayedLog) Restart() { *l = PlayedLog{Name: l.Name} }

// topSpeed is the 80th percentile, which leaves out starts and stops, and the odd dash. If the player keeps to
// that speed, the mean of the windows at it is exact, for their slacks cancel. If not, it is in doubt from the
// 70th percentile to the 90th.
func (l *PlayedLog) topSpeed(axis int) figure {
	const noise = 0.02 // of a clock that is read after drawing
	var speeds, slacks []float64
	for _, w := range l.windows[axis] {
		speeds, slacks = append(speeds, w.speed), append(slacks, w.slack)
	}
	top, low, high := stats.Percentile(speeds, 80), stats.Percentile(speeds, 70), stats.Percentile(speeds, 90)
	slack := 1.1*stats.Median(slacks) + noise*top
	near := slices.DeleteFunc(slices.Clone(speeds), func(speed float64) bool { return math.Abs(speed-top) > slack })
	if high-low > slack || 2*len(near) < len(speeds) {
		return figure{l.Fps, top, low - slack, high + slack/2}
	}
	var mean float64
	for _, speed := range near {
		mean += speed / float64(len(near))
	}
	doubt := slack / math.Sqrt(float64(len(near))*float64(windowEvery)/float64(speedWindow))
	return figure{l.Fps, mean, mean - doubt, mean + doubt}
}

// SweepLogs compares the speed of the player in logs of one game at different frame rates.
func SweepLogs(logs []*PlayedLog, tolerance float64) (*Swept, error) {
	const leastApart = 1.05 // closer rates differ by less than any tolerance
	for _, l := range logs {
		l.Fps = math.Round(stats.Median(l.rates))
	}
	slices.SortFunc(logs, func(a, b *PlayedLog) int { return cmp.Compare(a.Fps, b.Fps) })
	for i, l := range logs {
		switch {
		case len(l.rates) == 0:
			return nil, fmt.Errorf("%s is too short to compare: log a few seconds of running one way", l.Name)
		case i > 0 && l.Fps < leastApart*logs[i-1].Fps:
			return nil, fmt.Errorf("%s and %s are at the same frame rate, %.0f and %.0f fps: "+
				"log the game again with a frame cap, or with vsync off",
				logs[i-1].Name, l.Name, logs[i-1].Fps, l.Fps)
		}
	}
	swept := newSwept()
	for _, l := range logs {
		swept.rates = append(swept.rates, figure{fps: l.Fps})
	}
	for axis := range axes {
		if slices.ContainsFunc(logs, func(l *PlayedLog) bool { return len(l.windows[axis]) > 0 }) {
			swept.addAxis(logs, axis, tolerance)
		}
	}
	return swept, swept.nothingCompared("print x= on each frame, and hold a key down for a few seconds")
}

func (s *Swept) addAxis(logs []*PlayedLog, axis int, tolerance float64) {
	const leastWindows = 15 // a second of movement; any less may all be speeding up
	name := axes[axis].Name
	var speeds figures
	exhibit := history.Exhibit{Unit: name + " a second"}
	for _, l := range logs {
		if len(l.windows[axis]) < leastWindows {
			s.add(name, finding.LeaveOpen("it does not move one way for a second in "+l.Name))
			return
		}
		speeds = append(speeds, l.topSpeed(axis))
		curve := history.Curve{Label: framesASecond(l.Fps) + " fps"}
		for i, w := range l.windows[axis] {
			curve.Points = append(curve.Points, history.Point{At: time.Duration(i) * windowEvery, Value: w.speed})
		}
		exhibit.Curves = append(exhibit.Curves, curve)
	}
	seen := fmt.Sprintf("it moves %s a second", speeds.values())
	onlyValues := slices.Clone(speeds)
	for i, speed := range speeds {
		onlyValues[i].least, onlyValues[i].most = speed.value, speed.value
	}
	switch {
	case speeds.differByShare(tolerance):
		s.add(name, speeds.finding(name+" moves", " a second", 0, exhibit))
	case onlyValues.differByShare(tolerance):
		s.add(name, finding.LeaveOpen(seen+", but not steadily enough to be sure: hold one key down for longer in "+
			"each log"))
	default:
		s.add(name, finding.RuleOut(seen))
	}
	for _, speed := range speeds {
		s.Last[name][framesASecond(speed.fps)] = speed.value
	}
}
