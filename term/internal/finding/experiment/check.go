// Package experiment judges a loop by giving it chosen frames. [Check] measures the two properties of a
// sound loop, and named rules explain a failure. [Sweep] compares plays at several frame rates.
package experiment

import (
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/script"
)

// The rates, in Hz, that the experiments can judge.
const (
	LeastRate = 1
	MostRate  = 1000
)

// judges holds a rule for each finding that experiments can show.
var judges = map[finding.ID]func(*results) finding.Ruling{
	finding.FrameLocked:       frameLocked,
	finding.VariableStep:      variableStep,
	finding.WrongRate:         wrongRate,
	finding.WholeMilliseconds: wholeMilliseconds,
	finding.LostRemainder:     lostRemainder,
	finding.SlowMotion:        slowMotion,
	finding.FrameDependent:    frameDependent,
	finding.WrongSpeed:        wrongSpeed,
	finding.NoGuard:           noGuard,
	finding.KeptDebt:          keptDebt,
	finding.NoBlend:           motionInResults(finding.NoBlend),
	finding.StalePrevious:     motionInResults(finding.StalePrevious),
	finding.ReversedBlend:     motionInResults(finding.ReversedBlend),
	finding.UnevenMotion:      unevenMotion,
	finding.LostInput:         lostInput,
	finding.DoubleInput:       doubleInput,
}

// IDs returns the id of every rule that [Check] applies.
func IDs() []finding.ID { return finding.InOrder(judges) }

// A Checked is what the experiments showed of a loop.
type Checked struct {
	Rulings    []finding.Ruling // of each of [IDs] that applies
	MeasuredHz float64          // zero if it has no rate of its own
	HasPicture bool
	TakesInput bool
	OnlyFault  finding.ID // unless it is empty, a fault that left no tick to measure the others by

	all      []finding.Ruling // before consequences were hidden
	unjudged []finding.ID     // because of the only fault
}

// Check runs the experiments on a loop that is meant to tick at a rate, and applies every
// rule. The first experiment to fail ends it.
func Check(subject Subject, meant loop.Rate) (*Checked, error) {
	t := &results{meantHz: meant.PerSecond()}
	if err := t.run(subject); err != nil {
		return nil, err
	}
	checked := &Checked{HasPicture: t.hasPicture(), TakesInput: t.countsPresses, OnlyFault: t.onlyFault}
	if t.onlyFault == "" || t.onlyFault == finding.WrongRate {
		checked.MeasuredHz = math.Round(100/t.dt) / 100
	}
	for _, id := range IDs() {
		ruling := finding.HiddenBy(t.onlyFault)
		if t.canJudge(id) {
			ruling = judges[id](t)
		} else {
			checked.unjudged = append(checked.unjudged, id)
		}
		if ruling.Outcome != finding.NotAsked {
			checked.all = append(checked.all, id.Word(ruling, t.isScript))
		}
	}
	checked.Rulings = finding.WithoutConsequences(checked.all)
	return checked, nil
}

// Fault returns what was found of one kind, even if it went unreported as the consequence of something else.
// It is then the ruling on that cause; but a variable step can be sound, and so does not stand for it.
func (c *Checked) Fault(id finding.ID) (ruling finding.Ruling, isFound bool) {
	i := slices.IndexFunc(c.all, func(r finding.Ruling) bool { return r.ID == id && r.Outcome == finding.Found })
	if i < 0 {
		return finding.Ruling{}, false
	}
	if cause, isCaused := finding.CauseAmong(c.all, id); isCaused && cause.ID != finding.VariableStep {
		return c.Fault(cause.ID)
	}
	return c.all[i], true
}

// WasJudged reports whether the experiments that a finding needs could be run.
func (c *Checked) WasJudged(id finding.ID) bool { return !slices.Contains(c.unjudged, id) }

// canJudge reports whether the experiments that a rule reads have been run. The properties need no tick,
// and the experiments that find a loop tied to its frames tell both ways of being so.
func (t *results) canJudge(id finding.ID) bool {
	switch id {
	case finding.FrameDependent, finding.UnevenMotion, finding.WrongSpeed:
		return true
	case finding.FrameLocked, finding.VariableStep:
		return t.onlyFault == "" || t.onlyFault == id || t.isTiedToFrames()
	}
	return t.onlyFault == "" || t.onlyFault == id
}

// Script returns a script as a subject. Its world is one particle in a straight line.
// After each frame, goOn is told the experiment's work so far, and may end it with an error.
func Script(code *script.Program, rate loop.Rate, goOn func(work time.Duration) error) Subject {
	return func(e Experiment) (*history.History, error) {
		h := history.Complete(len(e.Frames))
		settings := engine.SettingsOf(engine.Values{Rate: rate, Scene: scene.Steady, Particles: 1, Seed: 1})
		scripted := run.NewScriptLoop(settings, h)
		defer scripted.Close()
		scripted.Straight = true
		scripted.Load(code)
		for _, frame := range e.Frames {
			if frame.Press {
				scripted.Controls().Give(engine.NameKick)
			}
			scripted.Frame(frame.Length, nil)
			if err := scripted.Err(); err != nil {
				return nil, err
			}
			if err := goOn(scripted.Work()); err != nil {
				return nil, err
			}
		}
		return scripted.History(), nil
	}
}
