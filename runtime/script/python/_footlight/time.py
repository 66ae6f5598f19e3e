"""`time`, on the game's clock: seconds of the world's time since its first frame."""

from . import host


def time() -> float:
    return float(host.now())


monotonic = perf_counter = clock = time


def __getattr__(name: str) -> object:
    """The calendar's functions. With no time given, they use the date that `datetime` has."""
    if name not in ("gmtime", "localtime", "strftime", "struct_time"):
        raise AttributeError(f"module 'time' has no attribute '{name}'")
    return getattr(__import__("_footlight.clock", fromlist=[name]), name)


def sleep(seconds: float) -> None:
    raise RuntimeError("a script cannot sleep, for the game would stand still: use Game.After or Game.Run")
