//! What a sprite layer draws.

use footlight::prelude::*;

/// One picture for a [`SpriteLayer`](crate::SpriteLayer) to draw, and how.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sprite {
    pub(crate) source: ImageSource,
    pub(crate) position: Point,
    pub(crate) origin: Point,
    pub(crate) frame: u32,
    pub(crate) depth: i32,
    pub(crate) scale: f64,
    pub(crate) angle: f64,
    pub(crate) opacity: f64,
    pub(crate) flip: [bool; 2],
    pub(crate) tint: Color,
    /// From, to and tolerance.
    pub(crate) swaps: Vec<(Color, Color, f64)>,
}

impl Sprite {
    /// An asset's path, a bitmap or a `SpriteSheet`, with its origin at `position`.
    pub fn new(source: impl Into<ImageSource>, position: Point) -> Self {
        Self {
            source: source.into(),
            position,
            origin: Point::new(0.0, 0.0),
            frame: 0,
            depth: 0,
            scale: 1.0,
            angle: 0.0,
            opacity: 1.0,
            flip: [false; 2],
            tint: Color::WHITE,
            swaps: Vec::new(),
        }
    }

    /// The pixel of the picture that it is placed by, and scales and turns about. Otherwise that is its top left.
    pub fn origin(self, x: f64, y: f64) -> Self {
        Self { origin: Point::new(x, y), ..self }
    }

    /// Which frame of its sheet it shows.
    pub fn frame(self, frame: u32) -> Self {
        Self { frame, ..self }
    }

    /// Sprites appear in rising order of this, and then in the order in which they were drawn.
    pub fn depth(self, depth: i32) -> Self {
        Self { depth, ..self }
    }

    /// Multiplies its size.
    pub fn scale(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    /// Turns it clockwise.
    pub fn angle(self, degrees: f64) -> Self {
        Self { angle: degrees, ..self }
    }

    /// Fades it.
    pub fn opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Mirrors it within its box: left to right, and top to bottom.
    pub fn flip(self, x: bool, y: bool) -> Self {
        Self { flip: [x, y], ..self }
    }

    /// Multiplies its colours.
    pub fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Adds a [`ColorSwap`], of which it can have four.
    pub fn swap(mut self, from: Color, to: Color, tolerance: f64) -> Self {
        self.swaps.push((from, to, tolerance));
        self
    }

    /// Scales and turns it about its origin, which it moves to the corner.
    pub(crate) fn matrix(&self) -> Matrix {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        let (sin, cos, Point { x, y }) = (sin * self.scale, cos * self.scale, self.origin);
        Matrix::new([cos, sin, -sin, cos, y * sin - x * cos, -x * sin - y * cos])
    }
}
