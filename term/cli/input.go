package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// progressEvery is also how long a read must take before progress is shown.
const progressEvery = 400 * time.Millisecond

// An input is a file or standard input, which shows how far it has been read if
// that takes long and there is a terminal to show it on.
type input struct {
	file        *os.File
	name, doing string
	size, read  int64 // the first is zero if unknown
	progress    progressLine
	shownAt     time.Time
}

func openInput(path, doing string) (*input, error) {
	in := &input{file: os.Stdin, name: "standard input", doing: doing, shownAt: time.Now()}
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		in.file, in.name = file, path
	}
	if info, err := in.file.Stat(); err == nil && info.Mode().IsRegular() {
		if sameContents(info, statFile(os.Stdout)) {
			_ = in.file.Close()
			return nil, fmt.Errorf("standard output goes to the file that this run reads (%s): choose another name",
				in.name)
		}
		in.size = info.Size()
	}
	return in, nil
}

func (in *input) Read(data []byte) (int, error) {
	n, err := in.file.Read(data)
	in.read += int64(n)
	if time.Since(in.shownAt) > progressEvery && !isTerminal(in.file) {
		amount := fmt.Sprintf("%d MB", in.read/1e6)
		if in.size > 0 {
			amount = fmt.Sprintf("%d%%", 100*in.read/in.size)
		}
		in.progress.show(in.doing + ": " + amount)
		in.shownAt = time.Now()
	}
	return n, err
}

// close puts the input's name in front of any error that has come of reading it.
func (in *input) close(err error) error {
	in.progress.clear()
	if in.file != os.Stdin {
		_ = in.file.Close()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", in.name, err)
	}
	return nil
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
