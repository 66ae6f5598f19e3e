"""A ball, and how it bounces."""

import math

from footlight import BallMarkup, Canvas, Vector

from wall import LEFT, RIGHT, TOP, Brick, Wall

RADIUS = 7
TAIL = 64


class Ball(BallMarkup):
    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        # The direction, which has a length of 1 once the ball is served.
        self.dx = self.dy = 0.0
        # How far it has come since it last turned. The tail reaches no further back.
        self.flown = 0.0

    def aim(self, degrees: float) -> None:
        """Sends it off at an angle from straight up."""
        self.turn(*Vector.FromAngle(degrees - 90))

    def turn(self, dx: float, dy: float) -> None:
        self.dx, self.dy, self.flown = dx, dy, 0.0

    def move(self, distance: float, wall: Wall) -> Brick | None:
        """Goes a few pixels, one axis at a time, and turns back from the brick that it meets."""
        x, y = self.x + self.dx * distance, self.y + self.dy * distance
        front, side = math.copysign(RADIUS, self.dx), RADIUS * 0.7
        if brick := wall.brick_at(x + front, self.y - side) or wall.brick_at(x + front, self.y + side):
            self.turn(-self.dx, self.dy)
            return brick
        front = math.copysign(RADIUS, self.dy)
        if brick := wall.brick_at(x - side, y + front) or wall.brick_at(x + side, y + front):
            self.turn(self.dx, -self.dy)
            return brick
        self.x, self.y = x, y
        self.flown += distance
        return None

    def bounce_off_rails(self) -> bool:
        """Says whether it did."""
        if (self.x < LEFT + RADIUS and self.dx < 0) or (self.x > RIGHT - RADIUS and self.dx > 0):
            self.turn(-self.dx, self.dy)
        elif self.y < TOP + RADIUS and self.dy < 0:
            self.turn(self.dx, -self.dy)
        else:
            return False
        return True

    def draw(self) -> None:
        Canvas.SetLeft(self, self.x)
        Canvas.SetTop(self, self.y)
        self.tail.Rotation = math.degrees(math.atan2(self.dy, self.dx))
        self.tail.ScaleX = min(self.flown / TAIL, 1)
