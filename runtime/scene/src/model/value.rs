//! The values that properties hold, and their Rust types.

use std::fmt;
use std::rc::Rc;

use footlight_markup::{Color, Matrix, Point, Rect, Size, Thickness, path_data};

use super::{Bitmap, Element, Kind, Object, Result};

/// The value of any property, for reading and setting by name.
///
/// Text that is set on a property of another type is read as markup would read it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// No brush, transform or other object.
    #[default]
    Null,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i32),
    /// A number. NaN is `Auto` for a width or height.
    Number(f64),
    /// A time in seconds.
    Time(f64),
    /// A share of a `Grid`'s spare room, as in `2*`.
    Star(f64),
    /// A colour, which is also a solid brush.
    Color(Color),
    /// A point.
    Point(Point),
    /// A size.
    Size(Size),
    /// A rectangle.
    Rect(Rc<Rect>),
    /// Four sides, or the four corners from the top left.
    Thickness(Rc<Thickness>),
    /// A matrix, which is also a transform.
    Matrix(Rc<Matrix>),
    /// A string.
    Text(Rc<str>),
    /// One of an enumeration's words.
    Keyword(&'static str),
    /// A list of numbers.
    Numbers(Rc<[f64]>),
    /// A list of points.
    Points(Rc<[Point]>),
    /// A geometry written in the path mini-language.
    Path(PathData),
    /// Decoded pixels.
    Bitmap(Bitmap),
    /// Another object.
    Object(Object),
    /// A list of objects.
    List(Rc<Vec<Object>>),
}

/// A geometry that was written in the path mini-language.
#[derive(Clone, Debug, PartialEq)]
pub struct PathData(pub(crate) Rc<path_data::PathData>);

impl Value {
    /// The objects that this value refers to.
    pub(crate) fn objects(&self) -> &[Object] {
        match self {
            Self::Object(object) => std::slice::from_ref(object),
            Self::List(list) => list,
            _ => &[],
        }
    }

    /// The value as a `T`, if it is one.
    pub fn to<T: PropertyType>(&self) -> Option<T> {
        T::from_value(self)
    }
}

/// A value is serialized as the plain type that it holds, or else as markup would spell it.
impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Bool(flag) => flag.serialize(serializer),
            Self::Int(number) => number.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Time(seconds) => match std::time::Duration::try_from_secs_f64(*seconds) {
                Ok(duration) => duration.serialize(serializer),
                Err(_) => seconds.serialize(serializer),
            },
            Self::Color(color) => color.serialize(serializer),
            Self::Point(point) => point.serialize(serializer),
            Self::Size(size) => size.serialize(serializer),
            Self::Rect(rect) => Rect::serialize(rect, serializer),
            Self::Thickness(sides) => Thickness::serialize(sides, serializer),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Numbers(numbers) => serializer.collect_seq(&**numbers),
            Self::Points(points) => serializer.collect_seq(&**points),
            Self::Object(object) => object.serialize(serializer),
            Self::List(list) => serializer.collect_seq(&**list),
            Self::Bitmap(_) => Err(serde::ser::Error::custom("a bitmap cannot be serialized; `set_field` takes one")),
            other => serializer.collect_str(other),
        }
    }
}

/// Shows the value as markup would spell it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |numbers: &[f64]| numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(",");
        match self {
            Self::Null => f.write_str("{x:Null}"),
            Self::Bool(flag) => f.write_str(if *flag { "True" } else { "False" }),
            Self::Int(number) => number.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Time(seconds) => write!(f, "{}0:0:{}", if *seconds < 0.0 { "-" } else { "" }, seconds.abs()),
            Self::Star(share) => write!(f, "{share}*"),
            Self::Color(color) => color.fmt(f),
            Self::Point(point) => f.write_str(&list(&[point.x, point.y])),
            Self::Size(size) => f.write_str(&list(&[size.width, size.height])),
            Self::Rect(rect) => f.write_str(&list(&[rect.x, rect.y, rect.width, rect.height])),
            Self::Thickness(sides) => f.write_str(&list(&[sides.left, sides.top, sides.right, sides.bottom])),
            Self::Matrix(matrix) => f.write_str(&list(&matrix.coefficients())),
            Self::Text(text) => f.write_str(text),
            Self::Keyword(word) => f.write_str(word),
            Self::Numbers(numbers) => f.write_str(&list(numbers)),
            Self::Points(points) => {
                f.write_str(&points.iter().map(|p| list(&[p.x, p.y])).collect::<Vec<_>>().join(" "))
            }
            Self::Path(data) => write!(f, "{}{}", if data.0.nonzero { "F1 " } else { "" }, data.0.path.to_svg()),
            Self::Bitmap(bitmap) => write!(f, "(a {}x{} bitmap)", bitmap.width(), bitmap.height()),
            Self::Object(_) => f.write_str("(an object)"),
            Self::List(list) => write!(f, "({} objects)", list.len()),
        }
    }
}

