package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/measure"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// countWidth is the width at which a box of several frames or ticks can give their count.
const countWidth = 12

// An axis places wall time in columns.
type axis struct {
	from      time.Duration
	perColumn float64 // nanoseconds
}

// column returns the edge between two columns that is nearest to a time.
func (x axis) column(at time.Duration) int {
	const farOff = 1e6
	return int(min(max(math.Floor(float64(at-x.from)/x.perColumn+0.501), -farOff), farOff))
}

func (x axis) length(columns int) time.Duration { return time.Duration(float64(columns) * x.perColumn) }

// A stretch is some frames on an axis. Every row of every timeline is drawn from one.
type stretch struct {
	axis
	before *history.Record // the frame before the first
	frames []history.Record
	open   time.Duration // how long a frame has lasted that is not yet banked, after the last

	// The words for a tick are kept from one to the next, for nearly all are alike.
	tickLength time.Duration
	tickLabels [3]string
}

// newStretch returns the frames that touch so many columns of an axis, up to the one
// at index last. If that is the latest, a frame that is under way follows it.
func newStretch(h *history.History, v measure.View, x axis, columns, last int) stretch {
	first := min(h.IndexAt(x.from)+1, last+1)
	if first == 0 && last >= 0 && h.Frames[0].Number > 1 {
		first = 1 // the frame before it is no longer kept
	}
	end, edge := first, x.from+x.length(columns)
	for end <= last && h.Frame(end-1).Covered() < edge {
		end++
	}
	s := stretch{axis: x, before: h.Frame(first - 1), frames: h.Frames[first:end]}
	switch now := &h.Now; {
	case end < len(h.Frames):
	case !now.MidFrame:
		s.open = v.Stalled
	case !now.HasBanked:
		s.open = now.Running.Elapsed
	default:
		s.frames = append(slices.Clip(s.frames), now.Running)
	}
	return s
}

// frame returns frames[i] or, for -1, the one before them.
func (s *stretch) frame(i int) *history.Record {
	if i < 0 {
		return s.before
	}
	return &s.frames[i]
}

func (s *stretch) last() *history.Record { return s.frame(len(s.frames) - 1) }

// edge returns the column at which the stretch ends.
func (s *stretch) edge() int { return s.column(s.last().End + s.open) }

// markNow says where the present is, if there is room after the stretch.
func (s *stretch) markNow(a canvas.Area) {
	if s.edge()+nowRoom <= a.W {
		a.Label(s.edge(), 0, nowMark, canvas.Bold)
	}
}

// box draws from one edge to another in a row, with the first of the labels that fits in sight.
func box(row canvas.Area, left, right int, style canvas.Style, labels ...string) {
	switch width := right - left; {
	case width == 1:
		row.Set(left, 0, '|', style)
	case width > 1:
		row.Set(left, 0, '[', style)
		row.Set(right-1, 0, ']', style)
		labelBetween(row, left+1, right-1, style, labels...)
	}
}

// between returns what is in sight of the columns from one edge to another.
func between(a canvas.Area, left, right int) canvas.Area {
	return a.Part(max(left, 0), 0, right-max(left, 0), a.H)
}

// labelBetween centres the first label that fits in a row, and returns it.
func labelBetween(a canvas.Area, left, right int, style canvas.Style, labels ...string) string {
	left, right = max(left, 0), min(right, a.W)
	label := text.Fitting(right-left, labels...)
	a.Label(left+(right-left-text.Width(label))/2, 0, label, style)
	return label
}

// lengthLabel gives the words for a frame's box, as fully as so many columns let it.
func lengthLabel(r *history.Record, room int) string {
	if room < len("1 ms") { // most boxes are this narrow, and there are many
		return text.Millis(r.Elapsed)
	}
	took := text.Time(r.Elapsed)
	return cmp.Or(text.Fitting(room, "one frame of "+took, took), text.Millis(r.Elapsed))
}

// drawFrames draws each frame as a box as wide as it was long. Frames too narrow to
// see share a box, which gives their count.
func (s *stretch) drawFrames(a canvas.Area, usual time.Duration) {
	crowded := float64(usual) < 0.95*s.perColumn
	shared, count := 0, 0 // the left edge of a shared box, and its frames
	endShared := func(right int) {
		if count > 0 {
			box(a, shared, right, canvas.Plain, text.Count(count, "frame"), fmt.Sprint(count))
		}
		count = 0
	}
	for i := range s.frames {
		r := &s.frames[i]
		left, right := s.column(r.Start()), s.column(r.End)
		if !crowded || right-left > 2 {
			endShared(left)
			words := ""
			if room := min(right-1, a.W) - max(left+1, 0); room > 0 {
				words = lengthLabel(r, room)
			}
			box(a, left, right, canvas.Plain, words)
			continue
		}
		if count == 0 {
			shared = left
		}
		count++
		if right-shared >= countWidth && r.Ticks > 0 {
			endShared(right)
		}
	}
	left := s.column(s.last().End)
	endShared(left)
	if s.open > 0 {
		box(a, left, s.edge(), canvas.Bold, text.Time(s.open))
	}
}

