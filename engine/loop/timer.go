package loop

import "time"

// A Timer measures frames on the monotonic clock, which setting the date does
// not move. The zero Timer starts itself on the first [Timer.Lap].
type Timer struct{ last time.Time }

// Start begins timing from now.
func (t *Timer) Start() { t.last = time.Now() }

// Lap returns the time since the last Lap or Start, and begins the next lap.
// It reads the clock once, so no time falls between two laps.
func (t *Timer) Lap() time.Duration {
	now, last := time.Now(), t.last
	t.last = now
	if last.IsZero() {
		return 0
	}
	return now.Sub(last)
}

// Peek returns what [Timer.Lap] would, without beginning a new lap.
func (t *Timer) Peek() time.Duration {
	if t.last.IsZero() {
		return 0
	}
	return time.Since(t.last)
}
