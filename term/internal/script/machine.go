package script

import (
	"errors"
	"iter"
	"math/rand/v2"
	"time"

	"go.starlark.net/starlark"

	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// A Host is all that a script can reach.
type Host interface {
	BeforeLine()   // [Machine.Line] is about to run
	MayTick() bool // if not, the script ends there
	Tick(Tick)
	Kick()
	Draw(Picture)
	Plot(name string, graph history.Graph, value float64) error
	Print(line string)
	Pressed() bool
	Now() float64
	Sleep(seconds float64)
	Send(lane string, parcel Parcel) error
	Receive() ([]Parcel, error)
}

// A Setup is what a script starts with.
type Setup struct {
	Hz       float64
	Seed     uint64
	World    *scene.World  // for start; nobody may change it afterwards
	StepWork time.Duration // an estimate of the computer's time for one step of it

	Picture *Program // to run after each frame, or nil

	// Straight makes a belt's first particle run on in a straight line: its x counts
	// its laps, and a kick does not turn it.
	Straight bool
}

// A Machine is one run of a program. It is a coroutine, which stands still in frames()
// until it is given a frame.
type Machine struct {
	Program *Program

	host   Host
	setup  Setup
	random rand.PCG
	budget budget

	stage   *stage
	deed    deed
	rewind  rewind
	painter *painter // nil if it has no picture
	loop    *Machine // nil unless it is a picture

	thread *starlark.Thread
	module *starlark.Function // through which the globals are read
	resume func() (struct{}, bool)
	pause  func(struct{}) bool
	end    func()

	frame    float64 // the length of the one that is running
	frames   int64
	line     int
	lastLerp numberBlend
	err      error
}

// ErrStopped is the error of a script that its host has ended.
var ErrStopped = errors.New("the script was stopped")

// Start runs a program up to where it asks for its first frame. If [Machine.Err] is then
// nil, the machine has to be closed.
func Start(p *Program, setup Setup, host Host) *Machine {
	m := newMachine(p, setup, host)
	if setup.Picture != nil {
		m.painter = newPainter(m)
	}
	m.resume, m.end = iter.Pull(m.run)
	m.resume()
	m.stage.endSetup()
	return m
}

func newMachine(p *Program, setup Setup, host Host) *Machine {
	m := &Machine{Program: p, host: host, setup: setup, random: *rand.NewPCG(setup.Seed, 0x5c819), stage: new(stage)}
	m.thread = &starlark.Thread{Print: m.print}
	m.thread.SetLocal(machineKey, m)
	m.budget.start(m)
	return m
}

func (m *Machine) run(pause func(struct{}) bool) {
	m.pause = pause
	_, err := m.Program.code.Init(m.thread, givenNames(m.setup.Hz))
	switch {
	case m.err != nil:
	case err != nil:
		m.err = m.Program.explainRun(err, nil)
	case m.frames == 0:
		m.err = m.Program.errorAt(m.line,
			"the script ended without a frame: put its work under `for frame in frames():`")
	default:
		m.err = m.Program.errorAt(m.line, "the script ended after "+text.Count(m.frames, "frame")+
			": a game loop has to stay in `for frame in frames():`")
	}
}

// Frame runs one pass of the script's loop, unless the script has failed.
func (m *Machine) Frame(seconds float64) {
	m.frame = seconds
	m.frames++
	m.deed = deed{drawn: m.deed.drawn, gameTime: m.deed.gameTime, path: m.deed.path[:0]}
	m.budget.beginFrame()
	m.resume()
	if m.painter != nil && m.err == nil {
		m.err = m.painter.paint()
	}
	if m.err == nil {
		m.stage.endFrame()
	}
}

// Err returns why the script is no longer running: an [*Error], or [ErrStopped].
func (m *Machine) Err() error { return m.err }

// Line returns the line that runs next, from 1.
func (m *Machine) Line() int { return m.line }

// Work returns an estimate of the computer's time so far, the same on every machine.
func (m *Machine) Work() time.Duration {
	if m.painter == nil {
		return m.budget.spent()
	}
	return m.budget.spent() + m.painter.Work()
}

// Close ends the script. It is for between frames.
func (m *Machine) Close() { m.end() }

// fail ends the script before its next step.
func (m *Machine) fail(err error) error {
	if m.err == nil {
		m.err = err
	}
	m.thread.Cancel(err.Error())
	return err
}

const machineKey = "machine"

func machineOf(thread *starlark.Thread) *Machine { return thread.Local(machineKey).(*Machine) }

func (m *Machine) beforeLine(line int) {
	if m.module == nil { // the first line is always at the top level
		m.module = m.thread.DebugFrame(1).Callable().(*starlark.Function)
	}
	m.line = line
	m.budget.passes[line]++
	if m.loop == nil { // a picture is no part of a walk
		m.host.BeforeLine()
	}
}

func (m *Machine) print(_ *starlark.Thread, message string) {
	if m.budget.spend(printWork) == nil {
		m.host.Print(text.Printable(message))
	}
}

// endlessFrames is the value of frames(). Asking it for a frame ends the one before.
type endlessFrames struct {
	opaque
	machine *Machine
	line    int
}

func (f endlessFrames) Iterate() starlark.Iterator { return f }
func (f endlessFrames) Done()                      {}

func (f endlessFrames) Next(frame *starlark.Value) bool {
	m := f.machine
	m.releaseHeldTicks(false)
	m.line = f.line
	if m.err != nil || !m.pause(struct{}{}) {
		_ = m.fail(ErrStopped)
		return false
	}
	*frame = starlark.Float(m.frame)
	return m.budget.spend(frameWork) == nil
}

// opaque gives one of our own types what Starlark asks of every value.
type opaque string

func (o opaque) String() string        { return string(o) }
func (o opaque) Type() string          { return string(o) }
func (o opaque) Freeze()               {}
func (o opaque) Truth() starlark.Bool  { return true }
func (o opaque) Hash() (uint32, error) { return 0, errors.New("a " + string(o) + " cannot be a key") }
