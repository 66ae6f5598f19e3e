"""Routines: generators and coroutines that wait for time, events, storyboards and each other."""

from __future__ import annotations

from . import host
from .host import Event, TimeSpan
from .objects import DependencyObject, Storyboard, _wait_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator, Iterator
    from typing import Any

# The scene counts time in ticks of 100 ns.
_HALF_TICK = 5e-8
# After a long frame, a routine makes up at most this many waits.
_MAX_CATCH_UP = 1000
# The routines whose code is running, outermost first.
_stepping: list[Routine] = []
# The running routines that each page has started.
_by_page: dict[DependencyObject, dict[Routine, None]] = {}


class Wait:
    """Some seconds of the world's time or, if `real`, of time that goes on in a pause. `Wait()` is one frame."""

    def __init__(self, seconds: TimeSpan | float = 0, *, real: bool = False) -> None:
        self._seconds = float(seconds)
        self._is_real = real

    def __await__(self) -> Generator[Any, Any, None]:
        return _wait_for(self)


class Routine:
    """A generator or coroutine that Game.Run is stepping. Another can wait for it, and gets its result."""

    Result: Any = None
    """What it has returned."""

    def __init__(self, steps: Iterator[Any] | Coroutine[Any, Any, Any], owner: DependencyObject | None = None) -> None:
        if not _is_steps(steps):
            raise TypeError(f"a routine is a call of a function that yields or is async, not {type(steps).__name__}")
        if not (owner is None or isinstance(owner, host.Handle)):
            raise TypeError(f"a routine's owner is an object of the scene, not {type(owner).__name__}")
        # The generators that it is within, outermost first.
        self._stack: list[Any] = [steps]
        self._owner = owner
        self._is_running = True
        self._error: BaseException | None = None
        # The routines that wait for it.
        self._waiters: dict[Routine, None] = {}
        # The event or routine that it waits for.
        self._awaited: Event | Routine | None = None
        self._timer: Any = None
        self._is_real = False
        # When its wait ends, or else ended. The next wait counts from there, and not from the frame's later time.
        self._due: float | None = None
        # The time of the frame that ended that wait.
        self._resumed_at: float | None = None
        # The lifetime that its code runs in, and the page that it ends with.
        self._lifetime = host.lifetime()
        self._page = None if self._lifetime is None else host.current_page()
        self._is_in_overlay = self._page is not None and bool(host.is_real_time())
        if self._page is not None:
            _routines_of(self._page)[self] = None
        if _stepping:
            self._take_time_of(_stepping[-1])
        self._step()

    @property
    def IsRunning(self) -> bool:
        if self._is_running and self not in _stepping and self._owner is not None and not self._owner.Exists:
            self.Stop()
        return self._is_running

    def Stop(self) -> None:
        """Cancels it. Its `finally` blocks run, and what waits for it goes on with None."""
        if self._is_running:
            self._is_running = False
            if self not in _stepping:
                self._end()

    def __await__(self) -> Generator[Any, Any, Any]:
        return _wait_for(self)

    def _resume(self, value: object = None, error: BaseException | None = None) -> None:
        if self._owner is not None and not host.is_in_tree(self._owner):
            self.Stop()
        elif self._is_running and self not in _stepping:
            self._step(value, error)

    def _step(self, value: object = None, error: BaseException | None = None) -> None:
        """Runs it until it has to wait."""
        _stepping.append(self)
        outer = host.enter_lifetime(self._lifetime)
        try:
            self._run(value, error)
        finally:
            self._lifetime = host.enter_lifetime(outer)
            _stepping.pop()
        if not self._is_running:
            self._end()

    def _run(self, value: object, error: BaseException | None) -> None:
        self._caught_up = 0
        while self._is_running:
            steps = self._stack[-1]
            try:
                if error is not None:
                    awaited = _throw(steps, error)
                else:
                    awaited = steps.send(value) if hasattr(steps, "send") else next(steps)
            except StopIteration as end:
                value, error = end.value, None
                self._leave(value, error)
                continue
            except BaseException as raised:  # noqa: BLE001 (it goes to whatever waits)
                value, error = None, raised
                self._leave(value, error)
                continue
            try:
                outcome = self._wait(awaited) if self._is_running else None
            except Exception as refusal:  # noqa: BLE001 (it is raised at the line that yields)
                outcome = None, refusal.with_traceback(None)
            if outcome is None:
                break
            value, error = outcome

    def _take_time_of(self, other: Routine) -> None:
        """Counts its next wait from the time at which another's has ended, if that was in this frame."""
        if other._resumed_at == _now(other._is_real):
            self._due, self._is_real, self._resumed_at = other._due, other._is_real, other._resumed_at

    def _leave(self, value: object, error: BaseException | None) -> None:
        """Goes on from a generator that has ended."""
        self._stack.pop()
        if not self._stack:
            self._is_running = False
            self.Result, self._error = value, error

    def _wait(self, awaited: Any) -> tuple[object, BaseException | None] | None:
        """Starts a wait. If that is over already, it gives the value or the error to go on with."""
        if isinstance(awaited, Wait):
            return self._wait_for_time(awaited._seconds, awaited._is_real)
        if awaited is None or isinstance(awaited, (int, float, TimeSpan)):
            return self._wait_for_time(float(awaited or 0), False)
        if isinstance(awaited, str):
            return self._wait_for_time(float(_new_timer(Interval=awaited).Interval), False)
        if _is_steps(awaited):
            self._stack.append(awaited)
            return None, None
        if isinstance(awaited, Routine):
            if awaited is self:
                raise ValueError("a routine cannot wait for itself")
            if not awaited.IsRunning:
                self._take_time_of(awaited)
                return awaited.Result, None
            awaited._waiters[self] = None
        elif isinstance(awaited, Storyboard):
            awaited.Begin()
            awaited = getattr(awaited, "Completed")  # noqa: B009 (the table gives it that)
            awaited += self._on_completed
        elif isinstance(awaited, Event):
            awaited += self._on_event
        else:
            raise TypeError(f"a routine waits for a time, an event, a storyboard or a routine, not {awaited!r}")
        self._awaited = awaited
        self._due = self._resumed_at = None
        self._stop_timer()
        return None

    def _wait_for_time(self, seconds: float, is_real: bool) -> tuple[None, None] | None:
        is_real = is_real or self._is_in_overlay
        now = _now(is_real)
        if not seconds > 0:
            was_waiting_for_frames = self._due is None and is_real == self._is_real
            self._due = self._resumed_at = None
            self._is_real = is_real
            if not (was_waiting_for_frames and self._timer is not None and self._timer.IsEnabled):
                self._start_timer(0)
            return None
        is_behind = self._due is not None and is_real == self._is_real and self._caught_up < _MAX_CATCH_UP
        start = self._due if self._due is not None and is_behind else now
        self._due, self._is_real = start + seconds, is_real
        if is_behind and self._due <= now + _HALF_TICK:
            self._caught_up += 1
            return None, None
        self._resumed_at = None
        self._start_timer(self._due - now)
        return None

    def _start_timer(self, seconds: float) -> None:
        if self._timer is None:
            self._timer = _new_timer()
            self._timer.Tick += self._on_tick
        self._timer.IsEnabled = False
        self._timer.Clock = "Real" if self._is_real else "World"
        self._timer.Interval = seconds
        self._timer.IsEnabled = True

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.IsEnabled = False

    def _on_tick(self, sender: object, args: object) -> None:
        self._resumed_at = None if self._due is None else _now(self._is_real)
        self._resume()

    def _on_completed(self, sender: object, args: object) -> None:
        self._stop_waiting()
        self._resume()

    def _on_event(self, sender: object, args: object) -> None:
        # An earlier handler of the same raising may have stopped it.
        if self._awaited is not None:
            self._stop_waiting()
            self._resume(args)

    def _stop_waiting(self) -> None:
        awaited, self._awaited = self._awaited, None
        if isinstance(awaited, Routine):
            awaited._waiters.pop(self, None)
        elif awaited is not None:
            awaited -= self._on_event
            awaited -= self._on_completed

    def _end(self) -> None:
        """Frees what it holds, and resumes those that wait for it. An error goes to them, or else is raised."""
        self._stop_waiting()
        if self._timer is not None:
            self._timer.Destroy()
        if self._page is not None:
            _by_page.get(self._page, {}).pop(self, None)
        self._timer = self._owner = self._page = None
        error, self._error = self._error, None
        unhandled = None if self._waiters else error
        while self._stack:
            try:
                getattr(self._stack.pop(), "close", tuple)()
            except Exception as raised:  # noqa: BLE001 (it is raised below)
                unhandled = raised
        while self._waiters:
            waiter = next(iter(self._waiters))
            waiter._stop_waiting()
            waiter._take_time_of(self)
            try:
                waiter._resume(self.Result, error)
            except BaseException as raised:  # noqa: BLE001 (it is raised below)
                unhandled = raised
        if unhandled is not None:
            raise unhandled


