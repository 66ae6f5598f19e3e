"""Small values. Each is a copy: changing one does not change the property that it was read from."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any, ClassVar

from . import host


class _Value:
    """Fields that compare, print and unpack in order."""

    __slots__: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[Any]:
        return iter([getattr(self, name) for name in self.__slots__])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Value) and type(other) is type(self) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self))})"

    def _pack(self) -> tuple[str, Any]:
        return type(self).__name__, tuple(self)


class Vector(_Value):
    """A displacement. Angles are in degrees, clockwise from pointing right."""

    __slots__ = ("X", "Y")
    X: float
    Y: float

    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        self.X, self.Y = x, y

    @staticmethod
    def FromAngle(degrees: float, length: float = 1.0) -> Vector:
        return Vector(length * math.cos(math.radians(degrees)), length * math.sin(math.radians(degrees)))

    @property
    def Length(self) -> float:
        return math.hypot(self.X, self.Y)

    @property
    def Angle(self) -> float:
        return math.degrees(math.atan2(self.Y, self.X))

    def Normalized(self) -> Vector:
        """The same direction with a length of 1, unless it has no length."""
        return self / (self.Length or 1.0)

    def Rotated(self, degrees: float) -> Vector:
        return Vector.FromAngle(self.Angle + degrees, self.Length)

    def Dot(self, other: Vector) -> float:
        return self.X * other.X + self.Y * other.Y

    def __add__(self, other: Vector) -> Vector:
        return Vector(self.X + other.X, self.Y + other.Y)

    def __sub__(self, other: Vector) -> Vector:
        return Vector(self.X - other.X, self.Y - other.Y)

    def __mul__(self, factor: float) -> Vector:
        return Vector(self.X * factor, self.Y * factor)

    def __rmul__(self, factor: float) -> Vector:
        return self * factor

    def __truediv__(self, divisor: float) -> Vector:
        return Vector(self.X / divisor, self.Y / divisor)

    def __neg__(self) -> Vector:
        return Vector(-self.X, -self.Y)

    def _pack(self) -> tuple[str, Any]:
        return "Point", (self.X, self.Y)


class Point(_Value):
    """A place, in pixels."""

    __slots__ = ("X", "Y")
    X: float
    Y: float

    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        self.X, self.Y = x, y

    def Distance(self, other: Point) -> float:
        return math.hypot(other.X - self.X, other.Y - self.Y)

    def Lerp(self, other: Point, share: float) -> Point:
        """The point that share of the way to another."""
        return Point(self.X + (other.X - self.X) * share, self.Y + (other.Y - self.Y) * share)

    def __add__(self, offset: Vector) -> Point:
        return Point(self.X + offset.X, self.Y + offset.Y)

    def __sub__(self, other: Point | Vector) -> Any:
        """A Vector from another point, or a Point back along a vector."""
        return (Vector if isinstance(other, Point) else Point)(self.X - other.X, self.Y - other.Y)

    def _pack(self) -> tuple[str, Any]:
        return "Point", (self.X, self.Y)


class Size(_Value):
    """A width and a height."""

    __slots__ = ("Width", "Height")
    Width: float
    Height: float

    def __init__(self, width: float = 0.0, height: float = 0.0) -> None:
        self.Width, self.Height = width, height


class Rect(_Value):
    """An upright rectangle."""

    __slots__ = ("X", "Y", "Width", "Height")
    X: float
    Y: float
    Width: float
    Height: float

    def __init__(self, x: float = 0.0, y: float = 0.0, width: float = 0.0, height: float = 0.0) -> None:
        self.X, self.Y, self.Width, self.Height = x, y, width, height

    @property
    def Left(self) -> float:
        return self.X

    @property
    def Top(self) -> float:
        return self.Y

    @property
    def Right(self) -> float:
        return self.X + self.Width

    @property
    def Bottom(self) -> float:
        return self.Y + self.Height

    @property
    def Center(self) -> Point:
        return Point(self.X + self.Width / 2, self.Y + self.Height / 2)

    def Contains(self, point: Point) -> bool:
        return self.X <= point.X <= self.Right and self.Y <= point.Y <= self.Bottom

    def IntersectsWith(self, other: Rect) -> bool:
        """Whether the two overlap. Rectangles that only touch do not."""
        return self.X < other.Right and other.X < self.Right and self.Y < other.Bottom and other.Y < self.Bottom

    def Inflated(self, margin: float) -> Rect:
        return Rect(self.X - margin, self.Y - margin, self.Width + 2 * margin, self.Height + 2 * margin)


class Thickness(_Value):
    """Four sides, from one, two or four numbers."""

    __slots__ = ("Left", "Top", "Right", "Bottom")
    Left: float
    Top: float
    Right: float
    Bottom: float

    def __init__(self, *sides: float) -> None:
        if len(sides) not in (1, 2, 4):
            raise TypeError("a Thickness takes 1, 2 or 4 numbers")
        self.Left, self.Top, self.Right, self.Bottom = (sides * 4)[:4]


def CornerRadius(*corners: float) -> Thickness:
    """Four radii, clockwise from the top left, from one or four numbers."""
    return Thickness(*corners)


class Matrix(_Value):
    """An affine map. With no arguments it changes nothing."""

    __slots__ = ("M11", "M12", "M21", "M22", "OffsetX", "OffsetY")
    M11: float
    M12: float
    M21: float
    M22: float
    OffsetX: float
    OffsetY: float

    def __init__(self, *parts: float) -> None:
        self.M11, self.M12, self.M21, self.M22, self.OffsetX, self.OffsetY = parts or (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)

    def Transform(self, point: Point) -> Point:
        x, y = point
        return Point(x * self.M11 + y * self.M21 + self.OffsetX, x * self.M12 + y * self.M22 + self.OffsetY)

    def TransformBounds(self, rect: Rect) -> Rect:
        corners = [self.Transform(Point(x, y)) for x in (rect.Left, rect.Right) for y in (rect.Top, rect.Bottom)]
        xs, ys = zip(*corners, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Color(_Value):
    """Alpha, red, green and blue, each from 0 to 255."""

    __slots__ = ("A", "R", "G", "B")
    A: int
    R: int
    G: int
    B: int

    def __init__(self, a: int = 0, r: int = 0, g: int = 0, b: int = 0) -> None:
        self.A, self.R, self.G, self.B = a, r, g, b

    @staticmethod
    def FromArgb(a: int, r: int, g: int, b: int) -> Color:
        return Color(a, r, g, b)

    @staticmethod
    def FromRgb(r: int, g: int, b: int) -> Color:
        return Color(255, r, g, b)

    @staticmethod
    def Parse(text: str) -> Color:
        """Reads a colour as markup spells it."""
        return Color(*host.color(text))

    def __str__(self) -> str:
        return "#" + "".join(f"{int(part):02X}" for part in self)


class _Colors:
    """The named colours, as in `Colors.Gold`."""

    def __getattr__(self, name: str) -> Color:
        try:
            return Color.Parse(name)
        except ValueError as error:
            raise AttributeError(str(error)) from None


Colors: _Colors = _Colors()
Brushes: _Colors = Colors


class TimeSpan(_Value):
    """A length of time. Wherever one is taken, so is a number of seconds."""

    __slots__ = ("TotalSeconds",)
    TotalSeconds: float
    Zero: ClassVar[TimeSpan]

    def __init__(self, hours: float, minutes: float, seconds: float, *more: float) -> None:
        """From hours, minutes and seconds; or from days, hours, minutes, seconds and perhaps milliseconds."""
        units = (86400, 3600, 60, 1, 0.001)[0 if more else 1 :]
        self.TotalSeconds = float(
            sum(n * unit for n, unit in zip((hours, minutes, seconds, *more), units, strict=False))
        )

    @staticmethod
    def FromSeconds(seconds: float) -> TimeSpan:
        return TimeSpan(0, 0, seconds)

    @staticmethod
    def FromMilliseconds(milliseconds: float) -> TimeSpan:
        return TimeSpan(0, 0, milliseconds / 1000)

    @staticmethod
    def FromMinutes(minutes: float) -> TimeSpan:
        return TimeSpan(0, minutes, 0)

    @property
    def TotalMilliseconds(self) -> float:
        return self.TotalSeconds * 1000

    def __float__(self) -> float:
        return self.TotalSeconds

    def __add__(self, other: TimeSpan) -> TimeSpan:
        return TimeSpan(0, 0, self.TotalSeconds + other.TotalSeconds)

    def __sub__(self, other: TimeSpan) -> TimeSpan:
        return TimeSpan(0, 0, self.TotalSeconds - other.TotalSeconds)

    def __lt__(self, other: TimeSpan) -> bool:
        return self.TotalSeconds < other.TotalSeconds

    def __le__(self, other: TimeSpan) -> bool:
        return self.TotalSeconds <= other.TotalSeconds

    def __repr__(self) -> str:
        return f"TimeSpan.FromSeconds({self.TotalSeconds})"

    def _pack(self) -> tuple[str, Any]:
        return "TimeSpan", self.TotalSeconds


TimeSpan.Zero = TimeSpan(0, 0, 0)


class _Spelling:
    """Silverlight's wrapper of a value that a property here takes as it is."""

    Automatic: str = "Automatic"
    Forever: str = "Forever"
    Uniform: str = "Uniform"

    def __call__(self, value: Any, kind: object = None) -> Any:
        return value

    def FromTimeSpan(self, time: TimeSpan) -> TimeSpan:
        return time


Duration: _Spelling = _Spelling()
KeyTime: _Spelling = Duration
RepeatBehavior: _Spelling = Duration
PropertyPath: _Spelling = Duration
Uri: _Spelling = Duration
FontFamily: _Spelling = Duration
