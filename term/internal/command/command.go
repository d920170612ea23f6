// Package command has the names of the engine's commands as constants, so that the compiler
// catches a slip in one. The engine itself gives them as text.
package command

import "github.com/fixstep/fixstep/engine"

// A Name is that of a command.
type Name string

// NameOf returns a command's name. That of the zero command is empty.
func NameOf(c engine.Command) Name { return Name(c.Name()) }

// The commands that are treated in a way of their own.
const (
	Blend    Name = "blend"
	Braille  Name = "braille"
	Clear    Name = "clear"
	Compare  Name = "compare"
	Delay    Name = "delay"
	FPS      Name = "fps"
	Ghosts   Name = "ghosts"
	Guard    Name = "guard"
	Hitch    Name = "hitch"
	Hz       Name = "hz"
	Jitter   Name = "jitter"
	Kick     Name = "kick"
	MaxFrame Name = "max-frame"
	MaxTicks Name = "max-ticks"
	Pause    Name = "pause"
	Reset    Name = "reset"
	Scene    Name = "scene"
	Snap     Name = "snap"
	Speed    Name = "speed"
	Spike    Name = "spike"
	Step     Name = "step"
	TickCost Name = "tick-cost"
)
