"""The kit: sprites, collision and path-finding, and the methods of its types of markup."""

from __future__ import annotations

from . import host
from .host import Color, Point, Rect, Size, Vector
from .objects import Template

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    _Pair = Point | Vector | tuple[float, float]

_FOREVER = float("inf")


class ParticleEmitter(host.Handle):
    def Emit(self, count: int) -> None:
        """Sends out some particles now."""
        host.burst(self, count)


class Camera(host.Handle):
    def Shake(self, pixels: float, seconds: float) -> None:
        """Jolts the view, less and less."""
        host.shake(self, pixels, seconds)


class PhysicsHit:
    """What a cast has met first. The normal is the way that its surface faces, or zero if the cast began within it."""

    Element: Any
    Position: Point
    Normal: Vector
    Distance: float

    def __init__(self, element: Any, position: Point, normal: Point, distance: float) -> None:
        self.Element, self.Position, self.Distance = element, position, distance
        self.Normal = Vector(normal.X, normal.Y)


class PhysicsContact:
    """Where a body touches another. The normal is the way that it is pushed, or zero with a sensor."""

    Other: Any
    Position: Point
    Normal: Vector
    Impulse: float

    def __init__(self, other: Any, position: Point, normal: Point, impulse: float) -> None:
        self.Other, self.Position, self.Impulse = other, position, impulse
        self.Normal = Vector(normal.X, normal.Y)


def _hits(shape: float | Size | None, start: Any, end: Any, layers: str, ignore: Any, sensors: bool) -> list[Any]:
    """The shape is a circle's radius, a box's size, or None for a point."""
    ignored = [] if ignore is None else [ignore] if isinstance(ignore, host.Handle) else list(ignore)
    hits: list[Any] = host.hits((shape, start, end, layers, ignored, sensors))
    return hits


def _first(hits: list[Any]) -> PhysicsHit | None:
    return PhysicsHit(*hits[0]) if hits else None


class Physics(host.Handle):
    @staticmethod
    def CastRay(
        start: Point | tuple[float, float],
        end: Point | tuple[float, float],
        layers: str = "",
        ignore: Any = None,
        sensors: bool = False,
    ) -> PhysicsHit | None:
        """The first body on the way. Layers are separated by commas, and `ignore` is an element or a list of them."""
        return _first(_hits(None, start, end, layers, ignore, sensors))

    @staticmethod
    def CastCircle(
        circle: Circle, end: Point | tuple[float, float], layers: str = "", ignore: Any = None, sensors: bool = False
    ) -> PhysicsHit | None:
        """The first body that a circle meets, as its middle goes to a point."""
        return _first(_hits(float(circle.Radius), circle.Center, end, layers, ignore, sensors))

    @staticmethod
    def CastBox(
        box: Rect, end: Point | tuple[float, float], layers: str = "", ignore: Any = None, sensors: bool = False
    ) -> PhysicsHit | None:
        """The first body that a box meets, as its middle goes to a point."""
        middle = (box.X + box.Width / 2, box.Y + box.Height / 2)
        return _first(_hits(Size(box.Width, box.Height), middle, end, layers, ignore, sensors))

    @staticmethod
    def Overlap(
        area: Point | tuple[float, float] | Circle | Rect, layers: str = "", ignore: Any = None, sensors: bool = False
    ) -> list[Any]:
        """The elements whose bodies cover a point, or overlap a circle or a box."""
        shape: float | Size | None = None
        middle: Any = area
        if isinstance(area, Circle):
            shape, middle = float(area.Radius), area.Center
        elif isinstance(area, Rect):
            shape, middle = Size(area.Width, area.Height), (area.X + area.Width / 2, area.Y + area.Height / 2)
        return [hit[0] for hit in _hits(shape, middle, middle, layers, ignore, sensors)]

    @staticmethod
    def GetContacts(element: Any) -> list[PhysicsContact]:
        """All that a body touched in the last step."""
        return [PhysicsContact(*contact) for contact in host.contacts(element)]

    @staticmethod
    def GetContact(element: Any, other: Any) -> PhysicsContact | None:
        """Where a body touched another in the last step, if it did."""
        return next((contact for contact in Physics.GetContacts(element) if contact.Other == other), None)

    @staticmethod
    def DropThrough(element: Any) -> bool:
        """Has a character fall through the one-way platforms that it stands on, if it stands on only those."""
        return bool(host.drop_through(element))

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
        return bool(host.circle_contains(self.Center, self.Radius, point))

    def IntersectsWith(self, other: Circle) -> bool:
        """Whether the two overlap. Circles that only touch do not."""
        return bool(host.circles_intersect(self.Center, self.Radius, other.Center, other.Radius))


