"""The game as a whole: its window, its time and its assets."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from . import host
from .events import _UPDATE, Event, _keep
from .objects import DispatcherTimer, Storyboard
from .values import Size, TimeSpan


class Routine:
    """A generator that Game.Run is stepping."""

    def __init__(self, steps: Iterator[Any]) -> None:
        self._steps: Iterator[Any] | None = steps
        self._step()

    @property
    def IsRunning(self) -> bool:
        return self._steps is not None

    def Stop(self) -> None:
        self._steps = None

    def _step(self) -> None:
        if self._steps is None:
            return
        try:
            wait: Any = next(self._steps)
        except StopIteration:
            return self.Stop()
        except BaseException:
            self.Stop()
            raise
        if not isinstance(wait, Storyboard):
            Game.After(wait or 0, self._step)
            return
        completed = wait.GetValue(getattr(type(wait), "CompletedEvent"))  # noqa: B009

        def resume(sender: object, args: object) -> None:
            completed.__isub__(resume)
            self._step()

        completed.__iadd__(resume)
        wait.Begin()


class _Game:
    """The running game."""

    __slots__ = ()

    @property
    def Root(self) -> Any:
        """The root of the markup."""
        return host.root()

    @property
    def Viewport(self) -> Size:
        size: Size = host.viewport()
        return size

    @property
    def Update(self) -> Event:
        """Raised at a fixed rate of the world's time, with RenderingEventArgs: in a frame, any number of times."""
        return _UPDATE

    @Update.setter
    def Update(self, event: Event) -> None:
        _keep(_UPDATE, event)

    def SetUpdateRate(self, hz: float) -> None:
        """Sets how often Update is raised. It starts at 60."""
        host.set_update_rate(hz)

    @property
    def Time(self) -> float:
        """The world's seconds since the first frame."""
        return float(host.now())

    @property
    def TimeScale(self) -> float:
        """How many of the world's seconds pass in a real one."""
        return float(host.time_scale())

    @TimeScale.setter
    def TimeScale(self, scale: float) -> None:
        host.set_time_scale(scale)

    @property
    def IsPaused(self) -> bool:
        """Whether the world's time is stopped. Input, and what has `Clock="Real"`, go on."""
        return bool(host.is_paused())

    @IsPaused.setter
    def IsPaused(self, paused: bool) -> None:
        host.set_paused(bool(paused))

    @property
    def IsFullScreen(self) -> bool:
        return bool(host.is_full_screen())

    @IsFullScreen.setter
    def IsFullScreen(self, full_screen: bool) -> None:
        host.set_full_screen(bool(full_screen))

    @property
    def IsMuted(self) -> bool:
        return bool(host.is_muted())

    @IsMuted.setter
    def IsMuted(self, muted: bool) -> None:
        host.set_muted(bool(muted))

    def SetTitle(self, title: str) -> None:
        host.set_title(title)

    def Exit(self) -> None:
        """Ends the run after this frame."""
        host.exit()

    def Every(self, seconds: TimeSpan | float, action: Callable[[], object]) -> DispatcherTimer:
        """Calls `action()` at an interval, at most once a frame, until the timer is stopped."""
        timer: Any = __import__("footlight").DispatcherTimer(Interval=seconds, IsEnabled=True)
        timer.Tick += lambda sender, args: action()
        started: DispatcherTimer = timer
        return started

    def After(self, seconds: TimeSpan | float, action: Callable[[], object]) -> DispatcherTimer:
        """Calls `action()` once, unless the timer is stopped first."""

        def once() -> None:
            timer.Stop()
            action()

        timer = self.Every(seconds, once)
        return timer

    def Run(self, steps: Iterator[Any]) -> Routine:
        """Steps a generator. It yields seconds to wait, a storyboard to play to its end, or None for a frame."""
        return Routine(steps)

    def ReadText(self, path: str) -> str:
        """The text of an asset."""
        return str(host.read_text(path))


Game: _Game = _Game()


class _Application:
    """Silverlight's way to the root: `Application.Current.RootVisual`."""

    __slots__ = ()

    @property
    def Current(self) -> _Application:
        return self

    @property
    def RootVisual(self) -> Any:
        return host.root()

    @property
    def Resources(self) -> Any:
        return host.root().Resources


Application: _Application = _Application()
