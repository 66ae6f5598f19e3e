//! From properties to a display list: layout, then visuals, then paint.

use footlight_display::DisplayList;
use footlight_markup::{Color, Size};

use super::Scene;
use crate::layout::LayoutPass;
use crate::model::{Dirty, Element, Error, MAX_IMAGE_SIDE, Result};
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
            let mut pass = LayoutPass {
                model: &mut self.model,
                assets: &self.assets,
                fonts: &self.fonts,
                events: &mut self.events,
                layout: &mut self.layout,
                viewport: self.visuals.viewport.size(),
            };
            pass.run();
            self.apply_changes();
        }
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
        Refresher { model: &mut self.model, assets: &self.assets, layout: &self.layout, visuals: &mut self.visuals }
            .run();
    }

    fn painter<'a>(&'a mut self, list: &'a mut DisplayList) -> Painter<'a> {
        Painter::new(&self.model, &self.assets, &self.fonts, &self.visuals, list, &mut self.paint_stack)
    }

    /// Writes what must be drawn to bring the last picture up to date, and forgets the damage.
    pub fn paint(&mut self, list: &mut DisplayList) {
        self.refresh();
        let background = self.background;
        self.painter(list).paint_damage(background);
        self.visuals.damage.clear();
    }

    /// Writes a list that draws an element's box over nothing, with `scale` pixels to each of its own.
    pub fn paint_element(&mut self, element: Element, scale: f64, list: &mut DisplayList) -> Result<()> {
        let node = self.model.node_of(element)?;
        self.layout.invalidate(&self.model.tree, node);
        self.refresh();
        let size = self.model.tree[node].size;
        let [width, height] = [size.width, size.height].map(|side| (side * scale).ceil());
        if ![width, height].iter().all(|side| (1.0..=f64::from(MAX_IMAGE_SIDE)).contains(side)) {
            return Err(Error::new(format!(
                "a bitmap's sides must be from 1 to {MAX_IMAGE_SIDE}, and the element's would be {width}x{height}"
            )));
        }
        self.painter(list).paint_alone(node, [width as u32, height as u32], scale);
        Ok(())
    }
}
