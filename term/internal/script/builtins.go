package script

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"

	"github.com/fixstep/fixstep/scene"
)

// A builtin is a function that scripts are given.
type builtin struct {
	name  string
	usage string // the ways to call it
	run   func(*Machine, starlark.Tuple) (starlark.Value, error)

	// Unless it is nil, arguments may be named, and run gets one for each of these: nil if it was left out.
	parameters []string
}

var builtins = append([]builtin{
	{"frames", "frames()", (*Machine).callFrames, nil},
	{"start", "start()", (*Machine).callStart, startParameters},
	{"step", "step(world, dt), and perhaps again=True", (*Machine).callStep, []string{"world", "dt", "again"}},
	{"tick", "tick(dt), and perhaps again=True", (*Machine).callTick, []string{"dt", "again"}},
	{"pressed", "pressed()", (*Machine).callPressed, nil},
	{"kick", "kick(world) or kick()", (*Machine).callKick, nil},
	{"lerp", "lerp(a, b, t), where a and b are two numbers or two worlds", (*Machine).callLerp, nil},
	{"extrapolate", "extrapolate(world, seconds)", (*Machine).callExtrapolate, nil},
	{"draw", "draw(world), draw(x) or draw(x, y)", (*Machine).callDraw, nil},
	{"plot", `plot("name", number), and perhaps graph="name", range=(0, 1) or log=True`, (*Machine).callPlot,
		[]string{"name", "value", "graph", "range", "log"}},
	{"now", "now()", (*Machine).callNow, nil},
	{"sleep", "sleep(seconds)", (*Machine).callSleep, nil},
	{"send", `send("lane", value)`, (*Machine).callSend, nil},
	{"receive", "receive()", (*Machine).callReceive, nil},
	{"random", "random()", (*Machine).callRandom, nil},
	{"float32", "float32(number)", (*Machine).callFloat32, nil},
}, drawingBuiltins...)

// Names returns the names that a script is given, besides Starlark's own.
func Names() []string {
	names := []string{"hz", "math"}
	for _, b := range builtins {
		names = append(names, b.name)
	}
	return names
}

// given holds every name that a script starts with, hidden ones included. Only hz differs
// from run to run.
var given = func() starlark.StringDict {
	all := starlark.StringDict{"hz": starlark.None, "math": starlarkmath.Module}
	for _, b := range builtins {
		all[b.name] = starlark.NewBuiltin(b.name, b.call)
	}
	addOperators(all)
	addChecks(all)
	all[atLine] = hiddenBuiltin(func(m *Machine, args starlark.Tuple) (starlark.Value, error) {
		line, err := starlark.AsInt32(args[0])
		m.beforeLine(line)
		return starlark.True, err
	})
	return all
}()

func isGiven(name string) bool { return given.Has(name) }

func givenNames(hz float64) starlark.StringDict {
	names := maps.Clone(given)
	names["hz"] = starlark.Float(hz)
	return names
}

func hiddenBuiltin(run func(*Machine, starlark.Tuple) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(hidden, func(
		thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
	) (starlark.Value, error) {
		return run(machineOf(thread), args)
	})
}

// errUsage is what a builtin returns for arguments that fit none of its forms.
var errUsage = errors.New("wrong arguments")

func (b builtin) call(
	thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
) (starlark.Value, error) {
	inOrder, err := b.arrange(args, named)
	if err != nil {
		return nil, err
	}
	result, err := b.run(machineOf(thread), inOrder)
	if !errors.Is(err, errUsage) {
		return result, err
	}
	kinds := make([]string, len(args))
	for i, arg := range args {
		kinds[i] = kindOf(arg)
	}
	hint := ""
	if slices.Contains(kinds, "function") {
		hint = "; was a function such as start given without its ()?"
	}
	return nil, fmt.Errorf("this is %s(%s): write %s%s", b.name, strings.Join(kinds, ", "), b.usage, hint)
}

// arrange puts named arguments in their places.
func (b builtin) arrange(args starlark.Tuple, named []starlark.Tuple) (starlark.Tuple, error) {
	switch {
	case b.parameters == nil && len(named) > 0:
		return nil, fmt.Errorf("%s takes its arguments in order, without names: write %s", b.name, b.usage)
	case b.parameters == nil:
		return args, nil
	case len(args) > len(b.parameters):
		return nil, fmt.Errorf("%s has too many arguments: write %s", b.name, b.usage)
	}
	inOrder := make(starlark.Tuple, len(b.parameters))
	copy(inOrder, args)
	for _, pair := range named {
		name, _ := starlark.AsString(pair[0])
		i := slices.Index(b.parameters, name)
		if i < len(args) {
			return nil, fmt.Errorf("%s has no place for %.40s=: write %s", b.name, name, b.usage)
		}
		inOrder[i] = pair[1]
	}
	return inOrder, nil
}

func kindOf(v starlark.Value) string {
	switch v.(type) {
	case starlark.Int, starlark.Float:
		return "number"
	case starlark.Callable:
		return "function"
	case starlark.NoneType:
		return "None"
	}
	return v.Type()
}

// numberAt returns an argument if there is one, and it is a number.
func numberAt(args starlark.Tuple, i int) (float64, bool) {
	if i >= len(args) {
		return 0, false
	}
	return starlark.AsFloat(withoutBool(args[i]))
}

// worldAt returns an argument if there is one, and it is a world; or else nil.
func worldAt(args starlark.Tuple, i int) *world {
	if i >= len(args) {
		return nil
	}
	w, _ := args[i].(*world)
	return w
}

