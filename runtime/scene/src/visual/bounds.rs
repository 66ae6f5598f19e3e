//! Compact upright boxes for culling and damage.

use kurbo::{Affine, Rect};

/// Coordinates are kept within this, so that sums and areas stay finite.
const LIMIT: f32 = 1e15;

/// An upright box, as its least and greatest corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The left edge.
    pub x0: f32,
    /// The top edge.
    pub y0: f32,
    /// The right edge.
    pub x1: f32,
    /// The bottom edge.
    pub y1: f32,
}

impl Default for Bounds {
    fn default() -> Self {
        Self::EMPTY
    }
}

// Plain comparisons, where `f32::min` would spend instructions on NaN that never gets here.
fn min(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

fn max(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}

impl Bounds {
    /// Holds nothing, and stays empty when moved or grown.
    pub const EMPTY: Self = Self::new(f32::INFINITY, f32::INFINITY, f32::NEG_INFINITY, f32::NEG_INFINITY);

    /// From its edges.
    pub const fn new(x0: f32, y0: f32, x1: f32, y1: f32) -> Self {
        Self { x0, y0, x1, y1 }
    }

    /// Its width.
    pub fn width(self) -> f32 {
        self.x1 - self.x0
    }

    /// Its height.
    pub fn height(self) -> f32 {
        self.y1 - self.y0
    }

    /// Whether it holds no point.
    pub fn is_empty(self) -> bool {
        !(self.x0 <= self.x1 && self.y0 <= self.y1)
    }

    pub(crate) fn area(self) -> f32 {
        if self.is_empty() { 0.0 } else { self.width() * self.height() }
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self::new(min(self.x0, other.x0), min(self.y0, other.y0), max(self.x1, other.x1), max(self.y1, other.y1))
    }

    pub(crate) fn intersect(self, other: Self) -> Self {
        let both =
            Self::new(max(self.x0, other.x0), max(self.y0, other.y0), min(self.x1, other.x1), min(self.y1, other.y1));
        if both.is_empty() { Self::EMPTY } else { both }
    }

    /// Whether they overlap or touch.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        (self.x0 <= other.x1) & (other.x0 <= self.x1) & (self.y0 <= other.y1) & (other.y0 <= self.y1)
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.x0 <= other.x0 && self.y0 <= other.y0 && other.x1 <= self.x1 && other.y1 <= self.y1
    }

    #[inline]
    pub(crate) fn offset(self, [x, y]: [f32; 2]) -> Self {
        Self::new(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)
    }

    pub(crate) fn inflate(self, margin: f32) -> Self {
        Self::new(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)
    }

    pub(crate) fn round_out(self) -> Self {
        Self::new(self.x0.floor(), self.y0.floor(), self.x1.ceil(), self.y1.ceil())
    }

    #[inline]
    pub(crate) fn transform(self, matrix: Affine) -> Self {
        if self.is_empty() {
            return Self::EMPTY;
        }
        let (rect, [a, b, c, d, ..]) = (self.rect(), matrix.as_coeffs());
        let (center, width, height) = (matrix * rect.center(), rect.width() / 2.0, rect.height() / 2.0);
        let (x, y) = (a.abs() * width + c.abs() * height, b.abs() * width + d.abs() * height);
        Rect::new(center.x - x, center.y - y, center.x + x, center.y + y).into()
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.x0.into(), self.y0.into(), self.x1.into(), self.y1.into())
    }
}

/// What holds NaN is not drawn, so it becomes empty.
impl From<Rect> for Bounds {
    #[inline]
    fn from(rect: Rect) -> Self {
        let [x0, y0, x1, y1] = [rect.x0, rect.y0, rect.x1, rect.y1].map(|edge| (edge as f32).clamp(-LIMIT, LIMIT));
        Some(Self::new(x0, y0, x1, y1)).filter(|bounds| !bounds.is_empty()).unwrap_or(Self::EMPTY)
    }
}
