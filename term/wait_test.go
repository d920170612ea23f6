package term

import (
	"testing"
	"time"
)

func TestASleepIsNotEndedByTheOneBeforeIt(t *testing.T) {
	s := &session{ctx: t.Context(), alarm: time.NewTimer(0), bell: newBell(), pulse: time.Tick(time.Millisecond)}
	key := make(chan struct{}, 1)
	for _, length := range []time.Duration{20 * time.Millisecond, pulseEvery} { // by the bell, and by Go's timer
		key <- struct{}{}
		s.sleep(time.Millisecond, key) // the key cuts it short, and the bell rings all the same
		take(key)
		began := time.Now()
		if sleptAll := s.sleep(length, key); !sleptAll || time.Since(began) < length {
			t.Errorf("a sleep of %v ended after %v", length, time.Since(began))
		}
	}
}
