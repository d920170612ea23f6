package rows

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A plan says how to read a series, or why it cannot be read.
type plan struct {
	method
	name  *name
	form  form
	asked Options
	notes []string // on the choices that it holds
	err   error
}

// A method is the part of a plan that decides what the rows are.
type method struct {
	tool          *tool // or nil
	unit          time.Duration
	isUnitAssumed bool // nothing in the file or the flags has named it
	areTimestamps bool
	voice         string // unless it is empty, records in any other are passed over
	skipsFirst    bool
	hasGenerated  bool
}

func (p *plan) note(format string, values ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, values...))
}

// pick returns a record's field for each place of a row and, at index places, its length. Of two
// names for one place the shorter wins, as x does over pos.
func (p *plan) pick(r *record) (picked [places + 1]*field, err error) {
	for i := range r.fields {
		f := &r.fields[i]
		place := f.name.role
		if f.name.rank > 0 && f.name.key == p.name.key {
			place = places
		} else if place >= places {
			continue
		}
		switch rival := picked[place]; {
		case rival == nil || len(f.name.label) < len(rival.name.label) && len(rival.name.words) > len(f.name.words):
			picked[place] = f
		case len(f.name.words) > len(rival.name.words) || len(f.name.key) > len(rival.name.key):
		case len(f.name.key) < len(rival.name.key):
			picked[place] = f
		case place != yRole && (f.name.role != ownRole || f.name == rival.name):
			err = fmt.Errorf("it has both %.40q and %.40q: print one frame on a line, and each name once",
				rival.name.label, f.name.label)
		}
	}
	if p.voice != "" && voiceOf(r, picked[places].name) != p.voice {
		picked[places] = nil
	}
	return picked, err
}

// A sample is the numbers in the opening of a series, and the records that they are from.
type sample struct {
	values  []float64
	records []*record
	unit    time.Duration // of values, if they carry any
	isClock bool          // they are times of day
}

func (s *sample) add(text string, r *record) {
	if n, ok := parseNumber(text); ok {
		s.unit = cmp.Or(s.unit, n.unit)
		if n.unit != 0 {
			n.value *= float64(n.unit) / float64(s.unit)
		}
		s.values, s.records, s.isClock = append(s.values, n.value), append(s.records, r), n.spelling == asTimeOfDay
	}
}

func (p *plan) fill(s *series) error {
	if p.name.role == rateRole {
		return errRates
	}
	p.tool = toolOf(p.name, s.opening[0], p.asked)
	if p.tool == nil {
		if err := p.chooseVoice(s.opening); err != nil {
			return err
		}
	}
	var numbers sample
	for _, r := range s.opening {
		if picked, _ := p.pick(r); picked[places] != nil {
			numbers.add(picked[places].text, r)
		}
	}
	var err error
	if p.tool != nil {
		err = p.followTool(s.opening)
	} else {
		err = p.interpret(numbers)
	}
	if err != nil || len(numbers.values) == 0 {
		return err
	}
	return p.checkEveryFrame(numbers, s.isLog())
}

// A unit that is not named has to give a usual frame in this range. No two units can.
const shortestUsual, longestUsual = ms, 500 * ms

func isUsual(value float64, unit time.Duration) bool {
	return number{value: value}.time(unit) >= shortestUsual && number{value: value}.time(unit) <= longestUsual
}

func fittingUnit(usual float64) time.Duration {
	for _, unit := range []time.Duration{second, ms, us, ns} {
		if isUsual(usual, unit) {
			return unit
		}
	}
	return 0
}

// percentile is zero if there are no values.
func percentile(values []float64, percent int) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}

func median(values []float64) float64 { return percentile(values, 50) }

// interpret finds the unit of the numbers, and whether they are timestamps.
func (p *plan) interpret(s sample) (err error) {
	if p.name.role != ownRole && !startsNumber(p.name.label) {
		p.note("Took the numbers under %.40q.", p.name.label)
	}
	if slices.ContainsFunc(s.records, isGenerated) {
		p.note("Some rows are from frame generation, and were read like the rest; without --column they are left out.")
	}
	if p.form == listed && isNumbered(s) {
		return s.records[0].refuse("this may be 2 columns and no header, or a decimal comma: put a line of names above")
	}
	p.unit = cmp.Or(unitOf(p.asked.Unit), p.name.unit)
	p.areTimestamps, err = areTimestamps(s, p.name, cmp.Or(s.unit, p.unit))
	lengths := s.values
	if p.areTimestamps {
		lengths = differences(s.values)
		p.note("The numbers rise, so they were taken for timestamps.")
	}
	// Not the median, for a server's passes may take 100 and 0.1 ms in turn.
	usual := percentile(lengths, 80)
	isList, fitting := p.form == listed && p.name.role == bareRole && !p.areTimestamps, fittingUnit(usual)
	switch {
	case err != nil || p.unit != 0:
	case s.unit != 0 || len(lengths) == 0:
		p.unit = ms
	case p.areTimestamps && isSamplingStep(lengths):
		return errSamples
	case isList && (fitting == 0 || couldBeMilliseconds(usual, len(lengths))):
		p.unit, p.isUnitAssumed = ms, true
	case fitting == 0:
		return fmt.Errorf("the file does not name the unit of %.40q, and none gives a usual frame of 1 to 500 ms: "+
			"if they are frame times, add --unit and one of ns, us, ms and s", p.name.label)
	default:
		p.unit = fitting
		p.note("The file names no unit; only %s gives a usual frame of 1 to 500 ms, so that was taken.", unitName(p.unit))
	}
	return err
}

// isNumbered reports whether lines such as "1,16" count up before their comma.
func isNumbered(s sample) bool {
	for i, value := range s.values {
		if int(value) != int(s.values[0])+i || s.values[0] >= 2 || !strings.Contains(s.records[i].text, ",") {
			return false
		}
	}
	return len(s.values) > 1
}

// couldBeMilliseconds keeps a list in its stated unit for as long as a game could have such
// frames. A few long ones are what people type to try a stall.
func couldBeMilliseconds(usual float64, count int) bool {
	const shortest, longest, typed = 0.2, 2000, 5
	return usual >= shortest && (usual <= longest || count < typed)
}
