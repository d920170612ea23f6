package rows

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/stats"
	"github.com/fixstep/fixstep/term/internal/text"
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
	{"a gfxinfo log", androidClock, "", ns},
}

func toolOf(n *name, r *record, asked Options) *tool {
	for i, t := range tools {
		isAllowed := asked.Column == "" || t.length == androidClock // any other column is read as it stands
		if isAllowed && t.length == n.key && (t.also == "" || r.form == tabular && r.has(t.also)) {
			return &tools[i]
		}
	}
	return nil
}

// valueOf is zero for what is no number. A multiplier may be written 2x.
func (r *record) valueOf(key string) float64 {
	n, _ := parseNumber(strings.Trim(r.find(key), "xX×"))
	return n.value
}

func (p *plan) followTool(opening []*record) error {
	p.unit = cmp.Or(unitOf(p.asked.Unit), p.tool.unit)
	p.areTimestamps = p.name.key == androidClock
	p.hasGenerated = slices.ContainsFunc(opening, isGenerated)
	if p.tool.unit == 0 {
		return p.followMangoHud(opening)
	}
	if p.unit != p.tool.unit {
		return fmt.Errorf("%s is in %s: leave out --unit", p.tool.source, unitName(p.tool.unit))
	}
	return nil
}

// followMangoHud finds the unit, which was µs up to 0.6.8 and is ms under the same header.
func (p *plan) followMangoHud(opening []*record) error {
	const usualFPS = 30
	var usualFrames []float64
	for _, r := range opening {
		if aSecond := r.valueOf("fps") * r.valueOf("frametime"); aSecond > 0 {
			usualFrames = append(usualFrames, aSecond/usualFPS)
		}
	}
	p.unit = cmp.Or(p.unit, fittingUnit(stats.Median(usualFrames)))
	if p.unit == 0 {
		return errors.New("fps and frametime do not agree on a unit: add --unit and one of us and ms")
	}
	p.note("The file's unit is %s.", unitName(p.unit))

	// The first frame is timed from a present that never was: it is zero, or as long as the machine has been up.
	fps, elapsed := opening[0].valueOf("fps"), opening[0].valueOf("elapsed")
	p.skipsFirst = opening[0].valueOf("frametime") == 0 || fps > 0 && fps < 1 && fps*elapsed/1e9 < 0.5
	if p.skipsFirst {
		p.note("Left out the first row, which MangoHud has nothing to time from.")
	}
	return nil
}

var generatedType = regexp.MustCompile(`(?i)xe(ss|fg)|afmf|dlss|fsr|fg$|generated`)

// isGenerated reports whether a row is a frame that a driver has put between the game's.
func isGenerated(r *record) bool {
	frameType := r.find("frametype")
	return frameType != "" && frameType != "Application" && generatedType.MatchString(frameType)
}

// gameTimeOf returns PresentMon's time for the game's own frame. Its usual column gives
// generated frames a share of that.
func gameTimeOf(r *record) (string, error) {
	if r.has("msbetweenappstart") || r.has("frametime") {
		return cmp.Or(r.find("msbetweenappstart"), r.find("frametime")), nil
	}
	return "", errors.New("frame generation was on, and the log has no column for the game's own frames: " +
		"capture with PresentMon 2.3.1 or later, or turn generation off")
}

// compressed holds how gzip, zip, zstd, xz, bzip2 and 7z files start.
var compressed = []string{"\x1f\x8b", "PK\x03\x04", "\x28\xb5\x2f\xfd", "\xfd7zXZ", "BZh9", "7z\xbc\xaf"}

// refuseByOpening knows some files that hold no frames by their first lines.
func refuseByOpening(l line) error {
	startsWith := func(magic string) bool { return strings.HasPrefix(l.text, magic) }
	switch start := l.text[:min(len(l.text), 1024)]; {
	case l.number > fewLines:
	case l.number == 1 && slices.ContainsFunc(compressed, startsWith):
		return errors.New("this file is compressed: unpack it, and give the log that is inside")
	case strings.Contains(strings.ToLower(start), "hardware monitoring log"):
		return fmt.Errorf("MSI Afterburner wrote it, and %w", errSamples)
	case strings.Contains(strings.ToLower(start), "1% min fps"):
		return errors.New("this is MangoHud's summary, which holds no frames: give the log beside it, without _summary")
	}
	return nil
}

