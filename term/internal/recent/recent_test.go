package recent

import "testing"

func TestTheLatestAreKeptInOrderAndInBoundedMemory(t *testing.T) {
	var list []int
	for n := range 10_000 {
		list = Append(list, n, Last(100))
		if kept := min(n+1, 100); len(list) < kept || list[len(list)-kept] != n+1-kept || cap(list) > 300 {
			t.Fatalf("after %d, there are %d in room for %d", n, len(list), cap(list))
		}
	}
}
