package engine_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/fixstep/fixstep/engine"
)

func Example() {
	var settings engine.Settings
	if err := errors.Join(settings.Set("hz", "10"), settings.Set("max-frame", "250ms"), settings.Set("scene", "track")); err != nil {
		log.Fatal(err)
	}
	e, err := engine.New(settings)
	if err != nil {
		log.Fatal(err)
	}
	spike, _ := engine.ParseCommand("spike:750ms")
	e.Do(spike)

	// A real caller would wait the stall out, and then measure the frame.
	frame := e.Frame(e.TakeStall().Work, nil)
	fmt.Println(frame.Ticks, "ticks, alpha", frame.Alpha, "and", frame.Dropped, "dropped")
	// Output: 2 ticks, alpha 0.5 and 500ms dropped
}
