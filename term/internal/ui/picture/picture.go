// Package picture draws histories. A picture is a function of a history and a rectangle.
// It keeps nothing from one frame to the next, so any page can use any picture.
package picture

import (
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// The same things look the same in every picture. Colour only helps: each also has a
// mark of its own. Particles keep the terminal's own foreground, which alone is sure to
// stand out on a projector. The hero is the first of them, whose trail is shown.
const (
	Particle    = canvas.Bold
	Hero        = canvas.Magenta | canvas.Bold
	TickStyle   = canvas.Magenta | canvas.Bold
	BankedStyle = canvas.Green
	Alarm       = canvas.Red | canvas.Bold

	heroMark = "(O)"
)

// readout returns the frame for digits to give, and for the bar beside them to show:
// one that changes slowly while things move, and else the present.
func readout(h *history.History) history.Record {
	now, latest := &h.Now, *h.Latest()
	if isSlowed(h) {
		return h.Frames[h.IndexAt(latest.End.Truncate(history.ReadoutEvery))]
	}
	if now.IsReported {
		return latest
	}
	latest.Accumulator, latest.Alpha, latest.Dt = now.Ledger.Accumulator, now.Alpha, now.Rate.Seconds()
	latest.Previous, latest.Current, latest.Drawn = now.World.Previous()[0], now.World.Current()[0], drawnAt(now, now.Blend, 0)
	return latest
}

// isSlowed reports whether digits give an earlier frame than the latest.
func isSlowed(h *history.History) bool {
	now, latest := &h.Now, h.Latest()
	slowTicks := latest.TickTime() >= 2*history.ReadoutEvery
	stopped := now.Script != nil && now.Script.Stopped
	return h.IndexAt(latest.End.Truncate(history.ReadoutEvery)) >= 0 && !now.Exact && !now.Still && now.Stalled == 0 && !slowTicks && !stopped
}

// millis returns a bare number of milliseconds: exact if nothing is moving.
func millis(h *history.History, d time.Duration) string {
	if h.Now.Exact {
		return text.ExactMillis(d)
	}
	if h.Now.Rate.Time(1) >= 10*time.Millisecond {
		d = d.Round(100 * time.Microsecond)
	}
	return text.Millis(d)
}
