package diagnosis

import (
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
)

// blockFrames is how many frames of a log are measured together. Rates and rounding are
// taken to hold for that long.
const blockFrames = 2048

// A Survey measures the history of a game's log as it streams by, in bounded memory.
type Survey struct {
	// MeantHz is the rate at which the game is meant to tick, or zero if that was not given.
	MeantHz float64

	block history.Span
	room  room

	frames, tickedFrames int64 // and those of them that say their ticks
	counts               tickCounts
	isRunningTotal       bool // its ticks are

	// These leave out stalls and pauses.
	steadyTicks, steadyFrames int64
	steadyTime                time.Duration

	clamped int64 // stalls that ran far fewer ticks than were due
	dropped time.Duration

	x, camera motionTally
}

// Add takes the next frame.
func (s *Survey) Add(r *history.Record) {
	s.block = append(s.block, *r)
	if len(s.block) == 2*blockFrames { // so that the last block is never a short one
		s.measure(s.block[:blockFrames])
		s.block = slices.Delete(s.block, 0, blockFrames)
	}
}

// Rulings ends the survey, and applies every rule that can judge a log.
func (s *Survey) Rulings() (rulings []Ruling) {
	s.measure(s.block)
	s.block, s.room = nil, room{}
	for _, r := range rules {
		if r.judgeLog == nil {
			continue
		}
		ruling, isSettled := s.beforeAnyRule()
		if !isSettled {
			ruling = r.judgeLog(s)
		}
		rulings = append(rulings, r.word(ruling, false))
	}
	return rulings
}

// Hz returns ticks over time, or zero if there were too few to tell.
func (s *Survey) Hz() float64 {
	const leastTicks = 5
	if s.steadyTicks < leastTicks || s.steadyTime == 0 || s.isRunningTotal {
		return 0
	}
	return float64(s.steadyTicks) / s.steadyTime.Seconds()
}

func (s *Survey) measure(block history.Span) {
	if len(block) == 0 {
		return
	}
	if s.frames == 0 {
		s.isRunningTotal = onlyGrows(block)
	}
	s.frames += int64(len(block))
	for i := range block {
		if !block[i].NoTicks {
			s.tickedFrames++
			s.counts.add(block[i].Ticks)
		}
	}
	stallAbove := 3 * medianOf(len(block), func(i int) time.Duration { return block[i].Elapsed })
	ticks, frames, took := steadyTicks(block, stallAbove)
	if ticks == 0 || took == 0 {
		return
	}
	s.steadyTicks += ticks
	s.steadyFrames += frames
	s.steadyTime += took
	dt := took / time.Duration(ticks)
	s.countDropped(block, stallAbove, dt)
	s.room.used = 0
	s.x.add(newTrack(block, drawnX, stallAbove, dt, &s.room))
	s.camera.add(newTrack(block, cameraX, stallAbove, dt, &s.room))
}

// medianOf goes by every seventh of many times, which is as good and far quicker. Seven is
// prime, so that times which are long and short in turn are both seen.
func medianOf(count int, timeAt func(i int) time.Duration) time.Duration {
	const many = 500
	stride := 1
	if count > many {
		stride = 7
	}
	times := make([]time.Duration, 0, count/stride+1)
	for i := 0; i < count; i += stride {
		times = append(times, timeAt(i))
	}
	slices.Sort(times)
	return times[len(times)/2]
}

// steadyTicks measures from tick to tick. It leaves out any such wait that holds a stall,
// or is so long that the game must have been paused. It leaves out the next one too, which
// starts with whatever the stall has left in the accumulator.
func steadyTicks(block history.Span, stallAbove time.Duration) (ticks, frames int64, took time.Duration) {
	ticking := block.TickFrames()
	waits := make([]time.Duration, 0, len(ticking))
	for n := 1; n < len(ticking); n++ {
		waits = append(waits, block[ticking[n]].End-block[ticking[n-1]].End)
	}
	if len(waits) == 0 {
		return 0, 0, 0
	}
	pauseAbove := 2 * medianOf(len(waits), func(i int) time.Duration { return waits[i] })
	wasSteady := true
	for n, wait := range waits {
		isSteady := wait-block[ticking[n+1]].Elapsed <= pauseAbove
		for i := ticking[n] + 1; i <= ticking[n+1]; i++ {
			isSteady = isSteady && block[i].Elapsed <= stallAbove && !block[i].NoTicks
		}
		if isSteady && wasSteady {
			ticks += block[ticking[n+1]].Ticks
			frames += int64(ticking[n+1] - ticking[n])
			took += wait
		}
		wasSteady = isSteady
	}
	return ticks, frames, took
}

// countDropped looks at the frames on either side of a stall too, for a game may run its
// ticks a frame before or after its log shows the time.
func (s *Survey) countDropped(block history.Span, stallAbove, dt time.Duration) {
	for i := 1; i+1 < len(block); i++ {
		around := block[i-1 : i+2]
		if block[i].Elapsed <= stallAbove || block[i].NoTicks {
			continue
		}
		missing := around.Time() - time.Duration(around.Ticks())*dt
		if missing > 2*dt+block[i].Elapsed/20 {
			s.clamped++
			s.dropped += min(missing, block[i].Elapsed)
			i += 2
		}
	}
}
