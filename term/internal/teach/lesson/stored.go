package lesson

import (
	"cmp"
	_ "embed"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/script"
)

// This file turns what older lessons may say into today's terms.

// nearestViews gives, for each view that is no longer drawn, the one that shows most of the same.
var nearestViews = map[View]View{
	"arcs": Columns, "peers": Columns,
	"race": Rows, "steps": Rows, "ghosts": Rows, "timers": Rows, "trail": Rows,
	"bars": Timeline, "alpha": Timeline, "presses": Timeline, "walk": Timeline, "rhythm": Timeline,
}

var nearestFigures = map[string]string{"desync": measure.PlotsFigure}

// mistakes lists what a lane with no loop may name, with any argument of start that makes it.
var mistakes = map[string]string{
	"none": "", "frame-locked": "", "stale-previous": "", "unlatched-input": "",
	"float32-clock": "", "millisecond-clock": "",
	"blended-teleport": "streaks=True", "unshared-random": "own_random=True",
	"update-order": "backwards=True", "fused-multiply-add": "fused=True",
}

//go:embed stored_link.star
var storedLinkPicture string

// readCode returns the lines that an author has written to be shown, and not run.
func readCode(v value) []string {
	const mostLines, widest = 6, 76 // which fit a screen of 80x24
	if v.text == "" {
		return nil
	}
	lines := strings.Split(v.text, "\n")
	if len(lines) > mostLines || slices.ContainsFunc(lines, func(l string) bool { return len([]rune(l)) > widest }) {
		v.Fail("is over %d lines of %d columns", mostLines, widest)
	}
	return lines
}

// readMistake returns a mistake's name and, for a float32 clock, how long the game has been running.
func readMistake(v value) (name string, uptime time.Duration) {
	name, after, isTimed := strings.Cut(strings.ToLower(cmp.Or(v.text, "none")), ":")
	if _, isKnown := mistakes[name]; !isKnown {
		v.Fail("no mistake %q: there are %s", v.text, strings.Join(slices.Sorted(maps.Keys(mistakes)), ", "))
	}
	if !isTimed {
		return name, 0
	}
	uptime, err := time.ParseDuration(after) // which, unlike any other time, may be over a year
	if err != nil {
		uptime, err = engine.ParseSeconds(after)
	}
	if err != nil || uptime < 0 {
		v.Fail("%q: after the colon comes an uptime, such as %s:72h", v.text, name)
	}
	return name, uptime
}

// writeLoops gives a script to each lane that has none, if it names a mistake or is on a link.
// The script does what the engine's loop would with the lane's settings.
func (s *Scenario) writeLoops() {
	isOnLink := s.Link != nil && !slices.ContainsFunc(s.Lanes, Lane.hasOwnLoop)
	if isOnLink && (len(s.Lanes) != 2 || s.Link.Loss > 0) {
		s.stack.value("link").Fail("needs a `loop` in each lane, to send and receive")
		return
	}
	if isOnLink && strings.EqualFold(s.Lanes[0].Name, s.Lanes[1].Name) {
		s.Lanes[1].Name += " (2)"
	}
	for i := range s.Lanes {
		terms := loopTerms{}
		if isOnLink {
			const spare = 3 // ticks, to cover the frames at both ends
			rate := s.Lanes[0].config.Settings.Values().Rate.PerSecond()
			terms.Other, terms.Lead = s.Lanes[1-i].Name, int(math.Ceil(s.Link.Delay.Seconds()*rate))+spare
		}
		s.stack.top().Keep(s.Lanes[i].writeLoop(terms))
	}
	for i := range s.Report {
		s.stack.top().Keep(s.Report[i].writeLoop(loopTerms{}))
	}
}

func (l *Lane) writeLoop(terms loopTerms) (err error) {
	mistake, uptime := readMistake(l.mistake)
	if l.hasOwnLoop() || mistake == "none" && terms.Other == "" {
		return nil
	}
	v := l.config.Settings.Values()
	speed := v.Speed.PerSecond()
	terms.Mistake, terms.Start, terms.Uptime = mistake, mistakes[mistake], uptime.Seconds()
	terms.MaxFrame, terms.MaxTicks, terms.Snap = v.MaxFrame.Seconds()*speed, v.MaxTicks, v.Snap.Seconds()
	terms.Variable, terms.HoldRhythm, terms.Blend = v.Variable, v.HoldRhythm, v.Blend.String()
	for _, cue := range l.config.At {
		if cue.Command.Name == engine.NameKick && !cue.AtTick {
			terms.Keys = append(terms.Keys, cue.Time.Seconds()*speed)
		}
	}
	slices.Sort(terms.Keys)

	l.Script, err = script.Compile("the loop of "+l.Name, terms.script())
	if err == nil && terms.Other != "" {
		l.Picture, err = script.CompilePicture("the link", script.Piece{Text: storedLinkPicture})
	}
	return err
}
