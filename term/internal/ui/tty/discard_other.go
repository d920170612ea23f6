//go:build !(linux || darwin || dragonfly || freebsd || netbsd || openbsd)

package tty

func discardOutput(int) {}
