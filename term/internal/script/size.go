package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"
)

// The limits on what one operation may take or make.
const (
	mostItems   = 1_000_000 // of lists and strings, counting those inside others
	mostNesting = 100
	mostBits    = 1 << 15
	mostDigits  = 9864 // which is about that many bits
)

var (
	errTooLarge = fmt.Errorf("this list, string or range is too large: "+
		"the limit is a million items, nested at most %d deep", mostNesting)
	errTooLong = errors.New("this number has grown too large: it has about ten thousand digits")
)

// size returns how many items and bytes a value holds, at every depth. It stops counting
// once that is over the limit, so a list that holds itself is only too large.
func size(v starlark.Value) float64 { return float64(sizeWithin(v, mostItems+1, mostNesting)) }

func sizeWithin(v starlark.Value, room, depth int) int {
	switch v := v.(type) {
	case starlark.Int:
		if _, small := v.Int64(); !small {
			return v.BigInt().BitLen() / 8
		}
	case *starlark.List, starlark.Tuple, *starlark.Dict:
		return sizeOfItems(v.(starlark.Iterable), room, depth)
	case starlark.String, starlark.Bytes, starlark.Sequence:
		return min(starlark.Len(v), room)
	}
	return 0
}

func sizeOfItems(collection starlark.Iterable, room, depth int) (total int) {
	if depth == 0 {
		return room
	}
	dict, isDict := collection.(*starlark.Dict)
	for item := range starlark.Elements(collection) {
		total += max(sizeWithin(item, room-total, depth-1), 1)
		if isDict && total < room {
			value, _, _ := dict.Get(item)
			total += sizeWithin(value, room-total, depth-1)
		}
		if total >= room {
			return room
		}
	}
	return total
}

func checkDigits(v starlark.Value) error {
	if _, isInt := v.(starlark.Int); isInt && size(v) > mostBits/8 {
		return errTooLong
	}
	return nil
}

// addChecks adds the hidden checks, and checked forms of Starlark's own functions.
func addChecks(all starlark.StringDict) {
	all[checkValue] = hiddenBuiltin(func(m *Machine, args starlark.Tuple) (starlark.Value, error) {
		return args[0], m.budget.allow(size(args[0]))
	})
	all[checkCalls] = hiddenBuiltin(func(_ *Machine, args starlark.Tuple) (starlark.Value, error) {
		return checkedIfMethod(args[0]), nil
	})
	for name, value := range starlark.Universe {
		_, isFunction := value.(*starlark.Builtin)
		if isFunction && !slices.Contains([]string{"len", "bool", "type", "set"}, name) {
			all[name] = checked(value)
		}
	}
}

func checkedIfMethod(v starlark.Value) starlark.Value {
	if method, ok := v.(*starlark.Builtin); ok && method.Receiver() != nil {
		return checked(method)
	}
	return v
}

// checked returns one of Starlark's functions or methods, with a check before each call.
func checked(function starlark.Value) *starlark.Builtin {
	own := function.(*starlark.Builtin)
	return starlark.NewBuiltin(own.Name(), func(
		thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
	) (starlark.Value, error) {
		budget := &machineOf(thread).budget
		touched := callSize(own, args, named)
		if own.Name() == "int" && touched > mostDigits {
			return nil, errTooLong
		}
		if err := budget.allow(touched); err != nil {
			return nil, err
		}
		if own.Name() == "sorted" {
			budget.extra += time.Duration(touched) * sortingWork
		}
		result, err := own.CallInternal(thread, args, named)
		if err != nil {
			return nil, err
		}
		if starlark.Len(result) > mostItems {
			return nil, errTooLarge
		}
		return checkedIfMethod(result), nil // getattr may have returned one
	})
}

// callSize returns at least the size of what a call would read or make.
func callSize(function *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (total float64) {
	for _, arg := range args {
		total += size(arg)
	}
	for _, pair := range named {
		total += size(pair[1])
	}
	receiver, _ := function.Receiver().(starlark.String)
	switch function.Name() {
	case "append", "extend", "pop", "get", "setdefault": // these do not read what is there already
		return total
	case "format":
		total *= float64(strings.Count(string(receiver), "{"))
	case "join", "replace":
		total *= float64(len(receiver) + 1)
	}
	return total + size(function.Receiver())
}
