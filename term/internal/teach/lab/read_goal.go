package lab

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/finding"
	"github.com/fixstep/fixstep/term/internal/finding/experiment"
	"github.com/fixstep/fixstep/term/internal/text"
)

func readGoal(node config.Node) (g goal) {
	ridOf := node.Get("rid-of").Texts()
	g.isAll = len(ridOf) == 1 && strings.EqualFold(ridOf[0], "all")
	if g.isAll {
		g.ridOf = experiment.IDs()
	} else {
		g.ridOf = readFindings(node.Get("rid-of"))
	}
	g.allowed = readFindings(node.Get("allow"))
	g.same, g.whole = readPlotNames(node.Get("same")), readPlotNames(node.Get("whole"))

	rates, leastRates := node.Get("fps").Texts(), 1
	if rates == nil {
		rates = experiment.UsualRates
	}
	if g.same != nil {
		leastRates = 2
	}
	var err error
	g.rates, err = experiment.ParseRates(rates, leastRates)
	if err != nil {
		node.Get("fps").Blame(err)
		return g
	}
	g.duration, err = experiment.ParseDuration(node.Get("duration").TextOr("3s"), g.rates[0])
	node.Get("duration").Blame(err)

	g.targets = readTargets(node.Get("ends"), target{at: g.duration, isEnd: true})
	for field := range node.Get("passes").Fields {
		at, err := engine.ParseSeconds(field.Key)
		if err != nil || at <= 0 || at > g.duration {
			field.Fail("needs a time within the run of %v, as in `passes: {1s: {x: 34}}`", g.duration)
		}
		g.targets = append(g.targets, readTargets(field, target{at: at})...)
	}
	if g.ridOf == nil && !g.hasPlots() {
		node.Fail("nothing says when this exercise is solved: give it `rid-of:`, `same:` or `ends:`")
	}
	return g
}

func (g *goal) hasPlots() bool { return g.same != nil || g.whole != nil || g.targets != nil }

func readPlotNames(list config.Node) (names []string) {
	for _, name := range list.Texts() {
		names = append(names, text.PrintableLine(name))
	}
	return names
}

func readFindings(list config.Node) (ids []finding.ID) {
	for item := range list.Items {
		id, err := experiment.ParseID(item.Text())
		item.Blame(err)
		ids = append(ids, id)
	}
	return ids
}

// readTargets takes `x: 49`, or `x: {near: 49, within: 2}`, for one time.
func readTargets(plots config.Node, when target) (targets []target) {
	for plot := range plots.Fields {
		near, within := plot, "5%"
		if plot.IsMapping() {
			plot.Allow("near", "within")
			near, within = plot.Get("near"), plot.Get("within").TextOr(within)
		}
		t, err := parseTarget(near.Text(), within)
		plot.Blame(err)
		t.plot, t.at, t.isEnd = text.PrintableLine(plot.Key), when.at, when.isEnd
		targets = append(targets, t)
	}
	return targets
}

func parseTarget(near, within string) (e target, err error) {
	e.near, err = strconv.ParseFloat(near, 64)
	if err != nil || math.IsNaN(e.near) || math.IsInf(e.near, 0) {
		return e, fmt.Errorf("%.40q is not a number to be near: write 49, or {near: 49, within: 2}", near)
	}
	number, isPercent := strings.CutSuffix(within, "%")
	e.within, err = strconv.ParseFloat(strings.TrimSpace(number), 64)
	switch {
	case err != nil || !(e.within >= 0):
		return e, fmt.Errorf("within: %.40q is not a distance, such as 2 or 5%%", within)
	case isPercent && e.near == 0:
		return e, fmt.Errorf("%s of 0 is nothing: give a distance, as in {near: 0, within: 0.1}", within)
	case isPercent:
		e.within *= math.Abs(e.near) / 100
	}
	return e, nil
}
