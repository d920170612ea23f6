package diagnosis

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// The rules on whether a log shows a fixed timestep, and a player who keeps its speed.

// leastFrames is how many a log needs before the same ticks on each mean anything.
const leastFrames = 100

// usualRate is the one that most loops are meant to have.
const usualRate = 60

const toSweep = "log it at another frame rate too, and compare the two with fixstep sweep"

// commonTicks returns the number of ticks that most frames run, and how many run another. The
// first frames do not count, for a game may not have started on them.
func (s *Survey) commonTicks() (each, others int64) {
	each = int64(slices.Index(s.counts.few[:], slices.Max(s.counts.few[:])))
	others = s.tickedFrames - s.counts.few[each]
	for _, ticks := range s.firstTicks {
		if ticks != each {
			others--
		}
	}
	return each, max(others, 0)
}

// runsSameTicks reports whether every frame runs the same number, which may be none.
func (s *Survey) runsSameTicks() bool {
	_, others := s.commonTicks()
	return s.tickedFrames > mostLoading && others == 0 && !s.spiral.isFound
}

// nearlyRunsSameTicks is also true of such a loop whose player has been in a menu.
func (s *Survey) nearlyRunsSameTicks() bool {
	each, others := s.commonTicks()
	pauses := each == 1 && s.counts.few[0]+s.counts.few[1] == s.tickedFrames && s.rate.ticks == s.rate.frames
	return s.tickedFrames > 0 && (others*100 < s.tickedFrames && each > 0 || pauses) || s.runsSameTicks()
}

// hasNoFixedStep says why, if the same ticks on every frame cannot be those of a sound loop.
func (s *Survey) hasNoFixedStep() (evidence string, hasNone bool) {
	each, _ := s.commonTicks()
	ran := fmt.Sprintf("Each of %d frames ran %s, at %s fps",
		s.counts.few[each], text.Count(each, "tick"), hertz(s.Hz()/float64(each)))
	switch {
	case !s.runsSameTicks() || s.tickedFrames < leastFrames:
		return "", false
	case each == 0:
		return fmt.Sprintf("None of %d frames ran a tick, and yet the player moved", s.tickedFrames), s.player().moves
	// A loop that snaps its frames could stray too, but its player would not follow their lengths.
	case s.lengths.wouldChangeTicks(each), s.lengths.straysFor(each) && s.player().following() == followsTime:
		return ran + ", whatever its length", true
	case each == 1 && s.Meant.Hz > 0 && s.rate.isOff(s.Meant.Hz):
		return fmt.Sprintf("%s, though it is meant to tick at %s Hz", ran, hertz(s.Meant.Hz)), true
	}
	return "", false
}

// A following is how a player's moves go with the lengths of their frames.
type following int

const (
	followsUnknown following = iota
	followsFrames
	followsTime
	followsTimeSquared
)

// following wants the slope to be clearly nearest to 0, 1 or 2.
func (m *motionTally) following() following {
	const closeFit = 0.9 // lengths that are cut to whole milliseconds can give a slope of 2 too, but loosely
	slope, margin := m.lengthSlope()
	switch {
	case slope-margin > 1.7 && slope+margin < 2.3 && max(m.same.explained(), m.earlier.explained()) > closeFit:
		return followsTimeSquared
	case slope > 0.5 && slope-margin > 0.3 && slope < 1.5:
		return followsTime
	case slope+margin < 0.5 && slope > -0.3:
		return followsFrames
	}
	return followsUnknown
}

// stepFault returns whichever of frame-locked and variable-step the log shows.
func (s *Survey) stepFault() (ID, Ruling) {
	player := s.player()
	evidence, hasNone := s.hasNoFixedStep()
	if !hasNone {
		return s.movedOnceAFrame()
	}
	each, _ := s.commonTicks()
	at := ", as at " + player.oddest.clock() + "."
	// Moves that are rounded one by one stay alike, though they follow time.
	mayBeRounded := player.isCoarse() || player.same.spread() < player.meanGrain()
	switch follows := player.following(); {
	case follows == followsTimeSquared:
		return "", hiddenBy(FrameDependent)
	case follows == followsTime:
		return VariableStep, found(player.oddest.exhibit,
			evidence+". Each moved "+player.name+" by as much as it was long"+at)
	case follows == followsFrames && !mayBeRounded:
		ruling := found(player.oddest.exhibit, evidence+". Each moved "+player.name+" as far, long or short"+at)
		if s.Hz() < cmp.Or(s.Meant.Hz, usualRate) {
			ruling = ruling.but("A loop that can run no more ticks than that in a frame looks the same, " +
				"at any frame rate below its own.")
		}
		return FrameLocked, ruling
	}
	fps := float64(s.frames) / s.took.Seconds()
	bars := []history.Bar{{Label: "frames", Value: fps}, {Label: "ticks", Value: fps * float64(each), Wrong: true}}
	ruling := found(history.Exhibit{Unit: "a second", Bars: bars}, evidence+".")
	ruling.Title, ruling.isVague = "The loop runs the same steps on every frame, so it has no fixed timestep.", true
	ruling = ruling.but("This log cannot tell frame-locked from variable-step: with an x that moves, " + toSweep + ".")
	if each == 1 {
		return FrameLocked, ruling
	}
	return VariableStep, ruling
}

