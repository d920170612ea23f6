package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A pin is a command and what it prints, up to the next command or the end of a fence.
var pin = regexp.MustCompile("(?m)^\\$ fixstep (.*)\n((?:[^$`\n].*\n|\n)*)")

func TestPinnedScreensAndReports(t *testing.T) {
	t.Setenv("LC_ALL", "C.UTF-8")
	stills, err := filepath.Glob("testdata/stills/*.txt")
	must(t, err)
	rewrite, pins := os.Getenv("FIXSTEP_WRITE_STILLS") != "", 0
	for _, file := range append(stills, manual(t)...) {
		data, err := os.ReadFile(file)
		must(t, err)
		dir := ""
		if filepath.Ext(file) == ".md" {
			dir = root
		}
		current := pin.ReplaceAllStringFunc(strings.ReplaceAll(string(data), "\r\n", "\n"), func(block string) string {
			parts := pin.FindStringSubmatch(block)
			command, want := parts[1], parts[2]
			got := outputIn(t, dir, strings.Fields(command)...)
			if got != want && !rewrite {
				t.Errorf("%s: fixstep %s prints\n%s\nand not\n%s\nIf that is meant, run this test with FIXSTEP_WRITE_STILLS=1.", file, command, got, want)
			}
			pins++
			return "$ fixstep " + command + "\n" + got
		})
		if rewrite {
			must(t, os.WriteFile(file, []byte(current), 0o666))
		}
	}
	if pins == 0 {
		t.Error("no screen is pinned")
	}
}
