package canvas

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Text is built by appending, because fmt would allocate on every frame.
type Text []byte

// S appends a string.
func (t Text) S(s string) Text { return append(t, s...) }

// Int appends a whole number.
func (t Text) Int(n int64) Text { return strconv.AppendInt(t, n, 10) }

// Count appends a number and a noun, in the plural if need be.
func (t Text) Count(n int64, noun string) Text {
	if t = t.Int(n).S(" ").S(noun); n != 1 {
		t = t.S("s")
	}
	return t
}

// Fixed appends a number with so many decimals, or an exponent if it is huge.
func (t Text) Fixed(x float64, decimals int) Text {
	if math.Abs(x) >= 1e9 {
		return strconv.AppendFloat(t, x, 'e', 1, 64)
	}
	return strconv.AppendFloat(t, x, 'f', decimals, 64)
}

// Short appends a number with up to so many decimals, and no zeros at their end.
func (t Text) Short(x float64, decimals int) Text {
	start := len(t)
	if t = t.Fixed(x, decimals); bytes.IndexByte(t[start:], '.') >= 0 && bytes.IndexByte(t[start:], 'e') < 0 {
		t = bytes.TrimSuffix(bytes.TrimRight(t, "0"), []byte{'.'})
	}
	return t
}

// Millis appends a time as a bare number of milliseconds, to about three digits.
func (t Text) Millis(d time.Duration) Text {
	ms := float64(d) / 1e6
	switch size := math.Abs(ms); {
	case size >= 100:
		return t.Fixed(ms, 0)
	case size >= 1:
		return t.Short(ms, 1)
	}
	return t.Short(ms, 3)
}

// Time appends a time and its unit, to about three digits.
func (t Text) Time(d time.Duration) Text {
	if d >= 10*time.Second {
		return t.Fixed(d.Seconds(), 1).S(" s")
	}
	return t.Millis(d).S(" ms")
}

// Exact appends a time as a bare number of milliseconds, to the nanosecond.
func (t Text) Exact(d time.Duration) Text { return t.Short(float64(d)/1e6, 6) }

// Wrap splits off as many words as fit in a width, up to the first newline.
func (t Text) Wrap(width int) (line, rest Text) {
	space, used := -1, 0
	for i := 0; i < len(t); {
		r, size := utf8.DecodeRune(t[i:])
		if r == '\n' {
			return t[:i], t[i+1:]
		}
		if r == ' ' {
			space = i
		}
		if used += runeWidth(r); used > width && i > 0 {
			if space < 0 {
				return t[:i], t[i:]
			}
			return t[:space], t[space+1:]
		}
		i += size
	}
	return t, nil
}

// Printable replaces what a terminal would obey, but for newlines, with what it
// will show. Text from a user's file goes through it.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return unicode.ReplacementChar
		}
		return r
	}, norm.NFC.String(text))
}
