package program

import (
	"embed"
	"path/filepath"
	"strings"

	"github.com/fixstep/fixstep/term/internal/text"
)

//go:embed starters
var starterFiles embed.FS

// A Starter is a short program that speaks the protocol, around a naive loop.
type Starter struct {
	Language string
	File     string // to save it as
	Build    string // the command that compiles it, if it needs one
	Run      string
}

// Starters lists them. The text of each is its file's name, and .txt, in starters.
var Starters = []Starter{
	{"python", "loop.py", "", "python3 loop.py"},
	{"js", "loop.js", "", "node loop.js"},
	{"cpp", "loop.cpp", "c++ -o loop loop.cpp", "./loop"},
	{"go", "loop.go", "go build -o loop loop.go", "./loop"},
	{"csharp", "loop.cs", "dotnet build -o out loop.cs", "dotnet out/loop.dll"},
	{"rust", "loop.rs", "rustc loop.rs", "./loop"},
	{"lua", "loop.lua", "", "lua loop.lua"},
}

// Languages returns the starters' languages.
func Languages() (names []string) {
	for _, s := range Starters {
		names = append(names, s.Language)
	}
	return names
}

// StarterFor returns the starter for a language, given by its name or a file's name.
func StarterFor(name string) (Starter, bool) {
	name = strings.ToLower(name)
	for _, s := range Starters {
		if s.Language == name || filepath.Ext(s.File) == filepath.Ext(name) {
			return s, true
		}
	}
	return Starter{}, false
}

// Command returns the shell command that builds and checks the starter.
func (s Starter) Command() string {
	if s.Build == "" {
		return "fixstep check -- " + s.Run
	}
	return s.Build + " && fixstep check -- " + s.Run
}

// Text returns the starter's source.
func (s Starter) Text() string { return text.BuiltIn(starterFiles, "starters/"+s.File+".txt") }
