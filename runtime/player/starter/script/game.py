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
    Point,
    RenderingEventArgs,
    ScaleTransform,
    Settings,
    Storyboard,
    Template,
    TextBlock,
)

PULL = 6.0  # How eagerly the firefly goes where it is told.
KEY_SPEED = 480.0  # Pixels a second.
REACH = 36.0
SPARK_SECONDS = 5.0
SPARK = Template.Load("spark.xaml")

# Whatever has an x:Name is a global even without these lines, which tell an editor the types.
firefly: Canvas = Game.Root.FindName("firefly")
facing: ScaleTransform = Game.Root.FindName("facing")
sparks: Canvas = Game.Root.FindName("sparks")
flare: Storyboard = Game.Root.FindName("flare")
score: TextBlock = Game.Root.FindName("score")
best: TextBlock = Game.Root.FindName("best")

goal = Point(400, 250)
caught = 0


def onLoaded(sender: Canvas, args: EventArgs) -> None:
    set_score(0)
    add_spark()
    Game.Every(1.2, add_spark)
    CompositionTarget.Rendering += onFrame


def onMouseMove(sender: Canvas, args: EventArgs) -> None:
    global goal
    goal = args.GetPosition(sender)


def onFrame(sender: object, args: RenderingEventArgs) -> None:
    global goal
    step = KEY_SPEED * args.Delta
    goal = Point(
        min(max(goal.X + step * Keyboard.Axis(Key.Left, Key.Right), 0), 800),
        min(max(goal.Y + step * Keyboard.Axis(Key.Up, Key.Down), 0), 500),
    )
    way = goal - place_of(firefly)
    move(firefly, place_of(firefly) + way * min(PULL * args.Delta, 1))
    if abs(way.X) > 2:
        facing.ScaleX = 1 if way.X > 0 else -1

    for spark in sparks.Children:
        spark.Opacity -= args.Delta / SPARK_SECONDS
        if (place_of(spark) - place_of(firefly)).Length < REACH:
            sparks.Children.Remove(spark)
            set_score(caught + 1)
            flare.Begin()
        elif spark.Opacity <= 0:
            sparks.Children.Remove(spark)
            set_score(0)


def add_spark() -> None:
    spark = SPARK.Spawn(sparks)
    move(spark, Point(random.uniform(60, 740), random.uniform(110, 400)))


def set_score(count: int) -> None:
    global caught
    caught = count
    if caught > Settings.get("best", 0):
        Settings["best"] = caught
        Settings.Save()
    score.Text = str(caught)
    best.Text = f"Best {Settings.get('best', 0)}"


def place_of(element: Element) -> Point:
    return Point(Canvas.GetLeft(element), Canvas.GetTop(element))


def move(element: Element, to: Point) -> None:
    Canvas.SetLeft(element, to.X)
    Canvas.SetTop(element, to.Y)
