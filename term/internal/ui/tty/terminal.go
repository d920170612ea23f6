package tty

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// A Terminal shows canvases and reads keys. One goroutine may draw and one read;
// any may call Close.
type Terminal struct {
	screen tcell.Screen
	link   *link

	// tcell's Show spins for ever after Fini or during Suspend, so it is
	// called only under this lock and while the terminal is ours.
	mutex        sync.Mutex
	ours, closed bool

	glyphs  canvas.Glyphs
	styles  [canvas.Styles]tcell.Style
	letters map[rune]string
	canvas  *canvas.Canvas
	shown   []canvas.Cell // what tcell has; nil if unknown
}

// Start takes over the terminal. If it fails, Close must not be called: tcell's
// Fini would panic.
func (t *Terminal) Start() error {
	if err := t.screen.Init(); err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	t.ours = true
	t.chooseStyles()
	return nil
}

// Canvas returns the canvas to draw on: a new one whenever the size has changed.
func (t *Terminal) Canvas() *canvas.Canvas {
	if w, h := t.screen.Size(); t.canvas == nil || w != t.canvas.Width || h != t.canvas.Height {
		t.canvas, t.shown = canvas.New(w, h, t.glyphs), nil
	}
	return t.canvas
}

// Forget makes the next Show send every cell. tcell drops cells on a resize, even
// one that ends at the size it began with.
func (t *Terminal) Forget() { t.shown = nil }

// Show sends the cells that have changed, and nothing at all if none has. It never
// waits for the terminal.
func (t *Terminal) Show() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.ours && t.putChanges() {
		t.screen.Show()
		t.link.flush()
	}
}

func (t *Terminal) putChanges() (changed bool) {
	c, all := t.canvas, t.shown == nil
	if all {
		t.shown = make([]canvas.Cell, len(c.Cells))
	}
	pen := canvas.Plain
	for i := 0; i < len(c.Cells); i++ {
		const run = 16 // cells, which are quicker to pass over together
		type cells = [run]canvas.Cell
		for !all && i%run == 0 && i+run < len(c.Cells) && cells(c.Cells[i:]) == cells(t.shown[i:]) {
			i += run
		}
		cell := c.Cells[i]
		if cell == t.shown[i] && !all {
			continue
		}
		t.shown[i], changed = cell, true
		if cell.Rune == 0 {
			continue
		}
		// A space looks the same in any colour, so it keeps the last cell's
		// style and saves two escape sequences for each particle that moves.
		if cell.Rune != ' ' || (cell.Style|pen)&canvas.Reverse != 0 {
			pen = cell.Style
		}
		t.screen.Put(i%c.Width, i/c.Width, t.letter(cell.Rune), t.styles[pen])
	}
	return changed
}

// letter returns a rune as the string that tcell takes, without making it anew.
func (t *Terminal) letter(r rune) string {
	const printable = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ" +
		"[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
	if i := int(r - ' '); i >= 0 && i < len(printable) {
		return printable[i : i+1]
	}
	letter, known := t.letters[r]
	if !known {
		letter = string(r)
		t.letters[r] = letter
	}
	return letter
}

// Busy returns a channel that delivers once the terminal has taken all that was
// shown, or nil if it already has.
func (t *Terminal) Busy() <-chan struct{} { return t.link.busy() }

// Suspend gives the terminal back, stops the job, and takes the terminal again
// when the job is continued. Where there is no job control it does nothing.
func (t *Terminal) Suspend(ctx context.Context) error {
	if !hasJobControl {
		return nil
	}
	t.mutex.Lock()
	wasOurs := t.ours
	t.ours = false
	t.mutex.Unlock()
	if !wasOurs {
		return nil
	}
	if err := t.screen.Suspend(); err != nil {
		return err
	}
	stopJob(ctx)

	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.closed || ctx.Err() != nil {
		return nil
	}
	t.Forget() // Resume wipes tcell's cells
	err := t.screen.Resume()
	t.ours = err == nil
	t.screen.Sync() // and it misses a resize in the meantime
	return err
}

// finiPatience is how long tcell gets to restore the terminal itself.
const finiPatience = 150 * time.Millisecond

// Close restores the terminal, within a third of a second whatever its state.
func (t *Terminal) Close() {
	t.mutex.Lock()
	t.ours, t.closed = false, true
	t.mutex.Unlock()
	t.link.dropUnsent()
	waitAtMost(finiPatience, t.screen.Fini)
	// Fini deadlocks on unread input, such as a paste after q, and leaves the
	// terminal raw. If it did get through, this does nothing.
	_ = t.link.stop(t.link.reset)
}
