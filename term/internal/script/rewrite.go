package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Hidden names start with a character that no script can type.
const (
	hidden     = "$"
	atLine     = hidden + "line"
	checkValue = hidden + "check"
	checkCalls = hidden + "method"
	heldObject = hidden + "object"
	heldIndex  = hidden + "index"
)

// A rewriter adds hidden calls to a script's syntax tree. One before each statement lets
// the script be walked a line at a time. The others go around whatever could make a huge
// value in a single step, which Starlark itself does not limit.
//
//	x += a * b    becomes    $line(7); x = $+=(x, $*(a, b))
type rewriter struct {
	program *Program
	globals []string
	depth   int // of def statements
	refusal *Error
}

func (r *rewriter) file(f *syntax.File) {
	body := r.statements(f.Stmts)

	// Starlark refuses a global that is read on an earlier line than it is set, even if a
	// loop sets it first. A branch that never runs declares them all.
	start := syntax.MakePosition(&f.Path, 1, 1)
	pass := &syntax.BranchStmt{Token: syntax.PASS, TokenPos: start}
	declare := &syntax.IfStmt{If: start, Cond: number(0, start), True: []syntax.Stmt{pass}}
	for _, global := range r.globals {
		if isDrawingCall(global) || !isGiven(global) && !starlark.Universe.Has(global) {
			declare.True = append(declare.True, assign(ident(global, start), number(0, start), start))
		}
	}
	f.Stmts = append([]syntax.Stmt{declare}, body...)
	if r.program.isPicture {
		f.Stmts = append(r.borrowings(start), f.Stmts...)
	}
}

func (r *rewriter) refuse(at syntax.Position, words string) {
	if r.refusal == nil {
		r.refusal = r.program.errorAt(int(at.Line), words)
	}
}

func (r *rewriter) statements(list []syntax.Stmt) (rewritten []syntax.Stmt) {
	for _, statement := range list {
		start := syntax.Start(statement)
		if _, marksItself := statement.(*syntax.WhileStmt); !marksItself {
			rewritten = append(rewritten, &syntax.ExprStmt{X: markLine(start)})
		}
		rewritten = append(rewritten, r.statement(statement)...)
	}
	return rewritten
}

func (r *rewriter) noteDiscard(expression syntax.Expr) {
	if call, isCall := expression.(*syntax.CallExpr); isCall && len(call.Args) > 0 {
		if name, isNamed := call.Fn.(*syntax.Ident); isNamed {
			r.program.discards = append(r.program.discards, name.Name)
		}
	}
}

func (r *rewriter) statement(statement syntax.Stmt) []syntax.Stmt {
	switch s := statement.(type) {
	case *syntax.AssignStmt:
		if s.Op != syntax.EQ {
			return r.augmented(s)
		}
		r.target(s.LHS)
		s.RHS = r.expression(s.RHS)
	case *syntax.ExprStmt:
		r.noteDiscard(s.X)
		s.X = r.expression(s.X)
	case *syntax.ReturnStmt:
		s.Result = r.expression(s.Result)
	case *syntax.IfStmt:
		s.Cond, s.True, s.False = r.condition(s.Cond), r.statements(s.True), r.statements(s.False)
	case *syntax.WhileStmt:
		s.Cond = &syntax.BinaryExpr{X: markLine(s.While), OpPos: s.While, Op: syntax.AND, Y: r.condition(s.Cond)}
		s.Body = r.statements(s.Body)
	case *syntax.ForStmt:
		r.target(s.Vars)
		s.X, s.Body = r.expression(s.X), r.statements(s.Body)
	case *syntax.DefStmt:
		r.target(s.Name)
		r.arguments(s.Params)
		r.depth++
		s.Body = r.statements(s.Body)
		r.depth--
	case *syntax.LoadStmt:
		r.refuse(s.Load, "load is refused: a script is one file, and reaches no other; copy in what you need")
	}
	return []syntax.Stmt{statement}
}

// augmented rewrites x += y. In list[i] += y, it works out list and i only once.
func (r *rewriter) augmented(s *syntax.AssignStmt) (rewritten []syntax.Stmt) {
	at, target := s.OpPos, withoutBrackets(s.LHS)
	switch t := target.(type) {
	case *syntax.Ident:
		r.noteName(t.Name)
		r.program.uses[t.Name] = true
	case *syntax.IndexExpr:
		rewritten = []syntax.Stmt{
			assign(ident(heldObject, at), r.expression(t.X), at),
			assign(ident(heldIndex, at), call(checkValue, at, r.expression(t.Y)), at),
		}
		t.X, t.Y = ident(heldObject, at), ident(heldIndex, at)
	default: // Starlark has words for what is wrong with any other
		r.target(target)
		s.RHS = r.expression(s.RHS)
		return []syntax.Stmt{s}
	}
	old := target
	if name, ok := target.(*syntax.Ident); ok {
		old = ident(name.Name, name.NamePos)
	}
	return append(rewritten, assign(target, call(hidden+s.Op.String(), at, old, r.expression(s.RHS)), at))
}

