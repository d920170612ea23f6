package history

// An Exhibit is what has been picked out of some histories to show a fault. It has bars,
// moves or presses.
type Exhibit struct {
	Unit string // of the bars
	Bars []Bar

	Moves    Span    // whose first frame is only there for the second to move from
	EvenMove float64 // what each would move if motion were smooth
	OfCamera bool    // their X is the camera's

	Presses []PressOutcome
}

// A Bar is one of some figures to compare.
type Bar struct {
	Label string
	Value float64
	Wrong bool
}

// A PressOutcome is what became of one press.
type PressOutcome struct {
	Ticks int64 // of the frame in which it arrived
	Seen  int64
}
