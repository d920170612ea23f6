package scene

import "math"

const bounceGravity = 3.2

// bounce is balls under gravity between walls. They cross the world in about a
// second: much slower, and a terminal's cells would hide the steps of 10 Hz.
var bounce = rules{
	name:      "bounce",
	particles: 5,
	place: func(w *World, i int) {
		w.current[i] = Vec{w.between(0, 1), w.between(0, 0.7)}
		throwBall(w, i)
	},
	kick:      throwBall,
	potential: func(p Vec) float64 { return mul(bounceGravity, p.Y) },
	step: func(w *World, dt float64) {
		velocity := w.velocity[:len(w.current)]
		for i, from := range w.current {
			p, v := fall(from, velocity[i], bounceGravity, dt)
			p.X, v.X = rebound(p.X, v.X)
			if p.Y < 0 {
				p.Y, v.Y = hitFloor(from.Y, velocity[i].Y, dt)
			}
			w.current[i], velocity[i] = p, v
		}
	},
}

// throwBall aims a ball at a peak below the ceiling.
func throwBall(w *World, i int) {
	rise := w.between(0.55, 1) - w.current[i].Y
	w.velocity[i] = Vec{w.eitherWay(w.between(0.7, 1.1)), speedToRise(rise, bounceGravity)}
}

// hitFloor solves a step that meets the floor, once or many times. Mirroring
// the position would gain or lose height with every bounce.
func hitFloor(height, speed, dt float64) (float64, float64) {
	takeOff := math.Sqrt(mad(speed, speed, mul(2*bounceGravity, height)))
	if takeOff == 0 {
		return 0, 0
	}
	inAir := modulo((takeOff-speed)/bounceGravity+dt, takeOff/(bounceGravity/2))
	p, v := fall(Vec{}, Vec{Y: takeOff}, bounceGravity, inAir)
	return max(p.Y, 0), v.Y
}
