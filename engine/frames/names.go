package frames

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// What the name of a column, a label or a key says about its numbers.

const unitSpellings = `(ns|nanos(?:econds)?)|(us|µs|usecs?|micros(?:econds)?)|(ms|msecs?|millis(?:econds)?)|(secs?|seconds)`

var (
	notALetter = regexp.MustCompile(`[^a-zµ]+`)
	unitWord   = regexp.MustCompile(`(?i)(?:^|[ _(\[/])(?:(ns|nanos\w*)|(us|µs|usec|micros\w*)|(ms|msec|millis\w*)|(s|secs?|seconds))[)\]]?$`)
	gluedUnit  = regexp.MustCompile(`^(?:frame|delta|dt|time|elapsed|duration)\w*?(?:` + unitSpellings + `)$`)
	unitAtEnd  = regexp.MustCompile(`(?:in)?(?:` + unitSpellings + `|s)$`)

	frameTimeStem = regexp.MustCompile(`^(frame(time|duration|delta|length|interval|dt)|(unscaled|real|raw)?(deltatime|deltat|delta|dt))s?$`)
	secondsAlone  = regexp.MustCompile(`(?i)^sec(ond)?s?$`)
	clockStem     = regexp.MustCompile(`^(t|ts|now|(wall)?clock|elapsed|(wall|real|up|elapsed|date)?time(stamp)?|(time)?realtimesincestartup)s?$`)
)

// letters returns a name as its letters alone, in lower case.
func letters(name string) string { return notALetter.ReplaceAllString(strings.ToLower(name), "") }

// unitIn returns the unit that ends a name such as "dt (us)" or "deltaMs", or zero.
func unitIn(name string) time.Duration {
	match := unitWord.FindStringSubmatch(strings.Trim(name, padding))
	if match == nil {
		match = gluedUnit.FindStringSubmatch(letters(name))
	}
	if letters(name) == presentMonTimes {
		return time.Millisecond
	}
	for i, unit := range []time.Duration{time.Nanosecond, time.Microsecond, time.Millisecond, time.Second} {
		if match != nil && match[i+1] != "" {
			return unit
		}
	}
	return 0
}

// stem returns a name's letters without its unit.
func stem(name string) string {
	if unitIn(name) == 0 {
		return letters(name)
	}
	return unitAtEnd.ReplaceAllString(letters(name), "")
}

// namesFrameTimes is false for a bare "frame", which is a count.
func namesFrameTimes(name string) bool {
	return frameTimeStem.MatchString(stem(name)) || stem(name) == "frame" && unitIn(name) != 0 || letters(name) == presentMonTimes
}

func namesClock(name string) bool {
	return clockStem.MatchString(stem(name)) || stem(name) == "ticks" && unitIn(name) != 0 // as in Godot's ticks_msec
}

// mayBeClock is also true of a bare "seconds", which alone could be frame times.
func mayBeClock(name string) bool { return namesClock(name) || secondsAlone.MatchString(name) }

// namesOnlyUnit is true of a heading such as "ms", or "duration_ms".
func namesOnlyUnit(name string) bool {
	return unitIn(name) != 0 && (stem(name) == "" || stem(name) == "duration")
}

// choose returns the index of the name that was asked for, or else of the one obvious name.
// Frame times come before timestamps. Kind is what the names are: column, label or key.
func choose(names []string, asked, kind string) (int, error) {
	listed := fmt.Sprintf("%.300s", strings.Join(names, ", "))
	if asked != "" {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, asked) })
		if i < 0 {
			return 0, fmt.Errorf("no %s %.40q; the %[1]ss are %[3]s", kind, asked, listed)
		}
		return i, nil
	}
	isOurs := func(name string) bool { return strings.EqualFold(name, "frame_ms") || letters(name) == presentMonTimes }
	for _, fits := range []func(string) bool{isOurs, namesFrameTimes, namesOnlyUnit, namesClock} {
		fitting := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !fits(name) })
		if len(fitting) > 1 {
			return 0, fmt.Errorf("more than one %s could hold the frame times: choose with --column from %.300s", kind, strings.Join(fitting, ", "))
		}
		if len(fitting) == 1 {
			return slices.Index(names, fitting[0]), nil
		}
	}
	return 0, fmt.Errorf("no known %s of frame times: choose one with --column NAME --unit ms; the %[1]ss are %s", kind, listed)
}
