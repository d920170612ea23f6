package trace

import (
	"fmt"
	"io"

	"github.com/fixstep/fixstep/engine"
)

// Log writes a readable line for each tick, frame and command of an engine, and
// FPS and UPS once a second. The ticks are seen through the watch that it returns.
// The writer must keep and report its own errors.
func Log(to io.Writer, e *engine.Engine) engine.Watch {
	printf := func(format string, values ...any) { _, _ = fmt.Fprintf(to, format, values...) }
	e.Observe(engine.Observer{
		Command: func(cue engine.Cue) { printf("command %s at %.3f s\n", cue.Command, e.Clock().Seconds()) },
		Frame: func(f engine.Frame) {
			if f.Number == 0 {
				return
			}
			printf("frame %-6d took %8.3f ms  ticks %d  accumulator %7.3f ms  alpha %.3f",
				f.Number, f.Elapsed.Seconds()*1e3, f.Ticks, f.Accumulator.Seconds()*1e3, f.Alpha)
			if f.Clamped {
				printf("  clamped")
			}
			if f.Dropped > 0 {
				printf("  dropped %.3f ms", f.Dropped.Seconds()*1e3)
			}
			printf("\n")
			if f.EndsSecond {
				s := e.Snapshot()
				printf("at %.3f s: FPS %.1f  UPS %.1f\n", e.Clock().Seconds(), s.FPS, s.UPS)
			}
		},
	})
	return func(line engine.Line) bool {
		if line == engine.LineStep {
			printf("  tick %-6d game time %.3f s  hash %016x\n", e.Ticks(), e.Snapshot().Ledger.Simulated.Seconds(), e.Hash())
		}
		return true
	}
}
