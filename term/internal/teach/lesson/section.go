package lesson

import (
	"slices"
	"strings"
	"sync"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
)

// MaxLanes is the most lanes that a lesson may show at once.
const MaxLanes = 4

const maxParts = 8

// A section is one mapping of a lesson file: its top, a part, a lane or a fix.
// Each may hold settings, and lays them over those of the sections around it.
type section struct {
	config.Node
	settings config.Layer
	values   map[string]value
	fix      *section
	lists    map[string][]*section // parts, lanes and report
}

// A value is the text of a lesson's own key, with its place for errors.
type value struct {
	config.Node
	text     string // safe to show
	typed    string
	compiled func() *script.Program // for a picture: its text, compiled once for all lanes
}

// The keys that each kind of section may have, besides settings.
var (
	laneFixKeys = []string{"name", "loop", "setup", "picture", "mistake", "figure"}
	laneKeys    = append([]string{"fix"}, laneFixKeys...)
	fixKeys     = []string{"caption", "loop", "setup", "picture", "code", "playback", "mistake", "figure"}
	partKeys    = append([]string{
		"title", "question", "button", "view", "link", "knob", "engines", "lanes", "report", "fix",
	}, fixKeys...)
	topKeys = append([]string{"symptom", "parts"}, partKeys...)
)

func readSection(node config.Node, keys []string) *section {
	s := &section{Node: node, values: map[string]value{}, lists: map[string][]*section{}}
	for field := range node.Fields {
		switch {
		case !slices.Contains(keys, field.Key) && slices.Contains(topKeys, field.Key):
			field.Fail("does not belong here; besides settings there may be %s", strings.Join(keys, ", "))
		case !slices.Contains(keys, field.Key):
			s.settings.Add(field, keys...)
		case field.Key == "fix" && slices.Contains(keys, "name"):
			s.fix = readSection(field, laneFixKeys)
		case field.Key == "fix":
			s.fix = readSection(field, fixKeys)
		case field.Key == "knob" || field.Key == "engines" || field.Key == "link":
			s.values[field.Key] = value{Node: field}
		case field.Key == "parts":
			s.lists[field.Key] = readList(field, maxParts, partKeys)
		case field.Key == "lanes" || field.Key == "report":
			s.lists[field.Key] = readList(field, MaxLanes, laneKeys)
		default:
			s.values[field.Key] = value{
				Node: field, text: text.Printable(strings.TrimRight(field.Text(), "\n")), typed: field.Text(),
				compiled: sync.OnceValue(func() *script.Program { return ReadPicture(field) }),
			}
		}
	}
	return s
}

func readList(list config.Node, most int, keys []string) (sections []*section) {
	for item := range list.Items {
		if len(sections) == most {
			item.Fail("there may be at most %d", most)
		}
		sections = append(sections, readSection(item, keys))
	}
	return sections
}

// A stack is the sections that apply to something; a later one wins.
type stack []*section

func (st stack) top() *section { return st[len(st)-1] }

// with returns the stack with a section on top of it.
func (st stack) with(s *section) stack { return append(slices.Clip(st), s) }

// fixed returns the stack with all its fixes on top, so that the lesson's fix
// overrides a lane's mistake.
func (st stack) fixed() stack {
	all := st
	for _, s := range st {
		if s.fix != nil {
			all = all.with(s.fix)
		}
	}
	return all
}

func (st stack) hasFix() bool { return len(st.fixed()) > len(st) }

func (st stack) value(key string) (v value) {
	for _, s := range st {
		if own, ok := s.values[key]; ok {
			v = own
		}
	}
	return v
}

// says reports whether the lesson itself gives a key, and not only base.yaml under it.
func (st stack) says(key string) bool { return st[1:].value(key).IsGiven() }

func (st stack) list(key string) (list []*section) {
	for _, s := range st {
		if own, ok := s.lists[key]; ok {
			list = own
		}
	}
	return list
}
