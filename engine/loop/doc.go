// Package loop is a fixed-timestep game loop with exact arithmetic. It needs
// only the standard library and knows nothing of worlds, screens or terminals.
//
// A tick is one simulation step of length dt. A frame is one pass of the loop.
// The accumulator holds time not yet simulated, and alpha is accumulator / dt.
// One frame of a game reads:
//
//	l.Add(timer.Lap())
//	for l.Tick() {
//		previous = current
//		current = step(current, latch.Take())
//	}
//	draw(previous, current, l.Alpha())
//	pacer.Wait()
//
// [Loop] is told how much time has passed and never reads a clock, so the same
// frame times always give the same ticks. [Timer] and [Pacer] are the parts
// that meet the real clock. No type here is safe for concurrent use.
package loop
