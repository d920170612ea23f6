package loop

import "time"

// A Ledger says where all the time has gone. It always balances:
//
//	Wall + Stepped + Scaled == Simulated + Accumulator + Dropped + Snapped
//
// Every line is kept exactly and rounded down here, except Simulated, which
// also takes the up to 3 ns that the rounding leaves over or short.
type Ledger struct {
	Wall    time.Duration // real time taken in while not paused
	Stepped time.Duration // time stepped by hand
	Scaled  time.Duration // added by a speed above 1; negative below 1

	Simulated   time.Duration // spent on ticks
	Accumulator time.Duration // waiting for the next tick
	Dropped     time.Duration // given up by guards, cuts and changes of rate
	Snapped     time.Duration // removed by snapping or held by HoldRhythm; negative if they added time
}

// totals is the ledger before rounding.
type totals struct {
	wall                                         time.Duration
	stepped, scaled, simulated, dropped, snapped span
}

// Ledger returns the totals since [New].
func (l *Loop) Ledger() Ledger {
	t := &l.totals
	return Ledger{
		Wall: t.wall, Stepped: t.stepped.ns, Scaled: t.scaled.ns,
		Simulated: t.simulated.ns + l.roundingRemainder(), Accumulator: l.accumulator.ns,
		Dropped: t.dropped.ns, Snapped: t.snapped.ns,
	}
}

// roundingRemainder adds up the fractions of a nanosecond on both sides of the
// ledger. As the exact lines balance, the sum is a whole number.
func (l *Loop) roundingRemainder() time.Duration {
	t := &l.totals
	parts := t.simulated.part + l.accumulator.part + t.dropped.part + t.snapped.part - t.stepped.part - t.scaled.part
	return time.Duration(parts / max(l.dt.per, 1))
}

// settle rounds every line down, before the size of a fraction changes.
func (l *Loop) settle() {
	t := &l.totals
	t.dropped.ns += l.roundingRemainder()
	l.held = span{} // half of the old tick could be many of the new
	lines := [...]*span{&t.stepped, &t.scaled, &t.simulated, &t.dropped, &t.snapped, &l.accumulator, &l.dropped}
	for _, line := range lines {
		*line = whole(line.ns)
	}
}
