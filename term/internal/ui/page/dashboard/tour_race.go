package dashboard

import (
	"fmt"
	"time"

	"github.com/fixstep/fixstep/term/internal/teach/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	lessonpage "github.com/fixstep/fixstep/term/internal/ui/page/lesson"
)

// A race opens the tour with the bug that the loop is there to cure. It is the first lesson's
// usual machine beside its fast one.
type race struct {
	app      *page.App
	end      page.Leave
	run      *lesson.Run
	playback float64

	backdrop              canvas.Backdrop[struct{}]
	header, words, footer canvas.Area
	box                   canvas.Pane
}

func newRace(app *page.App, end page.Leave) *race {
	s := &lesson.BuiltIn(lesson.Names[0]).Parts[0].Broken
	lanes := []lesson.Lane{s.Lanes[0], s.Lanes[len(s.Lanes)-1]}
	return &race{app: app, end: end, run: lesson.Start(lanes, nil), playback: s.Playback.PerSecond()}
}

func (r *race) Screen() keys.Screen          { return keys.Tour }
func (r *race) Work() (time.Duration, error) { return r.run.Work(), r.run.Err() }
func (r *race) Pace() page.Pace {
	return page.Pace{Rate: page.UsualRate, Idle: r.run.HasEnded()}
}

func (r *race) Press(p keys.Press) {
	switch p.Action {
	case keys.Next:
		r.app.TurnTo(newTour(r.app, r.end, 0))
	case keys.Previous:
		r.app.TurnTo(newRace(r.app, r.end)) // in case nothing comes before it
		r.end(-1)
	case keys.Back:
		r.end(0)
	default:
		return
	}
	r.run.Close()
}

func (r *race) Advance(elapsed time.Duration) {
	played := time.Duration(float64(min(elapsed, lessonpage.LongestFrame)) * r.playback)
	r.run.Play(played, r.app.SliceUsed)
}

func (r *race) Draw(c *canvas.Canvas, _ time.Duration) canvas.Area {
	rows := tourRows(c)
	r.backdrop.Draw(c, struct{}{}, func() canvas.Block {
		return canvas.Down(canvas.Space(&r.header, c.Width, 1), c.Box(&r.box, "", c.Width, c.Height-2-rows),
			canvas.Space(&r.words, c.Width, rows), canvas.Space(&r.footer, c.Width, 1))
	})
	lanes, height := lessonpage.LanesOf(r.run, false), (r.box.H+1)/2
	for i, pane := range r.box.Split([]int{height, height}) {
		lessonpage.DrawLane(lesson.Rows, lanes[i], lanes[i].Heading(pane))
	}
	words := "One game runs on two machines. It moves the runner a little in every frame, as most first games do."
	if r.run.HasEnded() {
		words = fmt.Sprintf("The faster machine drew more frames, so the same game ran %.1f times as fast. "+
			"The cure is to move the world in ticks, at one rate on every machine.",
			lanes[1].Latest().GameTime/lanes[0].Latest().GameTime)
	}
	drawTourWords(r.header, r.words, 1, "Why a loop needs care", words,
		c.KeyHint("► Press Enter to see a loop that does it right."))
	return r.footer
}
