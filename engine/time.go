package engine

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/engine/internal/timetext"
)

// ParseSeconds reads a time such as "12.5", "300ms", "1/3s" or "1m30s", from zero to a
// year, as cues and the duration setting do. A bare number is seconds.
func ParseSeconds(text string) (time.Duration, error) {
	d, ok := timetext.Parse(text, time.Second)
	if !ok {
		return 0, fmt.Errorf("%.40q is not a time such as 12.5s or 1m30s", text)
	}
	return d, nil
}
