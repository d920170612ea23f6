package rows

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Text is numbers, and the gaps between them. The words at the end of a gap name the number
// after it, whatever joins the two: "dt=16", "frame time: 16" and "'dt': 16" are all read alike.

// sourceLocation is where a console says that a line was printed from, as in game.js:42.
const sourceLocation = `(?:\S*\.(?:[mc]?js|[jt]sx?|html|lua|py|go|rs|cs|cpp|cc|c|h|gd|java|kt|swift|dart)\b\S*?` +
	`|VM\d+|\(index\)):\d+(?::\d+)?`

const (
	word    = `[\pL_][\pL\w]*(?:[-./][\pL_][\pL\w]*)*`
	unitTag = `(?: ?[(\[][\pL ]+[)\]])?`
	joiner  = `[\s"'\\\])]*[:=]*[\s"'\\>#*→-]*`
	opener  = `(?:<?(?:[\w.:]+ ?)?[(\[{<][\s"']*)`
	noValue = `(?i:[-+]?(?:nan|inf|infinity|undefined))\b`
)

var (
	// decoration is what a console or a logger puts around what the game printed.
	decoration = regexp.MustCompile(`^(?: *(?:` + strings.Join([]string{
		`\[[^\]=",]*(?:,\d{3})?\](?:\w+: |:)?`,                // [12:00:01] [info] [Render]
		`(?:[-\d/.]+[ T])?\d+:\d\d:\d\d(?:[.,]\d+)?[\w+:]* `,  // 2026/12/29 03:30:00
		`(?:\d+ +\d+ +)?[VDIWEF][ /][\w. -]+(?:\( *\d+\))?: `, // process, thread, level and tag
		`(?i:debug|info|warning|error)(?::[\w.]+:|:? )`,       // INFO:root:
		sourceLocation + `:? `,
	}, "|") + `))+ *| ` + sourceLocation + `$`)

	// label finds the words that end a gap, and any owner of theirs, as in "camera: {x: ".
	// A word straight after = is the value of the name before.
	label = regexp.MustCompile(`(=` + word + ` +)?(?:(` + word + `)` + joiner + `(?:\w+ ?)?[({\[][\s"']*)?` +
		`(` + word + `(?: +` + word + `)*?` + unitTag + `)(` + joiner + `)(` + opener + `?)$`)

	// assigned finds a name that has a word, or nothing, in place of a number.
	assigned = regexp.MustCompile(`(` + word + `)(?:["']?\s*([:=])\s*([^\s,;"'=:]*)|\s+(` + noValue + `))?`)

	identifier = regexp.MustCompile(`\b[A-Za-z_]\w*\d\w*\d\w*\d\w*|\b\d+[a-f]\w{6,}`)
	onlyJoiner = whole(`[)\]]? *[:=] *`)
	date       = regexp.MustCompile(`^\d+[-/.]\d+[-/.]\d+ \d+:`)
)

// A gap is the text between two numbers.
type gap struct {
	name         *name   // of the number after it, or nil
	hasJoiner    bool    // as against "Frame time 12: 16.6", whose first number is no value
	opensBracket bool    // as a vector does
	unread       []field // known names in it that have no number, which must not go unnoticed
	words        int

	text string
	next *gap // that came after it last time, and most likely will again
}

// gapOf takes the text after a line's last number with a newline at its end, for it names nothing.
func (s *source) gapOf(text string) *gap {
	const longest = 256 // of which only the end matters
	return remember(s.gaps, withoutIDs(text[max(len(text)-longest, 0):]), func(text string) *gap {
		g := &gap{text: text, words: len(assigned.FindAllString(text, -1))}
		if match := label.FindStringSubmatch(text); match != nil && !strings.HasSuffix(text, "\n") {
			g.name = s.nameOf(strings.TrimSpace(match[2] + " " + match[3]))
			g.hasJoiner, g.opensBracket = strings.ContainsAny(match[4], ":="), match[5] != ""
			text = strings.TrimSuffix(text, match[0]) + match[1]
		}
		for _, match := range assigned.FindAllStringSubmatch(text, -1) {
			n, value := s.nameOf(match[1]), match[3]+match[4]
			isNeeded := n.role < places && (match[2]+value != "" || n.key == "ticks" || n.key == "x")
			if isNeeded || n.rank >= lengthRole && (match[2] == "=" || isNoValue(value)) {
				g.unread = append(g.unread, field{n, value})
			}
		}
		return g
	})
}

// withoutIDs makes lines alike that differ only in a word such as tile_1234, for each new text takes long to work out.
func withoutIDs(text string) string {
	if !strings.ContainsAny(text, "0123456789") {
		return text
	}
	return identifier.ReplaceAllString(text, "id")
}

var isNoValue = whole(noValue).MatchString

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' }

func wordEnd(text string, at int) int {
	for at < len(text) && (isLetter(text[at]) || isDigit(text[at]) || text[at] > '~') {
		at++
	}
	return at
}

