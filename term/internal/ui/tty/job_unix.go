//go:build unix

package tty

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

const hasJobControl = true

// stopJob stops the whole process group, `go run` included, as Ctrl-Z does.
func stopJob(ctx context.Context) {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	_ = syscall.Kill(0, syscall.SIGTSTP)

	// The signal lands a moment later, so taking the terminal back at once is a
	// race. An orphaned process group never stops, so the wait has a limit.
	select {
	case <-continued:
	case <-time.After(250 * time.Millisecond):
	}
	// To kill a stopped job a shell sends SIGTERM and then SIGCONT. Taking the
	// terminal from the background would stop the job again, so let SIGTERM in.
	select {
	case <-ctx.Done():
	case <-time.After(20 * time.Millisecond):
	}
}
