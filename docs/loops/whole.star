dt = 1 / hz
accumulator = 0                             # time that no tick has covered yet
previous, current = start(), start()
jump = False
for frame in frames():
    accumulator += min(frame, 0.25)         # bank the frame's time, up to a limit
    jump = jump or pressed()                # a press waits for a tick
    while accumulator >= dt:                # run as many ticks as are due
        accumulator -= dt                   # and keep the rest
        previous = current
        if jump:
            current = kick(current)
            jump = False
        current = step(current, dt)         # always by the same dt
    alpha = accumulator / dt
    draw(lerp(previous, current, alpha))    # between the last two ticks
