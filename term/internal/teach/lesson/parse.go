package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
)

// What fits a screen of 80x24.
const (
	captionLines = 3
	captionWidth = 78
	buttonWidth  = 16
)

// ParseNode returns the lesson in a file, or in a part of one.
func ParseNode(name string, root config.Node) (*Lesson, error) {
	whole := stack{readSection(embedded("base.yaml"), topKeys), readSection(root, topKeys)}
	lesson := &Lesson{Name: name, Symptom: text.OneLine(whole.value("symptom").text)}
	for _, part := range whole.list("parts") {
		if root.Err() == nil {
			lesson.Parts = append(lesson.Parts, whole.with(part).part())
		}
	}
	if lesson.Parts == nil {
		lesson.Parts = []Part{whole.part()}
	}
	if root.Err() != nil {
		return nil, root.Err()
	}
	return lesson, nil
}

func (st stack) part() Part {
	return Part{
		Title:   text.OneLine(st.value("title").text),
		HasFix:  st.hasFix() || stack(st.list("lanes")).hasFix() || stack(st.list("report")).hasFix(),
		Broken:  st.scenario(func(st stack) stack { return st }),
		Fixed:   st.scenario(stack.fixed),
		Engines: readEngines(st),
	}
}

// scenario resolves a part. finish adds the fixes to a stack, or does not.
func (st stack) scenario(finish func(stack) stack) (s Scenario) {
	all := finish(st)
	s.stack = all
	s.readWords(all)
	s.readStaging(all)
	lanes := func(key string) (lanes []Lane) {
		for i, own := range st.list(key) {
			if st.top().Err() == nil { // so that a broken file is refused quickly
				lanes = append(lanes, finish(st.with(own)).lane(i))
			}
		}
		return lanes
	}
	s.Lanes, s.Report = lanes("lanes"), lanes("report")
	if len(s.Lanes) == 0 {
		st.top().Fail("a lesson needs `lanes:`, a list of one to four, such as `- fps: 30`")
	}
	if st.top().Err() != nil {
		return s
	}
	if !all.says("view") && slices.ContainsFunc(s.Lanes, Lane.plots) {
		s.View = Curves
	}
	if all.says("button") || slices.ContainsFunc(s.Lanes, Lane.readsPresses) {
		s.Button = all.value("button").text
	}
	if slices.ContainsFunc(s.Lanes, Lane.hasOwnLoop) {
		s.Code = nil
	}
	s.readKnob(st)
	s.completeLanes()
	return s
}

func (s *Scenario) readWords(st stack) {
	s.Question, s.Caption = st.value("question").text, st.value("caption").text
	for _, words := range []value{st.value("question"), st.value("caption")} {
		if len(text.Wrap(words.text, captionWidth)) > captionLines {
			words.Fail("is over %d lines of %d columns", captionLines, captionWidth)
		}
	}
	if button := st.value("button"); text.Width(button.text) > buttonWidth || strings.Contains(button.text, "\n") {
		button.Fail("says what k does in up to %d columns, as in `button: jump`", buttonWidth)
	}
	s.Code = readCode(st.value("code"))
}

func (s *Scenario) readStaging(st stack) {
	view, playback := st.value("view"), st.value("playback")
	s.View = View(strings.ToLower(view.text))
	s.View = cmp.Or(nearestViews[s.View], s.View)
	if !slices.Contains(Views, s.View) {
		view.Fail("%.40q is not one of %s", view.text, Views)
	}
	var err error
	s.Playback, err = ParsePlayback(playback.text)
	playback.Blame(err)
	s.Link = readLink(st.value("link").Node)
}

// ParsePlayback reads a playback rate.
func ParsePlayback(text string) (loop.Rate, error) {
	var limits engine.Settings
	err := limits.Set(engine.NameSpeed, text)
	return limits.Values().Speed, err
}

// completeLanes is for when their settings are final.
func (s *Scenario) completeLanes() {
	s.nameLanes()
	s.writeLoops()
	if s.Link != nil {
		s.stack.value("link").Blame(checkLinked(s.Lanes))
	}
}

