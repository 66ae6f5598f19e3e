//! Convex polygons, and the separating-axis tests that characters move by.
//!
//! The solver's shape casts round corners, and work in 32 bits, so they tilt the normal at the join of two tiles.
//! These tests give the normal of a face, exactly, anywhere in the world.

use std::ops::Range;

use footlight::{Point, Vector};
use rapier2d::math::Pose;
use rapier2d::parry::shape::{Shape, TypedShape};

use crate::physics::units;

/// Shapes that overlap by no more than this many pixels only touch, and slide past each other.
pub(super) const TOLERANCE: f64 = 0.02;
/// The sides of the polygon that stands for a circle. A multiple of 4 gives it a flat sole and flat sides.
const CIRCLE_SIDES: u32 = 24;

pub(super) struct Convex {
    corners: Vec<Vector>,
    /// The unit normals of its sides.
    axes: Vec<Vector>,
}

/// How far two shapes are apart, along the axis that parts them most.
#[derive(Clone, Copy)]
pub(super) struct Separation {
    /// Negative when they overlap.
    pub gap: f64,
    /// From the other shape towards this one.
    pub normal: Vector,
}

/// Where a moving shape meets another.
#[derive(Clone, Copy)]
pub(super) struct Impact {
    /// The share of the way that is free.
    pub fraction: f64,
    pub normal: Vector,
    /// How deep it was behind that face at the start.
    pub depth: f64,
}

pub(super) fn perpendicular(vector: Vector) -> Vector {
    Vector::new(-vector.y, vector.x)
}

impl Convex {
    fn new(corners: Vec<Vector>) -> Self {
        let next = corners.iter().cycle().skip(1);
        let mut axes: Vec<_> = corners.iter().zip(next).map(|(&a, &b)| perpendicular(b - a).normalize()).collect();
        if corners.len() == 2 {
            axes[1] = perpendicular(axes[0]);
        }
        Self { corners, axes }
    }

    /// The convex parts of one of the solver's shapes.
    pub fn parts_of(shape: &dyn Shape, pose: &Pose) -> Vec<Self> {
        let origin = units::to_vector(pose.translation);
        let placed = |corners: &[_]| {
            Self::new(corners.iter().map(|&it| origin + units::to_vector(pose.rotation * it)).collect())
        };
        match shape.as_typed_shape() {
            TypedShape::Ball(ball) => {
                let turn = 360.0 / f64::from(CIRCLE_SIDES);
                let radius = f64::from(ball.radius) / Vector::from_angle(turn / 2.0, 1.0).x;
                let corner = |side| origin + Vector::from_angle((f64::from(side) + 0.5) * turn, radius);
                vec![Self::new((0..CIRCLE_SIDES).map(corner).collect())]
            }
            TypedShape::Cuboid(cuboid) => vec![placed(&cuboid.to_polyline())],
            TypedShape::Segment(segment) => vec![placed(&[segment.a, segment.b])],
            TypedShape::Triangle(triangle) => vec![placed(&[triangle.a, triangle.b, triangle.c])],
            TypedShape::ConvexPolygon(polygon) => vec![placed(polygon.points())],
            TypedShape::Compound(compound) => {
                compound.shapes().iter().flat_map(|(own, part)| Self::parts_of(&**part, &(*pose * *own))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn project(&self, axis: Vector) -> Range<f64> {
        let distances = self.corners.iter().map(|corner| corner.dot(axis));
        distances.fold(f64::INFINITY..f64::NEG_INFINITY, |range, it| range.start.min(it)..range.end.max(it))
    }

    /// The gaps between this shape at `offset` and another, on both sides of each axis that could part them.
    fn gaps<'a>(&'a self, offset: Vector, other: &'a Self) -> impl Iterator<Item = Separation> + 'a {
        other.axes.iter().chain(&self.axes).flat_map(move |&axis| {
            let (own, theirs, shift) = (self.project(axis), other.project(axis), offset.dot(axis));
            [
                Separation { gap: own.start + shift - theirs.end, normal: axis },
                Separation { gap: theirs.start - own.end - shift, normal: -axis },
            ]
        })
    }

    pub fn separation(&self, offset: Vector, other: &Self) -> Separation {
        let overlapping = Separation { gap: f64::NEG_INFINITY, normal: Vector::ZERO };
        self.gaps(offset, other).fold(overlapping, |best, it| if it.gap > best.gap { it } else { best })
    }

    /// Where this shape, going `travel` from `offset`, first presses into another.
    /// One that starts inside is stopped only from going deeper.
    pub fn cast(&self, offset: Vector, travel: Vector, other: &Self) -> Option<Impact> {
        let start = self.separation(offset, other);
        if start.gap < -TOLERANCE {
            let goes_deeper = travel.dot(start.normal) < -1e-9;
            return goes_deeper.then_some(Impact { fraction: 0.0, normal: start.normal, depth: -start.gap });
        }
        let (mut enters, mut leaves, mut impact) = (f64::NEG_INFINITY, 1.0, None);
        for Separation { gap, normal } in self.gaps(offset, other) {
            let closing = -travel.dot(normal);
            let crosses_at = (gap + TOLERANCE) / closing;
            if closing.abs() < 1e-12 {
                if gap >= -TOLERANCE {
                    return None;
                }
            } else if closing < 0.0 {
                leaves = crosses_at.min(leaves);
            } else if crosses_at > enters {
                enters = crosses_at;
                impact = Some(Impact { fraction: (gap / closing).max(0.0), normal, depth: (-gap).max(0.0) });
            }
        }
        impact.filter(|_| enters < leaves && leaves > 0.0)
    }

    /// The middle of where this shape at `offset` touches another, whose surface faces along `normal`.
    pub fn contact_point(&self, offset: Vector, other: &Self, normal: Vector) -> Point {
        let tangent = perpendicular(normal);
        let face = |shape: &Self, outward: Vector, shift: f64| {
            let level = shape.project(outward).end - TOLERANCE;
            let along = shape.corners.iter().filter(|it| it.dot(outward) >= level).map(|it| it.dot(tangent) + shift);
            along.fold(f64::INFINITY..f64::NEG_INFINITY, |range, it| range.start.min(it)..range.end.max(it))
        };
        let (own, theirs) = (face(self, -normal, offset.dot(tangent)), face(other, normal, 0.0));
        let middle = (own.start.max(theirs.start) + own.end.min(theirs.end)) / 2.0;
        Point::ZERO + tangent * middle + normal * other.project(normal).end
    }
}
