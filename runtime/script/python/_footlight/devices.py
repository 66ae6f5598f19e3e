"""The keyboard, the pointer and gamepads, as they are in this frame."""

from __future__ import annotations

from . import host
from .host import Point, Vector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

_DOWN, _PRESSED, _RELEASED = range(3)


class ModifierKeys:
    """The bits of Keyboard.Modifiers, which is 0 while none is down."""

    Alt: ClassVar[int] = 1
    Control: ClassVar[int] = 2
    Shift: ClassVar[int] = 4
    Windows: ClassVar[int] = 8


class _EitherSide(str):
    """Silverlight's word for both keys of a pair: `Key.Ctrl` is equal to "LeftCtrl" and to "RightCtrl"."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        word = str(self)
        key = "Meta" if word == "Windows" else word
        return isinstance(other, str) and str(other) in (word, "Left" + key, "Right" + key)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class _Keyboard:
    """Keys are words of Key. A press is seen in one frame, and in one fixed update."""

    __slots__ = ()

    def IsKeyDown(self, key: str) -> bool:
        return bool(host.key(key, _DOWN))

    def WasPressed(self, key: str) -> bool:
        return bool(host.key(key, _PRESSED))

    def WasReleased(self, key: str) -> bool:
        return bool(host.key(key, _RELEASED))

    def Axis(self, negative: str, positive: str) -> float:
        """-1, 0 or 1, from a pair of keys."""
        return float(host.key(positive, _DOWN) - host.key(negative, _DOWN))

    @property
    def Modifiers(self) -> int:
        """The ModifierKeys that are down."""
        return sum(self.IsKeyDown(key) << bit for bit, key in enumerate(("Alt", "Ctrl", "Shift", "Windows")))

    @property
    def IsShiftDown(self) -> bool:
        return self.IsKeyDown("Shift")

    @property
    def IsCtrlDown(self) -> bool:
        return self.IsKeyDown("Ctrl")

    @property
    def IsAltDown(self) -> bool:
        return self.IsKeyDown("Alt")

    @property
    def FocusedElement(self) -> Any:
        return host.focused()

    def ClearFocus(self) -> None:
        host.focus(None)


Keyboard: _Keyboard = _Keyboard()


class _Mouse:
    """The mouse, or the first finger. Buttons are words of MouseButton."""

    __slots__ = ()

    def GetPosition(self, relative_to: Any = None) -> Point | None:
        """Where it is within an element, or else the viewport. None while it is outside the window."""
        position = host.pointer()
        return None if position is None else host.transform_between(None, relative_to).Transform(position)

    def IsDown(self, button: str = "Left") -> bool:
        return bool(host.button(button, _DOWN))

    def WasPressed(self, button: str = "Left") -> bool:
        return bool(host.button(button, _PRESSED))

    def WasReleased(self, button: str = "Left") -> bool:
        return bool(host.button(button, _RELEASED))

    @property
    def Wheel(self) -> Vector:
        """How many notches the wheel has turned in this frame."""
        return Vector(*host.wheel())


Mouse: _Mouse = _Mouse()


class Gamepad:
    """A gamepad, counted from 0. One that is not there has nothing pressed."""

    def __init__(self, number: int = 0) -> None:
        self._number = number

    @property
    def IsConnected(self) -> bool:
        return bool(host.pad_is_connected(self._number))

    def IsDown(self, button: str) -> bool:
        return bool(host.pad_button(self._number, button, _DOWN))

    def WasPressed(self, button: str) -> bool:
        return bool(host.pad_button(self._number, button, _PRESSED))

    def WasReleased(self, button: str) -> bool:
        return bool(host.pad_button(self._number, button, _RELEASED))

    def Axis(self, axis: str) -> float:
        """A stick from -1 to 1, with y pointing down, or a trigger from 0 to 1."""
        return float(host.pad_axis(self._number, axis))
