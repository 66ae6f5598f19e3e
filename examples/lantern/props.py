"""What the hero finds in a level. Each is a sensor that only the hero touches, so `args.Other` is the hero."""

import random

from footlight import BeaconMarkup, Canvas, EventArgs, FireflyMarkup, HintMarkup, LampMarkup, MushroomMarkup, Point

import audio

SPRING_SPEED = 430
# Each firefly rings a step further up this pentatonic scale, in semitones.
SCALE = (-5, -3, 0, 2, 4)


class Firefly(FireflyMarkup):
    def __init__(self) -> None:
        self.sprite.Frame = random.randrange(6)

    def on_touch(self, sender: object, args: EventArgs) -> None:
        audio.play("firefly", pitch=2 ** (SCALE[args.Other.Fireflies % len(SCALE)] / 12))
        args.Other.Fireflies += 1
        self.sparks.Emit(10)
        self.Destroy()


class Lamp(LampMarkup):
    def on_touch(self, sender: object, args: EventArgs) -> None:
        args.Other.checkpoint = Point(Canvas.GetLeft(self) + self.Width / 2, Canvas.GetTop(self) + self.Height)
        if self.sprite.Animation == "dark":
            self.sprite.Animation = "lit"
            self.kindle.Begin()
            audio.play("lamp")


class Beacon(BeaconMarkup):
    def on_touch(self, sender: object, args: EventArgs) -> None:
        if self.sprite.Animation == "dark":
            self.sprite.Animation = "lit"
            self.kindle.Begin()
            audio.play("beacon")
            args.Other.cheer()


class Mushroom(MushroomMarkup):
    def on_touch(self, sender: object, args: EventArgs) -> None:
        if args.Other.fall_speed >= 0:
            args.Other.launch(SPRING_SPEED)
            self.sprite.Animation = "spring"
            audio.play("spring")

    def on_sprung(self, sender: object, args: EventArgs) -> None:
        self.sprite.Animation = "rest"


class Hint(HintMarkup):
    def on_enter(self, sender: object, args: EventArgs) -> None:
        args.Other.Hint, args.Other.HasHint = self.Key, True

    def on_leave(self, sender: object, args: EventArgs) -> None:
        args.Other.HasHint = False
