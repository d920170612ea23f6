#!/usr/bin/env bash
# Records docs/demo.gif from the real binary, in an xterm on a virtual display.
# Needs Debian's xvfb, xterm, xdotool, ffmpeg, gifsicle and fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
go build -o "$scratch/fixstep" .

mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
read -r number <"$scratch/display"
export DISPLAY=:$number LC_ALL=C.UTF-8 XDG_CONFIG_HOME=$scratch

xterm -tn xterm-256color -geometry 80x24+0+0 -fa 'DejaVu Sans Mono' -fs 12 -fg '#d8d8d8' -bg '#14161a' \
  -e "$scratch/fixstep" --at 4s=blend:none --at 7s=blend:interpolate --at 9s=hitch --at 12s=spike &
window=$(timeout 10 xdotool search --sync --onlyvisible --class xterm)
eval "$(xdotool getwindowgeometry --shell "$window")"

ffmpeg -loglevel error -f x11grab -draw_mouse 0 -framerate 100/3 -video_size "${WIDTH}x$HEIGHT" -i "$DISPLAY" \
  -t 16 -c:v libx264rgb -preset ultrafast -qp 0 "$scratch/demo.mkv"
ffmpeg -loglevel error -y -ss 1 -i "$scratch/demo.mkv" \
  -vf 'split[a][b];[a]palettegen=max_colors=24[p];[b][p]paletteuse=dither=none' "$scratch/demo.gif"
gifsicle -O3 "$scratch/demo.gif" -o docs/demo.gif
ls -l docs/demo.gif
