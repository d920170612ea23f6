package program

import (
	"iter"
	"regexp"
	"strings"
)

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// pairs finds each key=value in a line. It is looser than logfmt, because people print
// "ticks = 2, x = 14.5" as readily, in colour, and after text with brackets and quotes.
func pairs(text string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		if strings.Contains(text, "\x1b") {
			text = colourCode.ReplaceAllString(text, "")
		}
		for {
			before, after, found := strings.Cut(text, "=")
			if !found {
				return
			}
			value, rest := firstValue(strings.TrimLeft(after, " "))
			if !yield(lastWord(strings.TrimRight(before, " ")), value) {
				return
			}
			text = rest
		}
	}
}

func lastWord(text string) string {
	start := len(text)
	for start > 0 && isInKey(text[start-1]) {
		start--
	}
	return text[start:]
}

// isInKey takes in what joins words, so that max-ticks and pos.x are other keys.
func isInKey(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || isDigit(c) || c == '_' || c == '-' || c == '.'
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// firstValue returns what stands in quotes, or up to a space or a separator. A comma
// before a digit is part of the value.
func firstValue(text string) (value, rest string) {
	if quoted, isQuoted := strings.CutPrefix(text, `"`); isQuoted {
		value, rest, _ = strings.Cut(quoted, `"`)
		return value, rest
	}
	for i := range len(text) {
		switch text[i] {
		case ' ', '\t', '\r', ';', '|', '"', ')', ']', '}':
			return text[:i], text[i:]
		case ',':
			if i+1 == len(text) || !isDigit(text[i+1]) {
				return text[:i], text[i:]
			}
		}
	}
	return text, ""
}
