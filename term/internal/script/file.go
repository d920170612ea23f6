package script

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A File is a script on disk, which may be saved again at any time.
type File struct {
	Path string

	// MayChange is false for a pipe, which can be read only once.
	MayChange bool

	taken, seen contents
}

// contents is a file's text, or why it has none.
type contents struct{ text, trouble string }

// Open reads a script's file or, for "-", standard input.
func Open(path string) (*File, error) {
	f := &File{Path: path}
	if path == "-" {
		f.Path, f.taken = "standard input", readFrom(os.Stdin)
	} else {
		info, err := os.Stat(path)
		f.MayChange, f.taken = err == nil && info.Mode().IsRegular(), read(path)
	}
	if f.taken.trouble != "" {
		return nil, fmt.Errorf("%s: %s", f.Path, f.taken.trouble)
	}
	f.seen = f.taken
	return f, nil
}

// Follow is Open for a file that may be missing or too large for now. Compile says so.
func Follow(path string) *File {
	f := &File{Path: path, taken: contents{trouble: "it is not a plain file"}}
	if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
		f.MayChange, f.taken = true, read(path)
	}
	f.seen = f.taken
	return f
}

// Lines returns the text as it was last taken, safe to show, even if it has a slip.
func (f *File) Lines() []string {
	p := newProgram(f.Path)
	p.add(Piece{Text: f.taken.text, FirstLine: 1})
	return p.Lines
}

// Compile checks the text as it was last taken.
func (f *File) Compile() (*Program, error) {
	if f.taken.trouble != "" {
		return nil, newProgram(f.Path).errorAt(0, f.taken.trouble)
	}
	return Compile(f.Path, f.taken.text)
}

// Poll reads the file again by its name, so it follows an editor that saves by renaming.
// It takes a new text, and reports true, once two polls agree on it: in the middle of a
// save the file may be missing or half written.
func (f *File) Poll() bool {
	if !f.MayChange {
		return false
	}
	before := f.seen
	f.seen = read(f.Path)
	if f.seen != before || f.seen == f.taken {
		return false
	}
	f.taken = f.seen
	return true
}

func read(path string) contents {
	file, err := os.Open(path)
	if err != nil {
		return failure(err)
	}
	defer func() { _ = file.Close() }()
	return readFrom(file)
}

func readFrom(file io.Reader) contents {
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil {
		return failure(err)
	}
	if len(data) > maxSize {
		return contents{trouble: tooLarge}
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return failure(err)
	}
	return contents{text: string(data)}
}

func failure(err error) contents {
	var withPath *fs.PathError
	if errors.As(err, &withPath) {
		err = withPath.Err
	}
	return contents{trouble: err.Error()}
}
