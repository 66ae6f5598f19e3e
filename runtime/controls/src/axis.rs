//! The two axes, so that code for scrolling and sliding is written once.

use std::ops::Range;

use footlight_markup::{Point, Rect, Size, Vector};
use footlight_scene::{Element, Property};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The axis that a vector mostly runs along.
    pub fn dominant(vector: Vector) -> Self {
        if vector.x.abs() > vector.y.abs() { Self::Horizontal } else { Self::Vertical }
    }

    pub fn cross(self) -> Self {
        self.pick(Self::Vertical, Self::Horizontal)
    }

    pub fn pick<T>(self, horizontal: T, vertical: T) -> T {
        match self {
            Self::Horizontal => horizontal,
            Self::Vertical => vertical,
        }
    }

    pub fn coordinate(self, point: Point) -> f64 {
        self.pick(point.x, point.y)
    }

    pub fn component(self, vector: Vector) -> f64 {
        self.pick(vector.x, vector.y)
    }

    pub fn length(self, size: Size) -> f64 {
        self.pick(size.width, size.height)
    }

    pub fn span(self, rect: Rect) -> Range<f64> {
        self.pick(rect.x..rect.right(), rect.y..rect.bottom())
    }

    /// `Width` or `Height`.
    pub fn length_property(self) -> Property<f64> {
        self.pick(Element::WIDTH, Element::HEIGHT)
    }
}
