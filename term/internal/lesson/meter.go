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

	// farAway is a distance, in world widths, that only a world that has blown up reaches.
	farAway = 1e6
)

// A Meter measures a lane from outside, by watching its first particle.
type Meter struct {
	Count   int         // frames so far
	Marks   []scene.Vec // where it was drawn in the wall, or on a streak
	Presses []Press
	Peak    scene.Vec // the highest place on any tick

	engine      *engine.Engine
	samples     [keptSamples]Sample
	last        Tick
	ticked      bool // in this world
	frameStart  moment
	game        float64 // the seconds of all steps, over any reset
	age         float64 // of the world, after the last tick
	worldKicks  int64   // as the engine counted them, after the last tick
	startEnergy float64

	blownUp               bool
	longestStep           float64 // in world widths
	crossings, streaks    int64
	depth                 float64  // of the deepest overshoot
	opening               []Sample // the first frames after a tick
	extras                int64    // frames that ran more ticks than is usual for their length
	firstExtra, lastExtra Sample
	mostTicks             int64 // in one frame
	presses, kicks        int64
}

// A Sample is one frame as the player saw it.
type Sample struct {
	engine.Frame
	End      time.Duration // all frame times so far, without pauses
	Dt       float64       // in seconds
	Speed    float64       // the setting
	Capped   bool          // max-ticks fired
	Game     float64       // the seconds of all steps so far
	Drawn    scene.Vec
	Shown    float64 // the game time that the picture shows, if Known
	Known    bool
	Pace     float64 // how far the picture moved, as a share of how far it should, if HasPace
	HasPace  bool
	Started  bool // a tick has run in this world
	Repeated bool // the picture is the same as the one before
}

// Distance returns how far the picture has come, in ticks.
func (s Sample) Distance() float64 { return s.Shown / max(s.Dt, 1e-9) }

// Jumps reports whether the picture moved further than time did.
func (s Sample) Jumps() bool { return s.HasPace && s.Pace > 1.1 }

// usualTicks returns how many ticks most frames of this one's length run, or 1.
func (s Sample) usualTicks() int64 { return max(int64(s.Elapsed.Seconds()*s.Speed/s.Dt+0.25), 1) }

// A Press is what became of one kick.
type Press struct {
	Ticks int64 // run by the frame in which it came; -1 until that has ended
	Seen  int64 // ticks that felt it
}

func (m *Meter) start(e *engine.Engine) {
	m.engine = e
	m.meetWorld()
	e.Observe(engine.Observer{Frame: m.endFrame, Command: m.seeCommand})
}

// meetWorld starts to follow a world that is new, or has been reset.
func (m *Meter) meetWorld() {
	s := m.engine.Snapshot()
	at := s.World.Current()[0]
	m.last = Tick{From: at, To: at, Velocity: s.World.Velocity()[0]}
	m.frameStart, m.ticked = moment{at, m.game}, false
	m.age, m.worldKicks, m.startEnergy = 0, s.Kicks, s.World.Energy(0)
	if at.Y > m.Peak.Y {
		m.Peak = at
	}
}

func (m *Meter) seeCommand(cue engine.Cue) {
	switch cue.Command.Name() {
	case "kick":
		m.presses++
		m.Presses = keepLast(m.Presses, Press{Ticks: -1}, keptPresses)
	case "scene": // what was measured in another scene says nothing of this one
		m.Peak, m.Marks, m.blownUp = scene.Vec{}, nil, false
		m.longestStep, m.crossings, m.streaks, m.depth = 0, 0, 0, 0
		m.meetWorld()
	case "reset":
		m.meetWorld()
	}
}

