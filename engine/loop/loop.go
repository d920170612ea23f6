package loop

import (
	"math"
	"time"
)

// longestFrame caps a frame before anything is multiplied by it, so that a
// broken clock cannot overflow the accumulator.
const longestFrame = 365 * 24 * time.Hour

// A Loop turns frames of any length into ticks of one length. Make one with
// [New]. A copy of a Loop is an independent snapshot of it.
type Loop struct {
	config      Config
	dt          span
	accumulator span
	held        span // kept back from the accumulator by HoldRhythm; negative if lent to it
	paused      bool

	frame   Frame
	dropped span  // by this frame
	allowed int64 // ticks that this frame may still run
	capped  bool  // whether MaxTicks set allowed
	totals  totals
}

// A Frame tells what the loop has done with one frame so far.
type Frame struct {
	Elapsed time.Duration // before the clamp
	Ticks   int64
	Clamped bool          // a guard fired
	Dropped time.Duration // given up by a guard or by Cut, rounded down
}

// Add begins a frame that took elapsed and banks its time. A negative time
// counts as zero. A paused loop takes in nothing.
func (l *Loop) Add(elapsed time.Duration) {
	l.begin()
	if !l.paused {
		l.totals.wall += l.bank(elapsed)
	}
}

// Tick spends one dt and reports true, if a tick is due. Call it until it
// reports false, and advance the simulation once for each true.
func (l *Loop) Tick() bool {
	if l.accumulator.less(l.dt) {
		return false
	}
	if l.allowed == 0 {
		l.refuse()
		return false
	}
	l.spend(1, l.dt)
	return true
}

// Alpha returns how far the present lies between the last two ticks, in [0, 1).
// Draw previous + (current-previous)*alpha. Under [Config.HoldRhythm] a tick may
// run early or late, so alpha may be up to half a tick outside that range.
func (l *Loop) Alpha() float64 {
	_, rest := l.accumulator.divide(l.dt)
	if l.config.HoldRhythm {
		return rest.plus(l.held).float() / l.dt.float()
	}
	return min(rest.float()/l.dt.float(), almostOne)
}

// almostOne is the largest float64 below 1. A leftover just short of dt would
// otherwise round to an alpha of 1.
const almostOne = 1 - 0x1p-53

// bank applies the guards, the speed and the snap to a frame's time, and adds
// the result to the accumulator. It returns the time it was given, in range.
func (l *Loop) bank(elapsed time.Duration) time.Duration {
	elapsed = min(max(elapsed, 0), longestFrame)
	l.frame.Elapsed = elapsed

	// Clamp the frame, never the accumulator: capping the accumulator at
	// 250 ms would freeze every rate below 4 Hz.
	kept := elapsed
	if limit := l.config.MaxFrame; limit > 0 && elapsed > limit {
		kept, l.frame.Clamped = limit, true
		l.drop(whole(elapsed - limit))
	}
	frame := l.snap(l.scale(kept))
	l.accumulator = l.accumulator.plus(frame)
	if l.config.HoldRhythm {
		l.holdRhythm(frame)
	}

	l.allowed, l.capped = math.MaxInt64, l.config.MaxTicks > 0
	if l.capped {
		l.allowed = l.config.MaxTicks
	}
	return elapsed
}

func (l *Loop) begin() {
	if l.dt.ns == 0 {
		panic(errNoRate)
	}
	l.frame, l.dropped, l.allowed, l.capped = Frame{}, span{}, 0, false
}

func (l *Loop) spend(ticks int64, cost span) {
	l.accumulator = l.accumulator.minus(cost)
	l.totals.simulated = l.totals.simulated.plus(cost)
	l.frame.Ticks += ticks
	l.allowed -= ticks
}

// refuse deals with ticks that are due but not allowed. MaxTicks drops them;
// a pause keeps them for later.
func (l *Loop) refuse() {
	if l.capped && l.Cut() > 0 {
		l.frame.Clamped = true
	}
}

func (l *Loop) drop(lost span) {
	l.dropped = l.dropped.plus(lost)
	l.totals.dropped = l.totals.dropped.plus(lost)
	l.frame.Dropped = l.dropped.ns
}

// Frame returns what has been done with the current frame.
func (l *Loop) Frame() Frame { return l.frame }

// Accumulator returns the time not yet simulated, rounded down.
func (l *Loop) Accumulator() time.Duration { return l.accumulator.ns }
