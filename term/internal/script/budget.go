package script

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/fixstep/fixstep/term/internal/text"
)

// A script is stopped by an estimate of its work, so that it runs on every machine or
// on none. These are what things took on a slow machine, rounded up.
const (
	instructionWork = 120 * time.Nanosecond
	itemWork        = 50 * time.Nanosecond  // of a list or a string
	sortingWork     = 400 * time.Nanosecond // of each item, on top of that
	particleWork    = 15 * time.Nanosecond  // to copy or blend one
	tickWork        = 500 * time.Nanosecond
	frameWork       = 2 * time.Microsecond
	printWork       = 100 * time.Microsecond // far more than it takes, to keep a flood short

	mostWorkInAFrame = time.Second
	checkEvery       = time.Millisecond // of work
)

// Its memory is counted in the same spirit, so it does not matter what other scripts hold.
const (
	mostMemory  = 100 << 20
	spareWorlds = 6 // on top of that

	// No script takes memory faster than this, in bytes for a nanosecond of work.
	fastestGrowth = 3

	// The count misses what only a function holds. That is caught once the heap has grown by so many scripts' limits.
	heapInScripts = 5
)

// A few operations take far longer than their estimate, such as filling a dict with keys that
// collide. So a frame is also stopped by the real clock, but only once it is this far beyond its
// estimate, which no slow or busy machine brings about.
const (
	mostTimeOver    = 1200 * time.Millisecond
	slowestMachine  = 20                     // times the estimate
	longestInterval = 400 * time.Millisecond // between two checks; any longer, and it was being walked
)

// A budget stops a script whose frame does not end, or whose memory grows and grows.
type budget struct {
	machine *Machine
	extra   time.Duration // all work besides instructions

	nextCheck, nextCensus time.Duration // at this much work
	checked               time.Time
	mostBytes, mostHeap   int

	// The frame that is running.
	frameBegan time.Duration // at this much work
	took       time.Duration // on the real clock
	ticks      int64
	lastDt     float64
	passes     []int32 // over each line
}

func (b *budget) start(m *Machine) {
	b.machine, b.passes = m, make([]int32, len(m.Program.Lines)+1)
	b.mostBytes = mostMemory + spareWorlds*particleBytes*len(m.setup.World.Current())
	b.mostHeap = heapBytes() + heapInScripts*b.mostBytes
	m.thread.OnMaxSteps = func(*starlark.Thread) { _ = b.check() } // a failed check cancels the thread
	b.beginFrame()
	b.planCheck()
}

func (b *budget) beginFrame() {
	b.frameBegan, b.took, b.ticks, b.checked = b.spent(), 0, 0, time.Now()
	clear(b.passes)
}

func (b *budget) spent() time.Duration {
	return b.extra + instructionWork*time.Duration(b.machine.thread.Steps)
}

func (b *budget) spend(work time.Duration) error {
	b.extra += work
	if b.spent() < b.nextCheck {
		return nil
	}
	return b.check()
}

// allow pays for an operation on so many items, or refuses it.
func (b *budget) allow(items float64) error {
	if items > mostItems {
		return errTooLarge
	}
	return b.spend(itemWork * time.Duration(items))
}

func (b *budget) planCheck() {
	b.nextCheck = b.spent() + checkEvery
	b.machine.thread.SetMaxExecutionSteps(b.machine.thread.Steps + uint64(checkEvery/instructionWork))
}

func (b *budget) check() error {
	m := b.machine
	b.planCheck()
	b.took += min(time.Since(b.checked), longestInterval)
	b.checked = time.Now()
	switch work := b.spent() - b.frameBegan; {
	case work > mostWorkInAFrame:
		return m.fail(b.endlessFrame())
	case b.took > mostTimeOver+slowestMachine*work:
		return m.fail(byMachine(b.endlessFrame()))
	case b.holdsTooMuch():
		return m.fail(b.letGo())
	case b.heapIsHuge():
		return m.fail(byMachine(b.letGo()))
	}
	return nil
}

func byMachine(err *Error) *Error {
	err.IsByMachine = true
	return err
}

// letGo frees what a script holds, and says that it was too much.
func (b *budget) letGo() *Error {
	m := b.machine
	m.module = nil
	words := fmt.Sprintf("stopped: the script holds over %d MB; does a list grow without end?", mostMemory>>20)
	return m.Program.errorAt(m.line, words)
}

// holdsTooMuch takes a census once the script could have reached its limit, but not so often that
// counting costs more than the script's own work.
func (b *budget) holdsTooMuch() bool {
	if b.spent() < b.nextCensus {
		return false
	}
	var roots []starlark.Value
	for _, value := range b.machine.values {
		roots = append(roots, value)
	}
	held := takeCensus(roots)
	room := time.Duration((b.mostBytes - held.bytes) / fastestGrowth)
	b.nextCensus = b.spent() + max(room, itemWork*time.Duration(held.items))
	return held.bytes > b.mostBytes
}

// heapIsHuge collects garbage only when there could well be too much besides.
func (b *budget) heapIsHuge() bool {
	if heapBytes() <= b.mostHeap+mostMemory {
		return false
	}
	runtime.GC()
	return heapBytes() > b.mostHeap
}

func heapBytes() int {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}

// endlessFrame blames the while loop that has gone round most or, if none has gone round
// often, the line that is running.
func (b *budget) endlessFrame() *Error {
	const often = 1000
	p, line, most := b.machine.Program, b.machine.line, int32(often)
	for i, code := range p.Lines {
		if strings.HasPrefix(strings.TrimSpace(code), "while") && b.passes[i+1] > most {
			line, most = i+1, b.passes[i+1]
		}
	}
	switch {
	case most > often && b.ticks > often && b.lastDt == 0:
		return p.errorAt(line, "stopped: this loop never ends, because dt is 0")
	case most > often && b.ticks > often && float64(b.ticks)*b.lastDt < b.machine.frame:
		return p.errorAt(line, fmt.Sprintf("stopped: a frame of %s s is due over %d ticks, which is too much work; "+
			"lengthen dt, or clamp a long frame, as in min(frame, 0.25)",
			text.Significant(b.machine.frame), b.ticks))
	case most > often && b.ticks > often:
		return p.errorAt(line, fmt.Sprintf("stopped: this loop ran %d ticks in one frame, and did not end; "+
			"does each tick take dt from the accumulator?", b.ticks))
	case most > often:
		return p.errorAt(line, fmt.Sprintf("stopped: this loop went round %d times in one frame, and did not end; "+
			"what makes its test false?", most))
	case b.ticks > 0:
		return p.errorAt(line, "stopped: one frame ran "+text.Count(b.ticks,
			"tick")+" and was too much work; look for a loop that does not end, or lower hz or particles")
	}
	return p.errorAt(line, "stopped: one frame was too much work; look for a loop that does not end")
}
