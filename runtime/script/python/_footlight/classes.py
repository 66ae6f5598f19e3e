"""What native code calls: it makes classes from the property table, and the module `footlight` from those."""

from __future__ import annotations

import builtins
import sys

from . import data, devices, dotnet, events, host, kit, objects, resources, routines, screens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

EventArgs, RenderingEventArgs = events.EventArgs, events.RenderingEventArgs
ManipulationDelta, ManipulationVelocities = events.ManipulationDelta, events.ManipulationVelocities
ResourceDictionary = resources.ResourceDictionary
run_handler, wait_for = routines._run_handler, objects._wait_for

NATIVE = "Collection Color DependencyProperty Event Matrix Point Rect Size Thickness TimeSpan Vector"
PYTHONS_BUILTINS = frozenset(vars(builtins))
# The Python half of a type of the table is the class of the same name in one of these modules.
MIXINS = {
    name: value
    for module in (screens, kit, dotnet, data, objects)
    for name, value in vars(module).items()
    if isinstance(value, type) and issubclass(value, host.Handle)
}


def declare(name: str, base: type | None, members: list[Any], methods: list[Any], is_component: bool) -> type:
    """The class for a type of the table."""
    mixins = [MIXINS[name]] if name in MIXINS and not is_component else []
    space: dict[str, Any] = {"_type": name, "__module__": "footlight"}
    if is_component:
        space.update(_is_component=True, __getattr__=undeclared)
    for member in members:
        own = member.name
        if not (mixins and own in vars(mixins[0])):
            space[own] = member
        space[own + ("Event" if member.is_event else "Property")] = member
        if member.is_attached and not member.is_event:
            space["Get" + own], space["Set" + own] = member.read, member.write
    for method in methods:
        space[method.__name__] = method
    return type(name, (*mixins, *([base] if base else [])) or (objects.DependencyObject,), space)


def undeclared(component: Any, name: str) -> Any:
    """A property that a component has only because markup has set it."""
    from . import code_behind

    # Its class may have been defined since it was made.
    code_behind.initialize_waiting(component)
    if hasattr(type(component), name) or name in vars(component):
        return object.__getattribute__(component, name)
    try:
        return component.GetValue(name)
    except ValueError as error:
        raise AttributeError(str(error)) from None


def fields(source: object, with_properties: bool) -> tuple[dict[str, Any], dict[str, Any]]:
    """What bindings can read of an object: its public attributes, and the values of its properties."""
    stored, computed = {}, {}
    for space in (*type(source).__mro__[:-1], source):
        for name, declared in tuple(getattr(space, "__dict__", {}).items()):
            if name[:1] == "_" or name in stored or name in computed:
                continue
            if not isinstance(declared, property):
                stored[name] = getattr(source, name, None)
            elif with_properties:
                computed[name] = getattr(source, name, None)
    return stored, computed


class Output:
    """Where `print` writes."""

    def write(self, text: str) -> int:
        host.write(text)
        return len(text)

    def flush(self) -> None:
        pass


def publish(
    footlight: Any, modules: list[Any], classes: list[type], words: list[tuple[str, list[str]]], reserved: str
) -> None:
    """Fills the module `footlight`. Its names are built in too, so that a script needs no import."""
    api: dict[str, Any] = {name: type(name, (), {word: word for word in listed}) for name, listed in words}
    for word in ("Alt", "Ctrl", "Shift", "Windows"):
        setattr(api["Key"], word, devices._EitherSide(word))
    api.update({name: getattr(host, name) for name in NATIVE.split()}, UIElementCollection=host.Collection)
    for module in modules:
        public = {name: value for name, value in vars(module).items() if not name.startswith("_")}
        api.update({name: it for name, it in public.items() if getattr(it, "__module__", None) == module.__name__})
    api.update({cls.__name__: cls for cls in classes if not hasattr(cls, "_is_component")})
    # A component that is called `Game` or `Canvas` does not hide ours. It does hide a name that was added later.
    for cls in classes:
        if hasattr(cls, "_is_component") and (cls.__name__ not in api or cls.__name__ not in reserved.split()):
            api[cls.__name__] = cls
    api.update(UIElement=api["Element"], FrameworkElement=api["Element"])
    vars(footlight).update(api, __all__=list(api), __getattr__=markup_base)
    vars(builtins).update(api)
    output = Output()
    vars(sys).update(stdout=output, stderr=output, __stdout__=output, __stderr__=output)


def markup_base(name: str) -> type:
    """`TankMarkup` is the type that the class `Tank` extends. In a game's stub it has that markup's names too."""
    from . import code_behind

    of_table = host.type_of_class(name.removesuffix("Markup")) if name.endswith("Markup") else None
    if of_table is None:
        raise AttributeError(f"module 'footlight' has no attribute '{name}'")
    return code_behind.base_for(of_table)


def add_names(scope: dict[str, Any], named: dict[str, Any], reserved: str) -> None:
    """Makes the root's named objects globals of its scripts, and attributes of `footlight` for other modules."""
    footlight: Any = sys.modules["footlight"]
    taken = PYTHONS_BUILTINS.union(reserved.split())
    for name, value in named.items():
        built_in = getattr(builtins, name, None)
        if name in taken or hasattr(built_in, "_is_component") or hasattr(built_in, "_markup"):
            continue
        scope.setdefault(name, value)
        if name not in vars(footlight):
            setattr(footlight, name, value)
            footlight.__all__.append(name)
