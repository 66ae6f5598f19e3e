"""The methods of data, skins, templates and controls."""

from __future__ import annotations

from . import host
from .objects import DependencyObject, Element

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def AddConverter(name: str, convert: Callable[[Any, Any], Any], back: Callable[[Any, Any], Any] | None = None) -> None:
    """Defines the converter that bindings name by this key or type name. It takes the value and the parameter."""
    host.add_converter(name, False, convert)
    if back is not None:
        host.add_converter(name, True, back)


def AddValidationRule(name: str, check: Callable[[Any, dict[str, Any]], str | None]) -> None:
    """Defines the rule of this type name. It takes the value and the rule's attributes, and gives a message or None."""

    def checked(value: Any, rule: dict[str, Any]) -> str | None:
        try:
            return check(value, rule)
        except ValueError as error:
            return str(error) or "ValueError"

    host.add_rule(name, checked)


class DragDrop(host.Handle):
    @staticmethod
    def DoDragDrop(source: Element, data: object) -> None:
        """Starts a drag, and returns at once. It ends when the left button comes up, or else at the next press."""
        host.start_drag(source, data)

    @staticmethod
    def Cancel() -> None:
        """Ends any drag with no drop."""
        host.cancel_drag()


class Data(DependencyObject):
    def __init__(self, **fields: Any) -> None:
        for name, value in fields.items():
            self[name] = value

    def __getitem__(self, name: str) -> Any:
        """A field. Its name may differ in case and underscores."""
        return host.field(self, name)

    def __setitem__(self, name: str, value: Any) -> None:
        host.set_field(self, name, value)


class Binding(DependencyObject):
    def __init__(self, path: str = "", /, **properties: Any) -> None:
        super().__init__(**{"Path": path, **properties})


class Skin(DependencyObject):
    @staticmethod
    def Load(path: str) -> Skin:
        """Reads a file of `<Visual Type="...">` templates."""
        skin: Skin = host.load_skin(path)
        return skin

    def HasVisual(self, name: str) -> bool:
        return bool(host.has_visual(self, name))

    def Spawn(self, name: str, parent: Element, entity: object) -> Any:
        """A visual that follows the fields of an object or a dict, as the last child of a parent."""
        return host.spawn_entity(self, name, parent, entity)


class DataTemplate(DependencyObject):
    def LoadContent(self) -> Any:
        """A copy of what it holds, which is not yet part of anything."""
        return host.instantiate(host.template_of(self))


class Control(Element):
    def GetTemplateChild(self, name: str) -> Any:
        """The object of this name in its template, or None."""
        return host.template_part(self, name)


class VisualStateManager(DependencyObject):
    @staticmethod
    def GoToState(element: Element, name: str, use_transitions: bool = True) -> bool:
        """Says whether the element has a state of this name."""
        return bool(host.go_to_state(element, name, bool(use_transitions)))
