package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/recent"
	"github.com/fixstep/fixstep/term/internal/text"
)

// These keep the fullest drawing to a few milliseconds of the screen's time.
const (
	mostInAFrame = 1000 // sprites and lines
	keptMarks    = 2000
	longestText  = 400 // bytes
	mostSizes    = 4   // of one text

	drawingWork = 2 * time.Microsecond // of one call
)

var drawingBuiltins = []builtin{
	{"sprite", `sprite(x, y, "text"), and perhaps style="hero" or side="above"`, (*Machine).callSprite, textParameters},
	{"mark", `mark(x, y, "text"), and perhaps style="wrong" or side="above"`, (*Machine).callMark, textParameters},
	{"note", `note(x, y, "text"), and perhaps style="wrong"`, (*Machine).callNote, textParameters[:4]},
	{"line", `line(x1, y1, x2, y2), and perhaps style="ghost" or text="#"`, (*Machine).callLine,
		[]string{"x1", "y1", "x2", "y2", "style", "text"}},
	{"verdict", `verdict(ok, "text")`, (*Machine).callVerdict, []string{"ok", "text", "style"}},
	{"view", "view(left, right) or view(left, right, bottom, top)", (*Machine).callView,
		[]string{"left", "right", "bottom", "top"}},
}

var textParameters = []string{"x", "y", "text", "style", "side"}

func isDrawingCall(name string) bool {
	return slices.ContainsFunc(drawingBuiltins, func(b builtin) bool { return b.name == name })
}

// A stage gathers what a script and its picture draw. A frame's sprites and lines are shown only
// once it has ended, so that the last picture stays whole while the next is walked through.
type stage struct {
	shown                    history.Drawing
	lines, sprites           []history.Item // of the frame that is running
	fixedLines, fixedSprites int            // the first so many were drawn above the loop, and stay
}

func (s *stage) endSetup() {
	s.fixedLines, s.fixedSprites = len(s.lines), len(s.sprites)
	s.endFrame()
}

func (s *stage) endFrame() {
	s.shown.Lines = append(s.shown.Lines[:0], s.lines...)
	s.shown.Sprites = append(s.shown.Sprites[:0], s.sprites...)
	s.lines, s.sprites = s.lines[:s.fixedLines], s.sprites[:s.fixedSprites]
}

func (s *stage) checkRoom() error {
	if len(s.lines)+len(s.sprites) > mostInAFrame {
		return fmt.Errorf("stopped: one frame drew over %d sprites and lines; for a trail, use mark", mostInAFrame)
	}
	return nil
}

// Draws reports whether the script has any call that adds to the picture.
func (p *Program) Draws() bool {
	return slices.ContainsFunc(drawingBuiltins, func(b builtin) bool { return p.Calls(b.name) })
}

// Drawing returns what the script and its picture have drawn, or nil if neither draws.
func (m *Machine) Drawing() *history.Drawing {
	if m.painter == nil && !m.Program.Draws() {
		return nil
	}
	return &m.stage.shown
}

func (m *Machine) callSprite(args starlark.Tuple) (starlark.Value, error) {
	item, err := m.readItem(args[0], args[1], args[2], args[3], args[4])
	m.stage.sprites = append(m.stage.sprites, item)
	if item.Role == history.HeroRole {
		m.stage.shown.HasHero = true
	}
	return starlark.None, cmp.Or(err, m.stage.checkRoom())
}

func (m *Machine) callMark(args starlark.Tuple) (starlark.Value, error) {
	item, err := m.readItem(args[0], args[1], args[2], args[3], args[4])
	item.Role = cmp.Or(item.Role, history.GhostRole)
	marks := m.stage.shown.Marks
	if last := len(marks) - 1; last >= 0 && marks[last].At == item.At && slices.Equal(marks[last].Texts, item.Texts) {
		marks = marks[:last] // or a thing that stands still would crowd out its own trail
	}
	m.stage.shown.Marks = recent.Append(marks, item, recent.Last(keptMarks))
	return starlark.None, err
}

func (m *Machine) callNote(args starlark.Tuple) (_ starlark.Value, err error) {
	m.stage.shown.Note, err = m.readItem(args[0], args[1], args[2], args[3], nil)
	return starlark.None, err
}

func (m *Machine) callLine(args starlark.Tuple) (starlark.Value, error) {
	x, hasX := numberAt(args, 2)
	y, hasY := numberAt(args, 3)
	if !hasX || !hasY {
		return nil, errUsage
	}
	item, err := m.readItem(args[0], args[1], orElse(args[5], starlark.String("")), args[4], nil)
	item.To = scene.Vec{X: x, Y: y}
	m.stage.lines = append(m.stage.lines, item)
	return starlark.None, cmp.Or(err, m.stage.checkRoom())
}

