"""What Footlight gives to scripts. Keep this file beside them, for editors and type checkers."""

# Written from the property table: `footlight stub` prints it.
# mypy: disable-error-code="assignment,override,misc"
# ruff: noqa
# fmt: off

from collections.abc import Callable, Coroutine, Generator, Iterable, Iterator
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

import footlight

_Pair = Point | Vector | tuple[float, float]
_FOREVER: float

_Get = TypeVar("_Get")
_Set = TypeVar("_Set")

class _Property(Generic[_Get, _Set]):
    def __get__(self, target: object, owner: object = ...) -> _Get: ...
    def __set__(self, target: object, value: _Set | str) -> None: ...

class DependencyProperty:
    """A property or event, for `GetValue`, `SetValue` and `AddHandler`."""

    @staticmethod
    def Register(
        kind: type[_Get], default: _Get | str | None = None, changed: Callable[[Any, _Get, _Get], object] | None = None
    ) -> _Property[_Get, _Get]:
        """Declares a property in the body of a class. `changed(self, old, new)` hears of each new value."""

class Vector:
    """A displacement. Angles are in degrees, clockwise from pointing right."""

    X: float
    Y: float
    def __init__(self, x: float = 0.0, y: float = 0.0) -> None: ...
    @staticmethod
    def FromAngle(degrees: float, length: float = 1.0) -> Vector: ...
    @property
    def Length(self) -> float: ...
    @property
    def Angle(self) -> float: ...
    def Normalized(self) -> Vector:
        """The same direction with a length of 1, unless it has no length."""
    def Rotated(self, degrees: float) -> Vector: ...
    def Dot(self, other: Vector) -> float: ...
    def __add__(self, other: Vector) -> Vector: ...
    def __sub__(self, other: Vector) -> Vector: ...
    def __mul__(self, factor: float) -> Vector: ...
    def __rmul__(self, factor: float) -> Vector: ...
    def __truediv__(self, divisor: float) -> Vector: ...
    def __neg__(self) -> Vector: ...
    def __iter__(self) -> Iterator[float]: ...

class Point:
    """A place, in pixels."""

    X: float
    Y: float
    def __init__(self, x: float = 0.0, y: float = 0.0) -> None: ...
    def Distance(self, other: Point) -> float: ...
    def Lerp(self, other: Point, share: float) -> Point:
        """The point that share of the way to another."""
    def __add__(self, offset: Vector) -> Point: ...
    def __sub__(self, other: Point | Vector) -> Any:
        """A Vector from another point, or a Point back along a vector."""
    def __iter__(self) -> Iterator[float]: ...

class Size:
    """A width and a height."""

    Width: float
    Height: float
    def __init__(self, width: float = 0.0, height: float = 0.0) -> None: ...
    def __iter__(self) -> Iterator[float]: ...

class Rect:
    """An upright rectangle."""

    X: float
    Y: float
    Width: float
    Height: float
    @overload
    def __init__(self, x: float = 0.0, y: float = 0.0, width: float = 0.0, height: float = 0.0) -> None: ...
    @overload
    def __init__(self, corner: Point, extent: Point | Size | Vector, /) -> None: ...
    @overload
    def __init__(self, size: Size, /) -> None: ...
    @property
    def Left(self) -> float: ...
    @property
    def Top(self) -> float: ...
    @property
    def Right(self) -> float: ...
    @property
    def Bottom(self) -> float: ...
    @property
    def Center(self) -> Point: ...
    Empty: ClassVar[Rect]
    @property
    def IsEmpty(self) -> bool: ...
    def Intersect(self, other: Rect) -> None:
        """Becomes what the two have in common, or `Rect.Empty` if they are apart."""
    def Union(self, other: Rect | Point) -> None:
        """Grows to take in the other."""
    def Contains(self, point: Point) -> bool:
        """Its left and top edges are within it, and its right and bottom edges are not."""
    def IntersectsWith(self, other: Rect) -> bool:
        """Whether the two overlap. Rectangles that only touch do not."""
    def Inflated(self, margin: float) -> Rect: ...
    def __iter__(self) -> Iterator[float]: ...

class Thickness:
    """Four sides, from one, two or four numbers."""

    Left: float
    Top: float
    Right: float
    Bottom: float
    def __init__(self, *sides: float) -> None: ...
    def __iter__(self) -> Iterator[float]: ...

class Matrix:
    """An affine map. With no arguments it changes nothing."""

    M11: float
    M12: float
    M21: float
    M22: float
    OffsetX: float
    OffsetY: float
    def __init__(self, *parts: float) -> None: ...
    def Transform(self, point: Point) -> Point: ...
    @property
    def IsIdentity(self) -> bool: ...
    @property
    def Inverse(self) -> Matrix | None: ...
    def TransformBounds(self, rect: Rect) -> Rect: ...
    def __iter__(self) -> Iterator[float]: ...

class Color:
    """Alpha, red, green and blue, each from 0 to 255."""

    A: int
    R: int
    G: int
    B: int
    def __init__(self, a: int = 0, r: int = 0, g: int = 0, b: int = 0) -> None: ...
    @staticmethod
    def FromArgb(a: int, r: int, g: int, b: int) -> Color: ...
    @staticmethod
    def FromRgb(r: int, g: int, b: int) -> Color: ...
    @staticmethod
    def Parse(text: str) -> Color:
        """Reads a colour as markup spells it."""
    def __iter__(self) -> Iterator[int]: ...

class TimeSpan:
    """A length of time. Wherever one is taken, so is a number of seconds."""

    TotalSeconds: float
    Zero: ClassVar[TimeSpan]
    def __init__(self, hours: float, minutes: float, seconds: float, *more: float) -> None:
        """From hours, minutes and seconds; or from days, hours, minutes, seconds and perhaps milliseconds."""
    @staticmethod
    def FromHours(hours: float) -> TimeSpan: ...
    @staticmethod
    def FromMinutes(minutes: float) -> TimeSpan: ...
    @staticmethod
    def FromSeconds(seconds: float) -> TimeSpan: ...
    @staticmethod
    def FromMilliseconds(milliseconds: float) -> TimeSpan: ...
    @property
    def TotalHours(self) -> float: ...
    @property
    def TotalMinutes(self) -> float: ...
    @property
    def TotalMilliseconds(self) -> float: ...
    @property
    def Days(self) -> int: ...
    @property
    def Hours(self) -> int: ...
    @property
    def Minutes(self) -> int: ...
    @property
    def Seconds(self) -> int: ...
    @property
    def Milliseconds(self) -> int: ...
    def __float__(self) -> float: ...
    def __add__(self, other: TimeSpan) -> TimeSpan: ...
    def __sub__(self, other: TimeSpan) -> TimeSpan: ...
    def __lt__(self, other: TimeSpan) -> bool: ...
    def __le__(self, other: TimeSpan) -> bool: ...

class Event:
    """Takes handlers with `+=` and `-=`. Each is called as `handler(sender, args)`. Awaiting it gives the next `args`."""

    def __iadd__(self, handler: Callable[[Any, Any], object]) -> Self: ...
    def __isub__(self, handler: Callable[[Any, Any], object]) -> Self: ...
    def __call__(self, sender: Any = None, args: Any = None) -> None:
        """Raises an event of the script's own."""
    def __await__(self) -> Generator[Any, Any, Any]: ...

class Collection:
    """A live list: a panel's children, a group's transforms, a polygon's points."""

    @property
    def Count(self) -> int: ...
    def Add(self, item: Any) -> None: ...
    def Insert(self, index: int, item: Any) -> None: ...
    def Remove(self, item: Any) -> bool:
        """Takes an item out, and says whether it was there. An element can be added again."""
    def RemoveAt(self, index: int) -> None: ...
    def Clear(self) -> None: ...
    def Contains(self, item: Any) -> bool: ...
    def IndexOf(self, item: Any) -> int:
        """Where an item is, or -1."""
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Any]:
        """Goes over the items that there are now, so the loop may change the list."""
    def __contains__(self, item: Any) -> bool: ...
    def __getitem__(self, index: Any) -> Any: ...
    def __setitem__(self, index: int, item: Any) -> None: ...
    def __delitem__(self, index: int) -> None: ...

class UIElementCollection(Collection):
    """A panel's children. One that is taken out can be added again, and is freed once no script refers to it."""

def CornerRadius(*corners: float) -> Thickness:
    """Four radii, clockwise from the top left, from one or four numbers."""

class _Colors:
    """The named colours, as in `Colors.Gold`."""
    def __getattr__(self, name: str) -> Color: ...

Colors: _Colors

Brushes: _Colors

class _Spelling:
    """Silverlight's wrapper of a value that a property here takes as it is."""
    Automatic: str
    Forever: str
    Uniform: str
    def __call__(self, value: Any, kind: object = None) -> Any: ...
    def FromTimeSpan(self, time: TimeSpan) -> TimeSpan: ...

Duration: _Spelling

KeyTime: _Spelling

RepeatBehavior: _Spelling

PropertyPath: _Spelling

Uri: _Spelling

FontFamily: _Spelling

class ManipulationDelta:
    """How far fingers have moved, spread and turned. Scale is 0, 0 if there has been no pinch."""
    Translation: Point
    Scale: Point
    Rotation: float

class ManipulationVelocities:
    """How fast fingers move, in pixels a second."""
    LinearVelocity: Point

class ValidationErrorEventAction:
    """Whether a binding has found an error or lost one."""
    Added: ClassVar[str]
    Removed: ClassVar[str]

class EventArgs:
    """The details of an event. Those that do not apply to it are None."""
    Handled: bool
    Cancel: bool
    OriginalSource: Any
    Other: Any
    Position: Point | Any
    Button: str | Any
    Delta: float | Any
    Key: str | Any
    LogicalKey: str | Any
    IsRepeat: bool
    Text: str | Any
    TouchId: int | Any
    NewValue: float | Any
    HorizontalChange: float | Any
    VerticalChange: float | Any
    PreviousSize: Size | Any
    NewSize: Size | Any
    Uri: str | Any
    NavigationMode: str | Any
    Fragment: str | Any
    Content: Any
    Data: Any
    DragSource: Any
    DropTarget: Any
    Error: Any
    Action: str | Any
    ManipulationOrigin: Point | Any
    ManipulationContainer: Any
    DeltaManipulation: ManipulationDelta | Any
    CumulativeManipulation: ManipulationDelta | Any
    TotalManipulation: ManipulationDelta | Any
    Velocities: ManipulationVelocities | Any
    FinalVelocities: ManipulationVelocities | Any
    IsInertial: bool
    def Complete(self) -> None:
        """Ends the manipulation now, with ManipulationCompleted."""
    def GetPosition(self, relative_to: Any = None) -> Point:
        """Where the pointer or finger is within an element, or else the viewport."""

class RenderingEventArgs:
    """The times of a frame or a fixed update, in seconds. Only RealDelta goes on while the game is paused."""
    Frame: int
    Time: float
    Delta: float
    RealDelta: float
    Interpolation: float
    def __init__(self, frame: int, time: float, delta: float, real_delta: float, interpolation: float) -> None: ...
    @property
    def RenderingTime(self) -> TimeSpan: ...

class _CompositionTarget:
    """The frame."""
    @property
    def Rendering(self) -> Event:
        """Raised once a frame, after storyboards and layout, with RenderingEventArgs."""
    @Rendering.setter
    def Rendering(self, event: Event) -> None: ...

CompositionTarget: _CompositionTarget

class XamlReader:
    """Makes objects from markup. For many copies of the same, a Template is faster."""
    @staticmethod
    def Load(markup: str) -> Any:
        """An object that is not yet part of anything. The markup needs no namespace declarations."""

class Template:
    """Markup that is parsed once and copied many times."""
    def __init__(self, markup: str) -> None: ...
    @staticmethod
    def Load(path: str) -> Template:
        """Reads a file among the assets."""
    def Create(self) -> Any:
        """A copy that is not yet part of anything."""
    def Spawn(self, parent: Element) -> Any:
        """A copy as the last child of a parent, whose resources it can use."""

class VisualTreeHelper:
    """Walks and hit-tests the tree."""
    @staticmethod
    def GetParent(element: Element) -> Any: ...
    @staticmethod
    def GetChildrenCount(element: Element) -> int: ...
    @staticmethod
    def GetChild(element: Element, index: int) -> Any: ...
    @staticmethod
    def FindElementsInHostCoordinates(place: Point | Rect, subtree: Element | None = None) -> list[Any]:
        """The elements at a point or rectangle of the viewport, topmost first."""

def AddConverter(name: str, convert: Callable[[Any, Any], Any], back: Callable[[Any, Any], Any] | None = None) -> None:
    """Defines the converter that bindings name by this key or type name. It takes the value and the parameter."""

def AddValidationRule(name: str, check: Callable[[Any, dict[str, Any]], str | None]) -> None:
    """Defines the rule of this type name. It takes the value and the rule's attributes, and gives a message or None."""

class ModifierKeys:
    """The bits of Keyboard.Modifiers, which is 0 while none is down."""
    Alt: ClassVar[int]
    Control: ClassVar[int]
    Shift: ClassVar[int]
    Windows: ClassVar[int]

class _EitherSide(str):
    """Silverlight's word for both keys of a pair: `Key.Ctrl` is equal to "LeftCtrl" and to "RightCtrl"."""
    def __eq__(self, other: object) -> bool: ...
    def __ne__(self, other: object) -> bool: ...

class _Keyboard:
    """Keys are words of Key. A press is seen in one frame, and in one fixed update."""
    def IsKeyDown(self, key: str) -> bool: ...
    def WasPressed(self, key: str) -> bool: ...
    def WasReleased(self, key: str) -> bool: ...
    def Axis(self, negative: str, positive: str) -> float:
        """-1, 0 or 1, from a pair of keys."""
    @property
    def Modifiers(self) -> int:
        """The ModifierKeys that are down."""
    @property
    def IsShiftDown(self) -> bool: ...
    @property
    def IsCtrlDown(self) -> bool: ...
    @property
    def IsAltDown(self) -> bool: ...
    @property
    def FocusedElement(self) -> Any: ...
    def ClearFocus(self) -> None: ...

Keyboard: _Keyboard

class _Mouse:
    """The mouse, or the first finger. Buttons are words of MouseButton."""
    def GetPosition(self, relative_to: Any = None) -> Point | None:
        """Where it is within an element, or else the viewport. None while it is outside the window."""
    def IsDown(self, button: str = "Left") -> bool: ...
    def WasPressed(self, button: str = "Left") -> bool: ...
    def WasReleased(self, button: str = "Left") -> bool: ...
    @property
    def Wheel(self) -> Vector:
        """How many notches the wheel has turned in this frame."""

Mouse: _Mouse

class Gamepad:
    """A gamepad, counted from 0. One that is not there has nothing pressed."""
    def __init__(self, number: int = 0) -> None: ...
    @property
    def IsConnected(self) -> bool: ...
    def IsDown(self, button: str) -> bool: ...
    def WasPressed(self, button: str) -> bool: ...
    def WasReleased(self, button: str) -> bool: ...
    def Axis(self, axis: str) -> float:
        """A stick from -1 to 1, with y pointing down, or a trigger from 0 to 1."""

class Wait:
    """Some seconds of the world's time or, if `real`, of time that goes on in a pause. `Wait()` is one frame."""
    def __init__(self, seconds: TimeSpan | float = 0, *, real: bool = False) -> None: ...
    def __await__(self) -> Generator[Any, Any, None]: ...

class Routine:
    """A generator or coroutine that Game.Run is stepping. Another can wait for it, and gets its result."""
    Result: Any
    """What it has returned."""
    def __init__(self, steps: Iterator[Any] | Coroutine[Any, Any, Any], owner: DependencyObject | None = None) -> None: ...
    @property
    def IsRunning(self) -> bool: ...
    def Stop(self) -> None:
        """Cancels it. Its `finally` blocks run, and what waits for it goes on with None."""
    def __await__(self) -> Generator[Any, Any, Any]: ...

class _Game:
    """The running game."""
    @property
    def Root(self) -> Any:
        """The root of the markup."""
    @property
    def Viewport(self) -> Size: ...
    @property
    def Update(self) -> Event:
        """Raised at a fixed rate of the world's time, with RenderingEventArgs: in a frame, any number of times."""
    @Update.setter
    def Update(self, event: Event) -> None: ...
    @property
    def Activated(self) -> Event:
        """Raised when the window gains the focus."""
    @Activated.setter
    def Activated(self, event: Event) -> None: ...
    @property
    def Deactivated(self) -> Event:
        """Raised when the window loses the focus."""
    @Deactivated.setter
    def Deactivated(self, event: Event) -> None: ...
    @property
    def IsActive(self) -> bool:
        """Whether the window has the focus."""
    @property
    def FileChanged(self) -> Event:
        """Raised under `--watch` when a file that the game has read is saved. `args.Text` is its path."""
    @FileChanged.setter
    def FileChanged(self, event: Event) -> None: ...
    def SetUpdateRate(self, hz: float) -> None:
        """Sets how often Update is raised. It starts at 60."""
    @property
    def Time(self) -> float:
        """The world's seconds since the first frame."""
    @property
    def TimeScale(self) -> float:
        """How many of the world's seconds pass in a real one."""
    @TimeScale.setter
    def TimeScale(self, scale: float) -> None: ...
    @property
    def IsPaused(self) -> bool:
        """Whether the world's time is stopped. Input, and what has `Clock="Real"`, go on."""
    @IsPaused.setter
    def IsPaused(self, paused: bool) -> None: ...
    @property
    def IsFullScreen(self) -> bool: ...
    @IsFullScreen.setter
    def IsFullScreen(self, full_screen: bool) -> None: ...
    @property
    def IsMuted(self) -> bool: ...
    @IsMuted.setter
    def IsMuted(self, muted: bool) -> None: ...
    @property
    def Language(self) -> str:
        """The tag of the language that text is in. Setting it switches, and saves the choice."""
    @Language.setter
    def Language(self, tag: str) -> None: ...
    @property
    def Languages(self) -> list[str]:
        """The tags of the languages that the game has files for."""
    def SetTitle(self, title: str) -> None: ...
    def Exit(self) -> None:
        """Ends the run after this frame."""
    def Every(self, seconds: TimeSpan | float, action: Callable[[], object]) -> DispatcherTimer:
        """Calls `action()` at an interval, at most once a frame, until the timer is stopped."""
    def After(self, seconds: TimeSpan | float, action: Callable[[], object]) -> DispatcherTimer:
        """Calls `action()` once, unless the timer is stopped first."""
    def Run(self, steps: Iterator[Any] | Coroutine[Any, Any, Any], owner: DependencyObject | None = None) -> Routine:
        """Starts a generator or a coroutine. With an owner, it ends once that is out of the tree."""
    def ReadText(self, path: str) -> str:
        """The text of an asset."""

Game: _Game

class _RunningApplication:
    """Silverlight's way to the root."""
    @property
    def RootVisual(self) -> Any: ...
    @property
    def Resources(self) -> Any: ...
    def Shutdown(self) -> None:
        """Ends the run after this frame."""

class MessageBoxButton:
    """The buttons that a MessageBox can have."""
    OK: ClassVar[str]
    OKCancel: ClassVar[str]
    YesNo: ClassVar[str]
    YesNoCancel: ClassVar[str]

class MessageBoxResult:
    """The button that has closed a MessageBox."""
    OK: ClassVar[str]
    Cancel: ClassVar[str]
    Yes: ClassVar[str]
    No: ClassVar[str]

class MessageBox:
    """A dialog over the game."""
    @staticmethod
    def Show(text: object, caption: str = "", button: str = "OK") -> Routine:
        """Pauses the world until a button is pressed. It returns at once: await it for the MessageBoxResult."""

class _Moment:
    """`DateTime.Now` and its kin, which are read anew each time."""
    def __init__(self, is_local: bool, has_time: bool) -> None: ...
    def __get__(self, instance: object, owner: object = None) -> DateTime: ...

class DateTime:
    """A date and a time of day. `Now` follows real time from the start of the run, and a replay repeats it."""
    Now: ClassVar[_Moment]
    UtcNow: ClassVar[_Moment]
    Today: ClassVar[_Moment]
    Ticks: int
    def __init__(self, *parts: int) -> None:
        """From ticks; or from a year, a month, a day, and perhaps an hour, a minute, a second and milliseconds."""
    @property
    def Year(self) -> int: ...
    @property
    def Month(self) -> int: ...
    @property
    def Day(self) -> int: ...
    @property
    def DayOfYear(self) -> int: ...
    @property
    def DayOfWeek(self) -> str: ...
    @property
    def Hour(self) -> int: ...
    @property
    def Minute(self) -> int: ...
    @property
    def Second(self) -> int: ...
    @property
    def Millisecond(self) -> int: ...
    @property
    def Date(self) -> DateTime:
        """The midnight that began its day."""
    @property
    def TimeOfDay(self) -> TimeSpan: ...
    def AddDays(self, days: float) -> DateTime: ...
    def AddHours(self, hours: float) -> DateTime: ...
    def AddMinutes(self, minutes: float) -> DateTime: ...
    def AddSeconds(self, seconds: float) -> DateTime: ...
    def AddMilliseconds(self, milliseconds: float) -> DateTime: ...
    def Subtract(self, other: DateTime | TimeSpan) -> Any:
        """A TimeSpan since another date, or the DateTime some time before."""
    def ToString(self, format: str = "G") -> str:
        """It in a format of .NET's, such as "yyyy-MM-dd HH:mm", in the invariant culture."""
    def __add__(self, time: TimeSpan) -> DateTime: ...
    def __sub__(self, other: DateTime | TimeSpan) -> Any: ...
    def __eq__(self, other: object) -> bool: ...
    def __lt__(self, other: DateTime) -> bool: ...
    def __le__(self, other: DateTime) -> bool: ...
    def __hash__(self) -> int: ...
    def __format__(self, format: str) -> str: ...

class Voice:
    """A sound that is being played."""
    def __init__(self, native: Any) -> None: ...
    @property
    def IsPlaying(self) -> bool: ...
    def Stop(self) -> None: ...
    def FadeTo(self, volume: float, seconds: float) -> None:
        """Takes its volume steadily to another."""
    def FadeOut(self, seconds: float) -> None:
        """Fades it to silence, and then stops it. With another that fades in for as long, that is a cross-fade."""
    def SetVolume(self, volume: float) -> None: ...
    def SetPan(self, pan: float) -> None: ...
    def SetPitch(self, pitch: float) -> None: ...

class Sound:
    """An MP3, Ogg Vorbis or WAV asset, which is decoded only once."""
    def __init__(self, path: str) -> None: ...
    def Play(self, volume: float = 1.0, pan: float = 0.0, pitch: float = 1.0, loop: bool = False, bus: str = "", fade_in: float = 0.0, loop_start: float = 0.0, loop_end: float = 0.0) -> Voice:
        """Plays it over whatever else is playing. Pan runs from -1 to 1. A `loop_end` of 0 is the sound's end."""

class _Settings:
    """Values that outlast a run once they are saved: None, booleans, numbers, text, and lists and dicts of them."""
    def get(self, name: str, default: Any = None) -> Any: ...
    def Save(self) -> None:
        """Writes them all. However the game ends, the file has all of the old values or all of the new."""
    def Contains(self, name: str) -> bool: ...
    def Remove(self, name: str) -> None: ...
    def __contains__(self, name: str) -> bool: ...
    def __getitem__(self, name: str) -> Any:
        """A copy of the value: to change a list, store it again."""
    def __setitem__(self, name: str, value: Any) -> None: ...
    def __delitem__(self, name: str) -> None: ...

Settings: _Settings

class IsolatedStorageSettings:
    """Silverlight's way to the settings."""
    ApplicationSettings: _Settings

class Pack:
    """A zip of assets, which starts to load in the background. Its files are then assets, beside where it lies."""
    def __init__(self, path: str) -> None: ...
    @property
    def Progress(self) -> float:
        """From 0 to 1."""
    @property
    def IsLoaded(self) -> bool:
        """Whether its files can be used. If it has failed to load, this raises."""
    def Unload(self) -> None: ...

class WriteableBitmap:
    """Pixels to read and change. An Image whose Source is set to it shows them as they are then."""
    def __init__(self, width: int, height: int) -> None: ...
    @staticmethod
    def Load(path: str) -> WriteableBitmap: ...
    @staticmethod
    def Render(element: Element, scale: float = 1.0) -> WriteableBitmap:
        """A picture of an element. It waits for the GPU, so it is not for every frame."""
    @property
    def PixelWidth(self) -> int: ...
    @property
    def PixelHeight(self) -> int: ...
    def GetPixel(self, x: int, y: int) -> Color | None:
        """None outside it."""
    def SetPixel(self, x: int, y: int, color: Color | str) -> None: ...
    def Fill(self, color: Color | str) -> None: ...
    def Draw(self, source: WriteableBitmap, x: int, y: int) -> None: ...

class PhysicsHit:
    """What a cast has met first. The normal is the way that its surface faces, or zero if the cast began within it."""
    Element: Any
    Position: Point
    Normal: Vector
    Distance: float
    def __init__(self, element: Any, position: Point, normal: Point, distance: float) -> None: ...

class PhysicsContact:
    """Where a body touches another. The normal is the way that it is pushed, or zero with a sensor."""
    Other: Any
    Position: Point
    Normal: Vector
    Impulse: float
    def __init__(self, other: Any, position: Point, normal: Point, impulse: float) -> None: ...

class Sprite:
    """One picture for a SpriteLayer to draw. Each swap is a colour, the one that it becomes, and a tolerance."""
    Source: Any
    Position: Point | tuple[float, float]
    Origin: Point | tuple[float, float]
    Frame: int
    Depth: int
    Scale: float
    Angle: float
    Opacity: float
    FlipX: bool
    FlipY: bool
    Tint: Color | str
    Swaps: Iterable[tuple[Color | str, Color | str, float]]
    def __init__(self, source: Any, position: Point | tuple[float, float], **looks: Any) -> None: ...

class SpriteLayer:
    """Sprites on a Canvas, which the game draws anew in each frame."""
    def __init__(self, canvas: Any) -> None: ...
    def Draw(self, sprites: Iterable[Sprite]) -> None:
        """Shows these sprites, in place of those of the last call."""

class Circle:
    """The part of a sprite that collides."""
    Center: Point
    Radius: float
    def __init__(self, center: Point, radius: float) -> None: ...
    def Contains(self, point: Point) -> bool: ...
    def IntersectsWith(self, other: Circle) -> bool:
        """Whether the two overlap. Circles that only touch do not."""

class SpriteBatch:
    """Many like sprites on a Canvas, such as bullets, that all move in one call. Each is known by a number."""
    Acceleration: Vector | tuple[float, float]
    """What is added to every velocity in a second."""
    Bounds: Rect | None
    """A sprite that leaves it is removed."""
    def __init__(self, canvas: Any, look: Template | str | Any, radius: float = 0.0) -> None:
        """The look is a Template or an image. For collisions, a sprite is a circle of this radius about its middle."""
    def Add(self, position: _Pair, velocity: _Pair = (0, 0), lifetime: float = _FOREVER) -> int:
        """Adds a sprite that lasts for some seconds, and gives its number."""
    def AddMany(self, positions: Iterable[_Pair], velocities: Iterable[_Pair], lifetime: float = _FOREVER) -> None: ...
    def Step(self, seconds: float) -> None:
        """Moves every sprite, and removes those whose time is up or that have left the bounds."""
    def Touching(self, shape: Circle | Rect | Point) -> list[int]:
        """The sprites that overlap a shape, oldest first."""
    def Collisions(self, other: SpriteBatch) -> list[tuple[int, int]]:
        """Each pair of one of its sprites and one of the other's that overlap."""
    def Remove(self, sprite: int) -> bool:
        """Takes a sprite away, and says whether it was there."""
    def Clear(self) -> None: ...
    def GetPosition(self, sprite: int) -> Point:
        """Where its middle is. A sprite that is gone raises KeyError."""
    def SetPosition(self, sprite: int, position: _Pair) -> None: ...
    def GetVelocity(self, sprite: int) -> Vector: ...
    def SetVelocity(self, sprite: int, velocity: _Pair) -> None: ...
    def GetElement(self, sprite: int) -> Any:
        """The element that shows it, to turn or tint."""
    @property
    def Count(self) -> int: ...
    def __len__(self) -> int: ...
    def __contains__(self, sprite: int) -> bool: ...
    def __iter__(self) -> Iterator[int]: ...

