package run

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
)

// An engineLoop is the engine as a [Game]. It watches the engine from outside, and
// writes down what it sees.
type engineLoop struct {
	engine   *engine.Engine
	history  *history.History
	settings engine.Values // as of the last command
	work     time.Duration
	watch    engine.Watch // the caller's, during a frame
	ownWatch engine.Watch

	// The frame that is running.
	ran       engine.Line // the last of its lines to run
	paidTicks int64

	last history.Tick
	age  float64 // of the world, after that tick

	code history.Code // its Variables are nil until they are asked for
}

// NewEngineLoop starts to write an engine's history.
func NewEngineLoop(e *engine.Engine, h *history.History) Game { return watchEngine(e, h) }

func watchEngine(e *engine.Engine, h *history.History) *engineLoop {
	l := &engineLoop{engine: e, history: h, settings: e.Settings().Values(), ran: engine.LineDraw}
	l.ownWatch, l.code = l.afterLine, codeOfEngine(&l.settings)
	l.last.GameTime = e.World().Age()
	h.ReadsRate, h.ReadsPresses, h.CountsPresses = true, true, true
	l.meetWorld(true)
	e.Observe(engine.Observer{Frame: l.endFrame, Command: l.seeCommand})
	return l
}

func (l *engineLoop) Frame(elapsed time.Duration, watch engine.Watch) {
	l.watch = watch
	l.takeReading(elapsed)
	l.engine.Frame(elapsed, l.ownWatch)
}

func (l *engineLoop) Clock() time.Duration { return l.engine.Clock() }

func (l *engineLoop) History() *history.History {
	e, v, now := l.engine, &l.settings, &l.history.Now
	ledger := e.Ledger()
	*now = presentOf(e.Controls)
	now.TickRate, now.Variable, now.Ticks, now.Simulated = v.Rate, v.Variable, e.Counts().Ticks, ledger.Simulated
	now.Accumulator, now.Alpha = history.Known(ledger.Accumulator), history.Known(e.Alpha())
	now.Clamped, now.Dropped = e.Counts().Clamped, history.Known(ledger.Dropped)
	now.Guards, now.Ledger = history.Known(v.Loop()), history.Known(ledger)
	now.World, now.Blend, now.UsesWorlds = e.World(), history.Known(v.Blend), true
	now.MidFrame, now.HasBanked = l.ran != engine.LineDraw, l.ran != engine.LineMeasure
	if now.MidFrame {
		now.Running = l.runningRecord(ledger.Accumulator)
	}
	l.code.Next = int(l.nextLine()) + 1
	if l.code.Variables == nil && !l.history.IsStreaming() {
		l.code.Variables = l.variables()
	}
	now.Code = l.code
	return l.history
}

func (l *engineLoop) Controls() *engine.Controls { return l.engine.Controls }
func (l *engineLoop) HasSingleTicks() bool       { return true }
func (l *engineLoop) Hash() (uint64, bool)       { return l.engine.World().Hash(), true }
func (l *engineLoop) Work() time.Duration        { return l.work }
func (l *engineLoop) MayRunAway() bool           { return l.settings.MaxFrame == 0 && l.settings.MaxTicks == 0 }
func (l *engineLoop) Err() error                 { return nil }
func (l *engineLoop) Close()                     {}

func (l *engineLoop) afterLine(line engine.Line) bool {
	l.ran, l.code.Variables = line, nil
	switch line {
	case engine.LineMeasure:
		l.paidTicks = 0
	case engine.LineSpend:
		l.paidTicks++
	case engine.LineStep:
		l.seeTick()
	}
	if l.watch == nil {
		return true
	}
	if line != engine.LineDraw {
		l.watch(BetweenLines)
	}
	return l.watch(line)
}

// meetWorld starts to follow a world that is new, or has been reset.
func (l *engineLoop) meetWorld(anotherScene bool) {
	w := l.engine.World()
	at := w.Current()[0]
	l.last = history.Tick{Number: l.engine.Ticks(), GameTime: l.last.GameTime, From: at, To: at}
	l.age = w.Age()
	l.history.AddWorld(w, anotherScene)
}

func (l *engineLoop) seeCommand(cue engine.Cue) {
	l.settings = l.engine.Settings().Values()
	l.code.Lines, l.code.Variables = codeOfEngine(&l.settings).Lines, nil
	l.history.AddCommand(cue.Command, history.Obeyed)
	if name := cue.Command.Name; name == engine.NameScene || name == engine.NameReset {
		l.meetWorld(name == engine.NameScene)
	}
}

