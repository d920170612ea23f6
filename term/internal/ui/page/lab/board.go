package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/script"
	"github.com/fixstep/fixstep/term/internal/teach/lab"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	lessonpage "github.com/fixstep/fixstep/term/internal/ui/page/lesson"
	"github.com/fixstep/fixstep/term/internal/ui/picture"
)

// plotRows is the least in which curves can be told apart.
const plotRows = 9

// A labBoard holds the parts of the lab's screen; one that the layout leaves out is empty.
type labBoard struct {
	backdrop canvas.Backdrop[labArrangement]
	labPlaces
}

type labPlaces struct {
	header, task, prompt, footer canvas.Area
	code, verdict, running       canvas.Pane
}

type labArrangement struct{ taskRows, codeRows, codeWidth, lanes int }

// layout puts the code beside the verdict, over the running loop. A narrow screen stacks
// them, and a low one loses first the running loop and then the code. Beside an editor, the code is left out.
func (b *labBoard) layout(c *canvas.Canvas, want labArrangement) canvas.Block {
	const leastVerdictWidth, usualVerdictHeight, leastBox = 32, 12, 3
	b.labPlaces = labPlaces{}
	w, h := c.Width, c.Height-3-want.taskRows
	var boxes []canvas.Block
	switch {
	case c.HasEditor:
		const verdictRows = 10
		running := max(h-verdictRows, leastBox)
		boxes = append(boxes, c.Box(&b.running, "", w, running), c.Box(&b.verdict, "", w, h-running))
		h = 0
	case w >= 76:
		top := min(max(want.codeRows+2, usualVerdictHeight, h/2), h-want.lanes-2)
		if top < 6 {
			top = h
		}
		left := min(max(want.codeWidth, 48), w-leastVerdictWidth)
		boxes = append(boxes, canvas.Across(c.Box(&b.code, "", left, top), c.Box(&b.verdict, "", w-left, top)))
		h -= top
	default:
		verdict := min(h, 8)
		code := min(want.codeRows+2, h-verdict)
		if code >= leastBox+2 {
			boxes = append(boxes, c.Box(&b.code, "", w, code))
			h -= code
		}
		if h-verdict < want.lanes+2 {
			verdict = h
		}
		boxes = append(boxes, c.Box(&b.verdict, "", w, verdict))
		h -= verdict
	}
	if h > 0 {
		boxes = append(boxes, c.Box(&b.running, "", w, h))
	}
	return canvas.Down(
		canvas.Space(&b.header, w, 1), canvas.Space(&b.task, w, want.taskRows), canvas.Down(boxes...),
		canvas.Space(&b.prompt, w, 1), canvas.Space(&b.footer, w, 1))
}

func (p *labPage) Draw(c *canvas.Canvas, _ time.Duration) canvas.Area {
	b, attempt := &p.board, p.attempt()
	first, lines := withoutHeading(attempt.Lines, cmp.Or(attempt.CommentMark(), "#"))
	want := labArrangement{
		taskRows: min(len(text.Wrap(attempt.Task, c.Width-2)), c.Height/3),
		codeRows: len(lines), codeWidth: picture.CodeWidth(lines), lanes: 1,
	}
	if p.showing != nil {
		want.lanes = len(p.showing.Lanes)
	} else if len(attempt.Verdict.Plot.Curves) > 0 {
		want.lanes = plotRows
	}
	b.backdrop.Draw(c, want, func() canvas.Block { return b.layout(c, want) })
	p.drawHeader(b.header)
	b.task.Inset(1).Paragraph(attempt.Task, canvas.Plain)
	drawAttempt(attempt, first, lines, b.code)
	if hints := p.hints(); p.hint > 0 && p.hint <= len(hints) {
		b.verdict.Title(fmt.Sprintf("hint %d of %d", p.hint, len(hints)), canvas.Bold|canvas.Cyan)
		b.verdict.Legend(text.Fitting(b.verdict.Bottom.W-2, "h goes on, esc closes"), canvas.Plain)
		b.verdict.Inset(1).Paragraph(hints[p.hint-1], canvas.Plain)
	} else {
		drawVerdict(attempt, b.verdict)
	}
	p.drawRunning(b.running)
	if !c.IsPicture {
		p.drawPrompt(b.prompt.Inset(1))
	}
	return b.footer
}

