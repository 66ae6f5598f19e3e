//! The layout of a ScrollContentPresenter, which takes its offsets from the ScrollViewer whose template it is in.

use kurbo::Rect;

use super::{Extent, finite, per_axis};
use crate::builtins::ScrollViewer;
use crate::{Element, Scene, ScrollBarVisibility};

impl Scene {
    /// The viewer, and the axes that it scrolls along.
    fn viewer_of(&self, node: u32) -> (Option<u32>, [bool; 2]) {
        let viewer = self.templated_parent(self.element(node).0).map(|viewer| viewer.0.index);
        let viewer = viewer.filter(|&viewer| self.registry.is_a(self.store[viewer].ty, ScrollViewer::ID));
        let bars = [ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY, ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY];
        (viewer, bars.map(|bar| viewer.is_some_and(|viewer| self.read(viewer, bar) != ScrollBarVisibility::Disabled)))
    }

    pub(super) fn measure_scroll(&mut self, node: u32, room: Extent) -> Extent {
        let ((_, scrolls), child) = (self.viewer_of(node), self.nodes.children(node).next());
        let offered = per_axis(|axis| if scrolls[axis] { f64::INFINITY } else { room[axis] });
        let desired = child.map_or([0.0; 2], |child| self.measure(child, offered));
        per_axis(|axis| desired[axis].min(room[axis]))
    }

    pub(super) fn arrange_scroll(&mut self, node: u32, size: Extent) {
        let ((viewer, scrolls), child) = (self.viewer_of(node), self.nodes.children(node).next());
        let desired = child.map_or([0.0; 2], |child| self.nodes.desired(child));
        let extent = per_axis(|axis| if scrolls[axis] { desired[axis].max(size[axis]) } else { size[axis] });
        let offsets = [ScrollViewer::HORIZONTAL_OFFSET, ScrollViewer::VERTICAL_OFFSET];
        let [x, y] = per_axis(|axis| {
            viewer.map_or(0.0, |it| finite(self.read(it, offsets[axis])).clamp(0.0, extent[axis] - size[axis]))
        });
        child
            .into_iter()
            .for_each(|child| self.arrange(child, Rect::from_origin_size((-x, -y), (extent[0], extent[1]))));
        let measures = [
            ScrollViewer::EXTENT_WIDTH,
            ScrollViewer::EXTENT_HEIGHT,
            ScrollViewer::VIEWPORT_WIDTH,
            ScrollViewer::VIEWPORT_HEIGHT,
        ];
        for (property, length) in measures.into_iter().zip(extent.into_iter().chain(size)) {
            viewer.into_iter().for_each(|viewer| self.write(viewer, property.id, Some(length.into())));
        }
    }

    /// Has a ScrollViewer's content laid out again, as a change of its offsets or its bars needs.
    pub fn invalidate_scroll(&mut self, viewer: Element) {
        let mut pending = Vec::from_iter(self.node_of(viewer).ok());
        while let Some(node) = pending.pop() {
            match self.nodes.visual(node).role {
                crate::registry::Role::Scroll => self.invalidate_layout(node),
                _ => pending.extend(self.nodes.children(node)),
            }
        }
    }
}
