"""The music and the sounds, which sounds/make.py has made."""

from footlight import Sound, tune


def play(name: str, pitch: float = 1) -> None:
    Sound(f"sounds/{name}.ogg").Play(pitch=pitch, bus="Effects")


def play_music(name: str) -> None:
    """The last tune fades into this one."""
    tune.Source = f"sounds/{name}.ogg"
