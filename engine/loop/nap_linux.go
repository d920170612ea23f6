package loop

import (
	"syscall"
	"time"
)

// napSlack is how late the kernel's own sleep usually wakes.
const napSlack = 250 * time.Microsecond

// nap sleeps through most of the last millisecond, which Go's timers cannot.
func nap(deadline time.Time) {
	if left := time.Until(deadline) - napSlack; left > 0 {
		request := syscall.NsecToTimespec(int64(left))
		_ = syscall.Nanosleep(&request, nil) // if a signal ends it early, the caller spins longer
	}
}
