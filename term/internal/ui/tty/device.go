package tty

import (
	"os"
	"runtime"
	"strings"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"
)

// tcell puts the keypad in application mode, and then drops what most of its keys
// send. They are turned back into the keys that are printed on them.
var keypad = strings.NewReplacer("\x1bOM", "\r", "\x1bOk", "+", "\x1bOm", "-", "\x1bOX", "=", "\x1bOn", ".", "\x1bOl", ",")

// Read relies on a terminal's sending each key in one piece.
func (l *link) Read(data []byte) (int, error) {
	n, err := l.Tty.Read(data)
	return copy(data, keypad.Replace(string(data[:max(n, 0)]))), err
}

// A window taller than this is a scroll-back buffer.
const tallestWindow, usualHeight = 1000, 24

// WindowSize corrects the classic Windows console, which gives tcell the size of its
// scroll-back buffer, such as 120x9001, and not that of its window.
func (l *link) WindowSize() (tcell.WindowSize, error) {
	size, err := l.Tty.WindowSize()
	if runtime.GOOS == "windows" {
		if width, height, err := term.GetSize(int(os.Stdout.Fd())); err == nil {
			size.Width, size.Height = width, height
		}
	}
	if size.Height > tallestWindow {
		size.Height = usualHeight
	}
	return size, err
}
