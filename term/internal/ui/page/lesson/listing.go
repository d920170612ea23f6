package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// A listing is the scripts of some of a lesson's lanes, as they are shown with the fix on or off.
type listing struct {
	title    string
	lines    []picture.ListedLine
	tallest  int                    // the lines of both versions together
	running  int                    // the lines of the longer version
	longest  int                    // the lines of the longest script that runs
	changes  map[int]picture.Change // in the script of the lane that is walked
	marks    string                 // what the marks on changed lines mean, if there are any
	settings string                 // and variables of the setup, that the fix changes
}

// newListings returns one for all lanes or, on a link, one for each kind of machine. The walked lane is in the first.
func newListings(p *lessonPage) (listings []listing) {
	s := p.scenario()
	if s.Link == nil {
		all := make([]int, len(s.Lanes))
		for i := range all {
			all[i] = i
		}
		return []listing{newListing(p, "the loop that is running", all)}
	}
	for _, lane := range p.turnedPart().Machines(p.walkedLane()) {
		listings = append(listings, newListing(p, "the loop of "+s.Lanes[lane].Name, []int{lane}))
	}
	return listings
}

func newListing(p *lessonPage, title string, lanes []int) listing {
	merged := p.turnedPart().Listing(lanes)
	l := listing{title: title, tallest: len(merged), changes: map[int]picture.Change{}}
	l.settings = p.turnedPart().FixedValues()
	l.running = max(
		countLines(merged, func(line lesson.ListedLine) bool { return slices.Max(line.Broken[:]) > 0 }),
		countLines(merged, func(line lesson.ListedLine) bool { return slices.Max(line.Fixed[:]) > 0 }))
	for _, line := range merged {
		running, other, change := line.Broken, line.Fixed, picture.ToChange
		if p.fixed {
			running, other, change = line.Fixed, line.Broken, picture.Added
		}
		listed := picture.ListedLine{Number: slices.Max(running[:]), Text: line.Text, IsSetup: line.IsSetup}
		listed.ReadsFix = line.ReadsFix
		listed.Lanes = lanesWith(running, lanes, p.scenario())
		for i := range running {
			if running[i] > 0 && other[i] == 0 {
				listed.Change = change
			}
		}
		if walked := p.walkedLane(); running[walked] > 0 && other[walked] == 0 {
			l.changes[running[walked]] = change
		}
		l.longest = max(l.longest, listed.Number)
		switch {
		case listed.Number > 0:
		case p.fixed:
			listed.Change, listed.Lanes = picture.Removed, lanesWith(other, lanes, p.version(false))
		default:
			continue
		}
		l.lines = append(l.lines, listed)
	}
	if !p.fixed && !l.hasChanges() {
		l.markAdditions(merged, p.walkedLane())
	}
	switch {
	case l.hasChanges() && p.fixed:
		l.marks = "+ the fix"
	case l.hasChanges():
		l.marks = "* the fix changes this"
	}
	return l
}

func (l *listing) hasChanges() bool {
	return slices.ContainsFunc(l.lines, func(line picture.ListedLine) bool { return line.Change != picture.Unchanged })
}

func countLines(lines []lesson.ListedLine, counts func(lesson.ListedLine) bool) (n int) {
	for _, line := range lines {
		if counts(line) {
			n++
		}
	}
	return n
}

// markAdditions shows where a fix goes that only adds lines. A lane that is right may have them already.
func (l *listing) markAdditions(merged []lesson.ListedLine, walked int) {
	at := 0
	for _, line := range merged {
		if isListed := slices.Max(line.Broken[:]) > 0; isListed && line.Broken[walked] == 0 && line.Fixed[walked] > 0 {
			l.lines[at].Change = picture.ToChange
		} else if !isListed {
			indent := line.Text[:len(line.Text)-len(strings.TrimLeft(line.Text, " "))]
			if at > 0 && l.lines[at-1].Change == picture.ToAdd {
				continue
			}
			gap := picture.ListedLine{Text: indent + "(the fix goes here)", Change: picture.ToAdd}
			l.lines = slices.Insert(l.lines, at, gap)
		}
		at++
	}
}

// lanesWith names the lanes that have a line, or returns "" if all with a script do.
func lanesWith(numbers [lesson.MaxLanes]int, among []int, s *lesson.Scenario) string {
	var names []string
	lacking := false
	for _, i := range among {
		if lane := s.Lanes[i]; numbers[i] > 0 {
			names = append(names, lane.Name)
		} else if lane.Script != nil {
			lacking = true
		}
	}
	if !lacking {
		return ""
	}
	return strings.Join(names, "; ")
}

func (l *listing) draw(c *canvas.Canvas, pane canvas.Pane) {
	end := pane.Title(l.title, canvas.Bold)
	first, last := picture.Listing(l.lines, pane.Area)
	figure := c.KeyHint("n steps through it")
	if first > 1 || last < l.longest {
		figure = fmt.Sprintf("lines %d-%d of %d", first, last, l.longest) + c.KeyHint("; n shows all")
	}
	pane.Figure(text.Fitting(pane.Top.W-end-2, figure), canvas.Plain)

	var legend []string
	if l.marks != "" {
		legend = append(legend, l.marks)
	}
	if l.settings != "" {
		legend = append(legend, "the fix takes "+l.settings)
	}
	end = pane.Legend(text.Fitting(pane.Bottom.W-2, strings.Join(legend, "; ")), canvas.Plain)
	pane.Bottom.Right(0, text.Fitting(pane.Bottom.W-end-1, c.KeyHint(" u: in your engine ")), canvas.Plain)
}