// withoutHeading leaves out the comment at the top of a file, which repeats the task. It
// returns the number of the first line that is left.
func withoutHeading(lines []string, mark string) (first int, rest []string) {
	isCode := func(line string) bool { return line != "" && !strings.HasPrefix(line, mark) }
	skipped := max(slices.IndexFunc(lines, isCode), 0)
	return skipped + 1, lines[skipped:]
}

func (p *labPage) drawHeader(a canvas.Area) {
	x := a.Label(1, 0, fmt.Sprintf(" lab %d/%d ", p.index+1, len(p.folder)), canvas.Bold|canvas.Reverse)
	x = a.Label(x+1, 0, p.attempt().Title, picture.Hero)
	solved := fmt.Sprintf("%d solved ", p.folder.Solved())
	left := a.W - 1 - len(p.folder) - len(solved)
	if left <= x {
		return
	}
	left = a.Label(left, 0, solved, canvas.Plain)
	for i, attempt := range p.folder {
		if attempt.Verdict.Solved {
			a.Set(left+i, 0, '█', canvas.Green)
		} else {
			a.Set(left+i, 0, '░', canvas.Faint)
		}
	}
}

func drawAttempt(attempt *lab.Attempt, first int, lines []string, pane canvas.Pane) {
	pane.Title(attempt.File, canvas.Bold)
	var scriptError *script.Error
	errors.As(attempt.Verdict.Err, &scriptError)
	listed := make([]picture.ListedLine, len(lines))
	for i, line := range lines {
		listed[i] = picture.ListedLine{Number: first + i, Text: line}
		if scriptError != nil && scriptError.Line == first+i && !attempt.IsChecking() {
			listed[i].Change = picture.ToChange
		}
	}
	from, to := picture.Listing(listed, pane.Area)
	if len(lines) > pane.H {
		pane.Figure(fmt.Sprintf("lines %d-%d of %d", from, to, len(attempt.Lines)), canvas.Plain)
	}
}

func drawVerdict(attempt *lab.Attempt, pane canvas.Pane) {
	v, a := &attempt.Verdict, &canvas.Flow{Area: pane.Inset(1)}
	var scriptError *script.Error
	switch {
	case attempt.IsChecking():
		pane.Title("checking...", canvas.Bold)
	case v.Solved:
		pane.Title("solved", canvas.Green|canvas.Bold)
		a.Write("This loop passes the exercise.", canvas.Green|canvas.Bold)
		if len(v.Later) > 0 {
			a.Write("It has other bugs, which are not this exercise's: "+lab.NamesOf(v.Later)+".", canvas.Plain)
		}
	case errors.As(v.Err, &scriptError):
		pane.Title("not solved: an error", picture.Alarm)
		a.Write(scriptError.InShort().Error(), picture.Alarm)
		a.Write(scriptError.Quote(), canvas.Bold)
	case v.Err != nil:
		pane.Title("not solved", picture.Alarm)
		a.Write("Not yet: "+text.Printable(v.Err.Error())+".", canvas.Plain)
	case attempt.IsSecret:
		pane.Title("not solved", picture.Alarm)
		a.Write("The check finds "+text.Count(len(v.Faults), "bug")+".", picture.Alarm)
		a.Write("Mending one can uncover another. If you are stuck, the hints name them, one at a time.", canvas.Plain)
	default:
		fault := &v.Faults[0]
		pane.Title("not solved", picture.Alarm)
		title, evidence := describeFault(fault)
		a.Write(title, canvas.Bold)
		a.Write(evidence, canvas.Plain)
		if len(v.Faults) > 1 {
			pane.Legend(cmp.Or(text.Fitting(pane.Bottom.W-2, "and "+lab.NamesOf(v.Faults[1:])),
				fmt.Sprint("and ", len(v.Faults)-1, " more")), picture.Alarm)
		}
		if a.W >= 44 && a.H > picture.ExhibitHeight(&fault.Exhibit) {
			picture.Exhibit(&fault.Exhibit, a.Part(0, 1, a.W, a.H))
		}
	}
}

