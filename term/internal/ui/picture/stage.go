package picture

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

const (
	handful = 12 // up to this many particles are drawn large
	density = ".:-=+*#%@"
)

// A sprite is rows of characters. Its spaces are see-through.
type sprite []string

var (
	smallHero = sprite{heroMark}
	largeHero = sprite{" @@@@@ ", "@@" + heroMark + "@@", " @@@@@ "}
	largeBall = sprite{" _ ", "(_)", "   "}
)

// draw draws it on one side of a cell or, by default, around that.
func (s sprite) draw(a canvas.Area, x, y int, side history.Side, style canvas.Style) {
	left, top := x-widest(s)/2, y-len(s)/2
	switch side {
	case history.On:
		top = y - len(s) + 1
	case history.Above:
		top = y - len(s)
	case history.Below:
		top = y + 1
	case history.Left:
		left = x - widest(s)
	case history.Right:
		left = x + 1
	}
	for i, row := range s {
		column := left
		for word := range strings.SplitSeq(row, " ") {
			column = a.Label(column, top+i, word, style) + 1
		}
	}
}

// isRoomy reports whether balls can be drawn several cells across. Beside a wall they
// cannot, for they would seem to be inside it.
func isRoomy(w *scene.World, a canvas.Area) bool {
	return a.H >= 24 && a.W >= 60 && !slices.ContainsFunc(w.Props(), scene.Prop.IsSolid)
}

// A plotter holds memory to reuse while a world is drawn.
type plotter struct {
	counts []uint32 // particles in each cell, or its braille dots
	batch  [512]scene.Vec
}

// viewport returns the part of an area that a world fills. A cell is about twice
// as high as it is wide.
func viewport(w *scene.World, a canvas.Area) canvas.Area {
	if isRoomy(w, a) { // the margins are for the rest of the hero
		a = a.Part(3, 1, a.W-6, a.H-2)
	} else {
		a = a.Inset(1)
	}
	if w.Shape() != scene.Round {
		return a
	}
	height := min(a.H, (a.W+1)/2)
	height -= 1 - height%2 // odd, so that the middle is a cell
	return a.Part((a.W-2*height+1)/2, (a.H-height)/2, 2*height-1, height)
}

// cell returns the column and row of a place, on a grid of some size, and false
// if it lies outside the world or is not a number.
func cell(p scene.Vec, w, h int) (x, y int, inside bool) {
	const slack = 1e-9
	if !(p.X >= -slack && p.X <= 1+slack && p.Y >= -slack && p.Y <= 1+slack) {
		return 0, 0, false
	}
	return min(int(p.X*float64(w)), w-1), h - 1 - min(int(p.Y*float64(h)+slack), h-1), true
}

// drawnAt returns where one particle is drawn.
func drawnAt(s *history.Present, blend engine.Blend, particle int) scene.Vec {
	var one [1]scene.Vec
	return s.Drawn(blend, particle, one[:])[0]
}

// mark sets the cell at a place in the world.
func mark(a canvas.Area, p scene.Vec, r rune, style canvas.Style) {
	if x, y, inside := cell(p, a.W, a.H); inside {
		a.Set(x, y, r, style)
	}
}

var plotters = sync.Pool{New: func() any { return new(plotter) }}

// Stage draws the present world with the view's blend, the hero's trail if ghosts are on, and
// whatever a script has drawn.
func Stage(h *history.History, v measure.View, a canvas.Area) {
	if d := cmp.Or(v.Opening, h.Now.Drawing); d != nil {
		drawing(h, v, d, a)
	} else {
		drawWorld(h, v, a)
	}
}

func drawWorld(h *history.History, v measure.View, whole canvas.Area) {
	blend := v.Blend
	st, s := plotters.Get().(*plotter), &h.Now
	defer plotters.Put(st)
	a := viewport(s.World, whole)
	if a.W <= 0 || a.H <= 0 {
		return
	}
	if h.Latest().Number > 0 && !h.Latest().HasPicture {
		whole.Centre(whole.H/2, "the script has not called draw", canvas.Plain)
		return
	}
	if hero := drawnAt(s, blend, 0); s.World.BlownUp() || math.IsNaN(hero.X+hero.Y) {
		a.Centre(a.H/2, " BLOWN UP: positions are Inf or NaN ", Alarm|canvas.Reverse)
		return
	}
	st.props(s, blend, a)
	total := len(s.World.Current())
	crowded := total > a.W*a.H/2 && total > 100
	braille := v.Braille && a.Unicode() && total <= 2*a.W*a.H
	if v.Ghosts && !crowded {
		trail(h, v, a)
	}
	st.plot(s, blend, a, braille)
	hero := smallHero
	if isRoomy(s.World, whole) {
		hero = largeHero
	}
	left, top := a.Within(whole)
	switch {
	case crowded && !braille:
		st.shade(a, total)
	case total <= handful && !braille && isRoomy(s.World, whole):
		for i := 1; i < total; i++ {
			if x, y, inside := cell(drawnAt(s, blend, i), a.W, a.H); inside {
				largeBall.draw(whole, left+x, top+y, history.Centred, Particle)
			}
		}
	default:
		st.letters(a, braille)
	}
	switch x, y, inside := cell(drawnAt(s, blend, 0), a.W, a.H); {
	case inside && braille:
		a.Set(x, y, 0x2800+rune(st.counts[y*a.W+x]), Hero)
	case inside:
		hero.draw(whole, left+x, top+y, history.Centred, Hero)
	}
}

