//! The outlines of bodies.

use footlight::{Error, Point, Result};
use rapier2d::math::Vector as Vec2;
use rapier2d::parry::shape::{Compound, SharedShape, TriMesh};

use super::units;

/// Cutting a polygon into convex parts takes time that grows with the square of this.
const MAX_CORNERS: usize = 1024;

/// The outline of a [`Body`](crate::Body), around the body's position.
#[derive(Clone, Debug, PartialEq)]
pub struct Collider(Outline);

#[derive(Clone, Debug, PartialEq)]
enum Outline {
    Circle(f64),
    Rectangle(f64, f64),
    Line(Point, Point),
    Polygon(Vec<Point>),
}

impl Collider {
    /// A disc.
    pub fn circle(radius: f64) -> Self {
        Self(Outline::Circle(radius))
    }

    /// A box.
    pub fn rectangle(width: f64, height: f64) -> Self {
        Self(Outline::Rectangle(width, height))
    }

    /// A line that is solid on one side only: the top, when it runs left to right.
    pub fn line(from: Point, to: Point) -> Self {
        Self(Outline::Line(from, to))
    }

    /// A polygon, which may be concave, and may wind either way. Its sides must not cross.
    pub fn polygon(corners: impl Into<Vec<Point>>) -> Self {
        Self(Outline::Polygon(corners.into()))
    }

    pub(super) fn build(&self) -> Result<SharedShape> {
        Ok(match &self.0 {
            Outline::Circle(radius) => SharedShape::ball(units::size("a radius", *radius)?),
            Outline::Rectangle(width, height) => {
                SharedShape::cuboid(units::size("a width", *width)? / 2.0, units::size("a height", *height)? / 2.0)
            }
            Outline::Line(from, to) => {
                let (from, to) = (units::point("a coordinate", *from)?, units::point("a coordinate", *to)?);
                units::size("a line's length", from.distance(to).into())?;
                SharedShape::segment(from, to)
            }
            Outline::Polygon(corners) => polygon(corners)?,
        })
    }
}

fn polygon(corners: &[Point]) -> Result<SharedShape> {
    if corners.len() > MAX_CORNERS {
        return Err(Error::new(format!("a polygon has at most {MAX_CORNERS} corners, not {}", corners.len())));
    }
    let mut corners = corners.iter().map(|&it| units::point("a coordinate", it)).collect::<Result<Vec<_>>>()?;
    // A corner in line with its neighbours, or on top of one, would make a part with no area.
    let turn = |corners: &[Vec2], at: usize| {
        let [a, b, c] = [corners.len() - 1, 0, 1].map(|step| corners[(at + step) % corners.len()]);
        (b - a).perp_dot(c - b)
    };
    while let Some(flat) = (0..corners.len()).find(|&at| turn(&corners, at).abs() < 1e-3) {
        corners.remove(flat);
    }
    let sides: Vec<_> = corners.iter().copied().zip(corners.iter().copied().cycle().skip(1)).collect();
    if sides.iter().map(|&(a, b)| (a - corners[0]).perp_dot(b - corners[0])).sum::<f32>() < 0.0 {
        corners.reverse();
    }
    let parts = |(a, b): (Vec2, Vec2), (c, d): (Vec2, Vec2)| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    let crosses = sides.iter().any(|&one| sides.iter().any(|&other| parts(one, other) && parts(other, one)));
    let mesh = (corners.len() >= 3 && !crosses).then(|| TriMesh::from_polygon(corners)).flatten();
    mesh.and_then(|mesh| Compound::decompose_trimesh(&mesh))
        .map(SharedShape::new)
        .ok_or_else(|| Error::new("a polygon needs three corners that are not in line, and sides that do not cross"))
}
