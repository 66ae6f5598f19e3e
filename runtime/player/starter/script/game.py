"""A firefly catches sparks. Under `footlight run --watch`, change a number here and save."""

import random

from footlight import (
    Canvas,
    CompositionTarget,
    Element,
    EventArgs,
    Game,
    MeadowMarkup,
    Point,
    RenderingEventArgs,
    Settings,
    SparkMarkup,
    Vector,
)

PULL = 6.0  # How eagerly the firefly goes where it is told.
KEY_SPEED = 480.0  # Pixels a second.
REACH = 36.0
SPARK_SECONDS = 5.0


class Spark(SparkMarkup):
    """spark.xaml names this class, so each Spark() is a copy of that file."""

    def __init__(self) -> None:
        room = Game.Viewport
        move(self, Point(room.Width * random.uniform(0.1, 0.9), room.Height * random.uniform(0.25, 0.8)))

    def fade(self, seconds: float) -> bool:
        """Says whether it has gone out."""
        self.Opacity -= seconds / SPARK_SECONDS
        return self.Opacity <= 0


class Meadow(MeadowMarkup):
    """The root of main.xaml. Whatever has an x:Name there is an attribute here, and its handlers are methods."""

    def __init__(self) -> None:
        self.goal = place_of(self.firefly)
        self.finger: int | None = None
        self.set_score(0)
        self.add_spark()
        Game.Every(1.2, self.add_spark)
        CompositionTarget.Rendering += self.onFrame

    def onMouseMove(self, sender: object, args: EventArgs) -> None:
        if self.finger is None:
            self.goal = args.GetPosition(self)

    def onTouchDown(self, sender: object, args: EventArgs) -> None:
        """The newest finger steers."""
        self.finger = args.TouchId
        self.goal = args.GetPosition(self)

    def onTouchMove(self, sender: object, args: EventArgs) -> None:
        if args.TouchId == self.finger:
            self.goal = args.GetPosition(self)

    def onTouchUp(self, sender: object, args: EventArgs) -> None:
        if args.TouchId == self.finger:
            self.finger = None

    def onPause(self, sender: object, args: EventArgs) -> None:
        Game.IsPaused = not Game.IsPaused
        self.paused.Opacity = 1 if Game.IsPaused else 0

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
        push = Vector(self.actions.Axis("Left", "Right"), self.actions.Axis("Up", "Down"))
        goal = self.goal + push * KEY_SPEED * seconds
        self.goal = Point(min(max(goal.X, 0), Game.Viewport.Width), min(max(goal.Y, 0), Game.Viewport.Height))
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
            try:
                Settings.Save()
            except ValueError as error:
                print(error)  # A full disk is no reason to stop playing.
        self.score.Text = str(caught)
        self.best.Text = f"Best {Settings.get('best', 0)}"


def place_of(element: Element) -> Point:
    return Point(Canvas.GetLeft(element), Canvas.GetTop(element))


def move(element: Element, to: Point) -> None:
    Canvas.SetLeft(element, to.X)
    Canvas.SetTop(element, to.Y)
