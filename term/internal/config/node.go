package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Node is a value in a YAML file that knows where it stands. Configs, lessons and courses are all read through it.
//
// The nodes of a file share its first error. What cannot be read gives an empty value, and every walk through a
// list or a mapping ends at that error. So a reader goes straight through, and asks [Node.Err] at the end.
type Node struct {
	Key  string // in lower case; a list's items have that of the list
	file *file
	line int
	node *yaml.Node // nil for a key that is missing
}

type file struct {
	name string
	err  error
}

func (n Node) child(key string, line int, node *yaml.Node) Node {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	return Node{Key: key, file: n.file, line: line, node: node}
}

// Err returns the first error in the node's file.
func (n Node) Err() error { return n.file.err }

// Keep takes an error that names its own place, or nil.
func (n Node) Keep(err error) { n.file.err = cmp.Or(n.file.err, err) }

// Fail blames the node for an error.
func (n Node) Fail(format string, values ...any) { n.Blame(fmt.Errorf(format, values...)) }

// Blame is Fail for an error that may be nil.
func (n Node) Blame(err error) {
	if err != nil {
		n.Keep(fmt.Errorf("%s: %w", n.Where(), err))
	}
}

// File returns the name of the node's file.
func (n Node) File() string { return n.file.name }

// Where names the file, the line and the key.
func (n Node) Where() string {
	if n.Key == "" {
		return fmt.Sprintf("%s, line %d", n.File(), n.line)
	}
	return fmt.Sprintf("%s, line %d: %.40s", n.File(), n.line, n.Key)
}

// IsGiven is false for a key that is missing.
func (n Node) IsGiven() bool { return n.node != nil }

// IsMapping reports whether the value is `key: value` lines.
func (n Node) IsMapping() bool { return n.IsGiven() && n.node.Kind == yaml.MappingNode }

// RefuseFolded is for code, whose lines have to stay as they are.
func (n Node) RefuseFolded() {
	if n.IsGiven() && n.node.Style&yaml.FoldedStyle != 0 {
		n.Fail("write | in place of >, which joins the lines")
	}
}

func (n Node) isNull() bool { return n.node.Tag == "!!null" }

// Text returns a single value as it was typed.
func (n Node) Text() string { return n.TextOr("") }

// TextOr is Text, with one to stand in for a missing key.
func (n Node) TextOr(otherwise string) string {
	if !n.IsGiven() {
		return otherwise
	}
	if n.node.Kind != yaml.ScalarNode || n.isNull() {
		n.Fail("needs a single value")
	}
	return n.node.Value
}

// Texts returns that of each of a list's items.
func (n Node) Texts() (texts []string) {
	for item := range n.Items {
		texts = append(texts, item.Text())
	}
	return texts
}

// TextPlace returns the line on which a value's text starts, and whether its
// lines stand in the file as they are, as those after a | do.
func (n Node) TextPlace() (line int, asWritten bool) {
	if n.node.Style&yaml.LiteralStyle != 0 {
		return n.node.Line + 1, true
	}
	return n.node.Line, false
}

// Items yields a list's items. A lone item need not be written as a list.
func (n Node) Items(yield func(Node) bool) {
	if !n.IsGiven() || n.isNull() || n.Err() != nil {
		return
	}
	if n.node.Kind != yaml.SequenceNode {
		yield(n)
		return
	}
	for _, item := range n.node.Content {
		if n.Err() != nil || !yield(n.child(n.Key, item.Line, item)) {
			return
		}
	}
}

// Fields yields the values of a mapping, in order.
func (n Node) Fields(yield func(Node) bool) {
	if n.IsGiven() && !n.IsMapping() {
		n.Fail("expected `key: value` lines, with a space after each colon")
	}
	lines := map[string]int{}
	for i := 0; n.IsMapping() && i < len(n.node.Content); i += 2 {
		key := n.node.Content[i]
		field := n.child(strings.ToLower(key.Value), key.Line, n.node.Content[i+1])
		if first, twice := lines[field.Key]; twice {
			field.Fail("already given on line %d", first)
		}
		lines[field.Key] = key.Line
		if n.Err() != nil || !yield(field) {
			return
		}
	}
}

// Get returns the value of a key. One that is missing is blamed on the mapping's line.
func (n Node) Get(key string) Node {
	for field := range n.Fields {
		if field.Key == key {
			return field
		}
	}
	n.node = nil
	return n
}

// Allow refuses a mapping that has any other key.
func (n Node) Allow(keys ...string) {
	for field := range n.Fields {
		if !slices.Contains(keys, field.Key) {
			field.Fail("no such key here; %s", Suggest(field.Key, keys))
		}
	}
}
