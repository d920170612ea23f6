symptom: An effect speeds up over days, and then stops
parts:
  - title: a float32 clock
    question: >
      Four copies of one game keep their clocks in a float32. They differ only
      in how long they have been running. Do they finish together?
    caption: >
      Each game keeps its clock in a float32. The bigger the number, the coarser
      its steps: adding 1/30 s adds too little, then double, then nothing.
    hz: 30
    view: race
    duration: 6s
    figure: clock-step
    code: |
      float32 seconds  # holds 7 digits
      seconds += dt    # so this rounds
    lanes:
      - {name: just started, mistake: "float32-clock:0s"}
      - {name: after 3 days, mistake: "float32-clock:72h"}
      - {name: after 7 days, mistake: "float32-clock:168h"}
      - {name: after 13 days, mistake: "float32-clock:312h"}
  - title: whole milliseconds
    caption: >
      The second game counts whole milliseconds, so each tick of 16.67 ms adds
      16. Its timer loses 4%, and the error only ever grows.
    view: timers
    duration: 10s
    figure: timer
    code: |
      int milliseconds
      milliseconds += 1000 / 60  # 16
    lanes:
      - {name: the true clock}
      - {name: whole milliseconds, mistake: millisecond-clock}
fix:
  mistake: none
  caption: >
    Count ticks in an integer, and work out the time from the count. Nothing is
    rounded along the way, so no error can build up.
  code: |
    int64 ticks
    ticks += 1
    seconds = float64(ticks) / rate
