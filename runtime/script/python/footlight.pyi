"""What Footlight gives to scripts. Keep this file beside them, for editors and type checkers."""

# Written from the property table: `footlight stub` prints it.
# mypy: disable-error-code="assignment,override,misc"
# ruff: noqa
# fmt: off

from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Generic, Self, TypeVar

import footlight

_Get = TypeVar("_Get")
_Set = TypeVar("_Set")

class _Property(Generic[_Get, _Set]):
    def __get__(self, target: object, owner: object = ...) -> _Get: ...
    def __set__(self, target: object, value: _Set | str) -> None: ...

class DependencyProperty:
    """A property or event, for `GetValue`, `SetValue` and `AddHandler`."""

class _Value:
    """Fields that compare, print and unpack in order."""
    def __iter__(self) -> Iterator[Any]: ...
    def __eq__(self, other: object) -> bool: ...
    def __hash__(self) -> int: ...

class Vector(_Value):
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

class Point(_Value):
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

class Size(_Value):
    """A width and a height."""
    Width: float
    Height: float
    def __init__(self, width: float = 0.0, height: float = 0.0) -> None: ...

class Rect(_Value):
    """An upright rectangle."""
    X: float
    Y: float
    Width: float
    Height: float
    def __init__(self, x: float = 0.0, y: float = 0.0, width: float = 0.0, height: float = 0.0) -> None: ...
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
    def Contains(self, point: Point) -> bool: ...
    def IntersectsWith(self, other: Rect) -> bool:
        """Whether the two overlap. Rectangles that only touch do not."""
    def Inflated(self, margin: float) -> Rect: ...

class Thickness(_Value):
    """Four sides, from one, two or four numbers."""
    Left: float
    Top: float
    Right: float
    Bottom: float
    def __init__(self, *sides: float) -> None: ...

def CornerRadius(*corners: float) -> Thickness:
    """Four radii, clockwise from the top left, from one or four numbers."""

class Matrix(_Value):
    """An affine map. With no arguments it changes nothing."""
    M11: float
    M12: float
    M21: float
    M22: float
    OffsetX: float
    OffsetY: float
    def __init__(self, *parts: float) -> None: ...
    def Transform(self, point: Point) -> Point: ...
    def TransformBounds(self, rect: Rect) -> Rect: ...

class Color(_Value):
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
    def __str__(self) -> str: ...

class _Colors:
    """The named colours, as in `Colors.Gold`."""
    def __getattr__(self, name: str) -> Color: ...

Colors: _Colors

Brushes: _Colors

class TimeSpan(_Value):
    """A length of time. Wherever one is taken, so is a number of seconds."""
    TotalSeconds: float
    Zero: ClassVar[TimeSpan]
    def __init__(self, hours: float, minutes: float, seconds: float, *more: float) -> None:
        """From hours, minutes and seconds; or from days, hours, minutes, seconds and perhaps milliseconds."""
    @staticmethod
    def FromSeconds(seconds: float) -> TimeSpan: ...
    @staticmethod
    def FromMilliseconds(milliseconds: float) -> TimeSpan: ...
    @staticmethod
    def FromMinutes(minutes: float) -> TimeSpan: ...
    @property
    def TotalMilliseconds(self) -> float: ...
    def __float__(self) -> float: ...
    def __add__(self, other: TimeSpan) -> TimeSpan: ...
    def __sub__(self, other: TimeSpan) -> TimeSpan: ...
    def __lt__(self, other: TimeSpan) -> bool: ...
    def __le__(self, other: TimeSpan) -> bool: ...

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

class Event:
    """Takes handlers with `+=` and `-=`. Each is called as `handler(sender, args)`."""
    def __init__(self) -> None: ...
    def __iadd__(self, handler: Callable[[Any, Any], object]) -> Self: ...
    def __isub__(self, handler: Callable[[Any, Any], object]) -> Self: ...
    def __call__(self, sender: Any = None, args: Any = None) -> None:
        """Raises an event of the script's own."""

class EventArgs:
    """The details of an event. Those that do not apply to it are None."""
    Handled: bool
    OriginalSource: Any
    Other: Any
    Position: Point | Any
    Button: str | Any
    Delta: float | Any
    Key: str | Any
    IsRepeat: bool
    Text: str | Any
    TouchId: int | Any
    PreviousSize: Size | Any
    NewSize: Size | Any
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

