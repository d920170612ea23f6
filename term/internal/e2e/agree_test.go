//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fixstep/fixstep/term/internal/e2e/samples"
)

func TestAnalyzeWatchAndFramesAgreeOnEverySample(t *testing.T) {
	t.Parallel()
	for name, text := range samples.All() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "sample")
			must(t, os.WriteFile(path, []byte(text), 0o666))
			file, err := os.Open(path)
			must(t, err)
			defer func() { _ = file.Close() }()
			watching := setup{w: 500, h: 30, stdin: file}.open(t, "watch")

			report, err := exec.Command(binary, "analyze", path, "--json").CombinedOutput()
			if err != nil {
				refusal := strings.TrimSpace(strings.TrimPrefix(string(report), "fixstep: "+path))
				traced, err := exec.Command(binary, "trace", "--frames", path).CombinedOutput()
				if exitCode(err) != 2 || string(traced) != string(report) {
					t.Errorf("analyze says %s, and trace says %.200s", report, traced)
				}
				watching.shows("cannot be read as it is")
				watching.press("q").exits(2)
				watching.until(refusal, func() bool { return strings.Contains(watching.text(), refusal) })
				return
			}
			var analysed struct {
				Frames int
				Total  float64 `json:"total_ms"`
			}
			must(t, json.Unmarshal(report, &analysed))
			var total time.Duration
			traced := rowsOf(t, output(t, "trace", "--frames", path))
			for _, row := range traced {
				total += frameTime(row)
			}
			if len(traced) != analysed.Frames || float64(total)/1e6 != analysed.Total {
				t.Errorf("analyze has %+v, and trace %d frames in %v", analysed, len(traced), total)
			}
			watching.shows("The input has ended")
			watching.press("q").exits(0)
			watching.shows(fmt.Sprintf("Frames %d in ", analysed.Frames))
		})
	}
}
