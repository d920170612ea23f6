package page

import (
	"slices"
	"time"

	"github.com/fixstep/fixstep/term/internal/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// menu lists the lessons by their symptoms.
type menu struct {
	app     *App
	lessons []*lesson.Lesson
	chosen  int
	paused  bool // lessons open paused

	backdrop canvas.Backdrop[struct{}]
	list     canvas.Pane
	footer   canvas.Area
}

// newMenu returns the menu with a lesson chosen. A teacher's own is added to it.
func newMenu(app *App, start *lesson.Lesson) *menu {
	lessons, err := lesson.BuiltIn()
	if err != nil {
		panic("page: a built-in lesson is broken: " + err.Error())
	}
	m := &menu{app: app, lessons: lessons}
	if start == nil {
		return m
	}
	m.chosen = slices.Index(lesson.Names, start.Name)
	if start.Own {
		m.lessons, m.chosen = append(m.lessons, start), len(lessons)
	}
	return m
}

func (m *menu) screen() keys.Screen     { return keys.Menu }
func (m *menu) advance(_ time.Duration) {}
func (m *menu) work() time.Duration     { return 0 }
func (m *menu) failure() error          { return nil }
func (m *menu) pace() Pace              { return Pace{Idle: true} }

func (m *menu) press(p keys.Press) {
	switch p.Action {
	case keys.Previous:
		m.move(-1)
	case keys.Next:
		m.move(1)
	case keys.Choose:
		m.open()
	case keys.Begin:
		if m.paused { // a clicker has no Enter
			m.open()
		} else {
			m.move(1)
		}
	}
}

func (m *menu) move(by int) { m.chosen = (m.chosen + by + len(m.lessons)) % len(m.lessons) }

func (m *menu) open() {
	m.app.turnTo(newLessonPage(m.app, m.lessons[m.chosen], Start{Paused: m.paused}))
}

func (m *menu) draw(c *canvas.Canvas, _ time.Duration) canvas.Area {
	m.backdrop.Draw(c, struct{}{}, func() canvas.Block {
		return canvas.Down(c.Box(&m.list, "lessons: which of these is your bug?", c.Width, c.Height-1), canvas.Space(&m.footer, c.Width, 1))
	})
	a := m.list.Part(1, 0, m.list.W, m.list.H)
	titles, gap := m.groupTitles(), 0
	if a.H >= len(m.lessons)+len(titles) {
		gap = 1
	}
	names := 2 // the column at which they start
	if a.W >= 70 {
		names = 9
	}
	y := min(a.H-m.chosen-2, 0) - gap // scrolls to keep the choice in sight
	for i, l := range m.lessons {
		if title := titles[i]; title != "" {
			y += gap
			a.Part(0, 0, names-2, a.H).Label(0, y, title, picture.Hero)
		}
		style := canvas.Plain
		if i == m.chosen {
			style = canvas.Reverse
			a.Line(names, y, a.W, ' ', style)
			a.Set(names-1, y, '►', picture.Hero)
		}
		a.Part(max(a.Label(names, y, l.Name, style|canvas.Bold)+1, names+15), y, a.W, 1).Paragraph(l.Symptom, style)
		y++
	}
	return m.footer
}

// groupTitles returns the title of each group, by the place of its first lesson.
func (m *menu) groupTitles() map[int]string {
	titles, first := map[int]string{}, 0
	for _, group := range lesson.Groups {
		titles[first] = group.Title
		first += len(group.Names)
	}
	titles[first] = "yours"
	return titles
}
