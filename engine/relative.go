package engine

import (
	"slices"
	"strconv"
	"time"

	"github.com/fixstep/fixstep/engine/internal/timetext"
	"github.com/fixstep/fixstep/engine/loop"
)

// A relative works out the value of a command that gives none, or only a
// direction. Observers get the result, so no recording depends on this file.
type relative struct {
	words []string // accepted in place of a value, as is nothing at all
	value func(e *Engine, word string) string
}

var (
	upDown = []string{"up", "down"}
	guards = []string{"max-frame", "max-ticks", "none"}
)

var relatives = map[string]relative{
	"hz":        {upDown, ladder("hz", "0.1", "0.5", "1", "2", "3", "5", "10", "15", "20", "30", "50", "60", "120", "240", "1000", "10000")},
	"fps":       {upDown, ladder("fps", "1", "2", "5", "10", "15", "20", "30", "60", "90", "120", "144", "240", "500", "1000", "0")},
	"speed":     {upDown, ladder("speed", "1/64", "1/32", "1/16", "1/8", "1/4", "1/2", "1", "2", "4", "8")},
	"spike":     {nil, func(e *Engine, _ string) string { return e.settings.Get("spike") }},
	"hitch":     {nil, func(e *Engine, _ string) string { return e.settings.Get("hitch") }},
	"frame":     {nil, (*Engine).nextFrameTime},
	"jitter":    {nil, func(e *Engine, _ string) string { return nextAbove(e.settings.v.Jitter, 4*ms, 12*ms, 40*ms) }},
	"delay":     {nil, func(e *Engine, _ string) string { return nextAbove(e.settings.v.Delay, 25*ms, 50*ms, 150*ms) }},
	"tick-cost": {nil, (*Engine).nextTickCost},
	"step":      {nil, nextChoice("step")},
	"blend":     {nil, nextChoice("blend")},
	"scene":     {nil, nextChoice("scene")},
	"ghosts":    {nil, nextChoice("ghosts")},
	"braille":   {nil, nextChoice("braille")},
	"compare":   {nil, nextChoice("compare")},
	"guard":     {words: guards},
}

func (c Command) isRelative() bool {
	relative, ok := relatives[c.name]
	return ok && (c.value == "" || slices.Contains(relative.words, c.value))
}

func nextChoice(name string) func(*Engine, string) string {
	return func(e *Engine, _ string) string {
		choices := findSetting(name).choices
		return choices[(slices.Index(choices, e.settings.Get(name))+1)%len(choices)]
	}
}

// ladder moves a rate to the next rung up or down, and stops at the ends.
func ladder(name string, rungs ...string) func(*Engine, string) string {
	height := func(text string) float64 {
		if rate, err := loop.ParseRate(text); err == nil {
			return rate.PerSecond()
		}
		return 1e9 // uncapped
	}
	return func(e *Engine, direction string) string {
		now := height(e.settings.Get(name))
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

func (e *Engine) nextTickCost(string) string {
	v := &e.settings.v
	return nextAbove(v.TickCost, v.Rate.Time(90)/100, v.Rate.Time(120)/100, v.Rate.Time(2))
}

// nextFrameTime is how long the next frame would take if the loop were running,
// so that a spike can be stepped through by hand.
func (e *Engine) nextFrameTime(string) string {
	if !e.Paused() {
		return "0"
	}
	return timetext.Format(max(e.settings.v.FrameRate.Time(1), e.takeWork(), time.Millisecond))
}

// chooseGuard turns on one guard, or the next in turn, and the other off.
func (e *Engine) chooseGuard(guard string) {
	v := e.settings.Values()
	switch {
	case guard != "":
	case v.MaxFrame > 0:
		guard = "max-ticks"
	case v.MaxTicks > 0:
		guard = "none"
	default:
		guard = "max-frame"
	}
	var maxFrame time.Duration
	var maxTicks int64
	switch guard {
	case "max-frame":
		maxFrame = e.initial.MaxFrame
		if maxFrame == 0 {
			maxFrame = max(v.Spike/3, time.Millisecond)
		}
	case "max-ticks": // half a spike's worth: a spike hits it and a hitch does not
		maxTicks = min(max(int64(v.Spike.Seconds()*v.Speed.PerSecond()*v.Rate.PerSecond()/2), 1), 1_000_000)
		if e.initial.MaxTicks > 0 {
			maxTicks = min(maxTicks, e.initial.MaxTicks)
		}
	}
	e.obey(Command{"max-frame", timetext.Format(maxFrame)})
	e.obey(Command{"max-ticks", strconv.FormatInt(maxTicks, 10)})
	e.autoCap = maxTicks > 0
}
