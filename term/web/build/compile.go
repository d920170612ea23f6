package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A program is fixstep for a browser.
type program struct {
	wasm    []byte // gzipped
	runtime string // the JavaScript that Go's WebAssembly needs, from the toolchain that compiled it
}

// goTool runs the go command for a browser, and returns what it prints.
func goTool(dir string, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaints
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.String())
	}
	return strings.TrimSpace(string(printed)), nil
}

func findClone() (string, error) {
	goMod, err := goTool("", "env", "GOMOD")
	if err != nil {
		return "", err
	}
	clone := filepath.Dir(goMod)
	if _, err := os.Stat(filepath.Join(clone, "term", "web", "worker")); err != nil {
		return "", errors.New("run this in a clone of fixstep")
	}
	return clone, nil
}

func compile(clone string) (program, error) {
	scratch, err := os.MkdirTemp("", "fixstep-web-")
	if err != nil {
		return program{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "worker.wasm")
	_, buildErr := goTool(clone, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path,
		"./term/web/worker")
	goRoot, rootErr := goTool(clone, "env", "GOROOT")
	wasm, wasmErr := os.ReadFile(path)
	runtime, runtimeErr := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err := cmp.Or(buildErr, rootErr, wasmErr, runtimeErr); err != nil {
		return program{}, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only a wrong level is an error
	_, err = packer.Write(wasm)
	err = cmp.Or(err, packer.Close())
	return program{packed.Bytes(), string(runtime)}, err
}
