package engine

import "time"

// A Frame tells what one pass of the loop did.
type Frame struct {
	Number      int64         // from 1; zero if the loop was paused and the frame did not count
	Given       time.Duration // what was passed to Engine.Frame
	Elapsed     time.Duration // before the clamp; differs from Given only while paused
	Ticks       int64
	TotalTicks  int64
	Accumulator time.Duration // after the ticks, rounded down
	Alpha       float64
	Dropped     time.Duration // by this frame, rounded down
	Clamped     bool          // a guard fired
	Cut         bool          // a Watch refused ticks that were due
	Stepped     bool          // it was stepped by hand
	EndsSecond  bool          // FPS and UPS have just been measured
}

// A Line is a line of the loop's code.
type Line int

// The lines of the loop. More may be added, which a [Watch] should pass over.
const (
	LineMeasure Line = iota // frame = now - last
	LineBank                // accumulator += min(frame, max_frame)
	LineCheck               // while accumulator >= dt
	LineSpend               //     accumulator -= dt
	LineKeep                //     previous = current
	LineStep                //     current = step(current, dt)
	LineAlpha               // alpha = accumulator / dt
	LineDraw                // draw(previous, current, alpha)
)

// A Watch is called as a frame passes each line of the loop, and may take a
// snapshot or give a command. By returning false at [LineCheck] it cuts the batch
// short, and the ticks still due are dropped. Elsewhere its result is ignored.
type Watch func(Line) bool

func (w Watch) at(line Line) bool { return w == nil || w(line) }

// Frame runs one frame that took elapsed. The watch may be nil.
func (e *Engine) Frame(elapsed time.Duration, watch Watch) Frame {
	elapsed = max(elapsed, 0)
	e.clock += elapsed
	frame := Frame{TotalTicks: e.ticks, Accumulator: e.loop.Accumulator(), Alpha: e.alpha}
	switch {
	case e.Idle():
	case e.mistake.IsNone():
		frame = e.advance(elapsed, watch)
	default:
		frame = e.advanceWrongly(elapsed, watch)
	}
	frame.Given = elapsed
	for _, o := range e.observers {
		if o.Frame != nil {
			o.Frame(frame)
		}
	}
	e.obeyTimedCues()
	return frame
}

// advance is the loop. Each line is followed by a call that lets a watch see it.
func (e *Engine) advance(elapsed time.Duration, watch Watch) Frame {
	e.measure(elapsed) // frame = now - last
	watch.at(LineMeasure)
	e.bank() // accumulator += min(frame, max_frame)
	watch.at(LineBank)

	for e.mayGoOn(watch) && e.spend() { // while accumulator >= dt: accumulator -= dt
		watch.at(LineSpend)
		e.world.Keep() // previous = current
		watch.at(LineKeep)
		e.applyInput(e.input.Take())
		e.world.Step(e.dt) // current = step(current, dt)
		e.endTick(watch)
	}

	e.alpha = e.loop.Alpha() // alpha = accumulator / dt
	watch.at(LineAlpha)
	return e.endFrame(watch)
}

// measure begins a frame and settles how long it took: while paused, what the step says.
func (e *Engine) measure(elapsed time.Duration) {
	e.measured, e.stepped, e.cut = elapsed, e.Paused(), false
	if e.stepped {
		e.measured = e.steps[0].duration()
	}
}

// bank adds the frame's time to the accumulator.
func (e *Engine) bank() {
	switch {
	case !e.Paused() || len(e.steps) == 0:
		e.loop.Add(e.measured)
		return
	case e.steps[0].name == tickName:
		e.loop.StepTick()
	default:
		e.loop.StepFrame(e.measured)
	}
	e.steps = e.steps[1:]
}

// mayGoOn asks the watch before each tick, and drops the ticks still due if it says no.
func (e *Engine) mayGoOn(watch Watch) bool {
	if watch.at(LineCheck) {
		return true
	}
	dropped := e.loop.Cut()
	e.cut = dropped > 0 || e.settings.v.Variable && e.loop.Accumulator() > 0
	return false
}

// spend takes the next step's time from the accumulator, if a step is due, and sets dt.
func (e *Engine) spend() bool {
	if e.settings.v.Variable {
		e.dt = e.loop.Drain().Seconds()
		return e.dt > 0
	}
	e.dt = e.settings.v.Rate.Seconds()
	return e.loop.Tick()
}

func (e *Engine) applyInput(kicks []kick) {
	if len(kicks) > 0 {
		e.world.Kick()
		e.tally.kicks++
	}
}

// endTick counts a tick, and obeys the cues that wait for it.
func (e *Engine) endTick(watch Watch) {
	e.lag.Owe(e.settings.v.TickCost)
	e.ticks++
	e.tally.ticks++
	watch.at(LineStep)
	e.obeyTickCues()
}

// endFrame enters a frame in the statistics.
func (e *Engine) endFrame(watch Watch) Frame {
	done := e.loop.Frame()
	if done.Clamped {
		e.tally.clamped++
	}
	e.last = Frame{
		Number: e.last.Number + 1, Elapsed: done.Elapsed, Ticks: done.Ticks, TotalTicks: e.ticks,
		Accumulator: e.loop.Accumulator(), Alpha: e.alpha, Dropped: done.Dropped,
		Clamped: done.Clamped, Cut: e.cut, Stepped: e.stepped,
	}
	if !e.stepped {
		e.last.EndsSecond = e.meter.Add(done.Elapsed, done.Ticks, e.alpha)
	}
	watch.at(LineDraw)
	return e.last
}

// Idle reports whether the next frame would do nothing: the loop is paused, and
// no step by hand is waiting.
func (e *Engine) Idle() bool { return e.Paused() && len(e.steps) == 0 }
