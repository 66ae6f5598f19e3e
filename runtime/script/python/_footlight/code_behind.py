"""Gives each element whose markup has an `x:Class` the script's class of that name."""

from __future__ import annotations

import builtins
import sys

from . import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

host.use_code_behind()

_classes: dict[str, Any] = {}
# The instances whose class no script has defined yet.
_waiting: list[Any] = []
# The events that an `x:Name` hides, in place of being hidden by them.
_COMMON_WORDS = ("Drop", "Hold", "Tap")


def register(cls: Any) -> None:
    """Takes note of a script's subclass of a type of the table."""
    members = {name: value for base in reversed(cls.__mro__) for name, value in vars(base).items()}
    cls._declared = {value: None for value in members.values() if isinstance(value, host.DeclaredProperty)}
    name = cls.__name__
    of_table = host.type_of_class(name)
    if of_table is None:
        return
    if any("_type" in vars(base) and not issubclass(of_table, base) for base in cls.__mro__):
        raise TypeError(f"`{name}` must extend {base_for(of_table).__name__}, which is the root of its markup")
    # What the markup declares with `x:Property`, and all that its root has if the class extends less than that.
    for base in of_table.__mro__:
        if "_type" in vars(base) and not issubclass(cls, base):
            for member, value in vars(base).items():
                if not member.startswith("_") and not hasattr(cls, member):
                    setattr(cls, member, value)
    cls._markup = host.parse(f"<local:{name}/>")
    _classes[name] = cls
    for scope in vars(builtins), vars(sys.modules["footlight"]):
        known = scope.get(name)
        if hasattr(known, "_is_component") or hasattr(known, "_markup"):
            scope[name] = cls


def base_for(of_table: type) -> type:
    """The type that a component's markup has as its root, or else that one's."""
    return next(base for base in of_table.__mro__ if not hasattr(base, "_is_component"))


def construct(cls: Any) -> Any:
    """Makes the object for a call of a class. Python calls its `__init__` next."""
    if hasattr(cls, "_markup"):
        instance, built = host.build(cls._markup)
        initialize([other for other in built if other is not instance])
    else:
        instance = host.create(cls)
    _attach(instance, cls)
    return instance


def initialize(instances: list[Any]) -> None:
    """Gives instances that markup has made their classes, and calls their `__init__`."""
    for instance in instances:
        if instance is None or "_type" not in vars(type(instance)):
            continue
        cls = _classes.get(host.class_name_of(instance))
        if cls is None:
            _waiting.append(instance)
        else:
            _attach(instance, cls)
            # What it starts ends with its page, whoever happens to need the instance first.
            outer = host.enter_lifetime(host.lifetime_of(instance) if host.is_in_tree(instance) else host.lifetime())
            host.call_and_report(instance.__init__)
            host.enter_lifetime(outer)


def initialize_waiting(last: Any = None) -> None:
    """Initializes the waiting instances whose classes are defined by now: all, or those up to one."""
    if last is not None and last not in _waiting:
        return
    end = len(_waiting) if last is None else _waiting.index(last) + 1
    instances, later = _waiting[:end], _waiting[end:]
    _waiting.clear()
    initialize([instance for instance in instances if host.exists(instance)])
    _waiting.extend(later)


def stop_waiting() -> None:
    initialize_waiting()
    _waiting.clear()


def _attach(instance: Any, cls: Any) -> None:
    if type(instance) is not cls:
        instance.__class__ = cls
    if hasattr(cls, "_markup"):
        _add_names(instance)
    for declared in cls._declared:
        declared.declare(instance)


def _add_names(instance: Any) -> None:
    attributes = vars(instance)
    for name, named in host.names_in(instance).items():
        old = attributes.get(name)
        is_free = name not in attributes or (isinstance(old, host.Handle) and not host.exists(old))
        if name in _COMMON_WORDS and isinstance(getattr(type(instance), name, None), host.DependencyProperty):
            setattr(type(instance), name, None)
        if is_free and (name in _COMMON_WORDS or not hasattr(type(instance), name)):
            attributes[name] = named


def refresh_names() -> None:
    """Gives every instance the names that a reload has added to its markup."""
    for wrapper in host.all_wrappers():
        if hasattr(type(wrapper), "_markup") and host.exists(wrapper):
            _add_names(wrapper)


def method_names(name: str) -> list[str]:
    cls = _classes.get(name)
    return [] if cls is None else [member for member in dir(cls) if callable(getattr(cls, member, None))]
