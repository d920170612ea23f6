package lesson

import (
	"cmp"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/teach/link"
)

// usualLength is how long lanes with no duration are measured for.
const usualLength = 10 * time.Second

// A Run is lanes under way. Its time is modelled, so it goes the same way however
// the calls to it are spaced.
type Run struct {
	Lanes  []*Runner
	Now    time.Duration
	Length time.Duration // the longest duration of its lanes, or zero if none has one

	// Abandon, if set, is asked before each tick. Once it returns true the
	// batch is cut short, and the run no longer shows what the lesson means.
	Abandon func() bool

	duration time.Duration // its Length before any press
}

// A Runner is one lane under way: a loop on a modelled display.
type Runner struct {
	*Lane
	run    *Run
	loop   run.Game
	driver run.Driver
}

// Start puts lanes at time zero. Unless the link is nil, they can send each other messages.
func Start(lanes []Lane, settings *link.Settings) *Run {
	all, posts := new(Run), make([]run.Post, len(lanes))
	if settings != nil {
		for i, end := range joinLanes(lanes, *settings) {
			posts[i] = end
		}
	}
	for i := range lanes {
		r := &Runner{Lane: &lanes[i], run: all, loop: lanes[i].game(posts[i], all.Err() == nil)}
		r.driver = run.Driver{Source: run.NewFrames(nil, r.loop.Controls()), Loop: r.loop}
		r.loop.Controls().SetCues(r.config.At)
		all.Lanes = append(all.Lanes, r)
		all.Length = max(all.Length, r.config.Settings.Values().Duration)
	}
	all.duration = all.Length
	return all
}

// game returns the lane's loop. Once one lane's script has failed, no other is started:
// it could be the same endless loop, and take as long again.
func (l *Lane) game(post run.Post, start bool) run.Game {
	if l.Script == nil {
		return run.NewEngineLoop(engine.New(l.config.Settings), new(history.History))
	}
	scripted := run.NewScriptLoop(l.config.Settings, new(history.History))
	scripted.Modelled, scripted.Straight, scripted.Picture, scripted.Post = true, l.Straight, l.Picture, post
	if start {
		scripted.Load(l.Script)
	}
	return scripted
}

// Err returns the error of the first script that has failed, if any has.
func (all *Run) Err() error {
	for _, r := range all.Lanes {
		if err := r.loop.Err(); err != nil {
			return err
		}
	}
	return nil
}

// Close ends the lanes' scripts. It does nothing to a nil Run.
func (all *Run) Close() {
	if all == nil {
		return
	}
	for _, r := range all.Lanes {
		r.loop.Close()
	}
}

// MeasuredLength returns how long the run takes to give its figures.
func (all *Run) MeasuredLength() time.Duration { return cmp.Or(all.Length, usualLength) }

// Press presses the button in every lane. From then on the lesson presses it no more by itself,
// and it runs for its whole duration after the latest press.
func (all *Run) Press() {
	for _, r := range all.Lanes {
		r.loop.Controls().DropCues(engine.NameKick)
		r.loop.Controls().Give(engine.NameKick)
	}
	if all.duration > 0 {
		all.Length = all.Now + all.duration
	}
}

// Opening returns what a lane draws before any time has passed, with no word on how it will end. It
// is nil if that cannot be told, as for a script that divides by its frame's length.
func (s *Scenario) Opening(lane int) *history.Drawing {
	if !s.Lanes[lane].draws() {
		return nil
	}
	game := s.Lanes[lane].game(joinLanes(s.Lanes, link.Settings{})[lane], true)
	defer game.Close()
	game.Frame(0, nil)
	if game.Err() != nil {
		return nil
	}
	opening := *game.History().Now.Drawing
	opening.Note = history.Item{}
	return &opening
}

// Work returns an estimate of the computer's time that the run has taken.
func (all *Run) Work() (work time.Duration) {
	for _, r := range all.Lanes {
		work += r.loop.Work()
	}
	return work
}

// Due returns the lane whose frame ends next, and when that is.
func (all *Run) Due() (lane *Runner, at time.Duration) {
	for _, r := range all.Lanes {
		if end, _ := r.driver.Due(); lane == nil || end < at {
			lane, at = r, end
		}
	}
	return lane, at
}

// AdvanceTo runs every frame that ends by a time, or as many as it can until
// enough returns true or a script fails.
func (all *Run) AdvanceTo(to time.Duration, enough func() bool) {
	for lane, at := all.Due(); at <= to; lane, at = all.Due() {
		if all.Err() != nil {
			return
		}
		lane.Frame(nil)
		if enough() {
			return
		}
	}
	all.Now = to
}

// Play is AdvanceTo for so much more time, up to the run's end if it has one.
func (all *Run) Play(played time.Duration, enough func() bool) {
	to := all.Now + played
	all.AdvanceTo(min(to, cmp.Or(all.Length, to)), enough)
}

// HasEnded reports whether the run has reached its duration, or a script has failed.
func (all *Run) HasEnded() bool { return all.Length > 0 && all.Now >= all.Length || all.Err() != nil }

// CatchUpWith runs the other lanes until this one's frame is the next to end.
func (all *Run) CatchUpWith(r *Runner, enough func() bool) {
	for next, _ := all.Due(); next != r && all.Err() == nil && !enough(); next, _ = all.Due() {
		next.Frame(nil)
	}
}

// Frame runs the lane's next frame. The watch may be nil.
func (r *Runner) Frame(watch engine.Watch) {
	r.run.Now, _ = r.driver.Due()
	r.driver.Step(func(line engine.Line) bool {
		isAbandoned := line == engine.LineCheck && r.run.Abandon != nil && r.run.Abandon()
		return !isAbandoned && (watch == nil || watch(line))
	})
}

// History returns what the lane has done.
func (r *Runner) History() *history.History { return r.driver.History() }

// Measure returns the lane's figure. A newline marks the best place to break it.
func (r *Runner) Measure() string { return r.Figure.Measure(r.History(), r.run.Lanes[0].History()) }
