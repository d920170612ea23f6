package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/teach/lab"
)

// Course returns the built-in course of that name, or else the one in that file.
func Course(name string) (lab.Course, error) {
	switch builtIn, err := findBuiltIn("course", name, lab.Courses); {
	case err != nil:
		return nil, err
	case builtIn != "":
		return lab.BuiltIn(builtIn), nil
	}
	return lab.Read(YAML(name))
}

// Folder reads the exercises in a folder. One may be missing or unreadable for now.
func Folder(dir string, course lab.Course, programs lab.ProgramJudge) lab.Folder {
	return course.Open(func(file string) *script.Source {
		path := pathIn(dir, file)
		return script.NewSource(path, script.MaxSize, func() (io.ReadCloser, error) {
			if isSpecial(path) { // to open a pipe would wait for ever
				return nil, errors.New("it is not a plain file")
			}
			return os.Open(path)
		})
	}, programs)
}

// pathIn finds a file whatever the case of its letters, as the system on which it was saved may have.
func pathIn(dir, file string) string {
	entries, _ := os.ReadDir(dir) // opening the file reports any trouble
	isExact := func(e fs.DirEntry) bool { return e.Name() == file }
	i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), file) })
	if i >= 0 && !slices.ContainsFunc(entries, isExact) {
		file = entries[i].Name()
	}
	return filepath.Join(dir, file)
}

// HandedIn is [Folder] for one that is to be marked, and so has to hold some exercise.
func HandedIn(dir string, course lab.Course, programs lab.ProgramJudge) (lab.Folder, error) {
	switch info, err := os.Stat(dir); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such folder; to hand out the exercises, use --write", dir)
	case err == nil && !info.IsDir():
		return nil, fmt.Errorf("%s is not a folder", dir)
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, err
	}
	folder := Folder(dir, course, programs)
	if folder.IsEmpty() {
		folder.Close()
		return nil, fmt.Errorf("%s holds no exercise of this course, such as %s: "+
			"are they in a folder inside it, or of another --course?", dir, course[0].File)
	}
	return folder, nil
}

// WriteExercises writes the exercises that a folder lacks, and returns how many that was.
// It never replaces a file.
func WriteExercises(dir string, course lab.Course) (written int, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return 0, err
	}
	for _, e := range course {
		path := pathIn(dir, e.File)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return written, err
		}
		_, err = file.WriteString(e.Text())
		if err := errors.Join(err, file.Close()); err != nil {
			_ = os.Remove(path) // or half an exercise would stay for good
			return written, err
		}
		written++
	}
	return written, nil
}
