package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const prompt = "$ fixstep "

// Each file in testdata/stills is commands, each followed by what it prints.
func TestPinnedScreensAndReports(t *testing.T) {
	t.Setenv("LC_ALL", "C.UTF-8")
	files, err := filepath.Glob("testdata/stills/*.txt")
	must(t, err)
	for _, file := range files {
		var all string
		for _, block := range strings.Split(read(t, "term/internal/e2e/"+file), prompt)[1:] {
			command, want, _ := strings.Cut(block, "\n")
			got := output(t, strings.Fields(command)...)
			all += prompt + command + "\n" + got
			if got != want && os.Getenv("FIXSTEP_WRITE_STILLS") == "" {
				t.Errorf("%s%s prints\n%s\nand not\n%s\nIf that is meant, run this test with FIXSTEP_WRITE_STILLS=1.", prompt, command, got, want)
			}
		}
		if os.Getenv("FIXSTEP_WRITE_STILLS") != "" {
			must(t, os.WriteFile(file, []byte(all), 0o666))
		}
	}
}
