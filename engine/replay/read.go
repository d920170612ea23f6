package replay

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
)

const (
	maxLine   = 1 << 20
	maxLength = 10 * 365 * 24 * time.Hour
	maxQueued = 100_000 // commands in a row, with no frame to use them up
)

// required lists the settings that decide a world and its ticks in format 1.
var required = []engine.Name{
	engine.NameHz, engine.NameMaxFrame, engine.NameMaxTicks, engine.NameSpeed, engine.NameSnap, engine.NameStep,
	engine.NameScene, engine.NameParticles, engine.NameSeed,
}

var errNoRecording = errors.New("not a fixstep recording: make one with --record FILE")

// A reader checks a recording line by line.
type reader struct {
	scanner  *bufio.Scanner
	line     int
	settings engine.Settings
	queued   int
	Result   // so far; only a replay can tell its ticks and its hash
}

func newReader(from io.Reader) (*reader, error) {
	r := &reader{scanner: bufio.NewScanner(from)}
	r.scanner.Buffer(nil, maxLine)
	text, err := r.nextLine()
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrTooLong) {
		return nil, err
	}
	// A newer header may have another shape, so its version is read first.
	var version struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	if json.Unmarshal(text, &version) != nil || version.Format != formatName || version.Version < 1 {
		return nil, errNoRecording
	}
	if version.Version > formatVersion {
		return nil, fmt.Errorf("it has format version %d, and this fixstep reads up to %d: use a newer fixstep",
			version.Version, formatVersion)
	}
	if err := r.readHeader(text); err != nil {
		return nil, fmt.Errorf("line %d: %w", r.line, err)
	}
	return r, nil
}

func (r *reader) readHeader(text []byte) error {
	var h header
	if json.Unmarshal(text, &h) != nil || h.Scenes < 1 {
		return errors.New("the header is damaged")
	}
	if h.Scenes > scene.Version {
		return fmt.Errorf("it has scenes version %d, and this fixstep has up to %d: use a newer fixstep",
			h.Scenes, scene.Version)
	}
	for _, name := range required {
		if h.Settings[name] == nil {
			return fmt.Errorf("the header lacks the setting %s", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(h.Settings)) {
		if err := r.settings.Set(name, strings.Trim(string(h.Settings[name]), `"`)); err != nil {
			return fmt.Errorf("%.40s: %w", name, err)
		}
	}
	return nil
}

func (r *reader) nextLine() ([]byte, error) {
	for r.scanner.Scan() {
		r.line++
		if text := bytes.TrimSpace(r.scanner.Bytes()); len(text) > 0 {
			return text, nil
		}
	}
	if err := r.scanner.Err(); err != nil {
		return nil, fmt.Errorf("line %d: %w", r.line+1, err)
	}
	return nil, io.EOF
}

// next returns the next entry, or io.EOF. A last line that is not whole JSON is
// what a killed run leaves, and no error.
func (r *reader) next() (entry, error) {
	text, err := r.nextLine()
	if err != nil {
		return entry{}, err
	}
	var rec record
	line := r.line
	if json.Unmarshal(text, &rec) != nil {
		if !json.Valid(text) {
			if _, err := r.nextLine(); errors.Is(err, io.EOF) {
				r.CutOff = true
				return entry{}, io.EOF
			}
		}
		return entry{}, fmt.Errorf("line %d is damaged: it is not a frame, a command or a hash", line)
	}
	e, err := r.check(rec)
	if err != nil {
		return entry{}, fmt.Errorf("line %d is damaged: %w", line, err)
	}
	return e, nil
}

func (r *reader) check(rec record) (entry, error) {
	ticked := rec.FrameNS == nil && rec.Tick != nil && *rec.Tick >= 0
	switch {
	case rec.FrameNS != nil && rec.Tick == nil:
		return r.checkFrame(rec)
	case ticked && rec.Command != "" && rec.Hash == "":
		command, err := engine.ParseCommand(rec.Command)
		e := entry{kind: commandEntry, cue: &engine.Cue{Command: command, AtTick: true, Tick: *rec.Tick}}
		if rec.During {
			e.kind = duringEntry
		}
		r.queued++
		if r.queued > maxQueued {
			return e, errors.New("more than 100,000 commands in one frame")
		}
		return e, err
	case ticked && rec.Command == "":
		hash, err := strconv.ParseUint(rec.Hash, 16, 64)
		if err != nil {
			return entry{}, errors.New("a hash is 16 hexadecimal digits")
		}
		r.Hashes++
		return entry{kind: hashEntry, ticks: *rec.Tick, hash: hash}, nil
	}
	return entry{}, errors.New("it is not a frame, a command or a hash")
}

func (r *reader) checkFrame(rec record) (entry, error) {
	e := entry{kind: frameEntry, elapsed: time.Duration(*rec.FrameNS), ticks: -1}
	if e.elapsed < 0 || e.elapsed > engine.LongestFrame {
		return e, errors.New("frame_ns must be from 0 to an hour")
	}
	if rec.CutAfter != nil {
		e.ticks = *rec.CutAfter
		if e.ticks < 0 {
			return e, errors.New("cut_after cannot be negative")
		}
	}
	r.Frames++
	r.Length, r.queued = r.Length+e.elapsed, 0
	if r.Length > maxLength {
		return e, errors.New("the frames add up to more than ten years")
	}
	return e, nil
}
