"""A firefly catches sparks. Under `footlight run --watch`, change a number here and save."""

import random

from footlight import (
    Canvas,
    CompositionTarget,
    Element,
    EventArgs,
    Game,
    Key,
    Keyboard,
    MeadowMarkup,
    Point,
    RenderingEventArgs,
    Settings,
    SparkMarkup,
)

PULL = 6.0  # How eagerly the firefly goes where it is told.
KEY_SPEED = 480.0  # Pixels a second.
REACH = 36.0
SPARK_SECONDS = 5.0


class Spark(SparkMarkup):
    """spark.xaml names this class, so each Spark() is a copy of that file."""

    def __init__(self) -> None:
        move(self, Point(random.uniform(60, 740), random.uniform(110, 400)))

    def fade(self, seconds: float) -> bool:
        """Says whether it has gone out."""
        self.Opacity -= seconds / SPARK_SECONDS
        return self.Opacity <= 0


class Meadow(MeadowMarkup):
    """The root of main.xaml. Whatever has an x:Name there is an attribute here, and its handlers are methods."""

    def __init__(self) -> None:
        self.goal = Point(400, 250)
        self.set_score(0)
        self.add_spark()
        Game.Every(1.2, self.add_spark)
        CompositionTarget.Rendering += self.onFrame

    def onMouseMove(self, sender: object, args: EventArgs) -> None:
        self.goal = args.GetPosition(self)

    def onFrame(self, sender: object, args: RenderingEventArgs) -> None:
        self.fly(args.Delta)
        for spark in self.sparks.Children:
            has_gone_out = spark.fade(args.Delta)
            if place_of(spark).Distance(place_of(self.firefly)) < REACH:
                self.sparks.Children.Remove(spark)
                self.set_score(self.caught + 1)
                self.flare.Begin()
            elif has_gone_out:
                self.sparks.Children.Remove(spark)
                self.set_score(0)

    def fly(self, seconds: float) -> None:
        step = KEY_SPEED * seconds
        self.goal.X = min(max(self.goal.X + step * Keyboard.Axis(Key.Left, Key.Right), 0), 800)
        self.goal.Y = min(max(self.goal.Y + step * Keyboard.Axis(Key.Up, Key.Down), 0), 500)
        way = self.goal - place_of(self.firefly)
        move(self.firefly, place_of(self.firefly) + way * min(PULL * seconds, 1))
        if abs(way.X) > 2:
            self.facing.ScaleX = 1 if way.X > 0 else -1

    def add_spark(self) -> None:
        self.sparks.Children.Add(Spark())

    def set_score(self, caught: int) -> None:
        self.caught = caught
        if caught > Settings.get("best", 0):
            Settings["best"] = caught
            Settings.Save()
        self.score.Text = str(caught)
        self.best.Text = f"Best {Settings.get('best', 0)}"


def place_of(element: Element) -> Point:
    return Point(Canvas.GetLeft(element), Canvas.GetTop(element))


def move(element: Element, to: Point) -> None:
    Canvas.SetLeft(element, to.X)
    Canvas.SetTop(element, to.Y)
