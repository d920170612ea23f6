dt = 1 / hz
accumulator = 0
ball = start()
for frame in frames():
    accumulator += frame
    while accumulator >= dt:
        accumulator -= dt
        ball = step(ball, dt)
    draw(ball)
