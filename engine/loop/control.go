package loop

import "time"

// Pause stops the loop taking in time, so alpha holds still and nothing shakes.
// Ticks that are already due wait in the accumulator.
func (l *Loop) Pause() { l.paused, l.allowed, l.capped = true, 0, false }

// Resume undoes [Loop.Pause] from the next [Loop.Add] on.
func (l *Loop) Resume() { l.paused = false }

// Paused reports whether the loop is paused.
func (l *Loop) Paused() bool { return l.paused }

// StepTick begins a frame of exactly one tick, paused or not. Call it in place
// of [Loop.Add]. Alpha stays as it was.
func (l *Loop) StepTick() {
	l.begin()
	l.allowed = 1
	if l.accumulator.less(l.dt) {
		l.accumulator = l.accumulator.plus(l.dt)
		l.totals.stepped = l.totals.stepped.plus(l.dt)
		l.frame.Elapsed = l.dt.ns
	}
}

// StepFrame is [Loop.Add] for a paused loop: the frame is taken in, guards and
// all, and is booked as stepped by hand.
func (l *Loop) StepFrame(elapsed time.Duration) {
	l.begin()
	l.totals.stepped = l.totals.stepped.plus(whole(l.bank(elapsed)))
}

// Due returns the number of whole ticks in the accumulator.
func (l *Loop) Due() int64 {
	due, _ := l.accumulator.divide(l.dt)
	return due
}

// Cut drops the whole ticks that are still due and returns their number. The
// fraction stays. Use it to abandon a batch, say because the player has quit.
func (l *Loop) Cut() int64 {
	due, rest := l.accumulator.divide(l.dt)
	l.drop(l.accumulator.minus(rest))
	l.accumulator = rest
	return due
}

// TickAll does what calling [Loop.Tick] until it reports false does, in one go,
// and returns the number of ticks.
func (l *Loop) TickAll() int64 {
	due, _ := l.accumulator.divide(l.dt)
	ticks := min(due, l.allowed)
	carried, part := mulDiv(ticks, l.dt.part, l.dt.per)
	l.spend(ticks, span{l.dt.ns*time.Duration(ticks) + time.Duration(carried), part, l.dt.per})
	l.refuse()
	return ticks
}

// Drain spends the whole accumulator as one step and returns that step's
// length, or zero if there is nothing to spend. Called in place of [Loop.Tick]
// it makes the timestep variable, and gives up determinism.
func (l *Loop) Drain() time.Duration {
	step := l.accumulator.ns
	if step == 0 || l.allowed == 0 {
		return 0
	}
	l.spend(1, whole(step))
	return step
}
