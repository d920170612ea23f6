package cli

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
)

const maxCaptureSize = 8 << 30

// captureFlags say which capture to read, and how.
type captureFlags struct {
	path    string
	from    *parsedFlag[time.Duration]
	options rows.Options
}

func addCapture(cmd *cobra.Command) *captureFlags {
	c := addReading(cmd)
	cmd.Flags().StringVar(&c.path, "frames", "",
		"take frame times from `FILE`: a list, CSV, JSON, console output or a capture tool's log; - is standard input")
	c.from = addFrom(cmd, "capture")
	return c
}

// addReading adds the flags that answer the reader's questions.
func addReading(cmd *cobra.Command) *captureFlags {
	c, flags := &captureFlags{from: new(parsedFlag[time.Duration])}, cmd.Flags()
	flags.StringVar(&c.options.Process, "process", "", "the `NAME` or ID of the process, in a capture of several")
	flags.StringVar(&c.options.Column, "column", "",
		"the `NAME` of the column, label or key of the frame times or, with no header, its number")
	flags.StringVar(&c.options.Unit, "unit", "", "the `UNIT` of numbers that name none: ns, us, ms or s")
	offerChoices(cmd, "unit", "ns", "us", "ms", "s")
	return c
}

// checkUnused refuses the flags that need a file, for a run that has none.
func (c *captureFlags) checkUnused() error {
	if cmp.Or(c.options.Process, c.options.Column, c.options.Unit, c.from.typed) != "" {
		return errors.New("--process, --column, --unit and --from are about a capture: name one with --frames FILE")
	}
	return nil
}

// read gives the file's rows to a sink.
func (c *captureFlags) read(sink rows.Sink) (rows.Account, error) {
	in, err := openInput(c.path, "reading")
	if err != nil {
		return rows.Account{}, err
	}
	if in.size > maxCaptureSize {
		_ = in.close(nil)
		return rows.Account{}, fmt.Errorf("%s is over the limit of 8 GiB: cut it to the part that matters", in.name)
	}
	// The heap is mostly one list of frames, which is cheap to collect.
	defer debug.SetGCPercent(debug.SetGCPercent(40))
	relayed := newRelay(sink)
	account, err := rows.Read(in, c.options, relayed)
	relayed.close()
	return printable(account), in.close(err)
}

func printable(account rows.Account) rows.Account {
	account.Source = oneLine(account.Source)
	for i, note := range account.Notes {
		account.Notes[i] = oneLine(note)
	}
	return account
}

// A capture is the frames that a run plays. It is a [rows.Sink].
type capture struct {
	frames []time.Duration
	first  int // the one that --from falls in
	rows.Account
}

func (c *capture) Add(row rows.Row) { c.frames = append(c.frames, row.Length) }
func (c *capture) Restart()         { c.frames = nil }

// load returns nil if no capture was asked for.
func (c *captureFlags) load() (loaded *capture, err error) {
	if c.path == "" {
		return nil, c.checkUnused()
	}
	loaded = new(capture)
	loaded.Account, err = c.read(loaded)
	if err != nil || c.from.value == 0 {
		return loaded, err
	}
	var end time.Duration
	for i, frame := range loaded.frames {
		end += frame
		if end > c.from.value {
			loaded.first = i
			return loaded, nil
		}
	}
	return nil, pastTheEnd(c.from, end)
}

// canBeReadAgain is false for standard input and for a pipe.
func (c *captureFlags) canBeReadAgain() bool {
	info := statPath(c.path)
	return c.path != "-" && !strings.HasPrefix(c.path, "/dev/") && info != nil && info.Mode().IsRegular()
}

func addFrom(cmd *cobra.Command, what string) *parsedFlag[time.Duration] {
	parse := func(typed string) (time.Duration, error) { return engine.ParseSeconds(cmp.Or(typed, "0")) }
	return addParsed(cmd, "from", "", "start this `TIME` into the "+what, parse)
}

func pastTheEnd(from *parsedFlag[time.Duration], end time.Duration) error {
	return fmt.Errorf("--from: %s is past the end, at %v", from, end.Round(time.Millisecond))
}