func keepLast[T Press | scene.Vec | float64](list []T, item T, most int) []T {
	if len(list) == most {
		list = list[1:]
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
	m.last = follow(m.last, &s, s.World.Age()-m.age, s.Kicks > m.worldKicks)
	m.game += m.last.Step
	m.ticked = true
	m.age, m.worldKicks = s.World.Age(), s.Kicks

	if m.last.To.Y > m.Peak.Y {
		m.Peak = m.last.To
	}
	m.longestStep = max(m.longestStep, m.last.Distance)
	m.blownUp = m.blownUp || s.World.BlownUp() || math.Abs(m.last.To.X) > farAway
	if m.last.Through {
		m.crossings++
	}
	if m.last.Kicked && len(m.Presses) > 0 {
		m.kicks++
		m.Presses[len(m.Presses)-1].Seen++
	}
}

func (m *Meter) endFrame(f engine.Frame) {
	if f.Number == 0 {
		return
	}
	s, before := m.engine.Snapshot(), m.latest()
	var one [1]scene.Vec
	now := Sample{
		Frame: f, End: before.End + f.Elapsed, Dt: s.Rate.Seconds(), Speed: s.Speed.PerSecond(), Game: m.game,
		Started: m.ticked, Capped: f.Clamped && f.Ticks == s.MaxTicks, Drawn: s.Drawn(s.Blend, 0, one[:])[0],
	}
	streak := isStreak(&s, m.last, now.Drawn)
	if !streak {
		now.Shown, now.Known = shownTime(&s, m.last, m.game, m.frameStart)
	}
	now.HasPace = now.Known && before.Known && f.Elapsed > 0
	if now.HasPace {
		now.Pace = (now.Shown - before.Shown) / (f.Elapsed.Seconds() * now.Speed)
	}
	now.Repeated = f.TotalTicks > 1 && (now.Drawn == before.Drawn || now.HasPace && math.Abs(now.Pace) < 0.01)
	m.frameStart = moment{m.last.To, m.game}
	m.samples[m.Count%keptSamples] = now
	m.Count++
	m.tally(now, &s, streak)
}

// tally adds a frame to the figures that cover the whole run.
func (m *Meter) tally(now Sample, s *engine.Snapshot, streak bool) {
	if n := len(m.Presses); n > 0 && m.Presses[n-1].Ticks < 0 {
		m.Presses[n-1].Ticks = now.Ticks
	}
	if now.TotalTicks > 0 && len(m.opening) < 6 {
		m.opening = append(m.opening, now)
	}
	m.mostTicks = max(m.mostTicks, now.Ticks)
	if now.Ticks > now.usualTicks() {
		if m.extras == 0 {
			m.firstExtra = now
		}
		m.extras++
		m.lastExtra = now
	}
	if streak {
		m.streaks++
		m.Marks = keepLast(m.Marks, now.Drawn, keptMarks)
	}
	if wall, ok := propOf(s, "wall"); ok && now.Drawn.X > wall.Min.X && now.Drawn.X < wall.Max.X {
		depth := now.Drawn.X - wall.Min.X
		if m.last.From.X > wall.Min.X {
			depth = wall.Max.X - now.Drawn.X
		}
		m.depth = max(m.depth, depth)
		m.Marks = keepLast(m.Marks, now.Drawn, keptMarks)
	}
}

// propOf returns the wall or the ledge, if the named scene is the one that is running.
func propOf(s *engine.Snapshot, sceneName string) (scene.Prop, bool) {
	if s.Scene != sceneName {
		return scene.Prop{}, false
	}
	return s.World.Props()[0], true
}

// speed returns the game's speed over the last second, or since a guard began to
// fire.
func (m *Meter) speed() float64 {
	now, then := m.latest(), Sample{}
	for age := 1; age < min(m.Count, keptSamples); age++ {
		then, _ = m.Sample(age)
		if now.End-then.End >= time.Second || now.Clamped && !then.Clamped && age > 1 {
			break
		}
	}
	game := now.Game - then.Game
	if !now.Capped && m.last.Step >= m.last.Dt/2 { // what is banked will be simulated, unless it is dropped or ticks do nothing
		game += (now.Accumulator - then.Accumulator).Seconds()
	}
	return max(game, 0) / max((now.End-then.End).Seconds(), 1e-9)
}

// lateness returns the least and the most by which the pictures of the last second
// trail the loop's present.
func (m *Meter) lateness() (least, most time.Duration, known bool) {
	var all []time.Duration
	for age := range min(m.Count, keptSamples) {
		s, _ := m.Sample(age)
		if m.latest().End-s.End > time.Second {
			break
		}
		if s.Known && s.Started {
			late := (s.Game + s.Accumulator.Seconds() - s.Shown) / s.Speed
			all = append(all, time.Duration(late*float64(time.Second)).Round(time.Millisecond))
		}
	}
	if len(all) == 0 {
		return 0, 0, false
	}
	return slices.Min(all), slices.Max(all), true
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
