package script

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/text"
)

// An Error is what is wrong with a script, in plain words. All of it is safe to show.
type Error struct {
	File  string
	Line  int    // in the file; zero if no one line is to blame
	Code  string // that line
	Words string

	// IsByMachine says that the heap or the clock stopped the script, and not a count of its own.
	IsByMachine bool
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Words
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Words)
}

// InShort returns the same error without the file's folder.
func (e *Error) InShort() *Error {
	short := *e
	short.File = filepath.Base(e.File)
	return &short
}

// Quote returns the line itself, after its number.
func (e *Error) Quote() string {
	if e.Line == 0 {
		return ""
	}
	return fmt.Sprintf("%d | %.200s", e.Line, e.Code)
}

// ForScreen returns any error in the form that a screen shows. Nil gives the zero one.
func ForScreen(err error) history.CodeError {
	var inScript *Error
	switch {
	case errors.As(err, &inScript):
		return history.CodeError{Words: inScript.InShort().Error(), Line: inScript.Quote()}
	case err != nil:
		return history.CodeError{Words: text.PrintableLine(err.Error())}
	}
	return history.CodeError{}
}

// errorAt returns an error at a line of the script, counted from 1.
func (p *Program) errorAt(line int, words string) *Error {
	e := &Error{File: p.Name, Words: text.PrintableLine(fmt.Sprintf("%.300s", words))}
	line = min(line, len(p.Lines))
	if line > 0 {
		e.Line, e.Code = p.fileLines[line-1], p.Lines[line-1]
	}
	return e
}

// stringsAndComments finds what is not code in a line.
var stringsAndComments = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|#.*`)

// bareCode returns a line with its comment gone and its strings emptied.
func (p *Program) bareCode(line int) string {
	return stringsAndComments.ReplaceAllStringFunc(p.Lines[line-1], func(found string) string {
		if found[0] == '#' {
			return ""
		}
		return `""`
	})
}

func (p *Program) explainSyntax(err error) *Error {
	var cause syntax.Error
	if !errors.As(err, &cause) {
		return p.errorAt(0, err.Error())
	}
	line := int(cause.Pos.Line)
	if strings.HasPrefix(cause.Msg, "got newline") && cause.Pos.Col == 1 { // it has read on into the next line
		line--
	}
	line = min(max(line, 1), len(p.Lines))
	if braced := p.firstLineLike(blockInBraces); braced > 0 && braced <= line {
		return p.errorAt(braced, "a block takes no braces: end this line with a colon, and indent what follows")
	}
	if opened := p.unclosedBracket(); opened > 0 && opened <= line && strings.HasPrefix(cause.Msg, "got ") {
		return p.errorAt(opened, "a bracket on this line is never closed")
	}
	if words, found := advise(missingSyntax, p.bareCode(line)); found {
		return p.errorAt(line, words)
	}
	if words, found := advise(syntaxMessages, cause.Msg); found {
		return p.errorAt(line, words)
	}
	return p.errorAt(line, "this line cannot be read: "+cause.Msg)
}

var (
	blockInBraces      = regexp.MustCompile(`^\s*(if|elif|else|while|for|def)\b.*[^=,(:\s]\s*\{\s*$`)
	commentWithSlashes = regexp.MustCompile(`\s//\s*(\w+)\s*$`)
)

// firstLineLike returns the first line whose code matches, or 0.
func (p *Program) firstLineLike(pattern *regexp.Regexp) int {
	for line := 1; line <= len(p.Lines); line++ {
		if pattern.MatchString(p.bareCode(line)) {
			return line
		}
	}
	return 0
}

// mixedIndent returns the first line that is indented with a tab if earlier ones have
// spaces, or the reverse; or else 0. Starlark would take a tab for eight spaces, and so
// read other blocks than the editor shows.
func (p *Program) mixedIndent() int {
	kind := ""
	for i, line := range strings.Split(p.source, "\n") {
		code := strings.TrimLeft(line, " \t")
		indent := line[:len(line)-len(code)]
		if indent == "" || code == "" || code[0] == '#' {
			continue
		}
		kind = cmp.Or(kind, indent[:1])
		if !strings.HasPrefix(indent, kind) {
			return i + 1
		}
	}
	return 0
}

