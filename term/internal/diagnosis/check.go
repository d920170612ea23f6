package diagnosis

import (
	"math"
	"slices"

	"github.com/fixstep/fixstep/engine/loop"
)

// The rates, in Hz, that the experiments can judge.
const LeastRate, MostRate = 1, 1000

// A Checked is what the experiments showed of a loop.
type Checked struct {
	Rulings    []Ruling // one for each rule
	MeasuredHz float64  // zero if it has no rate of its own
	Moves      bool     // what it draws does
	OnlyFault  ID       // unless it is empty, a fault that left nothing else to be told
}

// Check runs the experiments on a loop that is meant to tick at a rate, and applies every
// rule. The first experiment to fail ends it.
func Check(subject Subject, meant loop.Rate) (*Checked, error) {
	t := &trials{meantHz: meant.PerSecond()}
	if err := t.run(subject); err != nil {
		return nil, err
	}
	checked := &Checked{Moves: t.short.Path() > 0 || t.long.Path() > 0 || t.batches.Path() > 0, OnlyFault: t.onlyFault}
	if t.onlyFault == "" || t.onlyFault == WrongRate {
		checked.MeasuredHz = math.Round(100/t.dt) / 100
	}
	for _, r := range rules {
		if t.onlyFault == "" || t.onlyFault == r.id || t.isTiedToFrames() && (r.id == FrameLocked || r.id == VariableStep) {
			checked.Rulings = append(checked.Rulings, r.word(r.judge(t)))
		} else {
			checked.Rulings = append(checked.Rulings, r.word(hiddenBy(t.onlyFault)))
		}
	}
	return checked, nil
}

// With returns the rulings that have an outcome.
func (c *Checked) With(outcome Outcome) []Ruling {
	return slices.DeleteFunc(slices.Clone(c.Rulings), func(r Ruling) bool { return r.Outcome != outcome })
}
