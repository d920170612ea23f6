package frames

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"time"

	"github.com/fixstep/fixstep/engine"
)

// A driver may put frames of its own between the game's. The game's loop never ran them.

// generation holds the columns that tell of it; one that is absent is -1.
type generation struct {
	frameType  int  // PresentMon's
	gameTime   int  // its time for the game's own frame, where that is not the usual column
	multiplier int  // FrameView's
	isShared   bool // the usual column gives generated frames a share of the game's
}

var noGeneration = generation{frameType: -1, gameTime: -1, multiplier: -1}

func (h header) generation(times string) generation {
	g := generation{
		frameType: h.index("frametype"), gameTime: -1, isShared: times == presentMonTimes,
		multiplier: slices.IndexFunc(h, func(name string) bool { return letters(name) == "framegenmultiplier" }),
	}
	if g.frameType >= 0 && g.isShared {
		g.gameTime = h.index("msbetweenappstart")
	}
	if g.frameType >= 0 && g.isShared && g.gameTime < 0 {
		g.gameTime = h.index("frametime")
	}
	return g
}

var generatedType = regexp.MustCompile(`(?i)xe(ss|fg)|afmf|dlss|fsr|fg$|generated`)

func isGenerated(frameType []byte) bool {
	return len(frameType) > 0 && string(frameType) != "Application" && generatedType.Match(frameType)
}

// noTime stands for a game's time that a row lacks.
const noTime time.Duration = -1

// addGenerated notes a generated frame. From a stream's first on, its frames are timed
// by the game's own column, and so are those that came just before.
func (t *table) addGenerated(to *stream) error {
	g := t.layout.generation
	if g.isShared && g.gameTime < 0 {
		return errors.New("frame generation was on, and the log has no column for the game's own frames: capture with PresentMon 2.3.1 or later, or turn generation off")
	}
	to.generated++
	if to.generated == 1 && g.isShared && len(to.gameTimes) == len(to.frames) {
		to.frames, to.total = slices.DeleteFunc(to.gameTimes, func(d time.Duration) bool { return d == noTime }), 0
		for _, frame := range to.frames {
			to.total += frame
		}
	}
	to.gameTimes = nil
	return nil
}

// gameTime returns a row's time for the game's own frame, or noTime.
func (t *table) gameTime() time.Duration {
	n, isNumber := parseNumber(t.cell(t.layout.generation.gameTime))
	if frame := n.time(time.Millisecond); isNumber && frame >= 0 && frame <= engine.LongestFrame {
		return frame
	}
	return noTime
}

// ownFrame turns a row that is not marked as generated into a frame of the game's, if it ends one.
func (t *table) ownFrame(to *stream, shown time.Duration) (frame time.Duration, ends bool) {
	g := t.layout.generation
	switch {
	case g.gameTime >= 0 && to.generated > 0:
		frame = t.gameTime()
		return frame, frame != noTime
	case g.gameTime >= 0 && len(to.gameTimes) < openingLines:
		to.gameTimes = append(to.gameTimes, t.gameTime())
	case g.multiplier >= 0:
		multiplier, _ := parseNumber(bytes.Trim(t.cell(g.multiplier), "xX×"))
		to.parts++
		to.partsTime += shown
		if float64(to.parts) < multiplier.value {
			to.joined++
			return 0, false
		}
		frame = to.partsTime
		to.parts, to.partsTime = 0, 0
		return frame, true
	}
	return shown, true
}

func (t *table) noteGeneration(s *stream) {
	if s.generated > 0 {
		t.note("Left out %s from frame generation, which the game's loop never ran.", count(s.generated, "row"))
	}
	if s.joined > 0 {
		t.note("Frame generation was on, so rows were added up by its multiplier, from the first; the log does not say which are the game's.")
	}
}
