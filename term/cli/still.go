package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/image"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

// The limits of a still.
const (
	longestStill              = time.Hour
	widestStill, tallestStill = 500, 200
)

// A still is one picture, made in place of a run in the terminal.
type still struct {
	size
	after time.Duration
	file  *pictureFile // or nil
}

type size struct{ width, height int }

// addStill adds the flags for a still. What it returns gives nil if none is wanted.
func addStill(cmd *cobra.Command) func() (*still, error) {
	after := addParsed(cmd, "still", "",
		"run for this `TIME` on a modelled display, print the screen and exit; needs no terminal", parseStill)
	size := addParsed(cmd, "size", "80x24", "the `COLUMNSxROWS` of a still, from 40x12 to 500x200", parseSize,
		"80x24", "120x40", "160x45")
	out := cmd.Flags().String("out", "",
		"write the still to `FILE`: an .svg, a .png, or a .gif of the run so far, up to 60s")
	theme := addChoice(cmd, "theme", "the `COLOURS` of that file: light or dark", "dark", "light")
	if cmd.Flags().Lookup("force") == nil {
		addForce(cmd, new(bool))
	}
	return func() (*still, error) {
		s := &still{after: after.value, size: size.value}
		switch isGiven := cmd.Flags().Changed; {
		case isGiven("theme") && !isGiven("out"):
			return nil, errors.New("--theme is for a file made with --still and --out; a terminal has its own colours")
		case isGiven("out") && !isGiven("still"):
			return nil, errors.New("--out needs the time of the picture, as in --still 5s --out slide.png")
		case isGiven("size") && !isGiven("still"):
			return nil, errors.New("--size is for a picture made with --still; " +
				"in a terminal, the window gives the size")
		case !isGiven("still"):
			return nil, nil
		case !isGiven("out"):
			return s, nil
		}
		force, _ := cmd.Flags().GetBool("force")
		s.file = &pictureFile{path: *out, theme: image.Themes[theme.value], force: force}
		return s, s.file.check(s)
	}
}

func parseStill(typed string) (time.Duration, error) {
	length, err := engine.ParseSeconds(typed)
	if err != nil || length > longestStill {
		return 0, fmt.Errorf("%.40q is not a time from 0 to 1h, such as 2s or 500ms", typed)
	}
	return length, nil
}

var sizeSyntax = regexp.MustCompile(`^ *(\d{1,9}) *[xX×] *(\d{1,9}) *$`)

func parseSize(typed string) (s size, err error) {
	if parts := sizeSyntax.FindStringSubmatch(typed); parts != nil {
		s.width, _ = strconv.Atoi(parts[1])
		s.height, _ = strconv.Atoi(parts[2])
	}
	if s.width < page.MinWidth || s.width > widestStill || s.height < page.MinHeight || s.height > tallestStill {
		return s, fmt.Errorf("%.40q is not columns x rows from 40x12 to 500x200, such as 80x24", typed)
	}
	return s, nil
}

// draw runs an app and returns its screen: as the file's contents, in colour for a terminal, or else as plain text.
func (s *still) draw(cmd *cobra.Command, app *page.App, v engine.Values) ([]byte, error) {
	if s.file != nil {
		glyphs := canvas.Unicode
		if v.ASCII {
			glyphs = canvas.ASCII
		}
		return s.file.render(cmd, app, s.after, canvas.New(s.width, s.height, glyphs))
	}
	glyphs := tty.FileGlyphs(v.ASCII)
	if isTerminal(cmd.OutOrStdout()) {
		glyphs = tty.Glyphs(v.ASCII)
	}
	screen := canvas.New(s.width, s.height, glyphs)
	if err := app.Still(s.after, screen); err != nil {
		return nil, exit{exitBadInput, err}
	}
	return []byte(screen.Printed(finishOf(cmd))), nil
}

// deliver writes or prints what draw has returned.
func (s *still) deliver(cmd *cobra.Command, screen []byte) error {
	if s.file != nil {
		return s.file.write(screen)
	}
	return output(cmd, string(screen))
}
