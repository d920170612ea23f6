package run

import (
	"time"

	"github.com/fixstep/fixstep/engine"
)

// A report or a still is refused by an estimate of its work, and not by the clock, so
// that it is answered on every machine or on none. The estimates are what these things
// took on a slow machine, rounded up.
const (
	measuringWork = 500 * time.Nanosecond // of one tick or frame
	placingWork   = 100 * time.Nanosecond // of one particle in a new world, or for a kick
)

func tickWork(s *engine.Snapshot) time.Duration {
	particles := len(s.World.Current())
	each := 12 * time.Nanosecond
	switch {
	case s.Scene == "gas" && particles > 20_000: // its grid outgrows the CPU's caches
		each = 350 * time.Nanosecond
	case s.Scene == "gas":
		each = 150 * time.Nanosecond
	case s.Scene == "orbit", s.Variable, s.Rate.PerSecond() < 10: // in a long step, most particles bounce
		each = 50 * time.Nanosecond
	}
	return measuringWork + each*time.Duration(particles)
}

// SetUpWork is what a run's worlds and commands will cost. It is to be charged first,
// because commands that are due together cannot be stopped half way.
func SetUpWork(v engine.Values, cues []engine.Cue) time.Duration {
	const mostByDefault = 50
	world := placingWork * time.Duration(max(v.Particles, mostByDefault))
	work := world
	for _, cue := range cues {
		work += measuringWork
		if cue.Command.ShapesWorld() {
			work += world
		}
	}
	return work
}
