//! Wrapping and random vectors.

use footlight::prelude::*;

/// Brings a point that has left `field` back in from the opposite side.
pub fn wrap(point: Point, field: Rect) -> Point {
    let along = |value: f64, start: f64, length: f64| {
        if length > 0.0 { start + (value - start).rem_euclid(length) } else { start }
    };
    Point::new(along(point.x, field.x, field.width), along(point.y, field.y, field.height))
}

/// A vector of length 1 that is as likely to point one way as any other.
pub fn random_direction(cx: &mut Context) -> Vector {
    Vector::from_angle(cx.random_range(0.0..360.0), 1.0)
}

/// A vector no longer than `radius`, spread evenly over that disc.
pub fn random_offset(cx: &mut Context, radius: f64) -> Vector {
    // Area grows with the square of the distance, so without the root the middle would be crowded.
    random_direction(cx) * (radius * cx.random().sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_leaves_one_side_comes_in_at_the_other() {
        let field = Rect::new(-10.0, -10.0, 120.0, 70.0);
        assert_eq!(wrap(Point::new(115.0, -12.0), field), Point::new(-5.0, 58.0));
        assert_eq!(wrap(Point::new(30.0, 720.0), field), Point::new(30.0, 20.0));
    }

    #[test]
    fn an_empty_field_wraps_everything_to_its_corner() {
        assert_eq!(wrap(Point::new(7.0, 9.0), Rect::new(1.0, 2.0, 0.0, 0.0)), Point::new(1.0, 2.0));
    }
}
