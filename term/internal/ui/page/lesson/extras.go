package lesson

import (
	"slices"
	"strings"

	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/page"
)

// drawOwnKeys writes those that only some lessons have at the left of the footer, and returns the rest.
// Where a knob's values do not fit, it gives only the one in force.
func (p *lessonPage) drawOwnKeys(footer canvas.Area) canvas.Area {
	const forKeys = 16 // help and quit
	if pace := p.Describe(); pace != "" && footer.W >= 100 {
		footer = footer.Part(0, 0, footer.Inset(1).Right(0, " "+pace+" ", canvas.Reverse), 1)
	}
	x := 1
	hint := func(key, words string) (start int) {
		if words == "" || x+len(key)+text.Width(words) >= footer.W-forKeys {
			return footer.W
		}
		start = footer.Label(x, 0, key, canvas.Bold) + 1
		x = footer.Label(start, 0, words, canvas.Plain) + 2
		return start
	}
	if p.currentPart().HasFix {
		hint("enter", "fix")
	}
	hint("k", p.scenario().Button)
	if knob := p.scenario().Knob; knob.Name != "" {
		values, inForce := slices.Clone(knob.Values), ""
		if knob.At >= 0 {
			inForce = "[" + values[knob.At] + "]"
			values[knob.At] = inForce
		}
		room := footer.W - forKeys - x - len("←→ ")
		words := text.Fitting(room, knob.Name+": "+strings.Join(values, " "), knob.Name+": "+inForce)
		before, _, _ := strings.Cut(words, inForce)
		footer.Label(hint("←→", words)+text.Width(before), 0, inForce, canvas.Bold)
	}
	return footer.Part(x-1, 0, footer.W, 1)
}

// renderEngines says what real engines call the thing that a part is about.
func renderEngines(c *canvas.Canvas, part *lesson.Part) string {
	const names = len("Ebitengine ")
	var rows [][2]string
	for i, name := range lesson.EngineNames {
		for _, line := range text.Wrap(c.Glyphs.Spell(part.Engines[i]), min(c.Width, 100)-names-4) {
			rows = append(rows, [2]string{name, line})
			name = ""
		}
	}
	return page.Framed(c, "in your engine: u closes it", page.Table(rows[:min(len(rows), c.Height-3)]))
}
