//! Affine transforms.

use glam::{DAffine2, DVec2};

use crate::{Point, Rect, Vector};

/// An affine transform: `x' = x*M11 + y*M21 + OffsetX`, `y' = x*M12 + y*M22 + OffsetY`.
///
/// Compose with [`then`](Self::then), which reads in the order of a `TransformGroup`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Matrix(DAffine2);

impl Matrix {
    /// Changes nothing.
    pub const IDENTITY: Self = Self(DAffine2::IDENTITY);

    /// From `[M11, M12, M21, M22, OffsetX, OffsetY]`, the order that markup has.
    pub fn new(coefficients: [f64; 6]) -> Self {
        Self(DAffine2::from_cols_array(&coefficients))
    }

    /// `[M11, M12, M21, M22, OffsetX, OffsetY]`
    pub fn coefficients(self) -> [f64; 6] {
        self.0.to_cols_array()
    }

    /// Moves by `x`, `y`.
    pub fn translation(x: f64, y: f64) -> Self {
        Self(DAffine2::from_translation(DVec2::new(x, y)))
    }

    /// Scales about the origin.
    pub fn scale(x: f64, y: f64) -> Self {
        Self(DAffine2::from_scale(DVec2::new(x, y)))
    }

    /// Turns clockwise about the origin.
    pub fn rotation(degrees: f64) -> Self {
        Self(DAffine2::from_angle(degrees.to_radians()))
    }

    /// This transform, and after it `next`.
    pub fn then(self, next: Self) -> Self {
        Self(next.0 * self.0)
    }

    /// The transform that undoes this one, unless it flattens the plane.
    pub fn inverse(self) -> Option<Self> {
        Some(self.0.inverse()).filter(DAffine2::is_finite).map(Self)
    }

    /// Where `point` goes.
    pub fn transform_point(self, point: Point) -> Point {
        let DVec2 { x, y } = self.0.transform_point2(DVec2::new(point.x, point.y));
        Point::new(x, y)
    }

    /// Where `vector` goes: translation has no effect on it.
    pub fn transform_vector(self, vector: Vector) -> Vector {
        let DVec2 { x, y } = self.0.transform_vector2(DVec2::new(vector.x, vector.y));
        Vector::new(x, y)
    }

    /// The smallest upright rectangle that holds the transformed `rect`.
    pub fn transform_bounds(self, rect: Rect) -> Rect {
        let center = self.transform_point(rect.center());
        let size = (self.0.matrix2.x_axis * rect.width).abs() + (self.0.matrix2.y_axis * rect.height).abs();
        Rect::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn then_applies_the_receiver_first() {
        let matrix = Matrix::scale(2.0, 2.0).then(Matrix::translation(10.0, 0.0));
        assert_eq!(matrix.transform_point(Point::new(1.0, 1.0)), Point::new(12.0, 2.0));
    }

    #[test]
    fn a_zero_scale_has_no_inverse() {
        assert_eq!(Matrix::scale(0.0, 1.0).inverse(), None);
    }

    #[test]
    fn the_bounds_of_a_quarter_turn_swap_the_sides() {
        let bounds = Matrix::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]).transform_bounds(Rect::new(0.0, 0.0, 4.0, 2.0));
        assert_eq!(bounds, Rect::new(-2.0, 0.0, 2.0, 4.0));
    }
}
