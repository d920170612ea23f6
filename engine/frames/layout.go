package frames

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A layout says where a file keeps its frame times. A column of -1 is absent.
type layout struct {
	name       string
	separator  byte // zero in a list
	width      int
	times      []int // the columns that add up to a frame's time
	unit       time.Duration
	cumulative bool // rows hold the time since the start

	application, process, swapChain int // these tell streams apart
	fps, elapsed                    int // MangoHud's
}

// known lists the tools' layouts; the first whose columns are all there wins.
var known = []struct {
	name       string
	times      []string
	also       string
	unit       time.Duration // zero if the rows must tell
	cumulative bool
}{
	{"fixstep", []string{"frame_ns"}, "", time.Nanosecond, false},
	{"PresentMon", []string{"msbetweenpresents"}, "", time.Millisecond, false},
	{"PresentMon 2.1", []string{"frametime"}, "processid", time.Millisecond, false},
	{"PresentMon 2.0", []string{"cpubusy", "cpuwait"}, "", time.Millisecond, false},
	{mangoHud, []string{"frametime"}, "fps", 0, false},
	{"Fraps", []string{"time (ms)"}, "frame", time.Millisecond, true},
}

// A header is the names of a row's cells, in lower case.
type header []string

func newHeader(row []byte, separator byte) (h header) {
	for _, cell := range split(row, separator) {
		h = append(h, strings.ToLower(string(trim(cell))))
	}
	return h
}

func (h header) index(name string) int { return slices.Index(h, name) }

func (h header) layout(name string, separator byte, unit time.Duration, times ...string) *layout {
	l := &layout{
		name: name, separator: separator, width: len(h), unit: unit, fps: -1, elapsed: -1,
		application: h.index("application"), process: h.index("processid"), swapChain: h.index("swapchainaddress"),
	}
	if len(h) == 1 {
		l.separator = 0 // so that a decimal comma splits nothing
	}
	for _, column := range times {
		l.times = append(l.times, h.index(column))
	}
	if slices.Contains(l.times, -1) {
		return nil
	}
	return l
}

// recognise returns the layout that a row is the header of, or nil.
func recognise(row []byte, column string, unit time.Duration) (*layout, error) {
	for _, separator := range []byte(separators) {
		h := newHeader(row, separator)
		if column != "" {
			if l := h.layout("CSV", separator, unit, strings.ToLower(strings.TrimSpace(column))); l != nil {
				return l, l.needUnit(column)
			}
			continue
		}
		if h.index("0.1% min fps") >= 0 {
			return nil, errors.New("this is MangoHud's summary, which holds no frames: give the log beside it, without _summary in its name")
		}
		for _, tool := range known {
			l := h.layout(tool.name, separator, tool.unit, tool.times...)
			if l == nil || tool.also != "" && h.index(tool.also) < 0 {
				continue
			}
			l.cumulative = tool.cumulative
			if tool.name == mangoHud {
				l.fps, l.elapsed, l.unit = h.index("fps"), h.index("elapsed"), unit
			} else if unit != 0 && unit != l.unit {
				return nil, fmt.Errorf("%s logs are in %s: leave out --unit, or name a column with --column", l.name, unitName(l.unit))
			}
			return l, nil
		}
	}
	return nil, nil
}

func unitName(unit time.Duration) string { return strings.Replace(unit.String()[1:], "µ", "u", 1) }

func (l *layout) needUnit(column string) error {
	if l.unit == 0 {
		l.unit = unitIn(column)
	}
	if l.unit == 0 {
		return fmt.Errorf("column %.40q does not say its unit: add --unit ns, us, ms or s", column)
	}
	return nil
}

var unitWord = regexp.MustCompile(`(?i)(?:^|[ _(\[/])(?:(ns|nanos\w*)|(us|µs|usec|micros\w*)|(ms|msec|millis\w*)|(s|secs?|seconds))[)\]]?$`)

// unitIn returns the unit that ends a heading such as "dt (us)", or zero.
func unitIn(heading string) time.Duration {
	if match := unitWord.FindStringSubmatch(strings.Trim(heading, padding)); match != nil {
		for i, unit := range []time.Duration{time.Nanosecond, time.Microsecond, time.Millisecond, time.Second} {
			if match[i+1] != "" {
				return unit
			}
		}
	}
	return 0
}