class NavGrid:
    """Where one can walk, as square cells."""
    def __init__(self, columns: int, rows: int, cell_size: float, is_open: Callable[[int, int], object]) -> None: ...
    @staticmethod
    def FromMask(path: str, cell_size: int) -> NavGrid:
        """From a picture that is light where one can walk."""
    def IsOpen(self, point: Point) -> bool: ...
    def IsClear(self, start: Point, end: Point) -> bool:
        """Whether one can walk straight from one to the other."""
    def Route(self, start: Point, end: Point) -> list[Point] | None:
        """The corners of a short way, if there is one."""
    def NearestOpen(self, point: Point, reach: float) -> Point | None: ...

class Level:
    """A place on a canvas for one level at a time. The level's variables are its attributes."""
    def __init__(self, canvas: Any, skin: str | None = None) -> None: ...
    def Load(self, folder: str) -> None:
        """Loads a folder in place of the level that is there, and plays it."""
    def Restart(self) -> None:
        """Loads the level again, with any edits that have not been saved."""
    def Unload(self) -> None: ...
    @property
    def Actors(self) -> Any:
        """A canvas for the game's own elements, over the entities and under the foreground."""
    @property
    def StartPoint(self) -> Point | None:
        """Where the level's Start is, if it has one."""
    @property
    def Entities(self) -> list[Any]: ...
    def __getattr__(self, name: str) -> Any: ...

class LevelEditor:
    """Lets Space open and close an editor of a level, over the Camera that shows it."""
    def __init__(self, level: Level, camera: Any) -> None: ...
    @property
    def IsOpen(self) -> bool: ...

class NavigationContext:
    """What a page's address tells it."""
    QueryString: dict[str, str]
    def __init__(self, query: dict[str, str]) -> None: ...

class Lifetime:
    """Within `with Lifetime(element):`, what is started ends with that element's page, or never if it is in none."""
    def __init__(self, element: DependencyObject) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *error: object) -> None: ...

def Localize(key: str, /, **arguments: object) -> str:
    """A message of the current language's Fluent file. A number among the arguments can choose a plural."""

class DependencyObject:
    """What every object has."""
    Name: str
    """The name that finds it in its scope. `x:Name` is the same."""
    NameProperty: ClassVar[DependencyProperty]
    def __init__(self, **properties: Any) -> None:
        """Makes an object that is not yet part of anything, and sets these properties."""
    def InitializeComponent(self) -> None:
        """Does nothing: the markup has been built before `__init__` is called."""
    def FindName(self, name: str) -> Any:
        """The object of this name in the nearest scope, or None. Each loaded fragment has its own."""
    def GetValue(self, property: DependencyProperty | str) -> Any:
        """Reads a property, such as `Canvas.LeftProperty`, or a path, such as "Fill.Color"."""
    def SetValue(self, property: DependencyProperty | str, value: Any) -> None:
        """Sets a property, or what a path leads to."""
    def ClearValue(self, property: DependencyProperty) -> None:
        """Returns a property to its inherited or default value."""
    def SetBinding(self, property: DependencyProperty | str, binding: DependencyObject | str) -> None:
        """Has a property follow a Binding, or one that is written as in markup: "{Binding Score}"."""
    def UpdateSources(self) -> None:
        """Sends its edits back through the bindings whose UpdateSourceTrigger makes them wait."""
    def AddHandler(self, event: DependencyProperty, handler: Callable[[Any, Any], object]) -> None:
        """`+=` for an attached event, such as `Physics.ContactEvent`."""
    def RemoveHandler(self, event: DependencyProperty, handler: Callable[[Any, Any], object]) -> None: ...
    def Destroy(self) -> None:
        """Takes it out of whatever holds it, and frees it now. Using it afterwards raises ReferenceError."""
    @property
    def Exists(self) -> bool:
        """Whether it has not been destroyed."""

