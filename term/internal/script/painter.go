package script

import (
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"

	"github.com/fixstep/fixstep/scene"
)

// The names that only a picture is given.
const (
	memoryName = "memory"
	loopName   = "loop"

	loopHas  = hidden + "has"
	loopsOwn = hidden + "borrow"
)

// A painter runs a lesson's picture after each frame of its loop. It is a machine of its own, with
// its own limits, and is given only copies. So a picture cannot change what the loop does.
type painter struct {
	*Machine
	names   starlark.StringDict
	globals starlark.StringDict // the loop's, after this frame
}

// A deed is what the loop has done, for its picture to read as loop.
type deed struct {
	drawn    scene.Vec // with its laps
	gameTime float64

	// These are of the latest frame.
	ticks, again, kicks int
	path                []scene.Vec // where each step of a world ended
}

// CompilePicture checks the text of a picture.
func CompilePicture(name string, pieces ...Piece) (*Program, error) {
	p := newProgram(name)
	p.isPicture = true
	return p.compile(pieces...)
}

func isPictureName(name string) bool {
	return name == memoryName || name == loopName || name == loopHas || name == loopsOwn
}

// borrowings returns statements that give each name in a picture the value that it has in the loop, if any.
func (r *rewriter) borrowings(at syntax.Position) (statements []syntax.Stmt) {
	for _, name := range slices.Sorted(maps.Keys(r.program.uses)) {
		quoted := &syntax.Literal{Token: syntax.STRING, TokenPos: at, Value: name}
		switch {
		case isGiven(name) && r.program.called[name], name == "True", name == "False", name == "None":
			continue
		case isGiven(name) || isPictureName(name) || starlark.Universe.Has(name):
			statements = append(statements, assign(ident(name, at), ident(name, at), at))
		}
		borrow := []syntax.Stmt{assign(ident(name, at), call(loopsOwn, at, quoted), at)}
		statements = append(statements, &syntax.IfStmt{If: at, Cond: call(loopHas, at, quoted), True: borrow})
	}
	return statements
}

func newPainter(loop *Machine) *painter {
	p := &painter{Machine: newMachine(loop.setup.Picture, loop.setup, loop.host), names: givenNames(loop.setup.Hz)}
	p.stage, p.loop = loop.stage, loop
	p.names[memoryName] = starlark.NewDict(0)
	for _, name := range []string{"frames", "step", "tick", "kick", "sleep", "draw", "send", "receive"} {
		p.names[name] = hiddenBuiltin(func(*Machine, starlark.Tuple) (starlark.Value, error) {
			return nil, fmt.Errorf("a picture only shows the loop, and cannot call %s: that belongs under loop", name)
		})
	}
	p.names[loopHas] = hiddenBuiltin(func(_ *Machine, args starlark.Tuple) (starlark.Value, error) {
		name, _ := starlark.AsString(args[0])
		_, isFunction := p.globals[name].(starlark.Callable) // which could change what the loop holds
		return starlark.Bool(p.globals.Has(name) && !isFunction && !isPictureName(name)), nil
	})
	p.names[loopsOwn] = hiddenBuiltin(func(_ *Machine, args starlark.Tuple) (starlark.Value, error) {
		name, _ := starlark.AsString(args[0])
		if err := p.budget.allow(size(p.globals[name])); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		copied, _ := deepCopy(p.globals[name])
		copied.Freeze()
		return copied, nil
	})
	return p
}

func (p *painter) paint() error {
	loop := p.loop
	var path starlark.Tuple
	for _, place := range loop.deed.path {
		path = append(path, starlark.Tuple{starlark.Float(place.X), starlark.Float(place.Y)})
	}
	p.names[loopName] = starlarkstruct.FromStringDict(starlark.String(loopName), starlark.StringDict{
		"x": starlark.Float(loop.deed.drawn.X), "y": starlark.Float(loop.deed.drawn.Y),
		"frame": starlark.Float(loop.frame), "time": starlark.Float(loop.deed.gameTime),
		"ticks": starlark.MakeInt(loop.deed.ticks), "again": starlark.MakeInt(loop.deed.again),
		"kicks": starlark.MakeInt(loop.deed.kicks), "path": path,
	})
	p.globals, p.module = loop.module.Globals(), nil
	p.budget.beginFrame()
	_, err := p.Program.code.Init(p.thread, p.names)
	if err != nil && p.err == nil {
		return p.Program.explainRun(err, loop.Program.names)
	}
	return p.err
}
