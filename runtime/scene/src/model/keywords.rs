//! Properties whose value is one of a few words.

use super::{Kind, PropertyType, Value};

/// Declares enumerations. One that is `extern` is the display list's own type.
macro_rules! keywords {
    ($($(#[$doc:meta])* $class:ident $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* })*) => {
        /// Each enumeration's name and words.
        pub(crate) const ALL: &[(&str, &[&str])] = &[$((stringify!($name), &[$(stringify!($variant),)*]),)*];
        $(
        keywords!(@type $class $(#[$doc])* $name { $($(#[$variant_doc])* $variant,)* });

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
                let words = [$(($name::$variant, stringify!($variant)),)*];
                words.into_iter().find(|&(own, _)| own == keyword).map_or(Self::Null, |(_, word)| Self::Keyword(word))
            }
        }
        )*
    };
    (@type extern $name:ident $variants:tt) => {
        pub use footlight_display::$name;
    };
    (@type enum $(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", stringify!($variant), "`")] $(#[$variant_doc])* $variant,)*
        }
    };
}

keywords! {
    /// Whether an element is drawn.
    enum Visibility {
        Visible,
        /// takes no room in layout.
        Collapsed,
        /// keeps its room.
        Hidden,
    }
    /// Where an element sits across the room that its parent gives it.
    enum HorizontalAlignment { Stretch, Left, Center, Right, }
    /// Where an element sits down the room that its parent gives it.
    enum VerticalAlignment { Stretch, Top, Center, Bottom, }
    /// How an element's colours combine with what is behind it.
    enum BlendMode { Normal, Add, Multiply, Screen, }
    /// The shape of the mouse pointer.
    enum Cursor { Default, Arrow, Hand, Wait, IBeam, Cross, Help, No, SizeAll, SizeNS, SizeWE, SizeNESW, SizeNWSE, Stylus, Eraser, None, }
    /// The direction that text reads in.
    enum FlowDirection { LeftToRight, RightToLeft, }
    /// Whether edges are smoothed.
    enum EdgeMode { Unspecified, Aliased, }
    /// How a bitmap is sampled. All but `NearestNeighbor` are smooth.
    enum BitmapScalingMode { Unspecified, Linear, LowQuality, HighQuality, Fant, NearestNeighbor, }
    /// The direction that a panel stacks its children in.
    enum Orientation { Vertical, Horizontal, }
    /// The side of a `DockPanel` that a child takes.
    enum Dock { Left, Top, Right, Bottom, }
    /// How content is fitted to a box.
    enum Stretch {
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
    enum StretchDirection { Both, UpOnly, DownOnly, }
    extern PenLineCap { Flat, Square, Round, Triangle, }
    extern PenLineJoin { Miter, Bevel, Round, }
    /// Which parts of a figure that crosses itself are inside.
    enum FillRule { EvenOdd, Nonzero, }
    /// Which way an arc turns.
    enum SweepDirection { Counterclockwise, Clockwise, }
    /// How a `CombinedGeometry` joins its two parts.
    enum GeometryCombineMode { Union, Intersect, Xor, Exclude, }
    /// Whether a brush's coordinates are fractions of a box or pixels.
    enum BrushMappingMode { RelativeToBoundingBox, Absolute, }
    extern GradientSpreadMethod { Pad, Reflect, Repeat, }
    /// The space in which a gradient mixes its colours.
    enum ColorInterpolationMode { SRgbLinearInterpolation, ScRgbLinearInterpolation, }
    /// Where a brush's picture sits across its tile.
    enum AlignmentX { Left, Center, Right, }
    /// Where a brush's picture sits down its tile.
    enum AlignmentY { Top, Center, Bottom, }
    /// How a brush's tile repeats.
    enum TileMode { None, Tile, FlipX, FlipY, FlipXY, }
    /// How heavy letters are.
    enum FontWeight { Normal, Thin, ExtraLight, UltraLight, Light, Regular, Medium, SemiBold, DemiBold, Bold, ExtraBold, UltraBold, Black, Heavy, ExtraBlack, }
    /// Whether letters slant.
    enum FontStyle { Normal, Italic, Oblique, }
    /// How wide letters are.
    enum FontStretch { Normal, UltraCondensed, ExtraCondensed, Condensed, SemiCondensed, Medium, SemiExpanded, Expanded, ExtraExpanded, UltraExpanded, }
    /// A line drawn with text.
    enum TextDecorations { None, Underline, Strikethrough, }
    /// Where lines of text sit in their box.
    enum TextAlignment { Left, Center, Right, Justify, }
    /// Whether long lines break.
    enum TextWrapping { NoWrap, Wrap, WrapWithOverflow, }
    /// How text that does not fit is shortened.
    enum TextTrimming { None, WordEllipsis, CharacterEllipsis, }
    /// Whether `LineHeight` is a minimum or exact.
    enum LineStackingStrategy { MaxHeight, BlockLineHeight, }
    /// What a timeline leaves behind when it ends.
    enum FillBehavior { HoldEnd, Stop, }
    /// Which end of an animation an easing function shapes.
    enum EasingMode { EaseOut, EaseIn, EaseInOut, }
    /// Which measure of a path an animation follows.
    enum PathAnimationSource { X, Y, Angle, }
    /// What a storyboard does with animations already on its properties.
    enum HandoffBehavior { SnapshotAndReplace, Compose, }
    /// What a seek counts from.
    enum TimeSeekOrigin { BeginTime, Duration, }
    /// Which way a binding carries values.
    enum BindingMode {
        /// is `OneWay`, except that what the player changes in a control goes back too.
        Default,
        OneWay,
        TwoWay,
        /// keeps the first value from each source.
        OneTime,
        OneWayToSource,
    }
    /// When a two-way binding writes to its source. The default is at once.
    enum UpdateSourceTrigger { Default, PropertyChanged, LostFocus, Explicit, }
    /// When a button is clicked.
    enum ClickMode { Release, Press, Hover, }
    /// Whether a `ScrollViewer` scrolls along an axis, and shows a bar for it.
    enum ScrollBarVisibility {
        /// does not scroll.
        Disabled,
        /// shows the bar when there is something to scroll to.
        Auto,
        /// scrolls with no bar.
        Hidden,
        Visible,
    }
    /// The case that a `TextBox` puts typed letters in.
    enum CharacterCasing { Normal, Lower, Upper, }
    /// The time that a storyboard or timer follows.
    enum Clock {
        /// slows and pauses with the game.
        World,
        /// always runs, as menus should.
        Real,
    }
}
