package picture

import (
	"fmt"
	"math"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/command"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// IgnoredByScript says why a command does nothing to a script, or nothing if it works.
func IgnoredByScript(c engine.Command) string {
	switch command.NameOf(c) {
	case command.Guard, command.MaxFrame, command.MaxTicks:
		return "That does nothing to a script: its guard is a line such as min(frame, 0.25)."
	case command.Blend, command.Compare:
		return "That does nothing to a script: it blends for itself, in what it gives to draw."
	case command.Step, command.Snap:
		return "That does nothing to a script: it chooses its own steps."
	}
	return ""
}

// scriptEcho says what a command did, where that differs for a script.
func scriptEcho(h *history.History) (words string, differs bool) {
	if ignored := IgnoredByScript(h.LastCommand.Command); ignored != "" {
		return ignored, true
	}
	switch command.NameOf(h.LastCommand.Command) {
	case command.Hz:
		return fmt.Sprintf("hz is now %s, and the script has started again.", text.Short(h.Now.Script.Hz, 3)), true
	case command.Reset:
		return "The script has started again, from the same seed.", true
	case command.Kick:
		return "pressed() is true for one frame. What comes of that is up to the script.", true
	}
	return "", false
}

// A motion counts how some frames' pictures moved, beside how far time did.
type motion struct {
	frames, repeats, backwards, even int
	moves                            bool // the first particle was not always drawn in one place
	slowest, fastest                 float64
}

func measureMotion(h *history.History, frames int, last *history.Record) (m motion) {
	end, _ := h.IndexOf(last.Number)
	for i := end - frames + 1; i <= end; i++ {
		r, before := &h.Frames[i], h.Frame(i-1)
		pace, known := r.Pace(before)
		if !known || r.TotalTicks-r.Ticks <= h.Latest().TotalTicks-h.Now.Ticks { // until a script's first tick, nothing moves
			continue
		}
		if m.frames == 0 {
			m.slowest, m.fastest = pace, pace
		}
		m.frames++
		m.moves = m.moves || r.Drawn != before.Drawn
		m.slowest, m.fastest = min(m.slowest, pace), max(m.fastest, pace)
		switch {
		case math.Abs(pace) < 0.01:
			m.repeats++
		case pace < 0:
			m.backwards++
		case math.Abs(pace-1) < 0.05:
			m.even++
		}
	}
	return m
}

// aboutScript describes how a script's recent pictures moved. It knows nothing of how
// the script blends, and goes only by what was drawn.
func aboutScript(h *history.History, s history.Summary, last *history.Record) (string, canvas.Style) {
	m := measureMotion(h, s.Frames, last)
	share := func(frames int) string { return fmt.Sprintf("%.0f%%", 100*float64(frames)/float64(m.frames)) }
	switch {
	case h.Now.Ticks == 0:
		return "No tick has run: the script has not called step(world, dt) or tick(dt).", canvas.Plain
	case last.OwesTicks():
		return fmt.Sprintf("The game is %s behind: ticks that are due stay in the accumulator.", roughTime(last.End-last.Covered())), canvas.Bold
	case m.frames > 0 && !m.moves && s.Ticks > 2:
		return "Ticks run, but the picture stands still. Is what step returns ever drawn?", canvas.Bold
	case m.frames == 0:
		return fmt.Sprintf("Frames take %s and run %s each.", frameRange(s), tickRange(s)), canvas.Plain
	case m.even == m.frames:
		return fmt.Sprintf("Smooth: frames run %s, and each picture moves as far as time did.", tickRange(s)), canvas.Plain
	case m.backwards > 0:
		return fmt.Sprintf("The picture moves backwards in %s of frames.", share(m.backwards)), canvas.Bold
	case m.repeats > 0:
		return fmt.Sprintf("%s of frames repeat the picture, and then it jumps.", share(m.repeats)), canvas.Bold
	case m.fastest-m.slowest < m.fastest/4 && (m.fastest < 0.95 || m.slowest > 1.05):
		return fmt.Sprintf("The picture moves evenly, but at %.1f times the speed of the wall clock.", (m.slowest+m.fastest)/2), canvas.Bold
	}
	return fmt.Sprintf("Uneven: pictures move %.1f to %.1f times as far as time did.", m.slowest, m.fastest), canvas.Bold
}
