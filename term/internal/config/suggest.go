package config

import "strings"

// Suggest says which of the names was probably meant, or else lists them all.
func Suggest(typed string, names []string) string {
	if nearest, found := Nearest(typed, names); found {
		return "did you mean " + nearest + "?"
	}
	return "there are " + strings.Join(names, ", ")
}

// Nearest returns the name that was probably meant, if any is near enough.
func Nearest(typed string, names []string) (nearest string, found bool) {
	const longest = 40
	least := min(len(typed)/2+1, 4)
	for _, name := range names {
		if len(typed) < longest && len(name) < longest && edits(typed, name) < least {
			nearest, least = name, edits(typed, name)
		}
	}
	return nearest, nearest != ""
}

// edits returns how many letters must be added, dropped, changed or swapped with a
// neighbour to turn one word into the other.
func edits(a, b string) int {
	cost := make([][]int, len(a)+1) // of turning a[:i] into b[:j]
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				cost[i][j] = cost[i-2][j-2] + 1
			default:
				cost[i][j] = min(cost[i-1][j-1], cost[i-1][j], cost[i][j-1]) + 1
			}
		}
	}
	return cost[len(a)][len(b)]
}