// movedOnceAFrame finds a player who is moved with no dt, whatever the engine's ticks do.
func (s *Survey) movedOnceAFrame() (ID, Ruling) {
	for i := range s.alike {
		if a := &s.alike[i]; a.ignoreLength() && !s.runsSameTicks() {
			return FrameLocked, movedOnceAFrame(found(a.oddest.exhibit, fmt.Sprintf(
				"On %d frames %s moved just as far, whether the frame was long or short, as at %s.",
				a.frames, a.oddest.exhibit.Of, a.oddest.clock())))
		}
	}
	return "", Ruling{}
}

func frameLockedInLog(s *Survey) Ruling  { return s.judgeStep(FrameLocked) }
func variableStepInLog(s *Survey) Ruling { return s.judgeStep(VariableStep) }

func (s *Survey) judgeStep(id ID) Ruling {
	fault, ruling := s.stepFault()
	player := s.player()
	follows := player.following()
	blendFault, _ := s.motionFault()
	switch {
	case fault == id:
		return ruling
	case fault != "":
		return hiddenBy(fault)
	case follows == followsTimeSquared:
		return hiddenBy(FrameDependent)
	case blendFault != "":
		return hiddenBy(blendFault)
	case follows == followsTime && id == FrameLocked:
		return notPresent(player.name + " moves further on a longer frame")
	}
	if ruling, isSettled := s.beforeTicks(); isSettled {
		return ruling
	}
	if ruling, isSettled := s.beforePlayer(); isSettled {
		return ruling
	}
	if follows == followsTime {
		return notPresent("the ticks of a frame follow its length")
	}
	return cannotTell("the ticks may not be what moves the player, " +
		"and these frames do not show that its speed is right: " + toSweep)
}

// beforeTicks returns the ruling of every rule that needs the ticks of a fixed step, where there are none to go by.
func (s *Survey) beforeTicks() (Ruling, bool) {
	each, others := s.commonTicks()
	fault, _ := s.stepFault()
	_, hasNone := s.hasNoFixedStep()
	switch {
	case s.tickedFrames == 0:
		return cannotTell("no key of the log is read as ticks: add ticks=N, " +
			"the ticks that each frame ran, or " + toSweep), true
	case s.isRunningTotal:
		return cannotTell("ticks only ever grows: print the ticks of each frame, and not the total"), true
	case hasNone && fault == "":
		return hiddenBy(FrameDependent), true
	case hasNone:
		return hiddenBy(fault), true
	case s.Hz() == 0:
		return cannotTell("the log has too few ticks"), true
	case s.runsSameTicks():
		return cannotTell(fmt.Sprintf("every frame runs %s, as in a sound loop of %s Hz on this display, "+
			"and as in one with no fixed step: %s",
			text.Count(each, "tick"), hertz(s.Hz()), toSweep)), true
	case s.nearlyRunsSameTicks() && !s.showsBlend():
		return cannotTell(fmt.Sprintf("all but %s run %s, as in a sound loop at its display's rate; "+
			"if the rest are only a pause, leave those out, or try another frame rate",
			text.Count(others, "frame"), text.Count(each, "tick"))), true
	}
	return Ruling{}, false
}

// showsBlend reports whether the motion, or the ticks of a stall, show a loop with an accumulator.
func (s *Survey) showsBlend() bool {
	each, _ := s.commonTicks()
	_, isFaulty := s.player().bestFault()
	return s.counts.most() > each && (isFaulty || s.player().rulesOut(byTicks))
}

// bothReadings returns the headline for a log that is the same from a sound loop as from a broken one.
func (s *Survey) bothReadings() (title string, hasTwo bool) {
	each, _ := s.commonTicks()
	title = fmt.Sprintf("Every frame runs %s. Either the loop is sound, and its rate of %s Hz fits this display, "+
		"or it has no fixed step. A log at another frame rate decides.", text.Count(each, "tick"), hertz(s.Hz()))
	return title, s.runsSameTicks() && s.Hz() > 0
}

func frameDependentInLog(s *Survey) Ruling {
	player := s.player()
	if player.following() != followsTimeSquared {
		return notAsked()
	}
	slope, _ := player.lengthSlope()
	ruling := found(player.oddest.exhibit, fmt.Sprintf("A frame that is 10%% longer moves %s %.0f%% further, "+
		"as at %s. So dt is used twice, or on a mouse's movement.",
		player.name, math.Round(10*slope), player.oddest.clock()))
	ruling.Fix = useDtOnce
	return ruling
}
