"""The calendar. The library gets this module as `time`.

The date is that of the start of the run, plus the frames' real time. The offset from UTC is that of the start. A
recording holds both, so a replay sees the same dates on any day and in any zone.
"""

from __future__ import annotations

from . import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_native = host.native_time()
_START, _OFFSET = host.start_date()
_ZONE = f"UTC{'-' if _OFFSET < 0 else '+'}{abs(_OFFSET) // 3600:02}:{abs(_OFFSET) // 60 % 60:02}" if _OFFSET else "UTC"

struct_time = _native.struct_time
timezone = altzone = -_OFFSET
daylight = 0
tzname = (_ZONE, _ZONE)


def time() -> float:
    return float(_START + host.real_now())


def gmtime(seconds: float | None = None) -> Any:
    return _native.gmtime(time() if seconds is None else seconds)


def localtime(seconds: float | None = None) -> Any:
    shifted = gmtime((time() if seconds is None else seconds) + _OFFSET)
    return struct_time((*shifted, _ZONE, _OFFSET))


def strftime(format: str, moment: Any = None) -> str:
    return str(_native.strftime(format, localtime() if moment is None else moment))


def ticks_of(year: int, month: int, day: int, hour: int = 0, minute: int = 0, second: int = 0, ms: int = 0) -> int:
    """.NET's count of 100 ns since the year 1."""
    from datetime import datetime, timedelta

    moment = datetime(year, month, day, hour, minute, second, ms * 1000)
    return (moment - datetime.min) // timedelta(microseconds=1) * 10


_STANDARD_FORMATS = {
    "d": "MM/dd/yyyy",
    "D": "dddd, dd MMMM yyyy",
    "g": "MM/dd/yyyy HH:mm",
    "G": "MM/dd/yyyy HH:mm:ss",
    "s": "yyyy-MM-dd'T'HH:mm:ss",
    "t": "HH:mm",
    "T": "HH:mm:ss",
}
_NAMES = {"ddd": "%a", "dddd": "%A", "MMM": "%b", "MMMM": "%B", "tt": "%p"}


def format_date(moment: Any, milliseconds: int, format: str) -> str:
    """Applies a standard or custom date format of .NET's."""
    rest = _STANDARD_FORMATS.get(format, format)
    numbers = {
        "y": moment.tm_year,
        "M": moment.tm_mon,
        "d": moment.tm_mday,
        "H": moment.tm_hour,
        "h": (moment.tm_hour - 1) % 12 + 1,
        "m": moment.tm_min,
        "s": moment.tm_sec,
    }
    text = ""
    while rest:
        letter = rest[0]
        if letter in "'\"":
            quoted, _, rest = rest[1:].partition(letter)
            text += quoted
            continue
        if letter == "\\":
            text, rest = text + rest[1:2], rest[2:]
            continue
        width = len(rest) - len(rest.lstrip(letter))
        token, rest = rest[:width], rest[width:]
        if token in _NAMES:
            text += strftime(_NAMES[token], moment)
        elif letter == "f":
            text += f"{milliseconds:03}".ljust(width, "0")[:width]
        elif letter in numbers:
            text += f"{numbers[letter] % 100 if token in ('y', 'yy') else numbers[letter]:0{width}}"
        else:
            text += token
    return text
