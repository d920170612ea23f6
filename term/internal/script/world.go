package script

import (
	"fmt"
	"math"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/fixstep/fixstep/scene"
)

// A world is a scene at one moment, as a value. Nothing that a script can see changes once it is made.
type world struct {
	opaque
	scene    *scene.World
	age      float64
	straight bool // as in [Setup]
	streaks  bool // lerp blends it across its jumps

	wasStepped, isKicked bool           // see [rewind] and [Tick]
	hash                 starlark.Value // nil until it is asked for

	// jumps holds, for each particle, its laps of a belt or the times it has respawned.
	// It is nil until one has, and worlds share it until another does.
	jumps []float64

	blend Picture // how lerp made it, if it did
}

func newWorld(setup Setup) *world {
	return &world{opaque: "world", scene: setup.World, straight: setup.Straight}
}

func (w *world) String() string { return fmt.Sprintf("world(x=%g, y=%g)", w.x(), w.first().Y) }

func (w *world) first() scene.Vec { return w.scene.Current()[0] }

func (w *world) x() float64 { return w.first().X + w.countedLaps() }

// unwrapped returns the first particle's place, with the laps of a belt.
func (w *world) unwrapped() scene.Vec {
	place := w.first()
	if w.scene.Shape() == scene.Belt {
		place.X += w.jumpsOf(0)
	}
	return place
}

func (w *world) countedLaps() float64 {
	if !w.straight {
		return 0
	}
	return w.jumpsOf(0)
}

func (w *world) AttrNames() []string { return []string{"hash", "particles", "x", "y"} }

func (w *world) Attr(name string) (starlark.Value, error) {
	switch name {
	case "x":
		return starlark.Float(w.x()), nil
	case "y":
		return starlark.Float(w.first().Y), nil
	case "hash":
		if w.hash == nil {
			w.hash = starlark.MakeUint64(w.scene.Hash())
		}
		return w.hash, nil
	case "particles":
		return particles{"list of particles", w.scene.Current()}, nil
	}
	return nil, fmt.Errorf("a world has only .x, .y, .particles and .hash, and no .%.40s", name)
}

// particles is the (x, y) of each. A pair is made only when it is read, so a large world costs no more to ask.
type particles struct {
	opaque
	places []scene.Vec
}

func (p particles) Len() int                   { return len(p.places) }
func (p particles) Iterate() starlark.Iterator { return &p }
func (p particles) Done()                      {}

func (p particles) Index(i int) starlark.Value {
	return starlark.Tuple{starlark.Float(p.places[i].X), starlark.Float(p.places[i].Y)}
}

func (p *particles) Next(pair *starlark.Value) bool {
	if len(p.places) == 0 {
		return false
	}
	*pair = p.Index(0)
	p.places = p.places[1:]
	return true
}

func (w *world) copyWork() time.Duration {
	return tickWork + particleWork*time.Duration(len(w.scene.Current()))
}

func (w *world) copied() *world {
	return &world{
		opaque: w.opaque, scene: w.scene.Clone(), age: w.age, straight: w.straight, streaks: w.streaks, jumps: w.jumps,
	}
}

func (w *world) kicked() *world {
	next := w.copied()
	next.wasStepped, next.isKicked = w.wasStepped, true
	if !w.straight {
		next.scene.Kick()
	}
	return next
}

// stepped returns the world dt later. A particle that jumps takes its previous position
// along, which is how the jump is seen.
func (w *world) stepped(dt float64) *world {
	next := w.copied()
	next.scene.Keep()
	next.scene.Step(dt)
	next.age += dt

	shared := true
	for i, was := range w.scene.Current() {
		moved := next.scene.Previous()[i]
		if moved == was {
			continue
		}
		if shared {
			next.jumps = make([]float64, len(w.scene.Current()))
			copy(next.jumps, w.jumps)
			shared = false
		}
		if w.scene.Shape() == scene.Belt {
			next.jumps[i] += math.Round(was.X - moved.X)
		} else {
			next.jumps[i]++
		}
	}
	return next
}

func (w *world) jumpsOf(particle int) float64 {
	if w.jumps == nil {
		return 0
	}
	return w.jumps[particle]
}

// ends returns the two places to blend a particle between. Where it has jumped, the
// older place is moved to the same side of the jump as the newer.
func ends(from, to *world, particle int) (a, b scene.Vec) {
	a, b = from.scene.Current()[particle], to.scene.Current()[particle]
	jumps := to.jumpsOf(particle) - from.jumpsOf(particle)
	switch {
	case jumps == 0, to.streaks:
	case to.scene.Shape() == scene.Belt:
		a.X -= jumps
	case jumps > 0:
		a = to.scene.Previous()[particle]
	default:
		b = from.scene.Previous()[particle]
	}
	return a, b
}

func blendWorlds(from, to *world, share float64) *world {
	blended := to.copied()
	blended.age = lerp(from.age, to.age, share)
	places := blended.scene.Current()
	for i := range places {
		a, b := ends(from, to, i)
		places[i] = scene.Vec{X: lerp(a.X, b.X, share), Y: lerp(a.Y, b.Y, share)}
	}
	blended.wrap()
	blended.blend = Picture{Blended: true, Share: share, PreviousAge: from.age}
	blended.blend.Previous, blended.blend.Current = ends(from, to, 0)
	return blended
}

// extrapolated moves each particle on in a straight line, whatever is in its way.
func (w *world) extrapolated(seconds float64) *world {
	guess := w.copied()
	guess.age += seconds
	places := guess.scene.Current()
	for i, velocity := range w.scene.Velocity() {
		places[i].X += float64(velocity.X * seconds)
		places[i].Y += float64(velocity.Y * seconds)
	}
	guess.wrap()
	return guess
}

// wrap brings the particles of a new world back onto its belt, if it has one.
func (w *world) wrap() {
	places := w.scene.Current()
	isOffBelt := func(p scene.Vec) bool { return math.Floor(p.X) != 0 }
	if w.scene.Shape() != scene.Belt || !slices.ContainsFunc(places, isOffBelt) {
		return
	}
	laps := make([]float64, len(places))
	for i := range places {
		laps[i] = w.jumpsOf(i) + math.Floor(places[i].X)
		places[i] = places[i].Wrapped()
	}
	w.jumps = laps
}

// lerp rounds its product, so that no CPU fuses it with the sum.
func lerp(a, b, share float64) float64 { return a + float64((b-a)*share) }

func (w *world) picture() Picture {
	p := w.blend
	p.World, p.At, p.Age, p.Laps = w.scene, w.first(), w.age, w.countedLaps()
	return p
}
