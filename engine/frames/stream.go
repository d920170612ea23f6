package frames

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	maxStreams = 10_000
	compositor = "dwm.exe" // Windows's own; often the longest stream, and never the game
)

// A stream is the frames of one swap chain of one process.
type stream struct {
	key                  string
	application, process string
	frames               []time.Duration
	total                time.Duration

	// These are for frame generation.
	generated, joined int             // rows that were no frame of the game's
	gameTimes         []time.Duration // of its first frames, until a generated one comes
	parts             int             // rows of a frame that is not yet whole
	partsTime         time.Duration
}

func (s *stream) String() string { return strings.TrimSpace(s.application + " " + s.process) }

func (s *stream) isCalled(name string) bool {
	return name == s.process || strings.EqualFold(name, s.application) || strings.EqualFold(name+".exe", s.application)
}

type streams struct {
	all   []*stream
	byKey map[string]*stream
	last  *stream // most rows are of the same one as the row before
	key   []byte
}

// find returns the stream of a row, and starts it if it is new.
func (s *streams) find(application, process, swapChain []byte) (*stream, error) {
	s.key = append(append(append(s.key[:0], process...), 0), swapChain...)
	if len(process) == 0 {
		s.key = append(append(s.key, 0), application...)
	}
	if s.last != nil && s.last.key == string(s.key) {
		return s.last, nil
	}
	s.last = s.byKey[string(s.key)]
	if s.last != nil {
		return s.last, nil
	}
	if len(s.all) == maxStreams || len(s.all) > 0 && len(s.key) > 1000 {
		return nil, errors.New("more than 10,000 streams, or an overlong ID: is ProcessID the right column?")
	}
	if s.byKey == nil {
		s.byKey = map[string]*stream{}
	}
	to := &stream{key: string(s.key), application: fmt.Sprintf("%.60s", application), process: fmt.Sprintf("%.20s", process)}
	s.all, s.byKey[to.key] = append(s.all, to), to
	return to, nil
}

// choose returns the stream with the most frames, of the named process or else
// of any but the compositor, and says so if there was a choice.
func (s *streams) choose(process string) (chosen *stream, why string, err error) {
	slices.SortStableFunc(s.all, func(a, b *stream) int { return cmp.Compare(len(b.frames), len(a.frames)) })
	if process != "" {
		named := slices.DeleteFunc(slices.Clone(s.all), func(c *stream) bool { return !c.isCalled(process) })
		if len(named) == 0 {
			return nil, "", fmt.Errorf("no process %.40q; the file has %s", process, s.list())
		}
		if len(named) > 1 {
			why = fmt.Sprintf("Took %s, the longest of %d streams that match.", named[0], len(named))
		}
		return named[0], why, nil
	}
	game := slices.IndexFunc(s.all, func(c *stream) bool { return !c.isCalled(compositor) })
	switch {
	case game < 0:
		return s.all[0], "The file holds only the Windows compositor, " + compositor + ", and no game.", nil
	case len(s.all) > 1:
		why = fmt.Sprintf("Took %s, the longest of %d streams bar the compositor; --process picks another.", s.all[game], len(s.all))
	}
	return s.all[game], why, nil
}

func (s *streams) list() string {
	const most = 40
	var names, entries []string
	for _, c := range s.all {
		if name := c.String(); name != "" && !slices.Contains(names, name) {
			if len(names) == most {
				entries = append(entries, "and shorter ones")
				break
			}
			names, entries = append(names, name), append(entries, fmt.Sprintf("%s (%s)", name, count(len(c.frames), "frame")))
		}
	}
	if len(entries) == 0 {
		return "no process names: leave out --process"
	}
	return strings.Join(entries, ", ")
}
