package lesson

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

// A figure puts a lane's measurements into words. Lengths are in centimetres of
// a world one metre across.
type figure struct {
	name   string
	write  func(*Runner, canvas.Text) canvas.Text
	marks  func(m *Meter, s engine.Snapshot, drawn scene.Vec) bool // which drawn places to remember
	chases bool
}

var figures = []figure{
	{name: "game-speed", write: gameSpeed},
	{name: "speed-ratio", write: speedRatio},
	{name: "apex", write: apex},
	{name: "step-distance", write: stepDistance},
	{name: "energy", write: energy},
	{name: "ticks", write: ticks},
	{name: "repeats", write: repeats},
	{name: "lateness", write: lateness, marks: (*Meter).inWall, chases: true},
	{name: "positions", write: positions},
	{name: "streaks", write: streaks, marks: (*Meter).offPath},
	{name: "presses", write: presses},
	{name: "frame-growth", write: frameGrowth},
	{name: "double-ticks", write: doubleTicks},
	{name: "uneven-frames", write: unevenFrames},
	{name: "clock-step", write: clockStep},
	{name: "timer", write: timer, chases: true},
	{name: "desync", write: desync},
}

// FigureNames returns the values of the key figure.
func FigureNames() []string {
	names := make([]string, len(figures))
	for i, f := range figures {
		names[i] = f.name
	}
	return names
}

func cm(t canvas.Text, length float64) canvas.Text { return t.Short(100*length, 1).S(" cm") }

func gameSpeed(r *Runner, t canvas.Text) canvas.Text {
	speed := r.speed()
	return t.S("game speed ").Fixed(speed, 2).S("x")
}

func speedRatio(r *Runner, t canvas.Text) canvas.Text {
	first := r.run.Lanes[0]
	speed := r.speed()
	base := first.speed()
	if t = gameSpeed(r, t); r == first || base == 0 {
		return t
	}
	return t.S(": ").Fixed(speed/base, 1).S(" times the first")
}

func apex(r *Runner, t canvas.Text) canvas.Text {
	t = cm(t.S("apex "), r.Peak.Y)
	if ledge, ok := solid(r.Engine.Snapshot().World); ok {
		if r.Peak.Y < ledge.Max.Y {
			return cm(t.S(":\nbelow the "), ledge.Max.Y).S(" ledge")
		}
		return cm(t.S(":\nabove the "), ledge.Max.Y).S(" ledge")
	}
	return t
}

func stepDistance(r *Runner, t canvas.Text) canvas.Text {
	t = cm(t.S("longest step "), r.longestStep)
	if wall, ok := solid(r.Engine.Snapshot().World); ok {
		if t = cm(t.S(", wall "), wall.Max.X-wall.Min.X); r.crossings > 0 {
			return t.S(": WENT THROUGH")
		}
		return t.S(": holds")
	}
	return t
}

func energy(r *Runner, t canvas.Text) canvas.Text {
	ratio := r.Engine.Snapshot().World.Energy(0) / r.startEnergy
	if math.IsNaN(ratio) || math.IsInf(ratio, 0) {
		return t.S("energy is past counting: blown up")
	}
	return t.S("energy ").Fixed(ratio, 1).S(" times what it began with")
}

func ticks(r *Runner, t canvas.Text) canvas.Text {
	list := func(name string, value func(Sample) float64) {
		t = t.S(name)
		for age := min(r.Count, 4) - 1; age >= 0; age-- {
			s, _ := r.Sample(age)
			if t = t.Short(value(s), 2); age > 0 {
				t = t.S(", ")
			}
		}
	}
	list("past frames: ticks ", func(s Sample) float64 { return float64(s.Ticks) })
	list(";\nthey left alpha ", func(s Sample) float64 { return s.Alpha })
	return t
}

// Repeats reports whether the frame showed the same picture as the one before.
func (s Sample) Repeats() bool { return math.Abs(s.Pace) < 0.01 && s.TotalTicks > 1 }

// Jumps reports whether the picture moved much further than time did.
func (s Sample) Jumps() bool { return s.Pace > 1.5 }

func repeats(r *Runner, t canvas.Text) canvas.Text {
	idle, of := r.among(12, func(s Sample) bool { return s.Ticks == 0 })
	same, _ := r.among(12, Sample.Repeats)
	return t.Int(idle).S(" of ").Count(of, "frame").S(" run no tick;\n").Int(same).S(" repeat the picture")
}

func lateness(r *Runner, t canvas.Text) canvas.Text {
	t = t.Int(r.late.Round(time.Millisecond).Milliseconds()).S(" ms late")
	if r.depth > 0 {
		return cm(t.S(", up to "), r.depth).S(" into the wall")
	}
	return t.S(", never in the wall")
}

func positions(r *Runner, t canvas.Text) canvas.Text {
	t = t.S("in ticks, it draws")
	for i, position := range r.opening {
		if i > 0 {
			t = t.S(",")
		}
		t = t.S(" ").Short(position, 2)
	}
	return t
}

func streaks(r *Runner, t canvas.Text) canvas.Text {
	return t.Count(r.marked, "frame").S(" drawn where it never was")
}

func presses(r *Runner, t canvas.Text) canvas.Text {
	s := r.Engine.Snapshot()
	return t.S("pressed ").Int(s.Presses).S(", seen ").Int(s.Kicks)
}

func frameGrowth(r *Runner, t canvas.Text) canvas.Text {
	const over = 3
	now := r.latest()
	t = t.S("frame ").Time(now.Elapsed)
	if then, ok := r.Sample(over); ok && then.Elapsed > 0 && !now.Clamped {
		if growth := math.Pow(float64(now.Elapsed)/float64(then.Elapsed), 1.0/over); growth > 1.05 {
			return t.S(",\neach ").Fixed(growth, 1).S("x the last")
		}
	}
	return gameSpeed(r, t.S(", ").Short(1/max(now.Elapsed.Seconds(), 1e-6), 2).S(" fps,\n"))
}

func doubleTicks(r *Runner, t canvas.Text) canvas.Text {
	first, last, gaps := r.firstDouble, r.lastDouble, r.doubles-1
	if r.doubles == 0 {
		return t.S("no double tick so far")
	} else if gaps == 0 {
		first, gaps = Sample{}, 1
	}
	every := (last.Clock - first.Clock) / time.Duration(gaps)
	t = t.S("a double tick every ").Time(every).S("\n(").Count((last.Number-first.Number+gaps/2)/gaps, "frame").S(")")
	if last.Jumps() {
		return t.S(": it jumps")
	}
	return t.S(": unseen")
}

func unevenFrames(r *Runner, t canvas.Text) canvas.Text {
	uneven, of := r.among(60, func(s Sample) bool { return s.Ticks != 1 && s.Number > 1 })
	return t.Int(uneven).S(" of ").Count(of, "frame").S(" run 0 or 2 ticks")
}

func clockStep(r *Runner, t canvas.Text) canvas.Text {
	return t.S("a tick of ").Short(r.Engine.Settings().Values().Rate.Seconds(), 5).S(" s adds ").Short(r.lastStep, 5).S(" s")
}

func timer(r *Runner, t canvas.Text) canvas.Text {
	if r.age == 0 {
		return t.S("a 300 s timer never ends")
	}
	return t.S("a 300 s timer takes ").Short(300*r.Engine.Snapshot().Ledger.Simulated.Seconds()/r.age, 1).S(" s")
}

func desync(r *Runner, t canvas.Text) canvas.Text {
	if link := r.run.Link; link != nil {
		return link.peer(r).summary(t)
	}
	return t.S("has no link")
}
