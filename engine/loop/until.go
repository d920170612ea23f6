package loop

import "time"

// UntilTick returns how much real time the next frame must bring for a tick to be
// due, rounded up. It is zero if one is due already. It reports false while the loop
// is paused, for then no wait will bring a tick.
//
// A server has no frames to draw, so it sleeps for this long and then runs one tick;
// see the server example. The wait counts from the last [Loop.Add], so take off the time
// spent since. Keep MaxFrame above the real time between two ticks, or the guard
// drops part of every wait. Leave Snap off: it is for displays.
func (l *Loop) UntilTick() (time.Duration, bool) {
	if l.paused || l.config.Rate.IsZero() {
		return 0, false
	}
	if !l.accumulator.less(l.dt) {
		return 0, true
	}
	// Real time is game time / speed. The missing game time is counted here in
	// parts of 1/speed.den ns, which is what one real nanosecond brings speed.num of.
	missing, speed := l.dt.minus(l.accumulator), l.config.Speed
	wait, rest := mulDiv(int64(missing.ns), speed.den, speed.num)
	rest += divideUp(missing.part, l.config.Rate.num)
	return time.Duration(wait + divideUp(rest, speed.num)), true
}

func divideUp(a, b int64) int64 { return (a + b - 1) / b }
