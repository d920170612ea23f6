package text

import (
	"bytes"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's bytes as UTF-8, by its byte order mark if it has one.
func Decode(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}

// FromBytes is Decode for a whole file. Bytes that are not UTF-8 become the replacement character.
func FromBytes(file []byte) string {
	decoded, _ := io.ReadAll(Decode(bytes.NewReader(file))) // neither reader can fail
	return strings.ToValidUTF8(string(decoded), string(utf8.RuneError))
}

// BuiltIn returns a file that is part of the program. A clone on Windows may have given it CRLF.
func BuiltIn(files fs.FS, path string) string {
	data, err := fs.ReadFile(files, path)
	if err != nil {
		panic(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
