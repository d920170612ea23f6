package history

// An Exhibit is what has been picked out of some histories to show a fault. It has bars,
// moves, curves or presses.
type Exhibit struct {
	Unit string // of the bars or the curves
	Bars []Bar

	Moves    Span    // whose first frame is only there for the second to move from
	EvenMove float64 // what each would move if motion were smooth
	Of       string  // what their X holds: x, y or camera

	Curves []Curve

	Presses []PressOutcome
}

// A Bar is one of some figures to compare.
type Bar struct {
	Label string
	Value float64
	Wrong bool
}

// A Curve is one of some values over time to compare.
type Curve struct {
	Label  string
	Points []Point
}

// A PressOutcome is what became of one press.
type PressOutcome struct {
	Ticks int64 // of the frame in which it arrived
	Seen  int64
}
