//! An area to fill: a path's inside, or its stroke.

use std::hash::{DefaultHasher, Hash, Hasher};

use kurbo::{BezPath, ParamCurve, PathEl, PathSeg, Point, Rect, Shape};

use super::stroke::{Pen, stroke};
use crate::Bounds;

/// Curves are never flattened more finely than this share of their size.
const FINEST: f64 = 1e-7;
/// An outline of this size cannot be placed to within several pixels in `f32`, so it is flattened coarsely.
const ABSURD_SIZE: f64 = 1e8;
const COARSE: f64 = 1e-3;
/// Coordinates are brought within this, which keeps `f32` arithmetic on them finite.
const REACH: f64 = 1e9;

/// A path with a fill rule or a pen. Equal outlines have equal keys, so they share one mesh.
#[derive(Debug)]
pub struct Outline {
    path: BezPath,
    nonzero: bool,
    pen: Option<Pen>,
    covered: bool,
    key: u64,
    bounds: Bounds,
}

/// Closed polygons.
#[derive(Debug, Default)]
pub struct Contours {
    /// The corners of them all.
    pub points: Vec<Point>,
    /// Where in `points` each one ends.
    pub ends: Vec<usize>,
}

impl Contours {
    /// Each polygon.
    pub fn iter(&self) -> impl Iterator<Item = &[Point]> {
        let starts = std::iter::once(0).chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.points[start..end])
    }

    /// Each side of each polygon.
    pub fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.iter().flat_map(|points| points.iter().copied().zip(points.iter().copied().cycle().skip(1)))
    }

    pub(crate) fn close(&mut self) {
        self.ends.push(self.points.len());
    }

    /// How many times the polygons wind round a point.
    pub fn winding(&self, point: Point) -> i32 {
        let crossing = |(a, b): (Point, Point)| match (a.y <= point.y, b.y <= point.y, (b - a).cross(point - a)) {
            (true, false, side) if side > 0.0 => 1,
            (false, true, side) if side < 0.0 => -1,
            _ => 0,
        };
        self.edges().map(crossing).sum()
    }
}

impl Outline {
    /// The inside of a path. If `covered`, an opaque stroke hides its edge.
    pub fn fill(path: BezPath, nonzero: bool, covered: bool) -> Self {
        Self::new(path, nonzero, None, covered)
    }

    /// The area that a pen covers along a path.
    pub fn stroke(path: BezPath, pen: Pen) -> Self {
        Self::new(path, true, Some(pen), false)
    }

    fn new(mut path: BezPath, nonzero: bool, pen: Option<Pen>, covered: bool) -> Self {
        if path.is_nan() {
            path.truncate(0);
        }
        let mut hasher = DefaultHasher::new();
        for element in path.elements_mut() {
            std::mem::discriminant(element).hash(&mut hasher);
            let points = match element {
                PathEl::MoveTo(a) | PathEl::LineTo(a) => [Some(a), None, None],
                PathEl::QuadTo(a, b) => [Some(a), Some(b), None],
                PathEl::CurveTo(a, b, c) => [Some(a), Some(b), Some(c)],
                PathEl::ClosePath => [None, None, None],
            };
            for point in points.into_iter().flatten() {
                *point = Point::new(point.x.clamp(-REACH, REACH), point.y.clamp(-REACH, REACH));
                [point.x.to_bits(), point.y.to_bits()].hash(&mut hasher);
            }
        }
        (nonzero, covered, &pen).hash(&mut hasher);
        let reach = pen.as_ref().map_or(0.0, |pen| pen.reach(&path));
        let bounds = if path.is_empty() && pen.is_none() {
            Bounds::EMPTY
        } else {
            path.control_box().inflate(reach, reach).into()
        };
        Self { path, nonzero, pen, covered, key: hasher.finish(), bounds }
    }

    /// A hash of all that decides its shape.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// Whether its contours fill by the Nonzero rule, and not EvenOdd.
    pub fn is_nonzero(&self) -> bool {
        self.nonzero
    }

    /// Whether an opaque stroke hides its edge, which then needs no smoothing.
    pub fn is_covered(&self) -> bool {
        self.covered
    }

    /// The width of its pen, if it is a stroke.
    pub fn pen_width(&self) -> Option<f64> {
        self.pen.as_ref().map(|pen| pen.width)
    }