// plot counts the particles in each cell, or sets its braille dots.
func (st *plotter) plot(s *history.Present, blend engine.Blend, a canvas.Area, braille bool) {
	st.counts = slices.Grow(st.counts[:0], a.W*a.H)[:a.W*a.H]
	clear(st.counts)
	total := len(s.World.Current())
	for first := 0; first < total; first += len(st.batch) {
		for _, p := range s.Drawn(blend, first, st.batch[:]) {
			x, y, inside := cell(p, a.W, a.H)
			switch {
			case !inside:
				outside(a, p)
			case braille:
				st.dot(p, a, total <= handful)
			default:
				st.counts[y*a.W+x]++
			}
		}
	}
}

var brailleDots = [4][2]uint32{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

func (st *plotter) dot(p scene.Vec, a canvas.Area, large bool) {
	size := 1
	if large {
		size = 2
	}
	left, top, _ := cell(p, 2*a.W+1-size, 4*a.H+1-size)
	for y := top; y < top+size; y++ {
		for x := left; x < left+size; x++ {
			st.counts[y/4*a.W+x/2] |= brailleDots[y%4][x%2]
		}
	}
}

// outside points from the edge to a particle that is drawn beyond it.
func outside(a canvas.Area, p scene.Vec) {
	arrow := 'v'
	switch {
	case p.X < 0:
		arrow = '<'
	case p.X > 1:
		arrow = '>'
	case p.Y > 1:
		arrow = '^'
	}
	mark(a, scene.Vec{X: min(max(p.X, 0), 1), Y: min(max(p.Y, 0), 1)}, arrow, Alarm)
}

func (st *plotter) letters(a canvas.Area, braille bool) {
	for i, count := range st.counts {
		letter := 'o'
		switch {
		case count == 0:
			continue
		case braille:
			letter = 0x2800 + rune(count)
		case count == 2:
			letter = '8'
		case count > 2:
			letter = '@'
		}
		a.Set(i%a.W, i/a.W, letter, Particle)
	}
}

// shade shows how full each cell is beside the average of those in use, so that a
// million particles have a shape and are not a solid block.
func (st *plotter) shade(a canvas.Area, total int) {
	used := 0
	for _, count := range st.counts {
		used += int(min(count, 1))
	}
	perLevel := max(2*float64(total)/float64(max(used, 1)*len(density)), 1)
	for i, count := range st.counts {
		if count > 0 {
			a.Set(i%a.W, i/a.W, rune(density[min(int(float64(count-1)/perLevel), len(density)-1)]), canvas.Plain)
		}
	}
}

func (st *plotter) props(s *history.Present, blend engine.Blend, a canvas.Area) {
	few := s.Drawn(blend, 0, st.batch[:handful+1])
	if len(few) > handful {
		few = nil
	}
	for _, prop := range s.World.Props() {
		left, bottom, _ := cell(prop.Min, a.W, a.H)
		right, top, _ := cell(prop.Max, a.W, a.H)
		switch prop.Kind {
		case scene.Block, scene.Wall, scene.Ledge:
			left = int(math.Ceil(prop.Min.X * float64(a.W))) // what touches it is drawn beside it
			if prop.Max.Y < 1 {
				top = min(top+1, bottom) // the row at its height is for what stands on it
			}
			a.Part(left, top, right-left+1, bottom-top+1).Fill('▒', canvas.Faint)
		case scene.Sun:
			if few != nil {
				ring(a, prop.Min, s.World.Current()[0])
			}
			mark(a, prop.Min, '*', canvas.Bold)
		case scene.Anchor:
			for _, p := range few {
				x, y, _ := cell(scene.Vec{X: min(max(p.X, 0), 1), Y: p.Y}, a.W, a.H)
				a.Line(left, y, x, '~', canvas.Faint)
			}
		}
	}
}

// ring dots the circle on which a planet moves.
func ring(a canvas.Area, centre, planet scene.Vec) {
	radius, dots := math.Hypot(planet.X-centre.X, planet.Y-centre.Y), 4*(a.H/2)
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(dots))
		mark(a, scene.Vec{X: centre.X + radius*cos, Y: centre.Y + radius*sin}, '·', canvas.Faint)
	}
}
