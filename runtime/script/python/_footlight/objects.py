"""The methods of the scene's objects. A class here is mixed into the table's type of the same name."""

from __future__ import annotations

from . import host
from .host import DependencyProperty, Matrix, Point, Rect, TimeSpan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar

    _Method = TypeVar("_Method", bound=Callable[..., Any])


def _native(declaration: _Method) -> _Method:
    """Gives the native method of the same name. The declaration is only for the stub."""
    method: _Method = getattr(host.Handle, declaration.__name__)
    return method


def _wait_for(awaited: object) -> Generator[Any, Any, Any]:
    """What `await` runs: it yields the object to the routine."""
    return (yield awaited)


class DependencyObject(host.Handle):
    def __init__(self, **properties: Any) -> None:
        """Makes an object that is not yet part of anything, and sets these properties."""
        for name, value in properties.items():
            setattr(self, name, value)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "_type" not in vars(cls) and not cls.__module__.startswith("_footlight"):
            from .code_behind import register

            register(cls)

    def InitializeComponent(self) -> None:
        """Does nothing: the markup has been built before `__init__` is called."""

    @_native
    def FindName(self, name: str) -> Any:
        """The object of this name in the nearest scope, or None. Each loaded fragment has its own."""

    @_native
    def GetValue(self, property: DependencyProperty | str) -> Any:
        """Reads a property, such as `Canvas.LeftProperty`, or a path, such as "Fill.Color"."""

    @_native
    def SetValue(self, property: DependencyProperty | str, value: Any) -> None:
        """Sets a property, or what a path leads to."""

    def ClearValue(self, property: DependencyProperty) -> None:
        """Returns a property to its inherited or default value."""
        descriptor: Any = property
        descriptor.__delete__(self)

    def SetBinding(self, property: DependencyProperty | str, binding: DependencyObject | str) -> None:
        """Has a property follow a Binding, or one that is written as in markup: "{Binding Score}"."""
        host.bind(self, property, binding)

    def UpdateSources(self) -> None:
        """Sends its edits back through the bindings whose UpdateSourceTrigger makes them wait."""
        host.update_sources(self)

    def AddHandler(self, event: DependencyProperty, handler: Callable[[Any, Any], object]) -> None:
        """`+=` for an attached event, such as `Physics.ContactEvent`."""
        self.GetValue(event).__iadd__(handler)

    def RemoveHandler(self, event: DependencyProperty, handler: Callable[[Any, Any], object]) -> None:
        self.GetValue(event).__isub__(handler)

    def Destroy(self) -> None:
        """Takes it out of whatever holds it, and frees it now. Using it afterwards raises ReferenceError."""
        if self.Exists:
            host.remove(self)

    @property
    def Exists(self) -> bool:
        """Whether it has not been destroyed."""
        return bool(host.exists(self))

    def __repr__(self) -> str:
        name = self.GetValue("Name") if self.Exists else "(destroyed)"
        return f"<{type(self).__name__} {name}>" if name else f"<{type(self).__name__}>"


class Element(DependencyObject):
    Parent: Any = property(host.logical_parent)
    """The element that holds it, or None. For a control's content or item, that is the control."""
    Tag: Any = property(host.tag, host.set_tag)
    """Any value, for the game's own use."""

    def FindResource(self, key: str) -> Any:
        """A resource of its own or of an ancestor's, or None."""
        return host.resource(self, key)

    def TransformToVisual(self, other: Element | None) -> Matrix:
        """The map from its own space to another element's, or to the viewport's."""
        matrix: Matrix = host.transform_between(self, other)
        return matrix

    def CaptureMouse(self) -> bool:
        """Takes all mouse events until the left button comes up, if that is down."""
        return bool(host.capture(self))

    def ReleaseMouseCapture(self) -> None:
        host.release()

    def Focus(self) -> None:
        host.focus(self)

    def UpdateLayout(self) -> None:
        """Brings ActualWidth and ActualHeight up to date now."""
        host.update_layout()


