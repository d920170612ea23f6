package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/fixstep/fixstep/term/internal/spool"
	"github.com/fixstep/fixstep/term/internal/text"
)

// checkOutputs refuses any output that would cost the user a file. It only looks,
// so a refusal leaves everything as it was.
func (f *runFlags) checkOutputs() error {
	if f.log != "" && f.record != "" && sameName(f.log, f.record) {
		return errLogIsRecording
	}
	return cmp.Or(f.checkOutput("--log", f.log), f.checkOutput("--record", f.record))
}

func (f *runFlags) checkOutput(flag, path string) error {
	info := statPath(path)
	inputs := []fs.FileInfo{statInput(f.capture.path), statInput(f.script), statPath(f.settings.path())}
	switch {
	case path == "-":
		return fmt.Errorf("%s needs the name of a file", flag)
	case info == nil: // there is nothing to lose, and opening it reports any other trouble
	case info.IsDir():
		return fmt.Errorf("%s: %s is a folder: name a file in it", flag, path)
	case slices.ContainsFunc(inputs, func(input fs.FileInfo) bool { return sameContents(info, input) }):
		return fmt.Errorf("%s would overwrite %s, which this run reads: choose another name", flag, path)
	case !info.Mode().IsRegular():
	case sameContents(info, statFile(os.Stdout)):
		return fmt.Errorf("%s: standard output goes to %s too: choose another name", flag, path)
	case f.force:
	case info.Size() > 0 && slices.ContainsFunc(inputs, isPipe):
		return fmt.Errorf("%s: %s exists, and may be what is piped in: choose another name, or add --force", flag, path)
	case flag != "--log" || !isEmptyOrLog(path, info):
		return fmt.Errorf("%s: %s exists: choose another name, or add --force", flag, path)
	}
	return nil
}

// isPipe reports whether an input could be any file at all.
func isPipe(info fs.FileInfo) bool {
	return info != nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0
}

var errLogIsRecording = errors.New("--log and --record name the same file: choose another name for one")

// logHeader starts every log. These are the columns that all releases write, and
// later ones may follow them.
var logHeader = regexp.MustCompile(
	`^frame,frame_ns,ticks,total_ticks,accumulator_ns,alpha,clamped,dropped_ns,hash([,\r\n]|$)`)

// isEmptyOrLog lets a script log to one name again and again.
func isEmptyOrLog(path string, info fs.FileInfo) bool {
	if info.Size() == 0 {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start, err := io.ReadAll(io.LimitReader(text.Decode(file), 256))
	return err == nil && logHeader.Match(start)
}

// statPath, statFile and statInput return nil where there is no such file.

func statPath(path string) fs.FileInfo {
	info, _ := os.Stat(path)
	return info
}

func statFile(file *os.File) fs.FileInfo {
	info, _ := file.Stat()
	return info
}

func statInput(path string) fs.FileInfo {
	if path == "-" {
		return statFile(os.Stdin)
	}
	return statPath(path)
}

// sameContents reports whether what is written to one would land in the other. A
// terminal or /dev/null is not spoilt by being both read and written.
func sameContents(a, b fs.FileInfo) bool {
	if a == nil || b == nil || !os.SameFile(a, b) {
		return false
	}
	return a.Mode().IsRegular() || a.Mode()&fs.ModeNamedPipe != 0
}

// sameName reports whether two paths lead to one file, which may not exist yet.
func sameName(a, b string) bool {
	if infoA, infoB := statPath(a), statPath(b); infoA != nil || infoB != nil {
		return sameContents(infoA, infoB)
	}
	folderA, folderB := statPath(filepath.Dir(a)), statPath(filepath.Dir(b))
	return folderA != nil && folderB != nil && os.SameFile(folderA, folderB) && filepath.Base(a) == filepath.Base(b)
}

// open opens the run's files, and leaves none behind if one fails.
func (f *runFlags) open(r *job) (err error) {
	if f.record != "" {
		info := statPath(f.record)
		isDevice := info != nil && !info.Mode().IsRegular()
		r.record, err = spool.Open(f.record, f.force || isDevice)
		if err != nil {
			return fmt.Errorf("--record: %w", err)
		}
	}
	switch {
	case f.log == "":
	case sameContents(statPath(f.log), statPath(f.record)): // by a link that led nowhere until now
		err = errLogIsRecording
	default:
		r.log, err = spool.Open(f.log, true)
		if err != nil {
			err = fmt.Errorf("--log: %w", err)
		}
	}
	if err != nil && r.record != nil {
		r.record.Abandon()
	}
	return err
}