// target notes the names that are assigned to, and rewrites any index among them.
func (r *rewriter) target(target syntax.Expr) {
	switch t := withoutBrackets(target).(type) {
	case *syntax.Ident:
		r.noteName(t.Name)
	case *syntax.TupleExpr:
		for _, each := range t.List {
			r.target(each)
		}
	case *syntax.ListExpr:
		for _, each := range t.List {
			r.target(each)
		}
	case *syntax.IndexExpr:
		r.expression(t)
	case *syntax.DotExpr:
		t.X = r.expression(t.X)
	}
}

func (r *rewriter) noteName(name string) {
	if !r.program.Sets(name) {
		r.program.names = append(r.program.names, name)
	}
	if r.depth == 0 && !slices.Contains(r.globals, name) {
		r.globals = append(r.globals, name)
	}
}

func (r *rewriter) noteCall(call *syntax.CallExpr) {
	function, isNamed := call.Fn.(*syntax.Ident)
	if !isNamed {
		return
	}
	r.program.called[function.Name] = true
	if function.Name == "plot" && len(call.Args) > 0 {
		if name, isLiteral := call.Args[0].(*syntax.Literal); isLiteral && name.Token == syntax.STRING {
			r.program.plotNames = append(r.program.plotNames, name.Value.(string))
		}
	}
}

func (r *rewriter) condition(test syntax.Expr) syntax.Expr {
	if name, ok := test.(*syntax.Ident); ok && name.Name == "pressed" && !r.program.Sets(name.Name) {
		r.refuse(name.NamePos, "pressed is a function, and so always true: write pressed()")
	}
	return r.expression(test)
}

func (r *rewriter) expression(expression syntax.Expr) syntax.Expr {
	switch e := expression.(type) {
	case *syntax.Ident:
		r.program.uses[e.Name] = true
	case *syntax.BinaryExpr:
		e.X, e.Y = r.expression(e.X), r.expression(e.Y)
		if e.Op != syntax.AND && e.Op != syntax.OR {
			return call(hidden+e.Op.String(), e.OpPos, e.X, e.Y)
		}
	case *syntax.UnaryExpr:
		e.X = r.expression(e.X)
	case *syntax.ParenExpr:
		e.X = r.expression(e.X)
	case *syntax.CondExpr:
		e.Cond, e.True, e.False = r.condition(e.Cond), r.expression(e.True), r.expression(e.False)
	case *syntax.CallExpr:
		r.noteCall(e)
		e.Fn = r.expression(e.Fn)
		r.arguments(e.Args)
	case *syntax.DotExpr:
		e.X = r.expression(e.X)
		return call(checkCalls, e.Dot, e)
	case *syntax.IndexExpr:
		e.X, e.Y = r.expression(e.X), call(checkValue, e.Lbrack, r.expression(e.Y))
	case *syntax.SliceExpr:
		e.X, e.Lo, e.Hi, e.Step = r.expression(e.X), r.expression(e.Lo), r.expression(e.Hi), r.expression(e.Step)
		return call(checkValue, e.Lbrack, e)
	case *syntax.DictEntry:
		e.Key, e.Value = call(checkValue, e.Colon, r.expression(e.Key)), r.expression(e.Value)
	case *syntax.DictExpr:
		r.arguments(e.List)
	case *syntax.ListExpr:
		r.arguments(e.List)
	case *syntax.TupleExpr:
		r.arguments(e.List)
	case *syntax.LambdaExpr:
		r.arguments(e.Params)
		e.Body = r.expression(e.Body)
	case *syntax.Comprehension:
		r.clauses(e.Clauses)
		e.Body = r.expression(e.Body)
	}
	return expression
}

// arguments rewrites a list in place. The parser gives name=value as a binary expression.
func (r *rewriter) arguments(list []syntax.Expr) {
	for i, argument := range list {
		named, isBinary := argument.(*syntax.BinaryExpr)
		spread, isUnary := argument.(*syntax.UnaryExpr)
		switch {
		case isBinary && named.Op == syntax.EQ:
			named.Y = r.expression(named.Y)
		case isUnary && spread.X == nil: // the bare * among parameters
		default:
			list[i] = r.expression(argument)
		}
	}
}

func (r *rewriter) clauses(list []syntax.Node) {
	for _, clause := range list {
		switch c := clause.(type) {
		case *syntax.ForClause:
			c.X = r.expression(c.X)
		case *syntax.IfClause:
			c.Cond = r.condition(c.Cond)
		}
	}
}

func withoutBrackets(e syntax.Expr) syntax.Expr {
	if bracketed, ok := e.(*syntax.ParenExpr); ok {
		return withoutBrackets(bracketed.X)
	}
	return e
}

func isHidden(name string) bool { return strings.HasPrefix(name, hidden) }

func markLine(at syntax.Position) syntax.Expr { return call(atLine, at, number(int64(at.Line), at)) }

func ident(name string, at syntax.Position) *syntax.Ident {
	return &syntax.Ident{NamePos: at, Name: name}
}

func number(n int64, at syntax.Position) syntax.Expr {
	return &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: n}
}

func call(name string, at syntax.Position, arguments ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: ident(name, at), Lparen: at, Args: arguments, Rparen: at}
}

func assign(target, value syntax.Expr, at syntax.Position) syntax.Stmt {
	return &syntax.AssignStmt{OpPos: at, Op: syntax.EQ, LHS: target, RHS: value}
}
