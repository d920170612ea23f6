//go:build !linux

package term

import "time"

// A bell never rings here, so Go's timer ends each wait.
type bell struct{ rang chan time.Time }

func newBell() bell                 { return bell{} }
func (bell) set(time.Duration) bool { return false }
