// Package script runs game loops that are written in Starlark, a small dialect of Python.
//
// A [Program] is a checked text, and a [Machine] is one run of it, held still between
// frames. A script reaches nothing but its [Host]: no file, network, clock or environment.
package script

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	_ "github.com/fixstep/fixstep/term/internal/script/quiet" // see its comment
	"github.com/fixstep/fixstep/term/internal/text"
)

// MaxSize is that of a script, in bytes.
const MaxSize = 64 << 10

// Textbook is the usual loop, to start from.
//
//go:embed textbook.star
var Textbook string

var dialect = syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true}

// importOfMath finds a line that is typed from habit, and does no harm: math is there already.
var importOfMath = regexp.MustCompile(`(?m)^([ \t]*)import[ \t]+math[ \t]*(#.*)?$`)

func withoutImportOfMath(source string) string {
	return importOfMath.ReplaceAllString(source, "${1}pass$2")
}

// A Program is a script that has been read and checked.
type Program struct {
	Name  string   // of its file, safe to show
	Lines []string // safe to show

	source    string
	fileLines []int           // where each line stands in the file
	names     []string        // that it gives values to, in the order in which they appear
	uses      map[string]bool // every name that it reads or calls
	called    map[string]bool
	plotNames []string // that are written out in a call of plot
	isPicture bool
	discards  []string // functions that it calls with a value, and whose result it does not keep
	code      *starlark.Program
}

// A Piece is some lines of a script, and where they stand in their file.
type Piece struct {
	Text      string
	FirstLine int
	Inline    bool // all of it is written on that one line
}

// Compile checks the whole text of a file. An error is an [*Error].
func Compile(name, source string) (*Program, error) {
	return CompilePieces(name, Piece{Text: source, FirstLine: 1})
}

// CompilePieces checks a script that is made of pieces of a file, one after the other.
func CompilePieces(name string, pieces ...Piece) (*Program, error) {
	return newProgram(name).compile(pieces...)
}

func (p *Program) compile(pieces ...Piece) (*Program, error) {
	size := 0
	for _, piece := range pieces {
		size += utf8.RuneCountInString(piece.Text)
	}
	if size > MaxSize {
		return nil, p.errorAt(0, "the script is over the limit of "+sizeInWords(MaxSize))
	}
	for _, piece := range pieces {
		p.add(piece)
	}
	if len(p.Lines) == 0 {
		return nil, p.errorAt(0, "the script is empty: `fixstep script` prints one to start from")
	}
	if line := p.mixedIndent(); line > 0 {
		return nil, p.errorAt(line, "some lines are indented with tabs and some with spaces: use one kind throughout")
	}
	file, err := dialect.Parse(p.Name, withoutImportOfMath(p.source), 0)
	if err != nil {
		return nil, p.explainSyntax(err)
	}
	r := rewriter{program: p}
	r.file(file)
	if r.refusal != nil {
		return nil, r.refusal
	}
	isKnown := func(name string) bool { return isGiven(name) || p.isPicture && isPictureName(name) }
	p.code, err = starlark.FileProgram(file, isKnown)
	if err != nil {
		return nil, p.explainNames(err)
	}
	return p, nil
}

func newProgram(name string) *Program {
	return &Program{Name: text.PrintableLine(name), uses: map[string]bool{}, called: map[string]bool{}}
}

func (p *Program) add(piece Piece) {
	source := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(piece.Text)
	source = strings.TrimRight(source, "\n\t ")
	if source == "" {
		return
	}
	p.source += source + "\n"
	for i, line := range strings.Split(source, "\n") {
		p.Lines = append(p.Lines, text.Printable(strings.TrimRight(strings.ReplaceAll(line, "\t", "    "), " ")))
		if piece.Inline {
			i = 0
		}
		p.fileLines = append(p.fileLines, piece.FirstLine+i)
	}
}

// Calls reports whether the script uses one of the names that it is given, anywhere.
func (p *Program) Calls(builtin string) bool { return p.uses[builtin] && !p.Sets(builtin) }

// Discards reports whether the script anywhere gives a value to a function, and does not keep what comes back.
func (p *Program) Discards(builtin string) bool { return slices.Contains(p.discards, builtin) }

// PlotNames returns the names of those plots that can be read from the text.
func (p *Program) PlotNames() []string { return p.plotNames }

// Names returns how many names the script gives a value to.
func (p *Program) Names() int { return len(p.names) }

// Sets reports whether the script gives a value to a name anywhere.
func (p *Program) Sets(name string) bool { return slices.Contains(p.names, name) }
