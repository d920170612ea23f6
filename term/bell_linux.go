package term

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// A bell is the kernel's timer, which ends a frame's wait with one wake-up. Go's takes four: it waits whole
// milliseconds and then the rest, and wakes the scheduler's monitor twice. That is a tenth of the program's CPU time.
type bell struct {
	fd   int
	rang chan time.Time
}

// newBell returns one that lasts as long as the program.
func newBell() bell {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK|unix.TFD_CLOEXEC)
	b := bell{fd, make(chan time.Time, 1)}
	ring := func(uintptr) (isLast bool) {
		offer(b.rang, time.Now())
		return false
	}
	if err == nil {
		timer, _ := os.NewFile(uintptr(fd), "timer").SyscallConn() // only a nil file is an error
		go func() { _ = timer.Read(ring) }()                       // which calls it each time that the timer runs out
	}
	return b
}

// set has the bell ring after a time, and reports whether it will.
func (b bell) set(d time.Duration) bool {
	return unix.TimerfdSettime(b.fd, 0, &unix.ItimerSpec{Value: unix.NsecToTimespec(int64(d))}, nil) == nil
}
