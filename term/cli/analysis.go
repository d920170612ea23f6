package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/diagnosis"
	"github.com/fixstep/fixstep/term/internal/logline"
	"github.com/fixstep/fixstep/term/internal/text"
)

// A log is told from a capture by this much of its start.
const logOpening = 1 << 20

// The limits of a log are those of a capture.
const (
	mostLogFrames = 50_000_000
	longestLog    = 365 * 24 * time.Hour
)

// An analysis is what analyze and watch have been asked to report on.
type analysis struct {
	config    config.Config
	notes     []string // on the settings of a model
	settings  *settingFlags
	capture   *captureFlags
	asciiOnly bool
}

func (a *analysis) run() (*diagnosis.Report, error) {
	if a.capture.path == "" {
		return a.ofDisplay()
	}
	in, err := a.capture.open()
	if err != nil {
		return nil, err
	}
	defer in.close()
	// The heap is mostly one list of frames, which is cheap to collect and is copied as it grows.
	defer debug.SetGCPercent(debug.SetGCPercent(40))
	file := bufio.NewReaderSize(logline.Text(in), logOpening)
	start, err := file.Peek(logOpening)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s: %w", in.name, err)
	}
	if a.capture.options.Column == "" && logline.IsLog(start) {
		result, err := a.readLog(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", in.name, err)
		}
		return result, nil
	}

	capture, err := a.capture.readFrom(file, in.name)
	if err != nil {
		return nil, err
	}
	first, err := a.capture.first(capture)
	if err != nil {
		return nil, err
	}
	var before diagnosis.Skipped
	for _, frame := range capture.Frames[:first] {
		before.Add(frame)
	}
	result := a.ofCapture(capture.Frames[first:], before, describe(capture), capture.Notes)
	result.Doubt(capture.Doubt)
	return result, nil
}

func (a *analysis) model(frames []time.Duration) *diagnosis.Report {
	result := diagnosis.Analyze(frames, a.config.Settings.Values(), a.config.Gives("blend"))
	result.Notes = slices.Insert(result.Notes, 0, a.notes...)
	return result
}

func (a *analysis) ofDisplay() (*diagnosis.Report, error) {
	if _, err := a.capture.read(); err != nil { // it refuses the flags that need a file
		return nil, err
	}
	frames, err := modelFrames(a.config.Settings)
	if err != nil {
		return nil, err
	}
	result := a.model(frames)
	result.Source = "a modelled display at " + a.config.Settings.Get("fps") + " fps"
	result.Unseen = "It cannot see real frame times, or a camera that is not interpolated."
	return result, nil
}

func (a *analysis) ofCapture(frames []time.Duration, before diagnosis.Skipped, source string, notes []string) *diagnosis.Report {
	result := a.model(frames)
	result.Follows(before)
	result.Source, result.Notes = source, append(result.Notes, notes...)
	result.Unseen = "A capture holds no ticks or blending; a log with ticks= and x= would show the loop's own bugs."
	a.offerToPlay(result)
	return result
}

func (a *analysis) offerToPlay(result *diagnosis.Report) {
	if a.capture.canBeReadAgain() {
		result.Watch = playCommand(result, a.settings, a.capture, a.asciiOnly)
	} else {
		result.Notes = append(result.Notes, "To play these frames, save them to a file and analyze that.")
	}
}

// meantHz is zero unless the user has given a rate.
func (a *analysis) meantHz() float64 {
	if !a.config.Gives("hz", "dt", "preset") {
		return 0
	}
	return a.config.Settings.Values().Rate.PerSecond()
}

func (a *analysis) readLog(file io.Reader) (*diagnosis.Report, error) {
	from, err := parseFrom(a.capture.from)
	if err != nil {
		return nil, err
	}
	var log *diagnosis.LogAnalysis
	var all diagnosis.Skipped
	lines := logline.NewReader(file)
	for lines.NextFrame() {
		if log == nil && (all.Time+lines.Line.Length > from || from == 0) {
			log = diagnosis.NewLogAnalysis(a.meantHz(), all)
		}
		all.Add(lines.Line.Length)
		if all.Frames > mostLogFrames || all.Time > longestLog {
			return nil, errors.New("it has more than 50 million frames, or a year of them: cut it to the part that matters")
		}
		if log != nil {
			log.Add(lines.Line)
		}
	}
	switch {
	case lines.Err() != nil:
		return nil, lines.Err()
	case lines.Skipped.Bad > int64(all.Frames):
		return nil, lines.Skipped.FirstBad
	case log == nil:
		return nil, pastTheEnd(a.capture.from, all.Time)
	}
	return a.ofLog(log, lines.Skipped), nil
}

func (a *analysis) ofLog(log *diagnosis.LogAnalysis, skipped logline.Skipped) *diagnosis.Report {
	result := log.Report()
	result.Source, result.Unseen = "its own log", "A log does not show lost input; fixstep check does."
	result.Notes = append(result.Notes, skippedNotes(skipped)...)
	if i := slices.IndexFunc(loopSettings, a.settings.has); i >= 0 {
		result.Notes = append(result.Notes, "--"+loopSettings[i]+" is for a model: to have one, name the frame times with --column.")
	}
	a.offerToPlay(result)
	return result
}

func skippedNotes(skipped logline.Skipped) (notes []string) {
	if skipped.Other > 0 {
		notes = append(notes, "Passed over "+text.Count(skipped.Other, "other line")+".")
	}
	if skipped.Bad > 0 {
		notes = append(notes, fmt.Sprintf("Skipped %s that could not be read; the first is %s.", text.Count(skipped.Bad, "line"), oneLine(skipped.FirstBad.Error())))
	}
	return notes
}
