//! Popups. One stays in the tree for all that it inherits, but is hidden there, and is drawn and hit after the root.

use kurbo::Affine;

use super::{VisualFlags, Visuals};
use crate::model::builtins::Popup;
use crate::model::{Model, NodeId, Object};

impl Visuals {
    /// Has a popup, whose `IsOpen` has been written, lie over those that were opened before.
    pub fn raise_popup(&mut self, popup: Object) {
        self.popups.retain(|&other| other != popup);
        self.popups.push(popup);
    }

    /// Damages everything if a popup may have changed, since what is hidden reports no damage.
    pub(super) fn refresh_popups(&mut self, model: &Model, has_changes: bool) {
        let count = self.popups.len();
        self.popups.retain(|&popup| model.exists(popup) && model.read(popup.id, Popup::IS_OPEN));
        if count > 0 && (has_changes || self.popups.len() < count) {
            self.damage_all();
        }
    }

    /// The child of each popup that is shown, lowest first, with the matrix from the popup's space to the viewport.
    pub fn popup_children(&self, model: &Model) -> impl DoubleEndedIterator<Item = (NodeId, Affine)> {
        let is_shown = |&node: &NodeId| {
            let hides = |node: NodeId| self[node].has(VisualFlags::HIDDEN) && model.hides(node);
            model.tree.is_live(node) && !model.tree.ancestry(node).any(hides)
        };
        let shown = self.popups.iter().filter_map(|&popup| model.store.find(popup)?.node).filter(is_shown);
        shown.filter_map(|node| Some((model.tree.children(node).next()?, self.to_top(model, node))))
    }
}
