package run

import (
	"cmp"
	"math"
	"path/filepath"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/script"
)

// A script does not say what it drops. That is the time which its frames brought, and
// which neither its ticks nor its accumulator hold. All these are in seconds.
const (
	leastDropped = 0.0001 // any less is rounding, and is carried over
	mostCredit   = 0.01   // that a loop which rounds frames up may drop again unnoticed
	mostBanked   = 1e6
)

type scriptTotals struct {
	accumulator  float64 // after the last frame
	unexplained  float64
	notInSeconds bool

	ticks, clamped int64
	simulated      float64
}

// isInSeconds reports whether the script's accumulator, as it now stands, can be a number of seconds.
func (r *scriptRun) isInSeconds(accumulator float64) bool {
	gainedTooMuch := accumulator-r.totals.accumulator > r.frame.given+r.rate.Seconds()
	return !r.totals.notInSeconds && math.Abs(accumulator) < mostBanked && !gainedTooMuch
}

// missingTime returns the seconds that the frame brought and that are nowhere to be seen.
func (r *scriptRun) missingTime(accumulator float64) float64 {
	return r.frame.given - r.frame.simulated - (accumulator - r.totals.accumulator)
}

// record returns what is known of the frame from its ticks and its gauges.
func (r *scriptRun) record(accumulator, alpha history.Maybe[float64]) history.Record {
	record := r.frame.Record
	record.TotalTicks, record.GameTime = r.loop.controls.Ticks(), r.loop.gameTime
	record.Dt, record.HasTicked = r.rate.Seconds(), r.totals.ticks > 0
	if accumulator.Known && r.isInSeconds(accumulator.Value) && !record.Cut {
		record.Accumulator = history.Known(history.Seconds(accumulator.Value))
	}
	if math.Abs(alpha.Value) < mostBanked && !record.Cut {
		record.Alpha = alpha
	}
	record.Variable = record.HasTicked && !record.Accumulator.Known && r.lastTick.Dt == 0
	return record
}

func drop(record *history.Record, seconds float64) {
	ticks := seconds / record.Dt
	record.Dropped, record.DroppedWall = history.Seconds(seconds), history.Seconds(seconds/record.Speed)
	record.Clamped, record.Capped = true, math.Abs(ticks-math.Round(ticks)) < 1e-3
}

// endRecord returns the record of the frame that has just ended, and adds it to the totals.
func (r *scriptRun) endRecord() history.Record {
	accumulator, alpha := r.machine.Gauges()
	record, t := r.record(accumulator, alpha), &r.totals
	t.notInSeconds = accumulator.Known && !r.isInSeconds(accumulator.Value)
	if record.Accumulator.Known && record.HasTicked { // a script that never calls tick has dropped nothing
		t.unexplained = max(t.unexplained+r.missingTime(accumulator.Value), -mostCredit)
	}
	if t.unexplained >= leastDropped {
		drop(&record, t.unexplained)
		t.clamped++
		t.unexplained = 0
	}
	t.accumulator = accumulator.Value

	p := &r.picture
	record.X, record.Drawn, record.Previous, record.Current = p.At.X+p.Laps, p.At, p.Previous, p.Current
	record.TellsX, record.HasPicture, record.Y = r.hasDrawn, r.hasDrawn, history.KnownIf(p.At.Y, r.hasDrawn)
	if p.World != nil {
		r.recordWorld(&record)
	} else {
		r.recordNumbers(&record)
	}
	return record
}

// recordWorld knows from the ages of the worlds what game time the picture shows.
func (r *scriptRun) recordWorld(record *history.Record) {
	p := &r.picture
	record.PictureTime = history.KnownIf(r.worldBegan+p.Age, math.Abs(p.Age) < math.MaxInt32)
	record.PreviousTime = history.Known(record.GameTime - r.lastTick.Step)
	if p.Blended {
		record.PreviousTime.Value, record.Blended = r.worldBegan+p.PreviousAge, p.Share >= 0 && p.Share < 1
	}
	spansJump := r.lastTick.Jumped && p.Blended && p.Previous == r.lastTick.From
	record.Streak = spansJump && isBetween(p.At, p.Previous, p.Current)
	record.PictureTime.Known = record.PictureTime.Known && !record.Streak
	record.InWall = depthInWall(p.World, &r.lastTick, p.At)
}

