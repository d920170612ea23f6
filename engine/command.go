package engine

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine/internal/timetext"
)

// A Command is something to do to a running engine: "kick", "spike:300ms", or a
// setting's name with a new value, such as "hz:30". Without a value, a setting
// that has a key moves on to its next one, as the key does.
type Command struct{ name, value string }

// An action is a command that is not a setting.
type action struct {
	name  string
	timed bool // it may take a time
	run   func(*Engine, Command)
}

var actions = []action{
	{"spike", true, (*Engine).stall},
	{"hitch", true, (*Engine).stall},
	{"clear", false, (*Engine).clearLag},
	{"pause", false, (*Engine).pause},
	{resumeName, false, (*Engine).resume},
	{tickName, false, (*Engine).stepByHand},
	{frameName, true, (*Engine).stepByHand},
	{kickName, false, (*Engine).kick},
	{resetName, false, (*Engine).reset},
}

// The commands that the engine treats in a way of their own.
const (
	kickName   = "kick"
	resetName  = "reset"
	guardName  = "guard"
	tickName   = "tick"
	frameName  = "frame"
	resumeName = "resume"
	hzName     = "hz"
	sceneName  = "scene"
	speedName  = "speed"
)

func findAction(name string) *action {
	for i := range actions {
		if actions[i].name == name {
			return &actions[i]
		}
	}
	return nil
}

// CommandNames returns the name of every command.
func CommandNames() []string {
	var names []string
	for _, action := range actions {
		names = append(names, action.name)
	}
	names = append(names, guardName)
	for _, setting := range settingTable {
		if setting.live {
			names = append(names, setting.name)
		}
	}
	return names
}

// ParseCommand reads "NAME" or "NAME:VALUE". A value has its setting's limits.
func ParseCommand(text string) (Command, error) {
	name, value, _ := strings.Cut(strings.ToLower(text), ":")
	c := Command{strings.TrimSpace(name), strings.Join(strings.Fields(value), " ")}
	if strings.ContainsAny(c.name, "= ") {
		return Command{}, fmt.Errorf("%.40q: a value follows a colon, as in hz:30", text)
	}
	if !slices.Contains(CommandNames(), c.name) {
		return Command{}, fmt.Errorf("no command %.40q: there are %s", c.name, strings.Join(CommandNames(), ", "))
	}
	if err := c.check(); err != nil {
		return Command{}, fmt.Errorf("%s: %w", c.name, err)
	}
	return c, nil
}

func (c Command) check() error {
	var scratch Settings
	switch action := findAction(c.name); {
	case c.isRelative():
		return nil
	case c.name == guardName:
		return fmt.Errorf("%.40q is not one of %s", c.value, strings.Join(guards, ", "))
	case action == nil:
		return scratch.Set(c.name, c.value)
	case action.timed:
		return scratch.Set("spike", c.value)
	case c.value != "":
		return fmt.Errorf("takes no value, but has %.40q", c.value)
	}
	return nil
}

// Name returns the part before the colon.
func (c Command) Name() string { return c.name }

// ShapesWorld reports whether the command changes what a fixed-step world is at a
// given tick. The rest change only when ticks run, or how they are drawn.
func (c Command) ShapesWorld() bool {
	return c.name == kickName || c.name == resetName || c.name == hzName || c.name == sceneName
}

// String returns the command as [ParseCommand] reads it.
func (c Command) String() string {
	if c.value == "" {
		return c.name
	}
	return c.name + ":" + c.value
}

// duration returns the checked value of a timed action.
func (c Command) duration() time.Duration {
	d, _ := timetext.Parse(c.value, time.Millisecond)
	return d
}

// Do obeys a command. The zero Command does nothing.
func (e *Engine) Do(c Command) {
	switch {
	case c.name == "":
	case c.name == guardName:
		e.chooseGuard(c.value)
	case c.isRelative():
		e.obey(Command{c.name, relatives[c.name].value(e, c.value)})
	default:
		e.obey(c)
	}
	if e.autoCap && (c.name == hzName || c.name == speedName) {
		e.chooseGuard("max-ticks")
	}
}

// obey carries out a command whose value is definite.
func (e *Engine) obey(c Command) {
	if action := findAction(c.name); action != nil {
		action.run(e, c)
	} else {
		e.change(c)
	}
	for _, o := range e.observers {
		if o.Command != nil {
			o.Command(cueAfter(e.ticks, c))
		}
	}
}

func (e *Engine) change(c Command) {
	must(e.settings.Set(c.name, c.value))
	must(e.loop.Configure(e.settings.v.Loop()))
	switch c.name {
	case "scene":
		e.restartWorld()
	case "max-frame", "max-ticks":
		e.autoCap = false
	case "step":
		e.world.Keep() // the last step was of another length, and must not be blended
	}
}

// must is for errors that the limits of the settings rule out.
func must(err error) {
	if err != nil {
		panic("engine: a checked value was refused: " + err.Error())
	}
}

func (e *Engine) restartWorld() {
	v := &e.settings.v
	must(e.world.Reset(v.Scene, v.Particles, v.Seed))
	e.mistake.Start(e.world)
}

func (e *Engine) reset(Command) {
	e.restartWorld()
	e.tally = tally{ledger: e.loop.Ledger()}
}

func (e *Engine) stall(c Command) { e.lag.Owe(c.duration()) }

func (e *Engine) clearLag(Command) {
	v := &e.settings.v
	v.Jitter, v.Delay, v.TickCost = 0, 0, 0
	e.lag.Take()
}

func (e *Engine) pause(Command) {
	if !e.Paused() {
		e.loop.Pause()
		if e.ticks > e.last.TotalTicks { // in the middle of a batch
			e.loop.Cut()
		}
	}
}

func (e *Engine) resume(Command) {
	e.loop.Resume()
	e.steps = nil
}

func (e *Engine) stepByHand(c Command) {
	if e.Paused() {
		e.steps = append(e.steps, c)
	}
}

// kick latches a kick. Two before the same tick are one, as two presses of a
// jump key would be.
func (e *Engine) kick(Command) {
	e.tally.presses++
	if e.input.Len() == 0 {
		e.input.Put(kick{})
	}
}
