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
	otherRole     // known to be something else, as "avg frame time" is
	lookalikeRole // may be ticks or a position, as "steps" may
	rateRole      // frames a second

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

// vocabulary matches the last words of a name: in lower case, joined, and with any unit as "@".
var vocabulary = []struct {
	role    role
	pattern *regexp.Regexp
}{
	{ownRole, whole(`frame(in)?@`)},
	{toolRole, whole(`msbetweenpresents|intendedvsync`)},
	{lengthRole, whole(`frame(times?|durations?|deltas?|deltatime|length|interval|dt)((in)?@)?`)},
	{lengthRole, whole(`(unscaled|real|raw)?(deltatimes?|deltat|deltas?|dts?|δt)((in)?@)?`)},
	{durationRole, whole(`(duration)?@|cpubusy`)},
	{clockRole, whole(`(t|ts|now|(wall)?clock|elapsed|realtimesincestartup)((in)?@)?|ticks@`)},
	{clockRole, whole(`(wall|real|up|elapsed|date)?time(stamp)?s?((in)?@)?`)},
	{ticksRole, whole(`(n|num|frame|physics|fixed)?ticks(thisframe|run|perframe)?`)},
	{cameraRole, whole(`cam(era)?(pos|position)?x?`)},
	{otherRole, whole(`cam(era)?(pos|position)?y`)},
	{xRole, whole(`(player|drawn?|render(ed)?)?((pos|position)?x|x?(pos|position))`)},
	{yRole, whole(`(player|drawn?|render(ed)?)?((pos|position)?y|y(pos|position))`)},
	{rateRole, whole(`fps|framerate(fps)?`)},
}

const notOfThisFrame = `avg|average|mean|median|smoothed|max|min|worst|best|target|total|prev|previous|mouse|cursor`

var (
	// One of these words, in front of a known name, makes it the name of something else.
	notOfTime  = whole(notOfThisFrame + `|gpu|cpu|tick|.*(fixed|physics).*`)
	notOfTicks = whole(notOfThisFrame)
	notOfPlace = whole(notOfThisFrame + `|vel|velocity|speed|acc|scale|size|input|sim|physics|current|enemy\d*`)

	// A filler says nothing about what a number is, or whose.
	filler = whole(`|is|was|took|trace|debug|dbg|info|inf|log|warn|warning|wrn|error|slow|late|hitch|spike|true|false`)

	lookalike   = regexp.MustCompile(`(?i:tick|steps|updates|^(player|translation|location)$|pos$|[^a-z]x$)|[a-z]X$`)
	unitAtEnd   = regexp.MustCompile(`(?:[ _(\[/](\pL+)[)\]]?|[a-z]([A-Z][a-z]+))$`)
	punctuation = regexp.MustCompile(`[^\pL\d .]+`)
)

// A name is a column's heading, a JSON key, or the words in front of a number.
type name struct {
	label string   // as it was written
	words []string // in lower case, without punctuation or fillers
	key   string   // the words that are known, joined; or else all of them
	role  role
	unit  time.Duration // that it ends with, or zero
	rank  role          // how surely it times the frames; zero if it cannot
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
	first := n.interpret()
	n.setRank(asked, first)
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
		r, unit := lookUp(key)
		if r == unknownRole || first > 0 && (r == clockRole || r == durationRole) { // "load time" is no clock
			continue
		}
		n.key, n.role, n.unit = key, r, unit
		if first == 0 || !changesMeaning(n.words[first-1], r) {
			return first
		}
		n.key, n.role = n.words[first-1]+key, otherRole
		return first - 1
	}
	if match := unitAtEnd.FindStringSubmatch(n.label); match != nil {
		n.unit = unitOf(match[1] + match[2])
	}
	if lookalike.MatchString(n.label) && n.unit == 0 {
		n.role = lookalikeRole
	}
	return len(n.words) - 1
}

// lookUp tries a key as it is, and then with each unit that it ends in.
func lookUp(key string) (role, time.Duration) {
	for end := len(key); end >= 0 && key != "frames"; end-- {
		stem, unit := key[:end], units[key[end:]]
		if unit != 0 {
			stem += "@"
		}
		for _, entry := range vocabulary {
			if (unit != 0 || stem == key) && entry.pattern.MatchString(stem) {
				return entry.role, unit
			}
		}
	}
	return unknownRole, 0
}

func changesMeaning(word string, r role) bool {
	if r == ticksRole {
		return notOfTicks.MatchString(word)
	}
	return r < places && notOfPlace.MatchString(word) || r >= bareRole && notOfTime.MatchString(word)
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
