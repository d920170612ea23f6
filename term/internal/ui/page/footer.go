package page

import (
	"slices"
	"unicode/utf8"

	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

// hints holds each screen's footer entries. The last two, help and quit, always show.
var hints = func() map[keys.Screen][]keys.Binding {
	all := map[keys.Screen][]keys.Binding{}
	for _, screen := range keys.Screens {
		all[screen] = slices.DeleteFunc(keys.On(screen), func(b keys.Binding) bool { return b.Hint == "" })
	}
	return all
}()

func hintWidth(b keys.Binding) int { return utf8.RuneCountInString(b.Label) + len(b.Hint) + 3 }

// drawFooter writes as many hints as fit.
func drawFooter(a canvas.Area, screen keys.Screen) {
	list := hints[screen]
	optional := len(list) - 2
	x, room := 1, a.W+1-hintWidth(list[optional])-hintWidth(list[optional+1])
	for i, b := range list {
		if i >= optional || x+hintWidth(b) <= room {
			x = a.Label(a.Label(x, 0, b.Label, canvas.Bold)+1, 0, b.Hint, canvas.Plain) + 2
		}
	}
}
