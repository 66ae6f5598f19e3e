"""Levels, and their editor."""

from __future__ import annotations

from . import host
from .events import _RENDERING, _UPDATE, RenderingEventArgs
from .host import Point

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Level:
    """A place on a canvas for one level at a time. The level's variables are its attributes."""

    def __init__(self, canvas: Any, skin: str | None = None) -> None:
        self._native: Any = host.level_new(canvas, skin)
        self._is_playing = False

    def _step(self, sender: object, args: RenderingEventArgs) -> None:
        host.level_step(self._native, args.Delta)

    def Load(self, folder: str) -> None:
        """Loads a folder in place of the level that is there, and plays it."""
        host.level_load(self._native, folder)
        if not self._is_playing:
            self._is_playing = True
            _UPDATE.__iadd__(self._step)

    def Restart(self) -> None:
        """Loads the level again, with any edits that have not been saved."""
        host.level_restart(self._native)

    def Unload(self) -> None:
        host.level_unload(self._native)
        self._is_playing = False
        _UPDATE.__isub__(self._step)

    @property
    def Actors(self) -> Any:
        """A canvas for the game's own elements, over the entities and under the foreground."""
        return host.level_actors(self._native)

    @property
    def StartPoint(self) -> Point | None:
        """Where the level's Start is, if it has one."""
        start: Point | None = host.level_start(self._native)
        return start

    @property
    def Entities(self) -> list[Any]:
        return list(host.level_entities(self._native))

    def __getattr__(self, name: str) -> Any:
        names = None if name == "_native" else host.level_globals(self._native)
        if names is None or name not in names:
            raise AttributeError(f"the level has no `{name}`")
        return names[name]


class LevelEditor:
    """Lets Space open and close an editor of a level, over the Camera that shows it."""

    def __init__(self, level: Level, camera: Any) -> None:
        self._native: Any = host.editor_new(level._native, camera)
        _RENDERING.__iadd__(lambda sender, args: host.editor_update(self._native))

    @property
    def IsOpen(self) -> bool:
        return bool(host.editor_is_open(self._native))