// compile returns a loop with setups above it as one program, or nil if there is no loop.
func compile(loop value, setups ...value) (*script.Program, error) {
	if strings.TrimSpace(loop.text) == "" {
		return nil, nil
	}
	var pieces []script.Piece
	for _, v := range append(setups, loop) {
		if v.IsGiven() {
			pieces = append(pieces, pieceOf(v.Node, v.typed))
		}
	}
	return script.CompilePieces(loop.File(), pieces...)
}

// ReadPicture returns the texts of some nodes as one picture or, given none, nil.
func ReadPicture(nodes ...config.Node) *script.Program {
	var pieces []script.Piece
	for _, node := range nodes {
		pieces = append(pieces, pieceOf(node, node.Text()))
	}
	if pieces == nil {
		return nil
	}
	picture, err := script.CompilePicture(nodes[0].File(), pieces...)
	nodes[0].Keep(err)
	return picture
}

// pieceOf returns code that is the text of a node, with its place in the file.
func pieceOf(node config.Node, code string) script.Piece {
	node.RefuseFolded()
	line, asWritten := node.TextPlace()
	return script.Piece{Text: code, FirstLine: line, Inline: !asWritten}
}

// calls reports whether the lane's script or its picture calls a function.
func (l Lane) calls(builtin string) bool {
	return l.Script != nil && l.Script.Calls(builtin) || l.Picture != nil && l.Picture.Calls(builtin)
}

// GivesVerdict reports whether the lane can say OK or WRONG of itself.
func (l Lane) GivesVerdict() bool { return l.calls("verdict") }

func (l Lane) plots() bool        { return l.calls("plot") }
func (l Lane) readsPresses() bool { return l.calls("pressed") }
func (l Lane) draws() bool        { return l.Picture != nil || l.Script != nil && l.Script.Draws() }

// blameHiddenSetup adds to a loop's error, if it would have none with a setup that another has replaced.
func (st stack) blameHiddenSetup(err error) error {
	var failure *script.Error
	inForce := st.value("setup")
	wouldMend := func(s *section) bool {
		_, err := compile(st.value("loop"), s.values["setup"], inForce)
		return s.values["setup"].IsGiven() && err == nil
	}
	if errors.As(err, &failure) && slices.ContainsFunc(st, wouldMend) {
		line, _ := inForce.TextPlace()
		failure.Words += fmt.Sprintf(". The setup on line %d takes the place of any other, so it has to repeat that",
			line)
	}
	return err
}

func (st stack) lane(index int) Lane {
	lane := Lane{Name: cmp.Or(text.OneLine(st.value("name").text), fmt.Sprint("lane ", index+1))}
	lane.givenName, lane.mistake = lane.Name, st.value("mistake")
	for _, s := range st {
		s.Keep(lane.config.Apply(s.settings))
	}
	var err error
	lane.setup, lane.loop = st.value("setup"), st.value("loop")
	lane.Script, err = compile(lane.loop, lane.setup)
	st.top().Keep(st.blameHiddenSetup(err))
	if picture := st.value("picture"); strings.TrimSpace(picture.text) != "" {
		if lane.Script == nil {
			picture.Fail("needs a `loop` in each lane, whose variables it draws")
		}
		lane.Picture = picture.compiled()
	}
	name := st.value("figure")
	switch {
	case st.says("figure"):
	case lane.plots():
		name.text = measure.PlotsFigure
	case lane.GivesVerdict():
		name.text = measure.VerdictFigure
	}
	figure := strings.ToLower(name.text)
	i := slices.Index(measure.FigureNames(), cmp.Or(nearestFigures[figure], figure))
	if i < 0 {
		name.Fail("no figure %.40q: there are %s", name.text, strings.Join(measure.FigureNames(), ", "))
		return lane
	}
	lane.Figure = &measure.Figures[i]
	return lane
}
