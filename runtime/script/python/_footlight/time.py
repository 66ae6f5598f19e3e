"""`time`, on the game's clock: seconds of the world's time since its first frame."""

from . import host


def time() -> float:
    return float(host.now())


monotonic = perf_counter = clock = time


def sleep(seconds: float) -> None:
    raise RuntimeError("a script cannot sleep, for the game would stand still: use Game.After or Game.Run")
