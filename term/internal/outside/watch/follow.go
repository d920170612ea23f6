package watch

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/fixstep/fixstep/term/internal/outside/rows"
)

// followEvery is how often a file is looked at once all of it has been read.
const followEvery = 40 * time.Millisecond

// FromFile starts to read a file from its start, and goes on as it grows. It waits for
// one that does not exist. If the file is cut short or replaced, that is a new run.
func FromFile(path string, options rows.Options) *Feed {
	f := newFeed(options)
	ctx := f.stopped
	go func() {
		err := f.follow(ctx, path)
		for errors.Is(err, errNewRun) {
			f.Restart()
			err = f.follow(ctx, path)
		}
		if ctx.Err() == nil {
			f.end(err)
		}
	}()
	return f
}

var errNewRun = errors.New("the file has started again")

func (f *Feed) follow(ctx context.Context, path string) error {
	file, err := os.Open(path)
	for errors.Is(err, fs.ErrNotExist) && wait(ctx) {
		f.change(func(s *Status) { s.Missing = true })
		file, err = os.Open(path)
	}
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	f.change(func(s *Status) { s.Missing = false })
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular(): // such as a named pipe
		return f.read(file)
	}
	return f.read(&growingFile{ctx: ctx, file: file, opened: info})
}

func wait(ctx context.Context) (goesOn bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(followEvery):
		return true
	}
}

// A growingFile is a reader that waits at its file's end.
type growingFile struct {
	ctx    context.Context
	file   *os.File
	opened fs.FileInfo
	offset int64
	last   []byte // the bytes just before the offset
}

func (g *growingFile) Read(data []byte) (int, error) {
	const remembered = 256
	for {
		n, err := g.file.ReadAt(data, g.offset)
		switch {
		case g.wasRewritten():
			return 0, errNewRun
		case n > 0:
			g.offset += int64(n)
			g.last = append(g.last, data[max(n-remembered, 0):n]...)
			g.last = g.last[max(len(g.last)-remembered, 0):]
			return n, nil
		case !errors.Is(err, io.EOF):
			return 0, err
		case g.wasReplaced():
			return 0, errNewRun
		}
		goesOn := wait(g.ctx)
		if !goesOn {
			return 0, io.EOF
		}
	}
}

// wasRewritten goes by the bytes, for a file may have grown past its old size again.
func (g *growingFile) wasRewritten() bool {
	now := make([]byte, len(g.last))
	n, _ := g.file.ReadAt(now, g.offset-int64(len(now)))
	return !bytes.Equal(now[:n], g.last)
}

// wasReplaced is false for a file that is gone, whose last picture then stays.
func (g *growingFile) wasReplaced() bool {
	info, err := os.Stat(g.file.Name())
	return err == nil && !os.SameFile(info, g.opened)
}
