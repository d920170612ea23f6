package frames

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A layout says where a file keeps its frame times. A column of -1 is absent.
type layout struct {
	name       string
	separator  byte // zero in a list
	header     header
	times      []int // the columns that add up to a frame's time
	unit       time.Duration
	cumulative bool // rows hold the time since the start
	grows      bool // later rows may have more columns than the header

	// find, if it is set, returns the number in a line, or nil for a line about something else.
	find func(text []byte) []byte

	application, process, swapChain int // these tell streams apart
	fps, elapsed                    int // MangoHud's
	generation                      generation
}

// The layouts that are no tool's.
const list, anyTable = "list", "CSV"

const presentMonTimes = "msbetweenpresents"

// known lists the tools' layouts; the first whose columns are all there wins.
var known = []struct {
	name       string
	times      []string
	also       string
	unit       time.Duration // zero if the rows must tell
	cumulative bool
}{
	{"fixstep", []string{"frame_ns"}, "", time.Nanosecond, false},
	{"PresentMon", []string{presentMonTimes}, "", time.Millisecond, false},
	{"PresentMon 2.1", []string{"frametime"}, "processid", time.Millisecond, false},
	{"PresentMon 2.0", []string{"cpubusy", "cpuwait"}, "", time.Millisecond, false},
	{"Unreal", []string{"frametime"}, "events", time.Millisecond, false},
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
		name: name, separator: separator, header: h, unit: unit, fps: -1, elapsed: -1, generation: noGeneration,
		grows:       h.index("events") >= 0 || h.index("gamethreadtime") >= 0, // as Unreal's do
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

// recognise returns the layout that a row is the header of, or nil: a tool's, or one with
// the column that was asked for.
func recognise(row []byte, asked request) (*layout, error) {
	if bytes.Contains(row, []byte("Hardware monitoring log")) {
		return nil, errors.New("this is a log of MSI Afterburner's, which holds samples, not every frame: capture with PresentMon or CapFrameX")
	}
	for _, separator := range []byte(separators) {
		h := newHeader(row, separator)
		if asked.column != "" {
			if l := h.layout(anyTable, separator, 0, strings.ToLower(asked.column)); l != nil && !h.isAllNumbers() {
				return l, nil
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
			l.cumulative, l.generation = tool.cumulative, h.generation(tool.times[0])
			if tool.name == mangoHud {
				l.fps, l.elapsed, l.unit = h.index("fps"), h.index("elapsed"), asked.unit
			} else if asked.unit != 0 && asked.unit != l.unit {
				return nil, fmt.Errorf("%s logs are in %s: leave out --unit, or name a column with --column", l.name, unitName(l.unit))
			}
			return l, nil
		}
	}
	return nil, nil
}

func (h header) isAllNumbers() bool {
	return !slices.ContainsFunc(h, func(name string) bool { return name != "" && !startsLikeANumber.MatchString(name) })
}

func unitName(unit time.Duration) string { return strings.Replace(unit.String()[1:], "µ", "u", 1) }
