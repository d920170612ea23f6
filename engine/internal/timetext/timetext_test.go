package timetext

import (
	"testing"
	"time"
)

func TestSpellings(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"250": 250 * time.Millisecond, "2 S": 2 * time.Second, "1m30s": 90 * time.Second,
		"1/3s": 333333333, "1/3 s": 333333333, "1 / 3": 333333333, "1/60S": 16666667, "1000/60ms": 16666667, "1/59.94s": 16683350, "010/20": 500 * time.Millisecond,
		"1/0s": -1, "-1/3s": -1, "1/3x": -1, "1/3/4": -1, "999999999999/0.000000001h": -1, "": -1,
	} {
		if got, ok := Parse(text, time.Millisecond); ok != (want >= 0) || ok && got != want {
			t.Errorf("%q is %v, %v; want %v", text, got, ok, want)
		}
	}
}
