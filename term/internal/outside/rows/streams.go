package rows

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/text"
)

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
	application, _ := r.find("application")
	process, hasID := r.find("processid")
	swapChain, _ := r.find("swapchainaddress")
	id := [2]string{process, swapChain}
	if !hasID {
		id[0] = application
	}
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
	case len(wanted) > 1 && process != "":
		why = fmt.Sprintf("Took %s, the longest of %d streams that match.", wanted[0], len(wanted))
	case len(all.all) > 1 && process == "":
		why = fmt.Sprintf("Took %s, the longest of %d streams bar the compositor; --process picks another.",
			wanted[0], len(all.all))
	}
	if wanted[0] != all.shown {
		all.show(wanted[0], sink)
	}
	return why, nil
}
