// Package lag keeps count of the time that the next frame has to lose.
package lag

import (
	"math/rand/v2"
	"time"
)

// Longest is the most that one frame can owe. An unguarded spiral of death
// grows without limit, and has to stop somewhere short of overflow.
const Longest = time.Hour

// A Debt is lag that has been caused but not yet waited out.
type Debt struct {
	owed   time.Duration
	random rand.PCG // apart from the world's, so jitter cannot change the world
}

// New returns a debt of nothing, whose jitter follows the seed.
func New(seed uint64) Debt { return Debt{random: *rand.NewPCG(seed, 0x1a9)} }

// Owe adds to the debt.
func (d *Debt) Owe(time time.Duration) { d.owed = min(d.owed+time, Longest) }

// Take returns the debt and cancels it.
func (d *Debt) Take() time.Duration {
	owed := d.owed
	d.owed = 0
	return owed
}

// Jitter returns a time from zero to most, each as likely as any other.
func (d *Debt) Jitter(most time.Duration) time.Duration {
	if most == 0 {
		return 0
	}
	return time.Duration(d.random.Uint64() % uint64(most+1))
}
