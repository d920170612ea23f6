package page

import (
	"fmt"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

const (
	// workSlice is how long modelled frames may run before the screen gets a turn.
	workSlice = 40 * time.Millisecond

	// Given frames are drawn as each ends, but no more often than this. During a
	// long one the screen is still drawn now and then, to move the wall clock.
	shortestWait, longestWait = 4 * time.Millisecond, 33 * time.Millisecond
)

// A transport plays modelled time against the real clock. Unlike the speed
// setting, its rate slows frames as well as ticks.
type transport struct {
	rate, normal float64
	paused       bool
	resumed      bool // so the time of this frame was spent paused
}

func newTransport(rate float64) transport { return transport{rate: rate, normal: rate} }

// press handles the keys for pause and speed, and ignores the rest.
func (t *transport) press(action keys.Action) {
	switch action {
	case keys.Pause:
		t.paused, t.resumed = !t.paused, t.paused
	case keys.Slower:
		t.rate = max(t.rate/2, 1.0/256)
	case keys.Faster:
		t.rate = min(t.rate*2, 64)
	case keys.NormalSpeed:
		t.rate = t.normal
	}
}

// played returns how much modelled time passes in a real frame.
func (t *transport) played(elapsed time.Duration) time.Duration {
	if t.paused || t.resumed {
		t.resumed = false
		return 0
	}
	return time.Duration(float64(elapsed) * t.rate)
}

// paceFor returns the pace that draws when so much more modelled time has passed.
func (t *transport) paceFor(left time.Duration) Pace {
	return Pace{Stall: engine.Stall{Work: min(max(time.Duration(float64(left)/t.rate), shortestWait), longestWait)}}
}

// describe returns the rate in words, unless it is 1.
func (t *transport) describe() string {
	switch {
	case t.rate < 1:
		return "slowed to 1/" + text.Short(1/t.rate, 1)
	case t.rate > 1:
		return fmt.Sprintf("sped up %sx", text.Short(t.rate, 2))
	}
	return ""
}

// stalledIn returns how far into a frame the player is, if it is a stall.
func stalledIn(frame, into time.Duration) time.Duration {
	if frame < 2*longestWait {
		return 0
	}
	return min(into, frame)
}

// drawProgress draws a bar across a border, with the time at its right.
func (t *transport) drawProgress(a canvas.Area, at, length time.Duration) {
	place := strings.TrimSpace(fmt.Sprintf("%s  %s / %s", t.describe(), minutes(at), minutes(length)))
	width := a.Right(0, " "+place+" ", canvas.Bold)
	done := int(float64(width-1) * min(float64(at)/float64(max(length, 1)), 1))
	a.Line(0, 0, width, '─', canvas.Faint)
	a.Line(0, 0, done, '━', canvas.Cyan)
	a.Set(done, 0, '●', canvas.Cyan|canvas.Bold)
}

// minutes returns a time as minutes, seconds and tenths.
func minutes(d time.Duration) string {
	tenths := int64(d / (100 * time.Millisecond))
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
