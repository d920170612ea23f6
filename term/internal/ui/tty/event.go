package tty

import (
	"errors"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

// Resized is the key that ReadKey gives when the window has changed size.
const Resized keys.Key = "resized"

// ErrClosed means that the terminal has gone away, or been given back.
var ErrClosed = errors.New("the terminal has closed")

// In raw mode Ctrl-C and Ctrl-Z arrive as keys, not as signals.
var keyNames = map[tcell.Key]keys.Key{
	tcell.KeyCtrlC: "ctrl-c", tcell.KeyCtrlZ: "ctrl-z", tcell.KeyEsc: "esc", tcell.KeyTab: "tab",
	tcell.KeyEnter: "enter", tcell.KeyLF: "enter", tcell.KeyCtrlJ: "enter",
	tcell.KeyLeft: "left", tcell.KeyRight: "right", tcell.KeyUp: "up", tcell.KeyDown: "down",
	tcell.KeyPgUp: "pgup", tcell.KeyPgDn: "pgdn", tcell.KeyHome: "home", tcell.KeyEnd: "end",
}

// ReadKey waits for the next key.
func (t *Terminal) ReadKey() (keys.Key, error) {
	for {
		switch event := t.screen.PollEvent().(type) {
		case nil, *tcell.EventError: // after a hang-up tcell reports one error and runs on
			return "", ErrClosed
		case *tcell.EventResize:
			return Resized, nil
		case *tcell.EventKey:
			switch {
			case event.Key() != tcell.KeyRune:
				return keyNames[event.Key()], nil
			case event.Rune() == ' ':
				return "space", nil
			}
			return keys.Key(unicode.ToLower(event.Rune())), nil
		}
	}
}
