"""Helpers for small values. The values themselves are native: see native.pyi."""

from __future__ import annotations

from .host import Color, Thickness, TimeSpan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def CornerRadius(*corners: float) -> Thickness:
    """Four radii, clockwise from the top left, from one or four numbers."""
    return Thickness(*corners)


class _Colors:
    """The named colours, as in `Colors.Gold`."""

    def __getattr__(self, name: str) -> Color:
        try:
            return Color.Parse(name)
        except ValueError as error:
            raise AttributeError(str(error)) from None


Colors: _Colors = _Colors()
Brushes: _Colors = Colors


class _Spelling:
    """Silverlight's wrapper of a value that a property here takes as it is."""

    Automatic: str = "Automatic"
    Forever: str = "Forever"
    Uniform: str = "Uniform"

    def __call__(self, value: Any, kind: object = None) -> Any:
        return value

    def FromTimeSpan(self, time: TimeSpan) -> TimeSpan:
        return time


Duration: _Spelling = _Spelling()
KeyTime: _Spelling = Duration
RepeatBehavior: _Spelling = Duration
PropertyPath: _Spelling = Duration
Uri: _Spelling = Duration
FontFamily: _Spelling = Duration