// withoutArguments returns a result, if there are no arguments.
func withoutArguments(args starlark.Tuple, result starlark.Value) (starlark.Value, error) {
	if len(args) > 0 {
		return nil, errUsage
	}
	return result, nil
}

func (m *Machine) callFrames(args starlark.Tuple) (starlark.Value, error) {
	return withoutArguments(args, endlessFrames{"frames", m, m.line})
}

// The mistakes that belong to a world, and not to a loop. The two lists are in the same order.
var (
	startParameters = []string{"own_random", "backwards", "fused", "streaks"}
	worldMistakes   = []func(*world){
		func(w *world) { w.scene.Reseed(w.scene.Hash()) },
		func(w *world) { w.scene.BreakByReversing() },
		func(w *world) { w.scene.BreakByFusing() },
		func(w *world) { w.streaks = true },
	}
)

func (m *Machine) callStart(args starlark.Tuple) (starlark.Value, error) {
	w, work := newWorld(m.setup), time.Duration(0)
	for i, argument := range args {
		isAsked, isTruth := truthOf(argument)
		if !isTruth {
			return nil, errUsage
		}
		if isAsked {
			w = w.copied()
			worldMistakes[i](w)
			work += 2 * w.copyWork()
		}
	}
	return w, m.budget.spend(work)
}

func (m *Machine) callPressed(args starlark.Tuple) (starlark.Value, error) {
	return withoutArguments(args, starlark.Bool(m.host.Pressed()))
}

func (m *Machine) callNow(args starlark.Tuple) (starlark.Value, error) {
	return withoutArguments(args, starlark.Float(m.host.Now()))
}

func (m *Machine) callRandom(args starlark.Tuple) (starlark.Value, error) {
	return withoutArguments(args, starlark.Float(float64(m.random.Uint64()>>11)/(1<<53)))
}

func (m *Machine) callFloat32(args starlark.Tuple) (starlark.Value, error) {
	x, ok := numberAt(args, 0)
	if !ok || len(args) != 1 {
		return nil, errUsage
	}
	return starlark.Float(float32(x)), nil
}

func (m *Machine) callKick(args starlark.Tuple) (starlark.Value, error) {
	w := worldAt(args, 0)
	if len(args) > 1 || len(args) == 1 && w == nil {
		return nil, errUsage
	}
	m.host.Kick()
	m.deed.kicks++
	if w == nil {
		return starlark.None, nil
	}
	return w.kicked(), m.budget.spend(2 * w.copyWork())
}

// A numberBlend is a call of lerp with numbers, and its result.
type numberBlend struct {
	from, to, share, result float64
	made                    bool
}

func (m *Machine) callLerp(args starlark.Tuple) (starlark.Value, error) {
	share, ok := numberAt(args, 2)
	if !ok || len(args) != 3 {
		return nil, errUsage
	}
	if from, to := worldAt(args, 0), worldAt(args, 1); from != nil && to != nil {
		if len(from.scene.Current()) != len(to.scene.Current()) {
			return nil, errors.New("these two worlds have different numbers of particles")
		}
		return blendWorlds(from, to, share), m.budget.spend(to.copyWork())
	}
	from, isFrom := numberAt(args, 0)
	to, isTo := numberAt(args, 1)
	if !isFrom || !isTo {
		return nil, errUsage
	}
	m.lastLerp = numberBlend{from, to, share, lerp(from, to, share), true}
	return starlark.Float(m.lastLerp.result), nil
}

func (m *Machine) callExtrapolate(args starlark.Tuple) (starlark.Value, error) {
	from := worldAt(args, 0)
	seconds, ok := numberAt(args, 1)
	if from == nil || !ok || len(args) != 2 {
		return nil, errUsage
	}
	return from.extrapolated(seconds), m.budget.spend(from.copyWork())
}

// A Picture is one call of draw.
type Picture struct {
	World *scene.World // nil if numbers were drawn
	At    scene.Vec    // the numbers, or the first particle
	Age   float64      // of the world, in seconds
	Laps  float64      // to add to At.X, in a world that is straight

	// If it came straight from lerp, it lies a share of the way from Previous to Current.
	Blended           bool
	Previous, Current scene.Vec
	PreviousAge       float64
	Share             float64
}

func (m *Machine) callDraw(args starlark.Tuple) (starlark.Value, error) {
	if w := worldAt(args, 0); w != nil && len(args) == 1 {
		m.host.Draw(w.picture())
		m.deed.drawn = w.unwrapped()
		return starlark.None, nil
	}
	x, hasX := numberAt(args, 0)
	y, hasY := numberAt(args, 1)
	switch {
	case hasX && len(args) == 1:
		y = 0.5
	case !hasX || !hasY || len(args) != 2:
		return nil, errUsage
	}
	p := Picture{At: scene.Vec{X: x, Y: y}}
	if blend := m.lastLerp; blend.made && blend.result == x && len(args) == 1 {
		p.Blended, p.Share = true, blend.share
		p.Previous, p.Current = scene.Vec{X: blend.from, Y: y}, scene.Vec{X: blend.to, Y: y}
	}
	m.host.Draw(p)
	m.deed.drawn = p.At
	return starlark.None, nil
}

func (m *Machine) callSleep(args starlark.Tuple) (starlark.Value, error) {
	seconds, ok := numberAt(args, 0)
	switch {
	case !ok || len(args) != 1:
		return nil, errUsage
	case math.IsNaN(seconds):
		return nil, errors.New("the time to sleep is not a number")
	}
	m.host.Sleep(max(seconds, 0)) // a deadline that has passed needs no wait
	return starlark.None, nil
}
