package rows

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A number is a value as it was written.
type number struct {
	value    float64
	unit     time.Duration // zero unless the value names one
	spelling spelling
}

// A spelling is what the marks in a number say about the file.
type spelling int

const (
	noMark spelling = iota
	withPoint
	withComma      // which is read as a decimal mark
	withGroupComma // and so is this one, though it could mark thousands, as in 16,667
	asTimeOfDay    // the value is the seconds since midnight
	spellings
)

const ns, us, ms, second = time.Nanosecond, time.Microsecond, time.Millisecond, time.Second

var units = map[string]time.Duration{
	"ns": ns, "nsec": ns, "nanos": ns, "nanoseconds": ns,
	"us": us, "µs": us, "μs": us, "usec": us, "usecs": us, "micros": us, "microseconds": us,
	"ms": ms, "msec": ms, "msecs": ms, "millis": ms, "milliseconds": ms,
	"s": second, "sec": second, "secs": second, "second": second, "seconds": second,
}

func unitOf(word string) time.Duration { return units[strings.ToLower(word)] }

func unitName(unit time.Duration) string { return strings.Replace(unit.String()[1:], "µ", "u", 1) }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func startsNumber(text string) bool {
	if len(text) > 1 && (text[0] == '-' || text[0] == '+') {
		text = text[1:]
	}
	return text != "" && isDigit(text[0]) || len(text) > 1 && text[0] == '.' && isDigit(text[1])
}

// parseNumber takes 16.7, 16,7, 1.67e1, 16.7 ms, 1m2.5s and a time of day. The first loop takes
// nearly all, and is exact, for a float64 holds both sides of its division.
func parseNumber(text string) (n number, ok bool) {
	const mostDigits = 15
	var digits, scale int64
	end := 0
	for ; end < len(text) && (isDigit(text[end]) || text[end] == '.' && scale == 0 && end > 0); end++ {
		scale *= 10
		if text[end] == '.' {
			scale, n.spelling = 1, withPoint
		} else {
			digits = digits*10 + int64(text[end]-'0')
		}
	}
	if end == len(text) && end > 0 && end <= mostDigits || !startsNumber(text) {
		n.value = float64(digits) / float64(max(scale, 1))
		return n, end > 0
	}
	value := strings.TrimRightFunc(text, func(r rune) bool { return r > '9' || r == ' ' })
	n.unit = unitOf(strings.TrimSpace(text[len(value):]))
	if value != text && n.unit == 0 || end < len(value) && strings.ContainsAny(value, ":hHmMxX_") {
		return parseCompound(text)
	}
	switch before, after, hasComma := strings.Cut(value, ","); {
	case hasComma && len(before) <= 3 && len(after) == 3 && before != "0":
		n.spelling = withGroupComma
	case hasComma:
		n.spelling = withComma
	case strings.Contains(value, "."):
		n.spelling = withPoint
	}
	parsed, err := strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64)
	n.value = parsed
	return n, err == nil
}

// timeOfDay is 20:15:01.118 or a spreadsheet's 15:01.1, with any date before it and any zone after.
var timeOfDay = whole(`(?i)(?:[-\d/.]+[T _])?(?:(\d\d?):)?(\d\d?):(\d\d(?:[.,]\d+)?)(?: ?(?:Z|UTC|[AP]M|[-+][\d:]+))?`)

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

func parseCompound(text string) (number, bool) {
	match := timeOfDay.FindStringSubmatch(text)
	if match == nil {
		duration, err := time.ParseDuration(strings.ToLower(text))
		return number{value: duration.Seconds(), unit: second}, err == nil
	}
	n := number{unit: second, spelling: asTimeOfDay}
	for _, part := range match[1:] {
		value, _ := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64)
		n.value = n.value*60 + value
	}
	return n, true
}

func isNumber(text string) bool {
	_, ok := parseNumber(text)
	return ok
}

func isMissing(text string) bool {
	return !startsNumber(text) && slices.Contains([]string{"", "na", "n/a", "#n/a", "-", "null"}, strings.ToLower(text))
}

// time returns the number to the nearest nanosecond. Its own unit wins over the given one.
func (n number) time(unit time.Duration) time.Duration {
	const furthest = 1 << 61 // so that a difference of two cannot overflow
	if n.unit != 0 {
		unit = n.unit
	}
	return time.Duration(min(max(math.Round(n.value*float64(unit)), -furthest), furthest))
}
