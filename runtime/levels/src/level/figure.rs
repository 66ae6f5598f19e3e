//! The kinds of entity, and the numbers that place them.

use footlight::{Point, Rect, Vector};
use footlight_kit::{Body, Collider};

/// The least size that a body is given, so that a level with a flat box or a line of no length still loads.
const LEAST_SIZE: f64 = 0.1;
/// The radius of a `Start`, and of a `Goal` that gives none.
const MARKER_RADIUS: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Line,
    Rectangle,
    Circle,
    Crate,
    Ball,
    Start,
    Goal,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Line, Self::Rectangle, Self::Circle, Self::Crate, Self::Ball, Self::Start, Self::Goal];

    /// Its constructor's name.
    pub fn name(self) -> &'static str {
        ["Line", "Rectangle", "Circle", "Crate", "Ball", "Start", "Goal"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Its constructor's arguments.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Line => &["x1", "y1", "x2", "y2"],
            Self::Rectangle | Self::Crate => &["x", "y", "w", "h"],
            Self::Circle | Self::Ball | Self::Goal => &["x", "y", "r"],
            Self::Start => &["x", "y"],
        }
    }

    /// The `Type` of its visual in a skin. Those that SilverStunts has are named as they are there.
    pub fn look(self) -> &'static str {
        ["LineSurface", "RectangleSurface", "CircleSurface", "RectangleParticle", "CircleParticle", "Start", "Goal"]
            [self as usize]
    }

    pub fn falls(self) -> bool {
        matches!(self, Self::Crate | Self::Ball)
    }
}

/// An entity's constructor and its arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    pub kind: Kind,
    /// In the order of the kind's fields.
    pub values: [f64; 4],
}

impl Figure {
    /// `None` if a value that has no default is missing.
    pub fn new(kind: Kind, given: [Option<f64>; 4]) -> Option<Self> {
        let mut values = [0.0; 4];
        for (index, value) in values.iter_mut().enumerate().take(kind.fields().len()) {
            *value = given[index].or((kind == Kind::Goal && index == 2).then_some(MARKER_RADIUS))?;
        }
        Some(Self { kind, values })
    }

    pub fn arguments(&self) -> &[f64] {
        &self.values[..self.kind.fields().len()]
    }

    /// Whether the two would be written alike.
    pub fn is_like(&self, other: &Self) -> bool {
        self.kind == other.kind && self.values.iter().zip(other.values).all(|(own, other)| (own - other).abs() < 1e-3)
    }

    /// A line's ends.
    pub fn ends(&self) -> Option<[Point; 2]> {
        let [x1, y1, x2, y2] = self.values;
        (self.kind == Kind::Line).then(|| [Point::new(x1, y1), Point::new(x2, y2)])
    }

    pub fn radius(&self) -> Option<f64> {
        match self.kind {
            Kind::Circle | Kind::Ball | Kind::Goal => Some(self.values[2].abs()),
            Kind::Start => Some(MARKER_RADIUS),
            _ => None,
        }
    }

    pub fn center(&self) -> Point {
        self.ends().map_or(Point::new(self.values[0], self.values[1]), |[from, to]| from.lerp(to, 0.5))
    }

    pub fn bounds(&self) -> Rect {
        let size = match (self.ends(), self.radius()) {
            (Some([from, to]), _) => to - from,
            (_, Some(radius)) => Vector::new(radius, radius) * 2.0,
            _ => Vector::new(self.values[2], self.values[3]),
        };
        let (center, width, height) = (self.center(), size.x.abs(), size.y.abs());
        Rect::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    pub fn moved(mut self, by: Vector) -> Self {
        for point in self.values.chunks_mut(2).take(if self.kind == Kind::Line { 2 } else { 1 }) {
            point[0] += by.x;
            point[1] += by.y;
        }
        self
    }

    /// Its outline about its centre.
    pub fn collider(&self) -> Collider {
        match (self.ends(), self.radius()) {
            (Some([from, to]), _) => {
                let half =
                    if from.distance(to) < LEAST_SIZE { Vector::new(LEAST_SIZE, 0.0) } else { (to - from) / 2.0 };
                Collider::line(Point::ZERO - half, Point::ZERO + half)
            }
            (_, Some(radius)) => Collider::circle(radius.max(LEAST_SIZE)),
            _ => Collider::rectangle(self.values[2].abs().max(LEAST_SIZE), self.values[3].abs().max(LEAST_SIZE)),
        }
    }

    /// Its body. Ground that a script has moved is kinematic, so that it carries what stands on it.
    pub fn body(&self, has_moved: bool) -> Body {
        let body = match self.kind {
            Kind::Crate => Body::dynamic(self.collider()),
            Kind::Ball => Body::dynamic(self.collider()).bounce(0.4).damping(0.0, 0.5),
            Kind::Start | Kind::Goal => Body::fixed(self.collider()).sensor(true),
            _ if has_moved => Body::kinematic(self.collider()),
            _ => Body::fixed(self.collider()),
        };
        body.at(self.center())
    }
}

/// The box that has two opposite corners.
pub(crate) fn between(a: Point, b: Point) -> Rect {
    Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
}

/// The least box round two others.
pub(crate) fn union(a: Rect, b: Rect) -> Rect {
    between(Point::new(a.x.min(b.x), a.y.min(b.y)), Point::new(a.right().max(b.right()), a.bottom().max(b.bottom())))
}
