package loop

// holdRhythm moves up to half a tick into or out of the accumulator, if that lets a frame
// run the ticks that its own length is nearest to. The next frame moves it back, so the
// accumulator keeps its usual range. The ledger books what is held as snapped.
func (l *Loop) holdRhythm(frame span) {
	banked := l.accumulator.plus(l.held)
	own, over := frame.divide(l.dt)
	if !over.plus(over).less(l.dt) {
		own++
	}

	due, rest := banked.divide(l.dt)
	twiceRest := rest.plus(rest)
	var held span
	switch {
	case banked.less(span{}): // the frame was too short to repay what was lent
		held = banked
	case own > due && !twiceRest.less(l.dt): // lend what the next tick lacks
		held = rest.minus(l.dt)
	case own < due && !l.dt.less(twiceRest): // keep the last tick back, by a nanosecond
		held = rest.plus(whole(1))
	}
	l.accumulator = banked.minus(held)
	l.totals.snapped = l.totals.snapped.plus(held).minus(l.held)
	l.held = held
}
