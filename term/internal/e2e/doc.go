// Package e2e holds no code of its own. Its tests and benchmarks build the real
// binary and drive it: through scripts, and on a pty through a terminal emulator.
package e2e
