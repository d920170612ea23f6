// Package lesson reads and runs lessons. A lesson is data: a few scripts with
// their own settings and modelled displays, first broken and then fixed.
package lesson

import (
	"cmp"
	"embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/teach/link"
	"github.com/fixstep/fixstep/term/internal/text"
)

// A Lesson is one classic bug, in one or more parts.
type Lesson struct {
	Name    string
	Symptom string // as a sufferer would put it
	Parts   []Part
	File    *script.Source // nil if it is built in
}

// A Part is one way to have the bug.
type Part struct {
	Title         string
	Broken, Fixed Scenario
	HasFix        bool                     // or else the two are the same
	Engines       [len(EngineNames)]string // what each calls the thing
}

// Scenario returns the part with the fix on or off.
func (p *Part) Scenario(fixed bool) *Scenario {
	if fixed {
		return &p.Fixed
	}
	return &p.Broken
}

// A Scenario is what is on the screen at one time.
type Scenario struct {
	Question string // stands in for the caption until a paused lesson starts
	Caption  string
	Button   string   // what k does, or "" if no lane would notice it
	Code     []string // to show in place of scripts that the author did not write
	View     View
	Playback loop.Rate      // modelled seconds per real second
	Link     *link.Settings // or nil
	Lanes    []Lane
	Report   []Lane // more lanes for --report alone, with figures too small to see
	Knob     Knob

	stack stack // that it was read from
}

// RunsScripts reports whether any lane on the screen has a script.
func (s *Scenario) RunsScripts() bool {
	return slices.ContainsFunc(s.Lanes, func(l Lane) bool { return l.Script != nil })
}

// Draws reports whether any lane has a picture, or a script that draws one.
func (s *Scenario) Draws() bool { return slices.ContainsFunc(s.Lanes, Lane.draws) }

// Script returns the scenario's own script, or else its first lane's, or else nil.
func (s *Scenario) Script() *script.Program {
	program, _ := compile(s.stack.value("loop"), s.stack.value("setup")) // it may need a setup that only lanes have
	for _, lane := range s.Lanes {
		program = cmp.Or(program, lane.Script)
	}
	return program
}

// A Lane is one modelled machine.
type Lane struct {
	Name     string
	Figure   *measure.Figure
	Script   *script.Program // or nil for the engine's loop
	Picture  *script.Program // or nil
	Straight bool            // as in [script.Setup]

	setup, loop value
	givenName   string // before a knob's value is put in
	config      config.Config
	mistake     value
}

func (l Lane) hasOwnLoop() bool { return strings.TrimSpace(l.loop.text) != "" }

// HasScreen reports whether a lane on a link shows anything. One whose picture only plots does not.
func (l Lane) HasScreen() bool {
	if l.Picture != nil {
		return l.Picture.Draws() || l.Script.Draws()
	}
	return l.draws() || l.calls("draw")
}

// A View is a way to draw lanes.
type View string

// The views.
const (
	Rows     View = "rows"     // each lane's drawing or world, one above the other
	Columns  View = "columns"  // the same, side by side
	Timeline View = "timeline" // each lane's frames and ticks
	Curves   View = "curves"   // a graph for each name that scripts plot
)

// Views lists them.
var Views = []View{Rows, Columns, Timeline, Curves}

//go:embed lessons/*.yaml base.yaml
var files embed.FS

// A Group is lessons that belong together.
type Group struct {
	Title string
	Names []string
}

// Groups holds the built-in lessons in the order to teach them. The first is a first course.
var Groups = []Group{
	{"core", []string{"frame-locked", "variable-step", "accumulator", "interpolation", "spiral", "input"}},
	{"stalls", []string{"tunnelling", "catch-up", "wall-clock"}},
	{"drawing", []string{"latency", "stale-previous", "teleport", "camera", "beat", "pause"}},
	{"speed", []string{"delta", "damping", "cooldown", "force", "integrator", "slow-motion", "drift"}},
	{"network", []string{"sleep", "snapshots", "prediction", "clock-sync", "lockstep", "rollback"}},
}

// Names lists the built-in lessons in that order.
var Names = func() (names []string) {
	for _, group := range Groups {
		names = append(names, group.Names...)
	}
	return names
}()

// Source returns the file of a built-in lesson.
func (l *Lesson) Source() (string, error) {
	if l.File != nil {
		return "", fmt.Errorf("%s is a file already: only a built-in lesson has a source to print", l.Name)
	}
	return text.BuiltIn(files, "lessons/"+l.Name+".yaml"), nil
}

// BuiltIn returns the lesson with one of the [Names].
func BuiltIn(name string) *Lesson {
	lesson, err := ParseNode(name, embedded("lessons/"+name+".yaml"))
	if err != nil {
		panic("lesson: a built-in lesson is broken: " + err.Error())
	}
	return lesson
}

// SymptomOf returns that of a built-in lesson, which is far less work than to open it.
func SymptomOf(name string) string {
	return text.OneLine(embedded("lessons/" + name + ".yaml").Get("symptom").Text())
}

// Read returns the lesson in a user's file, as that was last taken.
func Read(file *script.Source) (*Lesson, error) {
	if err := file.Err(); err != nil {
		return nil, err
	}
	lesson, err := Parse(file.Name, file.Bytes())
	if err == nil {
		lesson.File = file
	}
	return lesson, err
}

// Parse returns the lesson in a text, and names it after the path of that.
func Parse(path string, yaml []byte) (*Lesson, error) {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return ParseNode(text.PrintableLine(name), config.Parse(path, yaml))
}

func embedded(path string) config.Node { return config.Parse(path, []byte(text.BuiltIn(files, path))) }
