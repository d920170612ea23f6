// Package program runs somebody else's loop as a process. Frame times go to its standard
// input, and it answers each with a line.
package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
	"github.com/fixstep/fixstep/term/internal/text"
)

// pipePatience is how long to wait for the end of a program's output once it is dead. Only
// a process that could not be killed makes that take any time.
const pipePatience = 2 * time.Second

// A Command is a program's name and its arguments.
type Command struct {
	Words []string
	Dir   string // to run it in; if empty, the present one
}

// A Failure says how a program went wrong.
type Failure struct {
	Cause  string
	Form   string   // of an answer
	Sent   string   // the line that it has not answered, if there is one
	Output []string // the end of what it printed that was no answer
	Errors []string // the end of its standard error
}

func (f *Failure) Error() string { return f.Cause }

// Details returns lines that say what was expected, and what the program printed instead.
func (f *Failure) Details() string {
	details := "  Each frame is to be answered with one line, such as: " + f.Form + "\n"
	if f.Sent != "" {
		details = fmt.Sprintf("  It was sent the frame time %s, and a line such as this was expected: %s\n",
			f.Sent, f.Form)
	}
	return details + quoted("The end of what it printed that was no answer:",
		f.Output) + quoted("The end of its standard error:", f.Errors)
}

func quoted(title string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "  " + title + "\n    " + strings.Join(lines, "\n    ") + "\n"
}

// Run starts a command, gives it the frames and returns the history of its ticks. When
// it returns, the command and all that it started are dead. If the context ends the run,
// the error is its cause; a program's own fault is a [*Failure].
func Run(ctx context.Context, command Command, frames []run.Frame, timeout time.Duration) (*history.History, error) {
	answers := &tickAnswers{frames: len(frames)}
	if err := converse(ctx, command, frames, timeout, answers); err != nil {
		return nil, err
	}
	return run.HistoryOf(frames, answers.lines), nil
}

// answers picks the answers out of what a program prints.
type answers interface {
	take(line string) (isAnswer bool, err error)
	count() int
	form() (mark, example string)
}

func converse(ctx context.Context, command Command, frames []run.Frame, timeout time.Duration, answers answers) error {
	p, err := start(command)
	if err != nil {
		return err
	}
	go func() {
		_, _ = io.WriteString(p.stdin, input(frames)) // one that does not read is found out by its answers
		_ = p.stdin.Close()
	}()

	running, stop := context.WithTimeout(ctx, timeout)
	defer stop()
	out := listen(p.stdout, p.stderr, answers, stop)
	ended := p.waitOrKill(running)
	stopped := running.Err()
	defer time.AfterFunc(pipePatience, p.closePipes).Stop()
	out.reading.Wait()
	p.closePipes()

	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	count := answers.count()
	mark, example := answers.form()
	answered := fmt.Sprintf("%d of %s", count, text.Count(len(frames), "frame"))
	failure := &Failure{Form: example, Output: out.chatter.lines(), Errors: out.errors.lines()}
	switch {
	case out.fault() != nil:
		failure.Cause = out.fault().Error()
	case stopped != nil && count == len(frames):
		failure.Cause = fmt.Sprintf("the program answered every frame, but had not exited after %s: "+
			"it has to exit when its input ends", text.Time(timeout))
	case stopped != nil:
		failure.Cause = fmt.Sprintf("the program had answered %s after %s, and was stopped: "+
			"look for a while that never ends or, if it is only slow, raise --timeout", answered, text.Time(timeout))
	case ended != nil:
		failure.Cause = fmt.Sprintf("the program failed (%v) after answering %s", ended, answered)
	case count == 0 && len(frames) > 0:
		failure.Cause = "the program printed no line with " + mark + " on its standard output"
	case count < len(frames):
		failure.Cause = fmt.Sprintf("the program printed too few lines: it answered %s, and has to answer each, "+
			"even one that runs no tick", answered)
	case count > len(frames):
		failure.Cause = fmt.Sprintf("the program printed too many lines: %d for %s, and has to print one for each",
			count, text.Count(len(frames), "frame"))
	default:
		return nil
	}
	if count < len(frames) {
		failure.Sent = millis(frames[count].Length)
	}
	return failure
}

func input(frames []run.Frame) string {
	var lines strings.Builder
	for _, frame := range frames {
		if frame.Press {
			lines.WriteString("press\n")
		}
		lines.WriteString(millis(frame.Length) + "\n")
	}
	return lines.String()
}

func millis(d time.Duration) string { return strconv.FormatFloat(float64(d)/1e6, 'f', -1, 64) }

// A process is a command that has started.
type process struct {
	cmd            *exec.Cmd
	family         family
	stdin          io.WriteCloser
	stdout, stderr *os.File
}

// start makes the pipes itself. Those of package exec would be closed as the command
// exits, before all has been read, or else be waited on for as long as a child holds them.
func start(command Command) (*process, error) {
	p := &process{cmd: exec.Command(command.Words[0], command.Words[1:]...)}
	p.cmd.Dir = command.Dir
	var stdout, stderr *os.File
	var errs [3]error
	p.stdin, errs[0] = p.cmd.StdinPipe()
	p.stdout, stdout, errs[1] = os.Pipe()
	p.stderr, stderr, errs[2] = os.Pipe()
	defer func() { _, _ = stdout.Close(), stderr.Close() }()
	err := errors.Join(errs[:]...)
	if err == nil {
		p.cmd.Stdout, p.cmd.Stderr = stdout, stderr
		err = p.family.start(p.cmd)
	}
	if err != nil {
		p.closePipes()
		return nil, explainStart(command, err)
	}
	return p, nil
}

func explainStart(command Command, err error) error {
	name := command.Words[0]
	_, statErr := os.Stat(filepath.Join(command.Dir, name))
	isThere := statErr == nil
	switch {
	case !isThere && strings.Contains(name, " "):
		return fmt.Errorf("there is no program %.80q: the command is not given to a shell, so leave the quotes off it",
			name)
	case isThere && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)):
		return fmt.Errorf("the program %.80q is not on the PATH: write ./%[1]s, or put its interpreter in front", name)
	case !isThere && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist)):
		return fmt.Errorf("the program %.80q was not found", name)
	case isThere:
		return fmt.Errorf("%w; if it is a source file, put its interpreter in front", err)
	}
	return err
}

// waitOrKill waits for the command to exit or the context to end, and then kills whatever
// is left of it. It returns how the command ended.
func (p *process) waitOrKill(ctx context.Context) error {
	defer context.AfterFunc(ctx, func() { _ = p.cmd.Process.Kill() })()
	ended := p.cmd.Wait()
	p.family.kill()
	return ended
}

func (p *process) closePipes() { _, _ = p.stdout.Close(), p.stderr.Close() }
