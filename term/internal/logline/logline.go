// Package logline reads the line that somebody else's loop prints for each frame:
//
//	ticks=2 x=14.5 presses=1
package logline

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-logfmt/logfmt"
)

// A Line is what a loop says of one frame.
type Line struct {
	Ticks, Presses   int64
	X                float64
	HasX, HasPresses bool
}

var (
	ticksKey = regexp.MustCompile(`(?i)\bticks\s*=`)
	firstKey = regexp.MustCompile(`(?i)(?:^|[^\w.])((?:ticks|x|presses)=)`)

	// People print "ticks = 2, x = 14.5" as readily as the plain form.
	aroundEquals = regexp.MustCompile(`\s*=\s*`)
	separator    = regexp.MustCompile(`[,;|]+([^\d]|$)`)
)

// Parse reads a line. It reports false for one that has no ticks=, and passes over any
// other keys, and any text before the first key.
func Parse(text string) (line Line, isFrame bool, err error) {
	if !strings.Contains(text, "=") || !ticksKey.MatchString(text) {
		return line, false, nil
	}
	text = aroundEquals.ReplaceAllString(text, "=")
	text = separator.ReplaceAllString(text, " $1")
	first := firstKey.FindStringSubmatchIndex(text)
	if first == nil {
		return line, false, nil
	}
	pairs := logfmt.NewDecoderSize(strings.NewReader(text[first[2]:]), len(text)+1)
	pairs.ScanRecord()
	for err == nil && pairs.ScanKeyval() {
		value := string(pairs.Value())
		switch strings.ToLower(string(pairs.Key())) {
		case "ticks":
			isFrame = true
			line.Ticks, err = count("ticks", value)
		case "presses":
			line.HasPresses = true
			line.Presses, err = count("presses", value)
		case "x":
			line.HasX = true
			line.X, err = number("x", value)
		}
	}
	return line, isFrame, err
}

func number(key, value string) (float64, error) {
	x, err := strconv.ParseFloat(value, 64)
	switch {
	case err == nil && !math.IsNaN(x) && !math.IsInf(x, 0):
		return x, nil
	case strings.Contains(value, ","):
		return 0, fmt.Errorf("%s is %.30q: print one number, with a decimal point and no comma", key, value)
	}
	return 0, fmt.Errorf("%s is %.30q, which is not a number", key, value)
}

func count(key, value string) (int64, error) {
	const most = 1e9
	n, err := number(key, value)
	if err == nil && (n < 0 || n > most || n != math.Trunc(n)) {
		err = fmt.Errorf("%s is %.30q, and has to be a whole number from 0 to a billion", key, value)
	}
	return int64(n), err
}
