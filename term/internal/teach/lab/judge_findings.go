package lab

import (
	"errors"
	"slices"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/script"
)

// Rate is that of a plain `fixstep check`, so that the two agree.
var Rate = loop.Hz(60)

var (
	errNoInput  = errors.New("no press is acted on: read pressed() on each frame, and let a tick call kick(current)")
	errKickLost = errors.New("nothing jumps: keep the world that a kick returns, as in current = kick(current)")
	errStands   = errors.New("nothing moves: keep the world that a step returns, " +
		"as in current = step(...), and draw it")
)

// Judge runs the experiments that the exercise needs on a student's loop. The code is nil for a program.
func (e *Exercise) Judge(subject experiment.Subject, code *script.Program) (v Verdict) {
	if e.goal.ridOf != nil {
		v = e.goal.judgeFindings(subject, code)
	}
	if e.goal.hasPlots() && v.Err == nil {
		e.judgePlots(subject, &v)
	}
	v.Solved = len(v.Faults) == 0 && v.Err == nil
	return v
}

func (g *goal) judgeFindings(subject experiment.Subject, code *script.Program) (v Verdict) {
	checked, err := experiment.Check(subject, Rate)
	stands := errors.Is(err, experiment.ErrStands) || err == nil && !checked.HasPicture
	switch {
	case stands && code != nil:
		return Verdict{Err: errStands}
	case err != nil:
		return Verdict{Err: err}
	}
	barred := g.ridOf
	if g.isHiddenIn(checked) {
		barred = append(slices.Clone(barred), checked.OnlyFault)
	}
	for _, r := range checked.Rulings {
		fault, isFound := checked.Fault(r.ID)
		isAllowed := slices.Contains(g.allowed, fault.ID) && checked.OnlyFault == ""
		if isFound && slices.Contains(barred, r.ID) && !isAllowed && !hasID(v.Faults, fault.ID) {
			v.Faults = append(v.Faults, fault)
		}
	}
	for _, r := range finding.With(checked.Rulings, finding.Found) {
		if !hasID(v.Faults, r.ID) {
			v.Later = append(v.Later, r)
		}
	}
	if len(v.Faults) == 0 {
		v.Err = g.undone(checked, code)
	}
	return v
}

// isHiddenIn reports whether the loop has a fault that leaves no tick to look for the barred ones by.
func (g *goal) isHiddenIn(checked *experiment.Checked) bool {
	return checked.OnlyFault != "" && slices.ContainsFunc(g.ridOf, func(id finding.ID) bool {
		isRuledOutByIt := id == finding.FrameLocked && checked.OnlyFault == finding.VariableStep
		return !checked.WasJudged(id) && !isRuledOutByIt
	})
}

func hasID(rulings []finding.Ruling, id finding.ID) bool {
	return slices.ContainsFunc(rulings, func(r finding.Ruling) bool { return r.ID == id })
}

// undone returns an error if the loop is rid of a finding only because that cannot be looked for.
// An exercise that bars them all asks only for motion that can be judged, for a loop need take no input.
func (g *goal) undone(checked *experiment.Checked, code *script.Program) error {
	barsInputFault := slices.Contains(g.ridOf, finding.LostInput) || slices.Contains(g.ridOf, finding.DoubleInput)
	needsInput := barsInputFault && !g.isAll
	switch {
	case needsInput && code != nil && !checked.TakesInput:
		return errNoInput
	case needsInput && code != nil && code.Discards("kick"):
		return errKickLost
	}
	for _, r := range finding.With(checked.Rulings, finding.CannotTell) {
		isMotion := r.ID == finding.FrameDependent || r.ID == finding.UnevenMotion
		if (isMotion || !g.isAll) && slices.Contains(g.ridOf, r.ID) && !r.IsHidden {
			return errors.New(r.Evidence)
		}
	}
	return nil
}
