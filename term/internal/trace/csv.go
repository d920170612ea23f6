package trace

import (
	"encoding/binary"
	"encoding/hex"
	"io"
	"strconv"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/history"
	"github.com/fixstep/fixstep/term/internal/run"
)

// Columns is the header of the CSV.
const Columns = "frame,frame_ns,ticks,total_ticks,accumulator_ns,alpha,clamped,dropped_ns,hash"

// CSV writes the header, and from then on a row for each record of a loop. The writer
// must keep and report its own errors.
func CSV(to io.Writer, loop *run.EngineLoop) {
	_, _ = io.WriteString(to, Columns+"\n")
	var row, hash []byte
	loop.Engine.Observe(engine.Observer{Command: func(engine.Cue) { hash = hash[:0] }})
	loop.History().Listen(func(r *history.Record) {
		if r.Ticks > 0 || len(hash) == 0 { // a large world is slow to hash
			hash = appendHash(hash[:0], loop.Engine.Hash())
		}
		row = row[:0]
		for _, n := range [...]int64{r.Number, int64(r.Elapsed), r.Ticks, r.TotalTicks, int64(r.Accumulator)} {
			row = append(strconv.AppendInt(row, n, 10), ',')
		}
		row = strconv.AppendFloat(row, r.Alpha, 'f', -1, 64)
		if r.Clamped {
			row = append(row, ",1,"...)
		} else {
			row = append(row, ",0,"...)
		}
		row = append(strconv.AppendInt(row, int64(r.Dropped), 10), ',')
		row = append(append(row, hash...), '\n')
		_, _ = to.Write(row)
	})
}

func appendHash(to []byte, hash uint64) []byte {
	var bytes [8]byte
	binary.BigEndian.PutUint64(bytes[:], hash)
	return hex.AppendEncode(to, bytes[:])
}
