package lesson

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/canvas"
)

const (
	maxLinked = 500 // particles; each tick's positions are kept until compared
	keptGaps  = 4096
	spareLead = 3 // ticks, to cover the frames at both ends of the link
)

// A Link makes two lanes play in lockstep. After each tick a peer sends its hash,
// and its input for a tick some way ahead. Neither runs a tick until it holds the
// other's input for it.
type Link struct {
	Compared  int64     // ticks whose hashes have been compared
	Differs   int64     // the first tick whose hashes differed, or 0
	Gaps      []float64 // the widest gap between twin particles, on recent ticks
	Apart     []float64 // each particle's distance from its twin
	delay     time.Duration
	lead      int64 // ticks between a key and the tick that it is stamped with
	peers     [2]peer
	kick      engine.Command
	spareRoom [][]scene.Vec
}

type peer struct {
	lane   *Runner
	keys   []time.Duration // when its player will press kick
	inputs []message       // sent, for ticks that one of the peers has yet to run
	states []message       // sent, and not yet compared
	sent   int64           // kicks
	waited int64           // frames
	waits  bool
}

type message struct {
	arrives   time.Duration
	tick      int64
	kick      bool
	hash      uint64
	positions []scene.Vec // not sent in a real game; here, to measure the gap
}

func newLink(lanes []*Runner, delay time.Duration) *Link {
	l := &Link{delay: delay, peers: [2]peer{{lane: lanes[0]}, {lane: lanes[1]}}}
	l.lead = int64(math.Ceil(delay.Seconds()*lanes[0].config.Settings.Values().Rate.PerSecond())) + spareLead
	l.kick, _ = engine.ParseCommand("kick")
	return l
}

// keepKicks returns a lane's script. If there is a link, it keeps the timed kicks,
// to stamp them and send them.
func (l *Link) keepKicks(r *Runner) []engine.Cue {
	if l == nil {
		return r.config.At
	}
	p := l.peer(r)
	script := slices.DeleteFunc(slices.Clone(r.config.At), func(cue engine.Cue) bool {
		isKey := cue.Command == l.kick && !cue.AtTick
		if isKey {
			p.keys = append(p.keys, cue.Time)
		}
		return isKey
	})
	slices.Sort(p.keys)
	return script
}

func (l *Link) peer(r *Runner) *peer {
	if l.peers[0].lane == r {
		return &l.peers[0]
	}
	return &l.peers[1]
}

// Waits reports whether a lane's last frame was held up by late input.
func (l *Link) Waits(r *Runner) bool { return l.peer(r).waits }

// atLine follows a peer's frame, and reports false to make it wait.
func (l *Link) atLine(r *Runner, line engine.Line) bool {
	p, next, now := l.peer(r), r.Engine.Ticks()+1, r.Engine.Clock()
	switch line {
	case engine.LineCheck:
		for i := range l.peers {
			if m := l.peers[i].input(next); next > l.lead && (m == nil || &l.peers[i] != p && m.arrives > now) {
				return false
			}
		}
	case engine.LineSpend:
		if next > l.lead && (l.peers[0].input(next).kick || l.peers[1].input(next).kick) {
			r.Engine.Do(l.kick)
		}
	case engine.LineStep:
		l.send(p, r.Engine.Ticks(), now)
	case engine.LineDraw:
		if last := r.Engine.Snapshot().Last; last.Cut {
			p.waits = true
			p.waited++
		} else if last.Ticks > 0 {
			p.waits = false
		}
		l.compare(now)
	}
	return true
}

func (p *peer) input(tick int64) *message {
	if len(p.inputs) == 0 || tick < p.inputs[0].tick || tick > p.inputs[len(p.inputs)-1].tick {
		return nil
	}
	return &p.inputs[tick-p.inputs[0].tick]
}

func (l *Link) send(p *peer, tick int64, now time.Duration) {
	pressed := len(p.keys) > 0 && p.keys[0] <= now
	if pressed {
		p.keys = p.keys[1:]
		p.sent++
	}
	used := min(l.peers[0].lane.Engine.Ticks(), l.peers[1].lane.Engine.Ticks())
	for len(p.inputs) > 0 && p.inputs[0].tick <= used {
		p.inputs = p.inputs[1:]
	}
	p.inputs = append(p.inputs, message{arrives: now + l.delay, tick: tick + l.lead, kick: pressed})

	var room []scene.Vec
	if n := len(l.spareRoom); n > 0 {
		room, l.spareRoom = l.spareRoom[n-1], l.spareRoom[:n-1]
	}
	e := p.lane.Engine
	p.states = append(p.states, message{arrives: now + l.delay, tick: tick, hash: e.Hash(), positions: append(room[:0], e.Snapshot().World.Current()...)})
}

// compare checks each tick whose hash has reached a peer that has run it too.
func (l *Link) compare(now time.Duration) {
	a, b := &l.peers[0], &l.peers[1]
	for len(a.states) > 0 && len(b.states) > 0 && min(a.states[0].arrives, b.states[0].arrives) <= now {
		x, y := a.states[0], b.states[0]
		l.Compared = x.tick
		if x.hash != y.hash && l.Differs == 0 {
			l.Differs = x.tick
		}
		widest := 0.0
		l.Apart = l.Apart[:0]
		for i := range min(len(x.positions), len(y.positions)) {
			l.Apart = append(l.Apart, math.Hypot(x.positions[i].X-y.positions[i].X, x.positions[i].Y-y.positions[i].Y))
			widest = max(widest, l.Apart[i])
		}
		l.Gaps = keepLast(l.Gaps, widest, keptGaps)
		l.spareRoom = append(l.spareRoom, x.positions, y.positions)
		a.states, b.states = a.states[1:], b.states[1:]
	}
}

func (p *peer) summary(t canvas.Text) canvas.Text {
	return t.S("sent ").Count(p.sent, "kick").S(",\nwaited ").Count(p.waited, "frame")
}

// Verdict appends whether the peers agree.
func (l *Link) Verdict(t canvas.Text) canvas.Text {
	if l.Differs == 0 {
		return t.S("hashes agree\non all ").Count(l.Compared, "tick")
	}
	return gap(t.S("tick ").Int(l.Differs).S(" differs first;\ngap now "), l.Gaps[len(l.Gaps)-1])
}

// Growth appends the gap at the first tick that differs, and at some later ones.
func (l *Link) Growth(t canvas.Text) canvas.Text {
	t = t.S("gap")
	for _, later := range []int64{0, 60, 120, 240} {
		tick := l.Differs + later
		if i := int64(len(l.Gaps)) - 1 - (l.Compared - tick); i >= 0 && tick <= l.Compared {
			t = gap(t.S(" at tick ").Int(tick).S(": "), l.Gaps[i]).S(",")
		}
	}
	return bytes.TrimSuffix(t, []byte(","))
}

func gap(t canvas.Text, length float64) canvas.Text {
	if !(length < farAway) { // also true of NaN
		return t.S("past counting")
	}
	if length > 0 && length < 0.001 {
		return canvas.Text(strconv.AppendFloat(t, 100*length, 'e', 0, 64)).S(" cm")
	}
	return cm(t, length)
}
