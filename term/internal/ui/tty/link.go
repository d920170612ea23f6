package tty

import (
	"bytes"
	"os"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

const (
	// writeSize is the most that is committed to the terminal at once, so that
	// on the way out the rest of a picture can be thrown away.
	writeSize = 4096

	// stopPatience is how long a terminal gets to take the last bytes.
	stopPatience = 100 * time.Millisecond
)

// A link stands between tcell and the device, and does the writing on a goroutine
// of its own. tcell's Show would block for as long as the terminal does not read,
// and with it the loop, the keys and every way out.
type link struct {
	tcell.Tty

	mutex   sync.Mutex
	queue   []byte
	sent    int // of queue
	writing bool
	wake    chan struct{}
	drained chan struct{}

	stopping sync.Mutex
	started  bool
	reset    []byte // undoes all that tcell has switched on
}

func newLink(device tcell.Tty, info *terminfo.Terminfo) *link {
	return &link{Tty: device, reset: resetSequence(info), wake: make(chan struct{}, 1), drained: make(chan struct{}, 1)}
}

func (l *link) Start() error {
	l.stopping.Lock()
	defer l.stopping.Unlock()
	err := l.Tty.Start()
	l.started = err == nil
	return err
}

// Write only queues, which also joins the pieces of a frame into one system call.
func (l *link) Write(data []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.queue = append(l.queue, data...)
	return len(data), nil
}

func (l *link) flush() {
	l.mutex.Lock()
	l.writing = true
	l.mutex.Unlock()
	signal1(l.wake)
}

func (l *link) busy() <-chan struct{} {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.writing {
		return nil
	}
	select {
	case <-l.drained: // from an earlier flush
	default:
	}
	return l.drained
}

// Transmit writes what is shown, for as long as the program runs. Call it on a
// goroutine of its own. A failed write is left for the reader to notice.
func (t *Terminal) Transmit() {
	l, piece := t.link, make([]byte, writeSize)
	for range l.wake {
		for n := l.take(piece); n > 0; n = l.take(piece) {
			_, _ = l.Tty.Write(piece[:n])
		}
	}
}

func (l *link) take(piece []byte) int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	unsent := l.queue[l.sent:]
	n := copy(piece, unsent)
	// Windows decodes each write by itself, so a piece must end between characters.
	// So must what dropUnsent leaves, on any system.
	for back := 1; back < utf8.UTFMax && n < len(unsent) && !utf8.RuneStart(unsent[n]); back++ {
		n--
	}
	l.sent += n
	if n == 0 {
		l.queue, l.sent, l.writing = l.queue[:0], 0, false
		signal1(l.drained)
	}
	return n
}

// dropUnsent gives up on the rest of the picture.
func (l *link) dropUnsent() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.queue = l.queue[:l.sent]
}

func (l *link) Stop() error { return l.stop(nil) }

// stop sends what is queued and some last words, and restores the terminal's modes.
// Only the first call does anything; tcell's device would panic on a second.
func (l *link) stop(last []byte) error {
	l.stopping.Lock()
	defer l.stopping.Unlock()
	if !l.started {
		return nil
	}
	l.started = false
	_, _ = l.Write(last)
	l.flush()
	for limit := time.Now().Add(stopPatience); l.busy() != nil && time.Now().Before(limit); {
		time.Sleep(time.Millisecond)
	}
	if l.busy() == nil {
		return l.Tty.Stop()
	}

	// On a slow link, old pictures fill the system's buffer and the reset cannot
	// get in behind them. So they are thrown away to make room for it.
	l.dropUnsent()
	err := l.Tty.Stop()
	waitAtMost(stopPatience/2, func() {
		discardOutput(int(os.Stdout.Fd()))
		_, _ = os.Stdout.Write(l.reset)
	})
	return err
}

// waitAtMost runs a task that may never return.
func waitAtMost(patience time.Duration, task func()) {
	done := make(chan struct{})
	go func() {
		task()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(patience):
	}
}

func resetSequence(info *terminfo.Terminfo) []byte {
	var text bytes.Buffer
	info.TPuts(&text, info.ShowCursor+info.ResetFgBg+info.AttrOff+info.ExitKeypad+info.EnableAutoMargin)
	if info.XTermLike || strings.HasPrefix(info.Name, "xterm") {
		// These are synchronized output, the keyboard protocols and the title.
		text.WriteString("\x1b[?2026l\x1b[?9001l\x1b[<u\x1b[>4;0m\x1b[23;2t")
	}
	info.TPuts(&text, info.Clear+info.ExitCA)
	return text.Bytes()
}

// signal1 leaves a token in a channel of capacity one, unless one is there.
func signal1(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
