package tty

import (
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

func TestOutputIsCutOnlyBetweenCharacters(t *testing.T) {
	for shift := range 4 {
		picture := strings.Repeat("a", shift) + strings.Repeat("─µ𝛂", 2000)
		l, piece, sent := newSink(t).link, make([]byte, writeSize), ""
		l.queue = []byte(picture)
		for n := l.take(piece); n > 0; n = l.take(piece) {
			if !utf8.Valid(piece[:n]) {
				t.Fatalf("a piece ends in % x", piece[n-4:n])
			}
			sent += string(piece[:n])
		}
		if sent != picture {
			t.Error("the pieces do not add up to the picture")
		}
	}
}

// A console is a terminal that reports its scroll-back as its size.
type console struct {
	sink
	typed io.Reader
}

func (c console) Read(data []byte) (int, error) { return c.typed.Read(data) }

func (console) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 120, Height: 9001}, nil
}

func TestScrollBackIsNotTakenForTheWindow(t *testing.T) {
	if size, _ := (&link{Tty: console{}}).WindowSize(); size.Height > 200 {
		t.Error(size)
	}
}

func TestKeypadKeysAreTheMainKeys(t *testing.T) {
	got, err := io.ReadAll(&link{Tty: console{typed: strings.NewReader("a\x1bOM\x1bOk\x1bOm\x1bOA")}})
	if string(got) != "a\r+-\x1bOA" || err != nil {
		t.Errorf("%q, %v", got, err)
	}
}
