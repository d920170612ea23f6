package rows

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var spokenWord = regexp.MustCompile(sourceLocation + `|\b[A-Za-z_][\w-]+`)

// voiceOf returns the words on a record that name no number, and then those of its length:
// "[Physics] dt: 0.02" has the voice "physics dt".
func voiceOf(r *record, length *name) string {
	text := r.text[:min(len(r.text), 1024)]
	if length.role == ownRole {
		text, _, _ = strings.Cut(text, length.label) // what follows frame_ms is the game's state
	}
	words := slices.DeleteFunc(spokenWord.FindAllString(text, -1), func(word string) bool {
		isLabel := slices.ContainsFunc(r.fields, func(f field) bool { return strings.Contains(f.name.label, word) })
		return isLabel || unitOf(word) != 0 || isMissing(word) || isNoValue(word) || filler.MatchString(strings.ToLower(word))
	})
	if r.form == listed && len(words) > 0 && strings.Contains(text, " ") {
		return strings.Join(words, " ")
	} else if r.form == listed {
		return length.label
	}
	return strings.Join(append(words, length.words...), " ")
}

// chooseVoice asks if two voices take turns under one name, for then they are two series. A
// voice that lasts for many frames, such as "jumping", is a state of one series.
func (p *plan) chooseVoice(opening []*record) error {
	const fewestTurns = 4
	counts, runs, last := map[string]int{}, map[string]int{}, ""
	for _, r := range opening {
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
	case len(voices) > 1 && p.form != tabular && p.name.role != ownRole && !slices.ContainsFunc(voices[1:], isLasting) &&
		counts[voices[0]] > len(opening)/2:
		p.voice = voices[0] // the others are remarks, as "enemy delta" is among lines of "delta"
	}
	return nil
}
