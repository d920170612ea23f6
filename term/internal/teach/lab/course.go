package lab

import (
	"embed"
	"slices"
	"strings"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/text"
)

//go:embed courses
var files embed.FS

// Courses lists the built-in ones. The first is the usual one.
var Courses = []string{"loop", "game"}

const mostExercises = 40 // the lab's header has a cell for each

// A Course is exercises, in the order to do them.
type Course []*Exercise

// Source returns the file of one of the [Courses].
func Source(name string) string { return text.BuiltIn(files, "courses/"+name+".yaml") }

// BuiltIn returns one of the [Courses].
func BuiltIn(name string) Course {
	course, err := Read(config.Parse(name, []byte(Source(name))))
	if err != nil {
		panic("lab: a built-in course is broken: " + err.Error())
	}
	return course
}

// Read returns the course in a file. An error names its line.
func Read(root config.Node) (course Course, err error) {
	root.Allow("exercises")
	for item := range root.Get("exercises").Items {
		if len(course) == mostExercises {
			item.Fail("there may be at most %d", mostExercises)
		}
		e := readExercise(item)
		if slices.ContainsFunc(course, func(other *Exercise) bool { return strings.EqualFold(other.File, e.File) }) {
			item.Fail("an earlier exercise has the file %s too", e.File)
		}
		course = append(course, e)
	}
	if len(course) == 0 {
		root.Fail("a course needs `exercises:`, a list; `fixstep lab --source` prints an example")
	}
	return course, root.Err()
}
