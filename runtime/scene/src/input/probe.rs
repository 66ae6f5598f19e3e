//! Whether a point or a convex polygon meets some figures.

use footlight_display::{Bounds, Contours, Outline};
use kurbo::{Point, Rect, Vec2};
use smallvec::SmallVec;

use crate::drawing::Figure;
use crate::geometry::{Homography, rounded_rectangle};

/// How closely curves are followed, as a share of a figure's size.
const RELATIVE_TOLERANCE: f64 = 1e-5;

/// What is being tested: one point, or the corners of a convex polygon.
#[derive(Clone)]
pub(super) struct Probe(pub SmallVec<[Point; 8]>);

impl Probe {
    pub fn bounds(&self) -> Bounds {
        // The margin makes up for the bounds being less precise than the figures.
        let bounds = self.0.iter().fold(Bounds::EMPTY, |all, &point| all.union(Rect::from_points(point, point).into()));
        bounds.inflate(0.01 + 1e-6 * bounds.x1.abs().max(bounds.y1.abs()).min(1e15))
    }

    pub fn map(&self, homography: Homography) -> Option<Self> {
        self.0.iter().map(|&point| homography.apply(point)).collect::<Option<_>>().map(Self)
    }

    /// The part within a rectangle, whose left and top edges count as inside.
    pub fn clip(self, rect: Rect) -> Option<Self> {
        if let [point] = self.0[..] {
            return rect.contains(point).then_some(self);
        }
        let sides = [
            (Vec2::new(1.0, 0.0), rect.x0),
            (Vec2::new(0.0, 1.0), rect.y0),
            (Vec2::new(-1.0, 0.0), -rect.x1),
            (Vec2::new(0.0, -1.0), -rect.y1),
        ];
        sides.into_iter().try_fold(self, |probe, (inward, edge)| {
            let depth = |point: Point| point.to_vec2().dot(inward) - edge;
            let mut kept = SmallVec::new();
            for (a, b) in probe.edges() {
                kept.extend((depth(a) > 0.0).then_some(a));
                kept.extend(
                    ((depth(a) > 0.0) != (depth(b) > 0.0)).then(|| a.lerp(b, depth(a) / (depth(a) - depth(b)))),
                );
            }
            (!kept.is_empty()).then_some(Self(kept))
        })
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// Whether it shares a point with all of the areas at once.
    pub fn meets(&self, areas: &[&Area]) -> bool {
        let everywhere = |point: Point, but: Option<usize>| {
            areas.iter().enumerate().all(|(at, area)| Some(at) == but || area.holds(point))
        };
        if self.0.iter().any(|&corner| everywhere(corner, None)) {
            return true;
        } else if self.0.len() == 1 {
            return false;
        }
        // Otherwise any common part has a corner that is an area's own, or a crossing of two outlines.
        let own = Area { contours: Contours { points: self.0.to_vec(), ends: vec![self.0.len()] }, nonzero: true };
        let near = self.bounds();
        let edges = |area: &Area| {
            area.contours
                .edges()
                .filter(|&(a, b)| Bounds::from(Rect::from_points(a, b)).meets(near))
                .collect::<Vec<_>>()
        };
        let all: Vec<_> = areas.iter().copied().chain([&own]).collect();
        let in_others = |point: Point, on: [usize; 2]| {
            all.iter().enumerate().all(|(at, area)| on.contains(&at) || area.holds(point))
        };
        let edges: Vec<_> = all.iter().map(|area| edges(area)).collect();
        (0..areas.len()).any(|first| {
            edges[first].iter().any(|&edge| {
                let crosses = |second: usize| {
                    edges[second]
                        .iter()
                        .filter_map(|&other| crossing(edge, other))
                        .any(|at| in_others(at, [first, second]))
                };
                in_others(edge.0, [first; 2]) || (first + 1..all.len()).any(crosses)
            })
        })
    }
}

fn crossing((a, b): (Point, Point), (c, d): (Point, Point)) -> Option<Point> {
    let turn = (b - a).cross(d - c);
    let [along, across] = [(c - a).cross(d - c), (c - a).cross(b - a)].map(|area| area / turn);
    ((0.0..=1.0).contains(&along) && (0.0..=1.0).contains(&across)).then(|| a.lerp(b, along))
}

/// The inside of a figure.
pub(super) struct Area {
    contours: Contours,
    nonzero: bool,
}

impl Area {
    pub fn of(figure: &Figure) -> Self {
        let flat = |outline: &Outline| {
            let size = outline.bounds().rect().size().max_side();
            Self { contours: outline.contours(size * RELATIVE_TOLERANCE, 0.0), nonzero: outline.is_nonzero() }
        };
        match *figure {
            Figure::Outline(ref outline) => flat(outline),
            Figure::Box { rect, radii, ring } => {
                let mut path = rounded_rectangle(rect, [radii; 4]);
                if ring > 0.0 && rect.size().min_side() > 2.0 * ring {
                    path.extend(rounded_rectangle(rect.inset(-ring), [radii - Vec2::splat(ring); 4]));
                }
                flat(&Outline::fill(path, false, false))
            }
        }
    }

    fn holds(&self, point: Point) -> bool {
        let winding = self.contours.winding(point);
        if self.nonzero { winding != 0 } else { winding % 2 != 0 }
    }

    pub fn map(&self, homography: Homography) -> Self {
        let points = self.contours.points.iter().map(|&point| homography.apply(point).unwrap_or(point)).collect();
        Self { contours: Contours { points, ends: self.contours.ends.clone() }, nonzero: self.nonzero }
    }
}