class SpriteBatch:
    """Many like sprites on a Canvas, such as bullets, that all move in one call. Each is known by a number."""

    Acceleration: Vector | tuple[float, float] = (0, 0)
    """What is added to every velocity in a second."""
    Bounds: Rect | None = None
    """A sprite that leaves it is removed."""

    def __init__(self, canvas: Any, look: Template | str | Any, radius: float = 0.0) -> None:
        """The look is a Template or an image. For collisions, a sprite is a circle of this radius about its middle."""
        if isinstance(look, Template):
            self._native: Any = host.batch_of_template(canvas, look._native, radius)
        else:
            self._native = host.batch_of_image(canvas, look, radius)

    def Add(self, position: _Pair, velocity: _Pair = (0, 0), lifetime: float = _FOREVER) -> int:
        """Adds a sprite that lasts for some seconds, and gives its number."""
        sprite: int = host.batch_add(self._native, position, velocity, lifetime)
        return sprite

    def AddMany(self, positions: Iterable[_Pair], velocities: Iterable[_Pair], lifetime: float = _FOREVER) -> None:
        host.batch_add_many(self._native, positions, velocities, lifetime)

    def Step(self, seconds: float) -> None:
        """Moves every sprite, and removes those whose time is up or that have left the bounds."""
        host.batch_step(self._native, seconds, self.Acceleration, self.Bounds)

    def Touching(self, shape: Circle | Rect | Point) -> list[int]:
        """The sprites that overlap a shape, oldest first."""
        if isinstance(shape, Rect):
            return list(host.batch_in_rect(self._native, shape))
        center, radius = (shape.Center, shape.Radius) if isinstance(shape, Circle) else (shape, 0)
        return list(host.batch_in_circle(self._native, center, radius))

    def Collisions(self, other: SpriteBatch) -> list[tuple[int, int]]:
        """Each pair of one of its sprites and one of the other's that overlap."""
        return list(host.batch_pairs(self._native, other._native))

    def Remove(self, sprite: int) -> bool:
        """Takes a sprite away, and says whether it was there."""
        return bool(host.batch_remove(self._native, sprite))

    def Clear(self) -> None:
        host.batch_clear(self._native)

    def GetPosition(self, sprite: int) -> Point:
        """Where its middle is. A sprite that is gone raises KeyError."""
        position: Point = _present(host.batch_position(self._native, sprite), sprite)
        return position

    def SetPosition(self, sprite: int, position: _Pair) -> None:
        host.batch_set_position(self._native, sprite, position)

    def GetVelocity(self, sprite: int) -> Vector:
        velocity: Vector = _present(host.batch_velocity(self._native, sprite), sprite)
        return velocity

    def SetVelocity(self, sprite: int, velocity: _Pair) -> None:
        host.batch_set_velocity(self._native, sprite, velocity)

    def GetElement(self, sprite: int) -> Any:
        """The element that shows it, to turn or tint."""
        return _present(host.batch_element(self._native, sprite), sprite)

    @property
    def Count(self) -> int:
        return len(self)

    def __len__(self) -> int:
        return int(host.batch_count(self._native))

    def __contains__(self, sprite: int) -> bool:
        return host.batch_position(self._native, sprite) is not None

    def __iter__(self) -> Iterator[int]:
        return iter(list(host.batch_ids(self._native)))


def _present(found: Any, sprite: int) -> Any:
    if found is None:
        raise KeyError(f"the batch has no sprite {sprite}")
    return found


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
