package lesson

import (
	"time"

	"github.com/fixstep/fixstep/engine"
)

// A report is refused by an estimate of its work, and not by the clock, so that a
// file is answered on every machine or on none. The estimates are what these things
// took on a slow machine, rounded up.
const (
	reportWork = 2500 * time.Millisecond // for a whole lesson: every part and lane, broken and fixed

	measuringWork = 700 * time.Nanosecond // of one tick or frame
	linkWork      = 700 * time.Nanosecond // of one tick

	// The rest are for one particle.
	placingWork   = 100 * time.Nanosecond // a new world, or a kick
	copyingWork   = 3 * time.Nanosecond
	comparingWork = 30 * time.Nanosecond // with its twin over a link
)

func steppingWork(v engine.Values) time.Duration {
	switch {
	case v.Scene == "gas" && v.Particles > 20_000: // its grid outgrows the CPU's caches
		return 350 * time.Nanosecond
	case v.Scene == "gas":
		return 150 * time.Nanosecond
	case v.Scene == "orbit", v.Variable, v.Rate.PerSecond() < 10: // in a long step, most particles bounce
		return 50 * time.Nanosecond
	}
	return 12 * time.Nanosecond
}

// setUpWork is what a lane's worlds and commands will cost. It is charged first,
// because commands that are due together cannot be stopped half way.
func (l *Lane) setUpWork() time.Duration {
	const mostByDefault = 50
	world := placingWork * time.Duration(max(l.config.Settings.Values().Particles, mostByDefault))
	work := world
	for _, cue := range l.config.At {
		work += measuringWork
		if cue.Command.ShapesWorld() {
			work += world
		}
	}
	return work
}

func (r *Runner) particles() time.Duration {
	return time.Duration(len(r.Engine.Snapshot().World.Current()))
}

func (r *Runner) frameWork() time.Duration {
	if r.mistake == "none" {
		return measuringWork
	}
	return measuringWork + copyingWork*r.particles()
}

func (r *Runner) tickWork() time.Duration {
	work := r.frameWork() + steppingWork(r.Engine.Settings().Values())*r.particles()
	if r.run.Link != nil {
		work += linkWork + comparingWork*r.particles()
	}
	return work
}
