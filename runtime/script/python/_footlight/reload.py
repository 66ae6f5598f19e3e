"""Gives the functions and classes that a game already holds the code of those that replace them."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_Function = type(lambda: None)


def merge(old: Any, new: Any, edited: str = "") -> Any:
    """What a name should hold once it is defined again. `edited` names the values whose text in a class has changed."""
    if old is new or type(old) is not type(new):
        return new
    if isinstance(new, staticmethod | classmethod):
        return old if merge(old.__func__, new.__func__) is old.__func__ else new
    if not isinstance(new, _Function | type) or (old.__module__, old.__qualname__) != (
        new.__module__,
        new.__qualname__,
    ):
        return new
    return _merge_class(old, new, edited.split()) if isinstance(new, type) else _merge_function(old, new)


def _merge_function(old: Any, new: Any) -> Any:
    if old.__code__.co_freevars != new.__code__.co_freevars:
        return new
    old.__code__, old.__defaults__, old.__kwdefaults__ = new.__code__, new.__defaults__, new.__kwdefaults__
    # A decorator's wrapper holds the function that the author wrote.
    for at, cell in enumerate(new.__closure__ or ()):
        if isinstance(cell.cell_contents, _Function) and cell.cell_contents is not new:
            old.__closure__[at].cell_contents = merge(old.__closure__[at].cell_contents, cell.cell_contents)
    return old


def _shape(cls: Any) -> object:
    """A named tuple's fields, or an Enum's members. Instances that were made with others no longer fit the class."""
    members = getattr(cls, "_member_map_", {})
    return getattr(cls, "_fields", None), [(name, member.value) for name, member in members.items()]


def _merge_class(old: Any, new: Any, edited: list[str]) -> Any:
    if (old.__bases__, getattr(old, "__slots__", None)) != (new.__bases__, getattr(new, "__slots__", None)):
        return new
    if _shape(old) != _shape(new):
        return new
    members = getattr(new, "_member_map_", None)
    for name, value in new.__dict__.items():
        # An Enum keeps its members, which the game holds, and takes only the new methods.
        if members is not None and (name in members or not isinstance(value, _Function | property)):
            continue
        if name in ("__dict__", "__weakref__") or name in getattr(new, "__slots__", ()):
            continue
        for part in (
            value,
            getattr(value, "__func__", None),
            getattr(value, "fget", None),
            getattr(value, "fset", None),
        ):
            # `super()` finds its class here.
            if isinstance(part, _Function) and part.__closure__ and "__class__" in part.__code__.co_freevars:
                part.__closure__[part.__code__.co_freevars.index("__class__")].cell_contents = old
        if (
            name not in old.__dict__
            or callable(value)
            or hasattr(value, "__get__")
            or name in edited
            or name == "__dataclass_fields__"
        ):
            setattr(old, name, merge(old.__dict__.get(name), value))
    if hasattr(old, "_declared"):
        from .code_behind import register

        register(old)
    return old


def share(name: str, old: Any, new: Any) -> None:
    """Passes a new constant, function or class on to each script that has imported the old one by name."""
    if name != name.upper() and not callable(old):
        return
    for module_name, module in list(sys.modules.items()):
        scope = getattr(module, "__dict__", {})
        if "__folder__" in scope and "footlight" not in module_name and name in scope and scope[name] is old:
            scope[name] = new
