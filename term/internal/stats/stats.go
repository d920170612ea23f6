// Package stats holds the few measures of a list of numbers that several packages need.
package stats

import "slices"

// Percentile is zero if there are no values.
func Percentile(values []float64, percent int) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}

// Median is the lower one, of an even number of values.
func Median(values []float64) float64 { return Percentile(values, 50) }

// Steps returns how far each value is from the one before.
func Steps(values []float64) (steps []float64) {
	for i := 1; i < len(values); i++ {
		steps = append(steps, values[i]-values[i-1])
	}
	return steps
}
