package lesson

import (
	"cmp"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/frames"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

// A Run is lanes under way. Its time is modelled, so it goes the same way however
// the calls to it are spaced.
type Run struct {
	Lanes []*Runner
	Link  *Link // nil unless the lanes are peers
	Now   time.Duration
	Work  time.Duration // an estimate of the computer's time so far, the same on every machine

	// Abandon, if set, is asked before each tick. Once it returns true the
	// batch is cut short, and the run no longer shows what the lesson means.
	Abandon func() bool
}

// A Runner is one lane under way.
type Runner struct {
	*Lane
	Meter
	Engine *engine.Engine

	run     *Run
	display frames.Display
	next    time.Duration // how long its next frame takes
	watch   engine.Watch
	finish  time.Duration // of the race
}

// Start puts lanes at time zero. With a link above zero they are two peers.
func Start(lanes []Lane, link time.Duration) *Run {
	run := new(Run)
	for i := range lanes {
		e, err := lanes[i].engine()
		if err != nil {
			panic("lesson: a checked lane was refused: " + err.Error())
		}
		r := &Runner{Lane: &lanes[i], Engine: e, run: run}
		r.watch = r.atLine
		r.start(e)
		run.Lanes = append(run.Lanes, r)
	}
	if link > 0 {
		run.Link = newLink(run.Lanes, link)
	}
	for _, r := range run.Lanes {
		r.Engine.Script(run.Link.keepKicks(r))
		r.next = r.display.Next(r.Engine)
	}
	return run
}

// Length returns how long the run lasts, which is the longest duration of its
// lanes, or zero if none has one.
func (run *Run) Length() (length time.Duration) {
	for _, r := range run.Lanes {
		length = max(length, r.config.Settings.Values().Duration)
	}
	return length
}

// Due returns the lane whose frame ends next, and when that is.
func (run *Run) Due() (lane *Runner, at time.Duration) {
	for _, r := range run.Lanes {
		if end := r.Engine.Clock() + r.next; lane == nil || end < at {
			lane, at = r, end
		}
	}
	return lane, at
}

// AdvanceTo runs every frame that ends by a time, or as many as it can until
// enough returns true.
func (run *Run) AdvanceTo(to time.Duration, enough func() bool) {
	for lane, at := run.Due(); at <= to; lane, at = run.Due() {
		if lane.Frame(nil); enough() {
			return
		}
	}
	run.Now = to
}

// Frame runs the lane's next frame. The watch may be nil.
func (r *Runner) Frame(watch engine.Watch) {
	r.run.Now = r.Engine.Clock() + r.next
	both := r.watch
	if watch != nil {
		both = func(line engine.Line) bool { return r.watch(line) && watch(line) }
	}
	r.Engine.Frame(r.next, both)
	r.run.Work += r.frameWork()
	if share, _ := r.Progress(); share == 1 && r.finish == 0 {
		r.finish = r.run.Now
	}
	r.next = r.display.Next(r.Engine)
}

func (r *Runner) atLine(line engine.Line) bool {
	if line == engine.LineStep {
		r.endTick()
		r.run.Work += r.tickWork()
	}
	if line == engine.LineCheck && r.run.Abandon != nil && r.run.Abandon() {
		return false
	}
	return r.run.Link == nil || r.run.Link.atLine(r, line)
}

// Progress returns how much of a race the lane's world has run, and when it
// finished, if it has. A world that keeps time needs four fifths of the run.
func (r *Runner) Progress() (share float64, finish time.Duration) {
	course := 0.8 * cmp.Or(r.run.Length(), reportLength).Seconds()
	return min(r.latest().Game/course+1e-9, 1), r.finish
}

// Figure appends the lane's measured figure. A newline in it marks the best place
// to break it.
func (r *Runner) Figure(t canvas.Text) canvas.Text {
	switch {
	case r.Count == 0:
		return t.S("no frame has ended yet")
	case r.figure.places && r.blownUp:
		return t.S("the world blew up")
	case r.figure.ticks && !r.latest().Started:
		return t.S("no tick has run yet")
	}
	return r.figure.write(r, t)
}

// Chases reports whether the lane's figure is about lagging behind the first lane.
func (r *Runner) Chases() bool { return r.figure.chases }
