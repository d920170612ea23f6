package picture

import (
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// lapTime is how long the markers take to cross the screen.
const lapTime = 1800 * time.Millisecond

// Markers draws three clocks as runners on one track: the wall clock, the last
// tick, and the blend between the last two. Dropped time opens a lasting gap. It needs the ledger.
func Markers(h *history.History, v measure.View, pane canvas.Pane) {
	a, now, ledger := pane.Inset(1), &h.Now, &h.Now.Ledger.Value
	if !now.Ledger.Known {
		return
	}
	game, decimals := ledger.Simulated+ledger.Accumulator, 1
	if v.Exact {
		game, decimals = ledger.Simulated, 3
	}
	passed := (ledger.Wall + ledger.Stepped + v.Stalled).Seconds()
	pane.Figure(fmt.Sprintf("game %.*f s / wall %.*f s", decimals, game.Seconds(), decimals, passed), canvas.Bold)

	stalled := time.Duration(float64(v.Stalled) * now.Settings.Speed.PerSecond())
	wall := ledger.Wall + ledger.Stepped + ledger.Scaled + stalled
	smooth := ledger.Simulated
	if !now.Variable && now.Ticks > 0 {
		smooth -= time.Duration((1 - now.Alpha.Value) * float64(now.TickRate.Time(1)))
	}
	track := a.Part(rowNames, 0, a.W-rowNames, a.H)
	lap := track.W - 2 // columns, less room for (O) at both ends
	column := func(d time.Duration) int {
		_, share := math.Modf(float64(max(d, 0)) / float64(lapTime))
		return 1 + int(share*float64(lap))
	}
	track.Fill('·', canvas.Faint)
	// The track wraps, so a line shows which way round the wall clock is ahead.
	for i := range int(min(float64(ledger.Dropped+stalled)/float64(lapTime), 1) * float64(lap)) {
		track.Set(1+(column(wall)-2-i+2*lap)%lap, 0, '━', canvas.Red)
	}
	for y, name := range []string{"wall", "raw", "smooth"} {
		a.Label(0, y, name, canvas.Plain)
		track.Set(column(wall), y, '│', canvas.Bold)
	}
	track.Set(column(ledger.Simulated), 1, '+', TickStyle)
	track.Label(column(smooth)-1, 2, heroMark, Hero)
	pane.Legend("│ real time  + the last tick  (O) the blend", canvas.Plain)
}