class Collection:
    """A list that a property holds, such as a group's transforms or a polygon's points."""
    def __init__(self, owner: Any, member: Any) -> None: ...
    @property
    def Count(self) -> int: ...
    def Add(self, item: Any) -> None: ...
    def Insert(self, index: int, item: Any) -> None: ...
    def Remove(self, item: Any) -> bool:
        """Takes an item out, and says whether it was there."""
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

class UIElementCollection(Collection):
    """A panel's children. One that is taken out can be added again, and is freed once no script refers to it."""
    def Add(self, item: Any) -> None: ...
    def Insert(self, index: int, item: Any) -> None: ...
    def Remove(self, item: Any) -> bool: ...
    def RemoveAt(self, index: int) -> None: ...
    def __len__(self) -> int: ...
    def __contains__(self, item: Any) -> bool: ...
    def __getitem__(self, index: Any) -> Any: ...
    def __setitem__(self, index: int, item: Any) -> None: ...

class ResourceDictionary:
    """An element's resources. Reading a key looks in its ancestors' too."""
    def __init__(self, owner: Any) -> None: ...
    def Add(self, key: str, value: Any) -> None: ...
    def Remove(self, key: str) -> bool: ...
    def Contains(self, key: str) -> bool: ...
    def __contains__(self, key: str) -> bool: ...
    def __getitem__(self, key: str) -> Any: ...
    def __setitem__(self, key: str, value: Any) -> None: ...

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

class _Keyboard:
    """Keys are words of Key. A press is seen in one frame, and in one fixed update."""
    def IsKeyDown(self, key: str) -> bool: ...
    def WasPressed(self, key: str) -> bool: ...
    def WasReleased(self, key: str) -> bool: ...
    def Axis(self, negative: str, positive: str) -> float:
        """-1, 0 or 1, from a pair of keys."""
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

class Routine:
    """A generator that Game.Run is stepping."""
    def __init__(self, steps: Iterator[Any]) -> None: ...
    @property
    def IsRunning(self) -> bool: ...
    def Stop(self) -> None: ...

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
    def SetTitle(self, title: str) -> None: ...
    def Exit(self) -> None:
        """Ends the run after this frame."""
    def Every(self, seconds: TimeSpan | float, action: Callable[[], object]) -> DispatcherTimer:
        """Calls `action()` at an interval, at most once a frame, until the timer is stopped."""
    def After(self, seconds: TimeSpan | float, action: Callable[[], object]) -> DispatcherTimer:
        """Calls `action()` once, unless the timer is stopped first."""
    def Run(self, steps: Iterator[Any]) -> Routine:
        """Steps a generator. It yields seconds to wait, a storyboard to play to its end, or None for a frame."""
    def ReadText(self, path: str) -> str:
        """The text of an asset."""

Game: _Game

class _Application:
    """Silverlight's way to the root: `Application.Current.RootVisual`."""
    @property
    def Current(self) -> _Application: ...
    @property
    def RootVisual(self) -> Any: ...
    @property
    def Resources(self) -> Any: ...

Application: _Application

class Voice:
    """A sound that is being played."""
    def __init__(self, native: Any) -> None: ...
    @property
    def IsPlaying(self) -> bool: ...
    def Stop(self) -> None: ...
    def SetVolume(self, volume: float) -> None: ...
    def SetPan(self, pan: float) -> None: ...
    def SetPitch(self, pitch: float) -> None: ...

class Sound:
    """An MP3, Ogg Vorbis or WAV asset, which is decoded only once."""
    def __init__(self, path: str) -> None: ...
    def Play(self, volume: float = 1.0, pan: float = 0.0, pitch: float = 1.0, loop: bool = False) -> Voice:
        """Plays it over whatever else is playing. Pan runs from -1 on the left to 1 on the right."""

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

class Circle:
    """The part of a sprite that collides."""
    Center: Point
    Radius: float
    def __init__(self, center: Point, radius: float) -> None: ...
    def Contains(self, point: Point) -> bool: ...
    def IntersectsWith(self, other: Circle) -> bool:
        """Whether the two overlap. Circles that only touch do not."""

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