// seeTick writes down the engine's latest tick, unless that has been done.
func (l *engineLoop) seeTick() {
	e, w := l.engine, l.engine.World()
	if e.Ticks() == l.last.Number {
		return
	}
	tick := stepOf(w, l.last.To)
	tick.Number, tick.Frame = e.Ticks(), l.history.Latest().Number+1
	tick.Step = w.Age() - l.age
	tick.GameTime = l.last.GameTime + tick.Step
	if !l.settings.Variable {
		tick.Dt = l.settings.Rate.Seconds()
	}
	l.last, l.age = tick, w.Age()
	l.history.AddTick(tick)
	if e.Kicked() {
		l.history.AddKicks(1)
	}
	l.work += tickWork(w, &l.settings)
}

func (l *engineLoop) endFrame(f engine.Frame) {
	l.work += measuringWork
	if f.Number == 0 {
		return
	}
	l.seeTick()
	r, w := l.record(f), l.engine.World()
	r.BlendWith(l.settings.Blend)
	if w.Shape() == scene.Belt {
		r.Drawn = r.Drawn.Wrapped()
	}
	r.X, r.TellsX, r.HasPicture, r.Y = r.Drawn.X, true, true, history.Known(r.Drawn.Y)
	r.InWall = depthInWall(w, &l.last, r.Drawn)
	l.history.AddFrame(r)
	l.code.Variables = nil
}

// record returns what is known of a frame before it is drawn.
func (l *engineLoop) record(f engine.Frame) history.Record {
	v, w := &l.settings, l.engine.World()
	r := recordOf(v)
	r.Number, r.Elapsed, r.Stepped, r.Ticks, r.TotalTicks = f.Number, f.Elapsed, f.Stepped, f.Ticks, f.TotalTicks
	r.Dt, r.Variable, r.HasTicked, r.GameTime = v.Rate.Seconds(), v.Variable, l.last.Frame > 0, l.last.GameTime
	r.Accumulator, r.Alpha = history.Known(f.Accumulator), history.Known(f.Alpha)
	r.Previous, r.Current, r.Velocity = w.Previous()[0], w.Current()[0], w.Velocity()[0]
	r.PreviousTime = l.timeOf(r.Previous)

	// The clamp drops wall time, and a cap or a cut drops game time.
	r.Dropped, r.Clamped, r.Cut, r.TellsDrops = f.Dropped, f.Clamped, f.Cut, true
	if v.MaxFrame > 0 {
		r.DroppedWall = min(max(f.Elapsed-v.MaxFrame, 0), f.Dropped)
	}
	r.Capped = f.Clamped && f.Ticks == v.MaxTicks && f.Dropped > r.DroppedWall
	r.DroppedWall += time.Duration(float64(f.Dropped-r.DroppedWall) / r.Speed)
	return r
}

func (l *engineLoop) runningRecord(accumulator time.Duration) history.Record {
	soFar := engine.Frame{
		Number: l.engine.Last().Number + 1, Elapsed: l.engine.Intake().Elapsed,
		Ticks: l.paidTicks, TotalTicks: l.engine.Ticks(), Accumulator: accumulator,
	}
	if l.settings.MaxFrame > 0 && l.ran != engine.LineMeasure {
		soFar.Dropped = max(soFar.Elapsed-l.settings.MaxFrame, 0)
	}
	r := l.record(soFar)
	r.End = l.history.Latest().End + r.Elapsed
	return r
}

// timeOf returns the game time of a previous position: that before the last tick or, if it has been saved
// again since, that after it. After a respawn it is neither, so the time is unknown.
func (l *engineLoop) timeOf(previous scene.Vec) history.Maybe[float64] {
	const rounding = 1e-12
	isAt := func(place scene.Vec) bool {
		apart := previous.X - place.X
		if l.engine.World().Shape() == scene.Belt {
			apart -= math.Round(apart)
		}
		return math.Hypot(apart, previous.Y-place.Y) < rounding
	}
	if !isAt(l.last.From) && isAt(l.last.To) {
		return history.Known(l.last.GameTime)
	}
	return history.Maybe[float64]{Value: l.last.GameTime - l.last.Step, Known: isAt(l.last.From)}
}
