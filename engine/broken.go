package engine

import (
	"time"

	"github.com/fixstep/fixstep/engine/internal/mistake"
)

// Break makes the engine commit the named mistake, for a lesson. An unknown name
// gives an error that lists the known ones.
func (e *Engine) Break(name string) error {
	m, err := mistake.Parse(name)
	if err != nil {
		return err
	}
	e.mistake = m
	m.Start(e.world)
	return nil
}

// advanceWrongly is advance with a mistake in it. Do not copy it into a game.
func (e *Engine) advanceWrongly(elapsed time.Duration, watch Watch) Frame {
	wrong := &e.mistake
	e.measure(elapsed)
	if wrong.KeepPerFrame {
		e.world.Keep()
	}
	watch.at(LineMeasure)
	e.bank()
	watch.at(LineBank)

	for e.mayGoOn(watch) && e.spendWrongly() {
		watch.at(LineSpend)
		if !wrong.KeepPerFrame {
			e.world.Keep()
		}
		watch.at(LineKeep)
		kicks := e.input.Take()
		e.applyInput(kicks)
		if wrong.InputLastsAFrame && len(kicks) > 0 {
			e.input.Put(kick{})
		}
		wrong.Step(e.world, e.dt)
		e.endTick(watch)
	}

	e.alpha = e.loop.Alpha()
	watch.at(LineAlpha)
	if wrong.InputLastsAFrame {
		e.input.Take()
	}
	return e.endFrame(watch)
}

func (e *Engine) spendWrongly() bool {
	if !e.mistake.OncePerFrame {
		return e.spend()
	}
	e.dt = e.settings.v.Rate.Seconds()
	return e.loop.Drain() > 0
}