class DependencyObject:
    """What every object has."""
    Name: str
    """The name that finds it in its scope. `x:Name` is the same."""
    NameProperty: ClassVar[DependencyProperty]
    def __init__(self, **properties: Any) -> None:
        """Makes an object that is not yet part of anything, and sets these properties."""
    def FindName(self, name: str) -> Any:
        """The object of this name in the nearest scope, or None. Each loaded fragment has its own."""
    def GetValue(self, property: DependencyProperty | str) -> Any:
        """Reads a property, such as `Canvas.LeftProperty`, or a path, such as "Fill.Color"."""
    def SetValue(self, property: DependencyProperty | str, value: Any) -> None: ...
    def ClearValue(self, property: DependencyProperty) -> None:
        """Returns a property to its inherited or default value."""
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
    FlowDirection: str
    """The direction of text, and which side `TextAlignment` calls left. Panels are not mirrored."""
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
    ToolTipProperty: ClassVar[DependencyProperty]
    CacheModeProperty: ClassVar[DependencyProperty]
    SnapsToDevicePixelsProperty: ClassVar[DependencyProperty]
    LanguageProperty: ClassVar[DependencyProperty]
    AllowDropProperty: ClassVar[DependencyProperty]
    @property
    def Parent(self) -> Any:
        """The element that holds it, or None."""
    @property
    def Tag(self) -> Any:
        """Any value, for the game's own use."""
    @Tag.setter
    def Tag(self, value: Any) -> None: ...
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
    """Settings for drawing that descendants inherit."""
    BitmapScalingMode: str
    """`NearestNeighbor` keeps pixel art square."""
    BitmapScalingModeProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetBitmapScalingMode(target: DependencyObject) -> str: ...
    @staticmethod
    def SetBitmapScalingMode(target: DependencyObject, value: str) -> None: ...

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
    """A PNG, JPEG, GIF or BMP file, or an `ImageSource`."""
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
    """The `Label` of the sheet's animation that it plays. A change starts that from its beginning."""
    AnimationProperty: ClassVar[DependencyProperty]
    FlipX: bool
    """Mirrors the bitmap left to right."""
    FlipXProperty: ClassVar[DependencyProperty]
    FlipY: bool
    """Mirrors the bitmap top to bottom."""
    FlipYProperty: ClassVar[DependencyProperty]
    Tint: _Property[Color, Color]
    """Multiplies the bitmap's colours, after any swaps."""
    TintProperty: ClassVar[DependencyProperty]
    ColorSwaps: _Property[Collection, Iterable[Any]]
    """Up to four replacements of the bitmap's colours. A pixel takes the first that matches it."""
    ColorSwapsProperty: ClassVar[DependencyProperty]
    AnimationCompleted: Event
    """An animation that does not loop has ended."""
    AnimationCompletedEvent: ClassVar[DependencyProperty]

class UnknownElement(Panel):
    """Stands in for an element that Footlight does not implement, and keeps its name, box and children."""

