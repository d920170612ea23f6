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
	if !e.Idle() {
		frame = e.advance(elapsed, watch)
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

// advance is the loop.
func (e *Engine) advance(elapsed time.Duration, watch Watch) Frame {
	stepped := e.Paused()
	e.measure(elapsed)
	watch.at(LineMeasure)
	e.bank()
	watch.at(LineBank)

	cut := false
	for {
		if !watch.at(LineCheck) {
			cut = e.loop.Cut() > 0 || e.settings.v.Variable && e.loop.Accumulator() > 0
			break
		}
		dt, due := e.spend()
		if !due {
			break
		}
		watch.at(LineSpend)
		if !e.mistake.KeepPerFrame {
			e.world.Keep()
		}
		watch.at(LineKeep)
		e.step(dt)
		watch.at(LineStep)
		e.obeyTickCues()
	}

	e.alpha = e.loop.Alpha()
	watch.at(LineAlpha)
	frame := e.count(stepped, cut)
	watch.at(LineDraw)
	return frame
}

// measure settles how long the frame took: while paused, what the step says.
func (e *Engine) measure(elapsed time.Duration) {
	e.measured = elapsed
	if e.Paused() {
		e.measured = e.steps[0].duration()
	}
	if e.mistake.KeepPerFrame {
		e.world.Keep()
	}
}

// bank adds the frame's time to the accumulator.
func (e *Engine) bank() {
	switch {
	case !e.Paused() || len(e.steps) == 0:
		e.loop.Add(e.measured)
		return
	case e.steps[0].name == "tick":
		e.loop.StepTick()
	default:
		e.loop.StepFrame(e.measured)
	}
	e.steps = e.steps[1:]
}

// spend takes the next step's time from the accumulator, if a step is due.
func (e *Engine) spend() (dt float64, due bool) {
	v := &e.settings.v
	switch {
	case e.mistake.OncePerFrame:
		return v.Rate.Seconds(), e.loop.Drain() > 0
	case v.Variable:
		step := e.loop.Drain()
		return step.Seconds(), step > 0
	}
	return v.Rate.Seconds(), e.loop.Tick()
}

// step is one tick of the world, with the input that was waiting for it.
func (e *Engine) step(dt float64) {
	pressed := e.input.Len() > 0
	if !e.mistake.InputLastsAFrame {
		e.input.Take()
	}
	if pressed {
		e.world.Kick()
		e.tally.kicks++
	}
	e.mistake.Step(e.world, dt)
	e.lag.Owe(e.settings.v.TickCost)
	e.ticks++
	e.tally.ticks++
}

// count ends a frame and enters it in the statistics.
func (e *Engine) count(stepped, cut bool) Frame {
	if e.mistake.InputLastsAFrame {
		e.input.Take()
	}
	done := e.loop.Frame()
	if done.Clamped {
		e.tally.clamped++
	}
	e.last = Frame{
		Number: e.last.Number + 1, Elapsed: done.Elapsed, Ticks: done.Ticks, TotalTicks: e.ticks,
		Accumulator: e.loop.Accumulator(), Alpha: e.alpha, Dropped: done.Dropped,
		Clamped: done.Clamped, Cut: cut, Stepped: stepped,
		EndsSecond: !stepped && e.meter.Add(done.Elapsed, done.Ticks, e.alpha),
	}
	return e.last
}

// Idle reports whether the next frame would do nothing: the loop is paused, and
// no step by hand is waiting.
func (e *Engine) Idle() bool { return e.Paused() && len(e.steps) == 0 }
