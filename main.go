// Command fixstep makes the fixed-timestep game loop visible in a terminal.
package main

import (
	_ "embed"
	"os"

	"github.com/fixstep/fixstep/term/cli"
)

//go:embed config.yaml
var defaults []byte

// version is set by the linker in a release.
var version string

func main() {
	os.Exit(cli.Main(cli.Program{Defaults: defaults, Version: version}, os.Args[1:]))
}
