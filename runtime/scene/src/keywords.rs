//! Properties whose value is one of a few words.

use crate::{Kind, PropertyType, Value};

macro_rules! keywords {
    ($($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* })*) => {
        /// Each enumeration's name and words.
        pub(crate) const ALL: &[(&str, &[&str])] = &[$((stringify!($name), &[$(stringify!($variant),)*]),)*];
    $(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", stringify!($variant), "`")] $(#[$variant_doc])* $variant,)*
        }

        impl PropertyType for $name {
            const KIND: Kind = Kind::Keyword(&[$(stringify!($variant),)*]);

            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    $(Value::Keyword(stringify!($variant)) => Some(Self::$variant),)*
                    _ => None,
                }
            }

            fn fallback() -> Self {
                [$(Self::$variant,)*][0]
            }
        }

        impl From<$name> for Value {
            fn from(keyword: $name) -> Self {
                Self::Keyword(match keyword { $($name::$variant => stringify!($variant),)* })
            }
        }
    )*};
}

keywords! {
    /// Whether an element is drawn.
    Visibility {
        Visible,
        /// takes no room in layout.
        Collapsed,
        /// keeps its room.
        Hidden,
    }
    /// Where an element sits across the room that its parent gives it.
    HorizontalAlignment { Stretch, Left, Center, Right, }
    /// Where an element sits down the room that its parent gives it.
    VerticalAlignment { Stretch, Top, Center, Bottom, }
    /// How an element's colours combine with what is behind it.
    BlendMode { Normal, Add, Multiply, Screen, }
    /// The shape of the mouse pointer.
    Cursor { Default, Arrow, Hand, Wait, IBeam, Cross, Help, No, SizeAll, SizeNS, SizeWE, SizeNESW, SizeNWSE, Stylus, Eraser, None, }
    /// The direction that text reads in.
    FlowDirection { LeftToRight, RightToLeft, }
    /// How a bitmap is sampled. All but `NearestNeighbor` are smooth.
    BitmapScalingMode { Unspecified, Linear, LowQuality, HighQuality, Fant, NearestNeighbor, }
    /// The direction that a panel stacks its children in.
    Orientation { Vertical, Horizontal, }
    /// The side of a `DockPanel` that a child takes.
    Dock { Left, Top, Right, Bottom, }
    /// How content is fitted to a box.
    Stretch {
        /// keeps its own size.
        None,
        /// fills the box, and may distort.
        Fill,
        /// is as large as fits.
        Uniform,
        /// covers the box, and is cut off.
        UniformToFill,
    }
    /// Which way a `Viewbox` may scale.
    StretchDirection { Both, UpOnly, DownOnly, }
    /// The shape of a stroke's end.
    PenLineCap { Flat, Square, Round, Triangle, }
    /// The shape of a stroke's corner.
    PenLineJoin { Miter, Bevel, Round, }
    /// Which parts of a figure that crosses itself are inside.
    FillRule { EvenOdd, Nonzero, }
    /// Which way an arc turns.
    SweepDirection { Counterclockwise, Clockwise, }
    /// How a `CombinedGeometry` joins its two parts.
    GeometryCombineMode { Union, Intersect, Xor, Exclude, }
    /// Whether a brush's coordinates are fractions of a box or pixels.
    BrushMappingMode { RelativeToBoundingBox, Absolute, }
    /// What a gradient paints beyond its ends.
    GradientSpreadMethod { Pad, Reflect, Repeat, }
    /// The space in which a gradient mixes its colours.
    ColorInterpolationMode { SRgbLinearInterpolation, ScRgbLinearInterpolation, }
    /// Where a brush's picture sits across its tile.
    AlignmentX { Left, Center, Right, }
    /// Where a brush's picture sits down its tile.
    AlignmentY { Top, Center, Bottom, }
    /// How a brush's tile repeats.
    TileMode { None, Tile, FlipX, FlipY, FlipXY, }
    /// How heavy letters are.
    FontWeight { Normal, Thin, ExtraLight, UltraLight, Light, Regular, Medium, SemiBold, DemiBold, Bold, ExtraBold, UltraBold, Black, Heavy, ExtraBlack, }
    /// Whether letters slant.
    FontStyle { Normal, Italic, Oblique, }
    /// How wide letters are.
    FontStretch { Normal, UltraCondensed, ExtraCondensed, Condensed, SemiCondensed, Medium, SemiExpanded, Expanded, ExtraExpanded, UltraExpanded, }
    /// A line drawn with text.
    TextDecorations { None, Underline, Strikethrough, }
    /// Where lines of text sit in their box.
    TextAlignment { Left, Center, Right, Justify, }
    /// Whether long lines break.
    TextWrapping { NoWrap, Wrap, WrapWithOverflow, }
    /// How text that does not fit is shortened.
    TextTrimming { None, WordEllipsis, CharacterEllipsis, }
    /// Whether `LineHeight` is a minimum or exact.
    LineStackingStrategy { MaxHeight, BlockLineHeight, }
    /// What a timeline leaves behind when it ends.
    FillBehavior { HoldEnd, Stop, }
    /// Which end of an animation an easing function shapes.
    EasingMode { EaseOut, EaseIn, EaseInOut, }
    /// Which measure of a path an animation follows.
    PathAnimationSource { X, Y, Angle, }
    /// What a storyboard does with animations already on its properties.
    HandoffBehavior { SnapshotAndReplace, Compose, }
    /// What a seek counts from.
    TimeSeekOrigin { BeginTime, Duration, }
    /// Which way a binding carries values.
    BindingMode {
        /// is `OneWay`, except that what the player changes in a control goes back too.
        Default,
        OneWay,
        TwoWay,
        /// keeps the first value from each source.
        OneTime,
        OneWayToSource,
    }
    /// When a two-way binding writes to its source. The default is at once.
    UpdateSourceTrigger { Default, PropertyChanged, LostFocus, Explicit, }
    /// When a button is clicked.
    ClickMode { Release, Press, Hover, }
    /// Whether a `ScrollViewer` scrolls along an axis, and shows a bar for it.
    ScrollBarVisibility {
        /// does not scroll.
        Disabled,
        /// shows the bar when there is something to scroll to.
        Auto,
        /// scrolls with no bar.
        Hidden,
        Visible,
    }
    /// The case that a `TextBox` puts typed letters in.
    CharacterCasing { Normal, Lower, Upper, }
    /// The time that a storyboard or timer follows.
    Clock {
        /// slows and pauses with the game.
        World,
        /// always runs, as menus should.
        Real,
    }
}
