//! Paints one element on its own, for a bitmap.

use kurbo::Affine;

use super::layers::Subject;
use super::{Context, Painter};
use crate::display_list::{DisplayList, Region};
use crate::{Element, Error, MAX_IMAGE_SIDE, Result, Scene};

impl Scene {
    /// Writes a list that draws an element's box over nothing, with `scale` pixels to each of its own.
    pub fn paint_element(&mut self, element: Element, scale: f64, list: &mut DisplayList) -> Result<()> {
        let node = self.node_of(element)?;
        self.invalidate_layout(node);
        self.refresh();
        let size = self.nodes.node(node).size;
        let [width, height] = [size.width, size.height].map(|side| (side * scale).ceil());
        if ![width, height].iter().all(|side| (1.0..=f64::from(MAX_IMAGE_SIDE)).contains(side)) {
            return Err(Error::new(format!(
                "a bitmap's sides must be from 1 to {MAX_IMAGE_SIDE}, and the element's would be {width}x{height}"
            )));
        }
        list.reset([width as u32, height as u32]);
        let (matrix, rect) = (Affine::scale(scale), list.styles[0].clip);
        let context =
            Context { matrix, opacity: 1.0, blend: 0, level: 0, view: None, clip: rect, cull: rect, style: 0 };
        let (composite, opacity) = (self.nodes.composite(node), self.nodes.placement(node).opacity().max(0.0));
        let mut painter = Painter { scene: self, list, stack: &mut Vec::new() };
        painter.composite(Subject::Element(node), composite, opacity, &context);
        list.regions.push(Region { rect, clear: 0, items: 0..list.levels[0].items.len() });
        Ok(())
    }
}
