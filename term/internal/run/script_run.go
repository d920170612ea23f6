package run

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/script"
)

// tieBreak is added to a script's first modelled frame. Without it, six float frames of
// 1/60 s can fall just short of 0.1 s, and rounding would decide which frame has the tick.
const tieBreak = time.Nanosecond

// A scriptRun is one script from its top. It is the script's [script.Host], and writes
// what the script does in the history.
type scriptRun struct {
	loop     *ScriptLoop
	machine  *script.Machine // nil before the script starts
	outdated bool            // the settings changed while it was held still

	frames int64
	now    time.Duration // on the script's clock, at the start of its frame
	frame  scriptFrame
	totals scriptTotals

	rate     loop.Rate // of its ticks, once two in a row are equally long
	lastTick history.Tick

	world      *scene.World // the last that it stepped
	worldBegan float64      // the game time at which that world's age was zero
	usesWorlds bool
	picture    script.Picture
	hasDrawn   bool
	dot        *scene.World // stands for a picture of numbers
	placedStep float64      // how far the last tick of numbers moved, jumps aside

	printed            string
	variables, readout []history.Variable // the first is nil until it is asked for
}

// A scriptFrame is what the running frame, or the last, has done.
type scriptFrame struct {
	history.Record
	running   bool
	given     float64 // what frames() gave
	simulated float64 // the seconds of its ticks
	work      time.Duration
	pressed   bool
	kicks     int64
}

func (l *ScriptLoop) newRun() *scriptRun {
	dot := engine.Values{Scene: scene.Steady, Particles: 1}.NewWorld()
	return &scriptRun{loop: l, rate: l.settings.Rate, world: l.start, worldBegan: l.gameTime, dot: dot}
}

func (r *scriptRun) start(program *script.Program) {
	l, h, v := r.loop, r.loop.history, &r.loop.settings
	h.ReadsRate, h.ReadsPresses, h.CountsPresses = program.Calls("hz"), program.Calls("pressed"), program.Calls("kick")
	r.machine = script.Start(program, script.Setup{
		Hz: v.Rate.PerSecond(), Seed: v.Seed, World: l.start, StepWork: tickWork(l.start, v), Straight: l.Straight,
		Picture: l.Picture,
	}, r)
	accumulator, _ := r.machine.Gauges()
	r.totals.accumulator = accumulator.Value
	r.frame = scriptFrame{} // what it did before its loop belongs to no frame
}

func (r *scriptRun) isAlive() bool { return r.machine != nil && r.machine.Err() == nil }

func (r *scriptRun) runFrame(intake engine.Intake) {
	l, h, elapsed := r.loop, r.loop.history, intake.Elapsed
	if l.Modelled && r.frames == 0 {
		elapsed += tieBreak
	}
	if h.IsReadingDue(elapsed) {
		r.readout = r.machine.Variables()
	}
	speed := l.settings.Speed.PerSecond()
	r.frames++
	r.now += time.Duration(math.Round(float64(elapsed) * speed))
	r.frame = scriptFrame{
		Record:  recordOf(&l.settings),
		running: true, given: float64(elapsed) / 1e9 * speed, pressed: l.pressWaits,
	}
	r.frame.Number, r.frame.Elapsed, r.frame.Stepped = h.Latest().Number+1, elapsed, intake.Stepped
	l.pressWaits = false

	r.machine.Frame(r.frame.given)

	r.frame.running, r.variables = false, nil
	h.AddKicks(r.frame.kicks)
	if r.isAlive() || r.frame.Cut {
		h.AddFrame(r.endRecord())
	}
}

// BeforeLine is part of [script.Host], as are the methods below it.
func (r *scriptRun) BeforeLine() {
	r.variables = nil
	if r.frame.running {
		r.loop.tell(BetweenLines)
	}
}

func (r *scriptRun) MayTick() bool {
	r.frame.Cut = r.frame.running && !r.loop.tell(engine.LineCheck)
	return !r.frame.Cut
}

