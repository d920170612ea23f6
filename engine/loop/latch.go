package loop

// A Latch hands each input to exactly one tick. Input arrives once a frame, and
// a frame runs no tick or several, so a "just pressed" flag that lasts one frame
// is lost or seen twice. The zero Latch is empty and ready to use.
type Latch[Input any] struct{ held, taken []Input }

// Put holds an input until the next tick takes it.
func (l *Latch[Input]) Put(input Input) { l.held = append(l.held, input) }

// Len returns the number of inputs that wait for a tick.
func (l *Latch[Input]) Len() int { return len(l.held) }

// Take returns the held inputs, oldest first, and forgets them. Call it once a
// tick. The slice is valid until the next Take.
func (l *Latch[Input]) Take() []Input {
	l.held, l.taken = l.taken[:0], l.held
	return l.taken
}
