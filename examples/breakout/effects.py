"""What a broken brick leaves behind."""

import random
from enum import StrEnum

from footlight import BurstMarkup, Canvas, EventArgs, GiftMarkup

from wall import Brick


class Bonus(StrEnum):
    WIDEN = "◀▶"
    SPLIT = "×3"
    LIFE = "♥"


class Burst(BurstMarkup):
    def __init__(self, brick: Brick, points: int) -> None:
        Canvas.SetLeft(self, brick.center.X)
        Canvas.SetTop(self, brick.center.Y)
        self.tint.Color = brick.tint.Color
        self.points.Text = f"+{points}"

    def onEnded(self, sender: object, args: EventArgs) -> None:
        self.Destroy()


class Gift(GiftMarkup):
    def __init__(self, x: float, y: float, bonus: Bonus | None = None) -> None:
        self.x, self.y = x, y
        self.bonus = bonus or random.choices(list(Bonus), (4, 4, 1))[0]
        self.sign.Text = self.bonus
        Canvas.SetLeft(self, x)
        Canvas.SetTop(self, y)

    def fall(self, seconds: float) -> None:
        self.y += 170 * seconds
        Canvas.SetTop(self, self.y)
