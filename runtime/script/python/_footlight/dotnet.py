"""The classes of .NET and Silverlight that ports reach for."""

from __future__ import annotations

from . import host
from .host import TimeSpan
from .routines import Routine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

_TICKS_PER_SECOND = 10_000_000
_TICKS_AT_1970 = 621_355_968_000_000_000


class _RunningApplication:
    """Silverlight's way to the root."""

    __slots__ = ()

    @property
    def RootVisual(self) -> Any:
        return host.root()

    @property
    def Resources(self) -> Any:
        return host.root().Resources

    def Shutdown(self) -> None:
        """Ends the run after this frame."""
        host.exit()


class Application(host.Handle):
    Current: ClassVar[_RunningApplication] = _RunningApplication()


class MessageBoxButton:
    """The buttons that a MessageBox can have."""

    OK: ClassVar[str] = "OK"
    OKCancel: ClassVar[str] = "OKCancel"
    YesNo: ClassVar[str] = "YesNo"
    YesNoCancel: ClassVar[str] = "YesNoCancel"


class MessageBoxResult:
    """The button that has closed a MessageBox."""

    OK: ClassVar[str] = "OK"
    Cancel: ClassVar[str] = "Cancel"
    Yes: ClassVar[str] = "Yes"
    No: ClassVar[str] = "No"


class MessageBox:
    """A dialog over the game."""

    @staticmethod
    def Show(text: object, caption: str = "", button: str = "OK") -> Routine:
        """Pauses the world until a button is pressed. It returns at once: await it for the MessageBoxResult."""
        from .message_box import show

        return show(str(text), caption, button)


class _Moment:
    """`DateTime.Now` and its kin, which are read anew each time."""

    def __init__(self, is_local: bool, has_time: bool) -> None:
        self._is_local = is_local
        self._has_time = has_time

    def __get__(self, instance: object, owner: object = None) -> DateTime:
        start, offset = host.start_date()
        seconds = start + host.real_now() + (offset if self._is_local else 0)
        now = DateTime(_TICKS_AT_1970 + round(seconds * 1_000_000) * 10)
        return now if self._has_time else now.Date


class DateTime:
    """A date and a time of day. `Now` follows real time from the start of the run, and a replay repeats it."""

    Now: ClassVar[_Moment] = _Moment(is_local=True, has_time=True)
    UtcNow: ClassVar[_Moment] = _Moment(is_local=False, has_time=True)
    Today: ClassVar[_Moment] = _Moment(is_local=True, has_time=False)
    Ticks: int

    def __init__(self, *parts: int) -> None:
        """From ticks; or from a year, a month, a day, and perhaps an hour, a minute, a second and milliseconds."""
        if len(parts) > 1:
            from .clock import ticks_of

            self.Ticks = ticks_of(*parts)
        else:
            self.Ticks = parts[0] if parts else 0

    def _calendar(self) -> Any:
        from .clock import gmtime

        return gmtime((self.Ticks - _TICKS_AT_1970) // _TICKS_PER_SECOND)

    @property
    def Year(self) -> int:
        return int(self._calendar().tm_year)

    @property
    def Month(self) -> int:
        return int(self._calendar().tm_mon)

    @property
    def Day(self) -> int:
        return int(self._calendar().tm_mday)

    @property
    def DayOfYear(self) -> int:
        return int(self._calendar().tm_yday)

    @property
    def DayOfWeek(self) -> str:
        return self.ToString("dddd")

    @property
    def Hour(self) -> int:
        return self.TimeOfDay.Hours

    @property
    def Minute(self) -> int:
        return self.TimeOfDay.Minutes

    @property
    def Second(self) -> int:
        return self.TimeOfDay.Seconds

    @property
    def Millisecond(self) -> int:
        return self.TimeOfDay.Milliseconds

    @property
    def Date(self) -> DateTime:
        """The midnight that began its day."""
        return DateTime(self.Ticks - self.Ticks % (86400 * _TICKS_PER_SECOND))

    @property
    def TimeOfDay(self) -> TimeSpan:
        return TimeSpan.FromSeconds((self.Ticks - self.Date.Ticks) / _TICKS_PER_SECOND)

    def AddDays(self, days: float) -> DateTime:
        return self.AddSeconds(days * 86400)

    def AddHours(self, hours: float) -> DateTime:
        return self.AddSeconds(hours * 3600)

    def AddMinutes(self, minutes: float) -> DateTime:
        return self.AddSeconds(minutes * 60)

    def AddSeconds(self, seconds: float) -> DateTime:
        return DateTime(self.Ticks + round(seconds * _TICKS_PER_SECOND))

    def AddMilliseconds(self, milliseconds: float) -> DateTime:
        return self.AddSeconds(milliseconds / 1000)

    def Subtract(self, other: DateTime | TimeSpan) -> Any:
        """A TimeSpan since another date, or the DateTime some time before."""
        if isinstance(other, DateTime):
            return TimeSpan.FromSeconds((self.Ticks - other.Ticks) / _TICKS_PER_SECOND)
        return self.AddSeconds(-float(other))

    def ToString(self, format: str = "G") -> str:
        """It in a format of .NET's, such as "yyyy-MM-dd HH:mm", in the invariant culture."""
        from .clock import format_date

        return format_date(self._calendar(), self.Millisecond, format)

    def __add__(self, time: TimeSpan) -> DateTime:
        return self.AddSeconds(float(time))

    def __sub__(self, other: DateTime | TimeSpan) -> Any:
        return self.Subtract(other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DateTime) and self.Ticks == other.Ticks

    def __lt__(self, other: DateTime) -> bool:
        return self.Ticks < other.Ticks

    def __le__(self, other: DateTime) -> bool:
        return self.Ticks <= other.Ticks

    def __hash__(self) -> int:
        return hash(self.Ticks)

    def __format__(self, format: str) -> str:
        return self.ToString(format or "G")

    def __repr__(self) -> str:
        return self.ToString()
