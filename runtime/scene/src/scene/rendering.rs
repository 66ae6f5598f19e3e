//! From properties to a display list: layout, then visuals, then paint.

use footlight_display::DisplayList;
use footlight_markup::{Color, Rect, Size};

use super::Scene;
use crate::drawing::DrawingBuilder;
use crate::layout::LayoutPass;
use crate::model::builtins::Image;
use crate::model::{Bitmap, Dirty, Element, Error, MAX_IMAGE_SIDE, Result};
use crate::paint::Painter;
use crate::text::{TextLine, TextShaper};
use crate::visual::{Refresher, Viewport};

impl Scene {
    /// Sets the target's size in device pixels, and how many of those make one of the scene's.
    pub fn set_viewport(&mut self, pixels: [u32; 2], scale: f64) {
        if (pixels, scale) != self.target() {
            self.visuals.viewport = Viewport { pixels, scale };
            self.damage_all();
            if let Some(root) = self.model.tree.root {
                self.layout.invalidate(&self.model.tree, root);
            }
        }
    }

    /// The viewport's size in the scene's pixels.
    pub fn viewport(&self) -> Size {
        let [width, height] = self.visuals.viewport.size();
        Size::new(width, height)
    }

    /// The target's size in device pixels, and how many of those make one of the scene's.
    pub fn target(&self) -> ([u32; 2], f64) {
        (self.visuals.viewport.pixels, self.visuals.viewport.scale)
    }

    /// Sets the colour behind the root.
    pub fn set_background(&mut self, color: Color) {
        self.background = color;
        self.damage_all();
    }

    /// Draws an unattached element over the root, for a host's own displays. It is never hit.
    pub fn add_overlay(&mut self, overlay: Element) {
        self.visuals.overlays.push(overlay);
        self.damage_all();
    }

    /// Stops drawing an overlay, and frees it.
    pub fn remove_overlay(&mut self, overlay: Element) -> Result<()> {
        self.visuals.overlays.retain(|&other| other != overlay);
        self.damage_all();
        self.remove(overlay.0)
    }

    /// Has the next `paint` draw everything.
    pub fn damage_all(&mut self) {
        self.visuals.damage_all();
    }

    /// Has the next `paint` draw what is moving as exactly as if it had stopped, for a picture that is to be kept.
    pub fn request_still(&mut self) {
        self.visuals.pictures.is_still = true;
    }

    /// Has an element be measured, arranged and drawn again.
    pub fn invalidate_measure(&mut self, element: Element) -> Result<()> {
        self.invalidate_visual(element)?;
        self.layout.invalidate(&self.model.tree, self.model.node_of(element)?);
        Ok(())
    }

    /// Has an element's drawing be made again.
    pub fn invalidate_visual(&mut self, element: Element) -> Result<()> {
        let node = self.model.node_of(element)?;
        self.model.changes.mark(node, Dirty::DRAWING);
        Ok(())
    }

    /// Has a ScrollViewer's content laid out again, as a change of its offsets or its bars needs.
    pub fn invalidate_scroll(&mut self, viewer: Element) {
        if let Ok(node) = self.model.node_of(viewer) {
            self.layout.invalidate_scroll(&self.model.tree, node);
        }
    }

    /// Lays out every element that needs it.
    pub fn update_layout(&mut self) {
        /// Bindings to sizes may ask for more layout. After this many rounds, that waits for the next call.
        const MAX_ROUNDS: usize = 8;
        for _ in 0..MAX_ROUNDS {
            self.react();
            if !self.layout.is_pending(&self.model) {
                break;
            }
            self.layout_pass().run();
            self.visuals.refit_visual_brushes(&mut self.model);
            self.apply_changes();
        }
    }

