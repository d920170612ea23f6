package rows

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A tool is a program whose files are known.
type tool struct {
	source string
	length string        // the key of its frame times
	also   string        // another that its header has, where that one is common
	unit   time.Duration // zero if the rows have to tell
}

const presentMonTimes, presentMonPart, androidClock = "msbetweenpresents", "cpubusy", "intendedvsync"

// tools is searched from the top.
var tools = []tool{
	{"a fixstep log", "frame_ms", "accumulatorns", ns},
	{"a PresentMon log", presentMonTimes, "", ms},
	{"a PresentMon 2.1 log", "frametime", "processid", ms},
	{"a PresentMon 2.0 log", presentMonPart, "cpuwait", ms}, // the two add up to a frame
	{"an Unreal log", "frametime", "events", ms},
	{"a MangoHud log", "frametime", "fps", 0},
	{"a Fraps log", "timems", "frame", ms},
	{"a gfxinfo log", androidClock, "", ns},
}

func toolOf(n *name, r *record, asked Options) *tool {
	for i, t := range tools {
		if asked.Column == "" && t.length == n.key && (t.also == "" || r.form == tabular && r.has(t.also)) {
			return &tools[i]
		}
	}
	return nil
}

func numberOf(r *record, key string) (float64, bool) {
	text, _ := r.find(key)
	n, ok := parseNumber(strings.Trim(text, "xX×")) // a multiplier may be written 2x
	return n.value, ok
}

func (p *plan) followTool(opening []*record) error {
	p.unit = cmp.Or(unitOf(p.asked.Unit), p.tool.unit)
	p.areTimestamps = p.name.role == clockRole || p.name.key == androidClock
	p.hasGenerated = slices.ContainsFunc(opening, isGenerated)
	if p.tool.unit == 0 {
		return p.followMangoHud(opening)
	}
	if p.unit != p.tool.unit {
		return fmt.Errorf("%s is in %s: leave out --unit, or name a column with --column", p.tool.source, unitName(p.tool.unit))
	}
	return nil
}

// followMangoHud finds the unit, which was µs up to 0.6.8 and is ms under the same header.
func (p *plan) followMangoHud(opening []*record) error {
	const usualFPS = 30
	var usualFrames []float64
	for _, r := range opening {
		fps, _ := numberOf(r, "fps")
		if frame, _ := numberOf(r, "frametime"); fps*frame > 0 {
			usualFrames = append(usualFrames, fps*frame/usualFPS)
		}
	}
	p.unit = cmp.Or(p.unit, fittingUnit(median(usualFrames)))
	if p.unit == 0 {
		return errors.New("fps and frametime do not agree on a unit: add --unit and one of us and ms")
	}
	p.note("The file's unit is %s.", unitName(p.unit))

	// The first frame is timed from a present that never was: it is zero, or as long as the machine has been up.
	frame, hasFrame := numberOf(opening[0], "frametime")
	fps, _ := numberOf(opening[0], "fps")
	elapsed, hasElapsed := numberOf(opening[0], "elapsed")
	p.skipsFirst = hasFrame && frame == 0 || hasElapsed && fps > 0 && fps < 1 && fps*elapsed/1e9 < 0.5
	if p.skipsFirst {
		p.note("Left out the first row, which MangoHud has nothing to time from.")
	}
	return nil
}

var generatedType = regexp.MustCompile(`(?i)xe(ss|fg)|afmf|dlss|fsr|fg$|generated`)

// isGenerated reports whether a row is a frame that a driver has put between the game's.
func isGenerated(r *record) bool {
	frameType, _ := r.find("frametype")
	return frameType != "" && frameType != "Application" && generatedType.MatchString(frameType)
}

// gameTimeOf returns PresentMon's time for the game's own frame. Its usual column gives
// generated frames a share of that.
func gameTimeOf(r *record) (string, error) {
	for _, key := range []string{"msbetweenappstart", "frametime"} {
		if text, has := r.find(key); has {
			return text, nil
		}
	}
	return "", errors.New("frame generation was on, and the log has no column for the game's own frames: " +
		"capture with PresentMon 2.3.1 or later, or turn generation off")
}

var errChromeTrace = errors.New("this is a Chrome trace, whose events are not the game's frames: " +
	"have the page print each frame's time, from requestAnimationFrame")

// refuseByOpening knows some files that hold no frames by their first lines.
func refuseByOpening(l line) error {
	if l.number > fewLines {
		return nil
	}
	start := l.text[:min(len(l.text), 1024)]
	const gzip, zip, zstd, xz, bzip2, sevenZip = "\x1f\x8b", "PK\x03\x04", "\x28\xb5\x2f\xfd", "\xfd7zXZ", "BZh9", "7z\xbc\xaf"
	startsWith := func(magic string) bool { return l.number == 1 && strings.HasPrefix(start, magic) }
	switch {
	case slices.ContainsFunc([]string{gzip, zip, zstd, xz, bzip2, sevenZip}, startsWith):
		return errors.New("this file is compressed: unpack it, and give the log that is inside")
	case strings.Contains(strings.ToLower(start), "hardware monitoring log"):
		return fmt.Errorf("MSI Afterburner wrote it, and %w", errSamples)
	case strings.Contains(strings.ToLower(start), "1% min fps"):
		return errors.New("this is MangoHud's summary, which holds no frames: give the log beside it, without _summary")
	}
	return nil
}
