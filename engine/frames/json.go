package frames

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The limits of a JSON document. JSON lines have those of any other lines.
const (
	maxJSON    = 128 << 20
	maxNesting = 32
	maxSeries  = 10_000
)

// startsArray is false for a console's line that starts with a bracket, such as [12:00:01].
var startsArray = regexp.MustCompile(`^\[\s*(\{\s*"|"|\[|\]\s*$|(null|-?[\d.eE+-]+)\s*(,\s*(null|-?[\d.eE+-]+)\s*)*\]\s*$|((null|NaN|-?Infinity|-?[\d.eE+-]+)\s*,\s*){2})`)

// isJSONDocument is false for JSON lines, whose first line is whole and has more after it.
func isJSONDocument(start []byte) bool {
	start = bytes.TrimSpace(start)
	if !bytes.HasPrefix(start, []byte("{")) {
		return startsArray.Match(start)
	}
	end := bytes.IndexAny(start, "\r\n")
	return end < 0 || !bytes.HasSuffix(bytes.TrimRight(start[:end], separators+" "), []byte("}"))
}

// A series is all the numbers that stand under one key, at one place in a document.
type series struct {
	sample
	arrays int // that hold them directly
}

// A document gathers the series of a JSON text.
type document struct {
	decoder *json.Decoder
	series  []*series
	byPath  map[string]*series
	process string
}

func readJSON(r io.Reader, asked request) (*table, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxJSON+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxJSON {
		return nil, fmt.Errorf("the JSON is over the limit of %d MiB: save it as CSV or as JSON lines", maxJSON>>20)
	}
	d := &document{decoder: json.NewDecoder(bytes.NewReader(data)), byPath: map[string]*series{}}
	err = d.walk("", "", 0)
	if err == nil && d.decoder.More() {
		err = errors.New("there is more after its end")
	}
	if err != nil {
		line := 1 + bytes.Count(data[:d.decoder.InputOffset()], []byte("\n"))
		return nil, fmt.Errorf("line %d: the JSON cannot be read: %w", line, err)
	}
	chosen, err := d.choose(asked.column)
	if err != nil {
		return nil, err
	}
	return d.table(chosen, asked)
}

// walk reads one value. Key is the nearest above it.
func (d *document) walk(path, key string, depth int) error {
	token, err := d.decoder.Token()
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("it ends too soon")
	case err != nil:
		return err
	case depth > maxNesting:
		return fmt.Errorf("it is nested over the limit of %d deep", maxNesting)
	}
	switch value := token.(type) {
	case float64:
		return d.addNumber(path, key, number{value: value})
	case string:
		if path == ".Info.ProcessName" {
			d.process = value
		}
		if n, isNumber := parseValue([]byte(value), key); isNumber { // as toFixed gives, or a date
			return d.addNumber(path, key, n)
		}
	case json.Delim:
		if value == '[' {
			return d.walkArray(path+"[]", key, depth+1)
		}
		return d.walkObject(path, depth+1)
	}
	return nil
}

func (d *document) walkObject(path string, depth int) error {
	for d.decoder.More() {
		token, err := d.decoder.Token()
		if err != nil {
			return err
		}
		key := fmt.Sprintf("%.100s", token)
		if err := d.walk(path+"."+key, key, depth); err != nil {
			return err
		}
	}
	return d.end()
}

// walkArray takes an array in an array for a row, whose places are columns 1, 2 and so on.
func (d *document) walkArray(path, key string, depth int) error {
	isRow := strings.HasSuffix(path, "[][]")
	for place := 1; d.decoder.More(); place++ {
		itemPath := path
		if isRow {
			key = strconv.Itoa(place)
			itemPath += key
		}
		if err := d.walk(itemPath, key, depth); err != nil {
			return err
		}
	}
	if s := d.byPath[path]; s != nil {
		s.arrays++
	}
	return d.end()
}

func (d *document) end() error {
	_, err := d.decoder.Token()
	if errors.Is(err, io.EOF) {
		return errors.New("it ends too soon")
	}
	return err
}

func (d *document) addNumber(path, key string, n number) error {
	s := d.byPath[path]
	if s == nil {
		if len(d.series) == maxSeries {
			return errors.New("it has numbers under more than 10,000 keys")
		}
		s = &series{sample: sample{name: key}}
		d.series, d.byPath[path] = append(d.series, s), s
	}
	s.values = append(s.values, n.value)
	s.unit = cmp.Or(s.unit, n.unit)
	return nil
}

// choose leaves out single numbers, such as a summary's, if there are any lists.
func (d *document) choose(asked string) (*series, error) {
	lists := slices.DeleteFunc(slices.Clone(d.series), func(s *series) bool { return len(s.values) < 2 && s.arrays == 0 })
	if len(lists) == 0 {
		lists = d.series
	}
	var names []string
	for _, s := range lists {
		names = append(names, s.name)
	}
	switch {
	case len(lists) == 0:
		return nil, errNoFrames
	case len(lists) == 1 && asked == "" && slices.Contains([]string{"", "frames", "data", "values", "samples", "durations"}, letters(names[0])):
		return lists[0], nil
	}
	i, err := choose(names, asked, "key")
	if err != nil {
		return nil, err
	}
	return lists[i], nil
}

func (d *document) table(chosen *series, asked request) (*table, error) {
	t := &table{layout: header{""}.layout("JSON", 0, 0, "")}
	if letters(chosen.name) == presentMonTimes && d.process != "" {
		t.layout.name = "CapFrameX"
	}
	if chosen.name != "" {
		t.note("Took the numbers under the key %.40q.", chosen.name)
	}
	if chosen.arrays > 1 {
		t.note("Joined %d runs, in their order.", chosen.arrays)
	}
	opening := sample{name: chosen.name, unit: chosen.unit, values: chosen.values[:min(len(chosen.values), openingLines)]}
	if err := cmp.Or(t.interpret(&opening, asked), d.checkClocks(chosen, t.layout.unit)); err != nil {
		return nil, err
	}
	to, _ := t.streams.find([]byte(d.process), nil, nil) // the first cannot be one too many
	for i, value := range chosen.values {
		frame, isFrame := t.frameOf(number{value: value, unit: chosen.unit})
		if !isFrame {
			continue
		}
		if err := t.addFrame(to, frame); err != nil {
			return nil, fmt.Errorf("number %d of the list: %w", i+1, err)
		}
	}
	return t, nil
}

// checkClocks refuses a log of samples.
func (d *document) checkClocks(chosen *series, unit time.Duration) error {
	for _, s := range d.series {
		if !claimsWholeFrames(chosen.name) || len(s.values) != len(chosen.values) || !namesClock(s.name) {
			continue
		}
		clock := clockCheck{unit: cmp.Or(s.unit, unitIn(s.name))}
		for i, frame := range chosen.values[:min(len(chosen.values), openingLines)] {
			clock.see(s.values[i], frame)
		}
		if err := clock.check(unit); err != nil {
			return err
		}
	}
	return nil
}
