//! The layout of a ScrollContentPresenter, which takes its offsets from the ScrollViewer whose template it is in.

use kurbo::Rect;

use super::per_axis;
use super::{Layout, LayoutPass};
use crate::geometry::{Extent, finite};
use crate::model::builtins::ScrollViewer;
use crate::model::keywords::ScrollBarVisibility;
use crate::model::{NodeId, ObjectId, Role, Tree};

impl LayoutPass<'_> {
    /// The viewer, and the axes that it scrolls along.
    fn viewer_of(&self, node: NodeId) -> (Option<ObjectId>, [bool; 2]) {
        let viewer = self.model.templated_parent(self.model.tree[node].object);
        let viewer = viewer.filter(|&viewer| self.model.registry.is_a(self.model.store[viewer].ty, ScrollViewer::ID));
        let bars = [ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY, ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY];
        (
            viewer,
            bars.map(|bar| viewer.is_some_and(|viewer| self.model.read(viewer, bar) != ScrollBarVisibility::Disabled)),
        )
    }

    pub(super) fn measure_scroll(&mut self, node: NodeId, room: Extent) -> Extent {
        let (_, scrolls) = self.viewer_of(node);
        let child = self.model.tree.children(node).next();
        let offered = per_axis(|axis| if scrolls[axis] { f64::INFINITY } else { room[axis] });
        let desired = child.map_or([0.0; 2], |child| self.measure(child, offered));
        per_axis(|axis| desired[axis].min(room[axis]))
    }

    pub(super) fn arrange_scroll(&mut self, node: NodeId, size: Extent) {
        let (viewer, scrolls) = self.viewer_of(node);
        let child = self.model.tree.children(node).next();
        let desired = child.map_or([0.0; 2], |child| self.layout.desired(child));
        let extent = per_axis(|axis| if scrolls[axis] { desired[axis].max(size[axis]) } else { size[axis] });
        let offsets = [ScrollViewer::HORIZONTAL_OFFSET, ScrollViewer::VERTICAL_OFFSET];
        let [x, y] = per_axis(|axis| {
            viewer.map_or(0.0, |it| finite(self.model.read(it, offsets[axis])).clamp(0.0, extent[axis] - size[axis]))
        });
        if let Some(child) = child {
            self.arrange(child, Rect::from_origin_size((-x, -y), (extent[0], extent[1])));
        }
        let measures = [
            ScrollViewer::EXTENT_WIDTH,
            ScrollViewer::EXTENT_HEIGHT,
            ScrollViewer::VIEWPORT_WIDTH,
            ScrollViewer::VIEWPORT_HEIGHT,
        ];
        for (property, length) in measures.into_iter().zip(desired.into_iter().chain(size)) {
            if let Some(viewer) = viewer {
                self.model.write(viewer, property.id, Some(length.into()));
            }
        }
    }
}

impl Layout {
    /// Has a ScrollViewer's content laid out again.
    pub fn invalidate_scroll(&mut self, tree: &Tree, viewer: NodeId) {
        let mut pending = vec![viewer];
        while let Some(node) = pending.pop() {
            match tree[node].role {
                Role::Scroll => self.invalidate(tree, node),
                _ => pending.extend(tree.children(node)),
            }
        }
    }
}
