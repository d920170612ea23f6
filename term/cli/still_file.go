package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/image"
	"github.com/fixstep/fixstep/term/internal/ui/page"
)

// The limits of a GIF, at which one takes about a minute to make.
const (
	longestGIF            = time.Minute
	widestGIF, tallestGIF = 200, 60
)

// A format is the ending of a picture's name.
type format string

const svgFormat, pngFormat, gifFormat format = ".svg", ".png", ".gif"

// A pictureFile is where a still goes in place of standard output.
type pictureFile struct {
	path  string
	theme image.Theme
	force bool
}

func (f *pictureFile) format() format { return format(strings.ToLower(filepath.Ext(f.path))) }

// check refuses all that can be refused before the picture is made.
func (f *pictureFile) check(s *still) error {
	switch info, folder := statPath(f.path), statPath(filepath.Dir(f.path)); {
	case !slices.Contains([]format{svgFormat, pngFormat, gifFormat}, f.format()):
		return fmt.Errorf("--out: %.80q has to end in .svg, .png or .gif; for text, use > in place of --out", f.path)
	case f.format() == gifFormat && s.after > longestGIF:
		return errors.New("--still: a GIF may be up to 60s long")
	case f.format() == gifFormat && (s.width > widestGIF || s.height > tallestGIF):
		return fmt.Errorf("--size: a GIF may be up to %dx%d", widestGIF, tallestGIF)
	case folder == nil || !folder.IsDir():
		return fmt.Errorf("--out: there is no folder %s", filepath.Dir(f.path))
	case info != nil && !info.Mode().IsRegular():
		return fmt.Errorf("--out: %s is not a plain file: choose another name", f.path)
	case info != nil && !f.force:
		return fmt.Errorf("--out: %s exists: choose another name, or add --force", f.path)
	}
	return nil
}

// render runs an app, and returns the contents of the file.
func (f *pictureFile) render(cmd *cobra.Command, app *page.App, after time.Duration, c *canvas.Canvas) ([]byte, error) {
	c.IsPicture = true
	var contents []byte
	var lacking []rune
	var err error
	if f.format() == gifFormat {
		contents, lacking, err = f.film(app, after, c)
	} else {
		err = app.Still(after, c)
	}
	switch {
	case err != nil:
		return nil, err
	case f.format() == svgFormat:
		contents = image.SVG(withoutFooter(c), f.theme)
	case f.format() == pngFormat:
		contents, lacking, err = image.PNG(withoutFooter(c), f.theme)
	}
	if len(lacking) > 0 {
		say(cmd.ErrOrStderr(), fmt.Sprintf("the font has no %.20q, so that is drawn as boxes; "+
			"an .svg uses the viewer's fonts", string(lacking)))
	}
	return contents, err
}

func (f *pictureFile) film(app *page.App, length time.Duration, c *canvas.Canvas) ([]byte, []rune, error) {
	const between = time.Second / image.PicturesASecond
	var progress progressLine
	defer progress.clear()
	gif := image.NewGIF(f.theme)
	var due, latest time.Duration
	err := app.RunModelled(length, func(now, stalled time.Duration) error {
		if now < due && now < length {
			return nil
		}
		// The next is due a little early, so that rounding cannot put it off by a frame.
		latest, due = now, now.Round(between)+between-time.Millisecond
		progress.show(fmt.Sprintf("drawing: %.0f of %.0f s", now.Seconds(), length.Seconds()))
		app.Draw(c, stalled)
		return gif.Add(withoutFooter(c), now)
	})
	if err != nil {
		return nil, nil, err
	}
	return gif.End(latest)
}

// withoutFooter leaves out the last row, which every page keeps for its keys.
func withoutFooter(c *canvas.Canvas) *canvas.Canvas { return c.Rows(0, c.Height-1) }

func (f *pictureFile) write(contents []byte) error {
	mode := os.O_EXCL
	if f.force {
		mode = os.O_TRUNC
	}
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	_, err = file.Write(contents)
	return failed(errors.Join(err, file.Close()))
}
