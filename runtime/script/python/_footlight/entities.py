"""The entities of a level. These names are among a level's globals, where they hide the API's."""

from __future__ import annotations

from . import host
from .events import _keep
from .host import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Contact:
    """The details of onContact."""

    __slots__ = ("impulse", "isNew", "other", "x", "y")

    def __init__(self, other: Any, x: float, y: float, impulse: float, is_new: bool) -> None:
        self.other, self.x, self.y, self.impulse, self.isNew = other, x, y, impulse, is_new


class _Field:
    """An argument of a constructor. A destroyed entity keeps its last value."""

    def __init__(self, index: int) -> None:
        self.index = index

    def __get__(self, entity: Entity, owner: object = None) -> float:
        value = host.entity_get(entity._level, entity._id, self.index)
        return float(entity._values[self.index] if value is None else value)

    def __set__(self, entity: Entity, value: float) -> None:
        host.entity_set(entity._level, entity._id, self.index, value)
        entity._values[self.index] = value


class Entity:
    """A part of a level, with a body and a visual."""

    _level: Any = None
    _kind = ""
    _name = ""

    def _make(self, values: list[float], look: str | None) -> None:
        self._values, self._contact = values, Event()
        self._id: int = host.entity_add(self._level, self, self._kind, values, look)

    @property
    def name(self) -> str:
        """The variable that holds it."""
        self._name = host.entity_name(self._level, self._id) or self._name
        return self._name

    @property
    def active(self) -> bool:
        """Whether it is solid. While it is not, it is drawn faintly."""
        return bool(host.entity_is_active(self._level, self._id))

    @active.setter
    def active(self, active: object) -> None:
        host.entity_set_active(self._level, self._id, bool(active))

    @property
    def xaml(self) -> Any:
        """Its visual: a Canvas. Assigning an element, or markup, replaces what is on that."""
        return host.entity_visual(self._level, self._id)

    @xaml.setter
    def xaml(self, content: Any) -> None:
        from .objects import XamlReader

        visual = self.xaml
        if visual is not None and content is not visual:
            element = XamlReader.Load(content) if isinstance(content, str) else content
            visual.Children.Clear()
            visual.Children.Add(element)

    @property
    def onContact(self) -> Event:
        """Raised with a Contact in every step in which something touches it."""
        host.entity_listen(self._level, self._id)
        return self._contact

    @onContact.setter
    def onContact(self, event: Event) -> None:
        _keep(self._contact, event)

    def Destroy(self) -> None:
        """Takes it out of the level."""
        self._name = self.name
        host.entity_remove(self._level, self._id)

    def Die(self) -> None:
        """The same as Destroy."""
        self.Destroy()

    def __repr__(self) -> str:
        values = (_Field(index).__get__(self) for index in range(len(self._values)))
        return f"{self._kind}({', '.join(f'{value:.10g}' for value in values)})"


class Line(Entity):
    """Solid on one side only: the top, when it runs left to right."""

    _kind = "Line"
    x1, y1, x2, y2 = _Field(0), _Field(1), _Field(2), _Field(3)

    def __init__(self, x1: float, y1: float, x2: float, y2: float, *, look: str | None = None) -> None:
        self._make([x1, y1, x2, y2], look)


class Rectangle(Entity):
    """A fixed box about its centre."""

    _kind = "Rectangle"
    x, y, w, h = _Field(0), _Field(1), _Field(2), _Field(3)

    def __init__(self, x: float, y: float, w: float, h: float, *, look: str | None = None) -> None:
        self._make([x, y, w, h], look)


class Circle(Entity):
    """A fixed disc."""

    _kind = "Circle"
    x, y, r = _Field(0), _Field(1), _Field(2)

    def __init__(self, x: float, y: float, r: float, *, look: str | None = None) -> None:
        self._make([x, y, r], look)


class Crate(Rectangle):
    """A box that falls."""

    _kind = "Crate"


class Ball(Circle):
    """A disc that falls."""

    _kind = "Ball"


class Start(Entity):
    """Where the player starts."""

    _kind = "Start"
    x, y = _Field(0), _Field(1)

    def __init__(self, x: float, y: float, *, look: str | None = None) -> None:
        self._make([x, y], look)


class Goal(Entity):
    """What the player must reach. It stops nothing."""

    _kind = "Goal"
    x, y, r = _Field(0), _Field(1), _Field(2)

    def __init__(self, x: float, y: float, r: float = 30, *, look: str | None = None) -> None:
        self._make([x, y, r], look)


def install(names: dict[str, Any], level: Any, background: Any, foreground: Any) -> None:
    """Gives a level's globals constructors that add to that level."""
    for kind in (Line, Rectangle, Circle, Crate, Ball, Start, Goal):
        names[kind._kind] = type(kind._kind, (kind,), {"_level": level})
    names.update(Entity=Entity, Contact=Contact, background=background, foreground=foreground)
