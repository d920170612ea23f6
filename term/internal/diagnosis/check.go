package diagnosis

import (
	"cmp"
	"math"
	"slices"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/history"
)

// The rates, in Hz, that the experiments can judge.
const (
	LeastRate = 1
	MostRate  = 1000
)

// A Checked is what the experiments showed of a loop.
type Checked struct {
	Rulings    []Ruling // one for each of [IDs]
	MeasuredHz float64  // zero if it has no rate of its own
	Moves      bool     // what it draws does
	Speed      float64  // of a script that draws worlds, on frames of 1 ms; NaN for any other loop
	OnlyFault  ID       // unless it is empty, a fault that left nothing else to be told
}

// Check runs the experiments on a loop that is meant to tick at a rate, and applies every
// rule. The first experiment to fail ends it.
func Check(subject Subject, meant loop.Rate) (*Checked, error) {
	t := &trials{meantHz: meant.PerSecond()}
	if err := t.run(subject); err != nil {
		return nil, err
	}
	checked := &Checked{Moves: t.short.Path() > 0 || t.long.Path() > 0 || t.batches.Path() > 0, Speed: shownSpeed(t.opening), OnlyFault: t.onlyFault}
	if t.onlyFault == "" || t.onlyFault == WrongRate {
		checked.MeasuredHz = math.Round(100/t.dt) / 100
	}
	for _, r := range rules {
		if r.judge == nil {
			continue
		}
		if t.canJudge(r.id) {
			checked.Rulings = append(checked.Rulings, r.word(r.judge(t), t.short[0].Scripted))
		} else {
			checked.Rulings = append(checked.Rulings, r.word(hiddenBy(t.onlyFault), false))
		}
	}
	return checked, nil
}

// canJudge reports whether the experiments that a rule reads have been run. Those that
// find a loop tied to its frames tell both ways of being so.
func (t *trials) canJudge(id ID) bool {
	if t.onlyFault == "" || t.onlyFault == id {
		return true
	}
	return t.isTiedToFrames() && (id == FrameLocked || id == VariableStep)
}

func shownSpeed(s history.Span) float64 {
	if !s[len(s)-1].Known {
		return math.NaN()
	}
	furthest := slices.MaxFunc(s, func(a, b history.Record) int { return cmp.Compare(a.Shown, b.Shown) })
	return furthest.Shown / s.Time().Seconds()
}
