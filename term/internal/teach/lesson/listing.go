package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/text"
)

// A ListedLine is a line of one or more of a part's scripts. Its numbers are those in
// each lane's script, from 1, or zero for a lane that lacks it.
type ListedLine struct {
	Text          string
	IsSetup       bool
	ReadsFix      bool // it names a variable of the setup that the fix changes
	Broken, Fixed [MaxLanes]int
}

// Listing merges the scripts of some lanes, broken and fixed, so that a line that they
// share stands once.
func (p *Part) Listing(lanes []int) (listing []ListedLine) {
	for _, i := range lanes {
		listing = merge(listing, p.Broken.Lanes[i], func(line *ListedLine) *int { return &line.Broken[i] })
	}
	for _, i := range lanes {
		listing = merge(listing, p.Fixed.Lanes[i], func(line *ListedLine) *int { return &line.Fixed[i] })
	}
	for _, change := range p.fixedVariables() {
		for i, line := range listing {
			listing[i].ReadsFix = line.ReadsFix || slices.Contains(word.FindAllString(line.Text, -1), change.name)
		}
	}
	return listing
}

// Machines returns a lane, and then one for each other loop that is neither that lane's nor its fix.
func (p *Part) Machines(first int) []int {
	lanes, seen := []int{first}, []string{p.Broken.Lanes[first].loop.text, p.Fixed.Lanes[first].loop.text}
	for i, lane := range slices.Backward(p.Broken.Lanes) {
		if !slices.Contains(seen, lane.loop.text) {
			lanes, seen = append(lanes, i), append(seen, lane.loop.text)
		}
	}
	return lanes
}

// merge adds a lane's script to a listing. Its own lines follow those that they replace.
func merge(listing []ListedLine, lane Lane, numberIn func(*ListedLine) *int) (merged []ListedLine) {
	if lane.Script == nil {
		return listing
	}
	lines, listed := lane.Script.Lines, make([]string, len(listing))
	for i, line := range listing {
		listed[i] = line.Text
	}
	setupLines := len(slices.Collect(strings.Lines(strings.TrimSpace(lane.setup.text))))
	old, next := 0, 0 // in the listing, and in the script
	add := func(line ListedLine) {
		next++
		*numberIn(&line) = next
		merged = append(merged, line)
	}
	end := lcs.Diff{Start: len(listing), End: len(listing), ReplStart: len(lines), ReplEnd: len(lines)}
	for _, change := range append(lcs.DiffLines(listed, lines), end) {
		for _, shared := range listing[old:change.Start] {
			add(shared)
		}
		merged = append(merged, listing[change.Start:change.End]...)
		for _, own := range lines[change.ReplStart:change.ReplEnd] {
			add(ListedLine{Text: own, IsSetup: next < setupLines})
		}
		old = change.End
	}
	return merged
}

// A change is what the fix does to a setting or a variable.
type change struct{ name, from, to string }

var word = regexp.MustCompile(`\w+`)

func (p *Part) fixedVariables() (changes []change) {
	for i, lane := range p.Broken.Lanes {
		before, after := script.Assignments(lane.setup.typed), script.Assignments(p.Fixed.Lanes[i].setup.typed)
		for _, from := range before {
			if to, has := after.Find(from.Name); has && !isSameValue(from.Value, to.Value) {
				changes = append(changes, change{from.Name, from.Value, to.Value})
			}
		}
	}
	return changes
}

// FixedValues says which settings and variables of the setup the fix changes in any lane, as "hz from 10 to 60".
func (p *Part) FixedValues() string {
	changes := p.fixedVariables()
	for i, lane := range p.Broken.Lanes {
		for _, setting := range engine.AllSettings() {
			from, to := lane.config.Settings.Get(setting.Name), p.Fixed.Lanes[i].config.Settings.Get(setting.Name)
			if setting.Name != engine.NameDuration { // which mends nothing
				changes = append(changes, change{string(setting.Name), from, to})
			}
		}
	}
	var sayings []string
	for _, c := range changes {
		saying := fmt.Sprintf("%s from %s to %s", c.name, c.from, c.to)
		if c.from != c.to && !slices.Contains(sayings, saying) {
			sayings = append(sayings, saying)
		}
	}
	return text.PrintableLine(strings.Join(sayings, ", "))
}
