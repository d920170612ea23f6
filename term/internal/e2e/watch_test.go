//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// gameLog returns the lines of a 50 Hz game at 80 fps, which blends or does not.
func gameLog(frames int, blends bool) string {
	var lines strings.Builder
	for frame := 1; frame <= frames; frame++ {
		x := float64(frame * 5 / 8)
		if blends {
			x = float64(frame) * 5 / 8
		}
		fmt.Fprintf(&lines, "frame_ms=12.5 ticks=%d x=%.3f\n", frame*5/8-(frame-1)*5/8, 4.1*x)
	}
	return lines.String()
}

func watchPipe(t *testing.T) (s *screen, game *os.File) {
	reader, game, err := os.Pipe()
	must(t, err)
	t.Cleanup(func() { _ = game.Close() })
	s = setup{stdin: reader}.open(t, "watch")
	must(t, reader.Close())
	return s, game
}

func write(t *testing.T, to io.Writer, text string) {
	t.Helper()
	_, err := io.WriteString(to, text)
	must(t, err)
}

func TestWatchNamesAPipedGamesBug(t *testing.T) {
	s, game := watchPipe(t)
	s.shows("Waiting for a line", "frame_ms=13.34 ticks=1")
	write(t, game, "hello \x1b[2J\n"+strings.Repeat("x", 1<<20)+"\nframe_")
	s.shows("Passed over 2 other lines")
	write(t, game, "ms=12.5 ticks=0 x=0\n"+gameLog(400, false)+"frame_ms=300 ticks=12 x=1100\n"+gameLog(400, false))
	s.shows("no-blend: ", "50 Hz at", "timeline", "frame time", "×2", "late-frames: 1")
	s.press("w").shows("FROZEN", "frame 402 took 300 ms and ran 12 ticks", "one frame of 300 ms")
	s.press("\x1b[D").shows(`Frame 401,`)
	s.press(" ")
	write(t, game, gameLog(800, true))
	s.shows("No bug found")
	must(t, game.Close())
	s.shows("The input has ended, after 1602 frames", "timeline")
	s.press("q").exits(0)
	s.shows("Worst  300.0 ms", "1602 in")
	s.isRestored()
}

func TestWatchReadsOnWhileFrozenAndStuck(t *testing.T) {
	s, game := watchPipe(t)
	write(t, game, gameLog(200, false))
	s.shows("no-blend: ")
	s.press(" ").shows("FROZEN")
	s.bytesASec.Store(-1)
	s.press(" ")
	write(t, game, gameLog(120_000, false)) // far more than a pipe holds
	s.bytesASec.Store(0)
	must(t, game.Close())
	s.shows("after 120200 frames")
	must(t, s.cmd.Process.Signal(syscall.SIGTERM))
	s.exits(143)
	s.shows(`last\s+100,000\s+of\s+120200\s+frames`)
}

func TestWatchFollowsAFileAndReportsAsAnalyzeDoes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.log")
	s := setup{w: 200, h: 50}.open(t, "watch", path)
	s.shows("There is no file")
	must(t, os.WriteFile(path, []byte(gameLog(400, false)), 0o666))
	s.shows("no-blend: ")
	must(t, os.WriteFile(path, []byte(gameLog(800, true)), 0o666))
	s.shows("No bug found", "10 s of frames")
	must(t, os.WriteFile(path+".new", []byte(gameLog(240, false)), 0o666))
	must(t, os.Rename(path+".new", path))
	s.shows("no-blend: ", "3 s of frames")
	s.press("q").exits(0)
	t.Setenv("LC_ALL", "C.UTF-8")
	for line := range strings.Lines(output(t, "analyze", path)) {
		s.until("the line "+line, func() bool { return strings.Contains(s.text(), strings.TrimSpace(line)) })
	}
}
