package rows

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// startsJSON does not match a console's bracket, such as [12:00:01].
var startsJSON = regexp.MustCompile(`^(?:\{\s*(?:"|$)|\[\s*(?:["{\[]|$|(?:null|NaN|[-\d.eE+]+)\s*(?:,|\]\s*$)))`)

// asJSON reads the JSON value in a line, if there is one. A value that starts its line may go
// on over the next. One that cannot be read is left to be read as text, which mends a NaN.
func (s *source) asJSON(l line) (isJSON bool, err error) {
	start := strings.IndexByte(l.text, '{')
	if bracket := strings.IndexByte(l.text, '['); bracket >= 0 && strings.TrimSpace(l.text[:bracket]) == "" &&
		startsJSON.MatchString(l.text[bracket:]) {
		start = bracket
	} else if start < 0 || !startsJSON.MatchString(l.text[start:]) {
		return false, nil
	}
	before := l.text[:start]
	input := &continuation{pending: l.text[start:]}
	if strings.TrimSpace(before) == "" && len(s.lines.returned) == 0 {
		input.lines = s.lines
	}
	var value json.RawMessage
	decoder := json.NewDecoder(io.LimitReader(input, longestJSON))
	if err := decoder.Decode(&value); err != nil {
		if len(input.taken) > 1 || input.lines != nil && strings.Contains(l.text, "[") { // as text, lists are misread
			s.noteDamage(fmt.Errorf("line %d: the JSON cannot be read within 128 MiB: %w", l.number, err))
		}
		s.lines.giveBack(input.taken...)
		return len(l.text) > longestLine, nil
	}
	if value[0] == '[' {
		return true, s.topArray(value, l.number)
	}
	after, _ := io.ReadAll(decoder.Buffered())
	r := &record{line: line{text: before + string(value), number: l.number}, form: inJSON}
	s.scan(r, before+" "+string(after)+input.pending)
	return true, cmp.Or(s.object(r, value, "", 0), s.take(r))
}

// A continuation gives a decoder the rest of a line and then, as it asks for them, the next lines.
type continuation struct {
	pending string
	lines   *lines // or nil
	taken   []line
}

func (c *continuation) Read(to []byte) (int, error) {
	if c.pending == "" && c.lines != nil {
		if next, more := c.lines.next(); more {
			c.taken, c.pending = append(c.taken, next), "\n"+next.text
		}
	}
	if c.pending == "" {
		return 0, io.EOF
	}
	n := copy(to, c.pending)
	c.pending = c.pending[n:]
	return n, nil
}

// topArray takes a short array for one row of a table, unless it is all that the file has.
func (s *source) topArray(value json.RawMessage, number int) error {
	const widestRow = 16
	values, err := s.array(value, number, 0)
	if err == nil && len(values) > 0 && len(values) <= widestRow && (s.filled > 1 || !isBlank(s.lines.peek())) {
		return s.takeRow(values, number)
	}
	return cmp.Or(err, s.takeColumns([]*name{s.bare}, [][]string{values}, number))
}

// textOf returns a string without its quotes, and any other value as it was written.
func textOf(value json.RawMessage) (text string) {
	if value[0] != '"' || json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

var (
	errDeepJSON    = fmt.Errorf("the JSON is nested over the limit of %d deep", deepestJSON)
	errChromeTrace = errors.New("this is a Chrome trace, whose events are not frames: print each frame's time")
)

// anyList matches the keys that say only that a list follows.
var anyList = whole(`(?i)frames|data|values|samples|durations`)

// object adds its values to a record, with those of the objects in it. Its lists of numbers
// are the columns of a table, if they are of one length.
func (s *source) object(r *record, value json.RawMessage, owner string, depth int) error {
	var members map[string]json.RawMessage
	if depth == deepestJSON || json.Unmarshal(value, &members) != nil {
		return errDeepJSON
	}
	if len(members["ph"]) == len(`"X"`) && members["ts"] != nil {
		return errChromeTrace
	}
	names, columns := map[int][]*name{}, map[int][][]string{}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		member, n := members[key], s.nameOf(strings.TrimSpace(owner+" "+key))
		var values []string
		var err error
		switch text := textOf(member); {
		case member[0] == '{':
			err = s.object(r, member, n.label, depth+1)
		case member[0] == '[':
			values, err = s.array(member, r.number, depth+1)
		case key == "ProcessName":
			s.process = text
		case isNumber(text) || n.role < places || n.rank > 0:
			r.fields = append(r.fields, field{n, text})
		default: // a logger's message
			s.scan(r, text)
		}
		if anyList.MatchString(key) && n.rank == 0 {
			n = s.bare
		}
		switch count := len(values); {
		case err != nil:
			return err
		case count > 0 && count <= 3 && n.role > ticksRole && n.role < places: // a vector
			r.fields = append(r.fields, field{n, values[0]})
		case count > 0:
			names[count], columns[count] = append(names[count], n), append(columns[count], values)
		}
	}
	for _, count := range slices.Sorted(maps.Keys(names)) {
		if err := s.takeColumns(names[count], columns[count], r.number); err != nil {
			return err
		}
	}
	return nil
}

// array returns the numbers that stand directly in one. Anything else in it is a record.
func (s *source) array(value json.RawMessage, number, depth int) (values []string, err error) {
	var items []json.RawMessage
	if depth == deepestJSON || json.Unmarshal(value, &items) != nil {
		return nil, errDeepJSON
	}
	for i := 0; i < len(items) && err == nil; i++ {
		r := &record{line: line{text: textOf(items[i]), number: number}, form: inJSON}
		switch kind := items[i][0]; {
		case kind == '{':
			err = cmp.Or(s.object(r, items[i], "", depth+1), s.take(r))
		case kind == '[':
			row, rowErr := s.array(items[i], number, depth+1)
			err = cmp.Or(rowErr, s.takeRow(row, number))
		case isNumber(r.text) || isMissing(r.text) || isNoValue(r.text):
			values = append(values, r.text)
		case kind == '"': // one of a console's lines
			s.scan(r, r.text)
			err = s.take(r)
		}
	}
	return values, err
}

func (s *source) takeRow(values []string, number int) error {
	r := &record{line: line{text: strings.Join(values, ", "), number: number}}
	r.fill(s.numbered[:min(len(values), len(s.numbered))], values)
	return s.take(r)
}

func (s *source) takeColumns(names []*name, columns [][]string, number int) (err error) {
	r := &record{line: line{number: number}, form: inJSON}
	for i := 0; i < len(columns[0]) && err == nil; i++ {
		r.fields, r.text = r.fields[:0], columns[0][i]
		for column, n := range names {
			r.fields = append(r.fields, field{n, columns[column][i]})
		}
		if s.process != "" {
			r.fields = append(r.fields, field{s.nameOf("application"), s.process})
		}
		err = s.take(r)
	}
	return err
}
