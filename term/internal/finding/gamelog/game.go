// Package gamelog judges a game by the log that it printed, as that streams by, in bounded memory.
package gamelog

import (
	"runtime/debug"
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/frametimes"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/outside/rows"
	"github.com/fixstep/fixstep/term/internal/run"
)

// A Game takes the rows of a capture or a log as they are read, and keeps only their lengths.
// It is a [rows.Sink].
type Game struct {
	Meant finding.Meant
	From  time.Duration // frames that end by then are skipped

	Before frametimes.Skipped
	pages  [][]time.Duration // of lengths; one list would be copied again and again as it grew

	stats *LogStats // nil until a row tells of the loop
	loop  *run.Reported
}

const pageFrames = 8192

// Add is part of [rows.Sink].
func (g *Game) Add(row rows.Row) {
	if g.From > 0 && g.pages == nil && g.Before.Time+row.Length <= g.From {
		g.Before.Add(row.Length)
		return
	}
	if g.stats == nil && row.TellsOfLoop() {
		g.beginStats()
	}
	if g.pages == nil || len(g.pages[len(g.pages)-1]) == pageFrames {
		g.pages = append(g.pages, make([]time.Duration, 0, pageFrames))
	}
	last := &g.pages[len(g.pages)-1]
	*last = append(*last, row.Length)
	if g.stats != nil {
		g.loop.Add(&row)
	}
}

func (g *Game) beginStats() {
	h := history.Streaming()
	g.stats, g.loop = &LogStats{Meant: g.Meant}, run.NewReported(h)
	g.loop.StartAfter(int64(g.Before.Frames), g.Before.Time)
	h.Listen(g.stats.Add)
	for _, length := range slices.Concat(g.pages...) {
		g.loop.Add(&rows.Row{Length: length})
	}
}

// Restart is part of [rows.Sink].
func (g *Game) Restart() { *g = Game{Meant: g.Meant, From: g.From} }

// Frames returns the lengths, once all rows have come.
func (g *Game) Frames() []time.Duration {
	if len(g.pages) == 0 {
		return nil
	}
	if len(g.pages) > 1 {
		// A long log's peak of memory is here, so nothing that is done with may stay beside the new list.
		debug.FreeOSMemory()
		g.pages = [][]time.Duration{slices.Concat(g.pages...)}
		debug.FreeOSMemory()
	}
	return g.pages[0]
}

// IsLog reports whether any row has told of the loop.
func (g *Game) IsLog() bool { return g.stats != nil }
