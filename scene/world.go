package scene

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// A Vec is a position or a velocity, in world widths and heights.
type Vec struct{ X, Y float64 }

// Wrapped returns a place as a belt has it, where what leaves on one side enters on the other.
func (p Vec) Wrapped() Vec { return Vec{p.X - math.Floor(p.X), p.Y} }

// A World is one running scene.
type World struct {
	rules                       *rules
	previous, current, velocity []Vec
	random                      rand.PCG
	age                         float64
	lastMove                    Move
	blownUp                     bool
	fused, backwards            bool
	grid                        grid // scratch space for gas; no part of the state
}

// New returns the named scene at its start. Zero particles means the number
// that suits the scene.
func New(name string, particles int, seed uint64) (*World, error) {
	w := new(World)
	if err := w.Reset(name, particles, seed); err != nil {
		return nil, err
	}
	return w, nil
}

// Reset makes w what [New] would return, in the memory it already has.
func (w *World) Reset(name string, particles int, seed uint64) error {
	rules, err := find(name)
	if err != nil {
		return err
	}
	if particles < 0 || particles > MaxParticles {
		return fmt.Errorf("a world holds up to %d particles, not %d", MaxParticles, particles)
	}
	if particles == 0 {
		particles = rules.particles
	}
	*w = World{
		rules: rules, grid: w.grid,
		previous: resized(w.previous, particles), current: resized(w.current, particles),
		velocity: resized(w.velocity, particles),
	}
	w.Reseed(seed)
	for i := range w.current {
		rules.place(w, i)
	}
	w.Keep()
	return nil
}

func resized[T Vec | int32 | member](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// Clone returns an independent copy, random state included.
func (w *World) Clone() *World {
	c := *w
	c.previous, c.current, c.velocity = slices.Clone(w.previous), slices.Clone(w.current), slices.Clone(w.velocity)
	c.grid = grid{}
	return &c
}

// Keep saves the current positions as the previous ones. Call it before each
// [World.Step].
func (w *World) Keep() { copy(w.previous, w.current) }

// Step advances the world by dt seconds. A particle that wraps or respawns takes
// its previous position along, so blending draws no streak.
func (w *World) Step(dt float64) {
	previous, from, velocity := w.previous[0], w.current[0], w.velocity[0]
	w.reverseIfBackwards()
	w.rules.step(w, dt)
	w.reverseIfBackwards()
	w.age += dt
	w.lastMove = w.measureMove(from, velocity, dt, w.HasJumps() && w.previous[0] != previous)
}

// Kick pushes every particle. It is a world's only input.
func (w *World) Kick() {
	for i := range w.current {
		w.rules.kick(w, i)
	}
}

// Reseed restarts the world's random numbers.
func (w *World) Reseed(seed uint64) { w.random.Seed(seed, 0x5ce9e) }

// BreakByFusing makes gas round x*y + z once in place of twice, as a compiler may
// on a CPU that has such an instruction. It is there for a lesson.
func (w *World) BreakByFusing() { w.fused = true }

// BreakByReversing has particles updated from last to first, as a thread pool might. It too is there for a lesson.
func (w *World) BreakByReversing() { w.backwards = true }

func (w *World) reverseIfBackwards() {
	if w.backwards {
		slices.Reverse(w.previous)
		slices.Reverse(w.current)
		slices.Reverse(w.velocity)
	}
}

// Previous returns where the particles were at the last [World.Keep]. Like
// Current and Velocity it returns the world's own memory, not a copy.
func (w *World) Previous() []Vec { return w.previous }

// Current returns where the particles are.
func (w *World) Current() []Vec { return w.current }

// Velocity returns how fast the particles move, per second.
func (w *World) Velocity() []Vec { return w.velocity }

// Age returns the sum of all steps, in seconds.
func (w *World) Age() float64 { return w.age }

// BlownUp reports whether a position has become infinite or NaN.
func (w *World) BlownUp() bool { return w.blownUp }

// Energy returns the kinetic and potential energy of particle i per unit of mass.
func (w *World) Energy(i int) float64 {
	energy := mul(dot(w.velocity[i], w.velocity[i]), 0.5)
	if w.rules.potential != nil {
		energy += w.rules.potential(w.current[i])
	}
	return energy
}

// between returns a random number in [low, high).
func (w *World) between(low, high float64) float64 {
	return mad(mul(float64(w.random.Uint64()>>11), 0x1p-53), high-low, low)
}

// eitherWay returns speed or -speed at random.
func (w *World) eitherWay(speed float64) float64 {
	if w.random.Uint64()&1 == 0 {
		return -speed
	}
	return speed
}

// spread returns the middle of particle i's equal share of [0, 1].
func (w *World) spread(i int) float64 { return (float64(i) + 0.5) / float64(len(w.current)) }
