"""The paddle, which keys, a gamepad and the pointer all move."""

from footlight import Canvas, Grid

from wall import LEFT, RIGHT

NARROW, WIDE = 104, 168
SPEED = 640


class Paddle:
    def __init__(self, visual: Grid) -> None:
        self.visual = visual
        self.x, self.y = 400.0, 548.0
        self.width: float = NARROW
        self.secs_wide = 0.0

    def move_to(self, x: float) -> None:
        self.x = min(max(x, LEFT + self.width / 2), RIGHT - self.width / 2)

    def update(self, delta: float, push: float) -> None:
        self.secs_wide -= delta
        self.width += ((WIDE if self.secs_wide > 0 else NARROW) - self.width) * 10 * delta
        self.move_to(self.x + push * SPEED * delta)

    def touches(self, x: float, y: float, reach: float) -> bool:
        return abs(x - self.x) < self.width / 2 + reach and self.y - reach < y < self.y + 12

    def draw(self) -> None:
        self.visual.Width = round(self.width)
        Canvas.SetLeft(self.visual, self.x - self.visual.Width / 2)
        Canvas.SetTop(self.visual, self.y)
