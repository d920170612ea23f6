package lesson

import (
	"slices"
	"strings"

	"github.com/fixstep/fixstep/term/internal/text"
)

// EngineNames are the engines whose words a lesson can give.
var EngineNames = [...]string{"Unity", "Godot", "Bevy", "Ebitengine"}

// readEngines returns what each engine calls the thing. What the lesson leaves out comes
// from the sections under it.
func readEngines(st stack) (words [len(EngineNames)]string) {
	for _, s := range st {
		for field := range s.Get("engines").Fields {
			i := slices.IndexFunc(EngineNames[:], func(name string) bool { return strings.EqualFold(name, field.Key) })
			if i < 0 {
				field.Fail("is not one of unity, godot, bevy, ebitengine")
				break
			}
			words[i] = text.PrintableLine(field.Text())
		}
	}
	return words
}
