package canvas

import (
	"slices"
	"testing"

	"github.com/charmbracelet/lipgloss"
)

func TestLipglossBecomesCells(t *testing.T) {
	c := New(3, 2, Unicode)
	c.All().Stamp(NewStyle().Bold(true).Foreground(lipgloss.Color("1")).Render("a") + "b" + NewStyle().Faint(true).Render("─") + "\n" +
		NewStyle().Reverse(true).Render("世") + "\x1b]0;title\a!")
	want := []Cell{{'a', Red | Bold}, {'b', Plain}, {'─', Faint}, {'世', Reverse}, {0, Reverse}, {'!', Plain}}
	if !slices.Equal(c.Cells, want) {
		t.Error(c.Cells)
	}
}

func TestALayoutPlacesItsPanes(t *testing.T) {
	var left, right Pane
	var footer Area
	var backdrop Backdrop[int]
	c, layouts := New(20, 4, ASCII), 0
	for range 2 {
		backdrop.Draw(c, 0, func() Block {
			layouts++
			return Down(Across(c.Box(&left, "a", 8, 3), c.Box(&right, "", 12, 3)), Space(&footer, 20, 1))
		})
		left.Label(0, 0, "much too long", Plain)
		right.Figure("7", Plain)
		right.Bar(0, 2.5, Plain)
		footer.Label(0, 0, "café\x1b[2J →", Plain)
	}
	if want := "+- a --++------ 7 -+\n|much t||###       |\n+------++----------+\ncafe[2J >           \n"; c.String() != want || layouts != 1 {
		t.Errorf("after %d layouts:\n%s", layouts, c)
	}
}
func TestANumberIsNeverCut(t *testing.T) {
	c := New(10, 4, ASCII)
	c.All().Label(0, 0, "took 12345 ms", Plain)
	c.All().Right(1, "10000 of 16 ms", Plain)
	c.All().Label(0, 2, "1 ms, and more", Plain)
	c.All().Row(3).Paragraph("a 1234567 b", Plain)
	if want := "took\n  of 16 ms\n1 ms, and\na      ...\n"; c.Printed(PlainText) != want {
		t.Errorf("%q", c.Printed(PlainText))
	}
}
