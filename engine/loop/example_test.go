package loop_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/fixstep/fixstep/engine/loop"
)

// A complete game: a ball that jumps on a key, simulated at 50 Hz and drawn at
// 120 fps. It runs on the real clock, yet prints the same on every machine.
func Example() {
	type ball struct{ height, speed float64 }
	type key rune

	rate := loop.Hz(50)
	l, err := loop.New(loop.Config{Rate: rate, MaxFrame: 250 * time.Millisecond})
	if err != nil {
		log.Fatal(err)
	}
	var (
		timer             loop.Timer
		keys              loop.Latch[key]
		previous, current ball
	)
	pacer := loop.NewPacer(loop.Hz(120))
	draw := func(float64) {} // your renderer, given the height

	keys.Put(' ') // your event handler does this
	timer.Start()
	for ticks := 0; ticks < 10; {
		l.Add(timer.Lap())
		for ticks < 10 && l.Tick() {
			previous = current
			for range keys.Take() {
				current.speed = 4
			}
			current.speed -= 10 * rate.Seconds()
			current.height += current.speed * rate.Seconds()
			ticks++
		}
		draw(previous.height + (current.height-previous.height)*l.Alpha())
		pacer.Wait()
	}
	fmt.Printf("height after 10 ticks: %.2f\n", current.height)
	// Output: height after 10 ticks: 0.58
}

// A game server: it has no frames, so it sleeps until the next tick is due. After a
// stall it catches up on at most MaxFrame, and it stops when its context ends.
func Example_server() {
	l, err := loop.New(loop.Config{Rate: loop.Hz(20), MaxFrame: 250 * time.Millisecond})
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background()) // in a real one, signal.NotifyContext
	defer stop()
	ticks := 0
	step := func() { // your simulation
		ticks++
		if ticks == 2 {
			time.Sleep(120 * time.Millisecond) // a stall: the next pass runs the ticks that it missed
		}
		if ticks == 6 {
			stop()
		}
	}

	var timer loop.Timer
	timer.Start()
	for ctx.Err() == nil {
		l.Add(timer.Lap())
		for ctx.Err() == nil && l.Tick() {
			step()
		}
		wait, _ := l.UntilTick() // this server never pauses
		select {
		case <-time.After(wait - timer.Peek()): // less the time that the ticks took
		case <-ctx.Done():
		}
	}
	fmt.Println("stopped after", ticks, "ticks")
	// Output: stopped after 6 ticks
}

func ExampleLoop_UntilTick() {
	l, _ := loop.New(loop.Config{Rate: loop.Hz(60)})
	fmt.Println(l.UntilTick())
	l.Add(10 * time.Millisecond)
	fmt.Println(l.UntilTick())
	l.Pause()
	fmt.Println(l.UntilTick())
	// Output:
	// 16.666667ms true
	// 6.666667ms true
	// 0s false
}

func ExampleLoop() {
	l, _ := loop.New(loop.Config{Rate: loop.Hz(60)})
	for range 4 {
		l.Add(25 * time.Millisecond)
		ticks := 0
		for l.Tick() {
			ticks++
		}
		fmt.Printf("ticks %d, alpha %.1f\n", ticks, l.Alpha())
	}
	// Output:
	// ticks 1, alpha 0.5
	// ticks 2, alpha 0.0
	// ticks 1, alpha 0.5
	// ticks 2, alpha 0.0
}

func ExampleLoop_Ledger() {
	l, _ := loop.New(loop.Config{Rate: loop.Hz(10), MaxFrame: 250 * time.Millisecond})
	l.Add(750 * time.Millisecond)
	l.TickAll()
	ledger := l.Ledger()
	fmt.Println(ledger.Wall, "=", ledger.Simulated, "+", ledger.Accumulator, "+", ledger.Dropped)
	// Output: 750ms = 200ms + 50ms + 500ms
}

func ExampleParseRate() {
	for _, text := range []string{"59.94", "60000/1001", "60 Hz"} {
		rate, _ := loop.ParseRate(text)
		fmt.Println(rate.Fraction())
	}
	// Output:
	// 2997 50
	// 60000 1001
	// 60 1
}

func ExampleLatch() {
	var keys loop.Latch[string]
	keys.Put("jump") // during a frame that runs no tick
	keys.Put("fire") // during a frame that runs two
	fmt.Println(keys.Take())
	fmt.Println(keys.Take())
	// Output:
	// [jump fire]
	// []
}

func ExamplePacer_Next() {
	pacer, start := loop.NewPacer(loop.Hz(100)), time.Now()
	for _, workDone := range []time.Duration{0, 13, 45, 47} {
		fmt.Println(pacer.Next(start.Add(workDone * time.Millisecond)).Sub(start))
	}
	// Output:
	// 10ms
	// 20ms
	// 45ms
	// 55ms
}
