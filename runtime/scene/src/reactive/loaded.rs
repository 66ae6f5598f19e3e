//! Raising Loaded, which is also when an element's triggers start to listen.

use super::Reactor;
use crate::events::{Args, wants};
use crate::model::{ChildCursor, Element, NodeId, Role};

impl Reactor<'_> {
    /// Queues Loaded for what has joined the live tree since the last call, parents first.
    pub fn raise_loaded(&mut self) {
        let mut arrivals = std::mem::take(&mut self.events.arrivals);
        for element in arrivals.drain(..) {
            let Ok(node) = self.model.node_of(element) else { continue };
            let tree = &self.model.tree;
            // What arrived within another arrival is reached from that one.
            let is_outermost = !tree.ancestry(node).skip(1).any(|ancestor| tree[ancestor].awaits_loaded);
            if tree[node].awaits_loaded && is_outermost && tree.is_live(node) {
                self.load_subtree(node);
            }
        }
        self.events.arrivals = arrivals;
    }

    fn load_subtree(&mut self, node: NodeId) {
        self.model.tree[node].awaits_loaded = false;
        let object = self.model.element(node).0;
        if wants(self.model, object.id, Element::LOADED) {
            self.connect_triggers(object);
            self.events.raise(self.model, object.id, Element::LOADED, Args::None);
        }
        if self.model.tree[node].role == Role::Image {
            self.events.raise_image_outcome(self.model, self.assets, object.id);
        }
        let mut children = ChildCursor::new(node);
        while let Some(child) = children.next(&self.model.tree) {
            self.load_subtree(child);
        }
    }
}
