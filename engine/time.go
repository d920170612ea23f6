package engine

import (
	"fmt"
	"strings"
	"time"
)

// longestTime bounds the times that can be typed, far short of overflow.
const longestTime = 365 * 24 * time.Hour

// ParseSeconds reads a time such as "12.5", "300ms" or "1m30s", from zero to a
// year, as cues and the duration setting do. A bare number is seconds.
func ParseSeconds(text string) (time.Duration, error) {
	d, ok := parseTime(text, time.Second)
	if !ok {
		return 0, fmt.Errorf("%.40q is not a time such as 12.5s or 1m30s", text)
	}
	return d, nil
}

// parseTime reads a time such as "16.7ms", "2 s" or "1m30s", from zero to a
// year. A bare number counts in the given unit: a millisecond or a second.
func parseTime(text string, unit time.Duration) (time.Duration, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if number, name, spaced := strings.Cut(text, " "); spaced && !strings.ContainsAny(name, "0123456789") {
		text = number + strings.TrimSpace(name)
	}
	if strings.Trim(text, "0123456789.") == "" {
		text += unit.String()[1:]
	}
	d, err := time.ParseDuration(text)
	return d, err == nil && d >= 0 && d <= longestTime
}

func formatTime(d time.Duration) string {
	if d == 0 {
		return "0"
	}
	return strings.Replace(d.String(), "µ", "u", 1)
}
