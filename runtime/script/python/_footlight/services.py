"""Sound, settings, packs and bitmaps."""

from __future__ import annotations

from . import host
from .host import Color
from .objects import Element

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Voice:
    """A sound that is being played."""

    def __init__(self, native: Any) -> None:
        self._native = native

    @property
    def IsPlaying(self) -> bool:
        return bool(host.is_playing(self._native))

    def Stop(self) -> None:
        host.stop_voice(self._native)

    def FadeTo(self, volume: float, seconds: float) -> None:
        """Takes its volume steadily to another."""
        host.fade_to(self._native, volume, seconds)

    def FadeOut(self, seconds: float) -> None:
        """Fades it to silence, and then stops it. With another that fades in for as long, that is a cross-fade."""
        host.fade_out(self._native, seconds)

    def SetVolume(self, volume: float) -> None:
        host.set_volume(self._native, volume)

    def SetPan(self, pan: float) -> None:
        host.set_pan(self._native, pan)

    def SetPitch(self, pitch: float) -> None:
        host.set_pitch(self._native, pitch)


class Sound:
    """An MP3, Ogg Vorbis or WAV asset, which is decoded only once."""

    def __init__(self, path: str) -> None:
        self._native = host.sound(path)

    def Play(
        self,
        volume: float = 1.0,
        pan: float = 0.0,
        pitch: float = 1.0,
        loop: bool = False,
        bus: str = "",
        fade_in: float = 0.0,
        loop_start: float = 0.0,
        loop_end: float = 0.0,
    ) -> Voice:
        """Plays it over whatever else is playing. Pan runs from -1 to 1. A `loop_end` of 0 is the sound's end."""
        playback = host.playback(volume, pan, pitch, bus, fade_in)
        return Voice(host.play(self._native, playback, bool(loop), loop_start, loop_end or float("inf")))


class _Settings:
    """Values that outlast a run once they are saved: None, booleans, numbers, text, and lists and dicts of them."""

    __slots__ = ()

    def get(self, name: str, default: Any = None) -> Any:
        return host.setting(name) if name in self else default

    def Save(self) -> None:
        """Writes them all. However the game ends, the file has all of the old values or all of the new."""
        host.save_settings()

    def Contains(self, name: str) -> bool:
        return name in self

    def Remove(self, name: str) -> None:
        host.remove_setting(name)

    def __contains__(self, name: str) -> bool:
        return bool(host.has_setting(name))

    def __getitem__(self, name: str) -> Any:
        """A copy of the value: to change a list, store it again."""
        if name not in self:
            raise KeyError(name)
        return host.setting(name)

    def __setitem__(self, name: str, value: Any) -> None:
        host.set_setting(name, value)

    def __delitem__(self, name: str) -> None:
        host.remove_setting(name)


Settings: _Settings = _Settings()


class IsolatedStorageSettings:
    """Silverlight's way to the settings."""

    ApplicationSettings: _Settings = Settings


class Pack:
    """A zip of assets, which starts to load in the background. Its files are then assets, beside where it lies."""

    def __init__(self, path: str) -> None:
        self._native = host.load_pack(path)

    @property
    def Progress(self) -> float:
        """From 0 to 1."""
        return float(host.pack_progress(self._native))

    @property
    def IsLoaded(self) -> bool:
        """Whether its files can be used. If it has failed to load, this raises."""
        return bool(host.is_pack_loaded(self._native))

    def Unload(self) -> None:
        host.unload_pack(self._native)


class WriteableBitmap:
    """Pixels to read and change. An Image whose Source is set to it shows them as they are then."""

    def __init__(self, width: int, height: int) -> None:
        self._native = host.new_pixels(width, height)

    @staticmethod
    def _of(native: Any) -> WriteableBitmap:
        bitmap = object.__new__(WriteableBitmap)
        bitmap._native = native
        return bitmap

    @staticmethod
    def Load(path: str) -> WriteableBitmap:
        return WriteableBitmap._of(host.load_pixels(path))

    @staticmethod
    def Render(element: Element, scale: float = 1.0) -> WriteableBitmap:
        """A picture of an element. It waits for the GPU, so it is not for every frame."""
        return WriteableBitmap._of(host.render_pixels(element, scale))

    @property
    def PixelWidth(self) -> int:
        return int(host.pixels_size(self._native)[0])

    @property
    def PixelHeight(self) -> int:
        return int(host.pixels_size(self._native)[1])

    def GetPixel(self, x: int, y: int) -> Color | None:
        """None outside it."""
        return host.pixel(self._native, x, y) if x >= 0 and y >= 0 else None

    def SetPixel(self, x: int, y: int, color: Color | str) -> None:
        if x >= 0 and y >= 0:
            host.set_pixel(self._native, x, y, color)

    def Fill(self, color: Color | str) -> None:
        host.fill_pixels(self._native, color)

    def Draw(self, source: WriteableBitmap, x: int, y: int) -> None:
        host.draw_pixels(self._native, source._native, x, y)

    def _as_value(self) -> Any:
        """What a property is given in its place."""
        return host.bitmap_of(self._native)
