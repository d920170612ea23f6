package loop

import (
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// maxTerm bounds a rate's numerator and denominator. It leaves room for any
// period given in whole nanoseconds, and keeps the loop's products in 63 bits.
const maxTerm = 1_000_000_000_000

// A Rate is an exact number of events per second. It is a fraction because
// 1/60 s is no whole number of nanoseconds: a loop that rounds dt to
// 16,666,667 ns is one tick behind after ten days.
//
// Rates are in lowest terms, so == compares them. The zero Rate means "none".
type Rate struct{ num, den int64 }

// NewRate returns the rate of num events in den seconds. It must lie between
// one event in 1,000 seconds and one event a microsecond.
func NewRate(num, den int64) (Rate, error) {
	if num <= 0 || den <= 0 {
		return Rate{}, errors.New("a rate must be above zero")
	}
	a, b := num, den
	for b != 0 {
		a, b = b, a%b
	}
	num, den = num/a, den/a
	if num > maxTerm || den > maxTerm {
		return Rate{}, errTooFine
	}
	if den > num*1e3 || num > den*1e6 {
		return Rate{}, errors.New("a rate must be from 0.001 to 1,000,000 a second")
	}
	return Rate{num, den}, nil
}

// Hz returns the rate of n events a second. It is meant for constants, and
// panics where [NewRate] returns an error.
func Hz(n int64) Rate {
	r, err := NewRate(n, 1)
	if err != nil {
		panic("loop: " + err.Error())
	}
	return r
}

var (
	errTooFine = errors.New("a rate's numerator and denominator may have 12 digits each")
	rateSyntax = regexp.MustCompile(`^(\d{0,20}\.?\d{1,20}|\d{1,20}\.) *(?:/ *(\d{1,20}))? *(?i:hz|fps)?$`)
)

// ParseRate reads a rate such as "60", "59.94", "60000/1001" or "60 Hz".
// A decimal is taken at its word: 59.94 is 2997/50, which is not 60000/1001.
func ParseRate(text string) (Rate, error) {
	parts := rateSyntax.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return Rate{}, fmt.Errorf("%q is not a rate such as 60, 59.94 or 60000/1001", text)
	}
	value, _ := new(big.Rat).SetString(parts[1])
	if divisor, ok := new(big.Rat).SetString(parts[2]); ok {
		if divisor.Sign() == 0 {
			return Rate{}, fmt.Errorf("%q divides by zero", text)
		}
		value.Quo(value, divisor)
	}
	if !value.Num().IsInt64() || !value.Denom().IsInt64() {
		return Rate{}, errTooFine
	}
	return NewRate(value.Num().Int64(), value.Denom().Int64())
}

// IsZero reports whether r is the zero Rate.
func (r Rate) IsZero() bool { return r.num == 0 }

// Fraction returns the rate as num events in den seconds, in lowest terms.
func (r Rate) Fraction() (num, den int64) { return r.num, r.den }

// PerSecond returns the rate as the nearest float64.
func (r Rate) PerSecond() float64 {
	if r.IsZero() {
		return 0
	}
	return float64(r.num) / float64(r.den)
}

// Seconds returns one period in seconds: the dt to hand to a simulation.
func (r Rate) Seconds() float64 {
	if r.IsZero() {
		return 0
	}
	return float64(r.den) / float64(r.num)
}

// Time returns how long n periods last, rounded up to a nanosecond. Rounding
// down would end a 60 fps frame just short of its 60 Hz tick, and the loop
// would run 0, 1, 2, 0, 1, 2 ticks. n periods must fit in a Duration.
func (r Rate) Time(n int64) time.Duration {
	if r.IsZero() {
		return 0
	}
	whole, rest := r.period()
	carried, left := mulDiv(n, rest, r.num)
	return time.Duration(n*whole + carried + min(left, 1))
}

// period returns one period as whole + rest/r.num nanoseconds.
func (r Rate) period() (whole, rest int64) { return mulDiv(r.den, int64(time.Second), r.num) }

// String returns a form that [ParseRate] reads back exactly: a decimal where a
// short one exists, and otherwise a fraction.
func (r Rate) String() string {
	switch {
	case r.IsZero():
		return "0"
	case 10_000%r.den == 0:
		return strconv.FormatFloat(r.PerSecond(), 'f', -1, 64)
	}
	return fmt.Sprintf("%d/%d", r.num, r.den)
}

// mulDiv returns a*b/c and its remainder; the product may exceed 64 bits.
func mulDiv(a, b, c int64) (quotient, remainder int64) {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	q, r := bits.Div64(hi, lo, uint64(c))
	return int64(q), int64(r)
}
