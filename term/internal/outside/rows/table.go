package rows

import (
	"slices"
	"strings"
)

const separators = "\t;|,"
const padding = separators + ` "` // what a spreadsheet leaves around a row

// A header names the cells of the rows under it. Any line of words may be one, and it is a row
// further down that shows it. So a table can stand behind any amount of other output.
type header struct {
	names     []*name
	separator byte
	known     int  // how many of the names mean something
	isTimed   bool // one of them could time the frames
	grows     bool // later rows may be wider, as Unreal's are
}

// split keeps a row to its one line: a stray quote must not swallow the frames after it.
func split(row string, separator byte, cells []string) []string {
	if separator == ' ' { // columns may be lined up with any number of spaces
		return slices.AppendSeq(cells, strings.FieldsSeq(row))
	}
	start, isQuoted := 0, false
	for i := range len(row) + 1 {
		if i == len(row) || row[i] == separator && !isQuoted {
			cells = append(cells, row[start:i])
			if i > start && (row[start] <= '"' || row[i-1] <= '"') { // few cells are padded, and trimming is slow
				cells[len(cells)-1] = strings.Trim(row[start:i], " \t\r\"")
			}
			start = i + 1
		} else if row[i] == '"' {
			isQuoted = !isQuoted
		}
	}
	return cells
}

// headerOf divides a line by the separator that gives the most names, or else at spaces.
func (s *source) headerOf(text string) *header {
	const longest = 64 << 10
	text = strings.TrimRight(text[:min(len(text), longest)], padding)
	h, most := &header{separator: ' '}, 0
	for _, separator := range separators {
		if count := strings.Count(text, string(separator)); count > most {
			h.separator, most = byte(separator), count
		}
	}
	labels := split(text, h.separator, nil)
	if len(labels) < 2 || slices.ContainsFunc(labels, isNumber) {
		return nil
	}
	for _, label := range labels {
		n := s.nameOf(label)
		h.names = append(h.names, n)
		h.isTimed = h.isTimed || n.rank > 0
		h.grows = h.grows || n.key == "events" || n.key == "gamethreadtime"
		if n.rank > 0 || n.role < places {
			h.known++
		}
	}
	return h
}

// offerHeader takes a line that has no known number. It may also be the title of a list.
func (s *source) offerHeader(text string) {
	if h := s.headerOf(text); h != nil && h.isTimed && (s.offered == nil || h.known >= s.offered.known) {
		s.offered = h
	}
	text = strings.Trim(text, padding)
	if s.hasBare || strings.ContainsAny(text, separators+"0123456789") {
		return
	}
	if title := s.nameOf(text); title.rank > 0 || title.role == rateRole {
		s.bare = title
	} else if title.unit != 0 && s.bare.role == bareRole {
		s.bare.unit = title.unit
	}
}

// asKnownRow reads a line as a row of a table whose header has known names.
func (s *source) asKnownRow(r *record) bool {
	for _, h := range []*header{s.offered, s.current} {
		if h == nil || !h.isTimed {
			continue
		}
		body := r.text
		if first, _, _ := strings.Cut(body, string(h.separator)); h.separator == ' ' || strings.Contains(first, " ") {
			body = decoration.ReplaceAllString(body, "")
		}
		if s.asRow(r, body, h) || body != r.text && s.asRow(r, r.text, h) {
			return true
		}
	}
	return false
}

// indexHeader is what pandas writes above an index and one series that has no name.
var indexHeader = whole(`"*([,;\t|])"?0"?`)

// asOtherRow reads a line as a row under unknown names, or under none.
func (s *source) asOtherRow(r *record, text string) bool {
	trimmed := strings.Trim(text, padding+"()[]")
	if match := indexHeader.FindStringSubmatch(text[:min(len(text), 8)]); match != nil && !s.hasBare {
		s.offered = &header{names: []*name{s.nameOf(""), s.bare}, separator: match[1][0], isTimed: true}
		return true
	}
	if !strings.ContainsAny(trimmed, separators+" ") || !strings.ContainsAny(text, "0123456789") {
		return false
	}
	above := s.headerOf(s.lastWords)
	s.lastWords = ""
	hasKnownTable := s.current != nil && s.current.isTimed
	if !hasKnownTable && (above != nil && s.asRow(r, text, above) || s.current != nil && s.asRow(r, text, s.current)) {
		return true
	}
	if isNumber(trimmed) && !startsNumber(s.asked) { // "16,7" is two columns only if one was asked for
		return false
	}
	isWord := func(cell string) bool { return !isNumber(cell) && !isMissing(cell) }
	for _, separator := range []byte("\t;| ,") {
		s.cells = split(trimmed, separator, s.cells[:0])
		if len(s.cells) > 1 && !slices.ContainsFunc(s.cells, isWord) {
			if s.offered != nil && len(s.offered.names) == len(s.cells) { // it was typed above printed rows
				s.offered.separator = separator
				return s.asRow(r, text, s.offered)
			}
			r.fill(s.numbered[:min(len(s.cells), len(s.numbered))], s.cells)
			return true
		}
	}
	return false
}

// summary is what may stand in front of a column's sum, or of Unreal's notes.
var summary = whole(`(?i)(total|sum|count|average|avg|mean|median|min|minimum|max|maximum):?|\[HasHeaderRowAtEnd\]`)

// fits tells a row from another line that happens to have the separator in it.
func (h *header) fits(cells []string) bool {
	const fewestForRagged = 4 // a sentence seldom has more commas
	switch {
	case len(cells) < 2 || strings.Contains(cells[0], "=") || !slices.ContainsFunc(cells, isNumber):
		return false
	case h.separator == ' ': // any sentence has spaces
		return len(cells) == len(h.names) && isNumber(cells[0])
	}
	return len(cells) >= min(len(h.names), fewestForRagged) || h.isTimed && isNumber(cells[0])
}

func (s *source) asRow(r *record, text string, h *header) bool {
	s.cells = split(text, h.separator, s.cells[:0])
	if !h.fits(s.cells) {
		return false
	}
	s.current, s.offered = h, nil
	if first := s.cells[0]; !startsNumber(first) && !strings.Contains(first, ".") && summary.MatchString(first) {
		s.cells = s.cells[:0]
	}
	r.fill(h.names, s.cells)
	r.isTooWide = !h.grows && len(s.cells) > len(h.names) && strings.Join(s.cells[len(h.names):], "") != ""
	return true
}

func (r *record) fill(names []*name, cells []string) {
	r.form, r.fields, r.shape = tabular, r.fields[:0], shape{values: len(cells)}
	for i, n := range names {
		r.fields = append(r.fields, field{name: n})
		if i < len(cells) {
			r.fields[i].text = cells[i]
		}
	}
}
