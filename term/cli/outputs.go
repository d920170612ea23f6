package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/fixstep/fixstep/term/internal/spool"
	"github.com/fixstep/fixstep/term/internal/text"
)

// An outputFile is a flag that names a file to write.
type outputFile struct {
	flag, path string

	// mayReplace reports whether a regular file is given up without --force.
	mayReplace func(path string, info fs.FileInfo) bool
}

func (f *runFlags) outputs() []outputFile {
	return []outputFile{
		{"--log", f.log, isEmptyOrLog},
		{"--record", f.record, func(string, fs.FileInfo) bool { return false }},
	}
}

// checkOutputs refuses any output that would cost the user a file. It only looks,
// so a refusal leaves everything as it was.
func (f *runFlags) checkOutputs() error {
	if f.log != "" && f.record != "" && sameName(f.log, f.record) {
		return errLogIsRecording
	}
	for _, out := range f.outputs() {
		if out.path == "-" {
			return fmt.Errorf("%s needs the name of a file", out.flag)
		}
		info, err := os.Stat(out.path)
		if err != nil {
			continue // there is nothing to lose, and opening it reports any other trouble
		}
		switch {
		case info.IsDir():
			return fmt.Errorf("%s: %s is a folder: name a file in it", out.flag, out.path)
		case sameContents(info, statInput(f.capture.path)), sameContents(info, statInput(f.script)), sameContents(info, statPath(f.settings.path())):
			return fmt.Errorf("%s would overwrite %s, which this run reads: choose another name", out.flag, out.path)
		case info.Mode().IsRegular() && sameContents(info, statFile(os.Stdout)):
			return fmt.Errorf("%s: standard output goes to %s too: choose another name", out.flag, out.path)
		case info.Mode().IsRegular() && !f.force && info.Size() > 0 && f.readsPipe():
			return fmt.Errorf("%s: %s exists, and may be what is piped in: choose another name, or add --force",
				out.flag, out.path)
		case info.Mode().IsRegular() && !f.force && !out.mayReplace(out.path, info):
			return fmt.Errorf("%s: %s exists: choose another name, or add --force", out.flag, out.path)
		}
	}
	return nil
}

// readsPipe reports whether an input could be any file at all.
func (f *runFlags) readsPipe() bool {
	isPipe := func(info fs.FileInfo) bool { return info != nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0 }
	return isPipe(statInput(f.capture.path)) || isPipe(statInput(f.script)) || isPipe(statPath(f.settings.path()))
}

var errLogIsRecording = errors.New("--log and --record name the same file: choose another name for one")

// logHeader starts every log. These are the columns that all releases write, and
// later ones may follow them.
var logHeader = regexp.MustCompile(`^frame,frame_ns,ticks,total_ticks,accumulator_ns,alpha,clamped,dropped_ns,hash([,\r\n]|$)`)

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
