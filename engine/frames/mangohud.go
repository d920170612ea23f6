package frames

import (
	"errors"
	"time"
)

const mangoHud = "MangoHud"

// mangoCheck deals with two things that a MangoHud header does not tell: whether
// frametime is in µs (to 0.6.8) or ms, and whether a row is a frame or a sample.
type mangoCheck struct {
	elapsed      float64 // on the last row, in ns
	rows, sparse int     // sparse rows cover far more time than their frame took
	covered      float64
	framed       float64
	begun        bool
}

func (m *mangoCheck) see(l *layout, frame number, fpsCell, elapsedCell []byte) error {
	if l.unit == 0 && frame.value != 0 {
		fps, _ := parseNumber(fpsCell)
		switch second := fps.value * frame.value; {
		case second > 1e5 && second < 1e7:
			l.unit = time.Microsecond
		case second > 1e2 && second < 1e4:
			l.unit = time.Millisecond
		case second > 0.1 && second < 10: // another program, with the same two columns
			l.unit = time.Second
		default:
			return errors.New("fps and frametime do not agree on a unit: add --unit us or --unit ms")
		}
	}
	elapsed, ok := parseNumber(elapsedCell)
	if !ok {
		return nil
	}
	m.rows++
	if m.rows > 1 {
		covered, framed := elapsed.value-m.elapsed, float64(frame.time(l.unit))
		m.covered, m.framed = m.covered+covered, m.framed+framed
		if covered > 1.5*framed {
			m.sparse++
		}
	}
	m.elapsed = elapsed.value
	return nil
}

func (m *mangoCheck) check() error {
	if m.sparse > 0 && 2*m.sparse >= m.rows && m.covered > 1.5*m.framed {
		return errors.New("this MangoHud log holds samples, not every frame: record again with log_interval=0")
	}
	return nil
}

// isFalseStart reports whether the present row is MangoHud's first, and no frame. That is
// timed from a present that never was: it is zero, or as long as the machine has been up.
func (t *table) isFalseStart() bool {
	if t.mango.begun {
		return false
	}
	t.mango.begun = true
	frame, hasFrame := parseNumber(t.cell(t.layout.times[0]))
	fps, hasFPS := parseNumber(t.cell(t.layout.fps))
	elapsed, hasElapsed := parseNumber(t.cell(t.layout.elapsed))
	isFarOverElapsed := hasFPS && hasElapsed && fps.value < 1 && fps.value*elapsed.value/1e9 < 0.5
	if hasFrame && frame.value == 0 || isFarOverElapsed {
		t.note("Left out the first row, which MangoHud has nothing to time from.")
		return true
	}
	return false
}
