package diagnosis

import "cmp"

// The faults that a loop can be found to have.
const (
	FrameLocked       ID = "frame-locked"
	VariableStep      ID = "variable-step"
	WrongRate         ID = "wrong-rate"
	WholeMilliseconds ID = "whole-milliseconds"
	LostRemainder     ID = "lost-remainder"
	SlowMotion        ID = "slow-motion"
	NoGuard           ID = "no-guard"
	KeptDebt          ID = "kept-debt"
	NoBlend           ID = "no-blend"
	StalePrevious     ID = "stale-previous"
	ReversedBlend     ID = "reversed-blend"
	LostInput         ID = "lost-input"
	DoubleInput       ID = "double-input"
	Camera            ID = "camera"
)

// A rule looks for one fault: in experiments, whose frames were chosen to bring it out, and
// in a log, whose frames come as they are. Either way may be nil, and either may give a
// title or a fix that fits better.
type rule struct {
	id       ID
	judge    func(*trials) Ruling
	judgeLog func(*Survey) Ruling
	title    string
	fix      string
	code     example
	lesson   string
	part     int
}

const fixTheStep = "Add each frame's time to an accumulator that starts at 0 and lasts from frame to frame. " +
	"Run a tick of dt for each whole dt in it: on one frame none, on another several."

// rules is in the order in which faults are best mended.
var rules = []rule{
	{
		id: FrameLocked, judge: frameLocked, judgeLog: frameLockedInLog, lesson: "frame-locked",
		title: "The loop runs one fixed step a frame, so its speed follows the frame rate.",
		fix:   fixTheStep, code: accumulatorCode,
	},
	{
		id: VariableStep, judge: variableStep, judgeLog: variableStepInLog, lesson: "variable-step",
		title: "Each step is as long as its frame, so the physics differs from one machine to the next.",
		fix:   fixTheStep, code: accumulatorCode,
	},
	{
		id: WrongRate, judge: wrongRate, lesson: "drift", part: 2,
		title: "The loop ticks at another rate than it is meant to.",
	},
	{
		id: WholeMilliseconds, judge: wholeMilliseconds, lesson: "drift", part: 2,
		title: "Frame times lose their fractions of a millisecond, so the game's clock drifts.",
		fix:   "Do not round a frame's time. Keep it as a float, or in whole microseconds or nanoseconds.",
	},
	{
		id: LostRemainder, judge: lostRemainder, judgeLog: lostRemainderInLog, lesson: "cooldown",
		title: "What is left over after a tick is thrown away, so the game's speed depends on the frame rate.",
		fix:   "After a tick, take dt from the accumulator and keep the rest for the next frame. Do not zero it, or start a timer again.",
		code:  remainderCode,
	},
	{
		id: SlowMotion, judge: slowMotion, lesson: "slow-motion",
		title: "The loop cannot keep up with a steady 25 fps, so the game runs in slow motion.",
		fix:   "Let a frame run as many ticks as are due: write while, not if, and raise any clamp or cap until only a stall meets it. A quarter of a second is usual.",
		code:  clampCode,
	},
	{
		id: NoGuard, judge: noGuard, lesson: "spiral",
		title: "The loop runs every tick of a stall. That makes the next frame long too, and can freeze the game.",
		fix:   "Clamp the frame's time before it goes into the accumulator. A quarter of a second is usual.",
		code:  clampCode,
	},
	{
		id: KeptDebt, judge: keptDebt, lesson: "catch-up",
		title: "The loop keeps the time that it could not run, so the game races after a stall.",
		fix:   "Drop the time of a stall: clamp the frame before it goes into the accumulator, or empty the accumulator whenever the cap on ticks is reached.",
		code:  clampCode,
	},
	{
		id: NoBlend, judge: noBlend, judgeLog: noBlendInLog, lesson: "interpolation",
		title: "The picture moves only when a tick runs, so it stutters whenever frames and ticks differ.",
		fix:   "Keep the position from before the last tick, from frame to frame. Draw between that and the current one, as far along as the accumulator is full.",
		code:  blendCode,
	},
	{
		id: StalePrevious, judge: stalePrevious, judgeLog: stalePreviousInLog, lesson: "stale-previous",
		title: "The blend starts from the wrong position: previous is not saved once for each tick.",
		fix:   "Save previous inside the tick loop, just before each step, and nowhere else. It has to last from frame to frame.",
		code:  blendCode,
	},
	{
		id: ReversedBlend, judge: reversedBlend, lesson: "accumulator",
		title: "The blend runs the wrong way, so the picture shakes.",
		fix:   "Blend from previous at alpha 0 to current at alpha 1, where alpha is accumulator / dt.",
		code:  blendCode,
	},
	{
		id: Camera, judgeLog: cameraInLog, lesson: "camera",
		title: "Of the player and the camera, one is blended and the other is not, so the player shakes on the screen.",
		fix:   "Blend both with the same alpha, or have the camera follow the player's drawn position, once a frame.",
	},
	{
		id: LostInput, judge: lostInput, lesson: "input",
		title: "A press is lost when its frame runs no tick.",
		fix:   "Latch the press: let it set a flag that lasts from frame to frame. Only the tick that acts on it may clear it.",
		code:  latchCode,
	},
	{
		id: DoubleInput, judge: doubleInput, lesson: "input",
		title: "A press is acted on by more than one tick.",
		fix:   "Let the first tick that acts on a press clear it.",
		code:  latchCode,
	},
}

// IDs returns the id of every rule that [Check] applies.
func IDs() (ids []ID) {
	for _, r := range rules {
		if r.judge != nil {
			ids = append(ids, r.id)
		}
	}
	return ids
}

// word gives a ruling the rule's own words.
func (r *rule) word(ruling Ruling, isScript bool) Ruling {
	ruling.ID = r.id
	if ruling.Outcome == Found {
		ruling.Title, ruling.Fix = cmp.Or(ruling.Title, r.title), cmp.Or(ruling.Fix, r.fix)
		ruling.Lesson, ruling.part, ruling.Code = r.lesson, r.part, r.code.program
		if isScript {
			ruling.Code = r.code.script
		}
	}
	return ruling
}
