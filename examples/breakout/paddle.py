"""The paddle, which keys, a gamepad and the pointer all move."""

from footlight import Canvas, Gamepad, GamepadAxis, GamepadButton, Grid, Key, Keyboard

from wall import LEFT, RIGHT

Y = 548
NARROW, WIDE = 104, 168
SPEED = 640
PAD = Gamepad(0)


class Paddle:
    def __init__(self, visual: Grid) -> None:
        self.visual = visual
        self.x = 400.0
        self.width: float = NARROW
        self.secs_wide = 0.0

    def move_to(self, x: float) -> None:
        self.x = min(max(x, LEFT + self.width / 2), RIGHT - self.width / 2)

    def update(self, delta: float) -> None:
        self.secs_wide -= delta
        self.width += ((WIDE if self.secs_wide > 0 else NARROW) - self.width) * 10 * delta
        keys = Keyboard.Axis(Key.Left, Key.Right) or Keyboard.Axis(Key.A, Key.D)
        pad = PAD.IsDown(GamepadButton.Right) - PAD.IsDown(GamepadButton.Left) or PAD.Axis(GamepadAxis.LeftX)
        self.move_to(self.x + (keys or pad) * SPEED * delta)

    def touches(self, x: float, y: float, reach: float) -> bool:
        return abs(x - self.x) < self.width / 2 + reach and Y - reach < y < Y + 12

    def draw(self) -> None:
        self.visual.Width = round(self.width)
        Canvas.SetLeft(self.visual, self.x - self.visual.Width / 2)
