"""The enemies. Landing on one beats it, and any other touch hurts."""

from footlight import BatMarkup, BeetleMarkup, Canvas, EventArgs, Image, Physics, Point

import audio
from hero import JUMP_SPEED, Hero

# In pixels a second, and how many pixels it strays each way.
BEETLE_SPEED, BEETLE_RANGE = 24, 40


def fight(enemy: Canvas, sprite: Image, hero: Hero) -> None:
    feet = hero.TransformToVisual(enemy).Transform(Point(0, hero.Height))
    if feet.Y < (enemy.Height if hero.fall_speed > 0 else enemy.Height / 2):
        Physics.SetIsActive(enemy, False)
        sprite.Animation = "beaten"
        hero.launch(JUMP_SPEED * 0.8)
        hero.embers.Emit(8)
        audio.play("stomp")
    else:
        hero.hurt()


class Beetle(BeetleMarkup):
    def __init__(self) -> None:
        self.home = Canvas.GetLeft(self)
        self.walk(-1)

    def walk(self, direction: int) -> None:
        self.direction = direction
        self.sprite.FlipX = direction < 0
        Physics.SetVelocity(self, (direction * BEETLE_SPEED, 0))

    def on_contact(self, sender: object, args: EventArgs) -> None:
        if isinstance(args.Other, Hero):
            fight(self, self.sprite, args.Other)
        elif Physics.GetIsOnFloor(self) and self.must_turn():
            self.walk(-self.direction)

    def must_turn(self) -> bool:
        x, y = Canvas.GetLeft(self), Canvas.GetTop(self)
        nose = x + self.Width / 2 + self.direction * 8
        is_at_ledge = Physics.CastRay((nose, y), (nose, y + 28), layers="Ground") is None
        is_at_wall = Physics.GetWallNormal(self).X * self.direction < 0
        return is_at_ledge or is_at_wall or (x - self.home) * self.direction > BEETLE_RANGE

    def on_beaten(self, sender: object, args: EventArgs) -> None:
        self.Destroy()


class Bat(BatMarkup):
    def on_touch(self, sender: object, args: EventArgs) -> None:
        fight(self, self.sprite, args.Other)

    def on_beaten(self, sender: object, args: EventArgs) -> None:
        self.Destroy()
