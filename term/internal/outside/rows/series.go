package rows

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

const (
	// A plan is made from the opening of a series, which is at most this long.
	openingRecords, openingBytes = 4096, 4 << 20

	// Fewer lines than this may be settings or a summary, and are no rival to a longer series.
	fewLines = 8

	// A line that is printed once a second, among frames at 20 fps or more, is this rare.
	rareRatio = 20
)

// A series is the records that have one name which could time the frames.
type series struct {
	name    *name
	opening []*record
	size    int // of the opening, in bytes

	count       int
	first, last int         // the numbers of those records, among all
	named       [places]int // how many of them give each place of a row
	namedBefore [places]int // how many other records had, when it began

	plan *plan // of the opening as it stands, once that has been asked for
}

func (s *series) isLog() bool { return s.named[ticksRole]+s.named[xRole]+s.named[yRole] > 0 }

// isWhole reports whether the opening holds all of it, so that it can still be read from its start.
func (s *series) isWhole() bool { return len(s.opening) == s.count }

// add reports whether it is time to think again: the series has doubled, or filled an opening.
func (s *series) add(r *record, number int) (isDue bool) {
	if s.isWhole() && s.count < openingRecords && s.size < openingBytes {
		kept := *r
		kept.fields = slices.Clone(r.fields)
		s.opening, s.plan = append(s.opening, &kept), nil
		s.size += len(r.text) + 8*len(r.fields)
		isDue = s.size >= openingBytes
	}
	s.count++
	s.last = number
	return isDue || s.count&(s.count-1) == 0 || s.count%openingRecords == 0
}

func (s *series) planned(asked Options) *plan {
	if s.plan == nil {
		s.plan = &plan{name: s.name, form: s.opening[0].form, asked: asked}
		s.plan.err = s.plan.fill(s)
	}
	return s.plan
}

// yieldsTo reports whether another series shows this one to be mere chatter.
func (s *series) yieldsTo(other *series) bool {
	isNamed := s.name.rank >= lengthRole
	switch {
	case s.count < fewLines:
		return other.count > 2*s.count || other.count > 1 && s.count == 1
	case s.last < other.first && other.isLog() && !s.isLog() && other.count >= fewLines:
		return true // it was start-up output
	case isNamed && (s.isLog() || other.last < s.first || other.name.role == clockRole): // a logger stamps every line
		return false
	}
	return s.name.rank < toolRole && other.count > rareRatio*s.count
}

// contenders returns the series that could be the frames: one, unless that is in doubt.
func contenders(all []*series) []*series {
	left := slices.DeleteFunc(slices.Clone(all), func(s *series) bool { return slices.ContainsFunc(all, s.yieldsTo) })
	return slices.DeleteFunc(slices.Clone(left), func(s *series) bool {
		return slices.ContainsFunc(left, func(other *series) bool { // a vague name does not outweigh a longer series
			return other.name.rank > s.name.rank && (other.name.rank >= lengthRole || s.count <= 2*other.count)
		})
	})
}

// askWhich asks nothing if no answer would help.
func askWhich(rivals []*series, asked Options) error {
	if len(rivals) == 0 {
		return nil
	}
	var labels []string
	for _, s := range rivals {
		labels = append(labels, s.name.label)
	}
	switch first := rivals[0]; {
	case !slices.ContainsFunc(rivals, func(s *series) bool { return s.planned(asked).err == nil }):
		return first.plan.err
	case first.name.role != bareRole || first.opening[0].form != tabular:
		return askAmong(labels)
	case first.count == 1:
		return first.opening[0].refuse("all the numbers are on one line: put each frame on a line of its own")
	}
	return rivals[0].opening[0].refuse("%d columns and no header that fits: put a line of names above them, such as "+
		"frame_ms,ticks,x. For frame times alone, give their column's number with --column", len(rivals))
}

func askAmong(labels []string) error {
	return fmt.Errorf(`more than one series could be the frames: "%.400s". `+
		"Name the one that times each drawn frame, with --column", strings.Join(labels, `" and "`))
}

var spokenWord = regexp.MustCompile(sourceLocation + `|\b(?:[pt]id\W{1,3}\d+|[A-Za-z_][\w-]+(?:\[\d+\])?)`)

// voiceOf returns the words on a record that name no number, and then those of its length:
// "[Physics] dt: 0.02" has the voice "physics dt".
func voiceOf(r *record, length *name) string {
	text := r.text[:min(len(r.text), 1024)]
	if length.role == ownRole {
		text, _, _ = strings.Cut(text, length.label) // what follows frame_ms is the game's state
	}
	words := slices.DeleteFunc(spokenWord.FindAllString(text, -1), func(word string) bool {
		isLabel := slices.ContainsFunc(r.fields, func(f field) bool { return strings.Contains(f.name.label, word) })
		return isLabel || unitOf(word) != 0 || isMissing(word) || isNoValue(word) || joined(word) == ""
	})
	if r.form == listed { // a line that is one word has no voice, but a bad number
		return cmp.Or(strings.Join(words[:min(len(words), strings.Count(text, " "))], " "), length.label)
	}
	return strings.Join(append(words, length.words...), " ")
}

// chooseVoice asks if two voices take turns under one name, for then they are two series. A
// voice that lasts for many frames, such as "jumping", is a state of one series.
func (p *plan) chooseVoice(opening []*record) error {
	const fewestTurns = 4
	counts, runs, last := map[string]int{}, map[string]int{}, ""
	for i := 0; i < len(opening) && p.tool == nil; i++ { // a tool's rows are told apart as streams
		r := opening[i]
		picked, _ := p.pick(r)
		voice := voiceOf(r, picked[places].name)
		counts[voice]++
		if voice != last {
			runs[voice]++
		}
		last = voice
	}
	voices := slices.Sorted(maps.Keys(counts))
	slices.SortStableFunc(voices, func(a, b string) int { return counts[b] - counts[a] })
	isLasting := func(voice string) bool { return counts[voice] > 2*runs[voice] }
	isRare := func(voice string) bool { return counts[voice] < max(fewestTurns, len(opening)/rareRatio) }
	common := slices.DeleteFunc(slices.Clone(voices), isRare)
	takeTurns := len(common) > 1 && slices.ContainsFunc(common, func(voice string) bool { return !isLasting(voice) })
	wanted := slices.IndexFunc(voices, func(voice string) bool { return joined(voice) == joined(p.asked.Column) })

	switch {
	case wanted >= 0 && (takeTurns || p.name.rank == askedInPart):
		p.voice = voices[wanted]
	case p.name.rank == askedInPart:
		return fmt.Errorf("no column, label or key %.40q", p.asked.Column)
	case takeTurns && (p.form != tabular || p.asked.Column == ""):
		return askAmong(common)
	case len(voices) > 1 && p.form != tabular && p.name.role != ownRole &&
		!slices.ContainsFunc(voices[1:], isLasting) && counts[voices[0]] > len(opening)/2:
		p.voice = voices[0] // the others are remarks, as "enemy delta" is among lines of "delta"
	}
	return nil
}
