package lesson

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
)

const mostKnobValues = 8

// A Knob is one setting of the lanes or of the link, or one variable of the setup, that a class can turn.
// The zero Knob is none.
type Knob struct {
	Name   string
	Values []string
	At     int // the value in force, or -1 if that is not among them

	linkKey    string // if it turns the link
	isVariable bool
	lanes      []int // that it turns
}

func (s *Scenario) readKnob(st stack) {
	node := st.value("knob").Node
	if !node.IsGiven() {
		return
	}
	var fields []config.Node
	if node.IsMapping() {
		fields = slices.Collect(node.Fields)
	}
	if len(fields) != 1 {
		node.Fail("takes one name and its values, as in `knob: {fps: [30, 60, 144]}`")
		return
	}
	field := fields[0]
	if count := len(slices.Collect(field.Items)); count < 2 || count > mostKnobValues {
		field.Fail("needs a list of 2 to %d values", mostKnobValues)
	}
	s.Knob = Knob{Name: field.Key, At: -1}
	for _, typed := range field.Texts() {
		s.Knob.Values = append(s.Knob.Values, text.PrintableLine(typed))
	}
	settings := config.SettingKeys()
	s.findVariable(slices.Contains(settings, field.Key))
	switch key, isOfLink := strings.CutPrefix(field.Key, "link."); {
	case isOfLink && s.Link == nil:
		field.Fail("needs a link to turn, such as `link: 100ms`")
	case isOfLink:
		s.Knob.linkKey = key
	case !s.Knob.isVariable && !slices.Contains(settings, field.Key):
		field.Fail("a knob turns a setting, or a variable that `setup` assigns; %s",
			config.Suggest(field.Key, settings))
	}
	s.chooseLanesToTurn(st.list("lanes"))
	for i, item := range slices.Collect(field.Items) { // of which there are none after an error
		turned, err := s.Turned(i)
		item.Blame(err)
		if err == nil && s.hasKnobAsIn(turned) {
			s.Knob.At = i
		}
	}
}

// findVariable sees whether a setup assigns the knob's name. If that is a setting's too, as speed is,
// the knob turns the variable only if it has the setup's value among its own.
func (s *Scenario) findVariable(isSetting bool) {
	for _, lane := range s.Lanes {
		assignment, isAssigned := script.Assignments(lane.setup.typed).Find(s.Knob.Name)
		isOwn := func(typed string) bool { return isSameValue(asCode(typed), assignment.Value) }
		if isAssigned && lane.Script != nil && (!isSetting || slices.ContainsFunc(s.Knob.Values, isOwn)) {
			s.Knob.Name, s.Knob.isVariable = assignment.Name, true
		}
	}
}

// chooseLanesToTurn takes the lanes that do not give the value themselves or, if all do, the last.
func (s *Scenario) chooseLanesToTurn(sections []*section) {
	names := []engine.Name{engine.Name(s.Knob.Name)}
	if names[0] == engine.NameHz || names[0] == engine.NameDt {
		names = []engine.Name{engine.NameHz, engine.NameDt}
	}
	setsIt := func(e config.Entry) bool { return slices.Contains(names, e.Name) }
	last := 0
	for i, own := range sections {
		givesIt := slices.ContainsFunc(own.settings, setsIt)
		if s.Knob.isVariable {
			givesIt = own.Get("setup").IsGiven()
		}
		if s.Knob.isVariable && s.Knob.valueIn(&s.Lanes[i]) == "" {
			continue
		}
		last = i
		if !givesIt {
			s.Knob.lanes = append(s.Knob.lanes, i)
		}
	}
	if s.Knob.lanes == nil {
		s.Knob.lanes = []int{last}
	}
}

func (k *Knob) valueIn(lane *Lane) string {
	if !k.isVariable {
		return lane.config.Settings.Get(engine.Name(k.Name))
	}
	assignment, _ := script.Assignments(lane.setup.typed).Find(k.Name)
	return assignment.Value
}

func (s *Scenario) hasKnobAsIn(other *Scenario) bool {
	k := &s.Knob
	if k.linkKey != "" {
		return *s.Link == *other.Link
	}
	a, b := &s.Lanes[k.lanes[0]], &other.Lanes[k.lanes[0]]
	return a.config.Settings == b.config.Settings && isSameValue(k.valueIn(a), k.valueIn(b))
}

func isSameValue(a, b string) bool {
	x, xErr := strconv.ParseFloat(a, 64)
	y, yErr := strconv.ParseFloat(b, 64)
	plain := strings.NewReplacer(" ", "", "'", `"`)
	return xErr == nil && yErr == nil && x == y || plain.Replace(a) == plain.Replace(b)
}

var arithmetic = regexp.MustCompile(`^[-+.\d][-+*/.\deE ]*$`)

// asCode returns a knob's value as a script would spell it: a number, a truth, or else text.
func asCode(typed string) string {
	switch lower := strings.ToLower(typed); {
	case arithmetic.MatchString(typed):
		return typed
	case lower == "true", lower == "false":
		return strings.ToUpper(lower[:1]) + lower[1:]
	}
	return strconv.Quote(typed)
}

// Turned returns the scenario with its knob at one of its values. Once a lesson has been read, none gives an error.
func (s *Scenario) Turned(to int) (*Scenario, error) {
	turned := *s
	turned.Lanes, turned.Report, turned.Knob.At = slices.Clone(s.Lanes), slices.Clone(s.Report), to
	if err := turned.applyKnob(s.Knob.Values[to]); err != nil {
		return nil, err
	}
	turned.completeLanes()
	return &turned, nil
}

// applyKnob gives a value to the link, or to each lane that the knob turns.
func (s *Scenario) applyKnob(typed string) (err error) {
	knob := &s.Knob
	if knob.linkKey != "" {
		s.Link = new(*s.Link)
		return setLink(s.Link, knob.linkKey, typed)
	}
	for _, i := range knob.lanes {
		lane := &s.Lanes[i]
		if knob.isVariable {
			assignment, _ := script.Assignments(lane.setup.typed).Find(knob.Name)
			lane.setup.typed = assignment.Before + asCode(typed) + assignment.After
			lane.Script, err = compile(lane.loop, lane.setup)
		} else {
			err = lane.config.Settings.Set(engine.Name(knob.Name), typed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// nameLanes puts the knob's value where a name has the knob's in braces, as in "{fps} fps".
func (s *Scenario) nameLanes() {
	if s.Knob.Name == "" || s.Knob.linkKey != "" {
		return
	}
	for i := range s.Lanes {
		lane := &s.Lanes[i]
		value := text.PrintableLine(s.Knob.valueIn(lane))
		if s.Knob.At >= 0 && slices.Contains(s.Knob.lanes, i) {
			value = s.Knob.Values[s.Knob.At]
		}
		lane.Name = strings.ReplaceAll(lane.givenName, "{"+s.Knob.Name+"}", value)
	}
}
