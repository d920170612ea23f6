//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The benchmarks here run the binary for seconds at a time. Use -benchtime 1x.

// cpu returns the time that a process's threads have spent on a core.
func cpu(b *testing.B, s *screen) (total time.Duration) {
	files, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
	must(b, err)
	for _, file := range files {
		var ns time.Duration
		if data, err := os.ReadFile(file); err == nil {
			_, err = fmt.Sscan(string(data), &ns)
			must(b, err)
		}
		total += ns
	}
	return total
}

func peakMegabytes(pid int) (megabytes float64, alive bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	match := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
	if match == nil {
		return 0, false
	}
	kilobytes, _ := strconv.ParseFloat(string(match[1]), 64)
	return kilobytes * 1024 / 1e6, true
}

// BenchmarkLive measures a steady run on a 120x40 pty.
func BenchmarkLive(b *testing.B) {
	const length, textbook = 8 * time.Second, "../script/textbook.star"
	for _, flags := range []string{
		"", "--at 0=pause", "--fps 144", "--fps 240",
		"--pace precise", "--pace precise --fps 144", "--pace precise --fps 240",
		"--hz 60 --particles 200", "--hz 60 --particles 10000", "--hz 60 --particles 100000",
		"--hz 60 --particles 100000 --scene gas", "--hz 60 --particles 1000000", "--particles 1000000 --scene gas",
		"--loop " + textbook, "--hz 60 --particles 10000 --loop " + textbook,
	} {
		b.Run("fixstep "+flags, func(b *testing.B) {
			log := filepath.Join(b.TempDir(), "log.csv")
			s := setup{w: 120, h: 40, raw: true}.open(b, append(strings.Fields(flags), "--log", log)...)
			time.Sleep(time.Second)
			used, sent := cpu(b, s), len(s.sent())
			time.Sleep(length)
			b.ReportMetric(100*(cpu(b, s)-used).Seconds()/length.Seconds(), "%cpu")
			b.ReportMetric(float64(len(s.sent())-sent)/1e3/length.Seconds(), "KB/s")
			megabytes, _ := peakMegabytes(s.cmd.Process.Pid)
			b.ReportMetric(megabytes, "MB")
			s.press("q").exits(0)

			var total time.Duration
			rows := readLog(b, log)
			for _, row := range rows {
				total += frameTime(row)
			}
			b.ReportMetric(float64(len(rows))/max(total.Seconds(), 1), "fps")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkFirstFrame is the time from starting the process to its first picture.
func BenchmarkFirstFrame(b *testing.B) {
	for b.Loop() {
		s := setup{raw: true}.open(b)
		s.until("a picture", func() bool { return strings.Contains(s.sent(), "quit") })
		b.StopTimer()
		s.press("q").exits(0)
		b.StartTimer()
	}
}

// BenchmarkExit reports the slowest way out of each kind of run.
func BenchmarkExit(b *testing.B) {
	for _, load := range loads {
		b.Run(load.name, func(b *testing.B) {
			var slowest time.Duration
			for _, way := range waysOut {
				s := open(b, strings.Fields(load.flags)...)
				s.shows(load.shows)
				start := time.Now()
				way.leave(s)
				s.exits(way.code)
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(float64(slowest), "ns/op")
		})
	}
}

// BenchmarkAnalyze reads a generated log in PresentMon's widest layout.
func BenchmarkAnalyze(b *testing.B) {
	const header = "Application,ProcessID,SwapChainAddress,PresentRuntime,SyncInterval,PresentFlags,AllowsTearing,PresentMode,FrameType,TimeInQPC,MsBetweenSimulationStart,MsBetweenPresents"
	var thousand []byte
	for i := range 1000 {
		thousand = fmt.Appendf(thousand, "game.exe,4242,0x1F00AA,DXGI,0,0,0,Composed: Flip,Application,1000000000000,NA,%.14f%s\n",
			16+float64(i*7919%1000)/700, strings.Repeat(",12.3456", 20))
	}
	for _, millions := range []int{1, 10} {
		b.Run(fmt.Sprint(millions, "M rows"), func(b *testing.B) {
			file, err := os.Create(filepath.Join(b.TempDir(), "capture.csv"))
			must(b, err)
			_, err = fmt.Fprintln(file, header+strings.Repeat(",Other", 20))
			for i := 0; i < millions*1000 && err == nil; i++ {
				_, err = file.Write(thousand)
			}
			must(b, err)
			must(b, file.Close())
			benchmarkAnalyze(b, file.Name())
		})
	}
}

func benchmarkAnalyze(b *testing.B, path string) {
	for b.Loop() {
		cmd, peak := exec.Command(binary, "analyze", path), 0.0
		must(b, cmd.Start())
		for now, alive := peakMegabytes(cmd.Process.Pid); alive; now, alive = peakMegabytes(cmd.Process.Pid) {
			peak = now
			time.Sleep(5 * time.Millisecond)
		}
		must(b, cmd.Wait())
		b.ReportMetric(peak, "MB")
	}
}

// BenchmarkLog also times mawk as it adds up three of the columns, which is about the least that reading them can cost.
func BenchmarkLog(b *testing.B) {
	for _, millions := range []int{1, 10} {
		path := filepath.Join(b.TempDir(), "game.log")
		log := strings.ReplaceAll(gameLog(100_000, false), "\n", " camera=0.000\n")
		must(b, os.WriteFile(path, []byte(strings.Repeat(log, 10*millions)), 0o666))
		b.Run(fmt.Sprint(millions, "M lines"), func(b *testing.B) { benchmarkAnalyze(b, path) })
		b.Run(fmt.Sprint(millions, "M lines by mawk"), func(b *testing.B) {
			if _, err := exec.LookPath("mawk"); err != nil {
				b.Skip(err)
			}
			for b.Loop() {
				must(b, exec.Command("mawk", "-F[= ]", "{a+=$2; b+=$4; c+=$6} END {print a, b, c}", path).Run())
			}
		})
	}
}
