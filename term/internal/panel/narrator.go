package panel

import (
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

const (
	newsLasts   = 5 * time.Second
	readingTime = 2500 * time.Millisecond // before a repeating event may replace the news
)

// A Narrator says in plain words what just happened and why.
type Narrator struct {
	news    canvas.Text
	style   canvas.Style
	since   time.Duration
	lastLag time.Duration // the frame time that the news is about, if any
}

// Announce makes a text the news.
func (h *History) Announce(text string, style canvas.Style) { h.tell(h.news[:0].S(text), style, h.now) }

func (n *Narrator) tell(news canvas.Text, style canvas.Style, now time.Duration) {
	n.news, n.style, n.since, n.lastLag = news, style, now, 0
}

func (n *Narrator) tellOfFrame(f engine.Frame, v *engine.Values, now time.Duration) {
	long := f.Elapsed >= max(3*v.FrameRate.Time(1), 40*time.Millisecond)
	steadyLag := v.TickCost > 0 || v.Delay > 0 || v.Jitter > 0
	if !f.Clamped && !f.Cut && !f.Stepped && (!long || steadyLag) {
		return
	}
	if n.lastLag > 0 && now-n.since < readingTime && f.Elapsed < 2*n.lastLag && !f.Stepped && f.Elapsed < v.Hitch {
		return
	}
	t, style := n.news[:0], canvas.Bold
	switch {
	case f.Clamped && !v.Variable && v.TickCost > v.Rate.Time(1):
		t = t.S("The guard holds the spiral at ").Count(f.Ticks, "tick").S(" a frame, dropping ").Time(f.Dropped).S(" each time.")
	case f.Stepped && !f.Clamped:
		t, style = t.S("Stepped ").Time(f.Elapsed).S(" by hand: ").Count(f.Ticks, "tick").S(" ran, ").Time(f.Accumulator).S(" left over."), canvas.Plain
	default:
		t = outcome(t.S("Frame ").Int(f.Number).S(" took ").Time(f.Elapsed).S(": "), f, v)
	}
	n.tell(t, style, now)
	n.lastLag = f.Elapsed
}

func outcome(t canvas.Text, f engine.Frame, v *engine.Values) canvas.Text {
	ran := "tick"
	if v.Variable {
		ran = "long step"
	}
	switch {
	case f.Cut:
		t = t.S("cut short, ")
	case f.Clamped && v.MaxTicks > 0 && f.Ticks == v.MaxTicks:
		t = t.S("capped by max-ticks, ")
	case f.Clamped:
		t = t.S("clamped to ").Time(v.MaxFrame).S(", ")
	case f.Ticks == 0:
		return t.S("banked, as no tick was due. Nothing was dropped.")
	default:
		return t.Count(f.Ticks, ran).S(" ran to catch up. Nothing was dropped.")
	}
	return t.Count(f.Ticks, ran).S(" ran, ").Time(f.Dropped).S(" dropped.")
}

func (n *Narrator) tellOfCommand(c engine.Command, v *engine.Values, now time.Duration) {
	t := n.news[:0]
	switch c.Name() {
	case "blend", "compare":
		t = aboutBlend(t, v)
	case "hz":
		t = t.S("Ticking at ").Short(v.Rate.PerSecond(), 3).S(" Hz: dt is ").Time(v.Rate.Time(1)).S(". The banked time was kept.")
	case "fps":
		t = t.S("The frame rate changes how often the world is drawn, never the world.")
	case "speed":
		t = t.S("Speed ").Short(v.Speed.PerSecond(), 4).S("x changes how often ticks run. Each is still ").Time(v.Rate.Time(1)).S(" long.")
	case "max-frame", "max-ticks":
		t = aboutGuard(t, v)
	case "step":
		t = t.S(either(v.Variable, variableStep, "Fixed step: every tick is dt long, whatever the frames do."))
	case "jitter":
		t = t.S(either(v.Jitter > 0, "Frames now end unevenly. The accumulator absorbs it: ticks keep their rate.", "Jitter is off."))
	case "delay":
		t = t.S(either(v.Delay > 0, "Every frame is slower, so each runs more ticks. The game keeps its speed.", "The delay is off."))
	case "tick-cost":
		t = aboutTickCost(t, v)
	case "clear":
		t = t.S("All lag is off.")
	case "kick":
		t = t.S("The kick is latched until the next tick, and reaches that tick alone.")
	case "reset":
		t = t.S("The world and the counts start again, from the same seed.")
	case "spike", "hitch":
		t = t.S("The next frame stalls. Watch the wall clock run ahead of the game.")
	case "pause", "resume", "scene": // these make way for the standing remark
	default:
		return
	}
	n.tell(t, canvas.Plain, now)
}

const variableStep = "Variable step: one step a frame, so the world now depends on the frame rate."

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func aboutBlend(t canvas.Text, v *engine.Values) canvas.Text {
	ticksAFrame := v.Rate.PerSecond() * v.Speed.PerSecond() / v.FrameRate.PerSecond()
	switch {
	case v.Variable:
		return t.S("With a variable step there is nothing to blend. Press v for a fixed one.")
	case !v.FrameRate.IsZero() && ticksAFrame >= 1:
		return t.S("Every frame runs a tick, so blending has nothing to smooth. Lower the Hz.")
	case v.Compare:
		return t.S("One world, drawn three ways: a tick late, in jerks, and by guessing ahead.")
	case v.Blend == engine.NoBlend:
		return t.S("No blending: particles jump once a tick, ").Short(v.Rate.PerSecond()*v.Speed.PerSecond(), 2).S(" times a second.")
	case v.Blend == engine.Extrapolate:
		return t.S("Extrapolating: on time, but a guess, and it overshoots every bounce.")
	}
	return t.S("The world moves only ").Short(v.Rate.PerSecond()*v.Speed.PerSecond(), 2).S(" times a second; frames blend between ticks. Try i.")
}

func aboutGuard(t canvas.Text, v *engine.Values) canvas.Text {
	switch {
	case v.MaxFrame > 0:
		return t.S("Guard max-frame: a frame counts for at most ").Time(v.MaxFrame).S("; the rest is dropped.")
	case v.MaxTicks > 0 && v.Variable:
		return t.S("Guard max-ticks never fires on a variable step: a frame is one step.")
	case v.MaxTicks > 0:
		return t.S("Guard max-ticks: a frame runs at most ").Count(v.MaxTicks, "tick").S("; the rest are dropped.")
	}
	return t.S("No guard: every stall is caught up in full, and nothing stops a spiral.")
}

func aboutTickCost(t canvas.Text, v *engine.Values) canvas.Text {
	if v.TickCost == 0 {
		return t.S("Ticks cost nothing again.")
	}
	if v.Variable {
		return t.S("A step costs ").Time(v.TickCost).S(". With one step a frame there is no spiral.")
	}
	t = t.S("A tick costs ").Time(v.TickCost).S(" and simulates ").Time(v.Rate.Time(1))
	if v.TickCost.Seconds()*v.Speed.PerSecond() > v.Rate.Seconds() {
		return t.S(", so frames grow: the spiral.")
	}
	return t.S(": the loop just keeps up.")
}

// Narration writes the news or, when there is none, a remark on how things stand.
func Narration(p *Picture, a canvas.Area, keysWork bool) {
	t, style := a.Text(), canvas.Plain
	switch {
	case p.World.BlownUp():
		t, style = t.S("The world blew up: dt is too long for this spring. Raise the Hz, then r."), canvas.Bold
	case len(p.news) > 0 && p.now-p.since < newsLasts:
		t, style = append(t, p.news...), p.style
	case p.Paused && keysWork:
		t = t.S("Paused: alpha holds still. Step a tick with . a frame with , a line with n")
	case p.Paused:
		t = t.S("Paused: no time comes in, and alpha holds still.")
	case p.Braille && !a.Unicode():
		t = t.S("Braille needs a UTF-8 terminal, so the particles stay ASCII.")
	case p.TickCost > 0:
		t = aboutTickCost(t, &p.Values)
	case p.Variable:
		t = t.S(variableStep)
	default:
		t = aboutBlend(t, &p.Values)
	}
	a.Paragraph(t, style)
}