const compositor = "dwm.exe" // Windows's own; often the longest stream, and never the game

// A stream is the frames of one swap chain of one process. Most files have just one.
type stream struct {
	application, process string
	lengths              []time.Duration // kept only if another stream may turn out to be the game's
	clock                clock

	generated, joined int // rows that were no frame of the game's
	parts             int // rows of a frame that is not yet whole
	partsTime         time.Duration
}

func hasProcesses(r *record) bool { return r.has("processid") || r.has("application") }

func (s *stream) String() string { return strings.TrimSpace(s.application + " " + s.process) }

// isWanted is true of the process that was named, or else of any but the compositor.
func (s *stream) isWanted(name string) bool {
	if name == "" {
		return !strings.EqualFold(s.application, compositor)
	}
	return name == s.process || strings.EqualFold(name, s.application) || strings.EqualFold(name+".exe", s.application)
}

// streams tells the rows of a capture apart.
type streams struct {
	all   []*stream
	byID  map[[2]string]*stream
	shown *stream // whose frames the sink has
}

func (all *streams) of(r *record) (*stream, error) {
	const mostStreams, longestID = 10_000, 1000
	application, process := r.find("application"), r.find("processid")
	id := [2]string{cmp.Or(process, application), r.find("swapchainaddress")}
	if s := all.byID[id]; s != nil {
		return s, nil
	}
	if len(all.all) == mostStreams || len(id[0])+len(id[1]) > longestID {
		return nil, errors.New("more than 10,000 streams, or an overlong ID: is ProcessID the right column?")
	}
	s := &stream{application: fmt.Sprintf("%.60s", application), process: fmt.Sprintf("%.20s", process)}
	all.all = append(all.all, s)
	all.byID[[2]string{strings.Clone(id[0]), strings.Clone(id[1])}] = s
	return s, nil
}

// add gives a frame to the sink if its stream is the best so far. It changes stream only for
// one that is twice as long, for each change starts the sink again.
func (all *streams) add(s *stream, length time.Duration, process string, sink Sink) {
	s.lengths = append(s.lengths, length)
	if s == all.shown {
		sink.Add(Row{Length: length})
	} else if s.isWanted(process) && (all.shown == nil || len(s.lengths) > 2*len(all.shown.lengths)) {
		all.show(s, sink)
	}
}

func (all *streams) show(s *stream, sink Sink) {
	all.shown = s
	sink.Restart()
	for _, length := range s.lengths {
		sink.Add(Row{Length: length})
	}
}

// end shows the longest stream that is wanted, and says so if there was a choice.
func (all *streams) end(process string, sink Sink) (why string, err error) {
	all.all = slices.DeleteFunc(all.all, func(s *stream) bool { return len(s.lengths) == 0 })
	slices.SortStableFunc(all.all, func(a, b *stream) int { return len(b.lengths) - len(a.lengths) })
	wanted := slices.DeleteFunc(slices.Clone(all.all), func(s *stream) bool { return !s.isWanted(process) })
	switch {
	case len(wanted) == 0 && process != "":
		var entries []string
		for _, s := range all.all {
			entries = append(entries, fmt.Sprintf("%s (%s)", s, text.Count(len(s.lengths), "frame")))
		}
		return "", fmt.Errorf("no process %.40q; the file has %.1500s", process, strings.Join(entries, ", "))
	case len(wanted) == 0:
		wanted, why = all.all, "The file holds only the Windows compositor, "+compositor+", and no game."
	case len(wanted) > 1 || len(all.all) > 1 && process == "":
		why = fmt.Sprintf("Took %s, the longest of %d streams; --process picks another.", wanted[0], len(wanted))
	}
	if wanted[0] != all.shown {
		all.show(wanted[0], sink)
	}
	return why, nil
}
