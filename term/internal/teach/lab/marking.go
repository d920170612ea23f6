package lab

import (
	"context"
	"errors"
	"runtime"

	"github.com/fixstep/fixstep/term/internal/script"
)

// Mark checks every exercise of many folders, on all processors. A text that several students have handed in
// is checked once. Progress is told how many texts are done, of how many.
func Mark(ctx context.Context, folders []Folder, progress func(done, all int)) error {
	type handIn struct {
		exercise *Exercise
		text     string
	}
	first, copyOf := map[handIn]*Attempt{}, map[*Attempt]*Attempt{}
	var distinct []*Attempt
	for _, folder := range folders {
		defer folder.Close()
		for _, a := range folder {
			key := handIn{a.Exercise, string(a.source.Bytes())}
			switch original := first[key]; {
			case a.source.Err() != nil:
				distinct = append(distinct, a)
			case original != nil:
				copyOf[a] = original
			default:
				first[key] = a
				distinct = append(distinct, a)
			}
		}
	}
	isStopped := func() bool { return ctx.Err() != nil }
	checkTogether(distinct, isStopped, progress)
	for _, a := range distinct {
		if scriptError := new(script.Error); errors.As(a.Verdict.Err, &scriptError) && scriptError.IsByMachine {
			runtime.GC() // and try it alone, for it may have been stopped for what ran beside it
			a.take()
			a.Check(isStopped)
		}
	}
	for a, original := range copyOf {
		a.Verdict = original.Verdict
	}
	return context.Cause(ctx)
}

func checkTogether(attempts []*Attempt, isStopped func() bool, progress func(done, all int)) {
	running, finished := make(chan struct{}, runtime.GOMAXPROCS(0)), make(chan struct{})
	for _, a := range attempts {
		go func() {
			running <- struct{}{} // which waits for a free processor
			a.Check(isStopped)
			<-running
			finished <- struct{}{}
		}()
	}
	for done := range attempts {
		progress(done, len(attempts))
		<-finished
	}
}
