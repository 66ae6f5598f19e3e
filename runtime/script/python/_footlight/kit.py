"""The kit: sprites, collision and path-finding, and the methods of its types of markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from . import host
from .values import Color, Point, Vector


class ParticleEmitter(host.Handle):
    def Emit(self, count: int) -> None:
        """Sends out some particles now."""
        host.burst(self, count)


class Camera(host.Handle):
    def Shake(self, pixels: float, seconds: float) -> None:
        """Jolts the view, less and less."""
        host.shake(self, pixels, seconds)


class Physics(host.Handle):
    @staticmethod
    def ApplyImpulse(element: Any, impulse: Vector | tuple[float, float]) -> None:
        """Changes a body's velocity at once, by the impulse over its mass."""
        host.apply_impulse(element, impulse)

    @staticmethod
    def ApplyForce(element: Any, force: Vector | tuple[float, float]) -> None:
        """Pushes a body during the next step."""
        host.apply_force(element, force)


class Sprite:
    """One picture for a SpriteLayer to draw. Each swap is a colour, the one that it becomes, and a tolerance."""

    Source: Any
    Position: Point | tuple[float, float]
    Origin: Point | tuple[float, float] = (0, 0)
    Frame: int = 0
    Depth: int = 0
    Scale: float = 1.0
    Angle: float = 0.0
    Opacity: float = 1.0
    FlipX: bool = False
    FlipY: bool = False
    Tint: Color | str = "White"
    Swaps: Iterable[tuple[Color | str, Color | str, float]] = ()

    def __init__(self, source: Any, position: Point | tuple[float, float], **looks: Any) -> None:
        self.Source, self.Position = source, position
        for name, value in looks.items():
            if not hasattr(Sprite, name):
                raise TypeError(f"a Sprite has no `{name}`")
            setattr(self, name, value)


class SpriteLayer:
    """Sprites on a Canvas, which the game draws anew in each frame."""

    def __init__(self, canvas: Any) -> None:
        self._native: Any = host.sprite_layer(canvas)

    def Draw(self, sprites: Iterable[Sprite]) -> None:
        """Shows these sprites, in place of those of the last call."""
        host.draw_sprites(self._native, list(sprites))


class Circle:
    """The part of a sprite that collides."""

    Center: Point
    Radius: float

    def __init__(self, center: Point, radius: float) -> None:
        self.Center, self.Radius = center, radius

    def Contains(self, point: Point) -> bool:
        return self.Center.Distance(point) <= self.Radius

    def IntersectsWith(self, other: Circle) -> bool:
        """Whether the two overlap. Circles that only touch do not."""
        return self.Center.Distance(other.Center) < self.Radius + other.Radius


class NavGrid:
    """Where one can walk, as square cells."""

    def __init__(self, columns: int, rows: int, cell_size: float, is_open: Callable[[int, int], object]) -> None:
        cells = [bool(is_open(x, y)) for y in range(rows) for x in range(columns)]
        self._native: Any = host.grid(columns, rows, cell_size, cells)

    @staticmethod
    def FromMask(path: str, cell_size: int) -> NavGrid:
        """From a picture that is light where one can walk."""
        grid = object.__new__(NavGrid)
        grid._native = host.grid_from_mask(path, cell_size)
        return grid

    def IsOpen(self, point: Point) -> bool:
        return bool(host.is_open(self._native, point))

    def IsClear(self, start: Point, end: Point) -> bool:
        """Whether one can walk straight from one to the other."""
        return bool(host.is_clear(self._native, start, end))

    def Route(self, start: Point, end: Point) -> list[Point] | None:
        """The corners of a short way, if there is one."""
        route: list[Point] | None = host.route(self._native, start, end)
        return route

    def NearestOpen(self, point: Point, reach: float) -> Point | None:
        nearest: Point | None = host.nearest_open(self._native, point, reach)
        return nearest
