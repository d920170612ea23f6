package scene

import (
	"encoding/binary"
	"math"

	"github.com/cespare/xxhash/v2"
)

// Hash sums up all that decides the world's future: positions, velocities and
// the random state. Previous positions only affect drawing and are left out.
func (w *World) Hash() uint64 {
	var digest xxhash.Digest
	digest.Reset()
	var block [2048]byte
	pending := block[:0]
	for i, p := range w.current {
		v := w.velocity[i]
		for _, value := range [...]float64{p.X, p.Y, v.X, v.Y} {
			pending = binary.LittleEndian.AppendUint64(pending, bitsOf(value))
		}
		if len(pending) == len(block) {
			_, _ = digest.Write(pending) // a digest never fails
			pending = block[:0]
		}
	}
	pending, _ = w.random.AppendBinary(pending) // nor does this
	_, _ = digest.Write(pending)
	return digest.Sum64()
}

// bitsOf gives every NaN the same bits, which CPUs do not.
func bitsOf(value float64) uint64 {
	if math.IsNaN(value) {
		return 0x7ff8 << 48
	}
	return math.Float64bits(value)
}
