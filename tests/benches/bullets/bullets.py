"""Keeps 10,000 bullets in flight. Each frame moves them, tests them against a ship, and replaces those that are gone."""

import random

from footlight import Circle, CompositionTarget, Game, Point, Rect, RenderingEventArgs, SpriteBatch, Template, Vector

COUNT = 10_000
SCREEN = Rect(0, 0, 1280, 720)

bullets = SpriteBatch(Game.Root.FindName("field"), Template('<Ellipse Width="6" Height="6" Fill="Gold"/>'), radius=3)
bullets.Bounds = SCREEN


def fire() -> None:
    start = Point(random.uniform(0, SCREEN.Width), random.uniform(0, SCREEN.Height))
    bullets.Add(start, Vector.FromAngle(random.uniform(0, 360), 60), lifetime=random.uniform(1, 9))


def frame(sender: object, args: RenderingEventArgs) -> None:
    bullets.Step(args.Delta)
    ship = Circle(SCREEN.Center + Vector.FromAngle(90 * args.Time, 200), 16)
    for bullet in bullets.Touching(ship):
        bullets.Remove(bullet)
    for _ in range(COUNT - len(bullets)):
        fire()


CompositionTarget.Rendering += frame
