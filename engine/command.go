package engine

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine/internal/timetext"
)

// A Command is something to do to a running loop: "kick", "spike:300ms", or a
// setting's name with a new value, such as "hz:30". Without a value, a setting
// that has a key moves on to its next one, as the key does.
//
// One that a user has typed has to come from [ParseCommand], which checks it.
type Command struct {
	Name  Name
	Value string
}

// The actions are the commands that set no setting. The timed ones may take a time.
var (
	actions = []Name{
		NameSpike, NameHitch, NameClear, NamePause, NameResume, NameTick, NameFrame, NameKick, NameReset,
	}
	timedActions = []Name{NameSpike, NameHitch, NameFrame}
)

// CommandNames returns the name of every command.
func CommandNames() []string {
	var names []string
	for _, name := range append(slices.Clip(actions), NameGuard) {
		names = append(names, string(name))
	}
	for _, setting := range settingTable {
		if setting.live {
			names = append(names, string(setting.Name))
		}
	}
	return names
}

// ParseCommand reads "NAME" or "NAME:VALUE". A value has its setting's limits.
func ParseCommand(text string) (Command, error) {
	name, value, _ := strings.Cut(strings.ToLower(text), ":")
	name = strings.TrimSpace(name)
	if strings.ContainsAny(name, "= ") {
		return Command{}, fmt.Errorf("%.40q: a value follows a colon, as in hz:30", text)
	}
	if !slices.Contains(CommandNames(), name) {
		return Command{}, fmt.Errorf("no command %.40q: there are %s", name, strings.Join(CommandNames(), ", "))
	}
	c := Command{Name(name), strings.Join(strings.Fields(value), " ")}
	if err := c.check(); err != nil {
		return Command{}, fmt.Errorf("%s: %w", name, err)
	}
	return c, nil
}

func (c Command) check() error {
	var scratch Settings
	switch {
	case c.isRelative():
		return nil
	case c.Name == NameGuard:
		return fmt.Errorf("%.40q is not one of %s", c.Value, strings.Join(guards, ", "))
	case slices.Contains(timedActions, c.Name):
		return scratch.Set(NameSpike, c.Value)
	case !slices.Contains(actions, c.Name):
		return scratch.Set(c.Name, c.Value)
	case c.Value != "":
		return fmt.Errorf("takes no value, but has %.40q", c.Value)
	}
	return nil
}

// ShapesWorld reports whether the command changes what a fixed-step world is at a
// given tick. The rest change only when ticks run, or how they are drawn.
func (c Command) ShapesWorld() bool {
	return c.Name == NameKick || c.Name == NameReset || c.Name == NameHz || c.Name == NameScene
}

// String returns the command as [ParseCommand] reads it.
func (c Command) String() string {
	return strings.TrimSuffix(string(c.Name)+":"+c.Value, ":")
}

// duration returns the checked value of a timed action.
func (c Command) duration() time.Duration {
	d, _ := timetext.Parse(c.Value, time.Millisecond)
	return d
}

// Give obeys a command that needs no value.
func (c *Controls) Give(name Name) { c.Do(Command{Name: name}) }

// Do obeys a command.
func (c *Controls) Do(command Command) {
	switch {
	case command.Name == NameGuard:
		c.chooseGuard(Name(command.Value))
	case command.isRelative():
		c.carryOut(Command{command.Name, relatives[command.Name].value(c, command.Value)})
	default:
		c.carryOut(command)
	}
	if c.autoCap && (command.Name == NameHz || command.Name == NameSpeed) {
		c.chooseGuard(NameMaxTicks)
	}
}

// carryOut obeys a command whose value is definite.
func (c *Controls) carryOut(command Command) {
	switch command.Name {
	case NameKick, NameReset: // these are wholly the loop's
	case NameSpike, NameHitch:
		c.Owe(command.duration())
	case NameClear:
		c.settings.v.Jitter, c.settings.v.Delay, c.settings.v.TickCost = 0, 0, 0
		c.owed = 0
	case NamePause:
		c.paused = true
	case NameResume:
		c.paused, c.steps = false, nil
	case NameTick, NameFrame:
		if c.paused {
			c.steps = append(c.steps, command)
		}
	default:
		must(c.settings.Set(command.Name, command.Value))
		c.autoCap = c.autoCap && command.Name != NameMaxFrame && command.Name != NameMaxTicks
	}
	c.loopsPart(command)
	for _, o := range c.observers {
		if o.Command != nil {
			o.Command(cueAfter(c.ticks, command))
		}
	}
}

// must is for errors that the limits of the settings rule out.
func must(err error) {
	if err != nil {
		panic("engine: a checked value was refused: " + err.Error())
	}
}
