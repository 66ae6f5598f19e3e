//! Turns a stroke into polygons that fill by the Nonzero rule.
//!
//! Each figure is walked out along one side and back along the other. The polygons may overlap
//! themselves, but always wind the same way, so a translucent stroke is no darker where it crosses.

use std::f64::consts::{PI, SQRT_2};
use std::hash::{Hash, Hasher};

use kurbo::{BezPath, Point, Vec2};

use super::dashes::dash;
use super::outline::{Contours, Polyline, Vertex};

/// A widened hairline's miters reach no further than this, so that it stays within the margin of damage.
const HAIRLINE_MITER_LIMIT: f64 = 2.0;

/// The shape of a stroke's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PenLineCap {
    /// It stops at the last point.
    Flat,
    /// It goes on for half its width.
    Square,
    /// A half circle.
    Round,
    /// A point, half its width long.
    Triangle,
}

/// The shape of a stroke's corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PenLineJoin {
    /// The outer edges meet in a point.
    Miter,
    /// The point is cut off.
    Bevel,
    /// An arc.
    Round,
}

/// How a path is stroked.
#[derive(Clone, Debug)]
pub struct Pen {
    /// In the units of the path.
    pub width: f64,
    /// At the start and at the end of an open figure.
    pub caps: [PenLineCap; 2],
    /// At the ends of each dash.
    pub dash_cap: PenLineCap,
    /// At each corner.
    pub join: PenLineJoin,
    /// How far a miter may reach, in half widths.
    pub miter_limit: f64,
    /// Whether a miter over the limit becomes a bevel, as in SVG. If not, it is cut off there, as in Silverlight.
    pub bevels_long_miters: bool,
    /// In widths.
    pub dashes: Vec<f64>,
    /// How far into the dashes it starts, in widths.
    pub dash_offset: f64,
}

impl Hash for Pen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.caps, self.dash_cap, self.join, self.bevels_long_miters).hash(state);
        for n in [self.width, self.miter_limit, self.dash_offset].iter().chain(&self.dashes) {
            n.to_bits().hash(state);
        }
    }
}

impl Pen {
    /// No pen is wider than this, which keeps its outline finite.
    pub const MAX_WIDTH: f64 = 1e9;

    /// With flat caps, mitred corners and no dashes.
    pub fn solid(width: f64) -> Self {
        let flat = PenLineCap::Flat;
        let join = PenLineJoin::Miter;
        Self {
            width,
            caps: [flat; 2],
            dash_cap: flat,
            join,
            miter_limit: 10.0,
            bevels_long_miters: false,
            dashes: Vec::new(),
            dash_offset: 0.0,
        }
        .sanitized()
    }

    /// Brings its numbers into range.
    pub fn sanitized(self) -> Self {
        let usable = |number: f64, least: f64, most: f64| if number >= least { number.min(most) } else { least };
        Self {
            width: usable(self.width, 0.0, Self::MAX_WIDTH),
            miter_limit: usable(self.miter_limit, 1.0, 1e4),
            ..self
        }
    }

    /// The furthest that the stroke of a path can lie from it.
    pub(super) fn reach(&self, path: &BezPath) -> f64 {
        let has_miters = self.join == PenLineJoin::Miter && path.elements().len() > 2;
        self.width / 2.0 * if has_miters { self.miter_limit.hypot(1.0) } else { SQRT_2 }
    }
}

pub(super) fn stroke(lines: &[Polyline], pen: &Pen, min_width: f64, tolerance: f64, out: &mut Contours) {
    let half = pen.width.max(min_width) / 2.0;
    let limit = if pen.width < min_width { pen.miter_limit.min(HAIRLINE_MITER_LIMIT) } else { pen.miter_limit };
    let arc_step = (2.0 * (1.0 - (tolerance / half).min(0.5)).acos()).max(1e-3);
    let mut stroker =
        Stroker { half, join: pen.join, limit, bevels_long_miters: pen.bevels_long_miters, arc_step, out };
    dash(lines, pen, |line, caps, heading| stroker.figure(line, caps, heading));
}

struct Stroker<'a> {
    half: f64,
    join: PenLineJoin,
    limit: f64,
    bevels_long_miters: bool,
    /// The angle of each piece of a round join or cap.
    arc_step: f64,
    out: &'a mut Contours,
}

