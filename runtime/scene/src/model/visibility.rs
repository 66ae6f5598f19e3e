//! Whether an element is shown, enabled and focused, which depends on its ancestors too.

use super::{Element, Model, NodeId, ObjectFlags, ObjectId};
use crate::model::builtins::{Popup, VisualBrush};
use crate::model::keywords::Visibility;

impl Model {
    pub fn is_popup(&self, id: ObjectId) -> bool {
        self.store[id].has(ObjectFlags::OBSERVED) && self.is_a(id, Popup::ID)
    }

    /// Whether a node hides what is in it: it is not visible, or is a popup that is closed.
    pub fn hides(&self, node: NodeId) -> bool {
        let id = self.tree[node].object;
        let is_closed = self.is_popup(id) && !self.read(id, Popup::IS_OPEN);
        is_closed || self.read(id, Element::VISIBILITY) != Visibility::Visible
    }

    /// The node that a VisualBrush paints with.
    pub fn visual_of_brush(&self, brush: ObjectId) -> Option<NodeId> {
        self.store[self.read_objects(brush, VisualBrush::VISUAL).next()?].node
    }

    /// The element, if it is in the live tree.
    pub fn if_live(&self, element: Option<Element>) -> Option<Element> {
        element.filter(|&element| self.node_of(element).is_ok_and(|node| self.tree.is_live(node)))
    }

    /// The element that key events start at.
    pub fn focused(&self) -> Option<Element> {
        self.if_live(self.focus)
    }

    /// The node outside which nothing takes the pointer or the focus.
    pub fn modal_node(&self) -> Option<NodeId> {
        self.node_of(self.if_live(self.modal)?).ok()
    }

    /// The outermost of an element and its ancestors that is disabled.
    pub fn disabled_holder(&self, id: ObjectId) -> Option<ObjectId> {
        let is_disabled = |&holder: &ObjectId| self.store[holder].local(Element::IS_ENABLED.id) == Some(&false.into());
        self.holders(id).filter(is_disabled).last()
    }
}
