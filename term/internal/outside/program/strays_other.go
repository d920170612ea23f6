//go:build unix && !linux

package program

import "syscall"

// Strays are processes that have left their group. Here they cannot be found.
type strays struct{}

func (strays) expect(*syscall.SysProcAttr) {}
func (strays) kill()                       {}
