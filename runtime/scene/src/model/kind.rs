//! What a property accepts, and how text and near values become that.

use std::rc::Rc;

use footlight_markup::{Size, ValueError, color, nearest, number, path_data, time};

use super::{Brush, Geometry, ImageSource, PathData, Result, Transform, TypeId, Value};
use crate::model::builtins::{DependencyObject, PathFigure};

/// The type of a property, as the table declares it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// True or false.
    Bool,
    /// A whole number.
    Int,
    /// Any number.
    Number,
    /// A number, or `Auto` as NaN.
    Length,
    /// A finite number above zero.
    Positive,
    /// A number from 0 to 1.
    Fraction,
    /// A colour.
    Color,
    /// A point.
    Point,
    /// A size.
    Size,
    /// A rectangle.
    Rect,
    /// Four sides or corners.
    Thickness,
    /// A matrix.
    Matrix,
    /// A string.
    Text,
    /// One of these words.
    Keyword(&'static [&'static str]),
    /// A list of numbers.
    Numbers,
    /// A list of points.
    Points,
    /// Any time.
    Time,
    /// A time from zero up, `Automatic` or `Forever`.
    Duration,
    /// A count, a time or `Forever`.
    Repeat,
    /// A time, a fraction, `Uniform` or `Paced`.
    KeyTime,
    /// The two control points of a timing curve.
    KeySpline,
    /// Pixels, a share or `Auto`.
    GridLength,
    /// A colour or a brush object.
    Brush,
    /// A matrix or a transform object.
    Transform,
    /// A path or a geometry object.
    Geometry,
    /// A path to an asset, a bitmap or an image source object.
    ImageSource,
    /// An object of this type.
    Object(TypeId),
    /// Objects of this type.
    List(TypeId),
    /// Any object, which is not kept alive by it.
    Reference,
    /// Child elements, which live in the tree and not in a value.
    Children,
    /// At most one child element.
    Child,
    /// A dictionary, which lives beside the object and not in a value.
    Resources,
    /// An event. Its value is the name of the markup's handler.
    Handler,
    /// The type that the owning animation or key frame is for.
    Animated,
    /// Anything, even an element, which a presenter then places in the tree.
    Content,
    /// Anything.
    Any,
}

impl Kind {
    /// The type that an object must have to be this property's value or an item of it.
    pub(crate) fn object_type(self) -> Option<TypeId> {
        match self {
            Self::Brush => Some(Brush::ID),
            Self::Transform => Some(Transform::ID),
            Self::Geometry => Some(Geometry::ID),
            Self::ImageSource => Some(ImageSource::ID),
            Self::Object(ty) | Self::List(ty) => Some(ty),
            Self::Reference | Self::Any | Self::Content => Some(DependencyObject::ID),
            _ => None,
        }
    }

