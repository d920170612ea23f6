package cli

import (
	"fmt"
	"os"
)

// A progressLine is a line of standard error that is written over, if that is a terminal.
type progressLine struct{ width int }

// show takes a line of ASCII.
func (p *progressLine) show(words string) {
	if isTerminal(os.Stderr) {
		_, _ = fmt.Fprintf(os.Stderr, "\r%-*s", p.width, words)
		p.width = max(p.width, len(words))
	}
}

func (p *progressLine) clear() {
	if p.width > 0 {
		_, _ = fmt.Fprintf(os.Stderr, "\r%*s\r", p.width, "")
	}
}
