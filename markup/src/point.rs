//! Positions, displacements and extents, in pixels with y pointing down.

use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use glam::DVec2;

/// A position in pixels. y points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename = "footlight::Point")]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

/// A displacement or velocity. Angles are in degrees, clockwise on screen from +x.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename = "footlight::Vector")]
pub struct Vector {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename = "footlight::Size")]
pub struct Size {
    /// In pixels.
    pub width: f64,
    /// In pixels.
    pub height: f64,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// How far it is to `other`.
    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// The point a fraction `t` of the way to `other`.
    pub fn lerp(self, other: Self, t: f64) -> Self {
        self + (other - self) * t
    }
}

impl Size {
    /// No width and no height.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// A size of `width` by `height`.
    pub const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }
}

impl Vector {
    /// No displacement.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The vector `x` to the right and `y` down.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The vector of a given length that points `degrees` clockwise from +x.
    pub fn from_angle(degrees: f64, length: f64) -> Self {
        Self::wrap(DVec2::from_angle(degrees.to_radians()) * length)
    }

    /// Its direction in degrees clockwise from +x, from -180 to 180.
    pub fn angle(self) -> f64 {
        self.glam().to_angle().to_degrees()
    }

    /// Its length.
    pub fn length(self) -> f64 {
        self.glam().length()
    }

    /// The same direction with a length of 1, or zero for the zero vector.
    pub fn normalize(self) -> Self {
        Self::wrap(self.glam().normalize_or_zero())
    }

    /// Shortened, if need be, to a length of `max`.
    pub fn clamp_length(self, max: f64) -> Self {
        Self::wrap(self.glam().clamp_length_max(max.max(0.0)))
    }

    /// Turned clockwise by `degrees`.
    pub fn rotate(self, degrees: f64) -> Self {
        Self::wrap(DVec2::from_angle(degrees.to_radians()).rotate(self.glam()))
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.glam().dot(other.glam())
    }

    fn glam(self) -> DVec2 {
        DVec2::new(self.x, self.y)
    }

    fn wrap(vector: DVec2) -> Self {
        Self::new(vector.x, vector.y)
    }
}

macro_rules! displace {
    ($($target:ident $trait:ident $method:ident $assign_trait:ident $assign:ident $op:tt;)*) => {$(
        impl $trait<Vector> for $target {
            type Output = Self;
            fn $method(self, by: Vector) -> Self {
                Self::new(self.x $op by.x, self.y $op by.y)
            }
        }

        impl $assign_trait<Vector> for $target {
            fn $assign(&mut self, by: Vector) {
                *self = *self $op by;
            }
        }
    )*};
}

displace! {
    Point Add add AddAssign add_assign +;
    Point Sub sub SubAssign sub_assign -;
    Vector Add add AddAssign add_assign +;
    Vector Sub sub SubAssign sub_assign -;
}

impl Sub for Point {
    type Output = Vector;
    fn sub(self, other: Self) -> Vector {
        Vector::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl MulAssign<f64> for Vector {
    fn mul_assign(&mut self, factor: f64) {
        *self = *self * factor;
    }
}

impl Div<f64> for Vector {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vector {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_turn_clockwise_on_screen() {
        assert!((Vector::from_angle(90.0, 2.0) - Vector::new(0.0, 2.0)).length() < 1e-12);
        assert!((Vector::new(0.0, 1.0).rotate(90.0) - Vector::new(-1.0, 0.0)).length() < 1e-12);
        assert_eq!(Vector::new(0.0, -3.0).angle(), -90.0);
    }

    #[test]
    fn the_zero_vector_normalizes_to_itself() {
        assert_eq!(Vector::ZERO.normalize(), Vector::ZERO);
        assert_eq!(Vector::new(6.0, 8.0).clamp_length(5.0), Vector::new(3.0, 4.0));
    }
}
