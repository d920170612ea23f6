package term

import (
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

// A keyboard holds keys until the frame loop polls them.
type keyboard struct {
	terminal *tty.Terminal
	keys     chan keys.Key
	arrived  chan struct{} // holds a token when any key waits
	urgent   chan struct{} // and this when one must cut a stall short
}

func newKeyboard(terminal *tty.Terminal) *keyboard {
	return &keyboard{terminal, make(chan keys.Key, 1024), make(chan struct{}, 1), make(chan struct{}, 1)}
}

// listen reads keys until one means quit. It never blocks on the frame loop, so
// that quitting works in the longest stall; a flood of other keys is dropped.
func (k *keyboard) listen() error {
	for {
		key, err := k.terminal.ReadKey()
		if err != nil {
			return err
		}
		if keys.Lookup(keys.Live, key).Action == keys.Quit {
			return errQuit
		}
		offer(k.keys, key)
		offer(k.arrived, struct{}{})
		if keys.Urgent(key) {
			offer(k.urgent, struct{}{})
		}
	}
}

// poll returns the next key that waits, if any.
func (k *keyboard) poll() (keys.Key, bool) {
	take(k.arrived)
	take(k.urgent)
	return take(k.keys)
}

func offer[T any](c chan T, value T) {
	select {
	case c <- value:
	default:
	}
}

func take[T any](c chan T) (value T, ok bool) {
	select {
	case value = <-c:
		return value, true
	default:
		return value, false
	}
}
