package cli

import (
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/frametimes"
	"github.com/fixstep/fixstep/term/internal/finding/gamelog"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
)

// An analysis is what analyze and watch have been asked to report on.
type analysis struct {
	config    config.Config
	notes     []string // on the settings of a model
	settings  *settingFlags
	capture   *captureFlags
	asciiOnly bool
}

func (a *analysis) run() (*frametimes.Report, error) {
	if a.capture.path == "" {
		return a.ofDisplay()
	}
	game := &gamelog.Game{Meant: a.meant(), From: a.capture.from.value}
	account, err := a.capture.read(game)
	if err != nil {
		return nil, err
	}
	if len(game.Frames()) == 0 {
		return nil, pastTheEnd(a.capture.from, game.Before.Time)
	}
	return a.ofGame(game, account), nil
}

func (a *analysis) model(frames []time.Duration, unknown frametimes.Unknowns) *frametimes.Report {
	unknown.Blend = !a.config.Gives(engine.NameBlend)
	result := frametimes.Analyze(frames, a.config.Settings.Values(), unknown)
	result.Notes = slices.Insert(result.Notes, 0, a.notes...)
	for i := range result.Findings {
		a.meant().Advise(&result.Findings[i])
	}
	return result
}

func (a *analysis) ofDisplay() (*frametimes.Report, error) {
	if err := a.capture.checkUnused(); err != nil {
		return nil, err
	}
	frames, err := modelFrames(a.config.Settings)
	if err != nil {
		return nil, err
	}
	result := a.model(frames, frametimes.Unknowns{})
	result.Source = "a modelled display at " + a.config.Settings.Get(engine.NameFPS) + " fps"
	result.Unseen = "It cannot see real frame times, or a camera that is not interpolated."
	return result, nil
}

// ofGame reports on a log as it is, and on a capture by a model.
func (a *analysis) ofGame(game *gamelog.Game, account rows.Account) (result *frametimes.Report) {
	if game.IsLog() {
		result = game.Report()
		result.Source, result.Unseen = "its own log", "One log does not show lost input, as fixstep check does, "+
			"or all that differs at another frame rate, as fixstep sweep does."
		result.Notes = append(result.Notes, a.unusedByLog()...)
	} else {
		result = a.model(game.Frames(), frametimes.Unknowns{Display: true, Loop: account.LeftOut != ""})
		result.Follows(game.Before)
		result.Doubt(account.Doubt)
		result.Source = account.Source
		result.Unseen = "A capture holds no ticks or blending; a log with ticks= and x= would show the loop's own bugs."
	}
	result.Notes = append(result.Notes, account.Notes...)
	result.LeftOut(oneLine(account.LeftOut))
	if a.capture.canBeReadAgain() {
		result.Watch = playCommand(result, a.settings, a.capture, a.asciiOnly)
	} else {
		result.Notes = append(result.Notes, "To play these frames, save them to a file and analyze that.")
	}
	return result
}

func (a *analysis) unusedByLog() (notes []string) {
	if a.meant().Engine != "" {
		notes = append(notes, "Of the preset, its rate and its fixes are used, and not its guard: "+
			"a log shows what the game itself did.")
	}
	if i := slices.IndexFunc(loopSettings, a.settings.has); i >= 0 {
		notes = append(notes, "--"+string(loopSettings[i])+" is for a model, and a log needs none.")
	}
	return notes
}

// meant goes by flags alone. The rate in a config file is the visualizer's, and says nothing about a game.
func (a *analysis) meant() (meant finding.Meant) {
	if slices.ContainsFunc(rateSettings, a.settings.has) {
		meant.Hz = a.config.Settings.Values().Rate.PerSecond()
	}
	if a.settings.has(config.NamePreset) && a.config.Preset != nil {
		meant.Engine = a.config.Preset.Name
	}
	return meant
}