/// A Rust type that properties are read and set as.
pub trait PropertyType: Into<Value> {
    #[doc(hidden)]
    const KIND: Kind;

    #[doc(hidden)]
    fn from_value(value: &Value) -> Option<Self>;

    /// Stands in for a null.
    #[doc(hidden)]
    fn fallback() -> Self;
}

macro_rules! property_types {
    ($($type:ty, $kind:ident, $variant:ident($held:ident) => $read:expr;)*) => {$(
        impl PropertyType for $type {
            const KIND: Kind = Kind::$kind;

            #[inline]
            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant($held) = value { Some($read) } else { None }
            }

            fn fallback() -> Self {
                Self::default()
            }
        }

        impl From<$type> for Value {
            #[inline]
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

property_types! {
    bool, Bool, Bool(held) => *held;
    i32, Int, Int(held) => *held;
    f64, Number, Number(held) => *held;
    Color, Color, Color(held) => *held;
    Point, Point, Point(held) => *held;
    Size, Size, Size(held) => *held;
    Rect, Rect, Rect(held) => **held;
    Thickness, Thickness, Thickness(held) => **held;
    Matrix, Matrix, Matrix(held) => **held;
    String, Text, Text(held) => held.to_string();
    Vec<f64>, Numbers, Numbers(held) => held.to_vec();
    Vec<Point>, Points, Points(held) => held.to_vec();
    Vec<Object>, Any, List(held) => held.to_vec();
}

impl PropertyType for Value {
    const KIND: Kind = Kind::Any;

    fn from_value(value: &Value) -> Option<Self> {
        Some(value.clone())
    }

    fn fallback() -> Self {
        Self::Null
    }
}

impl PropertyType for Option<Object> {
    const KIND: Kind = Kind::Reference;

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Object(object) => Some(Some(*object)),
            Value::Null => Some(None),
            _ => None,
        }
    }

    fn fallback() -> Self {
        None
    }
}

macro_rules! conversions {
    ($($source:ty => |$it:ident| $value:expr;)*) => {$(
        impl From<$source> for Value {
            fn from($it: $source) -> Self {
                $value
            }
        }
    )*};
}

conversions! {
    &str => |text| Self::Text(text.into());
    Object => |object| Self::Object(object);
    Element => |element| Self::Object(element.0);
    Option<Object> => |object| object.map_or(Self::Null, Self::Object);
    Bitmap => |bitmap| Self::Bitmap(bitmap);
    std::time::Duration => |duration| Self::Time(duration.as_secs_f64());
}

macro_rules! either {
    ($($(#[$doc:meta])* $name:ident from $($source:ty),*;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name(Value);

        impl $name {
            /// None at all: `{x:Null}`.
            pub const NONE: Self = Self(Value::Null);

            /// What it holds.
            pub fn value(&self) -> &Value {
                &self.0
            }

            /// The object that it refers to, if it is one.
            pub fn object(&self) -> Option<Object> {
                self.0.to().flatten()
            }
        }

        impl PropertyType for $name {
            const KIND: Kind = Kind::$name;

            fn from_value(value: &Value) -> Option<Self> {
                Some(Self(value.clone()))
            }

            fn fallback() -> Self {
                Self::NONE
            }
        }

        impl From<$name> for Value {
            fn from(value: $name) -> Self {
                value.0
            }
        }

        $(impl From<$source> for $name {
            fn from(source: $source) -> Self {
                Self(source.into())
            }
        })*
    )*};
}

either! {
    /// What a fill, stroke or background is painted with: a [`Color`], or a brush object.
    Brush from Color, Object;
    /// A [`Matrix`], or a transform object.
    Transform from Matrix, Object;
    /// Text in the path mini-language, or a geometry object.
    Geometry from &str, Object;
    /// An asset's path, a [`Bitmap`], or a `BitmapImage` or `DrawingImage` object.
    ImageSource from &str, Bitmap, Object;
}

/// Whether two values are the same, counting NaN as itself.
pub(crate) fn is_same(a: Option<&Value>, b: Option<&Value>) -> bool {
    a == b || matches!((a, b), (Some(Value::Number(a)), Some(Value::Number(b))) if a.is_nan() && b.is_nan())
}
