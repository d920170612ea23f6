package script

import (
	"math"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// assignments pairs each operator that has one with its form that assigns.
var assignments = map[syntax.Token]syntax.Token{
	syntax.PLUS: syntax.PLUS_EQ, syntax.MINUS: syntax.MINUS_EQ, syntax.STAR: syntax.STAR_EQ,
	syntax.SLASH: syntax.SLASH_EQ, syntax.SLASHSLASH: syntax.SLASHSLASH_EQ, syntax.PERCENT: syntax.PERCENT_EQ,
	syntax.AMP: syntax.AMP_EQ, syntax.PIPE: syntax.PIPE_EQ, syntax.CIRCUMFLEX: syntax.CIRCUMFLEX_EQ,
	syntax.LTLT: syntax.LTLT_EQ, syntax.GTGT: syntax.GTGT_EQ,
}

var comparisons = []syntax.Token{syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE}

// addOperators adds the hidden functions that stand in for operators. They check sizes,
// and where Starlark's numbers differ from Python's, they give what Python does.
func addOperators(all starlark.StringDict) {
	type operator func(m *Machine, op syntax.Token, a, b starlark.Value) (starlark.Value, error)
	add := func(name, op syntax.Token, apply operator) {
		all[hidden+name.String()] = hiddenBuiltin(func(m *Machine, args starlark.Tuple) (starlark.Value, error) {
			return apply(m, op, args[0], args[1])
		})
	}
	for op, assigning := range assignments {
		add(op, op, (*Machine).calculate)
		add(assigning, op, (*Machine).calculate)
	}
	add(syntax.PLUS_EQ, syntax.PLUS, (*Machine).addInPlace)
	for _, op := range comparisons {
		add(op, op, (*Machine).compare)
	}
	add(syntax.IN, syntax.IN, (*Machine).contains)
	add(syntax.NOT_IN, syntax.NOT_IN, (*Machine).contains)
}

// withoutBool turns True and False into 1 and 0.
func withoutBool(v starlark.Value) starlark.Value {
	switch truth, isBool := v.(starlark.Bool); {
	case !isBool:
		return v
	case bool(truth):
		return starlark.MakeInt(1)
	}
	return starlark.MakeInt(0)
}

// floats returns two numbers as floats, if at least one of them is a float.
func floats(a, b starlark.Value) (x, y float64, ok bool) {
	_, aIsFloat := a.(starlark.Float)
	_, bIsFloat := b.(starlark.Float)
	x, aIsNumber := starlark.AsFloat(a)
	y, bIsNumber := starlark.AsFloat(b)
	return x, y, aIsNumber && bIsNumber && (aIsFloat || bIsFloat)
}

func (m *Machine) calculate(op syntax.Token, a, b starlark.Value) (starlark.Value, error) {
	if _, formats := a.(starlark.String); !formats {
		a, b = withoutBool(a), withoutBool(b)
	}
	x, y, areFloats := floats(a, b)
	switch {
	case areFloats && op == syntax.SLASHSLASH && y != 0:
		return starlark.Float(floorDivide(x, y)), nil
	case areFloats:
		return starlark.Binary(op, a, b)
	}
	if err := m.budget.allow(resultSize(op, a, b)); err != nil {
		return nil, err
	}
	result, err := starlark.Binary(op, a, b)
	if err != nil {
		return nil, err
	}
	return result, checkDigits(result)
}

// floorDivide goes by the exact remainder, as Python does: 1 // 0.1 is 9, for that float
// is a little over a tenth.
func floorDivide(x, y float64) float64 {
	rest := math.Mod(x, y)
	whole := math.Round((x - rest) / y)
	if rest != 0 && (rest < 0) != (y < 0) {
		return whole - 1
	}
	return whole
}

// resultSize returns at least the size of what an operator would make.
func resultSize(op syntax.Token, a, b starlark.Value) float64 {
	_, aIsInt := a.(starlark.Int)
	_, bIsInt := b.(starlark.Int)
	format, aIsString := a.(starlark.String)
	switch {
	case op == syntax.STAR && aIsInt && !bIsInt:
		return resultSize(op, b, a)
	case op == syntax.STAR && bIsInt && !aIsInt:
		times, _ := starlark.AsFloat(b)
		return max(times, 0) * size(a)
	case op == syntax.PERCENT && aIsString:
		return size(a) + float64(strings.Count(string(format), "%"))*size(b)
	}
	return size(a) + size(b)
}

// addInPlace is +=, which makes a list longer and does not copy it.
func (m *Machine) addInPlace(op syntax.Token, a, b starlark.Value) (starlark.Value, error) {
	list, isList := a.(*starlark.List)
	if _, isIterable := b.(starlark.Iterable); !isList || !isIterable {
		return m.calculate(op, a, b)
	}
	extend, err := list.Attr("extend")
	if err != nil {
		return nil, err
	}
	_, err = starlark.Call(m.thread, checked(extend), starlark.Tuple{b}, nil)
	return list, err
}

// compare differs from Starlark's for NaN, which is not equal to anything, nor less or more.
func (m *Machine) compare(op syntax.Token, a, b starlark.Value) (starlark.Value, error) {
	a, b = withoutBool(a), withoutBool(b)
	if x, y, areFloats := floats(a, b); areFloats && (math.IsNaN(x) || math.IsNaN(y)) {
		return starlark.Bool(op == syntax.NEQ), nil
	}
	if err := m.budget.allow(min(size(a), size(b))); err != nil {
		return nil, err
	}
	holds, err := starlark.Compare(op, a, b)
	return starlark.Bool(holds), err
}

func (m *Machine) contains(op syntax.Token, item, collection starlark.Value) (starlark.Value, error) {
	searched := size(item)
	if _, isDict := collection.(*starlark.Dict); !isDict {
		searched += size(collection)
	}
	if err := m.budget.allow(searched); err != nil {
		return nil, err
	}
	return starlark.Binary(op, item, collection)
}