// nextGap returns the gap that a text starts with, and the text after it.
func (s *source) nextGap(previous *gap, text string) (*gap, string) {
	likely := cmp.Or(previous.next, previous)
	if rest, isAgain := strings.CutPrefix(text, likely.text); isAgain && likely.hasJoiner && startsNumber(rest) {
		return likely, rest
	}
	end := 0
	for end < len(text) && !startsNumber(text[end:]) {
		end = max(wordEnd(text, end), end+1)
	}
	if end == len(text) {
		return s.gapOf(text + "\n"), ""
	}
	previous.next = s.gapOf(text[:end])
	return previous.next, text[end:]
}

// numberEnd takes in all that clings to one, so that "16x9" is never read as 16. It also
// takes the time after a date, and the unit after a number.
func numberEnd(text string) int {
	end := wordEnd(text, min(1, len(text)))
	for end+1 < len(text) && isDigit(text[end+1]) {
		joins := strings.IndexByte(".,:-+/'", text[end]) >= 0 || text[end] == ' ' && date.MatchString(text[:end+2]+":")
		if !joins {
			break
		}
		end = wordEnd(text, end+1)
	}
	if end < len(text) && text[end] == ' ' {
		after := wordEnd(text, end+1)
		isName := after < len(text) && (text[after] == '=' || text[after] == ':')
		if !isName && unitOf(text[end+1:after]) != 0 {
			end = after
		}
	}
	return end
}

// scan adds the fields of a text to a record.
func (s *source) scan(r *record, text string) {
	previous := &s.lineStart
	for rest := text; rest != ""; {
		g, after := s.nextGap(previous, rest)
		value := after[:numberEnd(after)]
		rest = after[len(value):]
		r.fields = append(r.fields, g.unread...)
		r.values, r.words = r.values+len(g.unread)+min(len(value), 1), r.words+g.words
		isPlace := previous.name != nil && previous.name.role == xRole
		switch {
		case value == "":
		case g.name == nil && previous.name != nil && !previous.hasJoiner && onlyJoiner.MatchString(g.text):
			r.fields = r.fields[:len(r.fields)-1]
			s.addValue(r, previous.name, value, text)
		case g.name == nil && previous.opensBracket && isPlace:
			r.fields = append(r.fields, field{s.nameOf("y"), value})
		case g.opensBracket && g.name.role < places && !strings.HasPrefix(rest, ", "):
			first, _, _ := strings.Cut(value, ",") // of a vector with no spaces
			r.fields = append(r.fields, field{g.name, first})
		default:
			s.addValue(r, g.name, value, text)
		}
		previous = g
	}
}

// addValue adds one field. A length of time with no better name is the frame's, on a line
// about a frame: "frame 12 took 16 ms", "frame: 16 ms" or "60 fps 16 ms".
func (s *source) addValue(r *record, n *name, value, text string) {
	mentions := func(word string) bool { return strings.Contains(strings.ToLower(text), word) }
	if n == nil || len(n.words) == 0 || n.rank == 0 && (n.role == rateRole || n.key == "frame") {
		switch {
		case strings.Contains(value, ":"):
			n = s.stamp
		case strings.HasSuffix(strings.ToLower(value), "s") && isNumber(value) &&
			slices.ContainsFunc([]string{"frame", "fps", "ticks"}, mentions):
			n = s.timed
		case n == nil:
			n = s.nameOf("")
		}
	}
	r.fields = append(r.fields, field{n, value})
}

// asText takes a line apart. If it has no known name, it may be a bare number, a row or a header.
func (s *source) asText(r *record) {
	if isNumber(r.text) && !strings.Contains(r.text, ",") { // as nearly all of a list is
		s.asListed(r, r.text)
		return
	}
	s.scan(r, r.text)
	isKnown := func(f field) bool {
		isSure := f.name.role < places || f.name.role == rateRole || f.name.role > bareRole && f.name != s.timed
		return (isSure || f.name.rank == askedInFull && f.name != s.timed) && f.text != ""
	}
	const wordy = 6 // deep in start-up output, a line with so many words and no known name is not worth more work
	isProse := s.filled > openingRecords && r.words >= wordy && r.values > 0 &&
		!isDigit(r.text[len(r.text)-1]) && !slices.ContainsFunc(r.fields, func(f field) bool { return f.text == "" })
	if isProse || slices.ContainsFunc(r.fields, isKnown) {
		return
	}
	body := decoration.ReplaceAllString(r.text, "")
	value := strings.Trim(body, padding)
	isBadNumber := s.hasBare && body == r.text && !strings.ContainsAny(value, separators+" :(")
	switch {
	case s.asOtherRow(r, r.text) || body != r.text && s.asOtherRow(r, body):
	case isNumber(value), isMissing(value) && value != "", isNoValue(value), isBadNumber && s.nameOf(value) != s.bare:
		s.asListed(r, value)
	default:
		s.lastWords = withoutIDs(body)
		s.offerHeader(s.lastWords)
	}
}

func (s *source) asListed(r *record, value string) {
	r.fields = slices.DeleteFunc(r.fields, func(f field) bool { return f.name != s.stamp || f.text == value })
	r.fields = append(r.fields, field{s.bare, value})
	r.form, r.shape, s.hasBare = listed, shape{}, true
}
