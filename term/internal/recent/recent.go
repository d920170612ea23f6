// Package recent keeps the latest items of a list that would otherwise grow without end.
package recent

import "slices"

// Append appends an item. When the list's memory is full, and a third of it or more is too
// old to keep, that part makes room; otherwise the list grows. So the list stays a plain
// slice, oldest first, with at least as many items as keep says, and at most about twice that.
func Append[Item any](list []Item, item Item, keep func() int) []Item {
	if len(list) == cap(list) {
		if old := len(list) - keep(); old > len(list)/3 {
			list = slices.Delete(list, 0, old)
		}
	}
	return append(list, item)
}

// Last is a keep for a fixed number of items.
func Last(count int) func() int { return func() int { return count } }
