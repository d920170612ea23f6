package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/frames"
)

const maxCaptureSize = 8 << 30

// captureFlags say which capture to read, and how.
type captureFlags struct {
	path, from string
	options    frames.Options
}

func addCapture(cmd *cobra.Command) *captureFlags {
	c, flags := new(captureFlags), cmd.Flags()
	flags.StringVar(&c.path, "frames", "", "take frame times from `FILE`: a list, CSV, JSON, console output or a capture tool's log; - is standard input")
	flags.StringVar(&c.options.Process, "process", "", "the `NAME` or ID of the process, in a capture of several")
	flags.StringVar(&c.options.Column, "column", "", "the `NAME` of the column, label or key of the frame times or, with no header, its number")
	flags.StringVar(&c.options.Unit, "unit", "", "the `UNIT` of numbers that name none: ns, us, ms or s")
	offerChoices(cmd, "unit", "ns", "us", "ms", "s")
	return c
}

func (c *captureFlags) addFrom(cmd *cobra.Command) {
	cmd.Flags().StringVar(&c.from, "from", "", "start this `TIME` into the capture")
}

// read returns the capture, or nil if none was asked for.
func (c *captureFlags) read() (*frames.Capture, error) {
	if c.path == "" {
		if c.options != (frames.Options{}) || c.from != "" {
			return nil, errors.New("--process, --column, --unit and --from are about a capture: name one with --frames FILE")
		}
		return nil, nil
	}
	in, err := c.open()
	if err != nil {
		return nil, err
	}
	defer in.close()
	return c.readFrom(in, in.name)
}

func (c *captureFlags) open() (*input, error) {
	in, err := openInput(c.path, "reading")
	if err == nil && in.size > maxCaptureSize {
		in.close()
		return nil, fmt.Errorf("%s is over the limit of 8 GiB: cut it to the part that matters", in.name)
	}
	return in, err
}

func (c *captureFlags) readFrom(text io.Reader, name string) (*frames.Capture, error) {
	capture, err := frames.Read(text, c.options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	capture.Process = oneLine(capture.Process)
	for i, note := range capture.Notes {
		capture.Notes[i] = oneLine(note)
	}
	return capture, nil
}

// canBeReadAgain is false for standard input and for a pipe.
func (c *captureFlags) canBeReadAgain() bool {
	info := statPath(c.path)
	return c.path != "-" && !strings.HasPrefix(c.path, "/dev/") && info != nil && info.Mode().IsRegular()
}

// first returns the index of the frame that --from falls in.
func (c *captureFlags) first(capture *frames.Capture) (int, error) {
	from, err := parseFrom(c.from)
	if err != nil || from == 0 {
		return 0, err
	}
	var end time.Duration
	for i, frame := range capture.Frames {
		end += frame
		if end > from {
			return i, nil
		}
	}
	return 0, pastTheEnd(c.from, end)
}

func parseFrom(text string) (time.Duration, error) {
	from, err := engine.ParseSeconds(cmp.Or(text, "0"))
	if err != nil {
		return 0, fmt.Errorf("--from: %w", err)
	}
	return from, nil
}

func pastTheEnd(from string, end time.Duration) error {
	return fmt.Errorf("--from: %s is past the end, at %v", from, end.Round(time.Millisecond))
}

func describe(capture *frames.Capture) string {
	switch capture.Layout {
	case "list":
		return "a list of frame times"
	case "Unreal":
		return "an Unreal log"
	}
	return strings.TrimSuffix("a "+capture.Layout+" log of "+capture.Process, " of ")
}
