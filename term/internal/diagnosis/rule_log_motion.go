package diagnosis

import (
	"fmt"

	"github.com/fixstep/fixstep/term/internal/text"
)

// The rules for motion, as a log lets them judge.

// beforePlayer returns the ruling of every rule about the player, where none can judge it.
func (s *Survey) beforePlayer() (Ruling, bool) {
	switch player := s.player(); {
	case !player.isSeen:
		return cannotTell("the log has no x: add x=N, where the player was drawn"), true
	case player.judged < leastVotes && !player.fallsBack.isSet():
		return cannotTell("the player never moves steadily for long: log a few seconds of running one way"), true
	}
	return Ruling{}, false
}

// motionFault returns the fault that the player's motion shows, if any.
func (s *Survey) motionFault() (ID, Ruling) {
	player := s.player()
	if s.Hz() == 0 || s.runsSameTicks() || s.spiral.isFound {
		return s.unnamedMotionFault()
	}
	where := "At " + hertz(s.Hz()) + " Hz"
	fault, ruling := player.fault(where)
	isSlow, isOnTime := s.isOffRate() && s.Hz() < s.Meant.Hz, s.Meant.Hz > 0 && !s.isOffRate()
	looksAlike := (fault == StalePrevious || fault == LostRemainder) && player.fitsStaleAndLost()
	switch {
	case fault == "":
		return s.unnamedMotionFault()
	case looksAlike && isSlow:
		return player.faultBy(byLostRemainder, where)
	case looksAlike && isOnTime:
		return player.faultBy(byStaleFrame, where)
	case looksAlike:
		ruling.Evidence = fmt.Sprintf("%s, %s moves less on each frame with a tick than on the next; "+
			"the worst is at %s.", where, player.name, player.worst.clock())
		ruling.Fix = "For stale-previous, save previous just before each step. For lost-remainder, " +
			"take only dt from the accumulator."
		ruling.isVague = true
		return UnevenMotion, ruling.but("At this frame rate stale-previous and lost-remainder look alike: --hz, " +
			"or a log at another frame rate, would tell.")
	case fault == LostRemainder && isOnTime: // so it loses no time
		return UnevenMotion, ruling
	case fault == LostRemainder:
		ruling.Evidence += " The rate that the loop means to have is higher."
	}
	return fault, ruling
}

func (s *Survey) unnamedMotionFault() (ID, Ruling) {
	player := s.player()
	seen, isUneven := player.unevenness()
	if !isUneven {
		return "", Ruling{}
	}
	ruling := found(player.worst.exhibit, "In the log, "+seen+"; the worst is at "+player.worst.clock()+".")
	if s.tickedFrames == 0 {
		ruling = ruling.but("With ticks= on each line, the cause could be named.")
	}
	return UnevenMotion, ruling
}

func motionInLog(id ID) func(*Survey) Ruling {
	return func(s *Survey) Ruling {
		fault, ruling := s.motionFault()
		if fault == id {
			return ruling
		}
		if ruling, isSettled := s.beforeMotion(); isSettled {
			return ruling
		}
		if fault != "" {
			return hiddenBy(fault)
		}
		return s.player().without(id)
	}
}

func (s *Survey) beforeMotion() (Ruling, bool) {
	if ruling, isSettled := s.beforeTicks(); isSettled {
		return ruling, true
	}
	if s.spiral.isFound {
		return hiddenBy(Spiral), true
	}
	return s.beforePlayer()
}

func unevenMotionInLog(s *Survey) Ruling {
	const mostMiss = 0.02 // mean moves a frame: what a player's starts and stops come to
	player := s.player()
	fault, ruling := s.motionFault()
	if fault == UnevenMotion {
		return ruling
	}
	if ruling, isSettled := s.beforePlayer(); isSettled {
		return ruling
	}
	switch stepFault, _ := s.stepFault(); {
	case fault != "":
		return hiddenBy(fault)
	case stepFault == FrameLocked:
		return hiddenBy(stepFault)
	case player.isCoarse() && !player.rulesOut(byTicks) && !s.runsSameTicks():
		return player.tooCoarse()
	case player.isCoarse() && !player.rulesOut(byTicks):
		ruling, _ := s.beforeTicks()
		return ruling
	case player.soundMiss > mostMiss*float64(player.judged):
		return cannotTell(player.name + " is not quite even, but that may be the player or the log's clock: " +
			"log a few seconds of running one way")
	}
	return notPresent(player.name + " keeps an even pace")
}

func cameraInLog(s *Survey) Ruling {
	if ruling, isSettled := s.beforeMotion(); isSettled {
		return ruling
	}
	player, isPlayerFaulty := s.player().bestFault()
	camera, isCameraFaulty := s.camera.bestFault()
	playerSteps, cameraSteps := isPlayerFaulty && player == byTicks, isCameraFaulty && camera == byTicks
	playerGlides, cameraGlides := s.player().glides(), s.camera.glides()
	switch {
	case !s.camera.isSeen:
		return cannotTell("the log has no camera: add camera=N, the camera's x as it was drawn")
	case s.camera.judged < leastVotes:
		return cannotTell("the camera never moves steadily for long")
	case cameraSteps && playerGlides && !isPlayerFaulty:
		return foundCamera(&s.camera.faults[byTicks], "the camera", "the player")
	// If the camera only eases, blending the player is the whole cure.
	case playerSteps && cameraGlides && !s.camera.easesAfterTicks():
		ruling := foundCamera(&s.player().faults[byTicks], "the player", "the camera")
		ruling.Fix = "Blend the player too, between its last two ticks, with the camera's alpha."
		return ruling
	case playerGlides && !isPlayerFaulty && s.camera.easesAfterTicks() && !s.player().easesAfterTicks():
		return cannotTell("the camera hurries a little after each tick: see that it follows the blended position")
	case isPlayerFaulty && isCameraFaulty && player == camera, playerGlides && cameraGlides && !isPlayerFaulty:
		return notPresent("the camera and the player move alike")
	case isPlayerFaulty:
		return cannotTell("mend the player's motion first")
	}
	return s.camera.without(NoBlend)
}

func foundCamera(f *faultTally, steps, glides string) Ruling {
	return found(f.worst.exhibit, fmt.Sprintf("On %s %s moved by whole ticks, while %s moved by each frame's time; "+
		"the worst is at %s.",
		text.Count(f.favour, "frame"), steps, glides, f.worst.clock()))
}
