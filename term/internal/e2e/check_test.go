//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/fixstep/fixstep/term/internal/outside/program"
	"github.com/fixstep/fixstep/term/internal/script"
)

// answers is a frame-locked loop, for the shell.
const answers = `while read -r frame; do echo ticks=1; done`

func checkShell(code string, flags ...string) (exit int, stderr string) {
	var said bytes.Buffer
	cmd := exec.Command(binary, append(append([]string{"check"}, flags...), "--", "sh", "-c", code)...)
	cmd.Stderr = &said
	exit = exitCode(cmd.Run())
	return exit, said.String()
}

func TestABrokenProgramGetsAClearAnswer(t *testing.T) {
	for code, says := range map[string][]string{
		`read f; echo ticks=0; printf 'oh \033[31mno\n' >&2; exit 3`: {"exit status 3", "1 of 4000 frames", "sent the frame time 1,", "ticks=1 x=14.5", "oh \ufffd[31mno"},
		`kill -SEGV $$`:                   {"signal"},
		`cat >/dev/null; echo "ticks: 1"`: {"no line with ticks=", "ticks: 1"},
		`echo ticks=1 x=1,5`:              {"frame 1 cannot be read", "decimal point"},
		`echo ticks=1`:                    {"too few lines"},
		answers + `; echo ticks=1`:        {"too many lines"},
		`yes ticks=1`:                     {"too many lines"},
		`yes some chatter`:                {"floods its standard output"},
		`yes some chatter >&2`:            {"floods its standard error"},
		`yes | tr -d '\n'`:                {"a line of over 64 KiB"},
		`read f; [ $f = 1 ] || exit 1; echo ticks=1; ` + answers: {"in the experiment with frames of 40 ms"},
	} {
		exit, stderr := checkShell(code, "--timeout", patience.String())
		for _, words := range says {
			if exit != 2 || !strings.Contains(stderr, words) {
				t.Errorf("%s exits %d without %q:\n%s", code, exit, words, stderr)
			}
		}
	}
	if exit, stderr := checkShell("sleep 600", "--timeout", "100ms"); exit != 2 || !strings.Contains(stderr, "raise --timeout") {
		t.Errorf("a hang exits %d:\n%s", exit, stderr)
	}
}

// leaving returns shell code that leaves processes behind, and what tells whether all are gone.
func leaving(t *testing.T) (code string, started, gone func() bool) {
	list := filepath.Join(t.TempDir(), "pids")
	code = `sleep 600 & a=$!; `
	if _, err := exec.LookPath("setsid"); err == nil && runtime.GOOS == "linux" {
		code += `setsid sleep 600 & b=$!; `
	}
	pids := func() []string {
		data, _ := os.ReadFile(list)
		return strings.Fields(string(data))
	}
	gone = func() bool {
		for _, word := range pids() {
			pid, _ := strconv.Atoi(word)
			if !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
				return false
			}
		}
		return true
	}
	return code + `echo $$ $a $b >>'` + list + `'; `, func() bool { return len(pids()) > 0 }, gone
}

func TestNothingOutlivesACheck(t *testing.T) {
	code, started, gone := leaving(t)
	s := open(t, "check", "--", "sh", "-c", code+answers)
	s.exits(1)
	s.until("its processes to go", func() bool { return started() && gone() })

	code, started, gone = leaving(t)
	s = open(t, "check", "--timeout", "1h", "--", "sh", "-c", code+"wait")
	s.shows("experiment 1: frames of 1 ms")
	s.until("the program to start", started)
	s.press("\x03").exits(130)
	s.until("its processes to go", gone)
}

func TestEachStarterIsFrameLocked(t *testing.T) {
	for _, starter := range program.Starters {
		t.Run(starter.Language, func(t *testing.T) {
			t.Parallel()
			source := output(t, "check", "--starter", starter.Language)
			if first, _, _ := strings.Cut(source, "\n"); !strings.Contains(first, starter.File) || !strings.HasSuffix(first, starter.Command()) {
				t.Errorf("it begins with %q", first)
			}
			skipWithoutTool(t, strings.Fields(starter.Build + " " + starter.Run)[0])
			dir := t.TempDir()
			must(t, os.WriteFile(filepath.Join(dir, starter.File), []byte(source), 0o666))
			cmd := exec.Command("sh", "-c", strings.Replace(starter.Command(), "check", "check --json --timeout 1m", 1)+" >result.json")
			cmd.Dir, cmd.Env = dir, append(os.Environ(), "PATH="+filepath.Dir(binary)+":"+os.Getenv("PATH"))
			said, err := cmd.CombinedOutput()
			data, _ := os.ReadFile(filepath.Join(dir, "result.json"))
			var result struct{ Findings []struct{ ID string } }
			if json.Unmarshal(data, &result) != nil || exitCode(err) != 1 || len(result.Findings) != 1 || result.Findings[0].ID != "frame-locked" {
				t.Errorf("%v\n%s%s", err, said, data)
			}
		})
	}
}

// skipWithoutTool runs a tool, for one on the PATH may be only a shim with nothing behind it.
func skipWithoutTool(t *testing.T, tool string) {
	flag := map[string]string{"go": "version", "lua": "-v"}[tool]
	if flag == "" {
		flag = "--version"
	}
	version, err := exec.Command(tool, flag).Output()
	major, _, _ := strings.Cut(string(version), ".")
	if number, _ := strconv.Atoi(major); err != nil || tool == "dotnet" && number < 10 {
		t.Skip("it needs", tool)
	}
}

func TestTheLabChecksEachSave(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "lab")
	s := open(t, "lab", dir)
	s.shows("lab 1/8", "frame-locked:")
	saving := filepath.Join(dir, "saving")
	must(t, os.WriteFile(saving, []byte(script.Textbook), 0o666))
	must(t, os.Rename(saving, filepath.Join(dir, "1-frame-time.star")))
	s.shows("lab 2/8", "1 solved", "variable-step:")
	s.press("q").exits(0)
	s.isRestored()
}
