"""The native classes and functions, which src/ defines."""

from typing import Any

from .native import Collection as Collection
from .native import Color as Color
from .native import DependencyProperty as DependencyProperty
from .native import Event as Event
from .native import Matrix as Matrix
from .native import Point as Point
from .native import Rect as Rect
from .native import Size as Size
from .native import Thickness as Thickness
from .native import TimeSpan as TimeSpan
from .native import Vector as Vector

class Handle: ...

def __getattr__(name: str) -> Any: ...
