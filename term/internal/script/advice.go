package script

import "regexp"

// An advice is plain words for whatever matches a pattern. They may quote its groups, as $1.
type advice struct{ pattern, words string }

// advise returns the words of the first advice that fits. Patterns are compiled only
// here, so a run with no error never pays for them.
func advise(table []advice, subject string) (words string, found bool) {
	for _, a := range table {
		pattern := regexp.MustCompile(a.pattern)
		if groups := pattern.FindStringSubmatchIndex(subject); groups != nil {
			return string(pattern.ExpandString(nil, a.words, subject, groups)), true
		}
	}
	return "", false
}

// missingSyntax is matched against a line that does not parse, with its strings emptied.
var missingSyntax = []advice{
	{`^\s*(import|from)\s+(math|random)\b`,
		"delete this line: math is there already, as in math.sqrt(x), and so is random()"},
	{`^\s*(import|from)\s+time\b`,
		"Starlark has no import: delete the line, and write now() for the time and sleep(seconds) to wait"},
	{`^\s*(import|from)\s`,
		"Starlark has no import: a script has math and the loop's own functions, and reaches nothing else"},
	{`^\s*load\b`, "load is refused: a script is one file, and reaches no other"},
	{`^\s*class\s`, `Starlark has no class: use plain variables, or a dict such as {"x": 0}, and def for functions`},
	{`^\s*(global|nonlocal)\s`,
		"Starlark has no $1: return the new value from the function, or keep it in a dict or a list"},
	{`^\s*(try|except|finally)\b`, "Starlark has no try: test first with if"},
	{`^\s*(raise|assert)\b`, `Starlark has no $1: write if ...: fail("why")`},
	{`^\s*del\s`, "Starlark has no del: write items.pop(key)"},
	{`^\s*(with|yield|async|await)\b`, "Starlark has no $1: write a plain def that returns its result"},
	{`^\s*else\s+if\b`, "write elif for else if"},
	{`^\s*(var|let|const|float|double|int)\s+(\w+)\s*=`, "a variable needs no $1: write $2 = ..."},
	{`^\s*//|/\*|\s//\s*\w+\s+\w`, "a comment starts with #"},
	{`^\s*(While|For|If|Else|Def)\b`, "write $1 in lower case"},
	{`=([<>])`, "write $1= for =$1"},
	{`\?`, "Starlark has no ? and :, so write a if test else b"},
	{`\b\d[\d.]*(f|ms|s)\b`, "a number takes no $1 after it, and times are in seconds: write 0.25"},
	{`[\w)\]]\s*\*\*`, "Starlark has no **: write math.pow(a, b), or a * a"},
	{`\b[fF]""`, `Starlark has no f-strings: write "x is {}".format(x), or "x is %s" % x`},
	{`\bis\s+not\b`, "Starlark has no `is not`: write !="},
	{`\bis\b`, "Starlark has no `is`: write =="},
	{`^\s*([\w.\[\]"]+)\s*=\s*([\w.\[\]"]+)\s*=[^=]`,
		"Starlark has no a = b = c: give $1 and $2 a line each, or write $1, $2 = value, value"},
	{`^\s*(if|elif|while)\s[^(]*[^=!<>(]=[^=]`, "= gives a value: to compare, write =="},
	{`(\w+)\s*(\+|-)(\+|-)\s*;?\s*$`, "Starlark has no $2$3: write $1 $2= 1"},
	{`&&`, "write and for &&"},
	{`\|\|`, "write or for ||"},
	{`!($|[^=])`, "write not for !"},
	{`:=`, "Starlark has no :=: give the name its value on a line of its own"},
	{`\d_\d`, "Starlark has no _ in numbers: write the digits together"},
	{`[“”‘’]`, `these are a word processor's quotes: write " or '`},
	{`[\w(]\(?[^\[\]]*\sfor\s[^\[\]]*\)`,
		"Starlark has no generators: put square brackets around the for, to make a list"},
	{`^\s*def\s.*(\w\s*:\s*\w.*\)|->)|^\s*\w+\s*:\s*\w+\s*=`, "Starlark has no type hints: leave them out"},
	{`^\s*(if|elif|else|while|for|def)\b[^:]*$`, "a line that starts with $1 has to end with a colon"},
}

