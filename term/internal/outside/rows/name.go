package rows

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// A role is what a name says that its numbers are.
type role int

const (
	ticksRole role = iota
	xRole
	yRole
	cameraRole
	places // those above are the places of a row, beside its length

	unknownRole
	otherRole // known to be something else, as "avg frame time" is
	rateRole  // frames a second

	// These could time the frames. Each is a surer sign than the one before.
	bareRole // a number with no name, or a column with no header
	clockRole
	durationRole // some length of time
	lengthRole
	toolRole // a capture tool's name for frame times
	ownRole  // frame_ms, which the manual asks for

	// These are ranks, and no name's role.
	askedInPart // --column has more words, which may stand elsewhere on the line
	askedInFull
)

const (
	anyUnit  = `((in)?@)?`
	position = `((global|world)?(pos|position|translation|location))`
	drawn    = `drawn?|render(ed)?|interp(olated)?|lerp(ed)?|blend(ed)?|visual`
	notNow   = `avg|average|mean|median|smoothed|max|min|worst|best|target|total|prev|previous|mouse|cursor`
)

var (
	notOfTime  = whole(notNow + `|gpu|cpu|tick|.*(fixed|physics).*`)
	notOfPlace = whole(notNow + `|vel|velocity|speed|acc|scale|size|input|sim|physics|current|enemy\d*`)

	// A filler says nothing about what a number is, or whose.
	filler = whole(`|is|was|took|trace|debug|dbg|info|inf|log|warn|warning|wrn|error|slow|late|hitch|spike|true|false`)

	isDrawn     = regexp.MustCompile(`^(` + drawn + `)`).MatchString
	unitAtEnd   = regexp.MustCompile(`(?:[ _(\[/](\pL+)[)\]]?|[a-z]([A-Z][a-z]+))$`)
	punctuation = regexp.MustCompile(`[^\pL\d .]+`)
)

// A meaning is a row of the vocabulary.
type meaning struct {
	role     role
	pattern  *regexp.Regexp // of a name's last words: in lower case, joined, and with any unit as "@"
	notAfter *regexp.Regexp // a word that makes it the name of something else; if nil, any word does
}

var vocabulary = []meaning{
	{ownRole, whole(`frame(in)?@`), notOfTime},
	{toolRole, whole(`msbetweenpresents|intendedvsync`), notOfTime},
	{lengthRole, whole(`frame(times?|durations?|deltas?|deltatime|length|interval|dt)` + anyUnit), notOfTime},
	{lengthRole, whole(`(unscaled|real|raw)?(deltatimes?|deltat|deltas?|dts?|δt)` + anyUnit), notOfTime},
	{durationRole, whole(`(duration)?@|cpubusy`), nil},
	{clockRole, whole(`(t|ts|now|(wall)?clock|elapsed|realtimesincestartup)` + anyUnit + `|ticks@`), nil},
	{clockRole, whole(`(wall|real|up|elapsed|date)?time(stamp)?s?` + anyUnit), nil},
	{ticksRole, whole(`(n|num|frame|physics|fixed)?ticks(thisframe|run|perframe)?`), whole(notNow)},
	{ticksRole, whole(`(num|physics|fixed)steps|fixedupdates`), whole(notNow)},
	{cameraRole, whole(`cam(era)?` + position + `?x?`), notOfPlace},
	{otherRole, whole(`cam(era)?` + position + `?y`), notOfPlace},
	{xRole, whole(`(player|` + drawn + `)?(` + position + `?x|x?` + position + `)(px)?`), notOfPlace},
	{yRole, whole(`(player|` + drawn + `)?(` + position + `?y|y` + position + `)(px)?`), notOfPlace},
	{rateRole, whole(`fps|framerate(fps)?`), whole(`target`)},
}

// A name is a column's heading, a JSON key, or the words in front of a number.
type name struct {
	label string   // as it was written
	words []string // in lower case, without punctuation or fillers
	key   string   // the words that are known, joined; or else all of them
	role  role
	unit  time.Duration // that it ends with, or zero
	rank  role          // how surely it times the frames; zero if it cannot

	distance int // less for the better of two names for one thing: draw_x, then x, then "ball x"
}

func wordsOf(label string) []string {
	const longest, mostWords = 200, 6
	label = punctuation.ReplaceAllString(strings.ToLower(label[max(len(label)-longest, 0):]), "")
	words := slices.DeleteFunc(strings.Fields(strings.ReplaceAll(label, ".", " ")), filler.MatchString)
	return words[max(len(words)-mostWords, 0):]
}

func joined(label string) string { return strings.Join(wordsOf(label), "") }

// newName works out what a label means. Asked is the joined words of --column.
func newName(label, asked string) *name {
	n := &name{label: label, words: wordsOf(label), key: joined(label), role: unknownRole}
	n.setRank(asked, n.interpret())
	if n.role >= places || !isDrawn(n.key) {
		n.distance = 100*len(n.words) + len(n.key)
	}
	return n
}

// unnamed returns the name of numbers that have only a place, by which --column knows them.
func unnamed(place, key string, r role, asked string) *name {
	n := &name{label: place, words: []string{place}, role: r}
	n.setRank(asked, 0)
	n.key = key
	return n
}

// interpret finds the name's role, and returns the index of the first word that tells it.
func (n *name) interpret() int {
	for first := range n.words {
		key := strings.Join(n.words[first:], "")
		m, unit := lookUp(key)
		if m == nil || first > 0 && m.notAfter == nil { // "load time" is no clock
			continue
		}
		n.key, n.role, n.unit = key, m.role, unit
		if first == 0 || !m.notAfter.MatchString(n.words[first-1]) {
			return first
		}
		n.key, n.role = n.words[first-1]+key, otherRole
		return first - 1
	}
	if match := unitAtEnd.FindStringSubmatch(n.label); match != nil {
		n.unit = unitOf(match[1] + match[2])
	}
	return len(n.words) - 1
}

// lookUp tries a key as it is, and then with each unit that it ends in.
func lookUp(key string) (*meaning, time.Duration) {
	for end := len(key); end >= 0 && key != "frames"; end-- {
		unit := units[key[end:]]
		for i, m := range vocabulary {
			if end == len(key) && m.pattern.MatchString(key) || unit != 0 && m.pattern.MatchString(key[:end]+"@") {
				return &vocabulary[i], unit
			}
		}
	}
	return nil, 0
}

// setRank takes the index of the first word that --column may not leave out.
func (n *name) setRank(asked string, first int) {
	switch {
	case asked == "" && n.role == ownRole:
		n.key, n.rank = "frame_ms", ownRole // so that a log may change its unit
	case asked == "" && n.role >= bareRole:
		n.rank = n.role
	case n.role == bareRole && asked != "" && !isDigit(asked[0]), n.role > bareRole && strings.HasSuffix(asked, n.key):
		n.rank = askedInPart
	}
	for i := range min(first+1, len(n.words)) {
		if strings.Join(n.words[i:], "") == asked {
			n.key, n.rank, n.role = asked, askedInFull, max(n.role, unknownRole)
		}
	}
}
