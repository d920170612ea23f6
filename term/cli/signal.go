package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilSignal returns a context that a signal to stop ends, with the exit code as
// its cause.
func untilSignal() (context.Context, context.CancelCauseFunc) {
	ctx, end := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		select {
		case s := <-signals:
			end(signalled(s.(syscall.Signal)))
		case <-ctx.Done():
		}
	}()
	return ctx, end
}

func signalled(s syscall.Signal) error { return exit{code: exitSignal + int(s)} }
