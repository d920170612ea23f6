package engine

import (
	"github.com/fixstep/fixstep/scene"
)

// Blend says where a particle is drawn between two ticks.
type Blend int

// The blends.
const (
	Interpolate Blend = iota // between previous and current: one dt late, never wrong
	NoBlend                  // at current: jerks at the tick rate
	Extrapolate              // ahead of current: on time, but a guess
)

var blendNames = []string{"interpolate", "none", "extrapolate"}

// String returns the blend's name as the blend setting takes it.
func (b Blend) String() string { return blendNames[b] }

// Place returns where a particle is drawn, a share alpha of the way into a tick of dt seconds.
func (b Blend) Place(previous, current, velocity scene.Vec, alpha, dt float64) scene.Vec {
	switch b {
	case Interpolate:
		return scene.Vec{X: previous.X + (current.X-previous.X)*alpha, Y: previous.Y + (current.Y-previous.Y)*alpha}
	case Extrapolate:
		return scene.Vec{X: current.X + velocity.X*(alpha*dt), Y: current.Y + velocity.Y*(alpha*dt)}
	}
	return current
}

// Places fills into with those of a world's particles from first on, and returns the part that it filled.
func (b Blend) Places(w *scene.World, alpha, dt float64, first int, into []scene.Vec) []scene.Vec {
	into = into[:copy(into, w.Current()[first:])]
	previous, velocity, isBelt := w.Previous()[first:], w.Velocity()[first:], w.Shape() == scene.Belt
	for i, current := range into {
		into[i] = b.Place(previous[i], current, velocity[i], alpha, dt)
		if isBelt {
			into[i] = into[i].Wrapped()
		}
	}
	return into
}