    /// Reads markup's text.
    pub(crate) fn parse(self, text: &str) -> Result<Value, ValueError> {
        let word = |words: &[&'static str]| words.iter().copied().find(|w| w.eq_ignore_ascii_case(text.trim()));
        let time = || time::parse(text).map(|ticks| Value::Time(time::seconds(ticks)));
        let suffixed = |suffix: &[char]| text.trim().strip_suffix(suffix).map(number::number);
        let keywords: &[_] = match self {
            Self::Keyword(words) => words,
            Self::Duration => &["Automatic", "Forever"],
            Self::Repeat => &["Forever"],
            Self::KeyTime => &["Uniform", "Paced"],
            Self::GridLength => &["Auto"],
            _ => &[],
        };
        if let Some(keyword) = word(keywords) {
            return Ok(Value::Keyword(keyword));
        }
        let parsed = match self {
            Self::Bool => number::boolean(text).map(Value::from),
            Self::Int => number::integer(text).map(Value::from),
            Self::Length if word(&["Auto"]).is_some() => Ok(f64::NAN.into()),
            Self::Number | Self::Length | Self::Positive | Self::Fraction => number::number(text).map(Value::from),
            Self::Color | Self::Brush => color::parse(text).map(Value::from),
            Self::Point => number::point(text).map(Value::from),
            Self::Size => number::array(text, "width,height").map(|[width, height]| Size { width, height }.into()),
            Self::Rect => number::rect(text).map(Value::from),
            Self::Thickness => number::thickness(text).map(Value::from),
            Self::Matrix | Self::Transform => number::matrix(text).map(Value::from),
            Self::Numbers | Self::KeySpline => number::list(text).map(Value::from),
            Self::Points => number::points(text).map(Value::from),
            Self::Geometry | Self::List(PathFigure::ID) => {
                path_data::parse(text).map(|d| Value::Path(PathData(Rc::new(d))))
            }
            Self::Text | Self::Any | Self::Content | Self::Animated => return Ok(text.into()),
            Self::ImageSource => return Ok(text.trim().into()),
            Self::Handler => return Ok(text.trim().trim_start_matches("javascript:").into()),
            Self::Time | Self::Duration => time(),
            Self::Repeat => suffixed(&['x', 'X']).map_or_else(time, |count| count.map(Value::from)),
            Self::KeyTime => suffixed(&['%']).map_or_else(time, |percent| percent.map(|p| Value::from(p / 100.0))),
            Self::GridLength if text.trim() == "*" => Ok(Value::Star(1.0)),
            Self::GridLength => {
                suffixed(&['*']).map_or_else(|| number::number(text).map(Value::from), |n| n.map(Value::Star))
            }
            _ => Err(format!("`{text}` is not {}", self.describe()).into()),
        };
        let near = || nearest(text.trim(), keywords.iter().copied()).map(str::to_owned);
        self.coerce(parsed.map_err(|error| ValueError { suggestion: near().or(error.suggestion), ..error })?)
    }

    /// Checks a value's type and range, converting where the meaning is plain. Objects' types are not checked.
    #[doc(hidden)]
    pub fn coerce(self, value: Value) -> Result<Value, ValueError> {
        use Value as V;
        let fits = match (self, &value) {
            (Self::Any | Self::Content | Self::Animated, _)
            | (Self::Text | Self::ImageSource | Self::Handler, V::Text(_)) => true,
            (_, V::Text(text)) => return self.parse(text),
            (_, V::Keyword(word)) => return self.parse(word),
            (Self::Text, V::Null) => return Ok("".into()),
            (Self::Text, V::Int(_) | V::Number(_) | V::Bool(_)) => return Ok(value.to_string().into()),
            (Self::Int, V::Int(_)) => true,
            (_, V::Int(number)) => return self.coerce(f64::from(*number).into()),
            (Self::Int, V::Number(number)) => return Ok(V::Int(*number as i32)),
            (Self::Positive, V::Number(number)) => number.is_finite() && *number > 0.0,
            (Self::Fraction | Self::KeyTime, V::Number(number)) => (0.0..=1.0).contains(number),
            (Self::Repeat | Self::GridLength, V::Number(number)) | (Self::GridLength, V::Star(number)) => {
                number.is_finite() && *number >= 0.0
            }
            (Self::Duration | Self::Repeat | Self::KeyTime, V::Time(seconds)) => *seconds >= 0.0,
            (Self::KeySpline, V::Numbers(numbers)) => {
                matches!(**numbers, [0.0..=1.0, y1, 0.0..=1.0, y2] if y1.is_finite() && y2.is_finite())
            }
            (Self::List(_), V::Object(_)) => false,
            (Self::Time | Self::Handler, V::Null) => true,
            (_, V::Null | V::Object(_)) => self.object_type().is_some(),
            (Self::Bool, V::Bool(_))
            | (Self::Number | Self::Length, V::Number(_))
            | (Self::Color | Self::Brush, V::Color(_))
            | (Self::Point, V::Point(_))
            | (Self::Size, V::Size(_))
            | (Self::Rect, V::Rect(_))
            | (Self::Thickness, V::Thickness(_))
            | (Self::Matrix | Self::Transform, V::Matrix(_))
            | (Self::Numbers, V::Numbers(_))
            | (Self::Points, V::Points(_))
            | (Self::Time, V::Time(_))
            | (Self::Geometry | Self::List(PathFigure::ID), V::Path(_))
            | (Self::ImageSource, V::Bitmap(_))
            | (Self::List(_), V::List(_)) => true,
            _ => false,
        };
        if fits { Ok(value) } else { Err(format!("`{value}` is not {}", self.describe()).into()) }
    }

    /// What it accepts, in words that can follow "is not".
    pub(crate) fn describe(self) -> String {
        let text = match self {
            Self::Keyword(words) => return format!("one of {}", words.join(", ")),
            Self::Bool => "True or False",
            Self::Int => "a whole number",
            Self::Number => "a number",
            Self::Length => "a number or Auto",
            Self::Positive => "a number above 0",
            Self::Fraction => "a number from 0 to 1",
            Self::Color => "a colour",
            Self::Point => "a point",
            Self::Size => "a size",
            Self::Rect => "a rectangle",
            Self::Thickness => "1, 2 or 4 numbers",
            Self::Matrix => "a matrix",
            Self::Text => "text",
            Self::Numbers => "a list of numbers",
            Self::Points => "a list of points",
            Self::Time => "a time",
            Self::Duration => "a time from 0 up, Automatic or Forever",
            Self::Repeat => "a count such as 2x, a time or Forever",
            Self::KeyTime => "a time from 0 up, a percentage, Uniform or Paced",
            Self::KeySpline => "two points, each with an x from 0 to 1",
            Self::GridLength => "pixels, a share such as 2*, or Auto",
            Self::Brush => "a colour or a Brush",
            Self::Transform => "a matrix or a Transform",
            Self::Geometry => "path text or a Geometry",
            Self::ImageSource => "a file or an ImageSource",
            Self::Object(_) | Self::Reference => "an object",
            Self::List(_) => "a list of objects",
            Self::Children => "elements",
            Self::Child => "one element",
            Self::Resources => "objects and values with keys",
            Self::Handler => "a handler's name",
            Self::Animated => "a value of the animated type",
            Self::Content => "an element or any value",
            Self::Any => "anything",
        };
        text.to_owned()
    }
}
