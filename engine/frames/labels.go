package frames

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Labelled lines are a console's output, or JSON lines: "[12:00:01] frame time: 16.6 ms".

const numberAndUnit = `-?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?( ?[nuµmNUM]?[sS]\b)?`

var (
	numberInText  = regexp.MustCompile(numberAndUnit)
	numberAtStart = regexp.MustCompile("^" + numberAndUnit)
	colourCode    = regexp.MustCompile("\x1b\\[[0-9;]*[mM]")
	verbAtEnd     = regexp.MustCompile(`(?i)(^| )(is|was|took)$`)
	wordsAtEnd    = regexp.MustCompile(`[A-Za-z][A-Za-zµ_ ]{0,60}(?:[(\[][A-Za-zµ]+[)\]])?$`)

	// These words, in front of a label, make it something else than the time of this frame.
	qualifier = regexp.MustCompile(`(?i)^(avg|average|mean|median|smoothed|max|min|worst|best|target|fixed|total|gpu|cpu|render|draw|physics|update)$`)
)

// A labelled is a number in a line, and the words in front of it.
type labelled struct {
	label string
	value []byte
	lead  []byte // all that stands between it and the number before, if the label is part of that
}

// labelsIn returns a line's numbers that have words in front of them.
func labelsIn(text []byte) (found []labelled) {
	const longest = 4 << 10
	text = text[:min(len(text), longest)]
	if bytes.IndexByte(text, 0x1b) >= 0 {
		text = colourCode.ReplaceAll(text, nil)
	}
	end, previous := 0, ""
	for _, at := range numberInText.FindAllSubmatchIndex(text, -1) {
		before := bytes.TrimRight(text[end:at[0]], " \t:=\"'#")
		label := strings.TrimSpace(string(wordsAtEnd.Find(before[max(len(before)-80, 0):])))
		label = verbAtEnd.ReplaceAllString(label, "")
		isFrameNumbered := strings.HasSuffix(strings.ToLower(previous), "frame")
		hasUnit, startsLine, lead := at[2] >= 0, end == 0 && len(before) == 0, text[end:at[0]]
		previous, end = label, at[1]
		if hasUnit && (strings.EqualFold(label, "frame") || label == "" && (isFrameNumbered || startsLine)) {
			label, lead = "frame time", nil // as in "frame: 16 ms", "frame 12 took 16 ms" or "16 ms (60 fps)"
		}
		if label != "" {
			found = append(found, labelled{label, text[at[0]:at[1]], lead})
		}
	}
	return found
}

// A labelReader finds labels, and remembers what it made of each.
type labelReader struct {
	asked string
	names map[string]string
	lines map[string]int   // how many have each name
	words map[string][]int // how many words each of those labels has
	lead  []byte           // of the last value that was found
}

// name returns the words at the end of a label that name frame times or a clock, or that
// were asked for; or else nothing.
func (r *labelReader) name(label string) string {
	const mostRemembered = 10_000
	name, isKnown := r.names[label]
	if !isKnown {
		name = r.findName(strings.Fields(label))
		if len(r.names) < mostRemembered {
			r.names[label] = name
		}
	}
	return name
}

func (r *labelReader) findName(words []string) string {
	const mostWords = 4
	for first := max(len(words)-mostWords, 0); first < len(words); first++ {
		name := strings.ToLower(strings.Join(words[first:], " "))
		fits := namesFrameTimes(name) || first == 0 && namesClock(name)
		if r.asked != "" {
			fits = strings.EqualFold(name, r.asked)
		}
		if fits && (first == 0 || !qualifier.MatchString(words[first-1])) {
			return name
		}
	}
	return ""
}

// valueOf returns the number that has a name in a line, or nil. A label with more words than
// usual is another's, as "mouse delta" is among lines of "delta".
// Most lines are worded like the one before, which is much quicker to look for.
func (r *labelReader) valueOf(name string, usualWords int, text []byte) []byte {
	before, after, hasLead := bytes.Cut(text, r.lead)
	if hasLead && len(r.lead) > 0 && (len(before) == 0 || isDigit(before[len(before)-1])) {
		if value := numberAtStart.Find(after[:min(len(after), 64)]); value != nil {
			return value
		}
	}
	for _, found := range labelsIn(text) {
		if r.name(found.label) == name && len(strings.Fields(found.label)) <= usualWords {
			r.lead = append(r.lead[:0], found.lead...)
			return found.value
		}
	}
	return nil
}

func findLabels(opening []line, asked string) *labelReader {
	r := &labelReader{asked: asked, names: map[string]string{}, lines: map[string]int{}, words: map[string][]int{}}
	for _, row := range opening {
		for _, found := range labelsIn(row.text) {
			if name := r.name(found.label); name != "" && !isComment(row.text) {
				r.lines[name]++
				r.words[name] = append(r.words[name], len(strings.Fields(found.label)))
			}
		}
	}
	if r.most() == 1 && len(opening) > 1 { // one mention is a setting, and no log
		clear(r.lines)
	}
	return r
}

// most returns how many lines have the commonest name.
func (r *labelReader) most() (lines int) {
	for _, count := range r.lines {
		lines = max(lines, count)
	}
	return lines
}

func (t *table) beginLabelled(r *labelReader, opening []line, asked request) error {
	isRare := func(name string) bool { return 4*r.lines[name] < r.most() }
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(r.lines)), isRare)
	i, err := choose(names, asked.column, "label")
	if err != nil {
		return err
	}
	t.layout = header{""}.layout("labelled", 0, 0, "")
	words := slices.Sorted(slices.Values(r.words[names[i]]))
	t.layout.find = func(text []byte) []byte { return r.valueOf(names[i], words[len(words)/2], text) }
	t.note("Took the numbers labelled %.40q.", names[i])

	s, clocks := &sample{name: names[i]}, clockChecks{}
	for _, row := range opening {
		if s.add(t.layout.find(row.text)) {
			frame := s.values[len(s.values)-1]
			clocks.see("", row.text, frame)
			for _, beside := range labelsIn(row.text) {
				clocks.see(beside.label, beside.value, frame)
			}
		}
	}
	if err := t.interpret(s, asked); err != nil || !claimsWholeFrames(s.name) {
		return err
	}
	return clocks.check(cmp.Or(s.unit, t.layout.unit))
}