// drawTicks draws the same time as the game has used it: as ticks, as holes where it
// was dropped, and at the end as what is still banked. It reports whether every hole
// had room to say how long it is.
func (s *stretch) drawTicks(a canvas.Area) (labelled bool) {
	labelled = true
	shared, count := 0, int64(0) // the left edge of a shared box, and its ticks
	endShared := func(right int) {
		if count > 0 {
			box(a, shared, right, TickStyle, text.Count(count, "tick"), fmt.Sprint(count))
		}
		count = 0
	}
	for i := range s.frames {
		r, covered := &s.frames[i], s.frame(i-1).Covered()
		start := covered + r.DroppedWall
		if r.DroppedWall > 0 {
			endShared(s.column(covered))
			labelled = hole(a, s.column(covered), s.column(start), r.DroppedWall) && labelled
		}
		if r.Ticks == 0 {
			continue
		}
		each := (r.Covered() - start) / time.Duration(r.Ticks)
		if !r.Accumulator.Known && !r.Variable { // all that is known is which frame ran them
			each = min(each, r.TickTime())
		}
		if width := float64(each) / s.perColumn; width >= 2 || width >= 0.95 && r.Ticks < 4 {
			endShared(s.column(start))
			s.drawEachTick(a, r, start, each)
			continue
		}
		if count == 0 {
			shared = s.column(start)
		}
		count += r.Ticks
		if right := s.column(r.Covered()); right-shared >= countWidth-2 {
			endShared(right)
		}
	}
	left := s.column(s.last().Covered())
	endShared(left)
	between(a, left, s.column(s.last().End)).Fill('█', BankedStyle)
	return labelled
}

func (s *stretch) drawEachTick(a canvas.Area, r *history.Record, start, each time.Duration) {
	name, length := "tick", time.Duration(r.Dt*float64(time.Second))
	if r.Variable {
		name, length = "step", each
	}
	if length != s.tickLength || name != s.tickLabels[2] {
		s.tickLength, s.tickLabels = length, [...]string{name + " " + text.Time(length), text.Time(length), name}
	}
	for n := max(int64((s.from-start)/each), 0); n < r.Ticks; n++ {
		left := s.column(start + time.Duration(n)*each)
		if left >= a.W {
			return
		}
		box(a, left, s.column(start+time.Duration(n+1)*each), TickStyle, s.tickLabels[:]...)
	}
}

// hole draws dropped time, and reports whether there was room to say how much.
func hole(a canvas.Area, left, right int, lost time.Duration) bool {
	between(a, left, right).Fill('x', canvas.Red)
	full := " " + droppedWords(lost) + " "
	return labelBetween(a, left+1, right-1, Alarm, full, "dropped") == full || right <= 0 || left >= a.W
}

func droppedWords(lost time.Duration) string { return text.Millis(lost) + " ms dropped" }

// drawBanked draws what each frame left in the accumulator, from none at the bottom of
// the area to a whole tick at its top. Through a stall it is only a line, for the loop
// has not yet looked at the clock.
func (s *stretch) drawBanked(a canvas.Area, usual time.Duration) {
	i := -1
	for x := range min(s.edge(), a.W) {
		for i+1 < len(s.frames) && s.column(s.frames[i+1].End) <= x+1 {
			i++
		}
		r, next := s.frame(i), s.open
		if i+1 < len(s.frames) {
			next = s.frames[i+1].Elapsed
		}
		switch height := r.Banked() / r.Dt * float64(a.H); {
		case r.Number == 0 || r.Variable || !r.Accumulator.Known:
		case next > 3*usual && x >= s.column(r.End):
			a.Set(x, a.H-1-min(int(height), a.H-1), '┄', BankedStyle)
		default:
			a.Column(x, height, BankedStyle)
		}
	}
}

// drawAgain draws a line back over the time of the ticks that a frame has run again.
func (s *stretch) drawAgain(a canvas.Area) {
	for i := range s.frames {
		if r := &s.frames[i]; r.Again > 0 {
			right := s.column(r.End)
			left := min(s.column(r.End-time.Duration(r.Again)*r.TickTime()), right-1)
			between(a, left, right).Fill('─', canvas.Cyan|canvas.Bold)
			a.Set(left, 0, '◄', canvas.Cyan|canvas.Bold)
			count, inFull := fmt.Sprint(r.Again), " "+text.Count(r.Again, "tick")+" again "
			labelBetween(a, left+1, right, canvas.Cyan|canvas.Bold, inFull, count+" again", count)
		}
	}
}
