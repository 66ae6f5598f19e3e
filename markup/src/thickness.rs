//! Margins, padding and borders.

/// A width for each side of a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename = "footlight::Thickness")]
pub struct Thickness {
    /// In pixels.
    pub left: f64,
    /// In pixels.
    pub top: f64,
    /// In pixels.
    pub right: f64,
    /// In pixels.
    pub bottom: f64,
}

impl Thickness {
    /// No width on any side.
    pub const ZERO: Self = Self::uniform(0.0);

    /// The four sides, in the order that markup has them.
    pub const fn new(left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self { left, top, right, bottom }
    }

    /// The same width on every side.
    pub const fn uniform(width: f64) -> Self {
        Self::new(width, width, width, width)
    }
}
