package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/teach/link"
)

// longestDelay is far more than any game could be played over.
const longestDelay = 10 * time.Second

var linkKeys = []string{"delay", "jitter", "loss"}

// readLink reads a delay, or a mapping of linkKeys. It returns nil if the lesson has no link.
func readLink(node config.Node) *link.Settings {
	if !node.IsGiven() {
		return nil
	}
	settings := new(link.Settings)
	if !node.IsMapping() {
		node.Blame(setLink(settings, "delay", node.Text()))
		return settings
	}
	for field := range node.Fields {
		field.Blame(setLink(settings, field.Key, field.Text()))
	}
	return settings
}

func setLink(settings *link.Settings, key, typed string) (err error) {
	switch key {
	case "delay":
		settings.Delay, err = parseDelay(typed)
	case "jitter":
		settings.Jitter, err = parseDelay(typed)
	case "loss":
		settings.Loss, err = parseLoss(typed)
	default:
		err = fmt.Errorf("a link has only delay, jitter and loss; %s", config.Suggest(key, linkKeys))
	}
	return err
}

func parseDelay(typed string) (time.Duration, error) {
	var lag engine.Settings
	if err := lag.Set(engine.NameDelay, typed); err != nil || lag.Values().Delay > longestDelay {
		return 0, fmt.Errorf("%.40q is not a time from 0 to 10s, such as 100ms", typed)
	}
	return lag.Values().Delay, nil
}

func parseLoss(typed string) (float64, error) {
	number, isPercent := strings.CutSuffix(typed, "%")
	loss, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercent {
		loss /= 100
	}
	if err != nil || !(loss >= 0 && loss <= 1) {
		return 0, fmt.Errorf("%.40q is not a share from 0 to 1, such as 0.05 or 5%%", typed)
	}
	return loss, nil
}

// checkLinked sees that each lane can send, and be sent to.
func checkLinked(lanes []Lane) error {
	for i, lane := range lanes {
		switch {
		case lane.Script == nil:
			return errors.New("needs a `loop` in each lane, to send and receive")
		case slices.ContainsFunc(lanes[:i], func(other Lane) bool { return strings.EqualFold(other.Name, lane.Name) }):
			return fmt.Errorf("two lanes are named %.40q, and a message goes by the name", lane.Name)
		}
	}
	if len(lanes) < 2 {
		return errors.New("joins two to four lanes, and there is only one")
	}
	return nil
}

// joinLanes returns each lane's end of a new network.
func joinLanes(lanes []Lane, settings link.Settings) []*link.End {
	var names []string
	var seeds []uint64
	for _, lane := range lanes {
		names, seeds = append(names, lane.Name), append(seeds, lane.config.Settings.Values().Seed)
	}
	return link.Join(settings, names, seeds)
}
