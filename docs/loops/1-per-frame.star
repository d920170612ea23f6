ball = start()
for frame in frames():
    ball = step(ball, 1 / 60)
    draw(ball)