func (r *scriptRun) Tick(t script.Tick) {
	l := r.loop
	r.frame.work = min(r.frame.work+l.settings.TickCost, engine.LongestFrame)
	if t.Again {
		r.tickAgain(t)
		return
	}
	tick := history.Tick{OfNumbers: true, Unplaced: true}
	l.gameTime += t.Dt
	if t.To != nil {
		tick = stepOf(t.To, t.From.Current()[0])
		r.world, r.worldBegan, r.usesWorlds = t.To, l.gameTime-t.Age, true
	}
	l.controls.CountTick()
	tick.Number, tick.Frame = l.controls.Ticks(), l.history.Latest().Number+1
	tick.GameTime, tick.Step, tick.Dt = l.gameTime, t.Dt, l.settings.Rate.Seconds()
	if r.stepsByFrame(t.Dt) {
		tick.Dt = 0
	}
	r.noteRate(t.Dt)
	r.lastTick = tick
	r.frame.Ticks++
	r.frame.simulated += t.Dt
	r.totals.ticks++
	r.totals.simulated += t.Dt
	l.history.AddTick(tick)
	if r.frame.running {
		l.tell(engine.LineStep)
	}
}

// tickAgain costs what any tick does. A kick that it repeats has been counted already.
func (r *scriptRun) tickAgain(t script.Tick) {
	r.loop.controls.Owe(r.loop.settings.TickCost)
	r.frame.Again++
	if t.To != nil {
		r.world, r.usesWorlds = t.To, true
	}
	if t.RepeatsKick && r.frame.kicks > 0 {
		r.frame.kicks--
	}
}

// stepsByFrame reports whether a step is as long as its frame, in a script that has
// never taken one that was not.
func (r *scriptRun) stepsByFrame(dt float64) bool { return dt == r.frame.given && r.lastTick.Dt == 0 }

// noteRate follows a script whose dt is not 1 / hz.
func (r *scriptRun) noteRate(dt float64) {
	isSteady := dt == r.lastTick.Step || r.totals.ticks == 0 && dt != r.frame.given
	if !isSteady || math.Abs(dt-r.rate.Seconds()) < 2e-9 {
		return
	}
	if rate, err := loop.NewRate(int64(time.Second), int64(history.Seconds(dt))); err == nil {
		r.rate = rate
	}
}

func (r *scriptRun) Kick() { r.frame.kicks++ }

func (r *scriptRun) Draw(p script.Picture) {
	r.picture, r.hasDrawn = p, true
	r.usesWorlds = r.usesWorlds || p.World != nil
	r.dot.Current()[0] = p.At.Wrapped()
}

func (r *scriptRun) Plot(name string, graph history.Graph, value float64) error {
	h := r.loop.history
	if len(h.Plots) == history.MostPlots && h.PlotNamed(name) == nil {
		return fmt.Errorf("a script may plot up to %d names: keep values out of the name", history.MostPlots)
	}
	h.AddPoint(name, graph, history.Point{At: h.Latest().End + r.frame.Elapsed, Value: value})
	return nil
}

func (r *scriptRun) Print(message string) {
	for line := range strings.SplitSeq(message, "\n") {
		r.printed = line
		if r.loop.Print != nil {
			r.loop.Print(line)
		}
	}
}

func (r *scriptRun) Pressed() bool { return r.frame.pressed }

// Now and Sleep use the script's clock, which the speed setting slows like its frames.
func (r *scriptRun) Now() float64 {
	return (float64(r.now) + float64(float64(r.frame.work)*r.loop.settings.Speed.PerSecond())) / 1e9
}

func (r *scriptRun) Sleep(seconds float64) {
	wait := history.Seconds(min(seconds/r.loop.settings.Speed.PerSecond(), engine.LongestFrame.Seconds()))
	r.frame.work = min(r.frame.work+wait, engine.LongestFrame)
	r.loop.controls.Owe(wait)
	r.loop.history.HasSlept = true
}

var errNoLink = errors.New("send and receive need other machines: run this in a lesson that has a `link`")

func (r *scriptRun) Send(lane string, parcel script.Parcel) error {
	if r.loop.Post == nil {
		return errNoLink
	}
	message, err := r.loop.Post.Send(lane, r.wallTime(), parcel)
	if err == nil {
		r.loop.history.AddMessage(message)
	}
	return err
}

func (r *scriptRun) Receive() ([]script.Parcel, error) {
	if r.loop.Post == nil {
		return nil, errNoLink
	}
	return r.loop.Post.Receive(r.wallTime()), nil
}

// wallTime is the moment that Now is, on the clock that all lanes share.
func (r *scriptRun) wallTime() time.Duration { return r.loop.Clock() + r.frame.work }
