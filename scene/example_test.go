package scene_test

import (
	"fmt"

	"github.com/fixstep/fixstep/scene"
)

func Example() {
	world, _ := scene.New("track", 1, 1)
	twin := world.Clone()
	for _, w := range []*scene.World{world, twin} {
		w.Keep()
		w.Step(0.25)
	}
	fmt.Println(world.Previous(), world.Current(), world.Hash() == twin.Hash())
	// Output: [{0 0.5}] [{0.25 0.5}] true
}
