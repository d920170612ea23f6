// Package rows reads what somebody else's game did, a row for each frame, from whatever the
// game printed or a capture tool saved. A file passes through four stages:
//
//	lines  ->  records  ->  series  ->  rows
//
// A record is a line taken apart into names and values, be it text, a table's row or JSON.
// A series is the records that have one name which could time the frames. The reader chooses
// a series, makes a plan for it from its first records, and reads all of it by that plan.
// Where there are two ways to choose or to plan, it does neither, and asks.
package rows

import (
	"fmt"
	"io"
	"time"
)

// Example is a line of a log, to show to people.
const Example = "frame_ms=13.34 ticks=1 x=104.2 camera=98.0"

// The limits of an input.
const (
	longestLine  = 1 << 20
	longestJSON  = 128 << 20
	deepestJSON  = 32
	mostFrames   = 50_000_000 // and as many other lines
	longestTotal = 365 * 24 * time.Hour
)

// A Row is what is known of one frame.
type Row struct {
	Length       time.Duration
	Ticks        int64
	X, Y, Camera float64
	Presses      int64 // only a program under check tells of these

	HasTicks, HasX, HasY, HasCamera, HasPresses bool
}

// TellsOfLoop reports whether the row says more than how long its frame took. A file with
// such rows is a log, and any other is a capture.
func (r Row) TellsOfLoop() bool { return r.HasTicks || r.HasX || r.HasY }

// Options are the user's answers to the reader's questions. All may be empty.
type Options struct {
	Column  string // the name of the frame times or, with no header, their column's number
	Unit    string // of numbers that name none: ns, us, ms or s
	Process string // a name or an ID, where a file holds several processes
	Endless bool   // there may be any number of frames, for the sink keeps only the latest
}

// A Sink takes rows as soon as they are read. They are final only if [Read] succeeds.
type Sink interface {
	Add(Row)
	Restart()      // takes back all rows so far, for later lines have shown how to read them better
	Tell(Progress) // gives news other than a row
}

// Progress is for a user who waits for rows.
type Progress struct {
	OtherLines int // that gave none
	LastOther  string
	Question   error // what Read would return, unless later lines settle it
}

// An Account says how a file was read. Its words quote the file, and may hold any characters.
type Account struct {
	Source  string   // such as "a PresentMon log of game.exe 4120"
	Notes   []string // each choice that was made, and what was passed over
	Doubt   string   // unless it is empty, why the numbers may not be in the unit assumed
	LeftOut bool     // the file may tell of ticks or positions, and the rows do not
}

// Read gives a sink at least one row, or returns an error that says what to do. It never
// waits for more than the end of a line, or of a JSON value that has begun.
func Read(input io.Reader, options Options, sink Sink) (Account, error) {
	if options.Unit != "" && unitOf(options.Unit) == 0 {
		return Account{}, fmt.Errorf("--unit: %.40q is not one of ns, us, ms, s", options.Unit)
	}
	r := &reader{asked: options, sink: sink}
	r.source = newSource(input, options.Column, r.add)
	if err := r.source.run(); err != nil {
		return Account{}, err
	}
	return r.end()
}
