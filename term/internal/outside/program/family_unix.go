//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// A family is a command and all that it starts: its process group, and any strays.
type family struct {
	group  int
	strays strays
}

func (f *family) start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	f.strays.expect(cmd.SysProcAttr)
	err := cmd.Start()
	if err == nil {
		f.group = cmd.Process.Pid
	}
	return err
}

func (f *family) kill() {
	_ = syscall.Kill(-f.group, syscall.SIGKILL) // it fails if none is left
	f.strays.kill()
}
