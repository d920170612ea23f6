package trace

import (
	"encoding/binary"
	"encoding/hex"
	"io"
	"strconv"

	"github.com/fixstep/fixstep/engine"
)

// Columns is the header of the CSV.
const Columns = "frame,frame_ns,ticks,total_ticks,accumulator_ns,alpha,clamped,dropped_ns,hash"

// CSV writes the header, and from then on a row for each frame that an engine
// counts. The writer must keep and report its own errors.
func CSV(to io.Writer, e *engine.Engine) {
	_, _ = io.WriteString(to, Columns+"\n")
	var row, hash []byte
	e.Observe(engine.Observer{
		Command: func(engine.Cue) { hash = hash[:0] },
		Frame: func(f engine.Frame) {
			if f.Number == 0 {
				return
			}
			if f.Ticks > 0 || len(hash) == 0 { // a large world is slow to hash
				hash = appendHash(hash[:0], e.Hash())
			}
			row = row[:0]
			for _, n := range [...]int64{f.Number, int64(f.Elapsed), f.Ticks, f.TotalTicks, int64(f.Accumulator)} {
				row = append(strconv.AppendInt(row, n, 10), ',')
			}
			row = append(strconv.AppendFloat(row, f.Alpha, 'f', -1, 64), ",0,"...)
			if f.Clamped {
				row[len(row)-2] = '1'
			}
			row = append(strconv.AppendInt(row, int64(f.Dropped), 10), ',')
			row = append(append(row, hash...), '\n')
			_, _ = to.Write(row)
		},
	})
}

func appendHash(to []byte, hash uint64) []byte {
	var bytes [8]byte
	binary.BigEndian.PutUint64(bytes[:], hash)
	return hex.AppendEncode(to, bytes[:])
}
