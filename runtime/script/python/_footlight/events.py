"""Events, and what comes with them."""

from __future__ import annotations

from . import host
from .host import Event, Point, Size, TimeSpan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar


class ManipulationDelta:
    """How far fingers have moved, spread and turned. Scale is 0, 0 if there has been no pinch."""

    Translation: Point
    Scale: Point
    Rotation: float


class ManipulationVelocities:
    """How fast fingers move, in pixels a second."""

    LinearVelocity: Point


class ValidationErrorEventAction:
    """Whether a binding has found an error or lost one."""

    Added: ClassVar[str] = "Added"
    Removed: ClassVar[str] = "Removed"


class EventArgs:
    """The details of an event. Those that do not apply to it are None."""

    Handled: bool = False
    Cancel: bool = False
    OriginalSource: Any = None
    Other: Any = None
    Position: Point | Any = None
    Button: str | Any = None
    Delta: float | Any = None
    Key: str | Any = None
    LogicalKey: str | Any = None
    IsRepeat: bool = False
    Text: str | Any = None
    TouchId: int | Any = None
    NewValue: float | Any = None
    HorizontalChange: float | Any = None
    VerticalChange: float | Any = None
    PreviousSize: Size | Any = None
    NewSize: Size | Any = None
    Uri: str | Any = None
    NavigationMode: str | Any = None
    Fragment: str | Any = None
    Content: Any = None
    Data: Any = None
    DragSource: Any = None
    DropTarget: Any = None
    Error: Any = None
    Action: str | Any = None
    ManipulationOrigin: Point | Any = None
    ManipulationContainer: Any = None
    DeltaManipulation: ManipulationDelta | Any = None
    CumulativeManipulation: ManipulationDelta | Any = None
    TotalManipulation: ManipulationDelta | Any = None
    Velocities: ManipulationVelocities | Any = None
    FinalVelocities: ManipulationVelocities | Any = None
    IsInertial: bool = False

    def Complete(self) -> None:
        """Ends the manipulation now, with ManipulationCompleted."""
        host.complete_manipulation()

    def GetPosition(self, relative_to: Any = None) -> Point:
        """Where the pointer or finger is within an element, or else the viewport."""
        if self.Position is None:
            raise ValueError("this event has no position")
        position: Point = host.transform_between(None, relative_to).Transform(self.Position)
        return position


class RenderingEventArgs:
    """The times of a frame or a fixed update, in seconds. Only RealDelta goes on while the game is paused."""

    __slots__ = ("Delta", "Frame", "Interpolation", "RealDelta", "Time")
    Frame: int
    Time: float
    Delta: float
    RealDelta: float
    Interpolation: float

    def __init__(self, frame: int, time: float, delta: float, real_delta: float, interpolation: float) -> None:
        self.Frame, self.Time, self.Delta = frame, time, delta
        self.RealDelta, self.Interpolation = real_delta, interpolation

    @property
    def RenderingTime(self) -> TimeSpan:
        return TimeSpan.FromSeconds(self.Time)


def _keep(event: Event, assigned: object) -> None:
    """Lets `+=` store back what it read, and nothing else be stored."""
    if assigned is not event:
        raise TypeError("an event takes handlers with += and -=, not with =")


_RENDERING = Event()
_UPDATE = Event()
_ACTIVATED = Event()
_DEACTIVATED = Event()
_FILE_CHANGED = Event()


class _CompositionTarget:
    """The frame."""

    __slots__ = ()

    @property
    def Rendering(self) -> Event:
        """Raised once a frame, after storyboards and layout, with RenderingEventArgs."""
        return _RENDERING

    @Rendering.setter
    def Rendering(self, event: Event) -> None:
        _keep(_RENDERING, event)


CompositionTarget: _CompositionTarget = _CompositionTarget()
