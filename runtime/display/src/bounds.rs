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
#[inline]
fn min(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

#[inline]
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

    /// From its middle and half its size. It is empty if any of those is NaN.
    #[inline]
    pub fn around([x, y]: [f32; 2], [across, down]: [f32; 2]) -> Self {
        if x.abs() + y.abs() + across + down < LIMIT {
            return Self::new(x - across, y - down, x + across, y + down);
        }
        let [x, y, across, down] = [x, y, across, down].map(f64::from);
        Rect::new(x - across, y - down, x + across, y + down).into()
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
    #[inline]
    pub fn is_empty(self) -> bool {
        !(self.x0 <= self.x1 && self.y0 <= self.y1)
    }

    /// Zero if it is empty.
    #[inline]
    pub fn area(self) -> f32 {
        if self.is_empty() { 0.0 } else { self.width() * self.height() }
    }

    /// The least box that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::new(min(self.x0, other.x0), min(self.y0, other.y0), max(self.x1, other.x1), max(self.y1, other.y1))
    }

    /// What they have in common.
    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let both =
            Self::new(max(self.x0, other.x0), max(self.y0, other.y0), min(self.x1, other.x1), min(self.y1, other.y1));
        if both.is_empty() { Self::EMPTY } else { both }
    }

    /// Whether they overlap or touch.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        (self.x0 <= other.x1) & (other.x0 <= self.x1) & (self.y0 <= other.y1) & (other.y0 <= self.y1)
    }

    /// Whether all of `other` is inside.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.x0 <= other.x0 && self.y0 <= other.y0 && other.x1 <= self.x1 && other.y1 <= self.y1
    }

    /// Moved by x and y.
    #[inline]
    pub fn offset(self, [x, y]: [f32; 2]) -> Self {
        Self::new(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)
    }

    /// Grown on every side.
    #[inline]
    pub fn inflate(self, margin: f32) -> Self {
        Self::new(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)
    }

    /// The least box of whole numbers that holds it.
    #[inline]
    pub fn round_out(self) -> Self {
        Self::new(self.x0.floor(), self.y0.floor(), self.x1.ceil(), self.y1.ceil())
    }

    /// The least box that holds its image.
    #[inline]
    pub fn transform(self, matrix: Affine) -> Self {
        if self.is_empty() {
            return Self::EMPTY;
        }
        let rect = self.rect();
        let [a, b, c, d, ..] = matrix.as_coeffs();
        let center = matrix * rect.center();
        let width = rect.width() / 2.0;
        let height = rect.height() / 2.0;
        let x = a.abs() * width + c.abs() * height;
        let y = b.abs() * width + d.abs() * height;
        Rect::new(center.x - x, center.y - y, center.x + x, center.y + y).into()
    }

    /// As a rectangle of `f64`.
    #[inline]
    pub fn rect(self) -> Rect {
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
