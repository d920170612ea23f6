// Package tty is the only code that touches tcell, and holds every workaround
// that real terminals need, each beside its reason.
package tty

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"golang.org/x/term"

	"github.com/fixstep/fixstep/term/internal/ui/canvas"
)

// Open checks that there is a terminal to draw on, and changes nothing in it.
func Open(ascii bool) (*Terminal, error) {
	// tcell would draw on /dev/tty regardless, and leave the file empty.
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("standard output is not a terminal")
	}
	name := os.Getenv("TERM")
	if runtime.GOOS == "windows" {
		name = cmp.Or(name, "xterm-256color")
	}
	found, err := tcell.LookupTerminfo(name)
	if err != nil || found.SetCursor == "" {
		return nil, fmt.Errorf("TERM=%.40q is not a usable terminal (try TERM=xterm-256color)", name)
	}
	// With a pad character tcell sleeps after each sequence, as a real VT100
	// needed: 1.6 s for 200 cells.
	info := *found
	info.PadChar = ""

	device, err := tcell.NewDevTty()
	if err != nil {
		return nil, errors.New("there is no controlling terminal (with ssh or docker, add -t)")
	}
	// Without a fallback, Init fails in a locale such as ISO-8859-1.
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	return newTerminal(quickened(device), &info, Glyphs(ascii))
}

func newTerminal(device tcell.Tty, info *terminfo.Terminfo, glyphs canvas.Glyphs) (t *Terminal, err error) {
	t = &Terminal{link: newLink(device, info), glyphs: glyphs, letters: map[rune]string{}}
	t.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t.link, info)
	return t, err
}

// FileGlyphs is for text that goes to a file or a pipe. Only the locale's character
// set matters there.
func FileGlyphs(ascii bool) canvas.Glyphs {
	region, charset := locale()
	// Like tcell, this takes a locale that names no character set for UTF-8.
	utf8 := charset == "utf-8" || charset == "utf8" || charset == "" && region != "c" && region != "posix"
	if ascii || !utf8 {
		return canvas.ASCII
	}
	return canvas.Unicode
}

func locale() (region, charset string) {
	name, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")), "@")
	region, charset, _ = strings.Cut(strings.ToLower(name), ".")
	return region, charset
}

// Glyphs keeps to ASCII wherever more would show as `?` or at the wrong width.
func Glyphs(ascii bool) canvas.Glyphs {
	name, wide := os.Getenv("TERM"), os.Getenv("RUNEWIDTH_EASTASIAN")
	region, _ := locale()
	language, _, _ := strings.Cut(region, "_")
	switch {
	case FileGlyphs(ascii) == canvas.ASCII, strings.HasPrefix(name, "vt") && !strings.HasPrefix(name, "vte"):
		return canvas.ASCII
	case strings.HasPrefix(name, "linux"): // the console's fonts lack round corners and partial blocks
		return canvas.ASCIISymbols
	case language == "ja", language == "ko", language == "zh", wide != "" && wide != "0":
		return canvas.ASCIISymbols // these terminals may draw borders and blocks two cells wide
	}
	return canvas.Unicode
}

func (t *Terminal) chooseStyles() {
	for i := range t.styles {
		s := canvas.Style(i)
		t.styles[i] = tcell.StyleDefault.Bold(s&canvas.Bold != 0).Dim(s&canvas.Faint != 0).
			Reverse(s&canvas.Reverse != 0)
		// Under NO_COLOR tcell would turn a dark colour into reverse video.
		if colour, ok := s.Tone(t.screen.Colors()); ok {
			t.styles[i] = t.styles[i].Foreground(tcell.PaletteColor(colour))
		}
	}
}

// tcell puts the keypad in application mode, and then drops what most of its keys
// send. They are turned back into the keys that are printed on them.
var keypad = strings.NewReplacer(
	"\x1bOM", "\r", "\x1bOk", "+", "\x1bOm", "-", "\x1bOX", "=", "\x1bOn", ".", "\x1bOl", ",")

// Read relies on a terminal's sending each key in one piece.
func (l *link) Read(data []byte) (int, error) {
	n, err := l.Tty.Read(data)
	return copy(data, keypad.Replace(string(data[:max(n, 0)]))), err
}

// A window taller than this is a scroll-back buffer.
const tallestWindow, usualHeight = 1000, 24

// WindowSize corrects the classic Windows console, which gives tcell the size of its
// scroll-back buffer, such as 120x9001, and not that of its window.
func (l *link) WindowSize() (tcell.WindowSize, error) {
	size, err := l.Tty.WindowSize()
	if runtime.GOOS == "windows" {
		if width, height, err := term.GetSize(int(os.Stdout.Fd())); err == nil {
			size.Width, size.Height = width, height
		}
	}
	if size.Height > tallestWindow {
		size.Height = usualHeight
	}
	return size, err
}
