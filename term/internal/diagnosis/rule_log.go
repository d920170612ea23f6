package diagnosis

import (
	"cmp"
	"fmt"
	"math"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// The rules as they judge a log.

// leastFrames is how many a log needs before one tick on each means anything.
const leastFrames = 100

// beforeAnyRule returns the ruling of every rule on a log that none can judge.
func (s *Survey) beforeAnyRule() (Ruling, bool) {
	switch {
	case s.tickedFrames == 0:
		return cannotTell("the log has no ticks: add ticks=N, the ticks that each frame ran"), true
	case s.isRunningTotal:
		return cannotTell("ticks only ever grows: print the ticks of each frame, and not the total"), true
	case s.Hz() == 0:
		return cannotTell("the log has too few ticks"), true
	}
	return Ruling{}, false
}

func (s *Survey) ticksOnceAFrame() bool { return s.counts.few[1] == s.tickedFrames }

// ticksOnceOrPauses is true of such a loop whose player has also been in a menu.
func (s *Survey) ticksOnceOrPauses() bool {
	return s.counts.few[0]+s.counts.few[1] == s.tickedFrames && s.steadyTicks == s.steadyFrames
}

// stepKind tells the two faults of a loop that runs one tick a frame apart.
func (s *Survey) stepKind() (ID, Ruling) {
	const usualDisplay, near = 60, 0.02
	usual := cmp.Or(s.MeantHz, usualDisplay)
	switch {
	case !s.ticksOnceAFrame() && (s.counts.few[1]*100 > s.tickedFrames*99 || s.ticksOnceOrPauses()):
		return "", cannotTell(fmt.Sprintf("all but %s run one tick, as in a sound loop at its display's rate; if the rest are only a first frame or a pause, leave those out, or try another frame rate", text.Count(s.tickedFrames-s.counts.few[1], "frame")))
	case !s.ticksOnceAFrame():
		return "", notPresent("not every frame runs one tick")
	case s.tickedFrames < leastFrames:
		return "", cannotTell("the log is too short")
	case math.Abs(s.Hz()/usual-1) <= near:
		return "", cannotTell(fmt.Sprintf("it runs one tick a frame at %s fps, as a sound loop at that rate would: log it at another frame rate, such as %.0f fps or with vsync off", hertz(s.Hz()), 1.25*usual))
	}
	evidence := fmt.Sprintf("Each of %d frames ran one tick, at %s fps", s.tickedFrames, hertz(s.Hz()))
	same, sameError := s.x.same.slope()
	earlier, earlierError := s.x.earlier.slope()
	slope, margin := max(same, earlier), 2.5*max(sameError, earlierError)
	kind, worst := FrameLocked, &s.x.oddest
	if slope-margin/2 > 0.5 || slope > 0.5 && slope-margin > 0.3 {
		kind = VariableStep
	}
	rates := history.Exhibit{Unit: "a second", Bars: []history.Bar{{Label: "frames", Value: s.Hz()}, {Label: "ticks", Value: s.Hz(), Wrong: true}}}
	var ruling Ruling
	switch {
	case s.x.judged < leastVotes:
		kind, ruling = FrameLocked, foundEither(rates, evidence+". An x that moves steadily would tell frame-locked from variable-step.")
	case kind == VariableStep && slope-margin > 0.3:
		ruling = found(worst.exhibit, evidence+", and moved x by as much as it was long, as at "+clock(worst)+".")
	case kind == FrameLocked && slope+margin < 0.7:
		ruling = found(worst.exhibit, evidence+", and moved x as far whether it was long or short, as at "+clock(worst)+".")
	default:
		ruling = foundEither(rates, evidence+". They are too alike to tell frame-locked from variable-step; more varied frames would.")
	}
	return kind, ruling.but("A fixed loop at exactly this rate would look the same.")
}

func foundEither(exhibit history.Exhibit, evidence string) Ruling {
	ruling := found(exhibit, evidence)
	ruling.Title, ruling.isVague = "The loop runs one step a frame, so it has no fixed timestep.", true
	return ruling
}

func clock(m *moment) string { return fmt.Sprintf("%.2f s", m.at.Seconds()) }

func frameLockedInLog(s *Survey) Ruling  { return s.judgeStep(FrameLocked) }
func variableStepInLog(s *Survey) Ruling { return s.judgeStep(VariableStep) }

func (s *Survey) judgeStep(id ID) Ruling {
	kind, ruling := s.stepKind()
	if kind != "" && kind != id {
		return hiddenBy(kind)
	}
	return ruling
}

// beforeMotion returns the ruling of every rule about motion, where none can judge it.
func (s *Survey) beforeMotion() (Ruling, bool) {
	kind, ruling := s.stepKind()
	switch {
	case kind != "":
		return hiddenBy(kind), true
	case !s.x.isSeen:
		return cannotTell("the log has no x: add x=N, where the player was drawn"), true
	case s.ticksOnceOrPauses():
		return ruling, true
	case s.x.judged < leastVotes:
		return cannotTell("the player never moves steadily for long: log a few seconds of running one way"), true
	}
	return Ruling{}, false
}

// undecided is for a fault that the frames neither show nor rule out.
func (s *Survey) undecided(f *faultTally) Ruling {
	if min(f.favour, f.against) >= leastVotes {
		return cannotTell("some frames fit it and some do not: try another frame rate or, if the game changed as it ran, log one version")
	}
	if 2*s.x.coarse > s.x.judged {
		return cannotTell("x moves in steps too coarse for its speed: move faster or, if it is rounded, print it before that")
	}
	return cannotTell("at this frame rate it would look much like a sound loop: try a higher one that is no multiple of the tick rate")
}

// judgeMotion rules on the fault that any of some explanations stand for. Sees says what
// the frames in its favour did.
func (s *Survey) judgeMotion(sees, ifSound string, own ...explanation) Ruling {
	if ruling, isSettled := s.beforeMotion(); isSettled {
		return ruling
	}
	best, isFaulty := s.x.bestFault()
	for _, e := range own {
		if isFaulty && e == best {
			f := &s.x.faults[e]
			return found(f.worst.exhibit, fmt.Sprintf("At %s Hz, %s. That fits %d frames which smooth motion does not, and fails on %d; the worst is at %s.",
				hertz(s.Hz()), sees, f.favour, f.against, clock(&f.worst)))
		}
	}
	switch {
	case isFaulty:
		return notPresent("another fault fits the motion better")
	case s.x.rulesOut(own[0]):
		return notPresent(ifSound)
	}
	return s.undecided(&s.x.faults[own[0]])
}

func noBlendInLog(s *Survey) Ruling {
	ruling := s.judgeMotion("x moves by whole ticks, and not by each frame's time", "x moves by time, and not by ticks", byTicks)
	if ruling.Outcome == Found && s.isCameraBlended() {
		return hiddenBy(Camera)
	}
	return ruling
}

// isCameraBlended is false for a camera that only eases after the player's steps, for
// blending the player is then the whole cure.
func (s *Survey) isCameraBlended() bool {
	return s.camera.rulesOut(byTicks) && !s.camera.easesAfterTicks()
}

func stalePreviousInLog(s *Survey) Ruling {
	return s.judgeMotion("x is blended from where the frame began, and not from the tick before", "x does not lurch after a tick", byStaleFrame, byStaleBatch)
}

func lostRemainderInLog(s *Survey) Ruling {
	ruling := s.judgeMotion("x falls short on each frame with a tick, as it does when alpha starts again from 0", "x keeps its pace on frames with a tick", byLostRemainder)
	if ruling.Outcome != Found {
		return ruling
	}
	ruling.Evidence += " The rate that the loop means to have is higher."
	if s.x.fitsBoth() {
		ruling.isVague = true
		return ruling.but("If the frame rate is just a multiple of the intended rate, this is stale-previous: another would tell.")
	}
	return ruling
}

func cameraInLog(s *Survey) Ruling {
	if ruling, isSettled := s.beforeMotion(); isSettled {
		return ruling
	}
	player, isPlayerFaulty := s.x.bestFault()
	camera, isCameraFaulty := s.camera.bestFault()
	playerSteps, cameraSteps := isPlayerFaulty && player == byTicks, isCameraFaulty && camera == byTicks
	playerGlides, cameraGlides := s.x.rulesOut(byTicks), s.camera.rulesOut(byTicks)
	switch {
	case !s.camera.isSeen:
		return cannotTell("the log has no camera: add camera=N, the camera's x as it was drawn")
	case s.camera.judged < leastVotes:
		return cannotTell("the camera never moves steadily for long")
	case cameraSteps && playerGlides && !isPlayerFaulty:
		return foundCamera(&s.camera.faults[byTicks], "the camera", "the player", true)
	case playerSteps && s.isCameraBlended():
		ruling := foundCamera(&s.x.faults[byTicks], "the player", "the camera", false)
		ruling.Fix = "Blend the player too, between its last two ticks, with the camera's alpha."
		return ruling
	case isPlayerFaulty && isCameraFaulty && player == camera, playerGlides && cameraGlides && !isPlayerFaulty:
		return notPresent("the camera and the player move alike")
	case isPlayerFaulty:
		return cannotTell("mend the player's motion first")
	}
	return s.undecided(&s.camera.faults[byTicks])
}

func foundCamera(f *faultTally, steps, glides string, ofCamera bool) Ruling {
	exhibit := f.worst.exhibit
	exhibit.OfCamera = ofCamera
	return found(exhibit, fmt.Sprintf("On %s %s moved by whole ticks, while %s moved by each frame's time; the worst is at %s.",
		text.Count(f.favour, "frame"), steps, glides, clock(&f.worst)))
}
