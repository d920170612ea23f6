package scene

// A grid sorts particles into square cells, so that finding those near one
// another takes no comparison of all with all.
type grid struct {
	side    int     // cells along one edge
	start   []int32 // cell c holds members[start[c]:start[c+1]]
	members []member
}

// A member carries its position, so that the search reads memory in order.
type member struct {
	at    Vec
	index int32
}

// fill sorts the particles into cells at least width wide, by counting.
func (g *grid) fill(positions []Vec, width float64) {
	// A margin of empty cells to the right and above spares pairs all checks
	// for an edge.
	g.side = max(int(1/width), 1)
	g.start, g.members = resized(g.start, (g.side+1)*(g.side+1)+1), resized(g.members, len(positions))
	clear(g.start)
	for _, p := range positions {
		g.start[g.cell(p)]++
	}
	var total int32
	for c, count := range g.start {
		total += count
		g.start[c] = total
	}
	for i := len(positions) - 1; i >= 0; i-- {
		c := g.cell(positions[i])
		g.start[c]--
		g.members[g.start[c]] = member{positions[i], int32(i)}
	}
}

func (g *grid) cell(p Vec) int {
	column, row := int(mul(p.X, float64(g.side))), int(mul(p.Y, float64(g.side)))
	return min(row, g.side-1)*(g.side+1) + min(column, g.side-1)
}

// pairs visits once, in a fixed order, every two particles that are closer than
// reach, which is at most the width of a cell.
func (g *grid) pairs(reach float64, visit func(i, j int32)) {
	for n, m := range g.members {
		c := g.cell(m.at)
		above := c + g.side + 1
		beside, overhead := g.members[n+1:g.start[c+2]], g.members[g.start[above-1]:g.start[above+2]]
		for _, near := range [...][]member{beside, overhead} {
			for _, other := range near {
				if gap := (Vec{other.at.X - m.at.X, other.at.Y - m.at.Y}); dot(gap, gap) < mul(reach, reach) {
					visit(m.index, other.index)
				}
			}
		}
	}
}
