package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/fixstep/fixstep/engine"
	"github.com/fixstep/fixstep/engine/replay"
	"github.com/fixstep/fixstep/term/internal/config"
	"github.com/fixstep/fixstep/term/internal/text"
	"github.com/fixstep/fixstep/term/internal/ui/page"
	"github.com/fixstep/fixstep/term/internal/ui/page/dashboard"
)

// warmUp is the most time to spend, before the first picture, on leaving checkpoints for seeking.
const warmUp = 300 * time.Millisecond

func replayCommand(defaults config.Config) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Play or verify a recording",
		Long: `Play a recording made with --record, lag and all. Space pauses, the arrows seek,
. and , step, and - and + change the speed.

With --verify it exits 0 if every hash matches, 1 if one differs, and 2 if the
file is no recording, is damaged or is of a newer format.`,
		Example: `  fixstep --record run.jsonl
  fixstep replay run.jsonl
  fixstep replay run.jsonl --from 10s --still 2s
  fixstep replay run.jsonl --verify --fps 144`,
		Args:        arguments(1, 1),
		Annotations: map[string]string{carriesSettings: "a recording"},
	}
	verify := cmd.Flags().Bool("verify", false, "check every hash; needs no terminal")
	fps := addParsed(cmd, "fps", "", "with --verify, feed the inputs at this frame `RATE` as well", checkFrameRate)
	from := addFrom(cmd, "recording")
	playback := addPlayback(cmd, "recording")
	paused := cmd.Flags().Bool("paused", false, "start paused")
	wantedStill := addStill(cmd)
	settings := addSettings(cmd, defaults, viewerSettings...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("fps") && !*verify {
			return errors.New("--fps goes with --verify; a replay shows the frames that were recorded")
		}
		picture, err := wantedStill()
		if err != nil {
			return err
		}
		if *verify {
			if cmd.Flags().Changed("from") || cmd.Flags().Changed("playback") || *paused || picture != nil {
				return errors.New("--verify checks the whole file at once: " +
					"leave out --from, --playback, --paused and --still")
			}
			return verifyRecording(cmd, args[0], fps.value)
		}
		player, err := loadRecording(args[0])
		if err != nil {
			return err
		}
		if from.value > player.Length() {
			return pastTheEnd(from, player.Length())
		}
		if picture == nil {
			player.WarmUp(warmUp)
		}
		app := func(engine.Settings) *page.App {
			return dashboard.Replay(player, from.value, playback.value.PerSecond(), *paused)
		}
		return showOnly(cmd, settings, picture, "`fixstep replay FILE --verify` checks a recording", app)
	}
	return cmd
}

func checkFrameRate(typed string) (string, error) {
	return typed, new(engine.Settings).Set(engine.NameFPS, typed)
}

func loadRecording(path string) (*replay.Player, error) {
	in, err := openInput(path, "reading")
	if err != nil {
		return nil, err
	}
	player, err := replay.Load(text.Decode(in))
	return player, in.close(err)
}

func verifyRecording(cmd *cobra.Command, path, fps string) error {
	in, err := openInput(path, "verifying")
	if err != nil {
		return err
	}
	result, err := replay.Verify(text.Decode(in), fps)
	err = in.close(err)
	if errors.As(err, new(*replay.Mismatch)) {
		return failed(err)
	} else if err != nil {
		return err
	}
	if result.CutOff {
		say(cmd.ErrOrStderr(), "the last line is not whole, as when a run is killed, and was left out")
	}
	also := ""
	if fps != "" {
		also = ", and at --fps " + fps
	}
	return output(cmd, fmt.Sprintf("ok: all %d hashes match as recorded%s\n%d frames, %d ticks, %v; final hash %016x\n",
		result.Hashes, also, result.Frames, result.Ticks, result.Length.Round(time.Millisecond), result.Hash))
}
