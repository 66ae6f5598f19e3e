"""What native code calls: it makes classes from the property table, and the module `footlight` from those."""

from __future__ import annotations

import builtins
import sys
from typing import Any

from . import data, events, host, kit, objects, values
from .events import Event
from .lists import Collection, ResourceDictionary, UIElementCollection

RENDERING, UPDATE = events._RENDERING, events._UPDATE
EventArgs, RenderingEventArgs = events.EventArgs, events.RenderingEventArgs
Color, Matrix, Point, Rect = values.Color, values.Matrix, values.Point, values.Rect
Size, Thickness, TimeSpan = values.Size, values.Thickness, values.TimeSpan


def declare(name: str, base: type | None, members: list[host.DependencyProperty], is_component: bool) -> type:
    """The class for a type of the table."""
    mixin = (
        None if is_component else getattr(objects, name, None) or getattr(data, name, None) or getattr(kit, name, None)
    )
    mixins = [mixin] if isinstance(mixin, type) and issubclass(mixin, host.Handle) else []
    space: dict[str, Any] = {"_type": name, "__module__": "footlight"}
    if is_component:
        space.update(_is_component=True, __getattr__=undeclared)
    for member in members:
        own = member.name
        if not (mixins and own in vars(mixins[0])):
            space[own] = member
        space[own + ("Event" if member.view == "event" else "Property")] = member
        if member.is_attached and member.view != "event":
            space["Get" + own], space["Set" + own] = member.read, member.write
    return type(name, (*mixins, *([base] if base else [])) or (objects.DependencyObject,), space)


def undeclared(component: Any, name: str) -> Any:
    """A property that a component has only because markup has set it."""
    try:
        return host.get_path(component, name)
    except ValueError as error:
        raise AttributeError(str(error)) from None


def fields(source: object) -> dict[str, Any]:
    """What bindings can read of an object: its public attributes and properties, with those of its classes."""
    names = [name for space in (*type(source).__mro__[:-1], source) for name in getattr(space, "__dict__", ())]
    return {name: getattr(source, name, None) for name in names if name[:1] != "_"}


def view(owner: Any, member: host.DependencyProperty, kind: str) -> Any:
    """What reading a property gives, where that is more than a value."""
    if kind == "children":
        return UIElementCollection(owner, member)
    if kind == "child":
        return host.child(owner, 0)
    if kind == "resources":
        return ResourceDictionary(owner)
    if kind == "list":
        return Collection(owner, member)
    known = owner.__dict__.setdefault("_events", {})
    if member.name not in known:
        host.listen(owner, member)
        known[member.name] = Event()
    return known[member.name]


def assign(owner: Any, member: host.DependencyProperty, kind: str, value: Any) -> None:
    if kind == "event":
        events._keep(view(owner, member, kind), value)
    elif kind == "child":
        UIElementCollection(owner, member)._replace([] if value is None else [value])
    elif kind == "resources":
        raise TypeError("Resources is changed by adding and removing, not by setting")
    else:
        view(owner, member, kind)._replace(value)


def handlers(owner: Any, name: str) -> list[Any]:
    event = getattr(owner, "_events", {}).get(name)
    return list(event.handlers) if event else []


class Output:
    """Where `print` writes."""

    def write(self, text: str) -> int:
        host.write(text)
        return len(text)

    def flush(self) -> None:
        pass


def publish(footlight: Any, modules: list[Any], classes: list[type], words: list[tuple[str, list[str]]]) -> None:
    """Fills the module `footlight`. Its names are built in too, so that a script needs no import."""
    api: dict[str, Any] = {name: type(name, (), {word: word for word in listed}) for name, listed in words}
    for module in modules:
        public = {name: value for name, value in vars(module).items() if not name.startswith("_")}
        api.update({name: it for name, it in public.items() if getattr(it, "__module__", None) == module.__name__})
    # A component that is called `Game` or `Canvas` does not hide ours.
    api.update({cls.__name__: cls for cls in classes if not hasattr(cls, "_is_component")})
    api = {cls.__name__: cls for cls in classes} | api
    api.update(UIElement=api["Element"], FrameworkElement=api["Element"], DependencyProperty=host.DependencyProperty)
    vars(footlight).update(api, __all__=list(api))
    vars(builtins).update(api)
    output = Output()
    vars(sys).update(stdout=output, stderr=output, __stdout__=output, __stderr__=output)
