//! Strokes as a shape's properties.

use footlight::{PenLineCap, PenLineJoin};
use kurbo::{BezPath, PathEl, Point, Vec2};
use resvg::usvg;

use super::Writer;
use super::markup::{Tag, numbers};
use crate::svg::nodes::pen_of;

impl Writer {
    pub(super) fn set_stroke(&mut self, tag: &mut Tag, stroke: &usvg::Stroke, path: &BezPath) {
        let mut pen = pen_of(stroke);
        self.set_brush(tag, "Stroke", stroke.paint(), stroke.opacity());
        tag.set_number("StrokeThickness", pen.width, 1.0);
        let miters = if pen.join == PenLineJoin::Miter { miter_lengths(path) } else { Vec::new() };
        let long_count = miters.iter().filter(|&&length| length > pen.miter_limit).count();
        if pen.bevels_long_miters && long_count > 0 {
            if long_count == miters.len() {
                pen.join = PenLineJoin::Bevel;
            } else {
                self.warn("a stroke's sharpest corners are cut off at the miter limit, and not bevelled");
            }
        }
        if pen.join != PenLineJoin::Miter {
            tag.set("StrokeLineJoin", format!("{:?}", pen.join));
        } else if miters.iter().any(|&length| length > pen.miter_limit.min(10.0)) {
            tag.set_number("StrokeMiterLimit", pen.miter_limit, 10.0);
        }
        if pen.dash_cap != PenLineCap::Flat {
            tag.set("StrokeStartLineCap", format!("{:?}", pen.dash_cap));
            tag.set("StrokeEndLineCap", format!("{:?}", pen.dash_cap));
        }
        if !pen.dashes.is_empty() {
            tag.set("StrokeDashArray", numbers(pen.dashes));
            tag.set("StrokeDashCap", format!("{:?}", pen.dash_cap));
            tag.set_number("StrokeDashOffset", pen.dash_offset, 0.0);
        }
    }
}

/// How far the miter of each of a path's corners reaches, in half widths of its stroke.
fn miter_lengths(path: &BezPath) -> Vec<f64> {
    /// A join whose miter is shorter than this is smooth.
    const SMOOTH: f64 = 1.01;
    let mut lengths = Vec::new();
    let mut corner = |before: Vec2, after: Vec2| lengths.push((2.0 / (1.0 + before.dot(after)).max(0.0)).sqrt());
    let mut start = Point::ZERO;
    let mut current = start;
    // The directions in which the figure starts, and in which it has come to the current point.
    let mut headings: Option<[Vec2; 2]> = None;
    for element in path {
        let points = match element {
            PathEl::MoveTo(to) => {
                (start, current, headings) = (to, to, None);
                continue;
            }
            PathEl::LineTo(to) => vec![current, to],
            PathEl::QuadTo(a, to) => vec![current, a, to],
            PathEl::CurveTo(a, b, to) => vec![current, a, b, to],
            PathEl::ClosePath => vec![current, start],
        };
        let steps: Vec<_> =
            points.windows(2).map(|pair| (pair[1] - pair[0]).normalize()).filter(|it| it.is_finite()).collect();
        if let Some((&entry, &exit)) = steps.first().zip(steps.last()) {
            if let Some([_, last]) = headings {
                corner(last, entry);
            }
            headings = Some([headings.map_or(entry, |[first, _]| first), exit]);
        }
        current = points[points.len() - 1];
        if element == PathEl::ClosePath
            && let Some([first, last]) = headings.take()
        {
            corner(last, first);
        }
    }
    lengths.retain(|&length| length > SMOOTH);
    lengths
}
