package loop

import "time"

// A Pacer holds a frame rate by aiming at absolute deadlines. Sleeping for what
// is left of each frame does not: every sleep overshoots, and the errors add up.
//
// It is for frames that are drawn, and not for waking a server once a tick. At the
// tick rate its deadlines fall on the very edges of ticks, and timer noise then makes
// passes run no tick or two. A server sleeps for [Loop.UntilTick].
type Pacer struct {
	rate   Rate
	origin time.Time
	frames int64 // deadlines given out since origin
}

// NewPacer returns a pacer for the given frame rate. The zero Rate is uncapped.
func NewPacer(rate Rate) *Pacer { return &Pacer{rate: rate} }

// Next returns when the next frame should start, given that this frame's work
// is done at now. After a missed deadline it returns now and starts a new
// schedule there, because rushing frames to catch up looks worse than the miss.
func (p *Pacer) Next(now time.Time) time.Time {
	if p.origin.IsZero() {
		p.origin = now
	}
	p.frames++
	deadline := p.origin.Add(p.rate.Time(p.frames))
	if deadline.Before(now) {
		p.origin, p.frames = now, 0
		return now
	}
	return deadline
}

// Wait sleeps until the next frame should start. It wakes up to a millisecond
// late; for better, call SleepUntil(p.Next(time.Now())).
func (p *Pacer) Wait() { time.Sleep(time.Until(p.Next(time.Now()))) }

// timerSlack is how late a Go timer may wake: on Linux the runtime waits in
// whole milliseconds.
const timerSlack = 1200 * time.Microsecond

// SleepUntil returns within microseconds of the deadline. It sleeps as close to
// it as the system can be trusted to, and spins for the rest.
func SleepUntil(deadline time.Time) {
	time.Sleep(time.Until(deadline) - timerSlack)
	nap(deadline)
	for time.Now().Before(deadline) {
		continue
	}
}
