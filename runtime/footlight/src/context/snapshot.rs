//! Rendering an element into a bitmap.

use crate::{Bitmap, Context, Element, Result};

/// # Bitmaps
impl Context {
    /// Draws an element and its descendants into a new bitmap of its own size, times `scale`.
    ///
    /// The element need not be attached, and its own position and transform do not count. This waits for the
    /// GPU, so it is for loading screens and screenshots, and not for every frame.
    pub fn render_to_bitmap(&mut self, element: Element, scale: f64) -> Result<Bitmap> {
        let state = &mut *self.0;
        state.snapshots.take(&mut state.scene, element, scale)
    }
}
