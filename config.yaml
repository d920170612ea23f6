# fixstep's defaults. Each key is also a flag: `hz: 60` is `--hz 60`.
#
# Edit this file and `go run .` uses it. For an installed fixstep, put the keys
# you want to change in ~/.config/fixstep/config.yaml, or name a file with --config.
# A bare number is milliseconds, except in duration and at, where it is seconds.

# --- The loop

# Ticks a second, 0.1 to 10000: 60, 59.94, 60000/1001. Ten is slow enough for a
# character grid to show what interpolation does. In its place, `dt: 16ms` gives
# a tick's length, and `preset: godot` takes the rate and guard of a real engine.
hz: 10

# Frames a second, 1 to 1000; 0 is uncapped.
fps: 60

# The guards against the spiral of death; 0 turns one off.
max-frame: 250ms # a longer frame counts as this long
max-ticks: 0     # a frame runs at most this many ticks

# Game seconds per real second, 1/64 to 8. It never changes dt.
speed: 1

# A frame this close to a whole number of ticks counts as exactly that; 0 is off.
snap: 0

# Keep to the usual ticks a frame through timer noise, as Godot and Ebitengine do.
hold-rhythm: false

step: fixed        # or variable: one step a frame, as long as the frame
blend: interpolate # or none, or extrapolate

# --- The world

scene: bounce   # or fountain, orbit, track, gas, jump, spring, wall
particles: auto # what suits the scene, or 1 to 1000000
seed: 1

# --- Lag

spike: 750ms # the stall on key l: past max-frame, so it is clamped
hitch: 200ms # the stall on key h: within max-frame, so it is caught up
jitter: 0    # each frame ends up to this late
delay: 0     # work added to each frame
tick-cost: 0 # work added to each tick

# --- The run

duration: none # stop after this much wall time
at: []         # commands to give, such as [2s=spike, 5s=hz:30, 120t=kick]

# --- The screen

ghosts: true   # draw one particle's trail of ticks and frames
braille: false # finer motion, if your font has braille
compare: false # the three blends side by side
ascii: false   # 7-bit characters only
pace: timer    # or precise: frames start within microseconds, for more CPU
