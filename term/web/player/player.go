package player

import (
	"io"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/keys"
)

// replayAfter is how long a figure stays at its end, or runs on after its stall, before it starts again.
const replayAfter = 4 * time.Second

// A Request is all that has happened since the last one.
type Request struct {
	Open      *Opening `json:"open"`
	Code      *string  `json:"code"` // what the editor now holds
	Inputs    []Input  `json:"inputs"`
	Columns   int      `json:"columns"`
	Rows      int      `json:"rows"`
	ElapsedMs float64  `json:"elapsedMs"`
}

// An Opening starts a show from its beginning.
type Opening struct {
	Show        Show   `json:"show"`
	Code        string `json:"code"`        // as its author wrote it, to run if the editor's has an error
	StandsStill bool   `json:"standsStill"` // so a figure is held at its moment, and a whole page is paused
}

// An Input is a key or, if that is empty, a turn of a dial.
type Input struct {
	Key  keys.Key `json:"key"`
	Dial string   `json:"dial"`
	To   string   `json:"to"`
}

// A Player runs one show at a time. Its first request has to open one.
type Player struct {
	opening Opening
	code    string // what the editor holds
	file    string // what the page reads
	subject subject
	clock   clock
	canvas  *canvas.Canvas

	isHeld    bool // a figure, at its moment
	isTouched bool // by a key or a dial, so it no longer starts again by itself
}

// Answer carries out a request. The canvas is nil if it has not changed. An error is one in the show itself.
func (p *Player) Answer(r Request) (Status, *canvas.Canvas, error) {
	if r.Open != nil {
		p.opening, p.code, p.canvas = *r.Open, r.Open.Code, nil
		p.isHeld = r.Open.StandsStill && r.Open.Show.isFigure()
	}
	if r.Code != nil {
		p.code = *r.Code
	}
	isResized := p.resize(r.Columns, r.Rows)
	hasNews := isResized || r.Open != nil || r.Code != nil || len(r.Inputs) > 0
	isStillOutdated := p.isHeld && hasNews // a still is the end of a run, so any news takes a new one
	if r.Open != nil || isStillOutdated || p.isOver() {
		if err := p.open(); err != nil {
			return Status{}, nil, err
		}
	} else if r.Code != nil {
		p.save()
		p.resume()
	}
	if p.isHeld && len(r.Inputs) == 0 {
		return p.hold(hasNews)
	}
	p.isHeld = false
	return p.play(r, hasNews)
}

func (p *Player) play(r Request, hasNews bool) (Status, *canvas.Canvas, error) {
	if startsPaused := r.Open != nil && r.Open.StandsStill && !r.Open.Show.isFigure(); startsPaused {
		p.subject.app().Press("space")
	}
	for _, input := range r.Inputs {
		p.obey(input)
	}
	hasMoved := p.clock.pass(time.Duration(r.ElapsedMs * float64(time.Millisecond)))
	if !hasMoved && !hasNews {
		return p.status(), nil, nil
	}
	p.subject.app().Draw(p.canvas, p.clock.stalled())
	return p.status(), p.cropped(), nil
}

// open starts with the author's code, and then saves the editor's over it.
func (p *Player) open() error {
	if p.subject != nil {
		p.subject.close()
	}
	show := &p.opening.Show
	p.file = show.File.with(p.opening.Code)
	source := script.NewSource(show.File.Name, sizeLimit(show.Kind), func() (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(p.file)), nil
	})
	opened, err := openSubject(show, source)
	if err != nil {
		return err
	}
	p.subject, p.isTouched = opened, false
	p.clock = clock{app: opened.app(), isModelled: show.isFigure()}
	opened.app().Host = &p.clock
	p.save()
	return nil
}

func sizeLimit(kind Kind) int {
	if kind == Lesson {
		return config.MaxFileSize
	}
	return script.MaxSize
}

// save gives the page the editor's code, as saving its file would.
func (p *Player) save() {
	p.file = p.opening.Show.File.with(p.code)
	p.subject.app().Poll()
	if p.subject.app().Poll() { // a text is taken on its second reading
		p.clock.hurry()
	}
}

// resume is for a new script, which would look dead if it stayed paused. A lesson starts again by itself.
func (p *Player) resume() {
	if p.opening.Show.Kind == Visualizer && p.clock.isIdle() && p.subject.failure() == nil {
		p.subject.app().Press("space")
	}
}

func (p *Player) hold(hasNews bool) (Status, *canvas.Canvas, error) {
	if !hasNews {
		return p.status(), nil, nil
	}
	app := p.subject.app()
	if app.Still(p.opening.Show.Moment, p.canvas) != nil { // the status has the error
		app.Draw(p.canvas, 0)
	}
	return p.status(), p.cropped(), nil
}

// willReplay reports whether the show starts again by itself, so that a reader who comes late still sees it.
func (p *Player) willReplay() bool {
	return p.opening.Show.isFigure() && !p.isHeld && !p.isTouched && p.subject.failure() == nil
}

func (p *Player) isOver() bool {
	show := &p.opening.Show
	hasObeyedItsCues := show.Settings.Find(config.NameAt) != nil && p.clock.played > show.Moment+replayAfter
	return p.willReplay() && (p.clock.idleFor > replayAfter || hasObeyedItsCues)
}

func (p *Player) obey(input Input) {
	p.isTouched = true
	if input.Key == "" {
		p.subject.turn(input.Dial, input.To)
		return
	}
	p.subject.app().Press(input.Key)
	if keys.Urgent(input.Key) {
		p.clock.hurry()
	}
}

// hiddenRows returns how many rows of a page are left out, for the browser has its own. Every footer gives
// way to buttons. The lab's header and prompt are about the other exercises, and about files.
func (p *Player) hiddenRows() (above, below int) {
	if p.opening.Show.Kind == Exercise {
		return 1, 2
	}
	return 0, 1
}

func (p *Player) resize(columns, rows int) (hasChanged bool) {
	above, below := p.hiddenRows()
	if p.canvas != nil && p.canvas.Width == columns && p.canvas.Height == above+rows+below {
		return false
	}
	show := &p.opening.Show
	p.canvas = canvas.New(columns, above+rows+below, canvas.Unicode)
	p.canvas.IsPicture = show.isFigure() || show.Kind != Visualizer // whose tour speaks of keys
	p.canvas.HasEditor = true
	return true
}

func (p *Player) cropped() *canvas.Canvas {
	above, below := p.hiddenRows()
	return p.canvas.Rows(above, p.canvas.Height-below)
}
