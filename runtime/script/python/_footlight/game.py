"""The game as a whole: its window, its time and its assets."""

from __future__ import annotations

from . import host
from .events import _ACTIVATED, _DEACTIVATED, _FILE_CHANGED, _UPDATE, _keep
from .host import Event, Size, TimeSpan
from .objects import DependencyObject, DispatcherTimer
from .routines import Routine, _new_timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Iterator
    from typing import Any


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

    @property
    def Activated(self) -> Event:
        """Raised when the window gains the focus."""
        return _ACTIVATED

    @Activated.setter
    def Activated(self, event: Event) -> None:
        _keep(_ACTIVATED, event)

    @property
    def Deactivated(self) -> Event:
        """Raised when the window loses the focus."""
        return _DEACTIVATED

    @Deactivated.setter
    def Deactivated(self, event: Event) -> None:
        _keep(_DEACTIVATED, event)

    @property
    def IsActive(self) -> bool:
        """Whether the window has the focus."""
        return bool(host.is_active())

    @property
    def FileChanged(self) -> Event:
        """Raised under `--watch` when a file that the game has read is saved. `args.Text` is its path."""
        return _FILE_CHANGED

    @FileChanged.setter
    def FileChanged(self, event: Event) -> None:
        _keep(_FILE_CHANGED, event)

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

    @property
    def Language(self) -> str:
        """The tag of the language that text is in. Setting it switches, and saves the choice."""
        return str(host.language())

    @Language.setter
    def Language(self, tag: str) -> None:
        host.set_language(tag)

    @property
    def Languages(self) -> list[str]:
        """The tags of the languages that the game has files for."""
        return str(host.language_tags()).split()

    def SetTitle(self, title: str) -> None:
        host.set_title(title)

    def Exit(self) -> None:
        """Ends the run after this frame."""
        host.exit()

    def Every(self, seconds: TimeSpan | float, action: Callable[[], object]) -> DispatcherTimer:
        """Calls `action()` at an interval, at most once a frame, until the timer is stopped."""
        timer: Any = _new_timer(Interval=seconds, IsEnabled=True)
        timer.Tick += lambda sender, args: action()
        started: DispatcherTimer = timer
        return started

    def After(self, seconds: TimeSpan | float, action: Callable[[], object]) -> DispatcherTimer:
        """Calls `action()` once, unless the timer is stopped first."""

        def once() -> object:
            timer.Stop()
            return action()

        timer = self.Every(seconds, once)
        return timer

    def Run(self, steps: Iterator[Any] | Coroutine[Any, Any, Any], owner: DependencyObject | None = None) -> Routine:
        """Starts a generator or a coroutine. With an owner, it ends once that is out of the tree."""
        return Routine(steps, owner)

    def ReadText(self, path: str) -> str:
        """The text of an asset."""
        return str(host.read_text(path))


Game: _Game = _Game()
