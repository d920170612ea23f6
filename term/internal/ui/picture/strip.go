package picture

import (
	"fmt"
	"math"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// Ticks writes how many ticks each recent frame ran, the latest on the right.
func Ticks(h *history.History, a canvas.Area) {
	for age, x := 0, a.W-1; x >= 0; age, x = age+1, x-1 {
		if age == len(h.Frames) {
			return
		}
		f := h.Frame(len(h.Frames) - 1 - age)
		style := canvas.Plain
		switch {
		case f.Clamped:
			style = Alarm
			a.Set(x, 0, '!', style)
			x--
		case f.Ticks == 0:
			a.Set(x, 0, '·', canvas.Faint)
			continue
		case f.Ticks > 1:
			style = Hero
		}
		if f.Ticks < 10 {
			a.Set(x, 0, '0'+rune(f.Ticks), style)
		} else { // brackets tell twelve from a one and a two
			x = a.Part(0, 0, x+1, 1).Right(0, fmt.Sprintf("[%d]", f.Ticks), style)
		}
	}
}

// lapTime is how long the markers take to cross the screen.
const lapTime = 1800 * time.Millisecond

// Markers draws three clocks as runners on one track: the wall clock, the last
// tick, and the blend between the last two. Dropped time opens a lasting gap.
func Markers(h *history.History, a canvas.Area) {
	g := &h.Now.Ledger
	stalled := time.Duration(float64(h.Now.Stalled) * h.Now.Speed.PerSecond())
	wall := g.Wall + g.Stepped + g.Scaled + stalled
	smooth := g.Simulated
	if !h.Now.Variable && h.Now.Ticks > 0 {
		smooth -= time.Duration((1 - h.Now.Alpha) * h.Now.Rate.Seconds() * float64(time.Second))
	}
	track := a.Part(7, 0, a.W-7, a.H)
	column := func(d time.Duration) int {
		_, lap := math.Modf(float64(max(d, 0)) / float64(lapTime))
		return int(lap * float64(track.W))
	}
	// The track wraps, so a line shows which way round the wall clock is ahead.
	if behind := g.Dropped + stalled; behind > 0 {
		for i := range int(min(float64(behind)/float64(lapTime), 1) * float64(track.W)) {
			track.Set((column(wall)-1-i+track.W)%track.W, 0, '─', canvas.Red)
		}
	}
	for y, marker := range [...]struct {
		name  string
		time  time.Duration
		style canvas.Style
	}{{"wall", wall, canvas.Bold}, {"raw", g.Simulated, Particle}, {"smooth", smooth, Hero}} {
		a.Label(0, y, marker.name, canvas.Plain)
		track.Set(column(wall), y, '┊', canvas.Faint)
		track.Set(column(marker.time), y, 'o', marker.style)
	}
}

// Clocks draws the ticks of each frame over the markers, and game time beside
// wall time.
func Clocks(h *history.History, pane canvas.Pane) {
	a, g := pane.Inset(1), &h.Now.Ledger
	game, wall := g.Simulated+g.Accumulator, g.Wall+g.Stepped+h.Now.Stalled
	decimals := 1
	if h.Now.Exact {
		game, decimals = g.Simulated, 3
	}
	pane.Figure(fmt.Sprintf("game %s s / wall %s s", text.Fixed(game.Seconds(), decimals), text.Fixed(wall.Seconds(), decimals)), canvas.Bold)
	Ticks(h, a)
	Markers(h, a.Part(0, 1, a.W, a.H-1))
}
