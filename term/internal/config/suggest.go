package config

import "strings"

// Suggest says which of the names was probably meant, or else lists them all.
func Suggest(typed string, names []string) string {
	best, least := "", min(len(typed)/2+1, 4)
	for _, name := range names {
		if len(typed) < 40 && edits(typed, name) < least {
			best, least = name, edits(typed, name)
		}
	}
	if best == "" {
		return "there are " + strings.Join(names, ", ")
	}
	return "did you mean " + best + "?"
}

// edits returns the Levenshtein distance between two words.
func edits(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
