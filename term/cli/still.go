package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/tty"
)

// The limits of a still.
const (
	longestStill              = time.Hour
	widestStill, tallestStill = 500, 200
)

// A still is one picture, printed in place of a run in the terminal.
type still struct {
	after         time.Duration
	width, height int
}

// addStill adds the flags for a still. What it returns gives nil if none is wanted.
func addStill(cmd *cobra.Command) func() (*still, error) {
	after := cmd.Flags().String("still", "", "run for this `TIME` on a modelled display, print the screen and exit; needs no terminal")
	size := cmd.Flags().String("size", "80x24", "the `COLUMNSxROWS` of a still, from 40x12 to 500x200")
	offerChoices(cmd, "still")
	offerChoices(cmd, "size", "80x24", "120x40", "160x45")
	return func() (*still, error) {
		if cmd.Flags().Changed("still") {
			return parseStill(*after, *size)
		}
		if cmd.Flags().Changed("size") {
			return nil, errors.New("--size is for a picture made with --still; in a terminal, the window gives the size")
		}
		return nil, nil
	}
}

var sizeSyntax = regexp.MustCompile(`^ *(\d{1,9}) *[xX×] *(\d{1,9}) *$`)

func parseStill(after, size string) (*still, error) {
	length, err := engine.ParseSeconds(after)
	if err != nil || length > longestStill {
		return nil, fmt.Errorf("--still: %.40q is not a time from 0 to 1h, such as 2s or 500ms", after)
	}
	s := &still{after: length}
	if parts := sizeSyntax.FindStringSubmatch(size); parts != nil {
		s.width, _ = strconv.Atoi(parts[1])
		s.height, _ = strconv.Atoi(parts[2])
	}
	if s.width < page.MinWidth || s.width > widestStill || s.height < page.MinHeight || s.height > tallestStill {
		return nil, fmt.Errorf("--size: %.40q is not columns x rows from 40x12 to 500x200, such as 80x24", size)
	}
	return s, nil
}

// draw runs an app and returns its screen: in colour for a terminal, and else as plain text.
func (s *still) draw(cmd *cobra.Command, app *page.App, v engine.Values) (string, error) {
	glyphs, finish := tty.FileGlyphs(v.ASCII), canvas.PlainText
	if isTerminal(cmd.OutOrStdout()) {
		glyphs, finish = tty.Glyphs(v.ASCII), canvas.Coloured
		if os.Getenv("NO_COLOR") != "" {
			finish = canvas.Monochrome
		}
		if os.Getenv("TERM") == "dumb" {
			finish = canvas.PlainText
		}
	}
	screen := canvas.New(s.width, s.height, glyphs)
	if err := app.Still(s.after, screen); err != nil {
		return "", exit{exitBadInput, err}
	}
	return screen.Printed(finish), nil
}
