//go:build !linux

package loop

import "time"

// nap leaves the last millisecond to the caller's spin.
func nap(time.Time) {}
