package program

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// A family is a command and all that it starts, which Windows keeps in a job.
type family struct{ job windows.Handle }

func (f *family) start(cmd *exec.Cmd) (err error) {
	f.job, err = windows.CreateJobObject(nil, nil)
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		f.kill()
		return err
	}
	// This fails only for a command that has already exited.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(f.job, windows.Handle(process))
	})
	return nil
}

func (f *family) kill() {
	_ = windows.TerminateJobObject(f.job, 1)
	_ = windows.CloseHandle(f.job)
}
