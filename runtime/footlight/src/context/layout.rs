//! Measuring and arranging an element without waiting for layout.

use crate::{Context, Element, Rect, Result, Size};

/// # Layout
impl Context {
    /// Measures an element in some room, which may be infinite, and returns its `DesiredSize`.
    pub fn measure(&mut self, element: Element, available: Size) -> Result<Size> {
        self.0.scene.measure(element, available)
    }

    /// Gives an element its place and size. One that has a parent keeps them only until the next layout.
    pub fn arrange(&mut self, element: Element, slot: Rect) -> Result<()> {
        self.0.scene.arrange(element, slot)
    }
}