    fn layout_pass(&mut self) -> LayoutPass<'_> {
        LayoutPass {
            model: &mut self.model,
            assets: &self.assets,
            fonts: &self.fonts,
            events: &mut self.events,
            layout: &mut self.layout,
            viewport: self.visuals.viewport.size(),
        }
    }

    /// Measures an element now, and returns its `DesiredSize`.
    pub fn measure(&mut self, element: Element, available: Size) -> Result<Size> {
        self.react();
        let node = self.model.node_of(element)?;
        self.layout_pass().measure_now(node, available);
        self.apply_changes();
        Ok(self.layout.desired_size(&self.model, node))
    }

    /// Gives an element its place and size now.
    pub fn arrange(&mut self, element: Element, slot: Rect) -> Result<()> {
        self.react();
        let node = self.model.node_of(element)?;
        self.layout_pass().arrange_now(node, slot);
        self.apply_changes();
        Ok(())
    }

    /// The lines of a TextBlock that has plain text with `\n` between paragraphs, and no padding. There is at least one.
    pub fn text_lines(&mut self, block: Element) -> Result<Vec<TextLine>> {
        self.update_layout();
        let node = self.model.node_of(block)?;
        let shaper = TextShaper { model: &self.model, assets: &self.assets };
        Ok(shaper.lines(node, self.layout.text(node), self.fonts.get_mut()))
    }

    /// Lays out what needs it, and refreshes every visual that has changed.
    pub fn refresh(&mut self) {
        self.update_layout();
        self.offloader().resume_interrupted();
        Refresher { model: &mut self.model, assets: &self.assets, layout: &self.layout, visuals: &mut self.visuals }
            .run();
    }

    /// Refreshes the visuals, and settles which elements the GPU animates.
    fn prepare_to_paint(&mut self) {
        self.refresh();
        self.offloader().review_batches();
        self.refresh();
        // Taking an element back interrupts its slots, and their tracks must hear of that before any is deferred anew.
        self.offloader().resume_interrupted();
        self.offloader().offload_busy_parents();
        self.refresh();
        self.offloader().prepare_batches();
    }

    /// Writes what must be drawn to bring the last picture up to date, and forgets the damage.
    pub fn paint(&mut self, list: &mut DisplayList) {
        let mut resampled = std::mem::take(&mut self.visuals.pictures.resampled);
        for node in resampled.drain(..) {
            self.visuals.damage_cached(&self.model, node);
        }
        self.visuals.pictures.resampled = resampled;
        self.prepare_to_paint();
        self.assets.forget_unshown_bitmaps();

        let mut pictures = std::mem::take(&mut self.visuals.pictures);
        Painter::new(&self.model, &self.assets, &self.fonts, &self.visuals, list, &mut self.paint_stack)
            .paint_damage(self.background, &mut pictures);
        pictures.is_still = false;
        self.visuals.pictures = pictures;
        self.visuals.damage.clear();
    }

    /// Each frame of an Image's source. A plain bitmap has one, and a drawing none.
    pub fn image_frames(&self, image: Element) -> Result<Vec<Bitmap>> {
        self.model.check_applies(image.0, Image::SOURCE.id)?;
        let builder = DrawingBuilder::new(&self.model, &self.assets, self.model.node_of(image)?);
        Ok(builder.all_frames().into_iter().map(Bitmap).collect())
    }

    /// Writes a list that draws an element's box over nothing, with `scale` pixels to each of its own.
    pub fn paint_element(&mut self, element: Element, scale: f64, list: &mut DisplayList) -> Result<()> {
        let node = self.model.node_of(element)?;
        self.layout.invalidate(&self.model.tree, node);
        self.prepare_to_paint();
        let size = self.model.tree[node].size;
        let [width, height] = [size.width, size.height].map(|side| (side * scale).ceil());
        if ![width, height].iter().all(|side| (1.0..=f64::from(MAX_IMAGE_SIDE)).contains(side)) {
            return Err(Error::new(format!(
                "a bitmap's sides must be from 1 to {MAX_IMAGE_SIDE}, and the element's would be {width}x{height}"
            )));
        }
        Painter::new(&self.model, &self.assets, &self.fonts, &self.visuals, list, &mut self.paint_stack).paint_alone(
            node,
            [width as u32, height as u32],
            scale,
        );
        Ok(())
    }
}
