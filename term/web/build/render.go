package main

import (
	"bytes"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/canvas"
	"github.com/fixstep/fixstep/term/internal/ui/image"
	"github.com/fixstep/fixstep/term/web/player"
)

//go:embed site/page.html site/style.css site/*.js site/worker/worker.js
var site embed.FS

// A look is how cells are painted. It is that of a slide, and site/types.js has its other half.
type look struct {
	Cell struct {
		Width    int `json:"width"`
		Height   int `json:"height"`
		TypeSize int `json:"typeSize"`
		Baseline int `json:"baseline"`
	} `json:"cell"`
	Bold    canvas.Style     `json:"bold"`
	Reverse canvas.Style     `json:"reverse"`
	Shapes  map[rune]shape   `json:"shapes"`
	Themes  map[string]theme `json:"themes"`
}

type shape struct {
	Path  string  `json:"path"`
	Cover float64 `json:"cover"`
}

type theme struct {
	Paper string   `json:"paper"`
	Inks  []string `json:"inks"` // by style
}

func lookOfSlides() (l look) {
	l.Cell.Width, l.Cell.Height = image.CellWidth, image.CellHeight
	l.Cell.TypeSize, l.Cell.Baseline = image.TypeSize, image.Baseline
	l.Bold, l.Reverse = canvas.Bold, canvas.Reverse
	l.Shapes, l.Themes = map[rune]shape{}, map[string]theme{}
	for r, s := range image.Shapes {
		l.Shapes[r] = shape{string(s.AppendPath(nil, image.Point{})), s.Cover}
	}
	for name, colours := range image.Themes {
		t := theme{Paper: image.Hex(colours.Paper)}
		for style := range canvas.Style(canvas.Styles) {
			t.Inks = append(t.Inks, image.Hex(colours.Ink(style)))
		}
		l.Themes[name] = t
	}
	return l
}

// importMap lets the scripts import each other from within the one file.
type importMap struct {
	Imports map[string]string `json:"imports"`
}

func render(c *contents, p program) ([]byte, error) {
	scripts, _ := fs.Glob(site, "site/*.js")
	modules := importMap{map[string]string{}}
	for _, script := range scripts {
		modules.Imports["#site/"+path.Base(script)] = "data:text/javascript;base64," +
			base64.StdEncoding.EncodeToString([]byte(text.BuiltIn(site, script)))
	}
	modulesJSON, _ := json.Marshal(modules)
	functions := template.FuncMap{
		"lines":   func(code string) string { return strings.TrimSuffix(code, "\n") },
		"plusOne": func(i int) int { return i + 1 },
		"showOf":  inJSON[player.Show],
		"sizeOf":  inJSON[size],
		"linkTo": func(id string) template.URL {
			return template.URL("#" + (&url.URL{Fragment: id}).EscapedFragment())
		},
	}
	var page bytes.Buffer
	layout := template.Must(template.New("page").Funcs(functions).Parse(text.BuiltIn(site, "site/page.html")))
	err := layout.Execute(&page, struct {
		*contents
		Mark, ImportMap, Wasm template.HTML
		Style                 template.CSS
		Look                  look
		Worker                string
	}{
		contents:  c,
		Mark:      mark,
		ImportMap: template.HTML(fmt.Sprintf(`<script type="importmap">%s</script>`, modulesJSON)),
		Wasm:      template.HTML(base64.StdEncoding.EncodeToString(p.wasm)),
		Style:     template.CSS(text.BuiltIn(site, "site/style.css")),
		Look:      lookOfSlides(),
		Worker:    strings.Join([]string{p.runtime, text.BuiltIn(site, "site/worker/worker.js")}, "\n"),
	})
	return page.Bytes(), err
}

func inJSON[T player.Show | size](value T) (string, error) {
	data, err := json.Marshal(value)
	return string(data), err
}