func (m *Machine) callVerdict(args starlark.Tuple) (starlark.Value, error) {
	if _, isText := args[0].(starlark.String); isText || args[0] == nil {
		return nil, errUsage
	}
	words, err := m.readText(orElse(args[1], starlark.String("")))
	m.stage.shown.Verdict = history.Known(history.Verdict{OK: bool(args[0].Truth()), Words: text.OneLine(words)})
	return starlark.None, err
}

func (m *Machine) callView(args starlark.Tuple) (starlark.Value, error) {
	args[2], args[3] = orElse(args[2], starlark.Float(0)), orElse(args[3], starlark.Float(1))
	var edges [4]float64
	for i := range edges {
		edge, isNumber := numberAt(args, i)
		if !isNumber {
			return nil, errUsage
		}
		edges[i] = edge
	}
	w := history.Window{Left: edges[0], Right: edges[1], Bottom: edges[2], Top: edges[3]}
	if w.Left == w.Right && math.Abs(w.Left) < history.FarAway || w.Bottom == w.Top {
		return nil, errors.New("this view has no width or no height: " +
			"left and right have to differ, and so do bottom and top")
	}
	m.stage.shown.View = history.Known(w)
	return starlark.None, nil
}

// readItem reads what the drawing calls have in common. The style and the side may be nil.
func (m *Machine) readItem(x, y, texts, style, side starlark.Value) (item history.Item, err error) {
	var hasX, hasY bool
	item.At.X, hasX = starlark.AsFloat(withoutBool(x))
	item.At.Y, hasY = starlark.AsFloat(withoutBool(y))
	if !hasX || !hasY {
		return item, errUsage
	}
	sizes := starlark.Indexable(starlark.Tuple{texts})
	switch list := texts.(type) {
	case *starlark.List, starlark.Tuple:
		sizes = list.(starlark.Indexable)
	}
	if sizes.Len() == 0 || sizes.Len() > mostSizes {
		return item, fmt.Errorf(`a list gives 1 to %d sizes of one thing, as in ["o", "(o)"]; join lines with \n`,
			mostSizes)
	}
	for i := range sizes.Len() {
		words, err := m.readText(sizes.Index(i))
		if err != nil {
			return item, err
		}
		item.Texts = append(item.Texts, words)
	}
	var roleErr, sideErr error
	item.Role, roleErr = oneOf("style", style, history.Roles)
	item.Side, sideErr = oneOf("side", side, history.Sides)
	return item, cmp.Or(roleErr, sideErr)
}

func (m *Machine) readText(value starlark.Value) (string, error) {
	words, isText := value.(starlark.String)
	switch {
	case !isText:
		return "", errUsage
	case len(words) > longestText:
		return "", fmt.Errorf("a text to draw may have up to %d bytes", longestText)
	}
	return text.Printable(string(words)), m.budget.spend(drawingWork + itemWork*time.Duration(len(words)))
}

// oneOf returns the choice that a value names or, if it is nil, the zero one.
func oneOf[Choice ~string](parameter string, value starlark.Value, choices []Choice) (Choice, error) {
	name, _ := starlark.AsString(value)
	if value != nil && !slices.Contains(choices, Choice(name)) {
		return "", fmt.Errorf("%s has to be one of %q", parameter, choices)
	}
	return Choice(name), nil
}

func orElse(argument, usual starlark.Value) starlark.Value {
	if argument == nil {
		return usual
	}
	return argument
}

const longestPlotName = 200 // bytes

func (m *Machine) callPlot(args starlark.Tuple) (starlark.Value, error) {
	value, isNumber := numberAt(args, 1)
	name, isNamed := starlark.AsString(args[0])
	graphName, isGraphNamed := starlark.AsString(orElse(args[2], args[0]))
	switch {
	case !isNumber || !isNamed || !isGraphNamed:
		return nil, errUsage
	case max(len(name), len(graphName)) > longestPlotName:
		return nil, fmt.Errorf("the name of a plot may have up to %d bytes", longestPlotName)
	}
	graph := history.Graph{Name: graphName, IsLog: args[4] != nil && bool(args[4].Truth())}
	if args[3] != nil {
		var ends starlark.Tuple
		if list, isList := args[3].(starlark.Indexable); isList && list.Len() == 2 {
			ends = starlark.Tuple{list.Index(0), list.Index(1)}
		}
		low, hasLow := numberAt(ends, 0)
		high, hasHigh := numberAt(ends, 1)
		if !hasLow || !hasHigh || !(low < high) || math.IsInf(high-low, 0) || graph.IsLog && low <= 0 {
			return nil, errors.New("range is a low and a high number, as in range=(0, 1); a log scale starts above 0")
		}
		graph.Low, graph.High = low, high
	}
	return starlark.None, m.host.Plot(name, graph, value)
}