class TextBlock(Element):
    """Lines of text."""
    Text: str
    """Plain text. Setting it replaces the inlines."""
    TextProperty: ClassVar[DependencyProperty]
    Inlines: _Property[Collection, Iterable[Any]]
    """Text in several styles."""
    InlinesProperty: ClassVar[DependencyProperty]
    FontFamily: str
    """Families in order of choice, split by commas. `file.ttf#Family` loads a file."""
    FontFamilyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontFamily(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontFamily(target: DependencyObject, value: str) -> None: ...
    FontSize: float
    """The em size in pixels."""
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
    Background: _Property[Any, Brush | Color | None]
    """Paints its own box."""
    BackgroundProperty: ClassVar[DependencyProperty]
    Padding: _Property[Thickness, Thickness | tuple[float, float, float, float]]
    """Room kept free around the content."""
    PaddingProperty: ClassVar[DependencyProperty]

class Inline(DependencyObject):
    """A piece of a `TextBlock`. Markup also calls it `TextElement`."""
    FontFamily: str
    """Families in order of choice, split by commas. `file.ttf#Family` loads a file."""
    FontFamilyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontFamily(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontFamily(target: DependencyObject, value: str) -> None: ...
    FontSize: float
    """The em size in pixels."""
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

class Run(Inline):
    """Text in one style."""
    Text: str
    """The text."""
    TextProperty: ClassVar[DependencyProperty]

class LineBreak(Inline):
    """Starts a new line."""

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
    """An element with a frame and a font for its content."""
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
    """Families in order of choice, split by commas. `file.ttf#Family` loads a file."""
    FontFamilyProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetFontFamily(target: DependencyObject) -> str: ...
    @staticmethod
    def SetFontFamily(target: DependencyObject, value: str) -> None: ...
    FontSize: float
    """The em size in pixels."""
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

class UserControl(Control):
    """The usual root of a Silverlight page."""
    Content: _Property[Any, Element | None]
    """What it holds."""
    ContentProperty: ClassVar[DependencyProperty]

class Page(UserControl):
    """A root with a title."""
    Title: str
    """The window's title, when this is the root."""
    TitleProperty: ClassVar[DependencyProperty]
    WindowTitle: str
    """The window's title, in place of `Title`."""
    WindowTitleProperty: ClassVar[DependencyProperty]

class Window(UserControl):
    """The usual root of a WPF program. It fills the window, which starts at its `Width` and `Height`."""
    WindowStartupLocationProperty: ClassVar[DependencyProperty]
    ResizeModeProperty: ClassVar[DependencyProperty]
    SizeToContentProperty: ClassVar[DependencyProperty]
    WindowStyleProperty: ClassVar[DependencyProperty]
    IconProperty: ClassVar[DependencyProperty]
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
    def Transform(self, point: Point) -> Point: ...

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

class DrawingBrush(TileBrush):
    """Paints with a drawing."""
    Drawing: _Property[Any, footlight.Drawing | None]
    """The drawing."""
    DrawingProperty: ClassVar[DependencyProperty]

class ImageSource(DependencyObject):
    """A picture."""

class BitmapImage(ImageSource):
    """An image file."""
    UriSource: Any
    """The file."""
    UriSourceProperty: ClassVar[DependencyProperty]
    CreateOptionsProperty: ClassVar[DependencyProperty]
    CacheOptionProperty: ClassVar[DependencyProperty]
    def __init__(self, path: str | None = None, /, **properties: Any) -> None: ...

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

class Effect(DependencyObject):
    """Changes the finished picture of an element."""

class BlurEffect(Effect):
    """A Gaussian blur."""
    Radius: float
    """How far a pixel spreads."""
    RadiusProperty: ClassVar[DependencyProperty]
    RenderingBiasProperty: ClassVar[DependencyProperty]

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
    MediaOpened: Event
    """Its source has been decoded."""
    MediaOpenedEvent: ClassVar[DependencyProperty]
    MediaEnded: Event
    """It has played to its end."""
    MediaEndedEvent: ClassVar[DependencyProperty]
    MediaFailed: Event
    """Its source cannot be read or decoded."""
    MediaFailedEvent: ClassVar[DependencyProperty]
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

class EventTrigger(DependencyObject):
    """Takes actions when an event is raised."""
    RoutedEvent: str
    """The event. An owner before its name is ignored."""
    RoutedEventProperty: ClassVar[DependencyProperty]
    SourceName: str
    """The name of the element to listen to, if not the trigger's own."""
    SourceNameProperty: ClassVar[DependencyProperty]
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

class ToolTipService:
    """Accepted for the sake of existing markup."""
    ToolTipProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetToolTip(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetToolTip(target: DependencyObject, value: Any) -> None: ...
    PlacementProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetPlacement(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetPlacement(target: DependencyObject, value: Any) -> None: ...
    PlacementTargetProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetPlacementTarget(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetPlacementTarget(target: DependencyObject, value: Any) -> None: ...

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

class KeyboardNavigation:
    """Accepted for the sake of existing markup."""
    TabNavigationProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetTabNavigation(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetTabNavigation(target: DependencyObject, value: Any) -> None: ...
    DirectionalNavigationProperty: ClassVar[DependencyProperty]
    @staticmethod
    def GetDirectionalNavigation(target: DependencyObject) -> Any: ...
    @staticmethod
    def SetDirectionalNavigation(target: DependencyObject, value: Any) -> None: ...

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

class Clock:
    World: ClassVar[str]
    Real: ClassVar[str]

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

class UriKind:
    Relative: ClassVar[str]
    Absolute: ClassVar[str]
    RelativeOrAbsolute: ClassVar[str]

UIElement = Element
FrameworkElement = Element
