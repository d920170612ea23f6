package lesson

import (
	"math"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
)

// A Tick is what one tick did to the first particle.
type Tick struct {
	From, To scene.Vec
	Velocity scene.Vec // after it
	Dt       float64   // the seconds that it was meant to simulate; zero for a variable step
	Step     float64   // the seconds by which the world moved on
	Distance float64   // travelled; zero if it respawned
	Jumped   bool      // it wrapped or respawned
	Through  bool      // it passed through the wall
	Kicked   bool
}

// follow works out a tick from the one before it and the world after it.
func follow(last Tick, s *engine.Snapshot, step float64, kicked bool) Tick {
	t := Tick{From: last.To, To: s.World.Current()[0], Velocity: s.World.Velocity()[0], Step: step, Kicked: kicked}
	if !s.Variable {
		t.Dt = s.Rate.Seconds()
	}
	t.Distance = distance(t.From, t.To)
	switch s.Scene {
	case "track":
		t.Distance = math.Abs(t.Velocity.X) * step
		t.Jumped = math.Abs(t.From.X+t.Velocity.X*step-t.To.X) > 0.5
	case "wall": // a bounce brings it back, so the two ends do not tell how far it went
		t.Distance = math.Abs(t.Velocity.X) * step
		t.Through = clearsWall(t, (last.Velocity.X > 0) != kicked, s.World.Props()[0])
	case "jump":
		t.Jumped = t.To.X == 0 && t.From.X > 0
	case "fountain": // in flight a drop only falls faster, and only a kick changes its speed sideways
		t.Jumped = t.Velocity.Y > last.Velocity.Y || !kicked && math.Abs(t.Velocity.X) != math.Abs(last.Velocity.X)
	}
	if t.Jumped && s.Scene != "track" {
		t.Distance = 0
	}
	return t
}

// canJump reports whether anything in a scene wraps or respawns.
func canJump(sceneName string) bool {
	return sceneName == "track" || sceneName == "jump" || sceneName == "fountain"
}

// clearsWall reports whether a step reached past the wall's far face, counting a
// bounce off the edge of the world on the way.
func clearsWall(t Tick, rightwards bool, wall scene.Prop) bool {
	onLeft := t.From.X <= wall.Min.X
	switch {
	case onLeft && rightwards:
		return t.Distance >= wall.Max.X-t.From.X
	case onLeft:
		return t.Distance >= t.From.X+wall.Max.X
	case rightwards:
		return t.Distance >= (1-t.From.X)+(1-wall.Min.X)
	}
	return t.Distance >= t.From.X-wall.Min.X
}

func distance(a, b scene.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// samePlace allows for rounding and, on a belt, for whole laps.
func samePlace(w *scene.World, a, b scene.Vec) bool {
	if w.Shape() == scene.Belt {
		a.X = b.X + math.Remainder(a.X-b.X, 1)
	}
	return distance(a, b) < 1e-12
}

// A moment is where the first particle was at some game time.
type moment struct {
	at   scene.Vec
	game float64
}

// shownTime returns the game time that a frame's picture shows, if it shows any.
// A blend shows a time between those of its two ends, so the time of previous is
// looked up among the places where it may have been saved.
func shownTime(s *engine.Snapshot, last Tick, game float64, frameStart moment) (seconds float64, known bool) {
	switch {
	case s.Variable || s.Blend == engine.NoBlend:
		return game, true
	case s.Blend == engine.Extrapolate:
		return game + s.Alpha*s.Rate.Seconds(), true
	}
	for _, saved := range [...]moment{{last.From, game - last.Step}, frameStart, {last.To, game}} {
		if samePlace(s.World, s.World.Previous()[0], saved.at) {
			return saved.game + (game-saved.game)*s.Alpha, true
		}
	}
	return 0, false
}

// isStreak reports whether a frame blends across a wrap or a respawn, and so draws
// the particle where it never was.
func isStreak(s *engine.Snapshot, last Tick, drawn scene.Vec) bool {
	const visible = 1e-6
	spansJump := last.Jumped && s.World.Previous()[0] == last.From
	return spansJump && s.Blend == engine.Interpolate && distance(drawn, last.From) > visible && distance(drawn, last.To) > visible
}
