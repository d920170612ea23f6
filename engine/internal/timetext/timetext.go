// Package timetext reads and writes times, so that every flag, key and command takes
// the same spellings.
package timetext

import (
	"math/big"
	"regexp"
	"strings"
	"time"
)

// longest bounds the times that can be typed, far short of overflow.
const longest = 365 * 24 * time.Hour

// Parse reads a time such as "16.7ms", "2 s", "1m30s" or "1/3s", from zero to a year.
// A bare number counts in the given unit. A bare fraction is always of a second.
// A fraction is rounded to the nearest nanosecond.
func Parse(text string, unit time.Duration) (time.Duration, bool) {
	if seconds, ok := Fraction(text); ok {
		ns, ok := new(big.Int).SetString(seconds.Mul(seconds, big.NewRat(1e9, 1)).FloatString(0), 10)
		return time.Duration(ns.Int64()), ok && ns.Cmp(big.NewInt(int64(longest))) <= 0
	}
	text = strings.ToLower(strings.TrimSpace(text))
	if number, name, spaced := strings.Cut(text, " "); spaced && !strings.ContainsAny(name, "0123456789") {
		text = number + strings.TrimSpace(name)
	}
	if strings.Trim(text, "0123456789.") == "" {
		text += unit.String()[1:]
	}
	d, err := time.ParseDuration(text)
	return d, err == nil && d >= 0 && d <= longest
}

var fraction = regexp.MustCompile(`^(\d{1,12}(?:\.\d{1,9})?) */ *(\d{1,12}(?:\.\d{1,9})?) *([a-zµ]{0,2})$`)

// Fraction reads a time such as "1/60s", "1/59.94" or "1000/60 ms" as exact seconds.
func Fraction(text string) (seconds *big.Rat, ok bool) {
	parts := fraction.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return nil, false
	}
	if parts[3] == "" {
		parts[3] = "s"
	}
	unit, err := time.ParseDuration("1" + parts[3])
	above, _ := new(big.Rat).SetString(parts[1])
	below, _ := new(big.Rat).SetString(parts[2])
	if err != nil || below.Sign() == 0 {
		return nil, false
	}
	seconds = big.NewRat(int64(unit), int64(time.Second))
	seconds.Mul(seconds, above)
	return seconds.Quo(seconds, below), true
}

// Format returns a time as [Parse] reads it back exactly.
func Format(d time.Duration) string {
	if d == 0 {
		return "0"
	}
	return strings.Replace(d.String(), "µ", "u", 1)
}
