package player

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/page/dashboard"
)

// The stops of the two sliders. A frame rate below these would keep a key waiting for long.
var rateStops = map[engine.Name][]string{
	engine.NameHz:  {"1", "2", "3", "5", "10", "15", "20", "30", "50", "60", "120", "240"},
	engine.NameFPS: {"5", "10", "15", "20", "25", "30", "40", "60", "90", "120", "144", "240"},
}

type visualizer struct {
	page   *page.App
	loop   run.Game
	script *run.ScriptLoop // the loop, unless it is the engine's
}

func openVisualizer(show *Show, source *script.Source) (*visualizer, error) {
	c, err := config.Defaults([]byte(show.Defaults))
	if err := cmp.Or(err, c.Apply(show.Settings)); err != nil {
		return nil, err
	}
	v := new(visualizer)
	var extras dashboard.Extras
	if show.File.Name == "" {
		v.loop = run.NewEngineLoop(engine.New(c.Settings), new(history.History))
	} else {
		v.script = run.NewScriptLoop(c.Settings, new(history.History))
		v.script.Modelled = show.isFigure()
		v.script.LoadSource(source)
		v.loop, extras = v.script, dashboard.Extras{Source: source, Load: v.script.LoadSource}
	}
	v.page = dashboard.Live(v.loop, extras)
	v.loop.Controls().SetCues(c.At)
	return v, nil
}

func (v *visualizer) app() *page.App { return v.page }

func (v *visualizer) controls() (c Controls) {
	if v.page.Screen() == keys.Tour {
		c.Buttons = buttonsFor(keys.Tour, "enter", "pgup", "esc")
		c.Buttons = append(c.Buttons, buttonsFor(keys.Live, dashboard.TourKeys()...)...)
		return c
	}
	h := v.loop.History()
	if v.script == nil {
		c.Buttons = append([]Button{{"enter", "take the tour"}}, buttonsFor(keys.Live, "i")...)
	}
	if v.script != nil && h.ReadsPresses {
		c.Buttons = buttonsFor(keys.Live, "k")
	}
	c.Buttons = append(c.Buttons, buttonsFor(keys.Live, "h", "l", "t")...)
	if values := v.loop.Controls().Settings().Values(); values.TickCost > 0 {
		c.Buttons = append(c.Buttons, Button{"c", "no cost"})
	}
	c.Buttons = append(c.Buttons, pauseButton(v.loop.Controls().Paused()))
	c.Buttons = append(c.Buttons, buttonsFor(keys.Live, "n")...)
	if h.ReadsRate {
		c.Dials = []Dial{v.dial(engine.NameHz)}
	}
	c.Dials = append(c.Dials, v.dial(engine.NameFPS))
	if v.script != nil && h.Now.Paused && h.Now.MidFrame {
		c.NextLine = h.Now.Code.Next
	}
	return c
}

func pauseButton(isPaused bool) Button {
	if isPaused {
		return Button{"space", "resume"}
	}
	return Button{"space", "pause"}
}

// dial gives the rate in force a stop too, for keys can reach others.
func (v *visualizer) dial(rate engine.Name) Dial {
	inForce, stops := v.loop.Controls().Settings().Get(rate), rateStops[rate]
	at, isAStop := slices.BinarySearchFunc(stops, inForce, func(a, b string) int {
		first, _ := strconv.ParseFloat(a, 64)
		second, _ := strconv.ParseFloat(b, 64)
		return cmp.Compare(first, second)
	})
	if !isAStop {
		stops = slices.Insert(slices.Clone(stops), at, inForce)
	}
	return Dial{string(rate), stops, at}
}

func (v *visualizer) turn(dial, value string) {
	if command, err := engine.ParseCommand(dial + ":" + value); err == nil {
		v.page.Give(command)
	}
}

func (v *visualizer) takes(press keys.Press) bool {
	isIgnored := v.script != nil && (run.ScriptIgnores(press.Command.Name) || press.Command.Name == engine.NameGuard)
	return isAboutTime(press) || press.Action == keys.Give && !isIgnored
}

func (v *visualizer) failure() error {
	if v.script == nil {
		return nil
	}
	return v.script.Failure()
}

func (v *visualizer) close() {
	v.page.Finish()
	v.loop.Close()
}
