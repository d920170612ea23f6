// Package watch follows the output of a game that is running. It always reads, whatever
// the screen is doing, so that it never holds the game up.
package watch

import (
	"io"
	"sync"
	"time"

	"github.com/fixstep/fixstep/term/internal/logline"
	"github.com/fixstep/fixstep/term/internal/recent"
)

// KeptFrames is how many of the latest frames a feed keeps.
const KeptFrames = 100_000

// A Feed is the frames that a game has printed so far. Its methods are safe to call while it reads.
type Feed struct {
	mutex  sync.Mutex
	status Status
	latest []entry
}

type entry struct {
	line  logline.Line
	start time.Duration
}

// A Status says how far a feed has got.
type Status struct {
	Run     int   // how often its file has started again
	Frames  int64 // of this run
	Time    time.Duration
	Skipped logline.Skipped
	Missing bool // its file does not exist
	Ended   bool
	Err     error // what ended it, unless that was the end of the input
}

// FromStream starts to read until the stream ends.
func FromStream(stream io.Reader) *Feed {
	f := new(Feed)
	go func() { f.end(f.read(stream)) }()
	return f
}

func (f *Feed) read(input io.Reader) error {
	lines := logline.NewReader(logline.Text(input))
	for {
		isFrame, more := lines.Next()
		if !more {
			return lines.Err()
		}
		f.change(func(s *Status) {
			s.Skipped = lines.Skipped
			if isFrame {
				f.add(lines.Line)
			}
		})
	}
}

func (f *Feed) add(line logline.Line) {
	f.latest = recent.Append(f.latest, entry{line, f.status.Time}, recent.Last(KeptFrames))
	f.status.Frames++
	f.status.Time += line.Length
}

func (f *Feed) change(change func(*Status)) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change(&f.status)
}

func (f *Feed) end(err error) { f.change(func(s *Status) { s.Ended, s.Err = true, err }) }

// Status returns how far the feed has got.
func (f *Feed) Status() Status {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.status
}

// A Part is some of a feed's frames.
type Part struct {
	Lines  []logline.Line
	First  int64 // how many frames came before them
	Start  time.Duration
	Status Status // as it was when they were taken
}

// Frames returns those that are still kept, from one index up to another.
func (f *Feed) Frames(from, to int64) Part {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	part := Part{First: max(from, f.status.Frames-KeptFrames, 0), Status: f.status}
	for n := part.First; n < min(to, f.status.Frames); n++ {
		kept := &f.latest[len(f.latest)-int(f.status.Frames-n)]
		if n == part.First {
			part.Start = kept.start
		}
		part.Lines = append(part.Lines, kept.line)
	}
	return part
}
