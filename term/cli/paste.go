package cli

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/finding/frametimes"
	"github.com/fixstep/fixstep/term/internal/text"
)

// playCommand returns a command that plays the worst frame slowly, from a second
// before it, with the same loop. It has to run when pasted, so a file's name keeps
// its very bytes.
func playCommand(report *frametimes.Report, settings *settingFlags, capture *captureFlags, asciiOnly bool) string {
	from := max(report.Worst[0].Start.Duration()-time.Second, 0).Truncate(100 * time.Millisecond)
	start := text.Short(from.Seconds(), 1) + "s"
	words := []string{"fixstep", "--frames", capture.path, "--from", start, "--playback", "1/4"}
	for _, flag := range [][2]string{
		{"--process", capture.options.Process}, {"--column", capture.options.Column}, {"--unit", capture.options.Unit},
		{"--config", settings.file},
	} {
		if flag[1] != "" {
			words = append(words, flag[:]...)
		}
	}
	hasOwnRate := report.MeasuredHz >= 1 && report.MeasuredHz <= 10_000 && report.Hz == report.MeasuredHz
	if hasOwnRate && !settings.has(engine.NameHz) && !settings.has(engine.NameDt) {
		words = append(words, "--hz", strconv.FormatFloat(report.MeasuredHz, 'f', 1, 64))
	}
	for _, entry := range settings.given {
		if entry.Name != engine.NameASCII {
			words = append(words, entry.Where, entry.Value)
		}
	}
	for i, word := range words {
		words[i] = shellQuote(word, asciiOnly)
	}
	return strings.Join(words, " ")
}

var needsNoQuotes = regexp.MustCompile(`^[\w./:+=,@-]+$`)

// shellQuote spells a word so that a shell reads it back exactly. What a terminal
// would obey, or cannot show, is spelt as octal bytes for printf to put back.
func shellQuote(word string, asciiOnly bool) string {
	if needsNoQuotes.MatchString(word) {
		return word
	}
	if os.PathSeparator == '\\' { // Windows allows no quote or control character in a name
		return `"` + word + `"`
	}
	var quoted strings.Builder
	for word != "" {
		r, size := utf8.DecodeRuneInString(word)
		switch {
		case r == '\'':
			quoted.WriteString(`'\''`)
		case r == '\n': // printf's would be stripped, and inside quotes it is only a line break
			quoted.WriteRune(r)
		case r == utf8.RuneError, unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r),
			asciiOnly && r >= utf8.RuneSelf:
			quoted.WriteString(`'"$(printf '`)
			for _, b := range []byte(word[:size]) {
				fmt.Fprintf(&quoted, `\%03o`, b)
			}
			quoted.WriteString(`')"'`)
		default:
			quoted.WriteRune(r)
		}
		word = word[size:]
	}
	return "'" + quoted.String() + "'"
}
