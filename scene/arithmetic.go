package scene

import "math"

// mul rounds a product at once. Without the conversion Go may fuse it with a
// later addition, on arm64 and with GOAMD64=v3, and the last bit then differs.
// A temporary variable does not prevent that.
func mul(x, y float64) float64 { return float64(x * y) }

// mad is x*y + z, rounded twice on every CPU.
func mad(x, y, z float64) float64 { return mul(x, y) + z }

func dot(a, b Vec) float64 { return mad(a.X, b.X, mul(a.Y, b.Y)) }

func scaled(v Vec, by float64) Vec { return Vec{mul(v.X, by), mul(v.Y, by)} }

// modulo returns x modulo a positive period.
func modulo(x, period float64) float64 { return x - mul(math.Floor(x/period), period) }

// rebound folds a coordinate back between walls at 0 and 1, however many times
// it has crossed them, and turns the speed round to match.
func rebound(at, speed float64) (float64, float64) {
	if at >= 0 && at <= 1 {
		return at, speed
	}
	at = modulo(at, 2)
	if at > 1 {
		return 2 - at, -speed
	}
	return at, speed
}

// direction returns the unit vector at an angle: a cosine and a sine that,
// unlike those of package math, are the same everywhere.
func direction(angle float64) Vec {
	x := mul(modulo(angle+math.Pi, 2*math.Pi)-math.Pi, 0.125)
	square := mul(x, x)
	// Taylor's series for an eighth of the angle, which is then doubled thrice.
	sin := mul(x, mad(square, mad(square, mad(square, mad(square, 1.0/362880, -1.0/5040), 1.0/120), -1.0/6), 1))
	unit := Vec{math.Sqrt(mad(-sin, sin, 1)), sin}
	for range 3 {
		unit = rotated(unit, unit)
	}
	return unit
}

// rotated turns v by the angle of a unit vector.
func rotated(v, by Vec) Vec {
	return Vec{mad(v.X, by.X, -mul(v.Y, by.Y)), mad(v.X, by.Y, mul(v.Y, by.X))}
}

// fall moves a particle along its parabola, which is exact for any dt.
func fall(p, v Vec, gravity, dt float64) (Vec, Vec) {
	lost := mul(gravity, dt)
	return Vec{mad(v.X, dt, p.X), mad(mad(lost, -0.5, v.Y), dt, p.Y)}, Vec{v.X, v.Y - lost}
}

// speedToRise returns the upward speed that gravity uses up over a height.
func speedToRise(height, gravity float64) float64 { return math.Sqrt(mul(2*gravity, max(height, 0))) }