    /// A box that holds it.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The tight bounds of the path, grown by half the pen: the box that a brush is mapped to.
    pub fn brush_box(&self) -> Rect {
        let half = self.pen_width().unwrap_or(0.0) / 2.0;
        self.path.bounding_box().inflate(half, half)
    }

    /// Polygons within `tolerance` of it. A stroke is made at least `min_width` wide.
    pub fn contours(&self, tolerance: f64, min_width: f64) -> Contours {
        let size = f64::from(self.bounds.width().max(self.bounds.height()));
        let tolerance = tolerance.max(size * if size < ABSURD_SIZE { FINEST } else { COARSE });
        let lines = flatten(&self.path, tolerance);
        let mut contours = Contours::default();
        match &self.pen {
            Some(pen) => stroke(&lines, pen, min_width, tolerance, &mut contours),
            None => lines.iter().filter(|line| line.points.len() > 2).for_each(|line| {
                contours.points.extend(line.points.iter().map(|vertex| vertex.at));
                contours.close();
            }),
        }
        contours
    }
}

/// A flattened figure with no point twice in a row. A figure of no length has one point.
#[derive(Clone, Debug, Default)]
pub struct Polyline {
    /// Its corners, in order.
    pub points: Vec<Vertex>,
    /// Whether the last point is joined to the first.
    pub closed: bool,
}

/// A point of a [`Polyline`].
#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    /// Where it is.
    pub at: Point,
    /// Whether it lies within a curve, where a stroke has no join to show.
    pub smooth: bool,
}

impl Polyline {
    pub(super) fn push(&mut self, at: Point, smooth: bool) {
        match self.points.last_mut() {
            Some(last) if last.at.distance_squared(at) < 1e-18 => last.smooth &= smooth,
            _ => self.points.push(Vertex { at, smooth }),
        }
    }

    /// Each straight piece, with the closing one.
    pub fn sides(&self) -> impl Iterator<Item = (Vertex, Vertex)> + Clone {
        let count = self.points.len().saturating_sub(usize::from(!self.closed));
        self.points.iter().copied().zip(self.points.iter().copied().cycle().skip(1)).take(count)
    }

    fn add_curve(&mut self, curve: PathSeg, tolerance: f64) {
        // Short pieces at the ends give caps and joins the curve's true direction.
        const END: f64 = 1e-3;
        let inner = curve.subsegment(END..1.0 - END);
        kurbo::flatten(inner.path_elements(tolerance), tolerance, |piece| {
            self.push(piece.end_point().unwrap_or_default(), true)
        });
        self.push(curve.end(), false);
    }
}

/// A path as polylines. A move that nothing follows is dropped.
pub fn flatten(path: &BezPath, tolerance: f64) -> Vec<Polyline> {
    let mut lines = Vec::<Polyline>::new();
    let mut current = Point::ZERO;
    let mut is_open = false;
    for element in path {
        if let PathEl::MoveTo(start) = element {
            current = start;
            is_open = false;
            continue;
        } else if !std::mem::replace(&mut is_open, true) {
            lines.push(Polyline { points: vec![Vertex { at: current, smooth: false }], closed: false });
        }
        let Some(line) = lines.last_mut() else { continue };
        let tolerance = tolerance.max(1e-12);
        match element {
            PathEl::QuadTo(a, b) => line.add_curve(kurbo::QuadBez::new(current, a, b).into(), tolerance),
            PathEl::CurveTo(a, b, c) => line.add_curve(kurbo::CubicBez::new(current, a, b, c).into(), tolerance),
            PathEl::MoveTo(end) | PathEl::LineTo(end) => line.push(end, false),
            PathEl::ClosePath => {
                line.push(line.points[0].at, false);
                line.points.truncate((line.points.len() - 1).max(1));
                line.closed = true;
                is_open = false;
                current = line.points[0].at;
            }
        }
        current = element.end_point().unwrap_or(current);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_absurd_curve_has_few_corners() {
        let mut path = BezPath::new();
        path.move_to((0.0, 0.0));
        path.curve_to((1e38, -1e38), (1e300, 5.0), (9.0, 9.0));
        assert!(Outline::fill(path, true, false).contours(0.1, 0.0).points.len() < 100);
    }
}
