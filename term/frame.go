package term

import (
	"context"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

// A session is the frame loop on the real clock.
type session struct {
	ctx      context.Context
	terminal *tty.Terminal
	keyboard *keyboard
	app      *page.App

	timer  loop.Timer
	pacer  *loop.Pacer
	rate   loop.Rate // the pacer's
	alarm  *time.Timer
	bell   bell
	pulse  <-chan time.Time
	polls  <-chan time.Time // nil if the app has no text to follow
	behind bool             // the terminal was too slow to be given the last picture
}

func newSession(ctx context.Context, terminal *tty.Terminal, app *page.App) *session {
	s := &session{ctx: ctx, terminal: terminal, keyboard: newKeyboard(terminal), app: app, alarm: time.NewTimer(0)}
	s.bell, s.pulse = newBell(), time.Tick(pulseEvery)
	app.Host = s
	if app.Reload != nil {
		s.polls = time.Tick(page.PollEvery)
	}
	return s
}

// run is the frame loop.
func (s *session) run() error {
	defer s.app.Finish()
	s.draw(0)
	s.timer.Start()
	s.wait()
	for s.ctx.Err() == nil {
		elapsed := s.timer.Lap()
		if err := s.poll(); err != nil {
			return err
		}
		s.app.Advance(elapsed)
		s.draw(0)
		s.wait()
	}
	return s.poll() // the keys before a q still count
}

func (s *session) poll() error {
	select {
	case <-s.polls:
		s.app.Poll()
	default:
	}
	for key, ok := s.keyboard.poll(); ok; key, ok = s.keyboard.poll() {
		switch {
		case key == tty.Resized:
			s.terminal.Forget()
		case keys.Lookup(keys.Live, key).Action == keys.Suspend:
			if err := s.terminal.Suspend(s.ctx); err != nil {
				return err
			}
		default:
			s.app.Press(key)
		}
	}
	return nil
}

// draw shows the app, unless the terminal is still taking the last picture.
func (s *session) draw(stalled time.Duration) {
	s.behind = s.terminal.Busy() != nil
	if !s.behind {
		s.app.Draw(s.terminal.Canvas(), stalled)
		s.terminal.Show()
	}
}

// Quitting, KeyWaits and Spent make a session a [page.Host].

func (s *session) Quitting() bool       { return s.ctx.Err() != nil }
func (s *session) KeyWaits() bool       { return len(s.keyboard.keys) > 0 }
func (s *session) Spent() time.Duration { return s.timer.Peek() }