func describeFault(fault *finding.Ruling) (title, evidence string) {
	return string(fault.ID) + ": " + fault.Title, fault.Evidence
}

// drawRunning stacks the lanes, and names them beside their pictures or, if there is one,
// in the title.
func (p *labPage) drawRunning(pane canvas.Pane) {
	const names = 8
	switch verdict := &p.attempt().Verdict; {
	case p.run != nil && p.run.Err() != nil && verdict.Err == nil: // so it is the picture that has failed
		pane.Inset(1).Paragraph("The picture has stopped: "+script.ForScreen(p.run.Err()).Words, canvas.Plain)
		return
	case p.run == nil && len(verdict.Plot.Curves) > 0:
		pane.Title("your "+verdict.Plot.Unit+", at each frame rate", canvas.Bold)
		picture.Exhibit(&verdict.Plot, pane.Inset(1))
		return
	case p.run == nil && p.attempt().IsProgram() && len(verdict.Faults) > 0:
		picture.Exhibit(&verdict.Faults[0].Exhibit, pane.Inset(1))
		return
	case p.run == nil || p.run.Err() != nil:
		pane.Inset(1).Label(0, 0, "Nothing is running.", canvas.Faint)
		return
	}
	lanes := lessonpage.LanesOf(p.run, p.app.IsStill || p.run.HasEnded())
	title, state := "your loop, running", p.Describe()
	if p.Paused {
		state = "PAUSED"
	}
	if len(lanes) == 1 {
		title += ": " + lanes[0].Name
		lessonpage.DrawLane(p.showing.View, lanes[0], pane.Area)
	} else {
		height := pane.H / len(lanes)
		for i, lane := range lanes {
			pane.Label(1, i*height+(height-1)/2, lane.Name, canvas.Bold)
			lessonpage.DrawLane(p.showing.View, lane, pane.Part(names, i*height, pane.W, height))
		}
	}
	end := pane.Title(title, canvas.Bold)
	pane.Figure(text.Fitting(pane.Top.W-end-3, state), canvas.Plain)
	pane.Legend(text.Fitting(pane.Bottom.W-2, p.attempt().Legend), canvas.Plain)
}

func (p *labPage) drawPrompt(a canvas.Area) {
	attempt := p.attempt()
	path := text.PrintableLine(attempt.Path())
	switch {
	case p.folder.FirstUnsolved() < 0:
		a.Label(0, 0, text.Fitting(a.W, "All solved! To test a loop of your own, in any language: fixstep check --help",
			"All solved!"), canvas.Green|canvas.Bold)
	case p.lastSaved != nil && p.lastSaved != attempt && !p.lastSaved.IsChecking():
		news, short, style := "Solved "+p.lastSaved.File+"!", "Solved!", canvas.Green|canvas.Bold
		if !p.lastSaved.Verdict.Solved {
			news, short, style = p.lastSaved.File+" is not solved.", "Not solved.", picture.Alarm
		}
		x := a.Label(0, 0, text.Fitting(a.W-len(attempt.File)-10, news, short), style)
		a.Label(x+1, 0, text.Fitting(a.W-x-1, "Now edit "+path+".", "Now edit "+attempt.File), canvas.Bold)
	default:
		a.Label(0, 0, text.Fitting(a.W, "► Open "+path+" in your editor. Each save is checked.",
			"► Edit and save "+path, "► Edit and save "+attempt.File), canvas.Bold)
	}
}