// syntaxMessages is matched against what the parser says.
var syntaxMessages = []advice{
	{`character '\\u00a0'`,
		"this line has a no-break space, as a web page leaves in copied text: type its spaces again"},
	{`does not associate`, "Starlark has no chained comparisons: write a < x and x < b"},
	{`want indent`, "this line has to be indented further than the one that ends with a colon"},
	{`^got indent`, "this line is indented further than the one before it, which opens no block"},
	{`^unindent`, "this line's indentation lines up with no line above it; do not mix tabs and spaces"},
	{`^got else`, "this else has no if: check its indentation; a loop takes no else in Starlark"},
	{`in string`, "a string on this line is never closed"},
	{`^got newline, want primary`, "the line ends too soon: a value is missing"},
}

// runMessages is matched against what the interpreter says.
var runMessages = []advice{
	{`binary op: .*float \^|\^ float`, "^ is not a power: write math.pow(a, b)"},
	{`in sequence assignment|values to unpack`, "each name on the left needs a value of its own, as in a, b = 0, 0"},
	{`division by zero|modulo by zero`, "this divides by zero"},
	{`^local variable (\S+) referenced before`,
		"$1 has no value here: a function cannot change a variable outside it, so pass it in and return it"},
	{`can't assign to \.\w+ field of world`, "a world never changes: step(world, dt) returns the next one; " +
		"for physics of your own, use plain numbers and tick(dt)"},
	{`(binary op: |^)(world \S+ \w+|\w+ \S+ world)( not implemented)?$`,
		"a world is not a number: use its .x or .y, or lerp(a, b, t) between two worlds"},
	{`(binary op: |^)(NoneType \S+ \w+|\w+ \S+ NoneType)( not implemented)?$`,
		"one of these values is None, as the result of tick, draw and any def without return is"},
	{`builtin_function_or_method has no \.(\w+)`,
		"a function has no .$1: call it first, with (); random() is the only source of chance"},
	{`builtin_function_or_method`, "a function is used as a value: call it, as in frames() or now()"},
	{`binary op: (string \+ (int|float)|(int|float) \+ string)`, "text and a number cannot be added: write str(x)"},
	{`^invalid call of non-function \((\w+)\)`,
		"this calls a value of type $1: has a variable taken the name of a function, such as step, tick or now?"},
	{`called recursively`, "a function may not call itself in Starlark: write a while loop"},
	{`unknown conversion|format spec features not supported`,
		`Starlark has no widths or decimals in formats: write "%s" % x or "%d" % x`},
	{`module has no \.(inf|nan)\b`, `Starlark has no math.$1: write float("$1")`},
	{`module has no \.fmod\b`, "Starlark has no math.fmod: write math.mod(a, b)"},
	{`module has no \.trunc\b`, "Starlark has no math.trunc: write int(x)"},
	{`list has no \.(sort|reverse)\b`, "Starlark has no .$1: write sorted(items) or reversed(items)"},
	{`range: .*got float, want int`, "range takes whole numbers: write range(int(x))"},
	{`frozen (list|hash table)`, "a picture cannot change what the loop holds: keep a copy of your own in memory"},
	{`support sets`, "Starlark has no sets here: use a dict or a list"},
}

// missingNames says what to write for names that people expect.
var missingNames = map[string]string{
	"round":      "write math.round(x)",
	"sum":        "add the items up in a for loop",
	"divmod":     "write a // b, a % b",
	"map":        "write [f(x) for x in items]",
	"filter":     "write [x for x in items if test(x)]",
	"isinstance": `write type(x) == "float"`,
	"next":       "write for frame in frames():",
	"time":       "write now() for the time, and sleep(seconds) to wait",
	"clamp":      "write min(max(x, low), high)",
	"true":       "write True",
	"false":      "write False",
	"null":       "write None",
	"open":       "a script reaches no file",
	"input":      "write pressed() for the k key",
	"eval":       "a script runs only its own text",
	"exec":       "a script runs only its own text",
	"os":         "a script reaches no file or environment",
	"sys":        "a script reaches no file or environment",
	"__import__": "a script reaches no other file",
	"__name__":   "write the loop at the top level",
}
