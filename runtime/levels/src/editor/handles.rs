//! Where figures can be picked, and what dragging their handles makes of them.

use footlight::{Point, Rect, Vector};

use crate::level::figure::{Figure, Kind, between};

/// The least width, height or radius that a drag leaves.
const LEAST: f64 = 1.0;

/// A line's ends, a box's corners clockwise from the top left, or four points of a circle.
pub(super) fn handles(figure: &Figure) -> Vec<Point> {
    match (figure.ends(), figure.radius()) {
        _ if figure.kind == Kind::Start => Vec::new(),
        (Some(ends), _) => ends.into(),
        (_, Some(r)) => {
            [(r, 0.0), (0.0, r), (-r, 0.0), (0.0, -r)].map(|(x, y)| figure.center() + Vector::new(x, y)).into()
        }
        _ => corners(figure.bounds()).into(),
    }
}

pub(super) fn corners(rect: Rect) -> [Point; 4] {
    [(rect.x, rect.y), (rect.right(), rect.y), (rect.right(), rect.bottom()), (rect.x, rect.bottom())]
        .map(|(x, y)| Point::new(x, y))
}

/// A figure with one handle somewhere else. `snap` puts a length on the grid.
pub(super) fn dragged(figure: &Figure, handle: usize, to: Point, snap: impl Fn(f64) -> f64) -> Figure {
    let (mut values, on_grid) = (figure.values, Point::new(snap(to.x), snap(to.y)));
    if figure.kind == Kind::Line {
        values[2 * handle..][..2].copy_from_slice(&[on_grid.x, on_grid.y]);
    } else if figure.radius().is_some() {
        values[2] = snap(to.distance(figure.center())).max(LEAST);
    } else {
        let rect = between(corners(figure.bounds())[(handle + 2) % 4], on_grid);
        values = [rect.center().x, rect.center().y, rect.width.max(LEAST), rect.height.max(LEAST)];
    }
    Figure { values, ..*figure }
}

/// The figure that a drag draws from a point on the grid. One that went nowhere draws it at a usual size.
pub(super) fn drawn(kind: Kind, from: Point, to: Option<Point>, snap: impl Fn(f64) -> f64) -> Figure {
    let Point { x, y } = from;
    let (usual, seed, handle) = match kind {
        Kind::Line => ([x - 50.0, y, x + 50.0, y], [x, y, x, y], 1),
        Kind::Rectangle => ([x, y, 100.0, 20.0], [x, y, 0.0, 0.0], 2),
        Kind::Crate => ([x, y, 20.0, 20.0], [x, y, 0.0, 0.0], 2),
        Kind::Ball => ([x, y, 10.0, 0.0], [x, y, 0.0, 0.0], 0),
        Kind::Circle | Kind::Goal => ([x, y, 30.0, 0.0], [x, y, 0.0, 0.0], 0),
        Kind::Start => return Figure { kind, values: [x, y, 0.0, 0.0] },
    };
    let to = to.filter(|to| Point::new(snap(to.x), snap(to.y)) != from);
    to.map_or(Figure { kind, values: usual }, |to| dragged(&Figure { kind, values: seed }, handle, to, snap))
}

/// How far a point is from a figure. Within it, that is 0.
pub(super) fn distance(figure: &Figure, point: Point) -> f64 {
    match (figure.ends(), figure.radius()) {
        (Some([from, to]), _) => {
            let along = (point - from).dot(to - from) / (to - from).dot(to - from).max(f64::MIN_POSITIVE);
            point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
        }
        (_, Some(radius)) => (point.distance(figure.center()) - radius).max(0.0),
        _ => point.distance(nearest_in(figure.bounds(), point)),
    }
}

fn nearest_in(rect: Rect, point: Point) -> Point {
    Point::new(point.x.max(rect.x).min(rect.right()), point.y.max(rect.y).min(rect.bottom()))
}

/// Whether any of a figure is within a box.
pub(super) fn meets(figure: &Figure, rect: Rect) -> bool {
    let own = figure.bounds();
    let boxes_meet = own.x <= rect.right() && rect.x <= own.right() && own.y <= rect.bottom() && rect.y <= own.bottom();
    boxes_meet
        && match figure.ends() {
            Some([from, to]) => {
                let sides = corners(rect).map(|corner| (corner - from).dot(Vector::new(from.y - to.y, to.x - from.x)));
                sides.iter().any(|&side| side <= 0.0) && sides.iter().any(|&side| side >= 0.0)
            }
            None => distance(figure, nearest_in(rect, figure.center())) == 0.0,
        }
}
