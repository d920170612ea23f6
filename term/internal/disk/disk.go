// Package disk opens a user's files, and hands them on as sources of text. Pages are given those, and
// touch no file themselves, so that they can run where there is none.
package disk

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/teach/lesson"
)

// Script reads a script's file or, for "-", standard input.
func Script(path string) (*script.Source, error) { return follow(path, script.MaxSize) }

func follow(path string, limit int) (*script.Source, error) {
	name, open := path, func() (io.ReadCloser, error) { return os.Open(path) }
	if path == "-" {
		name, open = "standard input", func() (io.ReadCloser, error) { return io.NopCloser(os.Stdin), nil }
	}
	source := script.NewSource(name, limit, open)
	source.MayChange = path != "-" && !isSpecial(path)
	return source, source.Err()
}

// isSpecial reports whether a path leads to something other than a plain file, such as a pipe.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// YAML parses a config file or a course.
func YAML(path string) config.Node {
	file, err := os.Open(path)
	if err != nil {
		return config.Unreadable(err)
	}
	defer func() { _ = file.Close() }()
	return config.Read(path, file)
}

// findBuiltIn returns the built-in name that was typed, or "" for a file. A bare word that is neither is an error.
func findBuiltIn(kind, typed string, names []string) (string, error) {
	lower := strings.ToLower(typed)
	if slices.Contains(names, lower) {
		return lower, nil
	}
	if _, err := os.Stat(typed); err != nil && !strings.ContainsAny(typed, `./\`) {
		return "", fmt.Errorf("no %s %.40q; %s", kind, typed, config.Suggest(lower, names))
	}
	return "", nil
}

// Lesson returns the built-in lesson of that name, or else the one in that file.
func Lesson(name string) (*lesson.Lesson, error) {
	switch builtIn, err := findBuiltIn("lesson", name, lesson.Names); {
	case err != nil:
		return nil, err
	case builtIn != "":
		return lesson.BuiltIn(builtIn), nil
	}
	file, err := follow(name, config.MaxFileSize)
	if err != nil {
		return nil, err
	}
	return lesson.Read(file)
}