class Storyboard(DependencyObject):
    def Begin(self) -> None:
        host.begin(self)

    def Stop(self) -> None:
        """Ends it, and restores the values from before it began."""
        host.stop(self)

    def Cancel(self) -> None:
        """Ends it, and keeps the values that it has reached."""
        host.cancel(self)

    def Pause(self) -> None:
        host.pause(self)

    def Resume(self) -> None:
        host.resume(self)

    def Seek(self, time: TimeSpan | float) -> None:
        host.seek(self, time)

    def SeekAlignedToLastTick(self, time: TimeSpan | float) -> None:
        """Seeks, and writes its values at once."""
        host.seek_now(self, time)

    def SkipToFill(self) -> None:
        host.skip_to_fill(self)

    def GetCurrentState(self) -> str:
        """A word of ClockState."""
        return str(host.clock_state(self))

    def GetCurrentTime(self) -> TimeSpan:
        return TimeSpan.FromSeconds(host.current_time(self))

    def __await__(self) -> Generator[Any, Any, None]:
        """Begins it, and waits for its end."""
        return _wait_for(self)


class DispatcherTimer(DependencyObject):
    def Start(self) -> None:
        self.SetValue("IsEnabled", True)

    def Stop(self) -> None:
        self.SetValue("IsEnabled", False)


class MediaElement(Element):
    def Play(self) -> None:
        self.SetValue("IsPlaying", True)

    def Pause(self) -> None:
        self.SetValue("IsPlaying", False)

    def Stop(self) -> None:
        self.Pause()
        self.SetValue("Position", TimeSpan.Zero)


class Transform(DependencyObject):
    def Transform(self, point: Point) -> Point:
        moved: Point = host.matrix_of(self).Transform(point)
        return moved

    def TransformBounds(self, rect: Rect) -> Rect:
        moved: Rect = host.matrix_of(self).TransformBounds(rect)
        return moved


class SolidColorBrush(DependencyObject):
    def __init__(self, color: Any = None, /, **properties: Any) -> None:
        super().__init__(**(properties if color is None else {"Color": color, **properties}))


class BitmapImage(DependencyObject):
    def __init__(self, path: str | None = None, /, **properties: Any) -> None:
        super().__init__(**(properties if path is None else {"UriSource": path, **properties}))


class XamlReader:
    """Makes objects from markup. For many copies of the same, a Template is faster."""

    @staticmethod
    def Load(markup: str) -> Any:
        """An object that is not yet part of anything. The markup needs no namespace declarations."""
        return host.instantiate(host.parse(markup))


class Template:
    """Markup that is parsed once and copied many times."""

    def __init__(self, markup: str) -> None:
        self._native = host.parse(markup)

    @staticmethod
    def Load(path: str) -> Template:
        """Reads a file among the assets."""
        template = object.__new__(Template)
        template._native = host.parse_file(path)
        return template

    def Create(self) -> Any:
        """A copy that is not yet part of anything."""
        return host.instantiate(self._native)

    def Spawn(self, parent: Element) -> Any:
        """A copy as the last child of a parent, whose resources it can use."""
        return host.spawn(self._native, parent)


class VisualTreeHelper:
    """Walks and hit-tests the tree."""

    @staticmethod
    def GetParent(element: Element) -> Any:
        return host.parent(element)

    @staticmethod
    def GetChildrenCount(element: Element) -> int:
        return int(host.child_count(element))

    @staticmethod
    def GetChild(element: Element, index: int) -> Any:
        child = host.child(element, index + host.child_count(element) if index < 0 else index)
        if child is None:
            raise IndexError("list index out of range")
        return child

    @staticmethod
    def FindElementsInHostCoordinates(place: Point | Rect, subtree: Element | None = None) -> list[Any]:
        """The elements at a point or rectangle of the viewport, topmost first."""

        def is_within(element: Element | None) -> bool:
            return element is subtree or (element is not None and is_within(host.parent(element)))

        return [element for element in host.elements_at(place) if is_within(element)]
