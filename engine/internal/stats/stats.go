// Package stats measures frame rates and frame times in constant memory.
package stats

import (
	"slices"
	"time"
)

// recent is how many frames the percentiles cover: five seconds at 60 fps.
const recent = 300

// A Meter is fed every frame and reads out once a second.
type Meter struct {
	FPS, UPS float64 // over the last whole second

	window        time.Duration
	frames, ticks int64
	startAlpha    float64

	times    [recent]time.Duration
	count    int
	p50, p99 time.Duration
	sorted   bool // whether p50 and p99 are up to date
}

// Add counts a frame and reports whether it ended a second.
func (m *Meter) Add(elapsed time.Duration, ticks int64, alpha float64) bool {
	m.times[m.count%recent] = elapsed
	m.count++
	m.sorted = m.sorted && m.FPS > 0
	m.window, m.frames, m.ticks = m.window+elapsed, m.frames+1, m.ticks+ticks
	if m.window < time.Second {
		return false
	}
	// The parts of a tick at both ends count too. A window is never exactly a
	// second, and whole ticks would make a steady 10 Hz read 9.8, then 10.8.
	m.FPS = float64(m.frames) / m.window.Seconds()
	m.UPS = max(float64(m.ticks)+alpha-m.startAlpha, 0) / m.window.Seconds()
	m.window, m.frames, m.ticks, m.startAlpha, m.sorted = 0, 0, 0, alpha, false
	return true
}

// Percentiles returns the median and the 99th percentile of the recent frame
// times, by nearest rank. They are worked out at most once a second, and in the
// first second at most once a frame.
func (m *Meter) Percentiles() (p50, p99 time.Duration) {
	if n := min(m.count, recent); n > 0 && !m.sorted {
		times := m.times
		slices.Sort(times[:n])
		m.p50, m.p99, m.sorted = times[(n-1)/2], times[(n*99-1)/100], true
	}
	return m.p50, m.p99
}
