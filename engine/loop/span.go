package loop

import "time"

// A span is an exact length of time: ns plus part/per of one more nanosecond.
// All spans with a part that meet in one sum share the same per.
//
// Banking elapsed*num against a cost of den*1e9 is just as exact, but a long
// frame at a fine rate overflows it. A span lasts as long as a Duration.
type span struct {
	ns        time.Duration
	part, per int64
}

func whole(d time.Duration) span { return span{ns: d} }

func (a span) less(b span) bool { return a.ns < b.ns || a.ns == b.ns && a.part < b.part }

func (a span) plus(b span) span {
	sum := span{a.ns + b.ns, a.part + b.part, max(a.per, b.per)}
	if sum.part > 0 && sum.part >= sum.per {
		sum.ns, sum.part = sum.ns+1, sum.part-sum.per
	}
	return sum
}

func (a span) minus(b span) span {
	difference := span{a.ns - b.ns, a.part - b.part, max(a.per, b.per)}
	if difference.part < 0 {
		difference.ns, difference.part = difference.ns-1, difference.part+difference.per
	}
	return difference
}

// divide returns how many times b fits into a, and what is left. It is long
// division in base two, so an hour of microsecond ticks takes 32 rounds.
func (a span) divide(b span) (times int64, rest span) {
	if a.less(b) || b.ns == 0 { // the second is a Loop that was never configured
		return 0, a
	}
	times, rest = a.divide(b.plus(b))
	if rest.less(b) {
		return 2 * times, rest
	}
	return 2*times + 1, rest.minus(b)
}

func (a span) float() float64 {
	if a.part == 0 {
		return float64(a.ns)
	}
	return float64(a.ns) + float64(a.part)/float64(a.per)
}
