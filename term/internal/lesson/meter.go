package lesson

import (
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
)

const (
	keptSamples = 2048
	keptMarks   = 64
	keptPresses = 64
)

// A Meter measures a lane from outside, by watching its first particle.
type Meter struct {
	Count   int         // frames so far
	Marks   []scene.Vec // places worth remembering; the figure says which
	Presses []Press
	Peak    scene.Vec // the highest place on any tick

	engine      *engine.Engine
	samples     [keptSamples]Sample
	origin      scene.Vec
	launch      scene.Vec // its first velocity
	startEnergy float64

	at                      scene.Vec // after the last tick
	age, lastStep           float64   // of the world, in seconds
	longestStep             float64   // in world widths
	crossings, marked       int64
	late                    time.Duration
	depth                   float64   // of the deepest overshoot
	opening                 []float64 // the first positions drawn, in ticks
	doubles                 int64
	firstDouble, lastDouble Sample
	kicks                   int64
}

// A Sample is one frame as the player saw it.
type Sample struct {
	engine.Frame
	Clock    time.Duration
	Distance float64 // drawn so far, in ticks' worth of steady motion
	Pace     float64 // how far this frame moved it, as a share of how far it should
	Drawn    scene.Vec
	age      float64 // of the world, in seconds
}

// A Press is what became of one kick.
type Press struct {
	Ticks int64 // run by the frame in which it came; -1 until that has ended
	Seen  int64 // ticks that felt it
}

func (m *Meter) start(e *engine.Engine, figure *figure) {
	w := e.Snapshot().World
	m.engine, m.origin, m.launch, m.startEnergy = e, w.Current()[0], w.Velocity()[0], w.Energy(0)
	m.at = m.origin
	e.Observe(engine.Observer{Frame: func(f engine.Frame) { m.endFrame(f, figure) }, Command: func(cue engine.Cue) {
		if cue.Command.Name() == "kick" {
			m.Presses = keepLast(m.Presses, Press{Ticks: -1}, keptPresses)
		}
	}})
}

func keepLast[T Press | scene.Vec | float64](list []T, item T, most int) []T {
	if len(list) == most {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, item)
}

// Sample returns the frame that is so many frames old, if it is remembered.
func (m *Meter) Sample(age int) (Sample, bool) {
	if age < 0 || age >= min(m.Count, keptSamples) {
		return Sample{}, false
	}
	return m.samples[(m.Count-1-age)%keptSamples], true
}

func (m *Meter) latest() Sample {
	s, _ := m.Sample(0)
	return s
}

func (m *Meter) endTick() {
	s := m.engine.Snapshot()
	at := s.World.Current()[0]
	if at.Y > m.Peak.Y {
		m.Peak = at
	}
	m.lastStep, m.age = s.World.Age()-m.age, s.World.Age()
	m.longestStep = max(m.longestStep, math.Abs(s.World.Velocity()[0].X)*m.lastStep)
	if wall, ok := solid(s.World); ok && (at.X < wall.Min.X) != (m.at.X < wall.Min.X) {
		m.crossings++
	}
	m.at = at
	if n := len(m.Presses); n > 0 {
		m.Presses[n-1].Seen += s.Kicks - m.kicks
	}
	m.kicks = s.Kicks
}

func solid(w *scene.World) (scene.Prop, bool) {
	for _, prop := range w.Props() {
		if prop.Kind == scene.Solid {
			return prop, true
		}
	}
	return scene.Prop{}, false
}

func (m *Meter) endFrame(f engine.Frame, figure *figure) {
	if f.Number == 0 {
		return
	}
	s := m.engine.Snapshot()
	var one [1]scene.Vec
	now := Sample{Frame: f, Clock: m.engine.Clock(), Drawn: s.Drawn(s.Blend, 0, one[:])[0], age: s.World.Age()}
	before, started := m.Sample(0)
	if !started {
		before.Drawn = m.origin
	}
	if moved := math.Remainder(now.Drawn.X-before.Drawn.X, 1) / m.launch.X; !math.IsNaN(moved) && !math.IsInf(moved, 0) {
		now.Distance, now.Pace = before.Distance+moved/s.Rate.Seconds(), moved/max(f.Elapsed.Seconds(), 1e-9)
	}
	m.samples[m.Count%keptSamples] = now
	m.Count++

	if n := len(m.Presses); n > 0 && m.Presses[n-1].Ticks < 0 {
		m.Presses[n-1].Ticks = f.Ticks
	}
	if f.TotalTicks > 0 && len(m.opening) < 6 {
		m.opening = append(m.opening, now.Distance)
	}
	// Lateness is read on the first half width, where the true place is known.
	if f.TotalTicks > 0 && m.launch.X > 0 && m.launch.X*now.Clock.Seconds() < 0.5 {
		m.late = now.Clock - time.Duration((now.Drawn.X-m.origin.X)/m.launch.X*float64(time.Second))
	}
	if f.Ticks > max(int64(math.Round(f.Elapsed.Seconds()/s.Rate.Seconds())), 1) {
		if m.doubles++; m.doubles == 1 {
			m.firstDouble = now
		}
		m.lastDouble = now
	}
	if figure.marks != nil && figure.marks(m, s, now.Drawn) {
		m.Marks = keepLast(m.Marks, now.Drawn, keptMarks)
		m.marked++
	}
}

// inWall reports whether a place is inside the wall, and notes how deep.
func (m *Meter) inWall(s engine.Snapshot, drawn scene.Vec) bool {
	wall, ok := solid(s.World)
	if !ok || drawn.X <= wall.Min.X || drawn.X >= wall.Max.X {
		return false
	}
	m.depth = max(m.depth, drawn.X-wall.Min.X)
	return true
}

// offPath reports whether a place is not on the stretch covered by the last tick.
func (m *Meter) offPath(s engine.Snapshot, drawn scene.Vec) bool {
	step := s.World.Velocity()[0].X * s.Rate.Seconds()
	return math.Abs(math.Remainder(drawn.X-(m.at.X-step/2), 1)) > math.Abs(step)/2+1e-6
}

// speed returns the game's speed over the last second, or since a guard began to
// fire.
func (m *Meter) speed() float64 {
	now, then := m.latest(), Sample{}
	for age := 1; age < min(m.Count, keptSamples); age++ {
		if then, _ = m.Sample(age); now.Clock-then.Clock >= time.Second || now.Clamped && !then.Clamped && age > 1 {
			break
		}
	}
	game := now.age - then.age
	if !now.Clamped { // what is banked will be simulated, unless a guard keeps dropping it
		game += (now.Accumulator - then.Accumulator).Seconds()
	}
	return game / max((now.Clock-then.Clock).Seconds(), 1e-9)
}

// among counts the recent frames that pass a test, and how many it looked at.
func (m *Meter) among(frames int, test func(Sample) bool) (passed, of int64) {
	for age := range min(frames, m.Count) {
		if s, _ := m.Sample(age); test(s) {
			passed++
		}
		of++
	}
	return passed, of
}
