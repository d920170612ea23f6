package page

import "github.com/fixstep/fixstep/term/internal/ui/keys"

// turnPage is for a clicker's two buttons. They go from lesson to lesson or, where lessons
// open paused, through a whole lecture: the question, the run and the fix of each part.
func (p *lessonPage) turnPage(action keys.Action) {
	menu := p.app.menu
	switch {
	case menu.paused && action == keys.Next:
		p.lectureOn()
	case menu.paused:
		p.lectureBack()
	case action == keys.Next:
		menu.move(1)
		menu.open()
	default:
		menu.move(-1)
		menu.open()
	}
}

func (p *lessonPage) lectureOn() {
	switch s := &p.state; {
	case s.waiting:
		p.goTo(Start{Part: s.part, Fixed: s.fixed})
	case !s.fixed:
		p.goTo(Start{Part: s.part, Fixed: true})
	case s.part < len(s.lesson.Parts)-1:
		p.goTo(Start{Part: s.part + 1, Paused: true})
	case p.app.menu.chosen == len(p.app.menu.lessons)-1: // that was the last
		p.app.menu.move(1)
		p.app.showMenu()
	default:
		p.app.menu.move(1)
		p.app.menu.open()
	}
}

func (p *lessonPage) lectureBack() {
	switch s, menu := &p.state, p.app.menu; {
	case s.fixed:
		p.goTo(Start{Part: s.part})
	case !s.waiting:
		p.goTo(Start{Part: s.part, Paused: true})
	case s.part > 0:
		p.goTo(Start{Part: s.part - 1, Fixed: true})
	case menu.chosen > 0:
		menu.move(-1)
		earlier := menu.lessons[menu.chosen]
		p.app.turnTo(newLessonPage(p.app, earlier, Start{Part: len(earlier.Parts) - 1, Fixed: true}))
	}
}
