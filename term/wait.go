package term

import (
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/ui/page"
)

const (
	// linkPatience is the longest that a frame waits for a slow terminal. It is
	// well under the usual clamp, so frames get rarer but no time is dropped.
	linkPatience = 100 * time.Millisecond

	// preciseLead is how long before a deadline the precise pace stops
	// listening for keys and hands over to loop.SleepUntil.
	preciseLead = 1200 * time.Microsecond

	// pulseEvery is how often one of Go's timers is due while the bell ends the waits. The scheduler's monitor sleeps
	// until then, and only it lets a key into a frame that does not end.
	pulseEvery = 100 * time.Millisecond
)

// wait ends a frame: it sits out any lag, then waits for the next deadline.
func (s *session) wait() {
	pace := s.app.Pace()
	if pace.Idle {
		s.idle(pace.Wake)
		return
	}
	if s.pacer == nil || pace.Rate != s.rate {
		s.pacer, s.rate = loop.NewPacer(pace.Rate), pace.Rate
	}
	if !s.stall(pace.Stall.Work) {
		return
	}
	deadline := s.pacer.Next(time.Now()).Add(pace.Stall.Late)
	if !s.app.Precise {
		s.sleep(time.Until(deadline), s.keyboard.urgent)
	} else if s.sleep(time.Until(deadline)-preciseLead, s.keyboard.urgent) {
		loop.SleepUntil(deadline)
	}
	if drained := s.terminal.Busy(); drained != nil {
		s.sleep(linkPatience-s.timer.Peek(), drained)
	}
}

// stall makes the frame last as long as its work, and reports false if a key
// cut that short.
func (s *session) stall(work time.Duration) bool {
	for work-s.timer.Peek() > 2*page.StallRedraw {
		if !s.sleep(page.StallRedraw, s.keyboard.urgent) {
			return false
		}
		s.draw(s.timer.Peek())
	}
	return work == 0 || s.sleep(work-s.timer.Peek(), s.keyboard.urgent)
}

// idle waits, at no cost, for a key or until wake, if that is above zero.
func (s *session) idle(wake time.Duration) {
	s.pacer = nil
	switch {
	case s.behind:
		wake = page.StallRedraw
	case wake == 0:
		wake = time.Hour
	}
	if !s.KeyWaits() {
		s.sleep(wake-s.timer.Peek(), s.keyboard.arrived)
	}
}

// sleep reports whether it slept the whole time. It may be woken, be told to quit, or find that a text has been saved.
func (s *session) sleep(d time.Duration, woken <-chan struct{}) bool {
	if d <= 0 {
		return true
	}
	deadline := time.Now().Add(d)
	var rang, pulse <-chan time.Time = s.bell.rang, s.pulse
	if d >= pulseEvery || !s.bell.set(d) {
		rang, pulse = s.alarm.C, nil
		s.alarm.Reset(d)
		defer s.alarm.Stop()
	}
	for {
		select {
		case <-rang:
			if time.Now().Before(deadline) { // it rang for an earlier sleep, which was cut short
				continue
			}
			return true
		case <-pulse:
			continue
		case <-s.polls:
			if !s.app.Poll() {
				continue
			}
			s.pacer = nil
		case <-woken:
		case <-s.ctx.Done():
		}
		return false
	}
}
