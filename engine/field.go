package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine/internal/timetext"
	"github.com/fixstep/fixstep/engine/loop"
	"github.com/fixstep/fixstep/scene"
)

// A field reads and writes one of the Values as text.
type field struct {
	takes    string   // ends the sentence `"x" is not ...`
	Choices  []string // every value, where they can be listed
	IsSwitch bool     // it is on or off, so its flag needs no value
	set      func(v *Values, lowerCase string) bool
	get      func(v *Values) string
}

func millisecondField(at func(*Values) *time.Duration) field {
	return field{
		takes: "a time from 0 to 1h, such as 250ms, 0.5s or 1/3s; a bare number is milliseconds",
		get:   func(v *Values) string { return timetext.Format(*at(v)) },
		set: func(v *Values, text string) (ok bool) {
			*at(v), ok = timetext.Parse(text, time.Millisecond)
			return ok && *at(v) <= LongestFrame
		},
	}
}

// orZero lets a word stand for a field's zero value.
func orZero[T comparable](word string, at func(*Values) *T, f field) field {
	var zero T
	set, get := f.set, f.get
	f.set = func(v *Values, text string) bool {
		*at(v) = zero
		return text == word || set(v, text)
	}
	f.get = func(v *Values) string {
		if *at(v) == zero {
			return word
		}
		return get(v)
	}
	return f
}

func runTimeField() field {
	return orZero("none", func(v *Values) *time.Duration { return &v.Duration }, field{
		takes: "none (or 0) or a time up to a year, such as 10s or 24h; a bare number is seconds",
		get:   func(v *Values) string { return timetext.Format(v.Duration) },
		set: func(v *Values, text string) (ok bool) {
			v.Duration, ok = timetext.Parse(text, time.Second)
			return ok
		},
	})
}

func rateField(least, most float64, takes string, at func(*Values) *loop.Rate) field {
	return field{
		takes: takes,
		get:   func(v *Values) string { return at(v).String() },
		set: func(v *Values, text string) bool {
			rate, err := loop.ParseRate(text)
			*at(v) = rate
			return err == nil && rate.PerSecond() >= least && rate.PerSecond() <= most
		},
	}
}

func tickRateField() field {
	const takes = "a rate from 0.1 to 10000, such as 60, 59.94 or 60000/1001"
	return rateField(0.1, 10_000, takes, func(v *Values) *loop.Rate { return &v.Rate })
}

func frameRateField() field {
	at := func(v *Values) *loop.Rate { return &v.FrameRate }
	return orZero("0", at, rateField(1, 1000, "0 (uncapped) or a rate from 1 to 1000, such as 144 or 59.94", at))
}

func speedField() field {
	f := rateField(1.0/64, 8, "a speed from 1/64 to 8 with up to six decimals, such as 0.5",
		func(v *Values) *loop.Rate { return &v.Speed })
	set := f.set
	f.set = func(v *Values, text string) bool {
		ok := set(v, strings.TrimSuffix(text, "x"))
		_, den := v.Speed.Fraction()
		return ok && den <= 1e6
	}
	return f
}

func dtField() field {
	return field{
		takes: "a tick length from 0.1ms to 10s, such as 16ms or 1/60s",
		set: func(v *Values, text string) bool {
			var err error
			if seconds, ok := timetext.Fraction(text); ok { // kept exact, and not rounded to a nanosecond
				v.Rate, err = loop.ParseRate(seconds.Denom().String() + "/" + seconds.Num().String())
			} else if dt, ok := timetext.Parse(text, time.Millisecond); ok {
				v.Rate, err = loop.NewRate(int64(time.Second), int64(dt))
			} else {
				return false
			}
			return err == nil && v.Rate.PerSecond() >= 0.1 && v.Rate.PerSecond() <= 10_000
		},
	}
}

var thousands = regexp.MustCompile(`^\d{1,3}([,_ ]\d{3})+$`)

func countField[T int | int64 | uint64](least, most T, takes string, at func(*Values) *T) field {
	return field{
		takes: takes,
		get:   func(v *Values) string { return strconv.FormatUint(uint64(*at(v)), 10) },
		set: func(v *Values, text string) bool {
			if thousands.MatchString(text) {
				text = strings.NewReplacer(",", "", "_", "", " ", "").Replace(text)
			}
			n, err := strconv.ParseUint(text, 10, 64)
			*at(v) = T(n)
			return err == nil && n >= uint64(least) && n <= uint64(most)
		},
	}
}

func maxTicksField() field {
	return countField(0, 1_000_000, "a whole number from 0 (off) to 1000000",
		func(v *Values) *int64 { return &v.MaxTicks })
}

func particlesField() field {
	at := func(v *Values) *int { return &v.Particles }
	return orZero("auto", at, countField(1, scene.MaxParticles, "auto or a whole number from 1 to 1000000", at))
}

func seedField() field {
	return countField(0, ^uint64(0), "a whole number from 0 to 18446744073709551615",
		func(v *Values) *uint64 { return &v.Seed })
}

func choiceField(choices []string, index func(*Values) int, choose func(*Values, int)) field {
	return field{
		takes:   "one of " + strings.Join(choices, ", "),
		Choices: choices,
		get: func(v *Values) string {
			if i := index(v); i >= 0 {
				return choices[i]
			}
			return ""
		},
		set: func(v *Values, text string) bool {
			i := slices.Index(choices, text)
			if i >= 0 {
				choose(v, i)
			}
			return i >= 0
		},
	}
}

// pairField is a choice of two, stored as false and true.
func pairField(off, on string, at func(*Values) *bool) field {
	index := func(v *Values) int {
		if *at(v) {
			return 1
		}
		return 0
	}
	return choiceField([]string{off, on}, index, func(v *Values, i int) { *at(v) = i == 1 })
}

func switchField(at func(*Values) *bool) field {
	f := pairField("false", "true", at)
	f.IsSwitch = true
	f.set = func(v *Values, text string) bool {
		*at(v) = slices.Contains([]string{"true", "on", "yes", "1"}, text)
		return *at(v) || slices.Contains([]string{"false", "off", "no", "0"}, text)
	}
	return f
}
