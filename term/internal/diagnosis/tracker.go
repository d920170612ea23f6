package diagnosis

import (
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
)

const (
	// recentTime is how much of a running game is judged. A fault has to fill four fifths of
	// it, so one that has just begun shows in a little over three seconds.
	recentTime = 4 * time.Second

	// A finding goes once its rule has passed for this long. While the player stands, it stays.
	clearingTime = time.Second

	// A sound loop at its display's rate runs another count only now and then. For this
	// long afterwards, one tick a frame means nothing.
	matchedFor = 2 * time.Minute

	// LateFor is how long a late frame counts.
	LateFor = 30 * time.Second
)

// A Tracker keeps the findings on a running game steady.
type Tracker struct {
	MeantHz float64

	Rulings []Ruling // of each rule: the last that could tell, if any could
	Hz, FPS float64  // zero until they have been measured

	Late Lateness

	lateFrames  []lateFrame
	seenUntil   time.Duration
	passedSince map[ID]time.Duration
	matchedAt   time.Duration // when a loop at the display's rate last ran other than one tick
}

// A Lateness tells of the recent late frames.
type Lateness struct {
	Count int
	Worst time.Duration
}

type lateFrame struct{ end, length time.Duration }

func (t *Tracker) measureFrames(recent history.Span) {
	const mostKept = 10_000
	if len(recent) < leastFrames/4 {
		return
	}
	lateAbove := LateAbove(recent.SortedLengths())
	for i := range recent {
		if r := &recent[i]; r.End > t.seenUntil && r.Elapsed > lateAbove && len(t.lateFrames) < mostKept {
			t.lateFrames = append(t.lateFrames, lateFrame{r.End, r.Elapsed})
		}
	}
	if recent.Time() > 0 {
		t.FPS = float64(len(recent)) / recent.Time().Seconds()
	}
	t.seenUntil = recent[len(recent)-1].End
	t.lateFrames = slices.DeleteFunc(t.lateFrames, func(f lateFrame) bool { return t.seenUntil-f.end > LateFor })
	t.Late = Lateness{Count: len(t.lateFrames)}
	for _, frame := range t.lateFrames {
		t.Late.Worst = max(t.Late.Worst, frame.length)
	}
}

// Update judges the latest frames of a history.
func (t *Tracker) Update(h *history.History) {
	now := h.Latest().End
	first := min(h.IndexAt(now-recentTime)+1, len(h.Frames)-leastFrames) // a slow game needs longer
	first = max(first, len(h.Frames)-2*blockFrames, 0)
	fresh := history.Span(h.Frames[min(h.IndexAt(t.seenUntil)+1, len(h.Frames)):])
	t.measureFrames(h.Frames[first:])
	survey := Survey{MeantHz: t.MeantHz, block: h.Frames[first:]}
	latest := survey.Rulings()
	if hz := survey.Hz(); hz > 0 {
		t.Hz = hz
	}
	if survey.counts.few[1]*10 > survey.tickedFrames*9 && now > time.Second && !alwaysRuns(fresh, 1) {
		t.matchedAt = now
	}
	if t.matchedAt > 0 && now-t.matchedAt < matchedFor {
		for i, ruling := range latest {
			if ruling.ID == FrameLocked || ruling.ID == VariableStep || ruling.isHidden && survey.ticksOnceAFrame() {
				latest[i] = cannotTell("it ticks at its display's rate, where little shows: try another frame rate")
				latest[i].ID, latest[i].isHidden = ruling.ID, true
			}
		}
	}
	isFound := func(r Ruling) bool { return r.Outcome == Found }
	if slices.ContainsFunc(t.Rulings, isFound) && slices.ContainsFunc(latest, func(r Ruling) bool { return r.isVague }) {
		return // it is no news
	}
	if t.Rulings == nil {
		t.Rulings, t.passedSince = slices.Clone(latest), map[ID]time.Duration{}
	}
	for i, ruling := range latest {
		t.Rulings[i] = t.settle(t.Rulings[i], ruling, now)
	}
}

func (t *Tracker) settle(shown, latest Ruling, now time.Duration) Ruling {
	if latest.Outcome != NotPresent && !latest.isHidden {
		delete(t.passedSince, latest.ID)
	}
	switch {
	case latest.Outcome == Found && shown.Outcome == Found:
		return shown // so that its words hold still
	case latest.Outcome == Found, shown.Outcome == CannotTell:
		return latest
	case latest.Outcome == CannotTell && !latest.isHidden:
		return shown
	case shown.Outcome == NotPresent:
		return latest
	}
	since, hasPassed := t.passedSince[latest.ID]
	if !hasPassed {
		t.passedSince[latest.ID] = now
	}
	if !hasPassed || now-since < clearingTime {
		return shown
	}
	return latest
}
