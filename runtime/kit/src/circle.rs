//! Collision between round things.

use footlight::Point;

/// The part of a sprite that collides. Games feel fairer when it is a little smaller than the art.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    center: Point,
    radius: f64,
}

impl Circle {
    /// A circle round `center`.
    pub const fn new(center: Point, radius: f64) -> Self {
        Self { center, radius }
    }

    /// Its middle.
    pub const fn center(self) -> Point {
        self.center
    }

    /// The distance from its middle to its edge.
    pub const fn radius(self) -> f64 {
        self.radius
    }

    /// Whether the point is inside it or on its edge.
    pub fn contains(self, point: Point) -> bool {
        self.center.distance(point) <= self.radius
    }

    /// Whether the two overlap. Circles that only touch do not.
    pub fn intersects(self, other: Self) -> bool {
        self.center.distance(other.center) < self.radius + other.radius
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn circles_collide_only_when_nearer_than_their_radii_together() {
        let circle = Circle::new(Point::ZERO, 2.0);
        let five_away = Point::new(3.0, 4.0);
        assert!(circle.intersects(Circle::new(five_away, 3.1)));
        assert!(!circle.intersects(Circle::new(five_away, 3.0)));
        assert!(circle.intersects(Circle::new(Point::ZERO, 0.5)));
    }

    #[test]
    fn a_circle_contains_its_edge_but_not_the_corner_of_its_box() {
        let circle = Circle::new(Point::ZERO, 5.0);
        assert!(circle.contains(Point::new(3.0, 4.0)));
        assert!(!circle.contains(Point::new(4.0, 4.0)));
    }
}
