package rows

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/term/internal/text"
)

// mostDamage is how many binary or overlong lines start-up output may have. A binary file has them all through.
const mostDamage = 16

// A reader sorts records into series, and has the best of them read. When it thinks again does
// not depend on how fast lines arrive, so a game that is watched is read just as its saved log is.
type reader struct {
	asked  Options
	source *source
	sink   Sink

	all     []*series
	records int
	named   [places]int  // how many records name each place of a row
	stray   [places]line // the first that does so with no frame's length
	unread  record       // the last with numbers, of which none could time the frames

	leader   *series // or nil
	reading  *reading
	progress Progress
}

func (r *reader) add(rec *record) error {
	r.records++
	isDue := r.sort(rec)
	isRead := r.leader != nil && r.leader.last == r.records
	if isRead && r.reading.err == nil {
		r.reading.add(rec)
		isDue = isDue || r.reading.err != nil
	}
	if isDue {
		r.reconsider()
	}
	if isDue || !isRead {
		r.progress.OtherLines = r.records - cmp.Or(r.leader, &series{}).count
		r.progress.LastOther = rec.text
		r.sink.Tell(r.progress)
	}
	isLog := r.leader != nil && r.leader.isLog()
	switch { // these are the errors that no later line could settle
	case len(r.source.damage) > mostDamage && !isLog:
		return r.source.damage[0]
	case r.progress.OtherLines > mostFrames && !r.asked.Endless:
		return fmt.Errorf("more than 50 million lines hold no frame: %w", errOverLimit)
	case isRead && r.reading.err != nil && !r.leader.isWhole() && (isLog || r.leader.name.rank >= toolRole):
		return r.reading.err
	case isRead && errors.Is(r.reading.err, errOverLimit):
		return r.reading.err
	}
	return nil
}

// sort adds a record to each series that it belongs to, and counts the places that it names.
func (r *reader) sort(rec *record) (isDue bool) {
	var best role
	for _, f := range rec.fields {
		best = max(best, f.name.rank)
		if s := r.seriesOf(f.name); s != nil && s.last != r.records {
			isDue = s.add(rec, r.records) || isDue
		}
	}
	if best == 0 && len(r.all) == 0 && len(rec.fields) >= len(r.unread.fields) {
		r.unread = record{line: rec.line, fields: append(r.unread.fields[:0], rec.fields...)}
	}
	for _, f := range rec.fields {
		place := f.name.role
		if place >= places || rec.form == tabular && f.text == "" {
			continue
		}
		r.named[place]++
		if r.stray[place].number == 0 || best < lengthRole && r.named[place] == cmp.Or(r.leader, &series{}).named[place]+1 {
			r.stray[place] = rec.line
		}
		for _, s := range r.all {
			if s.last == r.records && (f.text == "" || !isMissing(f.text)) {
				s.named[place]++
			}
		}
	}
	return isDue
}

// seriesOf returns nil for a name that cannot time frames.
func (r *reader) seriesOf(n *name) *series {
	const mostSeries = 100
	if n.rank == 0 {
		return nil
	}
	for _, s := range r.all {
		if s.name.key == n.key {
			return s
		}
	}
	if len(r.all) >= mostSeries {
		r.all = slices.DeleteFunc(r.all, func(s *series) bool { return s.count < fewLines && s != r.leader })
	}
	r.all = append(r.all, &series{name: n, first: r.records, namedBefore: r.named})
	return r.all[len(r.all)-1]
}

// reconsider chooses the series and its plan. If either has changed, it reads from the start again.
func (r *reader) reconsider() {
	rivals := contenders(r.all)
	if len(rivals) != 1 {
		r.progress.Question = nil
		if len(rivals) > 1 {
			r.progress.Question = askWhich(rivals, r.asked)
		}
		return
	}
	best, p := rivals[0], rivals[0].planned(r.asked)
	switch {
	case p.err != nil:
		r.progress.Question = p.err
		return
	case best == r.leader && p.method == r.reading.method:
		r.reading.plan = p
	case !best.isWhole(): // another series was in its way, for longer than its start was kept
		other := r.all[slices.IndexFunc(r.all, func(s *series) bool { return s != best || len(r.all) == 1 })]
		r.progress.Question = askAmong([]string{best.name.label, other.name.label})
		return
	default:
		r.sink.Restart()
		r.leader, r.reading = best, &reading{plan: p, sink: r.sink}
		for _, rec := range best.opening {
			r.reading.add(rec)
		}
	}
	r.progress.Question = cmp.Or(r.reading.check(), r.checkStrays(best))
}

// checkStrays refuses a series that leaves out ticks or positions which the file has.
func (r *reader) checkStrays(s *series) error {
	const fewestStrays = 3 // fewer are a remark, such as "spawned at x=99"
	for _, place := range []role{ticksRole, xRole} {
		strays := r.named[place] - s.named[place]
		if place == xRole || s.isLog() { // start-up output may name them as it likes
			strays -= s.namedBefore[place]
		}
		isLost := s.named[place] == 0 || place == ticksRole && strays > s.named[place]
		if isLost && strays >= max(fewestStrays, s.count/rareRatio) {
			return refuseStray(r.stray[place])
		}
	}
	return nil
}

func refuseStray(first line) error {
	return first.refuse("it names ticks or x, but does not give them a number beside a frame's length: "+
		"print all of a frame on one line, as in %s", Example)
}

func (r *reader) end() (Account, error) {
	r.reconsider()
	switch question := r.progress.Question; {
	case len(r.source.damage) > 0 && (r.leader == nil || !r.leader.isLog()):
		return Account{}, r.source.damage[0]
	case question != nil && r.source.filled > 1:
		return Account{}, question
	case question != nil || r.leader == nil:
		return Account{}, cmp.Or(r.source.brokenJSON, question, r.explainNoFrames())
	}
	account, err := r.reading.end()
	others := min(r.records, r.source.filled) - r.leader.count - r.source.headers
	if others > 0 && r.reading.tool == nil && (r.reading.form != inJSON || r.records == r.source.filled) {
		account.Notes = append(account.Notes, "Passed over "+text.Count(others, "other line")+".")
	}
	return account, err
}

var (
	errOverLimit = errors.New("cut the file to the part that matters")
	errRates     = errors.New("these are frame rates, which are averages or samples: log each frame's own time")
	ErrNoFrames  = errors.New("no frame times found: give a log from a tool such as PresentMon or MangoHud, " +
		"or one time a line, such as 16.7 or frame_ms=16.7")
)

// explainNoFrames offers no name that is known to be something else.
func (r *reader) explainNoFrames() error {
	var labels []string
	for _, f := range r.unread.fields {
		if len(f.name.words) > 0 && (f.name.role == unknownRole || f.name.role >= bareRole) && isNumber(f.text) {
			labels = append(labels, f.name.label)
		}
	}
	names := fmt.Sprintf("%.300s", strings.Join(labels, ", "))
	isRate := func(f field) bool { return f.name.role == rateRole }
	switch {
	case r.asked.Column != "":
		return fmt.Errorf("no column, label or key %.40q; the file has %s", r.asked.Column, cmp.Or(names, "none"))
	case rareRatio*(r.named[ticksRole]+r.named[xRole]) > r.records:
		return refuseStray(cmp.Or(r.stray[ticksRole], r.stray[xRole]))
	case slices.ContainsFunc(r.unread.fields, isRate) && len(labels) < 2:
		return errRates
	case len(labels) > 0:
		return fmt.Errorf("no frame times found under a known name, such as frame_ms or dt: "+
			"if they are one of %s, name it with --column", names)
	}
	return ErrNoFrames
}
