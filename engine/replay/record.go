package replay

import (
	"fmt"
	"io"
	"strconv"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/scene"
)

// hashesPerSecond is the most hashes to write in a second of game time. A hash
// of a large world costs about as much as a tick.
const hashesPerSecond = 10

// A Recorder writes what an engine does. Each Write is of one whole line.
type Recorder struct {
	to     io.Writer
	engine *engine.Engine
	line   []byte
	err    error

	framed int64 // the tick count after the last frame
	hashed int64 // and at the last hash
}

// Record starts to record an engine that has not yet run a frame or a command.
func Record(to io.Writer, e *engine.Engine) *Recorder {
	r := &Recorder{to: to, engine: e}
	line := fmt.Appendf(nil, `{"format":%q,"version":%d,"scenes":%d,"settings":`,
		formatName, formatVersion, scene.Version)
	before := '{' // encoding/json would sort the settings, and change what a recording looks like
	for _, setting := range engine.AllSettings() {
		value := e.Settings().Get(setting.Name)
		if setting.Name != engine.NameSeed && !setting.IsSwitch {
			value = strconv.Quote(value)
		}
		line, before = fmt.Appendf(line, `%c%q:%s`, before, setting.Name, value), ','
	}
	r.write(append(line, '}'))
	r.hash()
	e.Observe(engine.Observer{Frame: r.frame, Command: r.command})
	return r
}

// Close writes a last hash, and returns the first error in writing. It does not
// close the writer.
func (r *Recorder) Close() error {
	r.hash()
	return r.err
}

func (r *Recorder) frame(f engine.Frame) {
	line := strconv.AppendInt(append(r.line, `{"frame_ns":`...), int64(f.Given), 10)
	if f.Cut {
		line = strconv.AppendInt(append(line, `,"cut_after":`...), f.Ticks, 10)
	}
	r.write(line)
	r.framed = f.TotalTicks
	if float64(r.framed-r.hashed) >= r.engine.Settings().Values().Rate.PerSecond()/hashesPerSecond {
		r.hash()
	}
}

func (r *Recorder) command(cue engine.Cue) {
	line := fmt.Appendf(r.line, `{"command":%q,"tick":%d`, cue.Command, cue.Tick)
	if r.engine.Ticks() > r.framed {
		line = append(line, `,"during":true`...)
	}
	r.write(line)
}

func (r *Recorder) hash() {
	r.hashed = r.engine.Ticks()
	r.write(fmt.Appendf(r.line, `{"tick":%d,"hash":"%016x"`, r.hashed, r.engine.World().Hash()))
}

func (r *Recorder) write(line []byte) {
	line = append(line, "}\n"...)
	if r.err == nil {
		_, r.err = r.to.Write(line)
	}
	r.line = line[:0]
}
