//go:build unix

package e2e

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// patience is how long a test polls before it gives up. Nothing is timed by it.
const patience = 30 * time.Second

// A screen is a program on a pty, seen through a terminal emulator.
type screen struct {
	t          testing.TB
	cmd        *exec.Cmd
	pty, tty   *os.File
	modes      *term.State // before the program started
	exited     chan error
	bytesASec  atomic.Int64 // above zero, the link is this slow; below, it is stuck
	mutex      sync.Mutex
	emulator   *vt.Emulator
	transcript bytes.Buffer
}

type setup struct {
	w, h    int
	env     []string
	program string
	stdin   *os.File // in place of the terminal
	raw     bool     // keep the bytes, but do not emulate
}

func open(t testing.TB, args ...string) *screen { return setup{}.open(t, args...) }

func (u setup) open(t testing.TB, args ...string) *screen {
	t.Helper()
	if u.w == 0 {
		u.w, u.h = 80, 24
	}
	if u.program == "" {
		u.program = binary
	}
	s := &screen{t: t, cmd: exec.Command(u.program, args...), exited: make(chan error, 1), emulator: vt.NewEmulator(u.w, u.h)}
	master, tty, err := pty.Open()
	must(t, err)
	must(t, pty.Setsize(master, &pty.Winsize{Cols: uint16(u.w), Rows: uint16(u.h)}))
	s.modes, err = term.GetState(int(tty.Fd()))
	must(t, err)
	s.pty, s.tty = pollable(t, master), tty

	s.cmd.Env = append([]string{"TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH"), "XDG_CONFIG_HOME=" + t.TempDir()}, u.env...)
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = tty, tty, tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 1}
	if u.stdin != nil {
		s.cmd.Stdin = u.stdin
	}
	must(t, s.cmd.Start())
	go func() { s.exited <- s.cmd.Wait() }()
	go func() { _, _ = io.Copy(io.Discard, s.emulator) }() // it blocks until its replies are read
	go s.read(u.raw)
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		s.bytesASec.Store(0)
		_, _ = s.pty.Close(), tty.Close()
	})
	return s
}

// pollable reopens a file so that closing it ends a Read, and so hangs up.
func pollable(t testing.TB, file *os.File) *os.File {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fd, err := syscall.Dup(int(file.Fd()))
	must(t, err)
	syscall.CloseOnExec(fd)
	must(t, syscall.SetNonblock(fd, true))
	must(t, file.Close())
	return os.NewFile(uintptr(fd), "pty")
}

func (s *screen) read(raw bool) {
	buffer := make([]byte, 64<<10)
	for {
		rate, room := s.bytesASec.Load(), buffer
		if rate < 0 {
			time.Sleep(10 * time.Millisecond)
			continue
		} else if rate > 0 {
			room = buffer[:rate/50]
		}
		n, err := s.pty.Read(room)
		if err != nil {
			return
		}
		s.mutex.Lock()
		s.transcript.Write(room[:n])
		if !raw {
			_, _ = s.emulator.Write(room[:n])
		}
		s.mutex.Unlock()
		if rate > 0 {
			time.Sleep(time.Duration(n) * time.Second / time.Duration(rate))
		}
	}
}

func (s *screen) text() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.emulator.String()
}

func (s *screen) sent() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.transcript.String()
}

func (s *screen) press(keys string) *screen {
	s.t.Helper()
	_, err := s.pty.WriteString(keys)
	must(s.t, err)
	return s
}

func (s *screen) resize(w, h int) *screen {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.emulator.Resize(w, h)
	must(s.t, pty.Setsize(s.tty, &pty.Winsize{Cols: uint16(w), Rows: uint16(h)}))
	return s
}

func (s *screen) until(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s:\n%s", what, s.text())
		}
	}
}

// shows polls until the screen matches every pattern at once, and returns it.
func (s *screen) shows(patterns ...string) (text string) {
	s.t.Helper()
	var all []*regexp.Regexp
	for _, pattern := range patterns {
		all = append(all, regexp.MustCompile(pattern))
	}
	s.until(strings.Join(patterns, " and "), func() bool {
		text = s.text()
		for _, pattern := range all {
			if !pattern.MatchString(text) {
				return false
			}
		}
		return true
	})
	return text
}

func (s *screen) exits(want int) {
	s.t.Helper()
	select {
	case err := <-s.exited:
		if code := exitCode(err); code != want {
			s.t.Fatalf("exit code %d (%v), want %d:\n%s", code, err, want, s.text())
		}
	case <-time.After(patience):
		s.t.Fatalf("it did not exit:\n%s", s.text())
	}
}

func (s *screen) hasItsModesBack() bool {
	modes, err := term.GetState(int(s.tty.Fd()))
	return err != nil || *modes == *s.modes // some systems revoke a pty when its session ends
}

func (s *screen) isRestored() {
	s.t.Helper()
	s.until("the terminal to be restored", func() bool {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		return !s.emulator.IsAltScreen() && !s.emulator.CursorHidden() && s.hasItsModesBack()
	})
}

var panels = []string{"accumulator", "alpha", "frame time", "clamped frames"}

// running is what the visualizer shows once a few ticks have run.
const running = `tick ([3-9]|\d\d+) `