class Element(DependencyObject):
    """What every element has. Markup also calls it `UIElement` and `FrameworkElement`."""
    Opacity: float
    """Fades the element and its descendants as one."""
    OpacityProperty: ClassVar[DependencyProperty]
    Visibility: str
    """Whether it is drawn and hit."""
    VisibilityProperty: ClassVar[DependencyProperty]
    Width: float
    """Its width, or NaN to leave that to layout."""
    WidthProperty: ClassVar[DependencyProperty]
    Height: float
    """Its height, or NaN to leave that to layout."""
    HeightProperty: ClassVar[DependencyProperty]
    MinWidth: float
    """The least width that layout gives it."""
    MinWidthProperty: ClassVar[DependencyProperty]
    MinHeight: float
    """The least height that layout gives it."""
    MinHeightProperty: ClassVar[DependencyProperty]
    MaxWidth: float
    """The most width that layout gives it."""
    MaxWidthProperty: ClassVar[DependencyProperty]
    MaxHeight: float
    """The most height that layout gives it."""
    MaxHeightProperty: ClassVar[DependencyProperty]
    ActualWidth: float
    """The width that the last layout gave it."""
    ActualWidthProperty: ClassVar[DependencyProperty]
    ActualHeight: float
    """The height that the last layout gave it."""
    ActualHeightProperty: ClassVar[DependencyProperty]
    RenderSize: _Property[Size, Size | tuple[float, float]]
    """`ActualWidth` and `ActualHeight` together."""
    RenderSizeProperty: ClassVar[DependencyProperty]
    DesiredSize: _Property[Size, Size | tuple[float, float]]
    """The room that it asked for when it was last measured, with its margin. A binding cannot read it."""
    DesiredSizeProperty: ClassVar[DependencyProperty]
    Margin: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """Room kept free around it."""
    MarginProperty: ClassVar[DependencyProperty]
    HorizontalAlignment: str
    """Where it sits across the room it is given."""
    HorizontalAlignmentProperty: ClassVar[DependencyProperty]
    VerticalAlignment: str
    """Where it sits down the room it is given."""
    VerticalAlignmentProperty: ClassVar[DependencyProperty]
    UseLayoutRounding: bool
    """Rounds layout's sizes and offsets to whole pixels."""
    UseLayoutRoundingProperty: ClassVar[DependencyProperty]
    RenderTransform: _Property[Any, Transform | Matrix | None]
    """Moves, turns or scales it after layout."""
    RenderTransformProperty: ClassVar[DependencyProperty]
    LayoutTransform: _Property[Any, Transform | Matrix | None]
    """Turns or scales it before layout, which makes room for the result."""
    LayoutTransformProperty: ClassVar[DependencyProperty]
    RenderTransformOrigin: _Property[Point, Point | Vector | tuple[float, float]]
    """The centre of `RenderTransform`, as fractions of its size."""
    RenderTransformOriginProperty: ClassVar[DependencyProperty]
    Projection: _Property[Any, PlaneProjection | None]
    """Turns it in perspective."""
    ProjectionProperty: ClassVar[DependencyProperty]
    Clip: Any
    """Hides what is outside this geometry."""
    ClipProperty: ClassVar[DependencyProperty]
    ClipToBounds: bool
    """Hides what is outside its own box."""
    ClipToBoundsProperty: ClassVar[DependencyProperty]
    OpacityMask: _Property[Any, Brush | Color | None]
    """Multiplies it by this brush's alpha."""
    OpacityMaskProperty: ClassVar[DependencyProperty]
    Effect: _Property[Any, footlight.Effect | None]
    """A blur, shadow or shader over it and its descendants."""
    EffectProperty: ClassVar[DependencyProperty]
    BlendMode: str
    """How it combines with what is behind it."""
    BlendModeProperty: ClassVar[DependencyProperty]
    CacheMode: Any
    """`BitmapCache` keeps a picture of it and its children, which is shown while it moves, turns or is scaled."""
    CacheModeProperty: ClassVar[DependencyProperty]
    FlowDirection: str
    """`RightToLeft` mirrors its layout and drawing, and reads its text from the right. An `Image` does not inherit it."""
    FlowDirectionProperty: ClassVar[DependencyProperty]
    IsHitTestVisible: bool
    """Whether the pointer can hit it and its descendants."""
    IsHitTestVisibleProperty: ClassVar[DependencyProperty]
    Cursor: str
    """The pointer's shape over it."""
    CursorProperty: ClassVar[DependencyProperty]
    Focusable: bool
    """Whether a click or the Tab key gives it the keyboard's focus."""
    FocusableProperty: ClassVar[DependencyProperty]
    IsEnabled: bool
    """Whether it and its descendants take the pointer and the focus."""
    IsEnabledProperty: ClassVar[DependencyProperty]
    AllowDrop: bool
    """Whether what is dragged can be dropped on it."""
    AllowDropProperty: ClassVar[DependencyProperty]
    IsMouseOver: bool
    """Whether the pointer is over it or a descendant."""
    IsMouseOverProperty: ClassVar[DependencyProperty]
    IsFocused: bool
    """Whether it has the keyboard's focus. Markup also calls it `IsKeyboardFocused`."""
    IsFocusedProperty: ClassVar[DependencyProperty]
    Style: _Property[Any, footlight.Style | None]
    """Values for the properties that it does not set itself."""
    StyleProperty: ClassVar[DependencyProperty]
    DataContext: Any
    """The source of its bindings."""
    DataContextProperty: ClassVar[DependencyProperty]
    TagProperty: ClassVar[DependencyProperty]
    Resources: ResourceDictionary
    """Objects and values that `{StaticResource}` finds by key."""
    ResourcesProperty: ClassVar[DependencyProperty]
    Triggers: _Property[Collection, Iterable[Any]]
    """Storyboard actions that events set off."""
    TriggersProperty: ClassVar[DependencyProperty]
    Loaded: Event
    """It has joined the live tree."""
    LoadedEvent: ClassVar[DependencyProperty]
    Unloaded: Event
    """It has been detached from the live tree. One that is removed is gone, and raises nothing."""
    UnloadedEvent: ClassVar[DependencyProperty]
    LayoutUpdated: Event
    """Layout has changed something in the scene."""
    LayoutUpdatedEvent: ClassVar[DependencyProperty]
    SizeChanged: Event
    """Layout has given it a new size."""
    SizeChangedEvent: ClassVar[DependencyProperty]
    MouseEnter: Event
    """The pointer has come over it or a descendant."""
    MouseEnterEvent: ClassVar[DependencyProperty]
    MouseLeave: Event
    """The pointer has left it and its descendants."""
    MouseLeaveEvent: ClassVar[DependencyProperty]
    MouseMove: Event
    """The pointer has moved."""
    MouseMoveEvent: ClassVar[DependencyProperty]
    MouseDown: Event
    """Any button has gone down."""
    MouseDownEvent: ClassVar[DependencyProperty]
    MouseUp: Event
    """Any button has come up."""
    MouseUpEvent: ClassVar[DependencyProperty]
    MouseLeftButtonDown: Event
    """The left button, or the first finger, has gone down."""
    MouseLeftButtonDownEvent: ClassVar[DependencyProperty]
    MouseLeftButtonUp: Event
    """The left button, or the first finger, has come up."""
    MouseLeftButtonUpEvent: ClassVar[DependencyProperty]
    MouseRightButtonDown: Event
    """The right button has gone down."""
    MouseRightButtonDownEvent: ClassVar[DependencyProperty]
    MouseRightButtonUp: Event
    """The right button has come up."""
    MouseRightButtonUpEvent: ClassVar[DependencyProperty]
    MouseDoubleClick: Event
    """The left button has gone down a second time in the same place."""
    MouseDoubleClickEvent: ClassVar[DependencyProperty]
    Tap: Event
    """The left button or a finger has gone down and come up in one place."""
    TapEvent: ClassVar[DependencyProperty]
    DoubleTap: Event
    """It has been tapped a second time in the same place. This comes instead of the second `Tap`."""
    DoubleTapEvent: ClassVar[DependencyProperty]
    Hold: Event
    """The left button or a finger has rested on it for a second. No `Tap` follows."""
    HoldEvent: ClassVar[DependencyProperty]
    ManipulationStarted: Event
    """The left button or a first finger has gone down."""
    ManipulationStartedEvent: ClassVar[DependencyProperty]
    ManipulationDelta: Event
    """That has moved, or two fingers have pinched or turned."""
    ManipulationDeltaEvent: ClassVar[DependencyProperty]
    ManipulationCompleted: Event
    """The button or the last finger has come up."""
    ManipulationCompletedEvent: ClassVar[DependencyProperty]
    DragEnter: Event
    """A drag has come over an element that has `AllowDrop`."""
    DragEnterEvent: ClassVar[DependencyProperty]
    DragOver: Event
    """The drag has moved over that."""
    DragOverEvent: ClassVar[DependencyProperty]
    DragLeave: Event
    """The drag has left that, or has been given up."""
    DragLeaveEvent: ClassVar[DependencyProperty]
    Drop: Event
    """The drag has ended on that."""
    DropEvent: ClassVar[DependencyProperty]
    BindingValidationError: Event
    """A binding with `NotifyOnValidationError` has found or lost an error. Markup also calls it `Validation.Error`."""
    BindingValidationErrorEvent: ClassVar[DependencyProperty]
    MouseWheel: Event
    """The wheel has turned."""
    MouseWheelEvent: ClassVar[DependencyProperty]
    LostMouseCapture: Event
    """Its capture of the pointer has ended."""
    LostMouseCaptureEvent: ClassVar[DependencyProperty]
    TouchDown: Event
    """A finger has touched it."""
    TouchDownEvent: ClassVar[DependencyProperty]
    TouchMove: Event
    """A finger that touched it has moved."""
    TouchMoveEvent: ClassVar[DependencyProperty]
    TouchUp: Event
    """A finger that touched it has lifted."""
    TouchUpEvent: ClassVar[DependencyProperty]
    KeyDown: Event
    """A key has gone down, or repeats."""
    KeyDownEvent: ClassVar[DependencyProperty]
    KeyUp: Event
    """A key has come up."""
    KeyUpEvent: ClassVar[DependencyProperty]
    TextInput: Event
    """Text has been typed."""
    TextInputEvent: ClassVar[DependencyProperty]
    GotFocus: Event
    """It has the keyboard's focus."""
    GotFocusEvent: ClassVar[DependencyProperty]
    LostFocus: Event
    """It no longer has the keyboard's focus."""
    LostFocusEvent: ClassVar[DependencyProperty]
    PreviewKeyDown: Event
    """`KeyDown` is about to be raised."""
    PreviewKeyDownEvent: ClassVar[DependencyProperty]
    PreviewKeyUp: Event
    """`KeyUp` is about to be raised."""
    PreviewKeyUpEvent: ClassVar[DependencyProperty]
    PreviewTextInput: Event
    """`TextInput` is about to be raised."""
    PreviewTextInputEvent: ClassVar[DependencyProperty]
    PreviewMouseMove: Event
    """`MouseMove` is about to be raised."""
    PreviewMouseMoveEvent: ClassVar[DependencyProperty]
    PreviewMouseDown: Event
    """`MouseDown` is about to be raised."""
    PreviewMouseDownEvent: ClassVar[DependencyProperty]
    PreviewMouseUp: Event
    """`MouseUp` is about to be raised."""
    PreviewMouseUpEvent: ClassVar[DependencyProperty]
    PreviewMouseLeftButtonDown: Event
    """`MouseLeftButtonDown` is about to be raised."""
    PreviewMouseLeftButtonDownEvent: ClassVar[DependencyProperty]
    PreviewMouseLeftButtonUp: Event
    """`MouseLeftButtonUp` is about to be raised."""
    PreviewMouseLeftButtonUpEvent: ClassVar[DependencyProperty]
    PreviewMouseRightButtonDown: Event
    """`MouseRightButtonDown` is about to be raised."""
    PreviewMouseRightButtonDownEvent: ClassVar[DependencyProperty]
    PreviewMouseRightButtonUp: Event
    """`MouseRightButtonUp` is about to be raised."""
    PreviewMouseRightButtonUpEvent: ClassVar[DependencyProperty]
    PreviewMouseWheel: Event
    """`MouseWheel` is about to be raised."""
    PreviewMouseWheelEvent: ClassVar[DependencyProperty]
    SnapsToDevicePixelsProperty: ClassVar[DependencyProperty]
    LanguageProperty: ClassVar[DependencyProperty]
    FocusVisualStyleProperty: ClassVar[DependencyProperty]
    IsManipulationEnabledProperty: ClassVar[DependencyProperty]
    ToolTip: Any
    """Text, an element or a `ToolTip`. It can be written with no owner too."""
    ToolTipProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetToolTip(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetToolTip(target: DependencyObject, value: Any) -> None: ...
    def Measure(self, available: Size | tuple[float, float] | str) -> None:
        """Finds its `DesiredSize` now."""
    def Arrange(self, slot: Rect | tuple[float, float, float, float] | str) -> None:
        """Gives it a place and a size now."""
    def InvalidateMeasure(self) -> None:
        """Has it laid out again."""
    def InvalidateArrange(self) -> None:
        """Has it laid out again."""
    def BringIntoView(self) -> None:
        """Scrolls the nearest `ScrollViewer` around it to show it."""
    Parent: Any
    """The element that holds it, or None. For a control's content or item, that is the control."""
    Tag: Any
    """Any value, for the game's own use."""
    def FindResource(self, key: str) -> Any:
        """A resource of its own or of an ancestor's, or None."""
    def TransformToVisual(self, other: Element | None) -> Matrix:
        """The map from its own space to another element's, or to the viewport's."""
    def CaptureMouse(self) -> bool:
        """Takes all mouse events until the left button comes up, if that is down."""
    def ReleaseMouseCapture(self) -> None: ...
    def Focus(self) -> None: ...
    def UpdateLayout(self) -> None:
        """Brings ActualWidth and ActualHeight up to date now."""

class RenderOptions:
    """Settings for how an element and its descendants are drawn."""
    BitmapScalingMode: str
    """`NearestNeighbor` keeps pixel art square."""
    BitmapScalingModeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetBitmapScalingMode(target: DependencyObject) -> str: ...
    @staticmethod
    def SetBitmapScalingMode(target: DependencyObject, value: str) -> None: ...
    EdgeMode: str
    """`Aliased` gives shapes and images hard edges, so that no seam shows between those that touch."""
    EdgeModeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetEdgeMode(target: DependencyObject) -> str: ...
    @staticmethod
    def SetEdgeMode(target: DependencyObject, value: str) -> None: ...
    IsPixelated: bool
    """Draws it and its children with one pixel to each of its own units, and scales that without smoothing."""
    IsPixelatedProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsPixelated(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsPixelated(target: DependencyObject, value: bool) -> None: ...
    CachingHintProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetCachingHint(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetCachingHint(target: DependencyObject, value: Any) -> None: ...
    ClearTypeHintProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetClearTypeHint(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetClearTypeHint(target: DependencyObject, value: Any) -> None: ...

class KeyboardNavigation:
    """Settings for the Tab key."""
    TabNavigation: str
    """Within the element, Tab can `Cycle`, stop at the ends (`Contained`), visit it `Once`, or visit `None` of it."""
    TabNavigationProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTabNavigation(target: DependencyObject) -> str: ...
    @staticmethod
    def SetTabNavigation(target: DependencyObject, value: str) -> None: ...
    DirectionalNavigationProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetDirectionalNavigation(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetDirectionalNavigation(target: DependencyObject, value: Any) -> None: ...

class Panel(Element):
    """An element with any number of children."""
    Background: _Property[Any, Brush | Color | None]
    """Paints its own box."""
    BackgroundProperty: ClassVar[DependencyProperty]
    Children: _Property[UIElementCollection, Iterable[Element]]
    """Its children, drawn in this order."""
    ChildrenProperty: ClassVar[DependencyProperty]
    ZIndex: int
    """Siblings are drawn in rising order of this. Markup usually says `Canvas.ZIndex`."""
    ZIndexProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetZIndex(target: DependencyObject) -> int: ...
    @staticmethod
    def SetZIndex(target: DependencyObject, value: int) -> None: ...
    IsItemsHost: bool
    """In the template of an `ItemsControl`, makes this the panel of the items."""
    IsItemsHostProperty: ClassVar[DependencyProperty]

class Canvas(Panel):
    """Places its children at `Canvas.Left` and `Canvas.Top`. It neither sizes nor clips them."""
    Left: float
    """How far a child is from the left edge."""
    LeftProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetLeft(target: DependencyObject) -> float: ...
    @staticmethod
    def SetLeft(target: DependencyObject, value: float) -> None: ...
    Top: float
    """How far a child is from the top edge."""
    TopProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTop(target: DependencyObject) -> float: ...
    @staticmethod
    def SetTop(target: DependencyObject, value: float) -> None: ...
    Right: float
    """How far a child with no `Left` is from the right edge."""
    RightProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetRight(target: DependencyObject) -> float: ...
    @staticmethod
    def SetRight(target: DependencyObject, value: float) -> None: ...
    Bottom: float
    """How far a child with no `Top` is from the bottom edge."""
    BottomProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetBottom(target: DependencyObject) -> float: ...
    @staticmethod
    def SetBottom(target: DependencyObject, value: float) -> None: ...

class Grid(Panel):
    """Lays its children out in rows and columns."""
    RowDefinitions: _Property[Collection, Iterable[Any]]
    """Its rows. With none, there is one."""
    RowDefinitionsProperty: ClassVar[DependencyProperty]
    ColumnDefinitions: _Property[Collection, Iterable[Any]]
    """Its columns. With none, there is one."""
    ColumnDefinitionsProperty: ClassVar[DependencyProperty]
    ShowGridLinesProperty: ClassVar[DependencyProperty]
    Row: int
    """A child's first row, from 0."""
    RowProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetRow(target: DependencyObject) -> int: ...
    @staticmethod
    def SetRow(target: DependencyObject, value: int) -> None: ...
    Column: int
    """A child's first column, from 0."""
    ColumnProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetColumn(target: DependencyObject) -> int: ...
    @staticmethod
    def SetColumn(target: DependencyObject, value: int) -> None: ...
    RowSpan: int
    """How many rows a child covers."""
    RowSpanProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetRowSpan(target: DependencyObject) -> int: ...
    @staticmethod
    def SetRowSpan(target: DependencyObject, value: int) -> None: ...
    ColumnSpan: int
    """How many columns a child covers."""
    ColumnSpanProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetColumnSpan(target: DependencyObject) -> int: ...
    @staticmethod
    def SetColumnSpan(target: DependencyObject, value: int) -> None: ...

class RowDefinition(DependencyObject):
    """A row of a `Grid`."""
    Height: Any
    """Its height."""
    HeightProperty: ClassVar[DependencyProperty]
    MinHeight: float
    """Its least height."""
    MinHeightProperty: ClassVar[DependencyProperty]
    MaxHeight: float
    """Its most height."""
    MaxHeightProperty: ClassVar[DependencyProperty]
    ActualHeight: float
    """The height that the last layout gave it."""
    ActualHeightProperty: ClassVar[DependencyProperty]

class ColumnDefinition(DependencyObject):
    """A column of a `Grid`."""
    Width: Any
    """Its width."""
    WidthProperty: ClassVar[DependencyProperty]
    MinWidth: float
    """Its least width."""
    MinWidthProperty: ClassVar[DependencyProperty]
    MaxWidth: float
    """Its most width."""
    MaxWidthProperty: ClassVar[DependencyProperty]
    ActualWidth: float
    """The width that the last layout gave it."""
    ActualWidthProperty: ClassVar[DependencyProperty]

class StackPanel(Panel):
    """Lays its children out in one line."""
    Orientation: str
    """The direction of the line."""
    OrientationProperty: ClassVar[DependencyProperty]

class WrapPanel(Panel):
    """Lays its children out in lines that break at its edge."""
    ItemWidth: float
    """The width of every child's cell."""
    ItemWidthProperty: ClassVar[DependencyProperty]
    ItemHeight: float
    """The height of every child's cell."""
    ItemHeightProperty: ClassVar[DependencyProperty]
    Orientation: str
    """The direction of the line."""
    OrientationProperty: ClassVar[DependencyProperty]

class UniformGrid(Panel):
    """Lays its children out in cells of one size, row by row."""
    Rows: int
    """How many rows, or 0 for as many as are needed."""
    RowsProperty: ClassVar[DependencyProperty]
    Columns: int
    """How many columns, or 0 for as many as are needed."""
    ColumnsProperty: ClassVar[DependencyProperty]
    FirstColumn: int
    """How many cells are left empty before the first child."""
    FirstColumnProperty: ClassVar[DependencyProperty]

class DockPanel(Panel):
    """Gives each child in turn one side of the room that is left."""
    Dock: str
    """The side that a child takes."""
    DockProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetDock(target: DependencyObject) -> str: ...
    @staticmethod
    def SetDock(target: DependencyObject, value: str) -> None: ...
    LastChildFill: bool
    """Whether the last child takes all that is left."""
    LastChildFillProperty: ClassVar[DependencyProperty]

class Border(Element):
    """A background and a frame around one child."""
    Child: _Property[Any, Element | None]
    """What it holds."""
    ChildProperty: ClassVar[DependencyProperty]
    BorderBrush: _Property[Any, Brush | Color | None]
    """Paints the frame."""
    BorderBrushProperty: ClassVar[DependencyProperty]
    BorderThickness: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """The width of each side of the frame."""
    BorderThicknessProperty: ClassVar[DependencyProperty]
    CornerRadius: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """The radii of the corners, clockwise from the top left."""
    CornerRadiusProperty: ClassVar[DependencyProperty]
    Padding: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """Room kept free around the content."""
    PaddingProperty: ClassVar[DependencyProperty]
    Background: _Property[Any, Brush | Color | None]
    """Paints its own box."""
    BackgroundProperty: ClassVar[DependencyProperty]

class Decorator(Element):
    """Holds one child, and draws nothing of its own."""
    Child: _Property[Any, Element | None]
    """What it holds."""
    ChildProperty: ClassVar[DependencyProperty]

class Viewbox(Element):
    """Scales one child to fit."""
    Child: _Property[Any, Element | None]
    """What it scales."""
    ChildProperty: ClassVar[DependencyProperty]
    Stretch: str
    """How the child is fitted."""
    StretchProperty: ClassVar[DependencyProperty]
    StretchDirection: str
    """Whether the child may grow, shrink or both."""
    StretchDirectionProperty: ClassVar[DependencyProperty]

class Image(Element):
    """A bitmap or a drawing."""
    Source: Any
    """A PNG, JPEG, GIF, BMP or WebP file, or an `ImageSource`. The kit adds SVG, Aseprite's files and JSON sheets."""
    SourceProperty: ClassVar[DependencyProperty]
    Stretch: str
    """How the picture is fitted to the box."""
    StretchProperty: ClassVar[DependencyProperty]
    SourceRect: _Property[Rect, Rect | tuple[float, float, float, float]]
    """The whole pixels of the bitmap, or of the sheet's frame, that it shows. With no area, it shows all."""
    SourceRectProperty: ClassVar[DependencyProperty]
    Frame: float
    """Which frame of a `SpriteSheet` it shows, rounded down. With an `Animation`, how many frames ahead that is."""
    FrameProperty: ClassVar[DependencyProperty]
    Animation: str
    """The `Label` of the sheet's animation, or the file's tag, that it plays. A change starts that from its beginning."""
    AnimationProperty: ClassVar[DependencyProperty]
    Slice: str
    """The name of the slice that it shows, of a file from Aseprite."""
    SliceProperty: ClassVar[DependencyProperty]
    FlipX: bool
    """Mirrors the picture left to right."""
    FlipXProperty: ClassVar[DependencyProperty]
    FlipY: bool
    """Mirrors the picture top to bottom."""
    FlipYProperty: ClassVar[DependencyProperty]
    Tint: _Property[Color, Color]
    """Multiplies the picture's colours, after any swaps."""
    TintProperty: ClassVar[DependencyProperty]
    ColorSwaps: _Property[Collection, Iterable[Any]]
    """Up to four replacements of the bitmap's colours. A pixel takes the first that matches it."""
    ColorSwapsProperty: ClassVar[DependencyProperty]
    NineGrid: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """The sides of the picture that keep their width while the rest fills the box. Unset, they are its slice's."""
    NineGridProperty: ClassVar[DependencyProperty]
    NineGridScale: float
    """How much the corners and sides of a `NineGrid` are enlarged."""
    NineGridScaleProperty: ClassVar[DependencyProperty]
    NineGridMode: str
    """Whether the sides and the middle of a `NineGrid` are stretched or repeated."""
    NineGridModeProperty: ClassVar[DependencyProperty]
    AlignToPivot: bool
    """Draws the picture with the pivot of its slice or frame at the element's top left corner."""
    AlignToPivotProperty: ClassVar[DependencyProperty]
    AnimationCompleted: Event
    """An animation that does not loop has ended."""
    AnimationCompletedEvent: ClassVar[DependencyProperty]
    ImageOpened: Event
    """The file that it names has been read."""
    ImageOpenedEvent: ClassVar[DependencyProperty]
    ImageFailed: Event
    """The file that it names cannot be used."""
    ImageFailedEvent: ClassVar[DependencyProperty]

class UnknownElement(Panel):
    """Stands in for an element that Footlight does not implement, and keeps its name, box and children."""
    BorderBrush: _Property[Any, Brush | Color | None]
    """Paints the frame."""
    BorderBrushProperty: ClassVar[DependencyProperty]
    BorderThickness: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """The width of each side of the frame."""
    BorderThicknessProperty: ClassVar[DependencyProperty]
    Padding: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """Room kept free around the content."""
    PaddingProperty: ClassVar[DependencyProperty]
    FontFamily: str
    """Families in order of choice, split by commas. `file.ttf#Family` loads a file, and `file.fnt` a bitmap font."""
    FontFamilyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontFamily(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontFamily(target: DependencyObject, value: str) -> None: ...
    FontSize: float
    """The em size in pixels. Where nothing sets it, a bitmap font has its own."""
    FontSizeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontSize(target: DependencyObject) -> float: ...
    @staticmethod
    def SetFontSize(target: DependencyObject, value: float) -> None: ...
    FontWeight: str
    """How heavy the letters are."""
    FontWeightProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontWeight(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontWeight(target: DependencyObject, value: str) -> None: ...
    FontStyle: str
    """Whether the letters slant."""
    FontStyleProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStyle(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStyle(target: DependencyObject, value: str) -> None: ...
    FontStretch: str
    """How wide the letters are, where the family has a choice."""
    FontStretchProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStretch(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStretch(target: DependencyObject, value: str) -> None: ...
    Foreground: _Property[Any, Brush | Color | None]
    """Paints the letters."""
    ForegroundProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetForeground(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetForeground(target: DependencyObject, value: Brush | Color | None | str) -> None: ...
    CharacterSpacing: int
    """Extra room after each letter, in thousandths of the font size."""
    CharacterSpacingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetCharacterSpacing(target: DependencyObject) -> int: ...
    @staticmethod
    def SetCharacterSpacing(target: DependencyObject, value: int) -> None: ...
    TabNavigation: str
    """Within the element, Tab can `Cycle`, stop at the ends (`Contained`), visit it `Once`, or visit `None` of it."""
    TabNavigationProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTabNavigation(target: DependencyObject) -> str: ...
    @staticmethod
    def SetTabNavigation(target: DependencyObject, value: str) -> None: ...

class TextBlock(Element):
    """Lines of text."""
    Text: str
    """Plain text. Setting it replaces the inlines."""
    TextProperty: ClassVar[DependencyProperty]
    Inlines: _Property[Collection, Iterable[Any]]
    """Text in several styles."""
    InlinesProperty: ClassVar[DependencyProperty]
    FontFamily: str
    """Families in order of choice, split by commas. `file.ttf#Family` loads a file, and `file.fnt` a bitmap font."""
    FontFamilyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontFamily(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontFamily(target: DependencyObject, value: str) -> None: ...
    FontSize: float
    """The em size in pixels. Where nothing sets it, a bitmap font has its own."""
    FontSizeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontSize(target: DependencyObject) -> float: ...
    @staticmethod
    def SetFontSize(target: DependencyObject, value: float) -> None: ...
    FontWeight: str
    """How heavy the letters are."""
    FontWeightProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontWeight(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontWeight(target: DependencyObject, value: str) -> None: ...
    FontStyle: str
    """Whether the letters slant."""
    FontStyleProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStyle(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStyle(target: DependencyObject, value: str) -> None: ...
    FontStretch: str
    """How wide the letters are, where the family has a choice."""
    FontStretchProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStretch(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStretch(target: DependencyObject, value: str) -> None: ...
    Foreground: _Property[Any, Brush | Color | None]
    """Paints the letters."""
    ForegroundProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetForeground(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetForeground(target: DependencyObject, value: Brush | Color | None | str) -> None: ...
    CharacterSpacing: int
    """Extra room after each letter, in thousandths of the font size."""
    CharacterSpacingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetCharacterSpacing(target: DependencyObject) -> int: ...
    @staticmethod
    def SetCharacterSpacing(target: DependencyObject, value: int) -> None: ...
    TextDecorations: str
    """A line under or through the text."""
    TextDecorationsProperty: ClassVar[DependencyProperty]
    TextAlignment: str
    """Where the lines sit in the box."""
    TextAlignmentProperty: ClassVar[DependencyProperty]
    TextWrapping: str
    """Whether long lines break."""
    TextWrappingProperty: ClassVar[DependencyProperty]
    TextTrimming: str
    """Whether text that does not fit ends in an ellipsis."""
    TextTrimmingProperty: ClassVar[DependencyProperty]
    LineHeight: float
    """The distance between lines, or 0 for the font's own."""
    LineHeightProperty: ClassVar[DependencyProperty]
    LineStackingStrategy: str
    """Whether `LineHeight` is a minimum or exact."""
    LineStackingStrategyProperty: ClassVar[DependencyProperty]
    Stroke: _Property[Any, Brush | Color | None]
    """Paints an outline around the letters, behind them. It takes no room in layout."""
    StrokeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetStroke(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetStroke(target: DependencyObject, value: Brush | Color | None | str) -> None: ...
    StrokeThickness: float
    """How far the outline reaches beyond the letters, in pixels."""
    StrokeThicknessProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetStrokeThickness(target: DependencyObject) -> float: ...
    @staticmethod
    def SetStrokeThickness(target: DependencyObject, value: float) -> None: ...
    Background: _Property[Any, Brush | Color | None]
    """Paints its own box."""
    BackgroundProperty: ClassVar[DependencyProperty]
    Padding: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """Room kept free around the content."""
    PaddingProperty: ClassVar[DependencyProperty]

class Inline(DependencyObject):
    """A piece of a `TextBlock`. Markup also calls it `TextElement`."""
    FontFamily: str
    """Families in order of choice, split by commas. `file.ttf#Family` loads a file, and `file.fnt` a bitmap font."""
    FontFamilyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontFamily(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontFamily(target: DependencyObject, value: str) -> None: ...
    FontSize: float
    """The em size in pixels. Where nothing sets it, a bitmap font has its own."""
    FontSizeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontSize(target: DependencyObject) -> float: ...
    @staticmethod
    def SetFontSize(target: DependencyObject, value: float) -> None: ...
    FontWeight: str
    """How heavy the letters are."""
    FontWeightProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontWeight(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontWeight(target: DependencyObject, value: str) -> None: ...
    FontStyle: str
    """Whether the letters slant."""
    FontStyleProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStyle(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStyle(target: DependencyObject, value: str) -> None: ...
    FontStretch: str
    """How wide the letters are, where the family has a choice."""
    FontStretchProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStretch(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStretch(target: DependencyObject, value: str) -> None: ...
    Foreground: _Property[Any, Brush | Color | None]
    """Paints the letters."""
    ForegroundProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetForeground(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetForeground(target: DependencyObject, value: Brush | Color | None | str) -> None: ...
    CharacterSpacing: int
    """Extra room after each letter, in thousandths of the font size."""
    CharacterSpacingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetCharacterSpacing(target: DependencyObject) -> int: ...
    @staticmethod
    def SetCharacterSpacing(target: DependencyObject, value: int) -> None: ...
    TextDecorations: str
    """A line under or through the text."""
    TextDecorationsProperty: ClassVar[DependencyProperty]
    Stroke: _Property[Any, Brush | Color | None]
    """Paints an outline around the letters, behind them. It takes no room in layout."""
    StrokeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetStroke(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetStroke(target: DependencyObject, value: Brush | Color | None | str) -> None: ...
    StrokeThickness: float
    """How far the outline reaches beyond the letters, in pixels."""
    StrokeThicknessProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetStrokeThickness(target: DependencyObject) -> float: ...
    @staticmethod
    def SetStrokeThickness(target: DependencyObject, value: float) -> None: ...
    Style: _Property[Any, footlight.Style | None]
    """Values for the properties that it does not set itself."""
    StyleProperty: ClassVar[DependencyProperty]

class Run(Inline):
    """Text in one style."""
    Text: str
    """The text."""
    TextProperty: ClassVar[DependencyProperty]

class LineBreak(Inline):
    """Starts a new line."""

class InlineUIContainer(Inline):
    """Holds an element that stands in a line as a letter does. Markup may leave it out, and write the element alone."""
    Child: Any
    """The element."""
    ChildProperty: ClassVar[DependencyProperty]

class Span(Inline):
    """Gives a style to the inlines within it."""
    Inlines: _Property[Collection, Iterable[Any]]
    """What it holds."""
    InlinesProperty: ClassVar[DependencyProperty]

class Bold(Span):
    """A span in bold."""
    FontWeight: str
    """How heavy the letters are."""
    FontWeightProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontWeight(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontWeight(target: DependencyObject, value: str) -> None: ...

class Italic(Span):
    """A span in italics."""
    FontStyle: str
    """Whether the letters slant."""
    FontStyleProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStyle(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStyle(target: DependencyObject, value: str) -> None: ...

class Underline(Span):
    """An underlined span."""
    TextDecorations: str
    """A line under or through the text."""
    TextDecorationsProperty: ClassVar[DependencyProperty]

class Control(Element):
    """An element whose looks come from a template. Without one, it draws a frame and a background."""
    Template: _Property[Any, ControlTemplate | None]
    """Its looks."""
    TemplateProperty: ClassVar[DependencyProperty]
    HorizontalContentAlignment: str
    """Where its template puts the content, across."""
    HorizontalContentAlignmentProperty: ClassVar[DependencyProperty]
    VerticalContentAlignment: str
    """Where its template puts the content, down."""
    VerticalContentAlignmentProperty: ClassVar[DependencyProperty]
    IsTabStop: bool
    """Set to false, it never takes the focus. Set to true, it is `Focusable`."""
    IsTabStopProperty: ClassVar[DependencyProperty]
    TabIndex: int
    """The Tab key visits lower numbers first."""
    TabIndexProperty: ClassVar[DependencyProperty]
    OverridesDefaultStyleProperty: ClassVar[DependencyProperty]
    Background: _Property[Any, Brush | Color | None]
    """Paints its own box."""
    BackgroundProperty: ClassVar[DependencyProperty]
    BorderBrush: _Property[Any, Brush | Color | None]
    """Paints the frame."""
    BorderBrushProperty: ClassVar[DependencyProperty]
    BorderThickness: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """The width of each side of the frame."""
    BorderThicknessProperty: ClassVar[DependencyProperty]
    Padding: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """Room kept free around the content."""
    PaddingProperty: ClassVar[DependencyProperty]
    FontFamily: str
    """Families in order of choice, split by commas. `file.ttf#Family` loads a file, and `file.fnt` a bitmap font."""
    FontFamilyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontFamily(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontFamily(target: DependencyObject, value: str) -> None: ...
    FontSize: float
    """The em size in pixels. Where nothing sets it, a bitmap font has its own."""
    FontSizeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontSize(target: DependencyObject) -> float: ...
    @staticmethod
    def SetFontSize(target: DependencyObject, value: float) -> None: ...
    FontWeight: str
    """How heavy the letters are."""
    FontWeightProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontWeight(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontWeight(target: DependencyObject, value: str) -> None: ...
    FontStyle: str
    """Whether the letters slant."""
    FontStyleProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStyle(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStyle(target: DependencyObject, value: str) -> None: ...
    FontStretch: str
    """How wide the letters are, where the family has a choice."""
    FontStretchProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontStretch(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontStretch(target: DependencyObject, value: str) -> None: ...
    Foreground: _Property[Any, Brush | Color | None]
    """Paints the letters."""
    ForegroundProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetForeground(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetForeground(target: DependencyObject, value: Brush | Color | None | str) -> None: ...
    CharacterSpacing: int
    """Extra room after each letter, in thousandths of the font size."""
    CharacterSpacingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetCharacterSpacing(target: DependencyObject) -> int: ...
    @staticmethod
    def SetCharacterSpacing(target: DependencyObject, value: int) -> None: ...
    TabNavigation: str
    """Within the element, Tab can `Cycle`, stop at the ends (`Contained`), visit it `Once`, or visit `None` of it."""
    TabNavigationProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTabNavigation(target: DependencyObject) -> str: ...
    @staticmethod
    def SetTabNavigation(target: DependencyObject, value: str) -> None: ...
    def GetTemplateChild(self, name: str) -> Any:
        """The object of this name in its template, or None."""

class UserControl(Control):
    """The usual root of a Silverlight page."""
    Content: _Property[Any, Element | None]
    """What it holds."""
    ContentProperty: ClassVar[DependencyProperty]

class Page(UserControl):
    """A screen, which a `Frame` shows, or a root with a title."""
    Title: str
    """The window's title, when this is the root."""
    TitleProperty: ClassVar[DependencyProperty]
    WindowTitle: str
    """The window's title, in place of `Title`."""
    WindowTitleProperty: ClassVar[DependencyProperty]
    IsOverlay: bool
    """Whether a frame shows it over the current page, which stays."""
    IsOverlayProperty: ClassVar[DependencyProperty]
    PausesWorld: bool
    """Whether the world's time stops while it is shown as an overlay."""
    PausesWorldProperty: ClassVar[DependencyProperty]
    NavigationCacheMode: str
    """Unless this is `Disabled`, a frame keeps it for the next visit."""
    NavigationCacheModeProperty: ClassVar[DependencyProperty]
    NavigatedTo: Event
    """A frame has come to it."""
    NavigatedToEvent: ClassVar[DependencyProperty]
    NavigatingFrom: Event
    """It is about to be left. A handler can cancel that."""
    NavigatingFromEvent: ClassVar[DependencyProperty]
    NavigatedFrom: Event
    """It is being left."""
    NavigatedFromEvent: ClassVar[DependencyProperty]
    FragmentNavigation: Event
    """Its address has a new `#fragment`."""
    FragmentNavigationEvent: ClassVar[DependencyProperty]
    Covered: Event
    """An overlay is being shown over it."""
    CoveredEvent: ClassVar[DependencyProperty]
    Uncovered: Event
    """The overlay over it has gone back."""
    UncoveredEvent: ClassVar[DependencyProperty]
    KeepAliveProperty: ClassVar[DependencyProperty]
    ShowsNavigationUIProperty: ClassVar[DependencyProperty]
    WindowWidthProperty: ClassVar[DependencyProperty]
    WindowHeightProperty: ClassVar[DependencyProperty]
    @property
    def NavigationService(self) -> Frame:
        """The frame that it is in."""
    @property
    def NavigationContext(self) -> NavigationContext: ...
    def OnNavigatedTo(self, args: EventArgs) -> Any:
        """Called when a frame has come to it, after `__init__` and before Loaded."""
    def OnNavigatingFrom(self, args: EventArgs) -> Any:
        """Called before it is left. With `args.Cancel = True` it stays."""
    def OnNavigatedFrom(self, args: EventArgs) -> Any:
        """Called as it is left."""
    def OnFragmentNavigation(self, args: EventArgs) -> Any:
        """Called when its address has a new `args.Fragment`."""
    def OnCovered(self, args: EventArgs) -> Any:
        """Called when an overlay is shown over it."""
    def OnUncovered(self, args: EventArgs) -> Any:
        """Called when that overlay has gone back."""

class Window(UserControl):
    """The usual root of a WPF program. It fills the window, which starts at its `Width` and `Height`."""
    Icon: Any
    """The picture in its title bar, or in the browser's tab."""
    IconProperty: ClassVar[DependencyProperty]
    Closing: Event
    """The game is about to end."""
    ClosingEvent: ClassVar[DependencyProperty]
    Closed: Event
    """The last event of a game."""
    ClosedEvent: ClassVar[DependencyProperty]
    WindowStateProperty: ClassVar[DependencyProperty]
    TopmostProperty: ClassVar[DependencyProperty]
    AllowsTransparencyProperty: ClassVar[DependencyProperty]
    LeftProperty: ClassVar[DependencyProperty]
    TopProperty: ClassVar[DependencyProperty]
    WindowStartupLocationProperty: ClassVar[DependencyProperty]
    ResizeModeProperty: ClassVar[DependencyProperty]
    SizeToContentProperty: ClassVar[DependencyProperty]
    WindowStyleProperty: ClassVar[DependencyProperty]
    ShowInTaskbarProperty: ClassVar[DependencyProperty]
    Title: str
    """The window's title, when this is the root."""
    TitleProperty: ClassVar[DependencyProperty]
    Background: _Property[Any, Brush | Color | None]
    """Paints its own box."""
    BackgroundProperty: ClassVar[DependencyProperty]

class Shape(Element):
    """An element that is filled and then stroked."""
    Fill: _Property[Any, Brush | Color | None]
    """Paints the inside."""
    FillProperty: ClassVar[DependencyProperty]
    Stroke: _Property[Any, Brush | Color | None]
    """Paints the outline."""
    StrokeProperty: ClassVar[DependencyProperty]
    StrokeThickness: float
    """The width of the outline."""
    StrokeThicknessProperty: ClassVar[DependencyProperty]
    StrokeStartLineCap: str
    """The shape of an open figure's start."""
    StrokeStartLineCapProperty: ClassVar[DependencyProperty]
    StrokeEndLineCap: str
    """The shape of an open figure's end."""
    StrokeEndLineCapProperty: ClassVar[DependencyProperty]
    StrokeDashCap: str
    """The shape of the other ends of dashes."""
    StrokeDashCapProperty: ClassVar[DependencyProperty]
    StrokeLineJoin: str
    """The shape of corners."""
    StrokeLineJoinProperty: ClassVar[DependencyProperty]
    StrokeMiterLimit: float
    """Where a miter is cut off, in half thicknesses from its corner."""
    StrokeMiterLimitProperty: ClassVar[DependencyProperty]
    StrokeDashArray: _Property[Collection, Iterable[Any]]
    """Dash and gap lengths in turn, in thicknesses."""
    StrokeDashArrayProperty: ClassVar[DependencyProperty]
    StrokeDashOffset: float
    """How far into the dashes the outline starts, in thicknesses."""
    StrokeDashOffsetProperty: ClassVar[DependencyProperty]
    Stretch: str
    """How the geometry is fitted to the box."""
    StretchProperty: ClassVar[DependencyProperty]

class Rectangle(Shape):
    """A rectangle whose stroke stays inside its box."""
    RadiusX: float
    """The horizontal radius of the corners."""
    RadiusXProperty: ClassVar[DependencyProperty]
    RadiusY: float
    """The vertical radius of the corners."""
    RadiusYProperty: ClassVar[DependencyProperty]

class Ellipse(Shape):
    """An ellipse whose stroke stays inside its box."""

class Line(Shape):
    """A straight line."""
    X1: float
    """The start's x."""
    X1Property: ClassVar[DependencyProperty]
    Y1: float
    """The start's y."""
    Y1Property: ClassVar[DependencyProperty]
    X2: float
    """The end's x."""
    X2Property: ClassVar[DependencyProperty]
    Y2: float
    """The end's y."""
    Y2Property: ClassVar[DependencyProperty]

class Polygon(Shape):
    """A closed figure of straight lines."""
    Points: _Property[Collection, Iterable[Any]]
    """Its corners."""
    PointsProperty: ClassVar[DependencyProperty]
    FillRule: str
    """Which parts are inside where it crosses itself."""
    FillRuleProperty: ClassVar[DependencyProperty]

class Polyline(Shape):
    """An open figure of straight lines."""
    Points: _Property[Collection, Iterable[Any]]
    """Its corners."""
    PointsProperty: ClassVar[DependencyProperty]
    FillRule: str
    """Which parts are inside where it crosses itself."""
    FillRuleProperty: ClassVar[DependencyProperty]

class Path(Shape):
    """Any geometry."""
    Data: Any
    """What it draws."""
    DataProperty: ClassVar[DependencyProperty]

class Transform(DependencyObject):
    """Moves, turns, scales or skews."""
    Value: _Property[Matrix, Matrix]
    """What it does, as a matrix. A binding cannot read it."""
    ValueProperty: ClassVar[DependencyProperty]
    Inverse: _Property[Any, Transform | Matrix | None]
    """A `MatrixTransform` that undoes it, or null if nothing does. A binding cannot read it."""
    InverseProperty: ClassVar[DependencyProperty]
    def Transform(self, point: Point) -> Point: ...
    def TransformBounds(self, rect: Rect) -> Rect: ...

class TranslateTransform(Transform):
    """Moves."""
    X: float
    """To the right."""
    XProperty: ClassVar[DependencyProperty]
    Y: float
    """Downwards."""
    YProperty: ClassVar[DependencyProperty]

class RotateTransform(Transform):
    """Turns."""
    Angle: float
    """In degrees, clockwise."""
    AngleProperty: ClassVar[DependencyProperty]
    CenterX: float
    """The x of the point that stays still."""
    CenterXProperty: ClassVar[DependencyProperty]
    CenterY: float
    """The y of the point that stays still."""
    CenterYProperty: ClassVar[DependencyProperty]

class ScaleTransform(Transform):
    """Scales."""
    ScaleX: float
    """The horizontal factor. A negative one mirrors."""
    ScaleXProperty: ClassVar[DependencyProperty]
    ScaleY: float
    """The vertical factor. A negative one mirrors."""
    ScaleYProperty: ClassVar[DependencyProperty]
    CenterX: float
    """The x of the point that stays still."""
    CenterXProperty: ClassVar[DependencyProperty]
    CenterY: float
    """The y of the point that stays still."""
    CenterYProperty: ClassVar[DependencyProperty]

class SkewTransform(Transform):
    """Slants."""
    AngleX: float
    """How far upright lines lean, in degrees."""
    AngleXProperty: ClassVar[DependencyProperty]
    AngleY: float
    """How far level lines lean, in degrees."""
    AngleYProperty: ClassVar[DependencyProperty]
    CenterX: float
    """The x of the point that stays still."""
    CenterXProperty: ClassVar[DependencyProperty]
    CenterY: float
    """The y of the point that stays still."""
    CenterYProperty: ClassVar[DependencyProperty]

class MatrixTransform(Transform):
    """Any affine transform."""
    Matrix: _Property[footlight.Matrix, footlight.Matrix]
    """The matrix."""
    MatrixProperty: ClassVar[DependencyProperty]

class CompositeTransform(Transform):
    """Scales, skews, turns and then moves."""
    SkewX: float
    """How far upright lines lean, in degrees."""
    SkewXProperty: ClassVar[DependencyProperty]
    SkewY: float
    """How far level lines lean, in degrees."""
    SkewYProperty: ClassVar[DependencyProperty]
    Rotation: float
    """In degrees, clockwise."""
    RotationProperty: ClassVar[DependencyProperty]
    TranslateX: float
    """To the right."""
    TranslateXProperty: ClassVar[DependencyProperty]
    TranslateY: float
    """Downwards."""
    TranslateYProperty: ClassVar[DependencyProperty]
    CenterX: float
    """The x of the point that stays still."""
    CenterXProperty: ClassVar[DependencyProperty]
    CenterY: float
    """The y of the point that stays still."""
    CenterYProperty: ClassVar[DependencyProperty]
    ScaleX: float
    """The horizontal factor. A negative one mirrors."""
    ScaleXProperty: ClassVar[DependencyProperty]
    ScaleY: float
    """The vertical factor. A negative one mirrors."""
    ScaleYProperty: ClassVar[DependencyProperty]

class TransformGroup(Transform):
    """Several transforms, the first applied first."""
    Children: _Property[Collection, Iterable[Any]]
    """The transforms."""
    ChildrenProperty: ClassVar[DependencyProperty]

class Geometry(DependencyObject):
    """An outline to draw or to clip with."""
    Transform: _Property[Any, footlight.Transform | Matrix | None]
    """Transforms the outline, but not the pen."""
    TransformProperty: ClassVar[DependencyProperty]
    Bounds: _Property[Rect, Rect | tuple[float, float, float, float]]
    """The smallest upright rectangle around it. A binding cannot read it."""
    BoundsProperty: ClassVar[DependencyProperty]

class LineGeometry(Geometry):
    """A straight line."""
    StartPoint: _Property[Point, Point | Vector | tuple[float, float]]
    """Where it starts."""
    StartPointProperty: ClassVar[DependencyProperty]
    EndPoint: _Property[Point, Point | Vector | tuple[float, float]]
    """Where it ends."""
    EndPointProperty: ClassVar[DependencyProperty]

class RectangleGeometry(Geometry):
    """A rectangle."""
    Rect: _Property[footlight.Rect, footlight.Rect | tuple[float, float, float, float]]
    """Its place and size."""
    RectProperty: ClassVar[DependencyProperty]
    RadiusX: float
    """The horizontal radius of the corners."""
    RadiusXProperty: ClassVar[DependencyProperty]
    RadiusY: float
    """The vertical radius of the corners."""
    RadiusYProperty: ClassVar[DependencyProperty]

class EllipseGeometry(Geometry):
    """An ellipse."""
    Center: _Property[Point, Point | Vector | tuple[float, float]]
    """Its middle."""
    CenterProperty: ClassVar[DependencyProperty]
    RadiusX: float
    """Half its width."""
    RadiusXProperty: ClassVar[DependencyProperty]
    RadiusY: float
    """Half its height."""
    RadiusYProperty: ClassVar[DependencyProperty]

class GeometryGroup(Geometry):
    """Several geometries as one."""
    Children: _Property[Collection, Iterable[Any]]
    """The geometries."""
    ChildrenProperty: ClassVar[DependencyProperty]
    FillRule: str
    """Which parts are inside where it crosses itself."""
    FillRuleProperty: ClassVar[DependencyProperty]

class CombinedGeometry(Geometry):
    """The union, intersection or difference of two areas."""
    Geometry1: Any
    """The first area."""
    Geometry1Property: ClassVar[DependencyProperty]
    Geometry2: Any
    """The second area."""
    Geometry2Property: ClassVar[DependencyProperty]
    GeometryCombineMode: str
    """How they are joined."""
    GeometryCombineModeProperty: ClassVar[DependencyProperty]

class PathGeometry(Geometry):
    """Figures of lines and curves."""
    Figures: _Property[Collection, Iterable[Any]]
    """The figures, as objects or as path text."""
    FiguresProperty: ClassVar[DependencyProperty]
    FillRule: str
    """Which parts are inside where it crosses itself."""
    FillRuleProperty: ClassVar[DependencyProperty]

class PathFigure(DependencyObject):
    """One connected run of segments."""
    StartPoint: _Property[Point, Point | Vector | tuple[float, float]]
    """Where it starts."""
    StartPointProperty: ClassVar[DependencyProperty]
    IsClosed: bool
    """Whether its end joins its start."""
    IsClosedProperty: ClassVar[DependencyProperty]
    IsFilled: bool
    """Whether it counts towards the fill."""
    IsFilledProperty: ClassVar[DependencyProperty]
    Segments: _Property[Collection, Iterable[Any]]
    """The segments."""
    SegmentsProperty: ClassVar[DependencyProperty]

class PathSegment(DependencyObject):
    """A piece of a figure."""
    IsStroked: bool
    """Whether the stroke is drawn along it."""
    IsStrokedProperty: ClassVar[DependencyProperty]

class LineSegment(PathSegment):
    """A straight line."""
    Point: _Property[footlight.Point, footlight.Point | Vector | tuple[float, float]]
    """Where it ends."""
    PointProperty: ClassVar[DependencyProperty]

class ArcSegment(PathSegment):
    """Part of an ellipse."""
    Size: _Property[footlight.Size, footlight.Size | tuple[float, float]]
    """The ellipse's radii."""
    SizeProperty: ClassVar[DependencyProperty]
    RotationAngle: float
    """How far the ellipse is turned, in degrees."""
    RotationAngleProperty: ClassVar[DependencyProperty]
    IsLargeArc: bool
    """Whether it takes the long way round."""
    IsLargeArcProperty: ClassVar[DependencyProperty]
    SweepDirection: str
    """Which way it turns."""
    SweepDirectionProperty: ClassVar[DependencyProperty]
    Point: _Property[footlight.Point, footlight.Point | Vector | tuple[float, float]]
    """Where it ends."""
    PointProperty: ClassVar[DependencyProperty]

class BezierSegment(PathSegment):
    """A cubic curve."""
    Point1: _Property[Point, Point | Vector | tuple[float, float]]
    """The first control point."""
    Point1Property: ClassVar[DependencyProperty]
    Point2: _Property[Point, Point | Vector | tuple[float, float]]
    """The second control point."""
    Point2Property: ClassVar[DependencyProperty]
    Point3: _Property[Point, Point | Vector | tuple[float, float]]
    """Where it ends."""
    Point3Property: ClassVar[DependencyProperty]

class QuadraticBezierSegment(PathSegment):
    """A quadratic curve."""
    Point1: _Property[Point, Point | Vector | tuple[float, float]]
    """The control point."""
    Point1Property: ClassVar[DependencyProperty]
    Point2: _Property[Point, Point | Vector | tuple[float, float]]
    """Where it ends."""
    Point2Property: ClassVar[DependencyProperty]

class PolyLineSegment(PathSegment):
    """Straight lines through points."""
    Points: _Property[Collection, Iterable[Any]]
    """Its corners."""
    PointsProperty: ClassVar[DependencyProperty]

class PolyBezierSegment(PathSegment):
    """Cubic curves, three points to each."""
    Points: _Property[Collection, Iterable[Any]]
    """Its corners."""
    PointsProperty: ClassVar[DependencyProperty]

class PolyQuadraticBezierSegment(PathSegment):
    """Quadratic curves, two points to each."""
    Points: _Property[Collection, Iterable[Any]]
    """Its corners."""
    PointsProperty: ClassVar[DependencyProperty]

class Brush(DependencyObject):
    """What an area is painted with."""
    Opacity: float
    """Multiplies its alpha."""
    OpacityProperty: ClassVar[DependencyProperty]
    Transform: _Property[Any, footlight.Transform | Matrix | None]
    """Transforms it, in pixels."""
    TransformProperty: ClassVar[DependencyProperty]
    RelativeTransform: _Property[Any, footlight.Transform | Matrix | None]
    """Transforms it, in fractions of the painted box."""
    RelativeTransformProperty: ClassVar[DependencyProperty]

class SolidColorBrush(Brush):
    """One colour."""
    Color: _Property[footlight.Color, footlight.Color]
    """The colour."""
    ColorProperty: ClassVar[DependencyProperty]
    def __init__(self, color: Any = None, /, **properties: Any) -> None: ...

class GradientBrush(Brush):
    """Colours that blend into each other."""
    GradientStops: _Property[Collection, Iterable[Any]]
    """The colours and their places."""
    GradientStopsProperty: ClassVar[DependencyProperty]
    MappingMode: str
    """Whether its points are fractions of the painted box or pixels."""
    MappingModeProperty: ClassVar[DependencyProperty]
    SpreadMethod: str
    """What it paints beyond its ends."""
    SpreadMethodProperty: ClassVar[DependencyProperty]
    ColorInterpolationMode: str
    """Whether it mixes sRGB values or linear light."""
    ColorInterpolationModeProperty: ClassVar[DependencyProperty]

class GradientStop(DependencyObject):
    """A colour at a place in a gradient."""
    Color: _Property[footlight.Color, footlight.Color]
    """The colour."""
    ColorProperty: ClassVar[DependencyProperty]
    Offset: float
    """The place, from 0 to 1."""
    OffsetProperty: ClassVar[DependencyProperty]

class LinearGradientBrush(GradientBrush):
    """A gradient along a line."""
    StartPoint: _Property[Point, Point | Vector | tuple[float, float]]
    """Where offset 0 is."""
    StartPointProperty: ClassVar[DependencyProperty]
    EndPoint: _Property[Point, Point | Vector | tuple[float, float]]
    """Where offset 1 is."""
    EndPointProperty: ClassVar[DependencyProperty]

class RadialGradientBrush(GradientBrush):
    """A gradient from a point to an ellipse."""
    GradientOrigin: _Property[Point, Point | Vector | tuple[float, float]]
    """Where offset 0 is."""
    GradientOriginProperty: ClassVar[DependencyProperty]
    Center: _Property[Point, Point | Vector | tuple[float, float]]
    """The middle of the ellipse, which is at offset 1."""
    CenterProperty: ClassVar[DependencyProperty]
    RadiusX: float
    """Half the ellipse's width."""
    RadiusXProperty: ClassVar[DependencyProperty]
    RadiusY: float
    """Half the ellipse's height."""
    RadiusYProperty: ClassVar[DependencyProperty]

class TileBrush(Brush):
    """A picture, fitted to a tile that may repeat."""
    Stretch: str
    """How the picture is fitted to the tile."""
    StretchProperty: ClassVar[DependencyProperty]
    AlignmentX: str
    """Where the picture sits across the tile."""
    AlignmentXProperty: ClassVar[DependencyProperty]
    AlignmentY: str
    """Where the picture sits down the tile."""
    AlignmentYProperty: ClassVar[DependencyProperty]
    TileMode: str
    """How the tile repeats."""
    TileModeProperty: ClassVar[DependencyProperty]
    Viewport: _Property[Rect, Rect | tuple[float, float, float, float]]
    """The first tile."""
    ViewportProperty: ClassVar[DependencyProperty]
    ViewportUnits: str
    """Whether `Viewport` is in fractions of the painted box or pixels."""
    ViewportUnitsProperty: ClassVar[DependencyProperty]
    Viewbox: _Property[Rect, Rect | tuple[float, float, float, float]]
    """The part of the picture that is fitted."""
    ViewboxProperty: ClassVar[DependencyProperty]
    ViewboxUnits: str
    """Whether `Viewbox` is in fractions of the picture or its pixels."""
    ViewboxUnitsProperty: ClassVar[DependencyProperty]

class ImageBrush(TileBrush):
    """Paints with an image."""
    ImageSource: Any
    """The image."""
    ImageSourceProperty: ClassVar[DependencyProperty]
    Slice: str
    """The name of the slice that it shows, of a file from Aseprite."""
    SliceProperty: ClassVar[DependencyProperty]
    NineGrid: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """The sides of the picture that keep their width while the rest fills the box. Unset, they are its slice's."""
    NineGridProperty: ClassVar[DependencyProperty]
    NineGridScale: float
    """How much the corners and sides of a `NineGrid` are enlarged."""
    NineGridScaleProperty: ClassVar[DependencyProperty]
    NineGridMode: str
    """Whether the sides and the middle of a `NineGrid` are stretched or repeated."""
    NineGridModeProperty: ClassVar[DependencyProperty]

class DrawingBrush(TileBrush):
    """Paints with a drawing."""
    Drawing: _Property[Any, footlight.Drawing | None]
    """The drawing."""
    DrawingProperty: ClassVar[DependencyProperty]

class VisualBrush(TileBrush):
    """Paints with what an element shows within its box, as that changes."""
    Visual: Any
    """The element: one that is written here, or one of the page's, by a binding."""
    VisualProperty: ClassVar[DependencyProperty]

class ImageSource(DependencyObject):
    """A picture."""

class BitmapImage(ImageSource):
    """An image file."""
    UriSource: Any
    """The file."""
    UriSourceProperty: ClassVar[DependencyProperty]
    CreateOptionsProperty: ClassVar[DependencyProperty]
    CacheOptionProperty: ClassVar[DependencyProperty]
    DecodePixelWidthProperty: ClassVar[DependencyProperty]
    DecodePixelHeightProperty: ClassVar[DependencyProperty]
    def __init__(self, path: str | None = None, /, **properties: Any) -> None: ...

class CroppedBitmap(ImageSource):
    """A part of a bitmap."""
    Source: Any
    """The bitmap."""
    SourceProperty: ClassVar[DependencyProperty]
    SourceRect: _Property[Rect, Rect | tuple[float, float, float, float]]
    """The whole pixels of it that are kept. With no area, all are."""
    SourceRectProperty: ClassVar[DependencyProperty]

class DrawingImage(ImageSource):
    """A drawing used as an image."""
    Drawing: _Property[Any, footlight.Drawing | None]
    """The drawing."""
    DrawingProperty: ClassVar[DependencyProperty]

class Drawing(DependencyObject):
    """Vector art that is not made of elements."""

class GeometryDrawing(Drawing):
    """A filled and stroked geometry."""
    Geometry: Any
    """The outline."""
    GeometryProperty: ClassVar[DependencyProperty]
    Brush: _Property[Any, footlight.Brush | Color | None]
    """Paints the inside."""
    BrushProperty: ClassVar[DependencyProperty]
    Pen: _Property[Any, footlight.Pen | None]
    """Draws the outline."""
    PenProperty: ClassVar[DependencyProperty]

class ImageDrawing(Drawing):
    """An image in a rectangle."""
    ImageSource: Any
    """The image."""
    ImageSourceProperty: ClassVar[DependencyProperty]
    Rect: _Property[footlight.Rect, footlight.Rect | tuple[float, float, float, float]]
    """Where it is drawn."""
    RectProperty: ClassVar[DependencyProperty]

class DrawingGroup(Drawing):
    """Several drawings as one."""
    Children: _Property[Collection, Iterable[Any]]
    """The drawings."""
    ChildrenProperty: ClassVar[DependencyProperty]
    Transform: _Property[Any, footlight.Transform | Matrix | None]
    """Transforms them."""
    TransformProperty: ClassVar[DependencyProperty]
    Opacity: float
    """Fades them as one."""
    OpacityProperty: ClassVar[DependencyProperty]
    OpacityMask: _Property[Any, Brush | Color | None]
    """Multiplies them by this brush's alpha."""
    OpacityMaskProperty: ClassVar[DependencyProperty]
    ClipGeometry: Any
    """Hides what is outside this geometry."""
    ClipGeometryProperty: ClassVar[DependencyProperty]

class Pen(DependencyObject):
    """How a `GeometryDrawing` is stroked."""
    Brush: _Property[Any, footlight.Brush | Color | None]
    """Paints the outline."""
    BrushProperty: ClassVar[DependencyProperty]
    Thickness: float
    """The width of the outline."""
    ThicknessProperty: ClassVar[DependencyProperty]
    StartLineCap: str
    """The shape of an open figure's start."""
    StartLineCapProperty: ClassVar[DependencyProperty]
    EndLineCap: str
    """The shape of an open figure's end."""
    EndLineCapProperty: ClassVar[DependencyProperty]
    DashCap: str
    """The shape of the other ends of dashes."""
    DashCapProperty: ClassVar[DependencyProperty]
    LineJoin: str
    """The shape of corners."""
    LineJoinProperty: ClassVar[DependencyProperty]
    MiterLimit: float
    """Where a miter is cut off, in half thicknesses from its corner."""
    MiterLimitProperty: ClassVar[DependencyProperty]
    DashStyle: _Property[Any, footlight.DashStyle | None]
    """Its dashes."""
    DashStyleProperty: ClassVar[DependencyProperty]

class DashStyle(DependencyObject):
    """The dashes of a `Pen`."""
    Dashes: _Property[Collection, Iterable[Any]]
    """Dash and gap lengths in turn, in thicknesses."""
    DashesProperty: ClassVar[DependencyProperty]
    Offset: float
    """How far into the dashes the outline starts, in thicknesses."""
    OffsetProperty: ClassVar[DependencyProperty]

class BitmapCache(DependencyObject):
    """The `CacheMode` that keeps a picture of an element. It is always made at the scale that it is seen at."""
    RenderAtScaleProperty: ClassVar[DependencyProperty]
    EnableClearTypeProperty: ClassVar[DependencyProperty]
    SnapsToDevicePixelsProperty: ClassVar[DependencyProperty]

class Effect(DependencyObject):
    """Changes the finished picture of an element."""

class BlurEffect(Effect):
    """A Gaussian blur."""
    Radius: float
    """How far a pixel spreads."""
    RadiusProperty: ClassVar[DependencyProperty]
    RenderingBiasProperty: ClassVar[DependencyProperty]
    KernelTypeProperty: ClassVar[DependencyProperty]

class DropShadowEffect(Effect):
    """A shadow behind the element, or a glow at a depth of 0."""
    Color: _Property[footlight.Color, footlight.Color]
    """Its colour."""
    ColorProperty: ClassVar[DependencyProperty]
    Opacity: float
    """Multiplies its alpha."""
    OpacityProperty: ClassVar[DependencyProperty]
    BlurRadius: float
    """How far its edge spreads."""
    BlurRadiusProperty: ClassVar[DependencyProperty]
    ShadowDepth: float
    """How far it is moved."""
    ShadowDepthProperty: ClassVar[DependencyProperty]
    Direction: float
    """Which way it is moved, in degrees counterclockwise from the right."""
    DirectionProperty: ClassVar[DependencyProperty]
    RenderingBiasProperty: ClassVar[DependencyProperty]

class DropShadowBitmapEffect(DropShadowEffect):
    """Early WPF's shadow, for `BitmapEffect`, which is another name for `Effect`."""
    Softness: float
    """From 0 to 1, in place of a `BlurRadius` of up to 10."""
    SoftnessProperty: ClassVar[DependencyProperty]
    NoiseProperty: ClassVar[DependencyProperty]

class OuterGlowBitmapEffect(DropShadowEffect):
    """Early WPF's glow. `GlowColor` is its `Color`, and `GlowSize` its `BlurRadius`."""
    NoiseProperty: ClassVar[DependencyProperty]

class ShaderEffect(Effect):
    """Runs a WGSL function for each pixel of the element."""
    Source: str
    """The WGSL file, which has a function `effect`."""
    SourceProperty: ClassVar[DependencyProperty]
    Parameters: _Property[Collection, Iterable[Any]]
    """Values for the function's arguments."""
    ParametersProperty: ClassVar[DependencyProperty]
    Padding: float
    """Extra room around the element that the shader may paint."""
    PaddingProperty: ClassVar[DependencyProperty]

class ShaderParameter(DependencyObject):
    """A value for one argument of a shader."""
    Argument: str
    """The argument's name."""
    ArgumentProperty: ClassVar[DependencyProperty]
    Value: Any
    """The value."""
    ValueProperty: ClassVar[DependencyProperty]

class PlaneProjection(DependencyObject):
    """Turns an element in three dimensions, seen from 999 pixels away."""
    RotationX: float
    """Degrees about the horizontal axis: the top comes nearer."""
    RotationXProperty: ClassVar[DependencyProperty]
    RotationY: float
    """Degrees about the vertical axis: the right comes nearer."""
    RotationYProperty: ClassVar[DependencyProperty]
    RotationZ: float
    """Degrees counterclockwise on screen."""
    RotationZProperty: ClassVar[DependencyProperty]
    CenterOfRotationX: float
    """The axes' x, as a fraction of the width."""
    CenterOfRotationXProperty: ClassVar[DependencyProperty]
    CenterOfRotationY: float
    """The axes' y, as a fraction of the height."""
    CenterOfRotationYProperty: ClassVar[DependencyProperty]
    CenterOfRotationZ: float
    """How far the axes are in front of the element."""
    CenterOfRotationZProperty: ClassVar[DependencyProperty]
    LocalOffsetX: float
    """Moves it to the right before it turns."""
    LocalOffsetXProperty: ClassVar[DependencyProperty]
    LocalOffsetY: float
    """Moves it down before it turns."""
    LocalOffsetYProperty: ClassVar[DependencyProperty]
    LocalOffsetZ: float
    """Moves it nearer before it turns."""
    LocalOffsetZProperty: ClassVar[DependencyProperty]
    GlobalOffsetX: float
    """Moves it to the right after it turns."""
    GlobalOffsetXProperty: ClassVar[DependencyProperty]
    GlobalOffsetY: float
    """Moves it down after it turns."""
    GlobalOffsetYProperty: ClassVar[DependencyProperty]
    GlobalOffsetZ: float
    """Moves it nearer after it turns."""
    GlobalOffsetZProperty: ClassVar[DependencyProperty]

class SpriteSheet(ImageSource):
    """A bitmap that is a grid of frames, counted from 0 along each row in turn. An `Image` shows one at a time."""
    Source: Any
    """The bitmap."""
    SourceProperty: ClassVar[DependencyProperty]
    Columns: int
    """How many frames are in a row."""
    ColumnsProperty: ClassVar[DependencyProperty]
    Rows: int
    """How many rows there are."""
    RowsProperty: ClassVar[DependencyProperty]
    Animations: _Property[Collection, Iterable[Any]]
    """What an image's `Animation` can name."""
    AnimationsProperty: ClassVar[DependencyProperty]

class SpriteAnimation(DependencyObject):
    """Frames of a `SpriteSheet` that are shown in turn."""
    Label: str
    """What an image's `Animation` calls it. Unlike a name, it need only be unique in its sheet."""
    LabelProperty: ClassVar[DependencyProperty]
    Frames: _Property[Collection, Iterable[Any]]
    """The numbers of its frames."""
    FramesProperty: ClassVar[DependencyProperty]
    FramesPerSecond: float
    """Its speed, in world time."""
    FramesPerSecondProperty: ClassVar[DependencyProperty]
    Loops: bool
    """Whether it starts over, or stays on its last frame."""
    LoopsProperty: ClassVar[DependencyProperty]

class ColorSwap(DependencyObject):
    """Replaces one colour of an `Image` with another."""
    From: _Property[Color, Color]
    """The colour to replace. Its alpha does not count."""
    FromProperty: ClassVar[DependencyProperty]
    To: _Property[Color, Color]
    """The colour to show. Its alpha multiplies the pixel's."""
    ToProperty: ClassVar[DependencyProperty]
    Tolerance: float
    """How far each channel may be from `From`, from 0 to 1. A near colour ends up as far from `To`."""
    ToleranceProperty: ClassVar[DependencyProperty]

class MediaElement(Element):
    """Plays a sound while it is in the live tree. It draws nothing, and does not play video."""
    Source: str
    """An MP3, Ogg Vorbis or WAV file."""
    SourceProperty: ClassVar[DependencyProperty]
    AutoPlay: bool
    """Whether it starts as soon as its source has opened."""
    AutoPlayProperty: ClassVar[DependencyProperty]
    LoadedBehavior: str
    """WPF's way to say that. Any word but `Play` overrules `AutoPlay`."""
    LoadedBehaviorProperty: ClassVar[DependencyProperty]
    IsPlaying: bool
    """Whether it plays. It turns false at the end, and turning it true there starts again."""
    IsPlayingProperty: ClassVar[DependencyProperty]
    Position: _Property[TimeSpan, TimeSpan | float | None]
    """How far it has played. Setting it seeks."""
    PositionProperty: ClassVar[DependencyProperty]
    NaturalDuration: _Property[TimeSpan, TimeSpan | float | None]
    """The length of its source, once that has opened."""
    NaturalDurationProperty: ClassVar[DependencyProperty]
    Volume: float
    """From 0 for silence to 1 for the file's own level."""
    VolumeProperty: ClassVar[DependencyProperty]
    Balance: float
    """From -1 for the left speaker to 1 for the right."""
    BalanceProperty: ClassVar[DependencyProperty]
    IsMuted: bool
    """Whether it plays on in silence."""
    IsMutedProperty: ClassVar[DependencyProperty]
    Bus: Any
    """The `SoundBus` that it plays through, or its name."""
    BusProperty: ClassVar[DependencyProperty]
    IsLooping: bool
    """Whether it repeats with no gap, and so never ends."""
    IsLoopingProperty: ClassVar[DependencyProperty]
    LoopStart: float
    """The second that a loop goes back to. What is before that plays once."""
    LoopStartProperty: ClassVar[DependencyProperty]
    LoopEnd: float
    """The second that a loop goes back from. 0 is the end."""
    LoopEndProperty: ClassVar[DependencyProperty]
    FadeTime: float
    """The seconds over which it fades in and out. With a new `Source`, it cross-fades."""
    FadeTimeProperty: ClassVar[DependencyProperty]
    MediaOpened: Event
    """Its source has been decoded."""
    MediaOpenedEvent: ClassVar[DependencyProperty]
    MediaEnded: Event
    """It has played to its end."""
    MediaEndedEvent: ClassVar[DependencyProperty]
    MediaFailed: Event
    """Its source cannot be read or decoded."""
    MediaFailedEvent: ClassVar[DependencyProperty]
    StretchProperty: ClassVar[DependencyProperty]
    UnloadedBehaviorProperty: ClassVar[DependencyProperty]
    BufferingTimeProperty: ClassVar[DependencyProperty]
    ScrubbingEnabledProperty: ClassVar[DependencyProperty]
    def Play(self) -> None: ...
    def Pause(self) -> None: ...
    def Stop(self) -> None: ...

class Timeline(DependencyObject):
    """What storyboards and animations share."""
    BeginTime: _Property[TimeSpan, TimeSpan | float | None]
    """How long it waits. A negative time starts it part-way through."""
    BeginTimeProperty: ClassVar[DependencyProperty]
    Duration: Any
    """The length of one pass."""
    DurationProperty: ClassVar[DependencyProperty]
    RepeatBehavior: Any
    """How many passes it makes, or for how long."""
    RepeatBehaviorProperty: ClassVar[DependencyProperty]
    AutoReverse: bool
    """Whether each pass is there and back."""
    AutoReverseProperty: ClassVar[DependencyProperty]
    SpeedRatio: float
    """How fast its time runs against its parent's."""
    SpeedRatioProperty: ClassVar[DependencyProperty]
    FillBehavior: str
    """Whether it holds its last value or gives the property back."""
    FillBehaviorProperty: ClassVar[DependencyProperty]
    AccelerationRatio: float
    """The part of a pass spent speeding up."""
    AccelerationRatioProperty: ClassVar[DependencyProperty]
    DecelerationRatio: float
    """The part of a pass spent slowing down."""
    DecelerationRatioProperty: ClassVar[DependencyProperty]
    DesiredFrameRateProperty: ClassVar[DependencyProperty]
    Completed: Event
    """Its active period has ended. Raised once for each Begin."""
    CompletedEvent: ClassVar[DependencyProperty]
    CurrentStateInvalidated: Event
    """It has become `Active`, `Filling` or `Stopped`, which is the event's text."""
    CurrentStateInvalidatedEvent: ClassVar[DependencyProperty]
    CurrentTimeInvalidated: Event
    """Its time has moved."""
    CurrentTimeInvalidatedEvent: ClassVar[DependencyProperty]

class ParallelTimeline(Timeline):
    """Timelines that run side by side."""
    Children: _Property[Collection, Iterable[Any]]
    """The timelines."""
    ChildrenProperty: ClassVar[DependencyProperty]

class Storyboard(ParallelTimeline):
    """A group of timelines that can be begun, paused, sought and stopped."""
    TargetName: str
    """The name of the object to animate. Children inherit it."""
    TargetNameProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTargetName(target: DependencyObject) -> str: ...
    @staticmethod
    def SetTargetName(target: DependencyObject, value: str) -> None: ...
    Target: Any
    """The object to animate, in place of a name."""
    @staticmethod
    def GetTarget(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetTarget(target: DependencyObject, value: Any) -> None: ...
    TargetProperty: str
    """The path to the property to animate. Children inherit it."""
    TargetPropertyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTargetProperty(target: DependencyObject) -> str: ...
    @staticmethod
    def SetTargetProperty(target: DependencyObject, value: str) -> None: ...
    Clock: str
    """The time that it follows."""
    ClockProperty: ClassVar[DependencyProperty]
    def SetSpeedRatio(self, ratio: float) -> None:
        """Multiplies its speed, until it is begun again."""
    def Begin(self) -> None: ...
    def Stop(self) -> None:
        """Ends it, and restores the values from before it began."""
    def Cancel(self) -> None:
        """Ends it, and keeps the values that it has reached."""
    def Pause(self) -> None: ...
    def Resume(self) -> None: ...
    def Seek(self, time: TimeSpan | float) -> None: ...
    def SeekAlignedToLastTick(self, time: TimeSpan | float) -> None:
        """Seeks, and writes its values at once."""
    def SkipToFill(self) -> None: ...
    def GetCurrentState(self) -> str:
        """A word of ClockState."""
    def GetCurrentTime(self) -> TimeSpan: ...
    def __await__(self) -> Generator[Any, Any, None]:
        """Begins it, and waits for its end."""

class AnimationTimeline(Timeline):
    """A timeline that writes a property."""
    IsAdditive: bool
    """Adds the property's own value to the output."""
    IsAdditiveProperty: ClassVar[DependencyProperty]
    IsCumulative: bool
    """Starts each pass where the last one ended."""
    IsCumulativeProperty: ClassVar[DependencyProperty]

class Animation(AnimationTimeline):
    """Goes from one value to another."""
    From: Any
    """The start. Without it, the property's value at Begin."""
    FromProperty: ClassVar[DependencyProperty]
    To: Any
    """The end. Without it or `By`, the property's unanimated value."""
    ToProperty: ClassVar[DependencyProperty]
    By: Any
    """How far the end is from the start."""
    ByProperty: ClassVar[DependencyProperty]
    EasingFunction: _Property[Any, EasingFunctionBase | None]
    """Shapes the way there."""
    EasingFunctionProperty: ClassVar[DependencyProperty]

class KeyFrameAnimation(AnimationTimeline):
    """Passes through a list of values."""
    KeyFrames: _Property[Collection, Iterable[Any]]
    """The values and their times."""
    KeyFramesProperty: ClassVar[DependencyProperty]

class PathAnimation(AnimationTimeline):
    """Follows a geometry at a steady speed."""
    PathGeometry: Any
    """The way."""
    PathGeometryProperty: ClassVar[DependencyProperty]

class DoubleAnimationUsingPath(PathAnimation):
    """Gives the x, y or direction along a path."""
    Source: str
    """Which of them."""
    SourceProperty: ClassVar[DependencyProperty]

class PointAnimationUsingPath(PathAnimation):
    """Gives the point along a path."""

class MatrixAnimationUsingPath(PathAnimation):
    """Gives a matrix that carries an element along a path."""
    DoesRotateWithTangent: bool
    """Whether it also turns to face along the path."""
    DoesRotateWithTangentProperty: ClassVar[DependencyProperty]
    IsOffsetCumulative: bool
    """Starts each pass where the last one ended."""
    IsOffsetCumulativeProperty: ClassVar[DependencyProperty]
    IsAngleCumulative: bool
    """Starts each pass at the angle that the last one ended at."""
    IsAngleCumulativeProperty: ClassVar[DependencyProperty]

class KeyFrame(DependencyObject):
    """A value that is reached at a time."""
    KeyTime: Any
    """When it is reached."""
    KeyTimeProperty: ClassVar[DependencyProperty]
    Value: Any
    """The value."""
    ValueProperty: ClassVar[DependencyProperty]

class DiscreteKeyFrame(KeyFrame):
    """Jumps to its value."""

class LinearKeyFrame(KeyFrame):
    """Goes to its value at a steady rate."""

class SplineKeyFrame(KeyFrame):
    """Goes to its value along a timing curve."""
    KeySpline: Any
    """The curve's two control points."""
    KeySplineProperty: ClassVar[DependencyProperty]

class EasingKeyFrame(KeyFrame):
    """Goes to its value by an easing function."""
    EasingFunction: _Property[Any, EasingFunctionBase | None]
    """Shapes the way there."""
    EasingFunctionProperty: ClassVar[DependencyProperty]

class EasingFunctionBase(DependencyObject):
    """Shapes an animation's progress."""
    EasingMode: str
    """Which end it shapes."""
    EasingModeProperty: ClassVar[DependencyProperty]

class QuadraticEase(EasingFunctionBase):
    """The second power."""

class CubicEase(EasingFunctionBase):
    """The third power."""

class QuarticEase(EasingFunctionBase):
    """The fourth power."""

class QuinticEase(EasingFunctionBase):
    """The fifth power."""

class PowerEase(EasingFunctionBase):
    """Any power."""
    Power: float
    """The exponent."""
    PowerProperty: ClassVar[DependencyProperty]

class SineEase(EasingFunctionBase):
    """A quarter of a sine wave."""

class CircleEase(EasingFunctionBase):
    """A quarter of a circle."""

class BackEase(EasingFunctionBase):
    """Overshoots."""
    Amplitude: float
    """How far."""
    AmplitudeProperty: ClassVar[DependencyProperty]

class ExponentialEase(EasingFunctionBase):
    """Exponential growth."""
    Exponent: float
    """How steep."""
    ExponentProperty: ClassVar[DependencyProperty]

class ElasticEase(EasingFunctionBase):
    """Swings like a spring."""
    Oscillations: int
    """How many swings."""
    OscillationsProperty: ClassVar[DependencyProperty]
    Springiness: float
    """How fast they die away."""
    SpringinessProperty: ClassVar[DependencyProperty]

class BounceEase(EasingFunctionBase):
    """Bounces like a ball."""
    Bounces: int
    """How many bounces."""
    BouncesProperty: ClassVar[DependencyProperty]
    Bounciness: float
    """How much larger each is than the next."""
    BouncinessProperty: ClassVar[DependencyProperty]

class TriggerBase(DependencyObject):
    """Responds to an event or a condition."""

class EventTrigger(TriggerBase):
    """Takes actions when an event is raised."""
    RoutedEvent: str
    """The event. An owner before its name is ignored."""
    RoutedEventProperty: ClassVar[DependencyProperty]
    SourceName: str
    """The name of the element to listen to, if not the trigger's own."""
    SourceNameProperty: ClassVar[DependencyProperty]
    SourceObject: Any
    """The object to listen to, in place of a name."""
    SourceObjectProperty: ClassVar[DependencyProperty]
    Actions: _Property[Collection, Iterable[Any]]
    """What it does, in order."""
    ActionsProperty: ClassVar[DependencyProperty]

class TriggerAction(DependencyObject):
    """Something that a trigger does."""

class BeginStoryboard(TriggerAction):
    """Begins a storyboard."""
    Storyboard: _Property[Any, footlight.Storyboard | None]
    """The storyboard."""
    StoryboardProperty: ClassVar[DependencyProperty]
    HandoffBehavior: str
    """Whether it replaces running animations or builds on them."""
    HandoffBehaviorProperty: ClassVar[DependencyProperty]

class StoryboardAction(TriggerAction):
    """Controls a storyboard that a trigger began."""
    BeginStoryboardName: str
    """The name of the `BeginStoryboard`."""
    BeginStoryboardNameProperty: ClassVar[DependencyProperty]

class PauseStoryboard(StoryboardAction):
    """Pauses it."""

class ResumeStoryboard(StoryboardAction):
    """Resumes it."""

class StopStoryboard(StoryboardAction):
    """Stops it and restores the base values."""

class RemoveStoryboard(StopStoryboard):
    """The same as `StopStoryboard`."""

class SkipStoryboardToFill(StoryboardAction):
    """Moves it to its end."""

class SetStoryboardSpeedRatio(StoryboardAction):
    """Multiplies its speed, until it is begun again."""
    SpeedRatio: float
    """The factor."""
    SpeedRatioProperty: ClassVar[DependencyProperty]

class SeekStoryboard(StoryboardAction):
    """Moves it to a time."""
    Offset: _Property[TimeSpan, TimeSpan | float | None]
    """The time."""
    OffsetProperty: ClassVar[DependencyProperty]
    Origin: str
    """What the time counts from."""
    OriginProperty: ClassVar[DependencyProperty]

class DispatcherTimer(DependencyObject):
    """Raises `Tick` at an interval, at most once a frame."""
    Interval: _Property[TimeSpan, TimeSpan | float | None]
    """The time between ticks."""
    IntervalProperty: ClassVar[DependencyProperty]
    IsEnabled: bool
    """Whether it runs. Each start waits a whole interval."""
    IsEnabledProperty: ClassVar[DependencyProperty]
    Tick: Event
    """The interval has passed."""
    TickEvent: ClassVar[DependencyProperty]
    Clock: str
    """The time that it follows."""
    ClockProperty: ClassVar[DependencyProperty]
    def Start(self) -> None: ...
    def Stop(self) -> None: ...

class ResourceDictionary(DependencyObject):
    """Objects and values with keys. It stands within `Resources`, or is the root of a file."""
    Source: str
    """A file whose entries it takes."""
    SourceProperty: ClassVar[DependencyProperty]
    MergedDictionaries: ResourceDictionary
    """Dictionaries whose entries it takes. Later ones, and its own, win."""
    MergedDictionariesProperty: ClassVar[DependencyProperty]
    Entries: ResourceDictionary
    """Its own entries."""
    EntriesProperty: ClassVar[DependencyProperty]
    def __init__(self, owner: Any) -> None: ...
    def Add(self, key: str, value: Any) -> None: ...
    def Remove(self, key: str) -> bool: ...
    def Contains(self, key: str) -> bool: ...
    def __contains__(self, key: str) -> bool: ...
    def __getitem__(self, key: str) -> Any: ...
    def __setitem__(self, key: str, value: Any) -> None: ...

class Application(DependencyObject):
    """The root of `App.xaml`, whose resources every other file can use."""
    StartupUri: str
    """The markup to show when this file is run."""
    StartupUriProperty: ClassVar[DependencyProperty]
    StartupProperty: ClassVar[DependencyProperty]
    ExitProperty: ClassVar[DependencyProperty]
    UnhandledExceptionProperty: ClassVar[DependencyProperty]
    ShutdownModeProperty: ClassVar[DependencyProperty]
    ApplicationLifetimeObjectsProperty: ClassVar[DependencyProperty]
    Resources: ResourceDictionary
    """Objects and values that `{StaticResource}` finds by key."""
    ResourcesProperty: ClassVar[DependencyProperty]
    Current: ClassVar[_RunningApplication]

class Style(DependencyObject):
    """Values for the properties that an element does not set itself."""
    TargetType: str
    """The type that it is for. A style with no key applies to every such element in reach."""
    TargetTypeProperty: ClassVar[DependencyProperty]
    BasedOn: _Property[Any, Style | None]
    """A style whose values it starts from."""
    BasedOnProperty: ClassVar[DependencyProperty]
    Setters: _Property[Collection, Iterable[Any]]
    """The values."""
    SettersProperty: ClassVar[DependencyProperty]
    Triggers: _Property[Collection, Iterable[Any]]
    """Triggers, of which each element gets its own."""
    TriggersProperty: ClassVar[DependencyProperty]
    Resources: ResourceDictionary
    """Objects and values that `{StaticResource}` finds by key."""
    ResourcesProperty: ClassVar[DependencyProperty]

class Setter(DependencyObject):
    """Gives one property a value."""
    Property: str
    """The property's name."""
    PropertyProperty: ClassVar[DependencyProperty]
    Value: Any
    """The value, which may be a binding."""
    ValueProperty: ClassVar[DependencyProperty]
    TargetName: str
    """In a template's trigger, the name of the part to set."""
    TargetNameProperty: ClassVar[DependencyProperty]

class EventSetter(Setter):
    """Names the handler of one event."""
    Event: str
    """The event's name."""
    EventProperty: ClassVar[DependencyProperty]
    Handler: str
    """The handler's name."""
    HandlerProperty: ClassVar[DependencyProperty]

class Condition(DependencyObject):
    """Compares a property, or a binding, with a value."""
    Binding: _Property[Any, BindingBase | None]
    """What is compared, in place of a property."""
    BindingProperty: ClassVar[DependencyProperty]
    Property: str
    """The property's name."""
    PropertyProperty: ClassVar[DependencyProperty]
    Value: Any
    """The value, which may be a binding."""
    ValueProperty: ClassVar[DependencyProperty]
    SourceName: str
    """The name of the element to listen to, if not the trigger's own."""
    SourceNameProperty: ClassVar[DependencyProperty]

class ConditionalTrigger(TriggerBase):
    """A trigger that is on while its conditions hold."""
    Setters: _Property[Collection, Iterable[Any]]
    """The values that it gives while it is on."""
    SettersProperty: ClassVar[DependencyProperty]
    EnterActions: _Property[Collection, Iterable[Any]]
    """What it does as it comes on."""
    EnterActionsProperty: ClassVar[DependencyProperty]
    ExitActions: _Property[Collection, Iterable[Any]]
    """What it does as it goes off."""
    ExitActionsProperty: ClassVar[DependencyProperty]

class Trigger(ConditionalTrigger):
    """Is on while a property has a value."""
    Property: str
    """The property's name."""
    PropertyProperty: ClassVar[DependencyProperty]
    Value: Any
    """The value, which may be a binding."""
    ValueProperty: ClassVar[DependencyProperty]
    SourceName: str
    """The name of the element to listen to, if not the trigger's own."""
    SourceNameProperty: ClassVar[DependencyProperty]

class DataTrigger(ConditionalTrigger):
    """Is on while a binding has a value."""
    Binding: _Property[Any, BindingBase | None]
    """What is compared, in place of a property."""
    BindingProperty: ClassVar[DependencyProperty]
    Value: Any
    """The value, which may be a binding."""
    ValueProperty: ClassVar[DependencyProperty]

class MultiTrigger(ConditionalTrigger):
    """Is on while all of its conditions hold."""
    Conditions: _Property[Collection, Iterable[Any]]
    """The conditions."""
    ConditionsProperty: ClassVar[DependencyProperty]

class MultiDataTrigger(MultiTrigger):
    """The same as `MultiTrigger`."""

class Interaction:
    """Blend's properties of an element. `Interaction.Triggers` is its name for an element's `Triggers`."""
    Behaviors: _Property[Collection, Iterable[Any]]
    """What the element does of itself."""
    BehaviorsProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetBehaviors(target: DependencyObject) -> Collection: ...
    @staticmethod
    def SetBehaviors(target: DependencyObject, value: Iterable[Any] | str) -> None: ...

class InteractionDataTrigger(DataTrigger):
    """Blend's `DataTrigger`, which takes the actions within it whenever its comparison comes to hold."""
    Comparison: str
    """How the binding's value is compared with `Value`."""
    ComparisonProperty: ClassVar[DependencyProperty]

class TargetedAction(TriggerAction):
    """An action upon an element, which is the trigger's own unless it names another."""
    TargetName: str
    """The element's name."""
    TargetNameProperty: ClassVar[DependencyProperty]
    TargetObject: Any
    """The element."""
    TargetObjectProperty: ClassVar[DependencyProperty]

class GoToStateAction(TargetedAction):
    """Takes the element, or the nearest around it that has the state, to a visual state."""
    StateName: str
    """The state's name."""
    StateNameProperty: ClassVar[DependencyProperty]
    UseTransitions: bool
    """Whether it takes the transition there."""
    UseTransitionsProperty: ClassVar[DependencyProperty]

class ChangePropertyAction(TargetedAction):
    """Sets a property."""
    PropertyName: str
    """The property's name or path."""
    PropertyNameProperty: ClassVar[DependencyProperty]
    Value: Any
    """The value."""
    ValueProperty: ClassVar[DependencyProperty]

class ControlStoryboardAction(TargetedAction):
    """Controls a storyboard that is a resource."""
    ControlStoryboardOption: str
    """What it does."""
    ControlStoryboardOptionProperty: ClassVar[DependencyProperty]
    Storyboard: _Property[Any, footlight.Storyboard | None]
    """The storyboard."""
    StoryboardProperty: ClassVar[DependencyProperty]

class FrameworkTemplate(DependencyObject):
    """Holds one element, which is built anew for each use, with names of its own."""
    Resources: ResourceDictionary
    """Objects and values that `{StaticResource}` finds by key."""
    ResourcesProperty: ClassVar[DependencyProperty]
    Triggers: _Property[Collection, Iterable[Any]]
    """Triggers, of which each element gets its own."""
    TriggersProperty: ClassVar[DependencyProperty]

class ControlTemplate(FrameworkTemplate):
    """The looks of a control."""
    TargetType: str
    """The type that it is for. A style with no key applies to every such element in reach."""
    TargetTypeProperty: ClassVar[DependencyProperty]

class DataTemplate(FrameworkTemplate):
    """The looks of a piece of data."""
    DataType: str
    """A template with no key shows all data of the struct or variant that has this name."""
    DataTypeProperty: ClassVar[DependencyProperty]
    def LoadContent(self) -> Any:
        """A copy of what it holds, which is not yet part of anything."""

class ItemsPanelTemplate(FrameworkTemplate):
    """The panel that holds a list's items."""

class Visual(FrameworkTemplate):
    """The looks of one type of entity. It is written as a `Canvas` is, and `{Field}` binds to the entity."""
    Type: str
    """The type of entity."""
    TypeProperty: ClassVar[DependencyProperty]

class Skin(DependencyObject):
    """A file of visuals. Its root may have any name."""
    Visuals: _Property[Collection, Iterable[Any]]
    """The visuals."""
    VisualsProperty: ClassVar[DependencyProperty]
    Resources: ResourceDictionary
    """Objects and values that `{StaticResource}` finds by key."""
    ResourcesProperty: ClassVar[DependencyProperty]
    @staticmethod
    def Load(path: str) -> Skin:
        """Reads a file of `<Visual Type="...">` templates."""
    def HasVisual(self, name: str) -> bool: ...
    def Spawn(self, name: str, parent: Element, entity: object) -> Any:
        """A visual that follows the fields of an object or a dict, as the last child of a parent."""

class VisualStateManager:
    """Gives a control, or any element, named states."""
    VisualStateGroups: _Property[Collection, Iterable[Any]]
    """The groups, set on the element, on its template's root or on its content."""
    VisualStateGroupsProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetVisualStateGroups(target: DependencyObject) -> Collection: ...
    @staticmethod
    def SetVisualStateGroups(target: DependencyObject, value: Iterable[Any] | str) -> None: ...
    CustomVisualStateManagerProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetCustomVisualStateManager(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetCustomVisualStateManager(target: DependencyObject, value: Any) -> None: ...
    @staticmethod
    def GoToState(element: Element, name: str, use_transitions: bool = True) -> bool:
        """Says whether the element has a state of this name."""

class VisualStateGroup(DependencyObject):
    """States of which one at a time is current."""
    States: _Property[Collection, Iterable[Any]]
    """The states."""
    StatesProperty: ClassVar[DependencyProperty]
    Transitions: _Property[Collection, Iterable[Any]]
    """The ways between them. The one that names the most ends is taken."""
    TransitionsProperty: ClassVar[DependencyProperty]
    CurrentState: Any
    """The state that it is in, or is going to."""
    CurrentStateProperty: ClassVar[DependencyProperty]
    CurrentStateChanging: Event
    """It has left a state."""
    CurrentStateChangingEvent: ClassVar[DependencyProperty]
    CurrentStateChanged: Event
    """It has reached a state."""
    CurrentStateChangedEvent: ClassVar[DependencyProperty]

class VisualState(DependencyObject):
    """A named look."""
    Storyboard: _Property[Any, footlight.Storyboard | None]
    """Runs while the state lasts."""
    StoryboardProperty: ClassVar[DependencyProperty]

class VisualTransition(DependencyObject):
    """The way from one state to another."""
    From: str
    """The state that it leaves. Empty for any."""
    FromProperty: ClassVar[DependencyProperty]
    To: str
    """The state that it reaches. Empty for any."""
    ToProperty: ClassVar[DependencyProperty]
    GeneratedDuration: Any
    """How long numbers, colours and points take to reach the new state's values."""
    GeneratedDurationProperty: ClassVar[DependencyProperty]
    GeneratedEasingFunction: _Property[Any, EasingFunctionBase | None]
    """Shapes their way there."""
    GeneratedEasingFunctionProperty: ClassVar[DependencyProperty]
    Storyboard: _Property[Any, footlight.Storyboard | None]
    """Runs on the way."""
    StoryboardProperty: ClassVar[DependencyProperty]

class BindingBase(DependencyObject):
    """Gives a property a value that follows something else."""
    StringFormat: str
    """A .NET format for a target that is text, such as `N0` or `Score: {0:D6}`."""
    StringFormatProperty: ClassVar[DependencyProperty]
    FallbackValue: Any
    """The value while the path leads nowhere."""
    FallbackValueProperty: ClassVar[DependencyProperty]
    TargetNullValue: Any
    """The value while the source's is null."""
    TargetNullValueProperty: ClassVar[DependencyProperty]

class Binding(BindingBase):
    """Follows a path from a source, which is the `DataContext` unless it names another."""
    Path: str
    """Fields and properties, as in `Ship.Guns[0].Heat`. Empty for the source itself."""
    PathProperty: ClassVar[DependencyProperty]
    Source: Any
    """The source."""
    SourceProperty: ClassVar[DependencyProperty]
    ElementName: str
    """The name of the source."""
    ElementNameProperty: ClassVar[DependencyProperty]
    RelativeSource: _Property[Any, footlight.RelativeSource | None]
    """The source, by its place."""
    RelativeSourceProperty: ClassVar[DependencyProperty]
    Mode: str
    """Which way values go."""
    ModeProperty: ClassVar[DependencyProperty]
    UpdateSourceTrigger: str
    """When a change goes back to the source."""
    UpdateSourceTriggerProperty: ClassVar[DependencyProperty]
    Converter: Any
    """Changes values on their way. The game registers it under the resource's key or type name."""
    ConverterProperty: ClassVar[DependencyProperty]
    ConverterParameter: Any
    """A second value for the converter."""
    ConverterParameterProperty: ClassVar[DependencyProperty]
    ValidationRules: _Property[Collection, Iterable[Any]]
    """Checks that an edit must pass before it goes to the source. The game registers each under its type's name."""
    ValidationRulesProperty: ClassVar[DependencyProperty]
    ValidatesOnExceptions: bool
    """Whether an edit that the source cannot take, or refuses, is a validation error."""
    ValidatesOnExceptionsProperty: ClassVar[DependencyProperty]
    ValidatesOnDataErrors: bool
    """Whether the source is asked what is wrong with an edit that it has taken."""
    ValidatesOnDataErrorsProperty: ClassVar[DependencyProperty]
    NotifyOnValidationError: bool
    """Whether errors raise `BindingValidationError`."""
    NotifyOnValidationErrorProperty: ClassVar[DependencyProperty]
    ConverterCultureProperty: ClassVar[DependencyProperty]
    ValidatesOnNotifyDataErrorsProperty: ClassVar[DependencyProperty]
    BindsDirectlyToSourceProperty: ClassVar[DependencyProperty]
    IsAsyncProperty: ClassVar[DependencyProperty]
    def __init__(self, path: str = "", /, **properties: Any) -> None: ...

class TemplateBinding(Binding):
    """Follows a property of the control whose template it is in."""

class MultiBinding(BindingBase):
    """Formats several bindings as one text."""
    Bindings: _Property[Collection, Iterable[Any]]
    """The values of `{0}`, `{1}` and so on."""
    BindingsProperty: ClassVar[DependencyProperty]

class DynamicResource(BindingBase):
    """Follows the resource that has a key, wherever it is added or replaced."""
    ResourceKey: str
    """The key."""
    ResourceKeyProperty: ClassVar[DependencyProperty]

class RelativeSource(DependencyObject):
    """Names a binding's source by its place."""
    Mode: str
    """The target itself, the control whose template it is in, or an ancestor."""
    ModeProperty: ClassVar[DependencyProperty]
    AncestorType: str
    """The ancestor's type."""
    AncestorTypeProperty: ClassVar[DependencyProperty]
    AncestorLevel: int
    """Which ancestor of that type, from 1 for the nearest."""
    AncestorLevelProperty: ClassVar[DependencyProperty]

class BooleanToVisibilityConverter(DependencyObject):
    """A converter that makes false `Collapsed`."""

class Data(DependencyObject):
    """Named fields for bindings to read. In markup, each attribute is a field."""
    Changed: Event
    """A binding has written to a field, here or in nested data. The event's text is the field's name."""
    ChangedEvent: ClassVar[DependencyProperty]
    def __init__(self, **fields: Any) -> None: ...
    def __getitem__(self, name: str) -> Any:
        """A field. Its name may differ in case and underscores."""
    def __setitem__(self, name: str, value: Any) -> None: ...

class ContentControl(Control):
    """Shows one piece of content: an element, text, or data through a template."""
    Content: Any
    """What it shows."""
    ContentProperty: ClassVar[DependencyProperty]
    ContentTemplate: _Property[Any, DataTemplate | None]
    """The looks of content that is not an element."""
    ContentTemplateProperty: ClassVar[DependencyProperty]
    ContentStringFormat: str
    """A .NET format for content that is shown as text."""
    ContentStringFormatProperty: ClassVar[DependencyProperty]

class ContentPresenter(Element):
    """Marks where a template shows its control's content, unless it is given content of its own."""
    RecognizesAccessKey: bool
    """Whether text loses the `_` that marks an access key, and shows `__` as `_`."""
    RecognizesAccessKeyProperty: ClassVar[DependencyProperty]
    ContentSource: str
    """`Header` has it show its control's heading. Any other word means the content."""
    ContentSourceProperty: ClassVar[DependencyProperty]
    Content: Any
    """What it shows."""
    ContentProperty: ClassVar[DependencyProperty]
    ContentTemplate: _Property[Any, DataTemplate | None]
    """The looks of content that is not an element."""
    ContentTemplateProperty: ClassVar[DependencyProperty]
    ContentStringFormat: str
    """A .NET format for content that is shown as text."""
    ContentStringFormatProperty: ClassVar[DependencyProperty]

class Label(ContentControl):
    """Content with some padding."""

class HeaderedContentControl(ContentControl):
    """Content under a heading."""
    Header: Any
    """The heading: an element, text or data."""
    HeaderProperty: ClassVar[DependencyProperty]
    HeaderTemplate: _Property[Any, DataTemplate | None]
    """The looks of a heading that is not an element."""
    HeaderTemplateProperty: ClassVar[DependencyProperty]

class GroupBox(HeaderedContentControl):
    """Content under a heading, in a frame."""

class ChildWindow(HeaderedContentControl):
    """A modal dialog, which is open while it is in the tree and visible. `Title` is its `Header`."""
    HasCloseButton: bool
    """Whether it has a button that closes it."""
    HasCloseButtonProperty: ClassVar[DependencyProperty]
    DialogResult: bool
    """The player's answer. Setting it closes the window. It is false if the window closes with none."""
    DialogResultProperty: ClassVar[DependencyProperty]
    OverlayBrush: _Property[Any, Brush | Color | None]
    """Paints over all that is behind it."""
    OverlayBrushProperty: ClassVar[DependencyProperty]
    OverlayOpacity: float
    """Fades `OverlayBrush`."""
    OverlayOpacityProperty: ClassVar[DependencyProperty]
    Closing: Event
    """It is about to close. A handler can cancel that."""
    ClosingEvent: ClassVar[DependencyProperty]
    Closed: Event
    """It has closed."""
    ClosedEvent: ClassVar[DependencyProperty]
    Title: Any
    """The heading: an element, text or data."""
    TitleProperty: ClassVar[DependencyProperty]
    def Show(self) -> None:
        """Opens it. With no parent, it is over the whole page."""
    def Close(self) -> None:
        """Closes it. It can be shown again."""

class Expander(HeaderedContentControl):
    """Content that a click on its heading shows and hides."""
    IsExpanded: bool
    """Whether the content is shown."""
    IsExpandedProperty: ClassVar[DependencyProperty]
    Expanded: Event
    """`IsExpanded` has become true."""
    ExpandedEvent: ClassVar[DependencyProperty]
    Collapsed: Event
    """`IsExpanded` has become false."""
    CollapsedEvent: ClassVar[DependencyProperty]

class Separator(Control):
    """A line between other things."""

class ButtonBase(ContentControl):
    """What can be clicked: by the pointer, by Space or Enter, or by a gamepad's South button."""
    IsPressed: bool
    """Whether it is held down."""
    IsPressedProperty: ClassVar[DependencyProperty]
    ClickMode: str
    """When it raises `Click`."""
    ClickModeProperty: ClassVar[DependencyProperty]
    Command: Any
    """The name of a handler that the game is given for each click, as if `Click` named it."""
    CommandProperty: ClassVar[DependencyProperty]
    CommandParameter: Any
    """Any value, for the handler to read."""
    CommandParameterProperty: ClassVar[DependencyProperty]
    Click: Event
    """It has been clicked."""
    ClickEvent: ClassVar[DependencyProperty]

class Button(ButtonBase):
    """A push button."""
    IsDefault: bool
    """Whether Enter clicks it while no other control wants that key."""
    IsDefaultProperty: ClassVar[DependencyProperty]
    IsCancel: bool
    """Whether Escape, and a gamepad's East button, click it."""
    IsCancelProperty: ClassVar[DependencyProperty]

class HyperlinkButton(ButtonBase):
    """A button that looks like a link. It opens no address outside the game."""
    NavigateUri: str
    """The page that a click has a `Frame` show. Any other address is for the `Click` handler to read."""
    NavigateUriProperty: ClassVar[DependencyProperty]
    TargetName: str
    """The name of that frame. With none, it is the one that the button is in, or else the game's first."""
    TargetNameProperty: ClassVar[DependencyProperty]

class RepeatButton(ButtonBase):
    """A button that clicks again and again while it is held."""
    Delay: int
    """Milliseconds before the first repeat."""
    DelayProperty: ClassVar[DependencyProperty]
    Interval: int
    """Milliseconds between repeats."""
    IntervalProperty: ClassVar[DependencyProperty]

class ToggleButton(ButtonBase):
    """A button that stays on or off."""
    IsChecked: bool
    """True, false, or null for neither."""
    IsCheckedProperty: ClassVar[DependencyProperty]
    IsThreeState: bool
    """Whether clicks pass through null too."""
    IsThreeStateProperty: ClassVar[DependencyProperty]
    Checked: Event
    """`IsChecked` has become true."""
    CheckedEvent: ClassVar[DependencyProperty]
    Unchecked: Event
    """`IsChecked` has become false."""
    UncheckedEvent: ClassVar[DependencyProperty]
    Indeterminate: Event
    """`IsChecked` has become null."""
    IndeterminateEvent: ClassVar[DependencyProperty]

class CheckBox(ToggleButton):
    """A box to tick."""

class RadioButton(ToggleButton):
    """One of several choices."""
    GroupName: str
    """Checking it unchecks the others of this name or, with no name, its siblings."""
    GroupNameProperty: ClassVar[DependencyProperty]

class Thumb(Control):
    """Something to drag."""
    IsDragging: bool
    """Whether it is held."""
    IsDraggingProperty: ClassVar[DependencyProperty]
    DragStarted: Event
    """It has been grabbed."""
    DragStartedEvent: ClassVar[DependencyProperty]
    DragDelta: Event
    """The pointer that holds it has moved. The event's change is how far that is from where it was grabbed."""
    DragDeltaEvent: ClassVar[DependencyProperty]
    DragCompleted: Event
    """It has been let go."""
    DragCompletedEvent: ClassVar[DependencyProperty]

class RangeBase(Control):
    """A number between two others."""
    Minimum: float
    """The least value."""
    MinimumProperty: ClassVar[DependencyProperty]
    Maximum: float
    """The greatest value, which is kept from going under `Minimum`."""
    MaximumProperty: ClassVar[DependencyProperty]
    Value: float
    """The value, which is kept between them."""
    ValueProperty: ClassVar[DependencyProperty]
    SmallChange: float
    """The step of an arrow key."""
    SmallChangeProperty: ClassVar[DependencyProperty]
    LargeChange: float
    """The step of Page Up and Page Down."""
    LargeChangeProperty: ClassVar[DependencyProperty]
    Orientation: str
    """The direction that it runs in."""
    OrientationProperty: ClassVar[DependencyProperty]
    ValueChanged: Event
    """`Value` has changed."""
    ValueChangedEvent: ClassVar[DependencyProperty]

class Slider(RangeBase):
    """A number to drag. With no `SmallChange` of its own, an arrow key moves it by a twentieth of its range."""
    IsDirectionReversed: bool
    """Whether the greatest value is at the left or the bottom."""
    IsDirectionReversedProperty: ClassVar[DependencyProperty]
    IsSnapToTickEnabled: bool
    """Whether the player can choose only multiples of `TickFrequency`."""
    IsSnapToTickEnabledProperty: ClassVar[DependencyProperty]
    TickFrequency: float
    """The distance between the values that it snaps to, and that it marks."""
    TickFrequencyProperty: ClassVar[DependencyProperty]
    TickPlacement: str
    """The side of the track that has marks."""
    TickPlacementProperty: ClassVar[DependencyProperty]
    IsMoveToPointEnabledProperty: ClassVar[DependencyProperty]
    AutoToolTipPlacementProperty: ClassVar[DependencyProperty]

class ProgressBar(RangeBase):
    """A bar that fills."""
    IsIndeterminate: bool
    """Whether it only shows that something goes on."""
    IsIndeterminateProperty: ClassVar[DependencyProperty]

class ScrollBar(RangeBase):
    """The bar of a `ScrollViewer`."""
    ViewportSize: float
    """How much is in view, in the units of `Value`. It sizes the thumb."""
    ViewportSizeProperty: ClassVar[DependencyProperty]

class ScrollViewer(ContentControl):
    """Scrolls content that is larger than it."""
    HorizontalScrollBarVisibility: str
    """Whether it scrolls across, and shows a bar for that."""
    HorizontalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetHorizontalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetHorizontalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...
    VerticalScrollBarVisibility: str
    """Whether it scrolls down, and shows a bar for that."""
    VerticalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetVerticalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetVerticalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...
    HorizontalOffset: float
    """How far it is scrolled across."""
    HorizontalOffsetProperty: ClassVar[DependencyProperty]
    VerticalOffset: float
    """How far it is scrolled down."""
    VerticalOffsetProperty: ClassVar[DependencyProperty]
    ExtentWidth: float
    """The content's width."""
    ExtentWidthProperty: ClassVar[DependencyProperty]
    ExtentHeight: float
    """The content's height."""
    ExtentHeightProperty: ClassVar[DependencyProperty]
    ViewportWidth: float
    """The width that is in view."""
    ViewportWidthProperty: ClassVar[DependencyProperty]
    ViewportHeight: float
    """The height that is in view."""
    ViewportHeightProperty: ClassVar[DependencyProperty]
    ScrollableWidth: float
    """The greatest `HorizontalOffset`."""
    ScrollableWidthProperty: ClassVar[DependencyProperty]
    ScrollableHeight: float
    """The greatest `VerticalOffset`."""
    ScrollableHeightProperty: ClassVar[DependencyProperty]
    ComputedHorizontalScrollBarVisibility: str
    """Whether the bar across is shown."""
    ComputedHorizontalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    ComputedVerticalScrollBarVisibility: str
    """Whether the bar down is shown."""
    ComputedVerticalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    ScrollChanged: Event
    """It has scrolled."""
    ScrollChangedEvent: ClassVar[DependencyProperty]
    CanContentScrollProperty: ClassVar[DependencyProperty]
    ManipulationModeProperty: ClassVar[DependencyProperty]
    def ScrollToHorizontalOffset(self, offset: float) -> None:
        """Sets `HorizontalOffset`."""
    def ScrollToVerticalOffset(self, offset: float) -> None:
        """Sets `VerticalOffset`."""

class ScrollContentPresenter(ContentPresenter):
    """Marks where a `ScrollViewer`'s template shows the content."""

class TextBox(Control):
    """Text to edit."""
    Text: str
    """The text."""
    TextProperty: ClassVar[DependencyProperty]
    AcceptsReturn: bool
    """Whether Enter starts a new line."""
    AcceptsReturnProperty: ClassVar[DependencyProperty]
    IsReadOnly: bool
    """Whether the player can only select and copy."""
    IsReadOnlyProperty: ClassVar[DependencyProperty]
    MaxLength: int
    """The most characters that the player can enter, or 0 for any number."""
    MaxLengthProperty: ClassVar[DependencyProperty]
    CharacterCasing: str
    """The case that typed letters are put in."""
    CharacterCasingProperty: ClassVar[DependencyProperty]
    SelectionStart: int
    """How many characters come before the selection, or the caret."""
    SelectionStartProperty: ClassVar[DependencyProperty]
    SelectionLength: int
    """How many characters are selected."""
    SelectionLengthProperty: ClassVar[DependencyProperty]
    SelectedText: str
    """The text that is selected. Setting it replaces that text."""
    SelectedTextProperty: ClassVar[DependencyProperty]
    SelectionBackground: _Property[Any, Brush | Color | None]
    """Paints behind the selection."""
    SelectionBackgroundProperty: ClassVar[DependencyProperty]
    CaretBrush: _Property[Any, Brush | Color | None]
    """Paints the caret. Without it, `Foreground` does."""
    CaretBrushProperty: ClassVar[DependencyProperty]
    TextChanged: Event
    """`Text` has changed."""
    TextChangedEvent: ClassVar[DependencyProperty]
    SelectionChanged: Event
    """The caret has moved, or the selection has changed."""
    SelectionChangedEvent: ClassVar[DependencyProperty]
    InputScopeProperty: ClassVar[DependencyProperty]
    SelectionForegroundProperty: ClassVar[DependencyProperty]
    TextWrapping: str
    """Whether long lines break."""
    TextWrappingProperty: ClassVar[DependencyProperty]
    TextAlignment: str
    """Where the lines sit in the box."""
    TextAlignmentProperty: ClassVar[DependencyProperty]
    HorizontalScrollBarVisibility: str
    """Whether it scrolls across, and shows a bar for that."""
    HorizontalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetHorizontalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetHorizontalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...
    VerticalScrollBarVisibility: str
    """Whether it scrolls down, and shows a bar for that."""
    VerticalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetVerticalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetVerticalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...
    def Select(self, start: int, length: int) -> None:
        """Selects some characters."""
    def SelectAll(self) -> None:
        """Selects all of its text."""

class PasswordBox(TextBox):
    """A `TextBox` that hides its text, and does not copy it. Markup also calls its text `Password`."""
    PasswordChar: str
    """What is shown for each character."""
    PasswordCharProperty: ClassVar[DependencyProperty]
    Password: str
    """The text."""
    PasswordProperty: ClassVar[DependencyProperty]
    PasswordChanged: Event
    """`Text` has changed."""
    PasswordChangedEvent: ClassVar[DependencyProperty]

class ItemsControl(Control):
    """Shows each item of a list."""
    Items: _Property[Collection, Iterable[Any]]
    """Items that are written within it."""
    ItemsProperty: ClassVar[DependencyProperty]
    ItemsSource: Any
    """A list to show in place of those, usually from a binding."""
    ItemsSourceProperty: ClassVar[DependencyProperty]
    ItemTemplate: _Property[Any, DataTemplate | None]
    """The looks of each item. With no container, its root is the panel's own child, so `Canvas.Left` places it."""
    ItemTemplateProperty: ClassVar[DependencyProperty]
    ItemsPanel: _Property[Any, ItemsPanelTemplate | None]
    """The panel that holds them. The default is a `StackPanel`."""
    ItemsPanelProperty: ClassVar[DependencyProperty]
    ItemContainerStyle: _Property[Any, Style | None]
    """A style for the container around each item."""
    ItemContainerStyleProperty: ClassVar[DependencyProperty]
    DisplayMemberPath: str
    """The field to show, where there is no template."""
    DisplayMemberPathProperty: ClassVar[DependencyProperty]

class ItemsPresenter(Element):
    """Marks where a template shows its control's items."""

class Selector(ItemsControl):
    """A list with one item selected."""
    SelectedIndex: int
    """The selected item's place from 0, or -1."""
    SelectedIndexProperty: ClassVar[DependencyProperty]
    SelectedItem: Any
    """The selected item."""
    SelectedItemProperty: ClassVar[DependencyProperty]
    SelectedValue: Any
    """What `SelectedValuePath` leads to from the selected item."""
    SelectedValueProperty: ClassVar[DependencyProperty]
    SelectedValuePath: str
    """The field of an item that is its value. Without one, that is the item itself."""
    SelectedValuePathProperty: ClassVar[DependencyProperty]
    SelectionChanged: Event
    """Another item is selected."""
    SelectionChangedEvent: ClassVar[DependencyProperty]
    def ScrollIntoView(self, item: Any) -> None:
        """Scrolls to show one of its items."""

class ListBox(Selector):
    """A list to choose from."""
    SelectionMode: str
    """With `Multiple`, a click adds or takes away an item. With `Extended`, it does so with Ctrl, and Shift takes a range."""
    SelectionModeProperty: ClassVar[DependencyProperty]
    SelectedItems: _Property[Collection, Iterable[Any]]
    """All the selected items, in the list's order. To add one, set its container's `IsSelected`."""
    SelectedItemsProperty: ClassVar[DependencyProperty]
    VerticalScrollBarVisibility: str
    """Whether it scrolls down, and shows a bar for that."""
    VerticalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetVerticalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetVerticalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...

class ListBoxItem(ContentControl):
    """The container of an item in a `ListBox`."""
    IsSelected: bool
    """Whether it is selected."""
    IsSelectedProperty: ClassVar[DependencyProperty]

class ComboBox(Selector):
    """A list that drops down to choose from."""
    IsDropDownOpen: bool
    """Whether the list is shown."""
    IsDropDownOpenProperty: ClassVar[DependencyProperty]
    MaxDropDownHeight: float
    """The greatest height of the list."""
    MaxDropDownHeightProperty: ClassVar[DependencyProperty]
    SelectionBoxItem: Any
    """What it shows of the selected item while it is closed."""
    SelectionBoxItemProperty: ClassVar[DependencyProperty]
    DropDownOpened: Event
    """The list has been shown."""
    DropDownOpenedEvent: ClassVar[DependencyProperty]
    DropDownClosed: Event
    """The list has been hidden."""
    DropDownClosedEvent: ClassVar[DependencyProperty]

class ComboBoxItem(ListBoxItem):
    """The container of an item in a `ComboBox`."""

class Menu(ItemsControl):
    """A bar of `MenuItem`s."""
    IsMainMenuProperty: ClassVar[DependencyProperty]

class MenuItem(ItemsControl):
    """Something to choose in a `Menu`, or the heading of a submenu of the items within it."""
    Icon: Any
    """What is shown before the heading, in a submenu."""
    IconProperty: ClassVar[DependencyProperty]
    InputGestureText: str
    """The name of a key, which is shown after the heading. The game handles that key itself."""
    InputGestureTextProperty: ClassVar[DependencyProperty]
    IsCheckable: bool
    """Whether a click changes `IsChecked`."""
    IsCheckableProperty: ClassVar[DependencyProperty]
    StaysOpenOnClick: bool
    """Whether the menu stays open after a click."""
    StaysOpenOnClickProperty: ClassVar[DependencyProperty]
    IsSubmenuOpen: bool
    """Whether its submenu is shown."""
    IsSubmenuOpenProperty: ClassVar[DependencyProperty]
    Header: Any
    """The heading: an element, text or data."""
    HeaderProperty: ClassVar[DependencyProperty]
    HeaderTemplate: _Property[Any, DataTemplate | None]
    """The looks of a heading that is not an element."""
    HeaderTemplateProperty: ClassVar[DependencyProperty]
    IsChecked: bool
    """True, false, or null for neither."""
    IsCheckedProperty: ClassVar[DependencyProperty]
    Command: Any
    """The name of a handler that the game is given for each click, as if `Click` named it."""
    CommandProperty: ClassVar[DependencyProperty]
    CommandParameter: Any
    """Any value, for the handler to read."""
    CommandParameterProperty: ClassVar[DependencyProperty]
    Click: Event
    """It has been clicked."""
    ClickEvent: ClassVar[DependencyProperty]
    Checked: Event
    """`IsChecked` has become true."""
    CheckedEvent: ClassVar[DependencyProperty]
    Unchecked: Event
    """`IsChecked` has become false."""
    UncheckedEvent: ClassVar[DependencyProperty]

class StatusBar(ItemsControl):
    """A strip of items, which it docks as a `DockPanel` does."""

class StatusBarItem(ContentControl):
    """Content with some padding, for a `StatusBar`."""

class Popup(Element):
    """Shows its child over everything else, outside its ancestors' clips and opacity. It takes no room."""
    Child: _Property[Any, Element | None]
    """What it shows."""
    ChildProperty: ClassVar[DependencyProperty]
    IsOpen: bool
    """Whether it is shown."""
    IsOpenProperty: ClassVar[DependencyProperty]
    HorizontalOffset: float
    """Moves the child to the right."""
    HorizontalOffsetProperty: ClassVar[DependencyProperty]
    VerticalOffset: float
    """Moves the child down."""
    VerticalOffsetProperty: ClassVar[DependencyProperty]
    StaysOpen: bool
    """Whether it stays open when the player presses outside it."""
    StaysOpenProperty: ClassVar[DependencyProperty]
    Opened: Event
    """`IsOpen` has become true."""
    OpenedEvent: ClassVar[DependencyProperty]
    Closed: Event
    """`IsOpen` has become false."""
    ClosedEvent: ClassVar[DependencyProperty]
    AllowsTransparencyProperty: ClassVar[DependencyProperty]

class FocusManager:
    """Gives the keyboard's focus from markup."""
    FocusedElement: Any
    """Takes the focus when this is set, and whenever the element that it is set on is shown."""
    FocusedElementProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFocusedElement(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetFocusedElement(target: DependencyObject, value: Any) -> None: ...

class BlockContainer(ItemsControl):
    """Shows paragraphs and sections, one below another. Markup and scripts also call its items `Blocks`."""
    ParagraphMargin: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """The margin of each paragraph that has none of its own."""
    ParagraphMarginProperty: ClassVar[DependencyProperty]
    Xaml: str
    """Markup for a `Section` or a `Paragraph`. Setting it replaces the blocks."""
    XamlProperty: ClassVar[DependencyProperty]
    TextWrapping: str
    """Whether long lines break."""
    TextWrappingProperty: ClassVar[DependencyProperty]
    TextAlignment: str
    """Where the lines sit in the box."""
    TextAlignmentProperty: ClassVar[DependencyProperty]
    LineHeight: float
    """The distance between lines, or 0 for the font's own."""
    LineHeightProperty: ClassVar[DependencyProperty]
    LineStackingStrategy: str
    """Whether `LineHeight` is a minimum or exact."""
    LineStackingStrategyProperty: ClassVar[DependencyProperty]
    Blocks: _Property[Collection, Iterable[Any]]
    """Items that are written within it."""
    BlocksProperty: ClassVar[DependencyProperty]

class Paragraph(TextBlock):
    """Text that wraps. It takes the alignment and line height of the container that it is in."""

class Section(BlockContainer):
    """Gives a style to the blocks within it."""
    HasTrailingParagraphBreakOnPasteProperty: ClassVar[DependencyProperty]

class FlowDocument(Section):
    """WPF's section, with room around it and between its paragraphs."""
    PagePadding: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """Room kept free around the content."""
    PagePaddingProperty: ClassVar[DependencyProperty]

class RichTextBlock(BlockContainer):
    """Blocks with no frame."""
    IsTextSelectionEnabledProperty: ClassVar[DependencyProperty]

class RichTextBox(BlockContainer):
    """Blocks in a frame that scrolls. The player cannot edit them."""
    IsReadOnlyProperty: ClassVar[DependencyProperty]
    AcceptsReturnProperty: ClassVar[DependencyProperty]
    CaretBrushProperty: ClassVar[DependencyProperty]
    IsDocumentEnabledProperty: ClassVar[DependencyProperty]
    HorizontalScrollBarVisibility: str
    """Whether it scrolls across, and shows a bar for that."""
    HorizontalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetHorizontalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetHorizontalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...
    VerticalScrollBarVisibility: str
    """Whether it scrolls down, and shows a bar for that."""
    VerticalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetVerticalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetVerticalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...
    Document: _Property[Collection, Iterable[Any]]
    """Items that are written within it."""
    DocumentProperty: ClassVar[DependencyProperty]

class FlowDocumentScrollViewer(RichTextBox):
    """WPF's frame for a `FlowDocument`."""

class Hyperlink(Span):
    """A span that raises `Click`. It opens nothing itself."""
    MouseOverForeground: _Property[Any, Brush | Color | None]
    """Its `Foreground` while the pointer is over it."""
    MouseOverForegroundProperty: ClassVar[DependencyProperty]
    MouseOverTextDecorations: str
    """Its `TextDecorations` while the pointer is over it."""
    MouseOverTextDecorationsProperty: ClassVar[DependencyProperty]
    TargetNameProperty: ClassVar[DependencyProperty]
    Foreground: _Property[Any, Brush | Color | None]
    """Paints the letters."""
    ForegroundProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetForeground(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetForeground(target: DependencyObject, value: Brush | Color | None | str) -> None: ...
    TextDecorations: str
    """A line under or through the text."""
    TextDecorationsProperty: ClassVar[DependencyProperty]
    NavigateUri: str
    """The page that a click has a `Frame` show. Any other address is for the `Click` handler to read."""
    NavigateUriProperty: ClassVar[DependencyProperty]
    Command: Any
    """The name of a handler that the game is given for each click, as if `Click` named it."""
    CommandProperty: ClassVar[DependencyProperty]
    CommandParameter: Any
    """Any value, for the handler to read."""
    CommandParameterProperty: ClassVar[DependencyProperty]
    ToolTip: Any
    """Text, an element or a `ToolTip`. It can be written with no owner too."""
    ToolTipProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetToolTip(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetToolTip(target: DependencyObject, value: Any) -> None: ...
    Click: Event
    """It has been clicked."""
    ClickEvent: ClassVar[DependencyProperty]
    RequestNavigate: Event
    """It has been clicked."""
    RequestNavigateEvent: ClassVar[DependencyProperty]

class HyperlinkArea(ButtonBase):
    """The button that lies over the text of each `Hyperlink`, and takes its input. A style can change how it shows the focus."""
    Link: Any
    """The link."""
    LinkProperty: ClassVar[DependencyProperty]

class Glyphs(Element):
    """One line of glyphs from one file. Markup and scripts call its `Foreground` `Fill`."""
    FontUri: str
    """A font file, or one that XPS has obfuscated (`.odttf`). `#1` after it picks a face of a collection."""
    FontUriProperty: ClassVar[DependencyProperty]
    FontRenderingEmSize: float
    """The em size in pixels."""
    FontRenderingEmSizeProperty: ClassVar[DependencyProperty]
    UnicodeString: str
    """The characters. Each is one glyph, with no shaping."""
    UnicodeStringProperty: ClassVar[DependencyProperty]
    Indices: str
    """For each glyph, `number,advance,across,up;`, in hundredths of an em. Any part may be left out. `(2:1)` before a number makes two characters one glyph."""
    IndicesProperty: ClassVar[DependencyProperty]
    OriginX: float
    """Where the first glyph starts."""
    OriginXProperty: ClassVar[DependencyProperty]
    OriginY: float
    """How far down the baseline is. By default that is the font's ascent."""
    OriginYProperty: ClassVar[DependencyProperty]
    StyleSimulations: str
    """Thickens or slants the glyphs."""
    StyleSimulationsProperty: ClassVar[DependencyProperty]
    BidiLevel: int
    """With an odd number, the glyphs run to the left of the origin."""
    BidiLevelProperty: ClassVar[DependencyProperty]
    Foreground: _Property[Any, Brush | Color | None]
    """Paints the letters."""
    ForegroundProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetForeground(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetForeground(target: DependencyObject, value: Brush | Color | None | str) -> None: ...
    Fill: _Property[Any, Brush | Color | None]
    """Paints the letters."""
    FillProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFill(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetFill(target: DependencyObject, value: Brush | Color | None | str) -> None: ...

class TreeView(ItemsControl):
    """A tree with one item selected."""
    SelectedItem: Any
    """The selected item. To choose another, set that `TreeViewItem`'s `IsSelected`."""
    SelectedItemProperty: ClassVar[DependencyProperty]
    SelectedValue: Any
    """What `SelectedValuePath` leads to from the selected item."""
    SelectedValueProperty: ClassVar[DependencyProperty]
    SelectedContainer: Any
    """The `TreeViewItem` that shows the selected item."""
    SelectedContainerProperty: ClassVar[DependencyProperty]
    SelectedItemChanged: Event
    """Another item is selected."""
    SelectedItemChangedEvent: ClassVar[DependencyProperty]
    SelectedValuePath: str
    """The field of an item that is its value. Without one, that is the item itself."""
    SelectedValuePathProperty: ClassVar[DependencyProperty]
    HorizontalScrollBarVisibility: str
    """Whether it scrolls across, and shows a bar for that."""
    HorizontalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetHorizontalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetHorizontalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...
    VerticalScrollBarVisibility: str
    """Whether it scrolls down, and shows a bar for that."""
    VerticalScrollBarVisibilityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetVerticalScrollBarVisibility(target: DependencyObject) -> str: ...
    @staticmethod
    def SetVerticalScrollBarVisibility(target: DependencyObject, value: str) -> None: ...

class TreeViewItem(ItemsControl):
    """An item of a `TreeView`, with the items below it."""
    IsExpanded: bool
    """Whether its items are shown."""
    IsExpandedProperty: ClassVar[DependencyProperty]
    HasItems: bool
    """Whether it has any items."""
    HasItemsProperty: ClassVar[DependencyProperty]
    Expanded: Event
    """`IsExpanded` has become true."""
    ExpandedEvent: ClassVar[DependencyProperty]
    Collapsed: Event
    """`IsExpanded` has become false."""
    CollapsedEvent: ClassVar[DependencyProperty]
    Selected: Event
    """`IsSelected` has become true."""
    SelectedEvent: ClassVar[DependencyProperty]
    Unselected: Event
    """`IsSelected` has become false."""
    UnselectedEvent: ClassVar[DependencyProperty]
    Header: Any
    """The heading: an element, text or data."""
    HeaderProperty: ClassVar[DependencyProperty]
    HeaderTemplate: _Property[Any, DataTemplate | None]
    """The looks of a heading that is not an element."""
    HeaderTemplateProperty: ClassVar[DependencyProperty]
    IsSelected: bool
    """Whether it is selected."""
    IsSelectedProperty: ClassVar[DependencyProperty]

class HierarchicalDataTemplate(DataTemplate):
    """The looks of a tree's item, and where the items below it come from."""
    ItemsSource: _Property[Any, BindingBase | None]
    """A binding that leads from an item to the list below it."""
    ItemsSourceProperty: ClassVar[DependencyProperty]
    ItemTemplate: _Property[Any, DataTemplate | None]
    """The looks of those items, if they differ."""
    ItemTemplateProperty: ClassVar[DependencyProperty]
    ItemContainerStyle: _Property[Any, Style | None]
    """A style for their containers, if it differs."""
    ItemContainerStyleProperty: ClassVar[DependencyProperty]

class TabControl(Selector):
    """Shows the content of one of its tabs. For data, `ItemTemplate` is the heading and `ContentTemplate` the page."""
    TabStripPlacement: str
    """The side that the headings are on."""
    TabStripPlacementProperty: ClassVar[DependencyProperty]
    SelectedContent: Any
    """The content of the selected tab."""
    SelectedContentProperty: ClassVar[DependencyProperty]
    ContentTemplate: _Property[Any, DataTemplate | None]
    """The looks of content that is not an element."""
    ContentTemplateProperty: ClassVar[DependencyProperty]

class TabItem(HeaderedContentControl):
    """A heading and a page of a `TabControl`."""
    TabStripPlacement: str
    """The side that its `TabControl` has it on."""
    TabStripPlacementProperty: ClassVar[DependencyProperty]
    IsSelected: bool
    """Whether it is selected."""
    IsSelectedProperty: ClassVar[DependencyProperty]

class TabPanel(WrapPanel):
    """Holds the headings in the template of a `TabControl`."""

class ToolTipService:
    """Gives any element a tip, which is shown while the pointer, a finger or the keyboard's focus rests on it."""
    ToolTip: Any
    """Text, an element or a `ToolTip`. It can be written with no owner too."""
    ToolTipProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetToolTip(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetToolTip(target: DependencyObject, value: Any) -> None: ...
    Placement: str
    """Where the tip is shown: by the pointer, or on a side of the element."""
    PlacementProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetPlacement(target: DependencyObject) -> str: ...
    @staticmethod
    def SetPlacement(target: DependencyObject, value: str) -> None: ...
    PlacementTarget: Any
    """The element that `Placement` is about, if not the tip's own."""
    PlacementTargetProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetPlacementTarget(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetPlacementTarget(target: DependencyObject, value: Any) -> None: ...
    InitialShowDelay: int
    """Milliseconds before the tip is shown."""
    InitialShowDelayProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetInitialShowDelay(target: DependencyObject) -> int: ...
    @staticmethod
    def SetInitialShowDelay(target: DependencyObject, value: int) -> None: ...
    ShowDuration: int
    """Milliseconds for which it is shown."""
    ShowDurationProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetShowDuration(target: DependencyObject) -> int: ...
    @staticmethod
    def SetShowDuration(target: DependencyObject, value: int) -> None: ...

class ToolTip(ContentControl):
    """The frame of a tip."""
    IsOpen: bool
    """Whether it is shown. One that code opens stays until code closes it."""
    IsOpenProperty: ClassVar[DependencyProperty]
    HorizontalOffset: float
    """Moves it to the right."""
    HorizontalOffsetProperty: ClassVar[DependencyProperty]
    VerticalOffset: float
    """Moves it down."""
    VerticalOffsetProperty: ClassVar[DependencyProperty]
    Opened: Event
    """It has been shown."""
    OpenedEvent: ClassVar[DependencyProperty]
    Closed: Event
    """It has been hidden."""
    ClosedEvent: ClassVar[DependencyProperty]
    Placement: str
    """Where the tip is shown: by the pointer, or on a side of the element."""
    PlacementProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetPlacement(target: DependencyObject) -> str: ...
    @staticmethod
    def SetPlacement(target: DependencyObject, value: str) -> None: ...
    PlacementTarget: Any
    """The element that `Placement` is about, if not the tip's own."""
    PlacementTargetProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetPlacementTarget(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetPlacementTarget(target: DependencyObject, value: Any) -> None: ...

class Validation:
    """What is wrong with the edits of an element whose bindings validate."""
    HasError: bool
    """Whether it has any errors."""
    HasErrorProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetHasError(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetHasError(target: DependencyObject, value: bool) -> None: ...
    Errors: _Property[Collection, Iterable[Any]]
    """At most one for each binding."""
    ErrorsProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetErrors(target: DependencyObject) -> Collection: ...
    @staticmethod
    def SetErrors(target: DependencyObject, value: Iterable[Any] | str) -> None: ...
    Error: Event
    """A binding with `NotifyOnValidationError` has found or lost an error. Markup also calls it `Validation.Error`."""
    ErrorEvent: ClassVar[DependencyProperty]

class ValidationError(DependencyObject):
    """Why an edit is not valid."""
    ErrorContent: str
    """The message."""
    ErrorContentProperty: ClassVar[DependencyProperty]
    PropertyName: str
    """The property that was edited."""
    PropertyNameProperty: ClassVar[DependencyProperty]

class ExceptionValidationRule(DependencyObject):
    """Among a binding's rules, the same as `ValidatesOnExceptions`."""

class DataErrorValidationRule(DependencyObject):
    """Among a binding's rules, the same as `ValidatesOnDataErrors`."""

class DragDrop:
    """Lets the player carry a value from one element to another that has `AllowDrop`."""
    Data: Any
    """What a drag from the element carries. With none, only code starts a drag there."""
    DataProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetData(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetData(target: DependencyObject, value: Any) -> None: ...
    ShowsPreview: bool
    """Whether a faded picture of the element follows the drag."""
    ShowsPreviewProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetShowsPreview(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetShowsPreview(target: DependencyObject, value: bool) -> None: ...
    IsDragging: bool
    """Whether a drag from the element is under way."""
    IsDraggingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsDragging(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsDragging(target: DependencyObject, value: bool) -> None: ...
    DraggedData: Any
    """What that drag carries."""
    DraggedDataProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetDraggedData(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetDraggedData(target: DependencyObject, value: Any) -> None: ...
    IsDragOver: bool
    """Whether a drop now would land on the element."""
    IsDragOverProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsDragOver(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsDragOver(target: DependencyObject, value: bool) -> None: ...
    Started: Event
    """A drag from the element has begun."""
    StartedEvent: ClassVar[DependencyProperty]
    Finished: Event
    """That drag has ended. The event's other object is what it was dropped on, if anything."""
    FinishedEvent: ClassVar[DependencyProperty]
    @staticmethod
    def DoDragDrop(source: Element, data: object) -> None:
        """Starts a drag, and returns at once. It ends when the left button comes up, or else at the next press."""
    @staticmethod
    def Cancel() -> None:
        """Ends any drag with no drop."""

class Behavior(DependencyObject):
    """Something that an element does, as one of its `Interaction.Behaviors`."""

class MouseDragElementBehavior(Behavior):
    """Lets the pointer move its element, through the `RenderTransform`."""
    ConstrainToParentBounds: bool
    """Whether the element is kept within its parent's box."""
    ConstrainToParentBoundsProperty: ClassVar[DependencyProperty]
    DragBegun: Event
    """The element has been grabbed."""
    DragBegunEvent: ClassVar[DependencyProperty]
    Dragging: Event
    """It has been moved."""
    DraggingEvent: ClassVar[DependencyProperty]
    DragFinished: Event
    """It has been let go."""
    DragFinishedEvent: ClassVar[DependencyProperty]

class TimerTrigger(EventTrigger):
    """Takes its actions at an interval of the world's time, from its event on."""
    MillisecondsPerTick: float
    """The interval."""
    MillisecondsPerTickProperty: ClassVar[DependencyProperty]
    TotalTicks: int
    """How often. Less than 1 is for ever."""
    TotalTicksProperty: ClassVar[DependencyProperty]

class StoryboardCompletedTrigger(EventTrigger):
    """Takes its actions when a storyboard completes."""
    Storyboard: _Property[Any, footlight.Storyboard | None]
    """The storyboard."""
    StoryboardProperty: ClassVar[DependencyProperty]

class KeyTrigger(EventTrigger):
    """Takes its actions for a key."""
    Key: str
    """The key's name."""
    KeyProperty: ClassVar[DependencyProperty]
    Modifiers: str
    """Those of `Control`, `Shift` and `Alt` that must be down, with commas between them."""
    ModifiersProperty: ClassVar[DependencyProperty]
    FiredOn: str
    """Which of the key's events it is for."""
    FiredOnProperty: ClassVar[DependencyProperty]
    ActiveOnFocus: bool
    """Whether the focus must be within its element."""
    ActiveOnFocusProperty: ClassVar[DependencyProperty]

class PropertyChangedTrigger(ConditionalTrigger):
    """Takes the actions within it whenever a binding gets another value."""
    Binding: _Property[Any, BindingBase | None]
    """What is compared, in place of a property."""
    BindingProperty: ClassVar[DependencyProperty]

class RemoveElementAction(TargetedAction):
    """Takes the element out of the tree."""

class PlaySoundAction(TargetedAction):
    """Plays a sound from its start."""
    Source: str
    """An MP3, Ogg Vorbis or WAV file."""
    SourceProperty: ClassVar[DependencyProperty]
    Volume: float
    """From 0 for silence to 1 for the file's own level."""
    VolumeProperty: ClassVar[DependencyProperty]

class DoubleAnimation(Animation):
    """"""

class DoubleAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteDoubleKeyFrame(DiscreteKeyFrame):
    """"""

class LinearDoubleKeyFrame(LinearKeyFrame):
    """"""

class SplineDoubleKeyFrame(SplineKeyFrame):
    """"""

class EasingDoubleKeyFrame(EasingKeyFrame):
    """"""

class DoubleParameter(ShaderParameter):
    """"""

class ColorAnimation(Animation):
    """"""

class ColorAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteColorKeyFrame(DiscreteKeyFrame):
    """"""

class LinearColorKeyFrame(LinearKeyFrame):
    """"""

class SplineColorKeyFrame(SplineKeyFrame):
    """"""

class EasingColorKeyFrame(EasingKeyFrame):
    """"""

class ColorParameter(ShaderParameter):
    """"""

class PointAnimation(Animation):
    """"""

class PointAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscretePointKeyFrame(DiscreteKeyFrame):
    """"""

class LinearPointKeyFrame(LinearKeyFrame):
    """"""

class SplinePointKeyFrame(SplineKeyFrame):
    """"""

class EasingPointKeyFrame(EasingKeyFrame):
    """"""

class PointParameter(ShaderParameter):
    """"""

class SizeAnimation(Animation):
    """"""

class SizeAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteSizeKeyFrame(DiscreteKeyFrame):
    """"""

class LinearSizeKeyFrame(LinearKeyFrame):
    """"""

class SplineSizeKeyFrame(SplineKeyFrame):
    """"""

class EasingSizeKeyFrame(EasingKeyFrame):
    """"""

class RectAnimation(Animation):
    """"""

class RectAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteRectKeyFrame(DiscreteKeyFrame):
    """"""

class LinearRectKeyFrame(LinearKeyFrame):
    """"""

class SplineRectKeyFrame(SplineKeyFrame):
    """"""

class EasingRectKeyFrame(EasingKeyFrame):
    """"""

class ThicknessAnimation(Animation):
    """"""

class ThicknessAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteThicknessKeyFrame(DiscreteKeyFrame):
    """"""

class LinearThicknessKeyFrame(LinearKeyFrame):
    """"""

class SplineThicknessKeyFrame(SplineKeyFrame):
    """"""

class EasingThicknessKeyFrame(EasingKeyFrame):
    """"""

class Int32Animation(Animation):
    """"""

class Int32AnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteInt32KeyFrame(DiscreteKeyFrame):
    """"""

class LinearInt32KeyFrame(LinearKeyFrame):
    """"""

class SplineInt32KeyFrame(SplineKeyFrame):
    """"""

class EasingInt32KeyFrame(EasingKeyFrame):
    """"""

class BooleanAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteBooleanKeyFrame(DiscreteKeyFrame):
    """"""

class StringAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteStringKeyFrame(DiscreteKeyFrame):
    """"""

class MatrixAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteMatrixKeyFrame(DiscreteKeyFrame):
    """"""

class ObjectAnimationUsingKeyFrames(KeyFrameAnimation):
    """"""

class DiscreteObjectKeyFrame(DiscreteKeyFrame):
    """"""

class VirtualizingStackPanel(StackPanel):
    """Accepted for the sake of existing markup."""
    IsVirtualizingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsVirtualizing(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetIsVirtualizing(target: DependencyObject, value: Any) -> None: ...
    VirtualizationModeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetVirtualizationMode(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetVirtualizationMode(target: DependencyObject, value: Any) -> None: ...

class InputMethod:
    """Accepted for the sake of existing markup."""
    IsInputMethodEnabledProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsInputMethodEnabled(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetIsInputMethodEnabled(target: DependencyObject, value: Any) -> None: ...

class AutomationProperties:
    """Accepted for the sake of existing markup."""
    NameProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetName(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetName(target: DependencyObject, value: Any) -> None: ...
    AutomationIdProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetAutomationId(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetAutomationId(target: DependencyObject, value: Any) -> None: ...
    HelpTextProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetHelpText(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetHelpText(target: DependencyObject, value: Any) -> None: ...
    LabeledByProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetLabeledBy(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetLabeledBy(target: DependencyObject, value: Any) -> None: ...

class TextOptions:
    """Accepted for the sake of existing markup."""
    TextHintingModeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTextHintingMode(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetTextHintingMode(target: DependencyObject, value: Any) -> None: ...
    TextFormattingModeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTextFormattingMode(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetTextFormattingMode(target: DependencyObject, value: Any) -> None: ...
    TextRenderingModeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTextRenderingMode(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetTextRenderingMode(target: DependencyObject, value: Any) -> None: ...

class Camera(Canvas):
    """A clipped view of its children, which scrolls and zooms. Its own space is the world's."""
    X: float
    """The world's x in the middle of the view. It starts as half the width."""
    XProperty: ClassVar[DependencyProperty]
    Y: float
    """The world's y in the middle of the view. It starts as half the height."""
    YProperty: ClassVar[DependencyProperty]
    Zoom: float
    """How many pixels of the view one of the world's takes."""
    ZoomProperty: ClassVar[DependencyProperty]
    Target: Any
    """The element whose middle it follows, or its name."""
    TargetProperty: ClassVar[DependencyProperty]
    TargetOffset: _Property[Point, Point | Vector | tuple[float, float]]
    """How far from its target it looks."""
    TargetOffsetProperty: ClassVar[DependencyProperty]
    Lag: float
    """The seconds in which it covers two thirds of the way to its target."""
    LagProperty: ClassVar[DependencyProperty]
    DeadZone: _Property[Size, Size | tuple[float, float]]
    """The box in the middle of the view that its target can move in before it follows."""
    DeadZoneProperty: ClassVar[DependencyProperty]
    Bounds: _Property[Rect, Rect | tuple[float, float, float, float]]
    """The part of the world that the view stays in, if it has an area."""
    BoundsProperty: ClassVar[DependencyProperty]
    Tremor: float
    """How many pixels it shakes by."""
    TremorProperty: ClassVar[DependencyProperty]
    Background: _Property[Any, Brush | Color | None]
    """Paints the view, behind the world."""
    BackgroundProperty: ClassVar[DependencyProperty]
    Parallax: float
    """How much a layer within it scrolls and zooms: 0 not at all, and 1 with the world."""
    ParallaxProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetParallax(target: DependencyObject) -> float: ...
    @staticmethod
    def SetParallax(target: DependencyObject, value: float) -> None: ...
    def Shake(self, pixels: float, seconds: float) -> None:
        """Jolts the view, less and less."""

class ParticleEmitter(Canvas):
    """Sends out particles from its 0,0."""
    Rate: float
    """How many particles it sends out in a second."""
    RateProperty: ClassVar[DependencyProperty]
    Burst: float
    """It sends out this many at once when it appears, and then as many as this rises by."""
    BurstProperty: ClassVar[DependencyProperty]
    LifeSpan: float
    """How many seconds a particle lives."""
    LifeSpanProperty: ClassVar[DependencyProperty]
    Angle: float
    """The direction of the particles. The default is up."""
    AngleProperty: ClassVar[DependencyProperty]
    Spread: float
    """The width of their fan, in degrees."""
    SpreadProperty: ClassVar[DependencyProperty]
    Speed: float
    """Their speed at the start."""
    SpeedProperty: ClassVar[DependencyProperty]
    SpeedVariation: float
    """How much faster or slower a particle may be."""
    SpeedVariationProperty: ClassVar[DependencyProperty]
    Gravity: float
    """Their acceleration downwards."""
    GravityProperty: ClassVar[DependencyProperty]
    Drag: float
    """How quickly they lose speed: it falls to 37% in `1 / Drag` seconds."""
    DragProperty: ClassVar[DependencyProperty]
    ParticleSize: float
    """The width of a particle that has no template."""
    ParticleSizeProperty: ClassVar[DependencyProperty]
    EndOpacity: float
    """What a particle fades to, from the emitter's `Opacity`."""
    EndOpacityProperty: ClassVar[DependencyProperty]
    EndScale: float
    """What a particle grows or shrinks to."""
    EndScaleProperty: ClassVar[DependencyProperty]
    Spin: float
    """The most degrees a second that a particle turns, either way."""
    SpinProperty: ClassVar[DependencyProperty]
    Area: _Property[Point, Point | Vector | tuple[float, float]]
    """The width and height of the box about its 0,0 that particles start in."""
    AreaProperty: ClassVar[DependencyProperty]
    IsEmitting: bool
    """Whether `Rate` applies."""
    IsEmittingProperty: ClassVar[DependencyProperty]
    MaxParticles: int
    """It sends out no more while this many are alive."""
    MaxParticlesProperty: ClassVar[DependencyProperty]
    Color: _Property[footlight.Color, footlight.Color]
    """A shape's fill, text's colour or an image's tint. `Transparent` leaves it as it is."""
    ColorProperty: ClassVar[DependencyProperty]
    EndColor: _Property[footlight.Color, footlight.Color]
    """What that colour turns into. `Transparent` keeps it."""
    EndColorProperty: ClassVar[DependencyProperty]
    Host: Any
    """The canvas that particles join, or its name. The default is its parent."""
    HostProperty: ClassVar[DependencyProperty]
    Source: Any
    """A bitmap that each particle shows, or a sheet whose frames it shows in the course of its life."""
    SourceProperty: ClassVar[DependencyProperty]
    Template: _Property[Any, DataTemplate | None]
    """What a particle is: any element. The default is a white dot."""
    TemplateProperty: ClassVar[DependencyProperty]
    def Emit(self, count: int) -> None:
        """Sends out some particles now."""

class ParticleLayer(Canvas):
    """What a `ParticleEmitter` adds to its host, to draw particles that are too many to be elements."""

class PixelView(Grid):
    """Draws its content at its own `Width` and `Height`, and shows that at the largest whole scale that fits its parent."""
    PixelScale: float
    """How many pixels of the display each of its own takes. It sets this itself."""
    PixelScaleProperty: ClassVar[DependencyProperty]
    MinSize: _Property[Size, Size | tuple[float, float]]
    """With an area, it fills its parent at the largest whole scale that shows this much. It then sets its own size."""
    MinSizeProperty: ClassVar[DependencyProperty]

class Physics:
    """Properties that make any element on a canvas a rigid body."""
    Mass: float
    """Its mass. 0 gives it 1 for each 1,000 square pixels."""
    MassProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetMass(target: DependencyObject) -> float: ...
    @staticmethod
    def SetMass(target: DependencyObject, value: float) -> None: ...
    Friction: float
    """Its grip, where 0 is ice. A contact takes the mean of its two bodies'."""
    FrictionProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFriction(target: DependencyObject) -> float: ...
    @staticmethod
    def SetFriction(target: DependencyObject, value: float) -> None: ...
    Bounce: float
    """The share of its speed that it keeps in a bounce. A contact takes the greater."""
    BounceProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetBounce(target: DependencyObject) -> float: ...
    @staticmethod
    def SetBounce(target: DependencyObject, value: float) -> None: ...
    Damping: float
    """The share of its speed that it loses in a second."""
    DampingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetDamping(target: DependencyObject) -> float: ...
    @staticmethod
    def SetDamping(target: DependencyObject, value: float) -> None: ...
    SpinDamping: float
    """The share of its spin that it loses in a second."""
    SpinDampingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetSpinDamping(target: DependencyObject) -> float: ...
    @staticmethod
    def SetSpinDamping(target: DependencyObject, value: float) -> None: ...
    GravityScale: float
    """Multiplies the gravity that it feels."""
    GravityScaleProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetGravityScale(target: DependencyObject) -> float: ...
    @staticmethod
    def SetGravityScale(target: DependencyObject, value: float) -> None: ...
    Spin: float
    """How fast it turns, in degrees a second. The simulation keeps it up to date."""
    SpinProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetSpin(target: DependencyObject) -> float: ...
    @staticmethod
    def SetSpin(target: DependencyObject, value: float) -> None: ...
    Torque: float
    """Turns it all the time."""
    TorqueProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTorque(target: DependencyObject) -> float: ...
    @staticmethod
    def SetTorque(target: DependencyObject, value: float) -> None: ...
    MaxSlope: float
    """The steepest slope, in degrees, that a character can stand on."""
    MaxSlopeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetMaxSlope(target: DependencyObject) -> float: ...
    @staticmethod
    def SetMaxSlope(target: DependencyObject, value: float) -> None: ...
    StepHeight: float
    """The highest step that a character walks up or down."""
    StepHeightProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetStepHeight(target: DependencyObject) -> float: ...
    @staticmethod
    def SetStepHeight(target: DependencyObject, value: float) -> None: ...
    Body: str
    """A dynamic body falls. A kinematic one moves only as the game moves it, and carries others. A character falls, and walks at its `Velocity`."""
    BodyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetBody(target: DependencyObject) -> str: ...
    @staticmethod
    def SetBody(target: DependencyObject, value: str) -> None: ...
    Shape: str
    """`Auto` is the outline of an `Ellipse`, `Line`, `Polygon` or `Polyline`, and else the box."""
    ShapeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetShape(target: DependencyObject) -> str: ...
    @staticmethod
    def SetShape(target: DependencyObject, value: str) -> None: ...
    IsSensor: bool
    """Whether it only reports contacts, and stops nothing."""
    IsSensorProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsSensor(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsSensor(target: DependencyObject, value: bool) -> None: ...
    CanRotate: bool
    """Whether contacts and joints can turn it."""
    CanRotateProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetCanRotate(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetCanRotate(target: DependencyObject, value: bool) -> None: ...
    Group: int
    """Bodies of one group, other than 0, pass through each other."""
    GroupProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetGroup(target: DependencyObject) -> int: ...
    @staticmethod
    def SetGroup(target: DependencyObject, value: int) -> None: ...
    IsOneWay: bool
    """Whether it is solid only from above."""
    IsOneWayProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsOneWay(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsOneWay(target: DependencyObject, value: bool) -> None: ...
    Layer: str
    """The layers that it is on, separated by commas."""
    LayerProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetLayer(target: DependencyObject) -> str: ...
    @staticmethod
    def SetLayer(target: DependencyObject, value: str) -> None: ...
    CollidesWith: str
    """The layers that it touches, separated by commas. With none, it touches all."""
    CollidesWithProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetCollidesWith(target: DependencyObject) -> str: ...
    @staticmethod
    def SetCollidesWith(target: DependencyObject, value: str) -> None: ...
    IsOnFloor: bool
    """Whether a character stands on something. The simulation sets it."""
    IsOnFloorProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsOnFloor(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsOnFloor(target: DependencyObject, value: bool) -> None: ...
    IsOnWall: bool
    """Whether a character is against a wall. The simulation sets it."""
    IsOnWallProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsOnWall(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsOnWall(target: DependencyObject, value: bool) -> None: ...
    IsOnCeiling: bool
    """Whether a character's head is against something. The simulation sets it."""
    IsOnCeilingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsOnCeiling(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsOnCeiling(target: DependencyObject, value: bool) -> None: ...
    FloorNormal: _Property[Point, Point | Vector | tuple[float, float]]
    """Which way a character's floor faces. The simulation sets it."""
    FloorNormalProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFloorNormal(target: DependencyObject) -> Point: ...
    @staticmethod
    def SetFloorNormal(target: DependencyObject, value: Point | Vector | tuple[float, float] | str) -> None: ...
    WallNormal: _Property[Point, Point | Vector | tuple[float, float]]
    """Which way a character's wall faces. The simulation sets it."""
    WallNormalProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetWallNormal(target: DependencyObject) -> Point: ...
    @staticmethod
    def SetWallNormal(target: DependencyObject, value: Point | Vector | tuple[float, float] | str) -> None: ...
    IsActive: bool
    """Whether it moves and touches."""
    IsActiveProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsActive(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsActive(target: DependencyObject, value: bool) -> None: ...
    Velocity: _Property[Point, Point | Vector | tuple[float, float]]
    """How fast it moves. The simulation keeps it up to date."""
    VelocityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetVelocity(target: DependencyObject) -> Point: ...
    @staticmethod
    def SetVelocity(target: DependencyObject, value: Point | Vector | tuple[float, float] | str) -> None: ...
    Force: _Property[Point, Point | Vector | tuple[float, float]]
    """Pushes it all the time."""
    ForceProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetForce(target: DependencyObject) -> Point: ...
    @staticmethod
    def SetForce(target: DependencyObject, value: Point | Vector | tuple[float, float] | str) -> None: ...
    Gravity: _Property[Point, Point | Vector | tuple[float, float]]
    """The world's gravity. Bodies within the element that sets it are placed in its space."""
    GravityProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetGravity(target: DependencyObject) -> Point: ...
    @staticmethod
    def SetGravity(target: DependencyObject, value: Point | Vector | tuple[float, float] | str) -> None: ...
    IsFrozen: bool
    """On any element, stops the whole world."""
    IsFrozenProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIsFrozen(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetIsFrozen(target: DependencyObject, value: bool) -> None: ...
    Contact: Event
    """It touches another body. This is raised in every step."""
    ContactEvent: ClassVar[DependencyProperty]
    ContactStarted: Event
    """It has met another body."""
    ContactStartedEvent: ClassVar[DependencyProperty]
    ContactEnded: Event
    """It has parted from another body."""
    ContactEndedEvent: ClassVar[DependencyProperty]
    @staticmethod
    def CastRay(start: Point | tuple[float, float], end: Point | tuple[float, float], layers: str = "", ignore: Any = None, sensors: bool = False) -> PhysicsHit | None:
        """The first body on the way. Layers are separated by commas, and `ignore` is an element or a list of them."""
    @staticmethod
    def CastCircle(circle: Circle, end: Point | tuple[float, float], layers: str = "", ignore: Any = None, sensors: bool = False) -> PhysicsHit | None:
        """The first body that a circle meets, as its middle goes to a point."""
    @staticmethod
    def CastBox(box: Rect, end: Point | tuple[float, float], layers: str = "", ignore: Any = None, sensors: bool = False) -> PhysicsHit | None:
        """The first body that a box meets, as its middle goes to a point."""
    @staticmethod
    def Overlap(area: Point | tuple[float, float] | Circle | Rect, layers: str = "", ignore: Any = None, sensors: bool = False) -> list[Any]:
        """The elements whose bodies cover a point, or overlap a circle or a box."""
    @staticmethod
    def GetContacts(element: Any) -> list[PhysicsContact]:
        """All that a body touched in the last step."""
    @staticmethod
    def GetContact(element: Any, other: Any) -> PhysicsContact | None:
        """Where a body touched another in the last step, if it did."""
    @staticmethod
    def DropThrough(element: Any) -> bool:
        """Has a character fall through the one-way platforms that it stands on, if it stands on only those."""
    @staticmethod
    def ApplyImpulse(element: Any, impulse: Vector | tuple[float, float]) -> None:
        """Changes a body's velocity at once, by the impulse over its mass."""
    @staticmethod
    def ApplyForce(element: Any, force: Vector | tuple[float, float]) -> None:
        """Pushes a body during the next step."""

class Joint(Canvas):
    """Joins two bodies, as they lie when it appears. It draws nothing."""
    Direction: float
    """The angle along which a slider or wheel moves. The default is down."""
    DirectionProperty: ClassVar[DependencyProperty]
    Length: float
    """The length of a spring or rope. The default is the distance between its ends."""
    LengthProperty: ClassVar[DependencyProperty]
    Frequency: float
    """Swings a second of its spring. By default a spring has 2, a wheel 5, and the rest no spring."""
    FrequencyProperty: ClassVar[DependencyProperty]
    Damping: float
    """0 swings for ever, and 1 not at all. The default is 0.7 for a wheel, and else 0.2."""
    DampingProperty: ClassVar[DependencyProperty]
    Minimum: float
    """How far back a pin turns, in degrees, or a slider or wheel moves, in pixels."""
    MinimumProperty: ClassVar[DependencyProperty]
    Maximum: float
    """How far forward it does."""
    MaximumProperty: ClassVar[DependencyProperty]
    MotorSpeed: float
    """Turns a pin or wheel, in degrees a second, or moves a slider."""
    MotorSpeedProperty: ClassVar[DependencyProperty]
    MotorStrength: float
    """The motor's most torque or force. By default it has no limit, and runs free at a speed of 0."""
    MotorStrengthProperty: ClassVar[DependencyProperty]
    Kind: str
    """How it joins them."""
    KindProperty: ClassVar[DependencyProperty]
    First: Any
    """One body, or its name. With none, it is the world."""
    FirstProperty: ClassVar[DependencyProperty]
    Second: Any
    """The other body, or its name."""
    SecondProperty: ClassVar[DependencyProperty]
    FirstAnchor: _Property[Point, Point | Vector | tuple[float, float]]
    """Where a spring or rope starts: from the middle of `First`, or else on the joint's canvas."""
    FirstAnchorProperty: ClassVar[DependencyProperty]
    SecondAnchor: _Property[Point, Point | Vector | tuple[float, float]]
    """Where a pin is, or a spring or rope ends, from the middle of `Second`."""
    SecondAnchorProperty: ClassVar[DependencyProperty]
    IsActive: bool
    """Whether it holds."""
    IsActiveProperty: ClassVar[DependencyProperty]

class TileMap(Canvas):
    """A map from Tiled. Its children are drawn over it."""
    Source: str
    """A `.tmx`, `.tmj` or `.json` file."""
    SourceProperty: ClassVar[DependencyProperty]
    Layers: str
    """The layers and groups that it uses, separated by commas. With none, it uses all."""
    LayersProperty: ClassVar[DependencyProperty]
    Columns: int
    """How many cells the map has across. The map sets it."""
    ColumnsProperty: ClassVar[DependencyProperty]
    Rows: int
    """How many cells the map has down. The map sets it."""
    RowsProperty: ClassVar[DependencyProperty]
    TileWidth: float
    """The width of a cell. The map sets it."""
    TileWidthProperty: ClassVar[DependencyProperty]
    TileHeight: float
    """The height of a cell. The map sets it."""
    TileHeightProperty: ClassVar[DependencyProperty]
    Bounds: _Property[Rect, Rect | tuple[float, float, float, float]]
    """The map's rectangle, for a camera's `Bounds` to bind to. The map sets it."""
    BoundsProperty: ClassVar[DependencyProperty]
    BackgroundColor: _Property[Color, Color]
    """The map's background colour, which it does not draw, for a `Background` to bind to. The map sets it."""
    BackgroundColorProperty: ClassVar[DependencyProperty]
    MapOpened: Event
    """Its map has been read, or read again, and its objects have become elements."""
    MapOpenedEvent: ClassVar[DependencyProperty]
    def GetTile(self, layer: str, column: float, row: float) -> int:
        """The tile in a cell of a layer. 0 is none."""
    def SetTile(self, layer: str, column: float, row: float, tile: int, flip_x: bool = ..., flip_y: bool = ...) -> None:
        """Puts a tile in a cell of a layer. 0 clears it."""
    def FindTile(self, class_name: str) -> int:
        """The first tile that has a class, or 0."""
    def GetTileClass(self, tile: int) -> str:
        """A tile's class, which may be empty."""
    def GetTileProperty(self, tile: int, name: str, default: Any = ...) -> Any:
        """One of a tile's custom properties."""
    def SetTileProperty(self, tile: int, name: str, value: Any) -> None:
        """Sets one of a tile's custom properties."""
    def GetCellAt(self, point: Point | Vector | tuple[float, float] | str) -> Point:
        """The column and row of the cell that covers a point."""
    def GetCellBounds(self, column: float, row: float) -> Rect:
        """The box of a cell."""
    def GetProperty(self, name: str, default: Any = ..., layer: str = ...) -> Any:
        """One of the custom properties of the map, or of a layer."""
    def GetObjects(self, class_name: str = ...) -> Any:
        """The objects of the layers that it uses, or those of one class."""
    def FindObject(self, name_or_id: Any) -> Any:
        """The first object that has a name or a number, if there is one."""

class MapObject(DependencyObject):
    """A copy of an object of a `TileMap`."""
    Id: int
    """Tiled's number for it."""
    IdProperty: ClassVar[DependencyProperty]
    Class: str
    """Its class, or else its tile's."""
    ClassProperty: ClassVar[DependencyProperty]
    Layer: str
    """The name of its layer."""
    LayerProperty: ClassVar[DependencyProperty]
    Bounds: _Property[Rect, Rect | tuple[float, float, float, float]]
    """Its box in the map, before it is turned."""
    BoundsProperty: ClassVar[DependencyProperty]
    Center: _Property[Point, Point | Vector | tuple[float, float]]
    """The middle of that box."""
    CenterProperty: ClassVar[DependencyProperty]
    Rotation: float
    """How far it is turned."""
    RotationProperty: ClassVar[DependencyProperty]
    Points: _Property[Collection, Iterable[Any]]
    """The corners of its shape in the map."""
    PointsProperty: ClassVar[DependencyProperty]
    Tile: int
    """The tile that it shows, or 0."""
    TileProperty: ClassVar[DependencyProperty]
    Text: str
    """Its words, if it is text."""
    TextProperty: ClassVar[DependencyProperty]
    Element: Any
    """The element that it has become, if any."""
    ElementProperty: ClassVar[DependencyProperty]
    def GetProperty(self, name: str, default: Any = ...) -> Any:
        """One of its custom properties."""

class InputMap(Canvas):
    """Holds `InputAction`s. They are off while it is disabled."""
    Device: str
    """What the player has used last. To read."""
    DeviceProperty: ClassVar[DependencyProperty]
    GamepadNumber: int
    """The gamepad that it hears, from 0. At -1, any."""
    GamepadNumberProperty: ClassVar[DependencyProperty]
    def IsDown(self, action: str) -> bool:
        """Whether an action is held."""
    def WasPressed(self, action: str) -> bool:
        """Whether an action has gone down since the last frame or update."""
    def WasReleased(self, action: str) -> bool:
        """Whether an action has come up since the last frame or update."""
    def ValueOf(self, action: str) -> float:
        """How far an action is pushed, from 0 to 1."""
    def Axis(self, negative: str, positive: str) -> float:
        """From -1 to 1: one action's value less another's."""
    def Direction(self, left: str, right: str, up: str, down: str) -> Point:
        """Two axes, together at most 1 long."""
    def Rebind(self, action: str, device: str, bindings: str) -> None:
        """Sets and saves an action's bindings for `Keyboard` or `Gamepad`."""
    def ResetBindings(self) -> None:
        """Gives its actions the bindings of their markup again."""

class InputAction(Canvas):
    """Something that a player does. Its `Name` names it."""
    Keys: str
    """Keys and mouse buttons, such as `Space W MouseLeft`."""
    KeysProperty: ClassVar[DependencyProperty]
    Gamepad: str
    """Buttons and directions, such as `South LeftStickUp`."""
    GamepadProperty: ClassVar[DependencyProperty]
    Label: str
    """What players read, in place of its name."""
    LabelProperty: ClassVar[DependencyProperty]
    DeadZone: float
    """How far a stick moves before `Value` leaves 0."""
    DeadZoneProperty: ClassVar[DependencyProperty]
    CanRebind: bool
    """Whether players can change its bindings."""
    CanRebindProperty: ClassVar[DependencyProperty]
    IsDown: bool
    """Whether it is held. To read."""
    IsDownProperty: ClassVar[DependencyProperty]
    Value: float
    """How far it is pushed, from 0 to 1. To read."""
    ValueProperty: ClassVar[DependencyProperty]
    Prompt: str
    """What to press on the device in use. To read."""
    PromptProperty: ClassVar[DependencyProperty]
    Pressed: Event
    """It has gone down."""
    PressedEvent: ClassVar[DependencyProperty]
    Released: Event
    """It has come up."""
    ReleasedEvent: ClassVar[DependencyProperty]

class TouchButton(Border):
    """A button on the screen that holds an action down."""
    Action: str
    """The name of its action."""
    ActionProperty: ClassVar[DependencyProperty]
    IsPressed: bool
    """Whether a finger is on it. To read."""
    IsPressedProperty: ClassVar[DependencyProperty]
    IsAlwaysShown: bool
    """Whether it shows even while the player is not using a touch screen."""
    IsAlwaysShownProperty: ClassVar[DependencyProperty]

class TouchStick(Grid):
    """A stick on the screen. Its last child is its knob."""
    LeftAction: str
    """The action of a push to the left."""
    LeftActionProperty: ClassVar[DependencyProperty]
    RightAction: str
    """The action of a push to the right."""
    RightActionProperty: ClassVar[DependencyProperty]
    UpAction: str
    """The action of a push upwards."""
    UpActionProperty: ClassVar[DependencyProperty]
    DownAction: str
    """The action of a push downwards."""
    DownActionProperty: ClassVar[DependencyProperty]
    IsAlwaysShown: bool
    """Whether it shows even while the player is not using a touch screen."""
    IsAlwaysShownProperty: ClassVar[DependencyProperty]

class Rebind:
    """Makes a Button show an action's bindings, and take a new one on a click."""
    Action: str
    """The name of the action."""
    ActionProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetAction(target: DependencyObject) -> str: ...
    @staticmethod
    def SetAction(target: DependencyObject, value: str) -> None: ...
    Device: str
    """Which of its bindings."""
    DeviceProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetDevice(target: DependencyObject) -> str: ...
    @staticmethod
    def SetDevice(target: DependencyObject, value: str) -> None: ...
    WaitingText: str
    """What it shows as it waits."""
    WaitingTextProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetWaitingText(target: DependencyObject) -> str: ...
    @staticmethod
    def SetWaitingText(target: DependencyObject, value: str) -> None: ...

class InputMapEditor(Grid):
    """A table in which players rebind the game's actions."""
    ShowsGamepad: bool
    """Whether it has a column for the gamepad."""
    ShowsGamepadProperty: ClassVar[DependencyProperty]
    ResetText: str
    """The text of the button that resets all."""
    ResetTextProperty: ClassVar[DependencyProperty]
    WaitingText: str
    """What a button shows as it waits for a press."""
    WaitingTextProperty: ClassVar[DependencyProperty]

class HostWindow:
    """What the root asks of the window or page that shows it."""
    Icon: str
    """The path of a picture for the window's title bar, or the browser's tab."""
    IconProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetIcon(target: DependencyObject) -> str: ...
    @staticmethod
    def SetIcon(target: DependencyObject, value: str) -> None: ...
    Scaling: str
    """How the game follows the window's size. `Uniform` scales it to fit, `Integer` does so by whole numbers, and `None` gives it the window as its viewport. `Auto` scales a game of fixed size."""
    ScalingProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetScaling(target: DependencyObject) -> str: ...
    @staticmethod
    def SetScaling(target: DependencyObject, value: str) -> None: ...

class Frame(UserControl):
    """Shows one page at a time, and remembers the way back."""
    JournalOwnershipProperty: ClassVar[DependencyProperty]
    NavigationUIVisibilityProperty: ClassVar[DependencyProperty]
    CacheSizeProperty: ClassVar[DependencyProperty]
    Source: str
    """The page's address. Setting it navigates."""
    SourceProperty: ClassVar[DependencyProperty]
    CurrentSource: str
    """The page's address, to read."""
    CurrentSourceProperty: ClassVar[DependencyProperty]
    CanGoBack: bool
    """Whether there is a way back, to read."""
    CanGoBackProperty: ClassVar[DependencyProperty]
    CanGoForward: bool
    """Whether there is a way forward, to read."""
    CanGoForwardProperty: ClassVar[DependencyProperty]
    Transition: str
    """How a page gives way to another."""
    TransitionProperty: ClassVar[DependencyProperty]
    TransitionTime: float
    """Its real seconds."""
    TransitionTimeProperty: ClassVar[DependencyProperty]
    Navigating: Event
    """It is about to navigate. A handler can cancel that."""
    NavigatingEvent: ClassVar[DependencyProperty]
    Navigated: Event
    """It has come to a page."""
    NavigatedEvent: ClassVar[DependencyProperty]
    NavigationFailed: Event
    """A page's file is missing or broken."""
    NavigationFailedEvent: ClassVar[DependencyProperty]
    FragmentNavigation: Event
    """The address has a new `#fragment`."""
    FragmentNavigationEvent: ClassVar[DependencyProperty]
    UriMapper: _Property[Any, footlight.UriMapper | None]
    """Turns addresses into those of files."""
    UriMapperProperty: ClassVar[DependencyProperty]
    def Navigate(self, uri: str, replace: bool = ...) -> bool:
        """Shows a page. With `replace`, the current one is not remembered."""
    def GoBack(self) -> None:
        """Closes the topmost overlay, or else shows the page before."""
    def GoForward(self) -> None:
        """Shows the page that it has come back from."""
    def Refresh(self) -> None:
        """Makes the current page anew."""
    def StopLoading(self) -> None:
        """Drops a navigation that has not begun."""
    def RemoveBackEntry(self) -> None:
        """Forgets the page before."""
    def ClearHistory(self) -> None:
        """Forgets all pages but those that it shows."""
    @property
    def Content(self) -> Any:
        """The page that it shows, or else the topmost overlay."""

class Navigation:
    """What buttons and pages ask of a `Frame`."""
    Transition: str
    """On a page, the transition to it and back from it, in place of the frame's."""
    TransitionProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTransition(target: DependencyObject) -> str: ...
    @staticmethod
    def SetTransition(target: DependencyObject, value: str) -> None: ...
    Uri: str
    """On a button, the page that a click shows."""
    UriProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetUri(target: DependencyObject) -> str: ...
    @staticmethod
    def SetUri(target: DependencyObject, value: str) -> None: ...
    GoesBack: bool
    """On a button, whether a click goes back."""
    GoesBackProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetGoesBack(target: DependencyObject) -> bool: ...
    @staticmethod
    def SetGoesBack(target: DependencyObject, value: bool) -> None: ...

class UriMapper(DependencyObject):
    """Gives pages short addresses."""
    UriMappings: _Property[Collection, Iterable[Any]]
    """The first that fits is used."""
    UriMappingsProperty: ClassVar[DependencyProperty]

class UriMapping(DependencyObject):
    """One rule of a `UriMapper`."""
    Uri: str
    """An address, in which `{name}` stands for any text."""
    UriProperty: ClassVar[DependencyProperty]
    MappedUri: str
    """What it becomes, with the same `{name}`s."""
    MappedUriProperty: ClassVar[DependencyProperty]

class PhoneApplicationPage(Page):
    """Windows Phone's page."""
    OrientationProperty: ClassVar[DependencyProperty]
    SupportedOrientationsProperty: ClassVar[DependencyProperty]

class Languages(Canvas):
    """The game's languages, for bindings to read and switch. It draws nothing."""
    Current: str
    """The language's tag. Setting it switches."""
    CurrentProperty: ClassVar[DependencyProperty]
    SelectedIndex: int
    """Its place among `Names`. Setting it switches."""
    SelectedIndexProperty: ClassVar[DependencyProperty]
    Names: Any
    """What each language calls itself, in its message `language-name`, to read."""
    NamesProperty: ClassVar[DependencyProperty]
    Default: str
    """The language that has every message."""
    DefaultProperty: ClassVar[DependencyProperty]
    Folder: str
    """Where the `.ftl` files are."""
    FolderProperty: ClassVar[DependencyProperty]
    Changed: Event
    """The language has been switched."""
    ChangedEvent: ClassVar[DependencyProperty]
    def Next(self) -> None:
        """Switches to the next language."""

class SoundBus(Canvas):
    """The volume of the sounds on the bus that has its `Name`. That outlasts it. It draws nothing."""
    Volume: float
    """From 0 to 1. Unless it is given, it starts as the bus has it."""
    VolumeProperty: ClassVar[DependencyProperty]
    IsMuted: bool
    """Whether its sounds play on in silence."""
    IsMutedProperty: ClassVar[DependencyProperty]

class Visibility:
    Visible: ClassVar[str]
    Collapsed: ClassVar[str]
    Hidden: ClassVar[str]

class HorizontalAlignment:
    Stretch: ClassVar[str]
    Left: ClassVar[str]
    Center: ClassVar[str]
    Right: ClassVar[str]

class VerticalAlignment:
    Stretch: ClassVar[str]
    Top: ClassVar[str]
    Center: ClassVar[str]
    Bottom: ClassVar[str]

class BlendMode:
    Normal: ClassVar[str]
    Add: ClassVar[str]
    Multiply: ClassVar[str]
    Screen: ClassVar[str]

class Cursor:
    Default: ClassVar[str]
    Arrow: ClassVar[str]
    Hand: ClassVar[str]
    Wait: ClassVar[str]
    IBeam: ClassVar[str]
    Cross: ClassVar[str]
    Help: ClassVar[str]
    No: ClassVar[str]
    SizeAll: ClassVar[str]
    SizeNS: ClassVar[str]
    SizeWE: ClassVar[str]
    SizeNESW: ClassVar[str]
    SizeNWSE: ClassVar[str]
    Stylus: ClassVar[str]
    Eraser: ClassVar[str]

class FlowDirection:
    LeftToRight: ClassVar[str]
    RightToLeft: ClassVar[str]

class EdgeMode:
    Unspecified: ClassVar[str]
    Aliased: ClassVar[str]

class BitmapScalingMode:
    Unspecified: ClassVar[str]
    Linear: ClassVar[str]
    LowQuality: ClassVar[str]
    HighQuality: ClassVar[str]
    Fant: ClassVar[str]
    NearestNeighbor: ClassVar[str]

class Orientation:
    Vertical: ClassVar[str]
    Horizontal: ClassVar[str]

class Dock:
    Left: ClassVar[str]
    Top: ClassVar[str]
    Right: ClassVar[str]
    Bottom: ClassVar[str]

class Stretch:
    Fill: ClassVar[str]
    Uniform: ClassVar[str]
    UniformToFill: ClassVar[str]

class StretchDirection:
    Both: ClassVar[str]
    UpOnly: ClassVar[str]
    DownOnly: ClassVar[str]

class PenLineCap:
    Flat: ClassVar[str]
    Square: ClassVar[str]
    Round: ClassVar[str]
    Triangle: ClassVar[str]

class PenLineJoin:
    Miter: ClassVar[str]
    Bevel: ClassVar[str]
    Round: ClassVar[str]

class FillRule:
    EvenOdd: ClassVar[str]
    Nonzero: ClassVar[str]

class SweepDirection:
    Counterclockwise: ClassVar[str]
    Clockwise: ClassVar[str]

class GeometryCombineMode:
    Union: ClassVar[str]
    Intersect: ClassVar[str]
    Xor: ClassVar[str]
    Exclude: ClassVar[str]

class BrushMappingMode:
    RelativeToBoundingBox: ClassVar[str]
    Absolute: ClassVar[str]

class GradientSpreadMethod:
    Pad: ClassVar[str]
    Reflect: ClassVar[str]
    Repeat: ClassVar[str]

class ColorInterpolationMode:
    SRgbLinearInterpolation: ClassVar[str]
    ScRgbLinearInterpolation: ClassVar[str]

class AlignmentX:
    Left: ClassVar[str]
    Center: ClassVar[str]
    Right: ClassVar[str]

class AlignmentY:
    Top: ClassVar[str]
    Center: ClassVar[str]
    Bottom: ClassVar[str]

class TileMode:
    Tile: ClassVar[str]
    FlipX: ClassVar[str]
    FlipY: ClassVar[str]
    FlipXY: ClassVar[str]

class FontWeight:
    Normal: ClassVar[str]
    Thin: ClassVar[str]
    ExtraLight: ClassVar[str]
    UltraLight: ClassVar[str]
    Light: ClassVar[str]
    Regular: ClassVar[str]
    Medium: ClassVar[str]
    SemiBold: ClassVar[str]
    DemiBold: ClassVar[str]
    Bold: ClassVar[str]
    ExtraBold: ClassVar[str]
    UltraBold: ClassVar[str]
    Black: ClassVar[str]
    Heavy: ClassVar[str]
    ExtraBlack: ClassVar[str]

class FontStyle:
    Normal: ClassVar[str]
    Italic: ClassVar[str]
    Oblique: ClassVar[str]

class FontStretch:
    Normal: ClassVar[str]
    UltraCondensed: ClassVar[str]
    ExtraCondensed: ClassVar[str]
    Condensed: ClassVar[str]
    SemiCondensed: ClassVar[str]
    Medium: ClassVar[str]
    SemiExpanded: ClassVar[str]
    Expanded: ClassVar[str]
    ExtraExpanded: ClassVar[str]
    UltraExpanded: ClassVar[str]

class TextDecorations:
    Underline: ClassVar[str]
    Strikethrough: ClassVar[str]

class TextAlignment:
    Left: ClassVar[str]
    Center: ClassVar[str]
    Right: ClassVar[str]
    Justify: ClassVar[str]

class TextWrapping:
    NoWrap: ClassVar[str]
    Wrap: ClassVar[str]
    WrapWithOverflow: ClassVar[str]

class TextTrimming:
    WordEllipsis: ClassVar[str]
    CharacterEllipsis: ClassVar[str]

class LineStackingStrategy:
    MaxHeight: ClassVar[str]
    BlockLineHeight: ClassVar[str]

class FillBehavior:
    HoldEnd: ClassVar[str]
    Stop: ClassVar[str]

class EasingMode:
    EaseOut: ClassVar[str]
    EaseIn: ClassVar[str]
    EaseInOut: ClassVar[str]

class PathAnimationSource:
    X: ClassVar[str]
    Y: ClassVar[str]
    Angle: ClassVar[str]

class HandoffBehavior:
    SnapshotAndReplace: ClassVar[str]
    Compose: ClassVar[str]

class TimeSeekOrigin:
    BeginTime: ClassVar[str]
    Duration: ClassVar[str]

class BindingMode:
    Default: ClassVar[str]
    OneWay: ClassVar[str]
    TwoWay: ClassVar[str]
    OneTime: ClassVar[str]
    OneWayToSource: ClassVar[str]

class UpdateSourceTrigger:
    Default: ClassVar[str]
    PropertyChanged: ClassVar[str]
    LostFocus: ClassVar[str]
    Explicit: ClassVar[str]

class ClickMode:
    Release: ClassVar[str]
    Press: ClassVar[str]
    Hover: ClassVar[str]

class ScrollBarVisibility:
    Disabled: ClassVar[str]
    Auto: ClassVar[str]
    Hidden: ClassVar[str]
    Visible: ClassVar[str]

class CharacterCasing:
    Normal: ClassVar[str]
    Lower: ClassVar[str]
    Upper: ClassVar[str]

class Clock:
    World: ClassVar[str]
    Real: ClassVar[str]

class TabNavigation:
    Continue: ClassVar[str]
    Local: ClassVar[str]
    Cycle: ClassVar[str]
    Contained: ClassVar[str]
    Once: ClassVar[str]

class NineGridMode:
    Stretch: ClassVar[str]
    Tile: ClassVar[str]

class NavigationCacheMode:
    Disabled: ClassVar[str]
    Required: ClassVar[str]
    Enabled: ClassVar[str]

class LoadedBehavior:
    Play: ClassVar[str]
    Manual: ClassVar[str]
    Pause: ClassVar[str]
    Stop: ClassVar[str]
    Close: ClassVar[str]

class Comparison:
    Equal: ClassVar[str]
    NotEqual: ClassVar[str]
    LessThan: ClassVar[str]
    LessThanOrEqual: ClassVar[str]
    GreaterThan: ClassVar[str]
    GreaterThanOrEqual: ClassVar[str]

class ControlStoryboardOption:
    Play: ClassVar[str]
    Stop: ClassVar[str]
    TogglePlayPause: ClassVar[str]
    Pause: ClassVar[str]
    Resume: ClassVar[str]
    SkipToFill: ClassVar[str]

class Mode:
    FindAncestor: ClassVar[str]
    Self: ClassVar[str]
    TemplatedParent: ClassVar[str]

class TickPlacement:
    TopLeft: ClassVar[str]
    BottomRight: ClassVar[str]
    Both: ClassVar[str]

class SelectionMode:
    Single: ClassVar[str]
    Multiple: ClassVar[str]
    Extended: ClassVar[str]

class StyleSimulations:
    BoldSimulation: ClassVar[str]
    ItalicSimulation: ClassVar[str]
    BoldItalicSimulation: ClassVar[str]

class Placement:
    Mouse: ClassVar[str]
    Top: ClassVar[str]
    Bottom: ClassVar[str]
    Left: ClassVar[str]
    Right: ClassVar[str]
    Center: ClassVar[str]
    MousePoint: ClassVar[str]
    Absolute: ClassVar[str]
    AbsolutePoint: ClassVar[str]
    Relative: ClassVar[str]
    RelativePoint: ClassVar[str]
    Custom: ClassVar[str]

class FiredOn:
    KeyDown: ClassVar[str]
    KeyUp: ClassVar[str]

class Body:
    Static: ClassVar[str]
    Dynamic: ClassVar[str]
    Kinematic: ClassVar[str]
    Character: ClassVar[str]

class Kind:
    Pin: ClassVar[str]
    Weld: ClassVar[str]
    Spring: ClassVar[str]
    Rope: ClassVar[str]
    Slider: ClassVar[str]
    Wheel: ClassVar[str]

class Device:
    Keyboard: ClassVar[str]
    Gamepad: ClassVar[str]
    Touch: ClassVar[str]

class Scaling:
    Auto: ClassVar[str]
    Uniform: ClassVar[str]
    Integer: ClassVar[str]

class Transition:
    Fade: ClassVar[str]
    CrossFade: ClassVar[str]
    Slide: ClassVar[str]
    Zoom: ClassVar[str]
    Custom: ClassVar[str]

class Cursors:
    Default: ClassVar[str]
    Arrow: ClassVar[str]
    Hand: ClassVar[str]
    Wait: ClassVar[str]
    IBeam: ClassVar[str]
    Cross: ClassVar[str]
    Help: ClassVar[str]
    No: ClassVar[str]
    SizeAll: ClassVar[str]
    SizeNS: ClassVar[str]
    SizeWE: ClassVar[str]
    SizeNESW: ClassVar[str]
    SizeNWSE: ClassVar[str]
    Stylus: ClassVar[str]
    Eraser: ClassVar[str]

class FontWeights:
    Normal: ClassVar[str]
    Thin: ClassVar[str]
    ExtraLight: ClassVar[str]
    UltraLight: ClassVar[str]
    Light: ClassVar[str]
    Regular: ClassVar[str]
    Medium: ClassVar[str]
    SemiBold: ClassVar[str]
    DemiBold: ClassVar[str]
    Bold: ClassVar[str]
    ExtraBold: ClassVar[str]
    UltraBold: ClassVar[str]
    Black: ClassVar[str]
    Heavy: ClassVar[str]
    ExtraBlack: ClassVar[str]

class FontStyles:
    Normal: ClassVar[str]
    Italic: ClassVar[str]
    Oblique: ClassVar[str]

class Key:
    A: ClassVar[str]
    B: ClassVar[str]
    C: ClassVar[str]
    D: ClassVar[str]
    E: ClassVar[str]
    F: ClassVar[str]
    G: ClassVar[str]
    H: ClassVar[str]
    I: ClassVar[str]
    J: ClassVar[str]
    K: ClassVar[str]
    L: ClassVar[str]
    M: ClassVar[str]
    N: ClassVar[str]
    O: ClassVar[str]
    P: ClassVar[str]
    Q: ClassVar[str]
    R: ClassVar[str]
    S: ClassVar[str]
    T: ClassVar[str]
    U: ClassVar[str]
    V: ClassVar[str]
    W: ClassVar[str]
    X: ClassVar[str]
    Y: ClassVar[str]
    Z: ClassVar[str]
    D0: ClassVar[str]
    D1: ClassVar[str]
    D2: ClassVar[str]
    D3: ClassVar[str]
    D4: ClassVar[str]
    D5: ClassVar[str]
    D6: ClassVar[str]
    D7: ClassVar[str]
    D8: ClassVar[str]
    D9: ClassVar[str]
    F1: ClassVar[str]
    F2: ClassVar[str]
    F3: ClassVar[str]
    F4: ClassVar[str]
    F5: ClassVar[str]
    F6: ClassVar[str]
    F7: ClassVar[str]
    F8: ClassVar[str]
    F9: ClassVar[str]
    F10: ClassVar[str]
    F11: ClassVar[str]
    F12: ClassVar[str]
    Left: ClassVar[str]
    Right: ClassVar[str]
    Up: ClassVar[str]
    Down: ClassVar[str]
    Space: ClassVar[str]
    Enter: ClassVar[str]
    Escape: ClassVar[str]
    Tab: ClassVar[str]
    Back: ClassVar[str]
    Insert: ClassVar[str]
    Delete: ClassVar[str]
    Home: ClassVar[str]
    End: ClassVar[str]
    PageUp: ClassVar[str]
    PageDown: ClassVar[str]
    LeftShift: ClassVar[str]
    RightShift: ClassVar[str]
    LeftCtrl: ClassVar[str]
    RightCtrl: ClassVar[str]
    LeftAlt: ClassVar[str]
    RightAlt: ClassVar[str]
    LeftMeta: ClassVar[str]
    RightMeta: ClassVar[str]
    CapsLock: ClassVar[str]
    NumLock: ClassVar[str]
    ScrollLock: ClassVar[str]
    PrintScreen: ClassVar[str]
    Pause: ClassVar[str]
    Menu: ClassVar[str]
    Minus: ClassVar[str]
    Equal: ClassVar[str]
    Comma: ClassVar[str]
    Period: ClassVar[str]
    Slash: ClassVar[str]
    Backslash: ClassVar[str]
    Semicolon: ClassVar[str]
    Quote: ClassVar[str]
    Backquote: ClassVar[str]
    LeftBracket: ClassVar[str]
    RightBracket: ClassVar[str]
    IntlBackslash: ClassVar[str]
    NumPad0: ClassVar[str]
    NumPad1: ClassVar[str]
    NumPad2: ClassVar[str]
    NumPad3: ClassVar[str]
    NumPad4: ClassVar[str]
    NumPad5: ClassVar[str]
    NumPad6: ClassVar[str]
    NumPad7: ClassVar[str]
    NumPad8: ClassVar[str]
    NumPad9: ClassVar[str]
    Add: ClassVar[str]
    Subtract: ClassVar[str]
    Multiply: ClassVar[str]
    Divide: ClassVar[str]
    Decimal: ClassVar[str]
    NumPadEnter: ClassVar[str]
    Alt: ClassVar[str]
    Ctrl: ClassVar[str]
    Shift: ClassVar[str]
    Windows: ClassVar[str]

class MouseButton:
    Left: ClassVar[str]
    Right: ClassVar[str]
    Middle: ClassVar[str]
    Back: ClassVar[str]
    Forward: ClassVar[str]

class GamepadButton:
    South: ClassVar[str]
    East: ClassVar[str]
    West: ClassVar[str]
    North: ClassVar[str]
    Up: ClassVar[str]
    Down: ClassVar[str]
    Left: ClassVar[str]
    Right: ClassVar[str]
    LeftBumper: ClassVar[str]
    RightBumper: ClassVar[str]
    LeftTrigger: ClassVar[str]
    RightTrigger: ClassVar[str]
    LeftStick: ClassVar[str]
    RightStick: ClassVar[str]
    Select: ClassVar[str]
    Start: ClassVar[str]

class GamepadAxis:
    LeftX: ClassVar[str]
    LeftY: ClassVar[str]
    RightX: ClassVar[str]
    RightY: ClassVar[str]
    LeftTrigger: ClassVar[str]
    RightTrigger: ClassVar[str]

class ClockState:
    Active: ClassVar[str]
    Filling: ClassVar[str]
    Stopped: ClassVar[str]

class NavigationMode:
    New: ClassVar[str]
    Back: ClassVar[str]
    Forward: ClassVar[str]
    Refresh: ClassVar[str]

class UriKind:
    Relative: ClassVar[str]
    Absolute: ClassVar[str]
    RelativeOrAbsolute: ClassVar[str]

UIElement = Element
FrameworkElement = Element
