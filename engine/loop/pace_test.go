//go:build unix

package loop_test

import (
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
)

// A method returns a wait that ends a frame, and tells when it should have ended.
type method func(b *testing.B, rate loop.Rate) (wait func(start time.Time) (due time.Time))

func paced(sleepUntil func(time.Time)) method {
	return func(_ *testing.B, rate loop.Rate) func(time.Time) time.Time {
		pacer := loop.NewPacer(rate)
		return func(time.Time) time.Time {
			due := pacer.Next(time.Now())
			sleepUntil(due)
			return due
		}
	}
}

func sleepAfterWork(_ *testing.B, rate loop.Rate) func(time.Time) time.Time {
	return func(start time.Time) time.Time {
		time.Sleep(rate.Time(1) - time.Since(start))
		return start.Add(rate.Time(1))
	}
}

func ticker(b *testing.B, rate loop.Rate) func(time.Time) time.Time {
	t := time.NewTicker(rate.Time(1))
	b.Cleanup(t.Stop)
	return func(time.Time) time.Time { return <-t.C } // a tick carries the time when it was due
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkPace runs five seconds of frames that each do 0.2 ms of work, and
// reports how late they start. Use -benchtime 1x.
func BenchmarkPace(b *testing.B) {
	for _, fps := range []int64{60, 144, 240} {
		for _, m := range []struct {
			name string
			method
		}{
			{"sleep-after-work", sleepAfterWork},
			{"ticker", ticker},
			{"timer", paced(func(due time.Time) { time.Sleep(time.Until(due)) })},
			{"precise", paced(loop.SleepUntil)},
		} {
			b.Run(fmt.Sprint(fps, "/", m.name), func(b *testing.B) {
				wait, late := m.method(b, loop.Hz(fps)), make([]time.Duration, 5*fps)
				begun, used := time.Now(), cpuTime(b)
				for i := range late {
					start := time.Now()
					for time.Since(start) < 200*time.Microsecond {
						continue
					}
					late[i] = time.Since(wait(start))
				}
				took := time.Since(begun).Seconds()
				slices.Sort(late)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(len(late))/took, "fps")
				b.ReportMetric(float64(late[len(late)/2])/1e3, "p50-µs")
				b.ReportMetric(float64(late[len(late)*99/100])/1e3, "p99-µs")
				b.ReportMetric(100*(cpuTime(b)-used).Seconds()/took, "%cpu")
			})
		}
	}
}
