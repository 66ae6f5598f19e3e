//! Rendering an element into a bitmap.

use crate::{Bitmap, Context, Element, Result};

/// # Bitmaps
impl Context {
    /// Draws an element and its descendants into a new bitmap of its own size, times `scale`.
    ///
    /// The element need not be attached, and its own position and transform do not count. This waits for the
    /// GPU, so it is for loading screens and photographs, and not for every frame.
    pub fn render_to_bitmap(&mut self, element: Element, scale: f64) -> Result<Bitmap> {
        self.photograph(element, scale)
    }

    #[cfg(not(target_family = "wasm"))]
    fn photograph(&mut self, element: Element, scale: f64) -> Result<Bitmap> {
        use crate::Error;
        use crate::host::Target;

        let state = &mut *self.0;
        let Target { renderer, list, .. } = Target::open(&mut state.snapshot_target, || {})?;
        state.scene.paint_element(element, scale, list)?;
        renderer.render(list).map_err(Error::new)?;
        footlight_scene::display_list::rendered_bitmap(list.size, renderer.read_pixels().map_err(Error::new)?)
    }

    #[cfg(target_family = "wasm")]
    fn photograph(&mut self, element: Element, scale: f64) -> Result<Bitmap> {
        crate::host::web::photograph(|list| self.0.scene.paint_element(element, scale, list))
    }
}
