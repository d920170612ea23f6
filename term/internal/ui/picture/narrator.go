package picture

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

const newsLasts = 5 * time.Second

// A Notice is something that a page has to say for a while.
type Notice struct {
	Words string
	Style canvas.Style
	At    time.Duration // in the history's wall time
}

func aboutFrame(f *history.Record, v *engine.Values) (string, canvas.Style) {
	switch {
	case f.Clamped && !v.Variable && v.TickCost > v.Rate.Time(1):
		return fmt.Sprintf("The guard holds the spiral at %s a frame, dropping %s each time.", text.Count(f.Ticks, "tick"), text.Time(f.Dropped)), canvas.Bold
	case f.Stepped && !f.Clamped:
		return fmt.Sprintf("Stepped %s by hand: %s ran, %s left over.", text.Time(f.Elapsed), text.Count(f.Ticks, "tick"), text.Time(f.Accumulator)), canvas.Plain
	}
	return fmt.Sprintf("Frame %d took %s: %s", f.Number, text.Time(f.Elapsed), outcome(f.Frame, v)), canvas.Bold
}

func outcome(f engine.Frame, v *engine.Values) string {
	ran, t := "tick", ""
	if v.Variable {
		ran = "long step"
	}
	switch {
	case f.Cut:
		t = "cut short, "
	case f.Clamped && v.MaxTicks > 0 && f.Ticks == v.MaxTicks:
		t = "capped by max-ticks, "
	case f.Clamped:
		t = fmt.Sprintf("clamped to %s, ", text.Time(v.MaxFrame))
	case f.Ticks == 0:
		return "banked, as no tick was due. Nothing was dropped."
	default:
		return text.Count(f.Ticks, ran) + " ran to catch up. Nothing was dropped."
	}
	return t + fmt.Sprintf("%s ran, %s dropped.", text.Count(f.Ticks, ran), text.Time(f.Dropped))
}

func aboutCommand(c engine.Command, v *engine.Values) (t string) {
	switch c.Name() {
	case "blend", "compare":
		t = aboutBlend(v)
	case "hz":
		t = fmt.Sprintf("Ticking at %s Hz: dt is %s. The banked time was kept.", text.Short(v.Rate.PerSecond(), 3), text.Time(v.Rate.Time(1)))
	case "fps":
		t = "The frame rate changes how often the world is drawn, never the world."
	case "speed":
		t = fmt.Sprintf("Speed %sx changes how often ticks run. Each is still %s long.", text.Short(v.Speed.PerSecond(), 4), text.Time(v.Rate.Time(1)))
	case "max-frame", "max-ticks":
		t = aboutGuard(v)
	case "step":
		t = either(v.Variable, variableStep, "Fixed step: every tick is dt long, whatever the frames do.")
	case "jitter":
		t = either(v.Jitter > 0, "Frames now end unevenly. The accumulator absorbs it: ticks keep their rate.", "Jitter is off.")
	case "delay":
		t = either(v.Delay > 0, "Every frame is slower, so each runs more ticks. The game keeps its speed.", "The delay is off.")
	case "tick-cost":
		t = aboutTickCost(v)
	case "clear":
		t = "All lag is off."
	case "kick":
		t = "The kick is latched until the next tick, and reaches that tick alone."
	case "reset":
		t = "The world and the counts start again, from the same seed."
	case "spike", "hitch":
		t = "The next frame stalls. Watch the wall clock run ahead of the game."
	}
	return t
}

const variableStep = "Variable step: one step a frame, so the world now depends on the frame rate."

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func aboutBlend(v *engine.Values) string {
	ticksAFrame := v.Rate.PerSecond() * v.Speed.PerSecond() / v.FrameRate.PerSecond()
	switch {
	case v.Variable:
		return "With a variable step there is nothing to blend. Press v for a fixed one."
	case !v.FrameRate.IsZero() && ticksAFrame >= 1:
		return "Every frame runs a tick, so blending has nothing to smooth. Lower the Hz."
	case v.Compare:
		return "One world, drawn three ways: a tick late, in jerks, and by guessing ahead."
	case v.Blend == engine.NoBlend:
		return fmt.Sprintf("No blending: particles jump once a tick, %s times a second.", text.Short(v.Rate.PerSecond()*v.Speed.PerSecond(), 2))
	case v.Blend == engine.Extrapolate:
		return "Extrapolating: on time, but a guess, and it overshoots every bounce."
	}
	return fmt.Sprintf("The world moves only %s times a second; frames blend between ticks. Try i.", text.Short(v.Rate.PerSecond()*v.Speed.PerSecond(), 2))
}

func aboutGuard(v *engine.Values) string {
	switch {
	case v.MaxFrame > 0:
		return fmt.Sprintf("Guard max-frame: a frame counts for at most %s; the rest is dropped.", text.Time(v.MaxFrame))
	case v.MaxTicks > 0 && v.Variable:
		return "Guard max-ticks never fires on a variable step: a frame is one step."
	case v.MaxTicks > 0:
		return fmt.Sprintf("Guard max-ticks: a frame runs at most %s; the rest are dropped.", text.Count(v.MaxTicks, "tick"))
	}
	return "No guard: every stall is caught up in full, and nothing stops a spiral."
}

func aboutTickCost(v *engine.Values) string {
	if v.TickCost == 0 {
		return "Ticks cost nothing again."
	}
	if v.Variable {
		return fmt.Sprintf("A step costs %s. With one step a frame there is no spiral.", text.Time(v.TickCost))
	}
	t := fmt.Sprintf("A tick costs %s and simulates %s", text.Time(v.TickCost), text.Time(v.Rate.Time(1)))
	if v.TickCost.Seconds()*v.Speed.PerSecond() > v.Rate.Seconds() {
		return t + ", so frames grow: the spiral."
	}
	return t + ": the loop just keeps up."
}

// Narration writes the news or, when there is none, a remark on how things stand.
func Narration(h *history.History, notice Notice, keysWork bool, a canvas.Area) {
	latest, v := h.Latest(), &h.Now.Values
	if command := h.LastCommand; command.Command.Name() != "" && command.At > notice.At {
		notice = Notice{aboutCommand(command.Command, v), canvas.Plain, command.At}
	}
	for _, r := range []*history.Record{&h.Stall, latest} {
		if r.End > notice.At && (r == &h.Stall || r.Clamped || r.Cut || r.Stepped) {
			notice.Words, notice.Style = aboutFrame(r, v)
			notice.At = r.End
		}
	}
	words, style := "", canvas.Plain
	switch {
	case h.Now.World.BlownUp():
		words, style = "The world blew up: dt is too long for this spring. Raise the Hz, then r.", canvas.Bold
	case h.Now.Walking:
		words, style = LineRemark(h), canvas.Bold
	case notice.Words != "" && latest.End-notice.At < newsLasts:
		words, style = notice.Words, notice.Style
	case h.Now.Paused && keysWork:
		words = "Paused: alpha holds still. Step a tick with . a frame with , a line with n"
	case h.Now.Paused:
		words = "Paused: no time comes in, and alpha holds still."
	case v.Braille && !a.Unicode():
		words = "Braille needs a UTF-8 terminal, so the particles stay ASCII."
	case v.TickCost > 0:
		words = aboutTickCost(v)
	case v.Variable:
		words = variableStep
	default:
		words = aboutBlend(v)
	}
	a.Paragraph(words, style)
}