def _routines_of(page: DependencyObject) -> dict[Routine, None]:
    """The routines that end with the current lifetime, which is this page's."""

    def stop_all() -> None:
        # They all count as stopped first, so that none goes on because one that it waits for has ended.
        routines = [routine for routine in _by_page.pop(page) if routine._is_running]
        for routine in routines:
            routine._is_running = False
        for routine in routines:
            if routine not in _stepping:
                host.call_and_report(routine._end)

    if page not in _by_page:
        _by_page[page] = {}
        host.on_page_end(stop_all)
    return _by_page[page]


def _is_steps(steps: object) -> bool:
    return hasattr(steps, "__next__") or hasattr(steps, "send")


def _throw(steps: Any, error: BaseException) -> Any:
    if not hasattr(steps, "throw"):
        raise error
    return steps.throw(error)


def _now(is_real: bool) -> float:
    return float(host.real_now() if is_real else host.now())


def _new_timer(**properties: Any) -> Any:
    return __import__("footlight").DispatcherTimer(**properties)


def _run_handler(handler: object, steps: Any) -> None:
    """Runs a handler that is async or yields. If it is a method of an element in the tree, that is its owner."""
    owner = getattr(handler, "__self__", None)
    Routine(steps, owner if isinstance(owner, DependencyObject) and host.is_in_tree(owner) else None)
