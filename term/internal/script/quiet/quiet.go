// Package quiet silences the standard logger, which fixstep does not use. Where address
// space is limited, Starlark logs a warning as it starts, and then works as well without.
//
// This has to be a package of its own, to start before Starlark does: of the packages
// whose imports are ready, Go starts the one whose path sorts first.
package quiet

import (
	"io"
	"log"
)

func init() { log.SetOutput(io.Discard) }
