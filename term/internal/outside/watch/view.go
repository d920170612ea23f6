package watch

import (
	"math"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
)

// viewFrames is how many frames a view reads when it has to start afresh.
const viewFrames = 8192

// A View is the history of a feed up to one of its frames.
type View struct {
	feed *Feed
	loop *run.Reported
	run  int
	rate loop.Rate
}

// NewView returns a view of no frames yet.
func NewView(feed *Feed) *View {
	reported := run.NewReported(new(history.History))
	return &View{feed: feed, loop: reported, rate: reported.Rate}
}

// Frames returns the number of the frame at which the view stands.
func (v *View) Frames() int64 { return v.loop.History().Latest().Number }

// History returns what the game had done by then.
func (v *View) History() *history.History { return v.loop.History() }

// SetRate tells pictures how long a tick is, from the next move on. A small change is
// ignored, so that they hold still.
func (v *View) SetRate(hz float64) {
	const tolerance = 0.03
	rate, err := loop.NewRate(int64(math.Round(hz*10)), 10)
	if err == nil && math.Abs(hz/v.rate.PerSecond()-1) > tolerance {
		v.rate = rate
	}
}

// MoveTo takes the view to a frame, or as near as the feed still has frames.
func (v *View) MoveTo(frame int64) {
	part := v.feed.Frames(max(v.Frames(), frame-viewFrames), frame)
	if frame < v.Frames() || part.First != v.Frames() || part.Status.Run != v.run || v.loop.Rate != v.rate {
		oldest := max(part.Status.Frames-KeptFrames, 0)
		part = v.feed.Frames(frame-viewFrames, max(frame, oldest+1))
		v.loop, v.run = run.NewReported(new(history.History)), part.Status.Run
		if part.First > 0 {
			v.loop.StartAfter(part.First, part.Start)
		}
	}
	v.loop.Rate = v.rate
	for i := range part.Rows {
		v.loop.Add(&part.Rows[i])
	}
}

// FrameAfter returns the frame that ends about so long after the view's, or before it.
func (v *View) FrameAfter(offset time.Duration) int64 {
	frame := v.Frames()
	if offset > 0 {
		for _, line := range v.feed.Frames(frame, frame+viewFrames).Rows {
			frame++
			offset -= line.Length
			if offset <= 0 {
				break
			}
		}
		return frame
	}
	lines := v.feed.Frames(frame-viewFrames, frame).Rows
	for i := len(lines) - 1; i > 0 && offset < 0; i-- {
		frame--
		offset += lines[i].Length
	}
	return frame
}

// Worst returns the longest frame of the last stretch of time, or zero if there is none.
func (f *Feed) Worst(within time.Duration) (frame int64) {
	var length time.Duration
	part := f.Frames(0, math.MaxInt64)
	for i := len(part.Rows) - 1; i >= 0 && within > 0; i-- {
		within -= part.Rows[i].Length
		if part.Rows[i].Length > length {
			frame, length = part.First+int64(i)+1, part.Rows[i].Length
		}
	}
	return frame
}
