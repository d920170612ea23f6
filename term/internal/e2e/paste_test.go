//go:build linux

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheCommandThatAnalyzePrintsRunsWhenPasted(t *testing.T) {
	t.Parallel()
	for _, name := range []string{
		"cafe\u0301.txt", "caf\u00e9.txt", "caf\xe9.txt", "it's \"mine\".txt", "two  spaces .txt", "no\u00a0break",
		"$HOME `id` *", "tab\there", "\x1b[2J.txt", "a \u2013 b",
	} {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("10\n80\n"), 0o666))
		shell := func(locale, script string) string {
			cmd := exec.Command("sh", "-c", script, binary, name)
			cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL="+locale, "TERM=xterm")
			text, err := cmd.Output()
			if err != nil {
				t.Fatalf("%q: %s: %v", name, script, err)
			}
			return string(text)
		}
		var report struct {
			Command string `json:"watch_command"`
		}
		must(t, json.Unmarshal([]byte(shell("C", `"$0" analyze "$1" --json`)), &report))
		commands := []string{report.Command}
		for _, locale := range []string{"C", "C.UTF-8"} {
			line, _, _ := strings.Cut(after(t, shell(locale, `"$0" analyze "$1"`), "Play   "), "\n")
			commands = append(commands, line)
		}
		for _, command := range commands {
			if got := shell("C", `fixstep() { cat -- "$2"; }; `+command); got != "10\n80\n" || strings.Contains(command, "\x1b") {
				t.Errorf("%q: %q read %q", name, command, got)
			}
		}
	}
}