impl Stroker<'_> {
    /// `heading` orients the caps of a figure that has no length.
    fn figure(&mut self, line: &Polyline, caps: [PenLineCap; 2], heading: Vec2) {
        let points = &line.points;
        let count = line.points.len();
        if let [only] = points[..] {
            let caps = if line.closed { [PenLineCap::Round; 2] } else { caps };
            self.cap(only.at, heading, caps[1]);
            self.cap(only.at, -heading, caps[0]);
            return self.out.close();
        }
        for backwards in [false, true] {
            let at = |step: usize| points[if backwards { count - 1 - step % count } else { step % count }];
            for step in if line.closed { 1..count + 1 } else { 1..count - 1 } {
                self.corner(at(step - 1).at, at(step), at(step + 1).at);
            }
            if !line.closed {
                let end = at(count - 1).at;
                self.cap(end, (end - at(count - 2).at).normalize(), caps[usize::from(!backwards)]);
            }
            if line.closed || backwards {
                self.out.close();
            }
        }
    }

    /// The offset to the side that is being walked.
    fn side(&self, heading: Vec2) -> Vec2 {
        -heading.turn_90() * self.half
    }

    fn cap(&mut self, end: Point, heading: Vec2, cap: PenLineCap) {
        let side = self.side(heading);
        let ahead = heading * self.half;
        self.out.points.push(end + side);
        match cap {
            PenLineCap::Flat => {}
            PenLineCap::Square => self.out.points.extend([end + side + ahead, end - side + ahead]),
            PenLineCap::Triangle => self.out.points.push(end + ahead),
            PenLineCap::Round => self.arc(end, side, PI),
        }
        self.out.points.push(end - side);
    }

    /// The points strictly within a clockwise arc.
    fn arc(&mut self, center: Point, from: Vec2, angle: f64) {
        let steps = (angle / self.arc_step).ceil();
        let start = from.atan2();
        let point = |step: u32| center + Vec2::from_angle(start + angle * f64::from(step) / steps) * self.half;
        self.out.points.extend((1..steps as u32).map(point));
    }

    fn corner(&mut self, previous: Point, Vertex { at, smooth }: Vertex, next: Point) {
        let lengths = [at.distance(previous), at.distance(next)];
        let before = at - previous;
        let after = next - at;
        let before = before / lengths[0];
        let after = after / lengths[1];
        let sine = before.cross(after);
        let cosine = before.dot(after);
        let from = self.side(before);
        let to = self.side(after);
        let miter = at + (from + to) / (1.0 + cosine);
        let angle = sine.abs().atan2(cosine);

        if sine < 0.0 {
            // The inside of the turn. The sides cross at the miter, unless they end before that.
            let setback = self.half * (-sine).max(-sine / (1.0 + cosine));
            // Along a curve, the short piece at each end has its long neighbour to cover for it.
            let room = if angle < self.arc_step { lengths[0].max(lengths[1]) } else { lengths[0].min(lengths[1]) };
            if setback <= room / 2.0 {
                self.out.points.push(miter);
            } else {
                self.out.points.extend([at + from, at, at + to]);
            }
            return;
        }
        let join = if smooth { PenLineJoin::Round } else { self.join };
        let within_limit = (1.0 + cosine) * self.limit * self.limit >= 2.0;
        if angle < self.arc_step / 2.0 || (join == PenLineJoin::Miter && within_limit) {
            return self.out.points.push(miter);
        }
        self.out.points.push(at + from);
        match join {
            PenLineJoin::Bevel => {}
            PenLineJoin::Round => self.arc(at, from, angle),
            PenLineJoin::Miter if self.bevels_long_miters => {}
            PenLineJoin::Miter => {
                let (sine, cosine) = (angle / 2.0).sin_cos();
                let extension = self.half * (self.limit - cosine) / sine;
                self.out.points.extend([at + from + before * extension, at + to - after * extension]);
            }
        }
        self.out.points.push(at + to);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outline;

    fn pen() -> Pen {
        Pen::solid(2.0)
    }

    fn contours(path: &str, pen: Pen) -> Contours {
        Outline::stroke(BezPath::from_svg(path).unwrap(), pen).contours(1e-4, 0.0)
    }

    fn area(path: &str, pen: Pen) -> f64 {
        contours(path, pen).edges().map(|(a, b)| a.to_vec2().cross(b.to_vec2()) / 2.0).sum()
    }

    #[test]
    fn each_cap_adds_its_own_area() {
        for (cap, added) in [
            (PenLineCap::Flat, 0.0),
            (PenLineCap::Square, 2.0),
            (PenLineCap::Triangle, 1.0),
            (PenLineCap::Round, PI / 2.0),
        ] {
            let found = area("M0,0L10,0", Pen { caps: [PenLineCap::Flat, cap], ..pen() });
            assert!((found - 20.0 - added).abs() < 1e-3, "{cap:?}: {found}");
        }
    }

    #[test]
    fn a_long_miter_is_cut_off_at_the_limit() {
        let tip = contours("M0,-1L100,0L0,1", Pen { miter_limit: 4.0, ..pen() })
            .points
            .iter()
            .map(|p| p.x)
            .fold(0.0, f64::max);
        assert!((tip - 104.0).abs() < 1e-9, "{tip}");
    }

    #[test]
    fn dashes_are_in_widths_and_an_odd_count_swaps_roles() {
        let dashed = contours("M0,0L20,0", Pen { dashes: vec![2.0], dash_offset: 1.0, ..pen() });
        let inked: String =
            (0..20).map(|x| if dashed.winding((f64::from(x) + 0.5, 0.0).into()) != 0 { '#' } else { '.' }).collect();
        assert_eq!(inked, "##....####....####..");
    }

    #[test]
    fn a_billion_dashes_become_a_solid_line() {
        assert_eq!(area("M0,0L1000,0", Pen { dashes: vec![1e-7], ..pen() }), 2000.0);
    }
}
