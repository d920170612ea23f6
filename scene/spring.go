package scene

import "math"

const (
	// stiffness is the square of 12 radians a second. Semi-implicit Euler is
	// stable while 12*dt < 2, so the spring blows up below 6 Hz.
	stiffness  = 144.0
	springRest = 0.5
)

// spring is weights on stiff springs.
var spring = rules{
	name:      "spring",
	particles: 3,
	props:     []Prop{{Anchor, Vec{0, 0}, Vec{0, 1}}},
	place: func(w *World, i int) {
		w.current[i], w.velocity[i] = Vec{mad(w.spread(i), 0.2, springRest+0.05), 1 - w.spread(i)}, Vec{}
	},
	kick: func(w *World, i int) { w.velocity[i].X += w.eitherWay(w.between(0.5, 1)) },
	potential: func(p Vec) float64 {
		return mul(stiffness/2, mul(p.X-springRest, p.X-springRest))
	},
	step: func(w *World, dt float64) {
		for i := range w.current {
			p, v := &w.current[i], &w.velocity[i]
			v.X = mad(mul(-stiffness, p.X-springRest), dt, v.X)
			p.X = mad(v.X, dt, p.X)
			w.blownUp = w.blownUp || math.IsNaN(p.X) || math.IsInf(p.X, 0)
		}
	},
}
