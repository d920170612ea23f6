package text

import (
	"slices"
	"testing"
	"time"
)

func TestNumbers(t *testing.T) {
	got := []string{Time(0), Time(1234), Time(16666667), Time(750400000), Time(12 * time.Second), ExactMillis(16666667), Short(100, 2), Short(-0.001, 1), Count(1, "tick"), Count(2, "tick")}
	want := []string{"0 ms", "0.001 ms", "16.7 ms", "750 ms", "12.0 s", "16.666667", "100", "0", "1 tick", "2 ticks"}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestWrap(t *testing.T) {
	if got := Wrap("one two three\nfour 世界世界世界", 8); !slices.Equal(got, []string{"one two", "three", "four", "世界世界", "世界"}) {
		t.Errorf("%q", got)
	}
}

func TestSignificant(t *testing.T) {
	for x, want := range map[float64]string{
		0.73970037: "0.740", 142: "142", 123456789: "123456789", 19.998: "20.0", 1234.5: "1230", -0.05: "-0.0500", 999.6: "1000", 1.234e-7: "1.23e-07",
	} {
		if got := Significant(x); got != want {
			t.Errorf("%v is %q, want %q", x, got, want)
		}
	}
}
