//! Values that can be added and scaled, all in one form.

use std::rc::Rc;

use footlight_markup::{Color, Matrix, Point, Rect, Size, Thickness};

use crate::model::{Kind, Value};

/// Up to six numbers. A colour is its four sRGB bytes, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Quantity(pub [f64; 6]);

/// The type that a quantity stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Number,
    Int,
    Color,
    Point,
    Size,
    Rect,
    Thickness,
    Matrix,
}

impl Unit {
    /// The unit in which a property of this kind is animated, if it has values between its values.
    pub fn of(kind: Kind) -> Option<Self> {
        Some(match kind {
            Kind::Number | Kind::Length | Kind::Positive | Kind::Fraction => Self::Number,
            Kind::Int => Self::Int,
            Kind::Color | Kind::Brush => Self::Color,
            Kind::Point => Self::Point,
            Kind::Size => Self::Size,
            Kind::Rect => Self::Rect,
            Kind::Thickness => Self::Thickness,
            Kind::Matrix | Kind::Transform => Self::Matrix,
            _ => return None,
        })
    }

    /// What a value of another type, or none, counts as.
    fn nothing(self) -> Quantity {
        Quantity(if self == Self::Matrix { Matrix::IDENTITY.coefficients() } else { [0.0; 6] })
    }

    pub fn read(self, value: &Value) -> Quantity {
        let padded = |[a, b, c, d]: [f64; 4]| Quantity([a, b, c, d, 0.0, 0.0]);
        match value {
            Value::Number(number) => padded([*number, 0.0, 0.0, 0.0]),
            Value::Int(number) => padded([f64::from(*number), 0.0, 0.0, 0.0]),
            Value::Color(color) => padded([color.a, color.r, color.g, color.b].map(f64::from)),
            Value::Point(point) => padded([point.x, point.y, 0.0, 0.0]),
            Value::Size(size) => padded([size.width, size.height, 0.0, 0.0]),
            Value::Rect(rect) => padded([rect.x, rect.y, rect.width, rect.height]),
            Value::Thickness(sides) => padded([sides.left, sides.top, sides.right, sides.bottom]),
            Value::Matrix(matrix) => Quantity(matrix.coefficients()),
            _ => self.nothing(),
        }
    }

    /// Sets `value` to a quantity, in place where it is boxed.
    pub fn store(self, Quantity(numbers @ [a, b, c, d, ..]): Quantity, value: &mut Value) {
        let byte = |number: f64| (number + 0.5) as u8;
        match (self, &mut *value) {
            (Self::Rect, Value::Rect(rect)) => *Rc::make_mut(rect) = Rect::new(a, b, c, d),
            (Self::Thickness, Value::Thickness(sides)) => *Rc::make_mut(sides) = Thickness::new(a, b, c, d),
            (Self::Matrix, Value::Matrix(matrix)) => *Rc::make_mut(matrix) = Matrix::new(numbers),
            (Self::Rect, _) => *value = Rect::new(a, b, c, d).into(),
            (Self::Thickness, _) => *value = Thickness::new(a, b, c, d).into(),
            (Self::Matrix, _) => *value = Matrix::new(numbers).into(),
            (Self::Number, _) => *value = a.into(),
            (Self::Int, _) => *value = (a.round() as i32).into(),
            (Self::Color, _) => *value = Color::argb(byte(a), byte(b), byte(c), byte(d)).into(),
            (Self::Point, _) => *value = Point::new(a, b).into(),
            (Self::Size, _) => *value = Size::new(a, b).into(),
        }
    }
}

impl Quantity {
    /// This, and `factor` times `other`.
    pub fn plus(self, other: Self, factor: f64) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + other.0[at] * factor))
    }

    pub fn lerp(self, other: Self, t: f64) -> Self {
        Self(std::array::from_fn(|at| lerp(self.0[at], other.0[at], t)))
    }

    pub fn distance(self, other: Self) -> f64 {
        self.plus(other, -1.0).0.iter().map(|difference| difference * difference).sum::<f64>().sqrt()
    }
}

/// Exact at both ends.
#[inline]
pub(super) fn lerp(from: f64, to: f64, t: f64) -> f64 {
    if t == 1.0 && !from.is_nan() { to } else { from + (to - from) * t }
}