// recordNumbers knows where ticks went only if the picture is lerp(previous, current, alpha).
func (r *scriptRun) recordNumbers(record *history.Record) {
	p := &r.picture
	record.Drawn = p.At.Wrapped()
	if !p.Blended || record.Alpha != history.Known(p.Share) || !r.lastTick.OfNumbers {
		return
	}
	if record.Ticks > 0 {
		r.loop.history.PlaceLastTick(p.Previous.Wrapped(), p.Current.Wrapped())
	}
	moved := p.Current.X - p.Previous.X
	jumpedBack := math.Abs(moved) > max(0.5, 2*math.Abs(r.placedStep)) && moved*r.placedStep < 0
	record.Streak = jumpedBack && isBetween(p.At, p.Previous, p.Current)
	if !jumpedBack && moved != 0 {
		r.placedStep = moved
	}
}

// runningRecord adds to a record what a frame that is being walked has done with its time so far.
func (r *scriptRun) runningRecord(record history.Record, accumulator float64) (_ history.Record, hasBanked bool) {
	record.End = r.loop.history.Latest().End + record.Elapsed
	switch missing := r.missingTime(accumulator); {
	case !record.Accumulator.Known:
		return record, record.Ticks > 0
	case record.Ticks == 0 && accumulator == r.totals.accumulator:
		return record, false
	case math.Abs(missing-record.Dt) < leastDropped: // a tick is paid for, and has yet to run
		record.Ticks++
	case missing >= leastDropped:
		drop(&record, missing)
	}
	return record, true
}

func (r *scriptRun) present() history.Present {
	l := r.loop
	now := presentOf(l.controls)
	now.TickRate, now.Ticks, now.Simulated = r.rate, r.totals.ticks, history.Seconds(r.totals.simulated)
	now.World, now.Picture, now.Code = r.world, cmp.Or(r.picture.World, r.world), r.code()
	if r.hasDrawn && r.picture.World == nil {
		now.World, now.Picture, now.DrawsNumbers = r.dot, r.dot, true
	}
	now.UsesWorlds = r.usesWorlds && !now.DrawsNumbers
	if r.machine == nil {
		now.WhyNoAccumulator, now.WhyNoAlpha = history.NotSetYet, history.NotSetYet
		return now
	}

	now.Drawing = r.machine.Drawing()
	accumulator, alpha := r.machine.Gauges()
	record := r.record(accumulator, alpha)
	now.Accumulator, now.Alpha, now.Variable = record.Accumulator, record.Alpha, record.Variable
	now.WhyNoAccumulator, now.WhyNoAlpha = r.whyUnknown("accumulator"), r.whyUnknown("alpha")
	if accumulator.Known {
		now.WhyNoAccumulator = history.NotInSeconds
	}
	now.Clamped = r.totals.clamped
	now.Dropped = history.KnownIf(l.history.DroppedWall, record.Accumulator.Known && record.HasTicked)
	if r.frame.running {
		now.MidFrame = true
		now.Running, now.HasBanked = r.runningRecord(record, accumulator.Value)
	}
	return now
}

// whyUnknown says why a variable that the screen looks for would have no number.
func (r *scriptRun) whyUnknown(name string) history.Lack {
	switch {
	case !r.machine.Program.Sets(name):
		return history.NoSuchName
	case r.frames == 0, r.frames == 1 && r.frame.running, !r.isAlive():
		return history.NotSetYet
	}
	return history.NoGlobalNumber
}

func (r *scriptRun) code() history.Code {
	code := history.Code{InFile: true, Printed: r.printed, Stopped: !r.isAlive(), Readout: r.readout}
	code.Error = script.ForScreen(r.loop.failure)
	if r.machine == nil {
		return code
	}
	if r.variables == nil && !r.loop.history.IsStreaming() {
		r.variables = r.machine.Variables()
	}
	program := r.machine.Program
	code.Name, code.Lines, code.Next = filepath.Base(program.Name), program.Lines, r.machine.Line()
	code.Names, code.Variables = program.Names(), r.variables
	return code
}
