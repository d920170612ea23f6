package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sort"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/fixstep/fixstep/term/internal/text"
)

// MaxFileSize is in bytes.
const MaxFileSize = 1 << 20

// Read parses a YAML file of up to 1 MiB.
func Read(path string, file io.Reader) Node {
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if len(data) > MaxFileSize {
		err = fmt.Errorf("%s is over the limit of 1 MiB", path)
	}
	if err != nil {
		return Unreadable(err)
	}
	return Parse(path, data)
}

// Unreadable returns the root of a file that has nothing but an error.
func Unreadable(err error) Node { return Node{file: &file{err: err}} }

// Parse parses one YAML document. Errors call it by the given name.
func Parse(name string, data []byte) Node {
	source := text.FromBytes(data)
	decoder := yaml.NewDecoder(strings.NewReader(source))
	root := Node{file: &file{name: name}, line: 1, node: &yaml.Node{Kind: yaml.MappingNode}}
	for root.Err() == nil {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Unreadable(syntaxError(name, source, err))
		}
		next := root.child("", document.Content[0].Line, document.Content[0])
		garbled := root.child("", garbledLine(next.node, data), next.node)
		switch {
		case next.isNull():
		case garbled.line > 0 && !utf8.Valid(data):
			garbled.Fail("the file is not UTF-8: save it again with UTF-8 as its encoding")
		case len(root.node.Content) > 0:
			next.Fail("a second document starts here: remove the ---")
		default:
			root = next
		}
	}
	return root
}

// garbledLine returns the first line on which a key or a value has bytes that are not
// UTF-8, or 0. In a comment they do no harm, and are let through.
func garbledLine(node *yaml.Node, file []byte) int {
	if strings.ContainsRune(node.Value, utf8.RuneError) { // what the decoder makes of such bytes
		line := 0
		for raw := range bytes.Lines(file) {
			line++
			if line >= node.Line && !utf8.Valid(raw) {
				return line
			}
		}
		return node.Line
	}
	for _, child := range node.Content {
		if line := garbledLine(child, file); line > 0 {
			return line
		}
	}
	return 0
}

// syntaxError blames the first line by which the file has this very error. The parser's own number may be
// that of the line before, or of the start of a long mapping.
func syntaxError(name, file string, err error) error {
	const advice = "write `key: value` lines; quote text that holds a colon, a ? or braces; put | before a script; " +
		"indent with spaces"
	words := strings.TrimPrefix(err.Error(), "yaml: ")
	if line, rest, ok := strings.Cut(words, ": "); ok && strings.HasPrefix(line, "line ") {
		words = rest
	} else if strings.Contains(words, "control characters") || strings.Contains(words, "anchor") {
		return fmt.Errorf("%s: not valid YAML: %s", name, words)
	}
	lines := strings.SplitAfter(strings.TrimSuffix(file, "\n"), "\n")
	line := 1 + sort.Search(len(lines)-1, func(last int) bool {
		return firstError(strings.Join(lines[:last+1], "")).Error() == err.Error()
	})
	return fmt.Errorf("%s, line %d: not valid YAML: %s (%s)", name, line, words, advice)
}

// firstError reads every document, as Parse does. It returns io.EOF if all are sound.
func firstError(file string) (err error) {
	for decoder := yaml.NewDecoder(strings.NewReader(file)); err == nil; {
		err = decoder.Decode(new(yaml.Node))
	}
	return err
}
