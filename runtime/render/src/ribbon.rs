//! A closed stroke as one strip, with a third of the triangles that a fringe would take.
//!
//! Where the two sides of a stroke run parallel all the way round, a pixel's coverage follows from
//! its distance to each. That holds only under a transform that keeps angles.

use footlight_display::Contours;
use kurbo::{Point, Vec2};

use crate::mesh::{Vertex, packed_direction};
use crate::tessellation::Triangles;

/// How far the sides may be from `width` apart, as a share of it.
const SLACK: f64 = 0.01;
/// The cosine of the sharpest turn at which the shader still moves a corner half a pixel from both its edges.
const SHARPEST_TURN: f64 = -0.5;

/// The vertices and indices of a stroke's strip, unless it has ends, sharp or rounded joins, or overlaps.
/// `filled` is the same stroke as lyon fills it.
pub(crate) fn ribbon(contours: &Contours, filled: &Triangles, width: f64) -> Option<(Vec<Vertex>, Vec<u32>)> {
    let count = contours.points.len() / 2;
    // A crossing would have added points, and so triangles.
    if count < 3
        || contours.ends != [count, 2 * count]
        || filled.corners.len() != 6 * count
        || filled.points.len() != 2 * count
    {
        return None;
    }
    // The stroker walks out along one side from the second corner, and back along the other from the last but one.
    let (out, back) = contours.points.split_at(count);
    let facing = |corner: usize| (3 * count - 3 - corner) % count;
    let side = |points: &[Point], at: usize| points[(at + 1) % count] - points[at % count];
    let is_even = |corner: usize| {
        let along = side(out, corner).normalize();
        let far = facing(corner + 1);
        let gap = |point: Point| (along.cross(point - out[corner]) - width).abs() <= SLACK * width;
        let is_blunt = along.dot(side(out, corner + 1).normalize()) >= SHARPEST_TURN;
        is_blunt && gap(back[far]) && gap(back[(far + 1) % count]) && side(back, far).dot(along) < 0.0
    };
    if !(0..count).all(is_even) {
        return None;
    }
    let vertex = |points: &[Point], at: usize, across: f64| {
        let [[a, b], [c, d]] =
            [at + count - 1, at].map(|at| side(points, at)).map(|Vec2 { x, y }| packed_direction(x, y));
        Vertex { at: [points[at].x as f32, points[at].y as f32], tangents: [a, b, c, d], tag: 1, across: across as f32 }
    };
    let vertices = (0..count).flat_map(|corner| [vertex(out, corner, width), vertex(back, facing(corner), -width)]);
    let quad = |corner: u32| [0, 1, 2, 2, 1, 3].map(|offset| (2 * corner + offset) % (2 * count as u32));
    Some((vertices.collect(), (0..count as u32).flat_map(quad).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tessellation::tessellate;

    fn frame(inset: f64) -> Option<(Vec<Vertex>, Vec<u32>)> {
        let near = inset;
        let far = 10.0 - inset;
        let sides =
            [(10.0, 0.0), (10.0, 10.0), (0.0, 10.0), (0.0, 0.0), (far, far), (far, near), (near, near), (near, far)];
        let contours = Contours { points: sides.map(Point::from).into(), ends: vec![4, 8] };
        ribbon(&contours, &tessellate(&contours, true, 1.0)?, 2.0)
    }

    #[test]
    fn an_even_frame_takes_two_triangles_a_side() {
        let (vertices, indices) = frame(2.0).unwrap();
        assert_eq!(indices.len(), 3 * 8);
        assert_eq!([vertices[0].at, vertices[1].at], [[10.0, 0.0], [8.0, 2.0]]);
    }

    #[test]
    fn sides_that_are_not_a_pen_apart_make_no_ribbon() {
        assert!(frame(3.0).is_none());
    }
}
