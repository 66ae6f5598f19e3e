//! A renderer with the picture that it keeps between frames.

use footlight_render::{Gpu, Renderer};
use footlight_scene::Scene;
use footlight_scene::display_list::DisplayList;

use crate::{Element, Error, Result};

pub(super) struct RenderTarget {
    pub renderer: Renderer,
    pub gpu: Gpu,
    list: DisplayList,
    /// Whether the renderer holds nothing of the scene yet.
    is_blank: bool,
}

impl RenderTarget {
    pub fn new(gpu: Gpu) -> Self {
        Self { renderer: Renderer::new(&gpu), gpu, list: DisplayList::default(), is_blank: true }
    }

    /// The picture's size in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.list.size
    }

    /// Draws what has changed, and gives the number of draw calls. `None` if nothing has.
    pub fn draw(&mut self, scene: &mut Scene) -> Result<Option<usize>> {
        if std::mem::take(&mut self.is_blank) {
            scene.damage_all();
        }
        scene.paint(&mut self.list);
        let has_changed = !self.list.regions.is_empty();
        let stats = self.renderer.render(&mut self.list).map_err(Error::new)?;
        Ok(has_changed.then_some(stats.draw_calls as usize))
    }

    /// Draws one element alone, in place of the last picture.
    pub fn draw_element(&mut self, scene: &mut Scene, element: Element, scale: f64) -> Result<()> {
        scene.paint_element(element, scale, &mut self.list)?;
        self.renderer.render(&mut self.list).map_err(Error::new)?;
        Ok(())
    }
}
