package engine

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine/internal/timetext"
	"github.com/fixstep/fixstep/engine/loop"
)

// A relative works out the value of a command that gives none, or only a
// direction. Observers get the result, so no recording depends on this file.
type relative struct {
	words []string // accepted in place of a value, as is nothing at all
	value func(c *Controls, word string) string
}

var (
	upDown = []string{"up", "down"}
	guards = []string{string(NameMaxFrame), string(NameMaxTicks), "none"}
)

var relatives = map[Name]relative{
	NameHz:       {upDown, ladder(NameHz, "0.1 0.5 1 2 3 5 10 15 20 30 50 60 120 240 1000 10000")},
	NameFPS:      {upDown, ladder(NameFPS, "1 2 5 10 15 20 30 60 90 120 144 240 500 1000 0")},
	NameSpeed:    {upDown, ladder(NameSpeed, "1/64 1/32 1/16 1/8 1/4 1/2 1 2 4 8")},
	NameSpike:    {nil, func(c *Controls, _ string) string { return c.settings.Get(NameSpike) }},
	NameHitch:    {nil, func(c *Controls, _ string) string { return c.settings.Get(NameHitch) }},
	NameFrame:    {nil, (*Controls).nextFrameTime},
	NameJitter:   {nil, (*Controls).nextJitter},
	NameDelay:    {nil, (*Controls).nextDelay},
	NameTickCost: {nil, (*Controls).nextTickCost},
	NameStep:     {nil, nextChoice(NameStep)},
	NameBlend:    {nil, nextChoice(NameBlend)},
	NameScene:    {nil, nextChoice(NameScene)},
	NameGhosts:   {nil, nextChoice(NameGhosts)},
	NameBraille:  {nil, nextChoice(NameBraille)},
	NameCompare:  {nil, nextChoice(NameCompare)},
	NameGuard:    {words: guards},
}

func (c Command) isRelative() bool {
	relative, ok := relatives[c.Name]
	return ok && (c.Value == "" || slices.Contains(relative.words, c.Value))
}

func nextChoice(name Name) func(*Controls, string) string {
	return func(c *Controls, _ string) string {
		choices := findSetting(name).Choices
		return choices[(slices.Index(choices, c.settings.Get(name))+1)%len(choices)]
	}
}

// ladder moves a rate to the next rung up or down, and stops at the ends.
func ladder(name Name, values string) func(*Controls, string) string {
	rungs := strings.Fields(values)
	height := func(text string) float64 {
		if rate, err := loop.ParseRate(text); err == nil {
			return rate.PerSecond()
		}
		return 1e9 // uncapped
	}
	return func(c *Controls, direction string) string {
		now := height(c.settings.Get(name))
		for i, rung := range rungs {
			if direction == "down" && height(rung) >= now {
				return rungs[max(i-1, 0)]
			}
			if height(rung) > now {
				return rung
			}
		}
		return rungs[len(rungs)-1]
	}
}

const ms = time.Millisecond

// nextAbove returns the first of the times that is above now, or else zero.
func nextAbove(now time.Duration, times ...time.Duration) string {
	for _, next := range times {
		if next > now {
			return timetext.Format(next)
		}
	}
	return "0"
}

func (c *Controls) nextJitter(string) string {
	return nextAbove(c.settings.v.Jitter, 4*ms, 12*ms, 40*ms)
}
func (c *Controls) nextDelay(string) string {
	return nextAbove(c.settings.v.Delay, 25*ms, 50*ms, 150*ms)
}

func (c *Controls) nextTickCost(string) string {
	v := &c.settings.v
	return nextAbove(v.TickCost, v.Rate.Time(90)/100, v.Rate.Time(120)/100, v.Rate.Time(2))
}

// nextFrameTime is how long the next frame would take if the loop were running,
// so that a spike can be stepped through by hand.
func (c *Controls) nextFrameTime(string) string {
	if !c.Paused() {
		return "0"
	}
	return timetext.Format(max(c.settings.v.FrameRate.Time(1), c.takeWork(), time.Millisecond))
}

// chooseGuard turns on one guard, or the next in turn, and the other off.
func (c *Controls) chooseGuard(guard Name) {
	v := c.settings.Values()
	switch {
	case guard != "":
	case v.MaxFrame > 0:
		guard = NameMaxTicks
	case v.MaxTicks > 0:
		guard = "none"
	default:
		guard = NameMaxFrame
	}
	var maxFrame time.Duration
	var maxTicks int64
	switch guard {
	case NameMaxFrame:
		maxFrame = c.initial.MaxFrame
		if maxFrame == 0 {
			maxFrame = max(v.Spike/3, time.Millisecond)
		}
	case NameMaxTicks: // half a spike's worth: a spike hits it and a hitch does not
		maxTicks = min(max(int64(v.Spike.Seconds()*v.Speed.PerSecond()*v.Rate.PerSecond()/2), 1), 1_000_000)
		if c.initial.MaxTicks > 0 {
			maxTicks = min(maxTicks, c.initial.MaxTicks)
		}
	}
	c.carryOut(Command{NameMaxFrame, timetext.Format(maxFrame)})
	c.carryOut(Command{NameMaxTicks, strconv.FormatInt(maxTicks, 10)})
	c.autoCap = maxTicks > 0
}
