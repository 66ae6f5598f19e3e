"""Frames and their pages, and text in the player's language."""

from __future__ import annotations

from . import host
from .objects import DependencyObject, Element

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .events import EventArgs


class Frame(Element):
    @property
    def Content(self) -> Any:
        """The page that it shows, or else the topmost overlay."""
        return host.page_in(self)


class NavigationContext:
    """What a page's address tells it."""

    QueryString: dict[str, str]

    def __init__(self, query: dict[str, str]) -> None:
        self.QueryString = query


class Page(Element):
    @property
    def NavigationService(self) -> Frame:
        """The frame that it is in."""
        frame: Frame = host.frame_of(self)
        return frame

    @property
    def NavigationContext(self) -> NavigationContext:
        return NavigationContext(host.query_string(self))

    def OnNavigatedTo(self, args: EventArgs) -> Any:
        """Called when a frame has come to it, after `__init__` and before Loaded."""

    def OnNavigatingFrom(self, args: EventArgs) -> Any:
        """Called before it is left. With `args.Cancel = True` it stays."""

    def OnNavigatedFrom(self, args: EventArgs) -> Any:
        """Called as it is left."""

    def OnFragmentNavigation(self, args: EventArgs) -> Any:
        """Called when its address has a new `args.Fragment`."""

    def OnCovered(self, args: EventArgs) -> Any:
        """Called when an overlay is shown over it."""

    def OnUncovered(self, args: EventArgs) -> Any:
        """Called when that overlay has gone back."""


class Lifetime:
    """Within `with Lifetime(element):`, what is started ends with that element's page, or never if it is in none."""

    def __init__(self, element: DependencyObject) -> None:
        self._native = host.lifetime_of(element)
        self._outer: list[Any] = []

    def __enter__(self) -> None:
        self._outer.append(host.enter_lifetime(self._native))

    def __exit__(self, *error: object) -> None:
        host.enter_lifetime(self._outer.pop())


def Localize(key: str, /, **arguments: object) -> str:
    """A message of the current language's Fluent file. A number among the arguments can choose a plural."""
    plain = {name: value if isinstance(value, (int, float)) else str(value) for name, value in arguments.items()}
    return str(host.localize(key, plain))
