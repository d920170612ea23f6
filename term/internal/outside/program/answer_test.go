package program

import (
	"strings"
	"testing"

	"github.com/fixstep/fixstep/term/internal/outside/rows"
)

func TestALineAsPeoplePrintIt(t *testing.T) {
	want := rows.Row{Ticks: 2, X: -14.5, HasTicks: true, HasX: true}
	for _, text := range []string{
		"ticks=2 x=-14.5", "x=-1.45e1 ticks=2", "ticks=2\tx=-14.5\r", "\ufeffticks=2 x=-14.5", "Ticks=2.0 X=-14.5",
		"ticks= 2 x= -14.5", "ticks = 2, x = -14.5;", "ticks=2,x=-14.5", `[info] "game" said: ticks=2 total_ticks=90 x=-14.5 pos.x=3 note="a x=1"`,
		`ticks=2 v=["a"] x=-14.5`, "\x1b[32mticks=\x1b[1m2\x1b[0m x=-14.5\x1b[0m", `msg=frame (ticks=2, x=-14.5)`,
	} {
		if got, err := parseAnswer(text); got != want || err != nil {
			t.Errorf("%q is %+v, %v", text, got, err)
		}
	}
	if got, _ := parseAnswer("ticks=0 presses=3"); got != (rows.Row{Presses: 3, HasTicks: true, HasPresses: true}) {
		t.Errorf("got %+v", got)
	}
}

func TestOtherLinesArePassedOver(t *testing.T) {
	for _, text := range []string{"", "hello", "x=3", "total_ticks=4", "ticks: 3", "world.ticks=3", "= = =", "config: max-ticks=5"} {
		if got, err := parseAnswer(text); got.HasTicks || err != nil {
			t.Errorf("%q is a frame: %v", text, err)
		}
	}
}

func TestABadValueIsNamed(t *testing.T) {
	for text, says := range map[string]string{
		"ticks=1 x=14,5": "decimal point", "ticks=1 x=nan": "not a number", "ticks=-1": "whole number",
		"ticks=0.5": "whole number", "ticks=1e30": "whole number", "ticks=": "not a number",
	} {
		if _, err := parseAnswer(text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", text, err, says)
		}
	}
}
