// Package term owns the screen: it polls keys, paces frames and draws a page.
// It serves the fixstep command, and takes types that only that command can make.
package term

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

// exitGrace is how long the frame loop gets to finish once the run is over. What
// it cannot finish in that time, it is abandoned in.
const exitGrace = 350 * time.Millisecond

var errQuit = errors.New("quit")

// A crash is a panic on its way to the goroutine that can restore the terminal.
type crash struct{ report string }

func (c crash) Error() string { return c.report }

// Run shows an app until the user quits, which returns nil, or the context ends,
// which returns its cause. Every way out, a panic included, restores the terminal
// first, and none of them depends on the frame loop.
func Run(ctx context.Context, terminal *tty.Terminal, app *page.App) error {
	// The work is one goroutine's. With a second processor, each frame would wake
	// a thread to look for more, at a fifth of the program's whole CPU time.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if err := terminal.Start(); err != nil {
		return err
	}
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	crashes := make(chan crash, 3)
	start := func(task func() error) <-chan struct{} {
		done := make(chan struct{})
		go func() {
			defer close(done)
			defer func() {
				if value := recover(); value != nil {
					crashes <- crash{fmt.Sprintf("%v\n\n%s", value, debug.Stack())}
					end(errQuit)
				}
			}()
			end(task())
		}()
		return done
	}

	s := newSession(ctx, terminal, app)
	start(func() error { terminal.Transmit(); return nil })
	start(s.keyboard.listen)
	finished := start(s.run)

	<-ctx.Done()
	patience := time.After(exitGrace)
	terminal.Close()
	select {
	case <-finished:
	case <-patience:
	}
	if len(crashes) > 0 {
		panic(<-crashes)
	}
	if cause := context.Cause(ctx); !errors.Is(cause, errQuit) {
		return cause
	}
	return nil
}
