package tty

import "golang.org/x/sys/unix"

// discardOutput throws away what the terminal has been sent but has not yet taken.
func discardOutput(fd int) { _ = unix.IoctlSetInt(fd, unix.TCFLSH, unix.TCOFLUSH) }
