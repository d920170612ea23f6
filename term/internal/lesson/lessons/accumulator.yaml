symptom: I get lost at the accumulator
question: >
  Each frame takes 25 ms, and each tick simulates 16.7 ms. How many ticks does
  frame 1 run? And frame 2? Step through with n.
caption: >
  Frames pay time in. Ticks spend it, 16.7 ms at a time. What is too little for
  a whole tick stays in the accumulator, and the next frame adds to it.
view: walk
figure: ticks
blend: none
lanes:
  - {name: 60 Hz at 40 fps, fps: 40}
fix:
  blend: interpolate
  caption: >
    The leftover, as a share of a tick, is alpha. It says how far from previous
    to current to draw, so the pictures are now evenly spaced.
