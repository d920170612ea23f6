package lesson

import (
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

// A figure puts a lane's measurements into words. Lengths are in centimetres of
// a world one metre across.
type figure struct {
	name   string
	write  func(*Runner, canvas.Text) canvas.Text
	places bool // it is about where the particle is, so a world that blows up spoils it
	ticks  bool // it needs a tick to have run
	chases bool
}

var figures = []figure{
	{name: "game-speed", write: gameSpeed},
	{name: "speed-ratio", write: speedRatio},
	{name: "apex", write: apex, places: true},
	{name: "step-distance", write: stepDistance, places: true, ticks: true},
	{name: "energy", write: energy},
	{name: "ticks", write: ticks},
	{name: "repeats", write: repeats, places: true},
	{name: "lateness", write: lateness, places: true, ticks: true, chases: true},
	{name: "positions", write: positions, places: true, ticks: true},
	{name: "streaks", write: streaks, places: true},
	{name: "presses", write: presses},
	{name: "frame-growth", write: frameGrowth},
	{name: "double-ticks", write: doubleTicks},
	{name: "uneven-frames", write: unevenFrames},
	{name: "clock-step", write: clockStep, ticks: true},
	{name: "timer", write: timer, ticks: true, chases: true},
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
	if r.Engine.Paused() {
		return t.S("the game is paused")
	}
	return t.S("game speed ").Fixed(r.speed(), 2).S("x")
}

func speedRatio(r *Runner, t canvas.Text) canvas.Text {
	first := r.run.Lanes[0]
	t = gameSpeed(r, t)
	if r == first || first.speed() < 0.005 || r.Engine.Paused() || first.Engine.Paused() {
		return t
	}
	return t.S(": ").Fixed(r.speed()/first.speed(), 1).S(" times the first")
}

func apex(r *Runner, t canvas.Text) canvas.Text {
	s := r.Engine.Snapshot()
	t = cm(t.S("apex "), r.Peak.Y)
	ledge, ok := propOf(&s, "jump")
	switch {
	case !ok:
		return t
	case r.Peak.Y < ledge.Max.Y:
		return cm(t.S(":\nbelow the "), ledge.Max.Y).S(" ledge")
	}
	return cm(t.S(":\nabove the "), ledge.Max.Y).S(" ledge")
}

func stepDistance(r *Runner, t canvas.Text) canvas.Text {
	s := r.Engine.Snapshot()
	t = cm(t.S("longest step "), r.longestStep)
	wall, ok := propOf(&s, "wall")
	if !ok {
		return t
	}
	t = cm(t.S(", wall "), wall.Max.X-wall.Min.X)
	if r.crossings > 0 {
		return t.S(": WENT THROUGH")
	}
	return t.S(": holds")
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

func repeats(r *Runner, t canvas.Text) canvas.Text {
	idle, of := r.among(12, func(s Sample) bool { return s.Ticks == 0 })
	same, _ := r.among(12, func(s Sample) bool { return s.Repeated })
	return t.Int(idle).S(" of ").Count(of, "frame").S(" run no tick;\n").Int(same).S(" repeat the picture")
}

func lateness(r *Runner, t canvas.Text) canvas.Text {
	least, most, known := r.lateness()
	if !known {
		return t.S("cannot tell how late: the picture spans a jump")
	}
	if most-least > time.Millisecond {
		t = t.Int(least.Milliseconds()).S(" to ")
	}
	t = t.Int(most.Milliseconds()).S(" ms late")
	switch {
	case r.Engine.Settings().Values().Scene != "wall":
		return t
	case r.depth > 0:
		return cm(t.S(", up to "), r.depth).S(" into the wall")
	}
	return t.S(", never in the wall")
}

func positions(r *Runner, t canvas.Text) canvas.Text {
	if slices.ContainsFunc(r.opening, func(s Sample) bool { return !s.Known }) {
		return t.S("cannot tell: the first pictures span a jump")
	}
	t = t.S("in ticks, it draws")
	for i, s := range r.opening {
		if i > 0 {
			t = t.S(",")
		}
		t = t.S(" ").Short(s.Distance(), 2)
	}
	return t
}

func streaks(r *Runner, t canvas.Text) canvas.Text {
	switch v := r.Engine.Settings().Values(); {
	case !canJump(v.Scene):
		return t.S("no streaks to count: nothing wraps or respawns in ").S(v.Scene)
	case v.Blend == engine.Extrapolate && !v.Variable:
		return t.S("cannot tell: extrapolation draws only guesses")
	}
	return t.Count(r.streaks, "frame").S(" drawn where it never was")
}

func presses(r *Runner, t canvas.Text) canvas.Text {
	return t.S("pressed ").Int(r.presses).S(", seen ").Int(r.kicks)
}

func frameGrowth(r *Runner, t canvas.Text) canvas.Text {
	const over = 3
	now := r.latest()
	t = t.S("frame ").Time(now.Elapsed)
	growing := r.Count > over && !now.Clamped
	for age := range over {
		later, _ := r.Sample(age)
		earlier, _ := r.Sample(age + 1)
		growing = growing && later.Elapsed > earlier.Elapsed && earlier.Elapsed > 0
	}
	then, _ := r.Sample(over)
	if growth := math.Pow(float64(now.Elapsed)/float64(then.Elapsed), 1.0/over); growing && growth > 1.05 {
		return t.S(",\neach ").Fixed(growth, 1).S("x the last")
	}
	return gameSpeed(r, t.S(", ").Short(1/max(now.Elapsed.Seconds(), 1e-6), 2).S(" fps,\n"))
}

func doubleTicks(r *Runner, t canvas.Text) canvas.Text {
	first, last, gaps := r.firstExtra, r.lastExtra, r.extras-1
	switch {
	case r.extras == 0 && r.mostTicks > 1:
		return t.S("no extra tick so far;\nframes run up to ").Int(r.mostTicks)
	case r.extras == 0:
		return t.S("no double tick so far")
	case last.Ticks == 2:
		t = t.S("a double tick ")
	default:
		t = t.S("an extra tick ")
	}
	if gaps == 0 {
		t = t.S("after ").Time(last.End).S("\n(").Count(last.Number, "frame").S(")")
	} else {
		t = t.S("every ").Time((last.End-first.End)/time.Duration(gaps)).S("\n(").Count((last.Number-first.Number+gaps/2)/gaps, "frame").S(")")
	}
	switch {
	case last.Jumps():
		return t.S(": it jumps")
	case last.HasPace:
		return t.S(": unseen")
	}
	return t
}

func unevenFrames(r *Runner, t canvas.Text) canvas.Text {
	uneven, of := r.among(60, func(s Sample) bool { return s.Ticks != 1 && s.Number > 1 })
	t = t.Int(uneven).S(" of ").Count(of, "frame")
	if many, _ := r.among(60, func(s Sample) bool { return s.Ticks > 2 && s.Number > 1 }); many > 0 {
		return t.S(" run no tick or several")
	}
	return t.S(" run 0 or 2 ticks")
}

func clockStep(r *Runner, t canvas.Text) canvas.Text {
	if r.last.Dt == 0 {
		return t.S("the last variable step adds ").Short(r.last.Step, 5).S(" s")
	}
	return t.S("a tick of ").Short(r.last.Dt, 5).S(" s adds ").Short(r.last.Step, 5).S(" s")
}

func timer(r *Runner, t canvas.Text) canvas.Text {
	now := r.latest()
	if now.Game == 0 {
		return t.S("a 300 s timer never ends")
	}
	spent := now.End.Seconds() - now.Accumulator.Seconds()/now.Speed
	return t.S("a 300 s timer takes ").Short(300*spent/now.Game, 1).S(" s")
}

func desync(r *Runner, t canvas.Text) canvas.Text {
	if link := r.run.Link; link != nil {
		return link.peer(r).summary(t)
	}
	return t.S("has no link")
}
