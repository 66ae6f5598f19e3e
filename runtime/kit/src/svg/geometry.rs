//! usvg's geometry as kurbo's.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg;

pub(super) fn affine(transform: usvg::Transform) -> Affine {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = transform;
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

pub(super) fn rect(rect: usvg::Rect) -> Rect {
    Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}

pub(super) fn bez_path(data: &tiny_skia::Path) -> BezPath {
    let point = |it: tiny_skia::Point| Point::new(it.x.into(), it.y.into());
    let mut path = BezPath::new();
    for segment in data.segments() {
        match (segment, path.elements().last().copied()) {
            (PathSegment::MoveTo(to), _) => path.move_to(point(to)),
            (PathSegment::LineTo(to), _) => path.line_to(point(to)),
            (PathSegment::QuadTo(a, to), _) => path.quad_to(point(a), point(to)),
            (PathSegment::CubicTo(a, b, to), _) => path.curve_to(point(a), point(b), point(to)),
            // A closed figure of no length is a round dot in XAML, but in SVG has the pen's caps.
            (PathSegment::Close, Some(PathEl::MoveTo(start))) => path.line_to(start),
            (PathSegment::Close, _) => path.close_path(),
        }
    }
    path
}

/// The upright rectangle that a path is, if it is one.
pub(super) fn as_rectangle(path: &BezPath) -> Option<Rect> {
    let bounds = path.control_box();
    let is_straight = path.elements().iter().all(|it| !matches!(it, PathEl::QuadTo(..) | PathEl::CurveTo(..)));
    let is_closed = matches!(path.elements(), [PathEl::MoveTo(_), .., PathEl::ClosePath]);
    let fills_bounds = (path.area().abs() - bounds.area()).abs() <= 1e-6 * bounds.area();
    (is_straight && is_closed && path.elements().len() <= 6 && fills_bounds).then_some(bounds)
}

/// The scale of a matrix that keeps shapes, so that a stroke under it is still even.
pub(super) fn uniform_scale(matrix: Affine) -> Option<f64> {
    let [a, b, c, d, ..] = matrix.as_coeffs();
    let area = matrix.determinant().abs();
    (a * a + b * b + c * c + d * d <= 2.0 * area * (1.0 + 1e-7)).then(|| area.sqrt())
}

/// Whether a rectangle hides nothing of some content, rounding aside.
pub(super) fn holds(rect: Rect, content: Rect) -> bool {
    let slack = 1e-5 * rect.size().max_side();
    rect.inflate(slack, slack).contains_rect(content)
}