// unclosedBracket returns the line of the first bracket that is never closed, or 0.
func (p *Program) unclosedBracket() int {
	var open []int
	for line := 1; line <= len(p.Lines); line++ {
		for _, r := range p.bareCode(line) {
			switch {
			case strings.ContainsRune("([{", r):
				open = append(open, line)
			case strings.ContainsRune(")]}", r) && len(open) > 0:
				open = open[:len(open)-1]
			}
		}
	}
	if len(open) == 0 {
		return 0
	}
	return open[0]
}

var undefined = regexp.MustCompile(`^undefined: (\S+)`)

func (p *Program) explainNames(err error) *Error {
	var nameErrors resolve.ErrorList
	if !errors.As(err, &nameErrors) {
		return p.errorAt(0, err.Error())
	}
	cause := slices.MinFunc(nameErrors, func(a, b resolve.Error) int { return int(a.Pos.Line - b.Pos.Line) })
	if found := undefined.FindStringSubmatch(cause.Msg); found != nil {
		return p.errorAt(int(cause.Pos.Line), p.aboutUnknown(found[1], int(cause.Pos.Line), nil))
	}
	if words, found := advise(runMessages, cause.Msg); found {
		return p.errorAt(int(cause.Pos.Line), words)
	}
	return p.errorAt(int(cause.Pos.Line), cause.Msg)
}

// aboutUnknown says what was probably meant by a name that has no value. A picture may borrow names.
func (p *Program) aboutUnknown(name string, line int, borrowed []string) string {
	if instead, ok := missingNames[name]; ok {
		return fmt.Sprintf("Starlark has no %s: %s", name, instead)
	}
	if starlarkmath.Module.Members.Has(name) && len(name) > 1 {
		return fmt.Sprintf("%s is in math: write math.%[1]s", name)
	}
	known := slices.Concat(p.names, borrowed, Names(), starlark.Universe.Keys())
	known = slices.DeleteFunc(known, func(other string) bool { return other == name })
	nearest, isNear := config.Nearest(name, known)
	comment := commentWithSlashes.FindStringSubmatch(p.bareCode(line))
	switch {
	case slices.Contains(borrowed, name) && strings.Contains(p.bareCode(line), name+"("):
		return fmt.Sprintf("a picture cannot call the loop's functions: define %.40s in the picture too", name)
	case slices.Contains(borrowed, name):
		return fmt.Sprintf("the loop has given %.40s no value yet: set it above the loop", name)
	case name == "frame":
		return "frame has no value here: it gets one from `for frame in frames():`"
	case comment != nil && comment[1] == name && !p.Sets(nearest):
		return fmt.Sprintf("%.40s has no value; if this is a comment, start it with #, for // divides", name)
	case isNear:
		return fmt.Sprintf("%.40s has no value; did you mean %s?", name, nearest)
	case strings.Contains(p.bareCode(line), name+"("):
		return fmt.Sprintf("there is no function %.40s: write it with def, or see `fixstep script --help`", name)
	case p.Sets(name):
		return fmt.Sprintf("%.40s has no value yet, for no line that sets it has run: give it one above the loop", name)
	}
	return fmt.Sprintf("%.40s has no value: give it one before line %d, as in %.40s = 0",
		name, p.fileLines[line-1], name)
}

var unassigned = regexp.MustCompile(`^global variable (\S+) referenced before assignment`)

func (p *Program) explainRun(err error, borrowed []string) *Error {
	var failure *starlark.EvalError
	if !errors.As(err, &failure) {
		return p.errorAt(0, err.Error())
	}
	line := 0
	for _, frame := range failure.CallStack { // builtins have no line
		if frame.Pos.Line > 0 {
			line = int(frame.Pos.Line)
		}
	}
	if found := unassigned.FindStringSubmatch(failure.Msg); found != nil && line > 0 {
		return p.errorAt(line, p.aboutUnknown(found[1], line, borrowed))
	}
	if words, found := advise(runMessages, failure.Msg); found {
		return p.errorAt(line, words)
	}
	return p.errorAt(line, failure.Msg)
}
