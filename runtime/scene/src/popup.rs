//! Popups. One stays in the tree for all that it inherits, but is hidden there, and is drawn and hit after the root.

use kurbo::{Affine, Vec2};

use crate::Scene;
use crate::builtins::Popup;
use crate::visual::bit;

impl Scene {
    pub(crate) fn is_popup(&self, index: u32) -> bool {
        self.store[index].has(crate::store::flag::WATCHED) && self.registry.is_a(self.store[index].ty, Popup::ID)
    }

    /// Has a popup, whose `IsOpen` is being written, lie over those that were opened before.
    pub(crate) fn list_popup(&mut self, index: u32) {
        let popup = self.store.handle(index);
        self.popups.retain(|&other| other != popup);
        self.popups.push(popup);
    }

    /// Damages everything if a popup may have changed, since what is hidden reports no damage.
    pub(crate) fn refresh_popups(&mut self, has_changes: bool) {
        if !self.popups.is_empty() {
            let mut popups = std::mem::take(&mut self.popups);
            let count = popups.len();
            popups.retain(|&popup| self.exists(popup) && self.read(popup.index, Popup::IS_OPEN));
            if has_changes || popups.len() < count {
                self.damage_all();
            }
            self.popups = popups;
        }
    }

    /// Whether a node hides what is in it: it is not visible, or is a popup that is closed.
    pub(crate) fn hides(&self, node: u32) -> bool {
        let index = self.nodes.node(node).object;
        self.read(index, crate::Element::VISIBILITY) != crate::Visibility::Visible
            || self.is_popup(index) && !self.read(index, Popup::IS_OPEN)
    }

    /// The child of each popup that is shown, lowest first, with the matrix from the popup's space to the viewport.
    pub(crate) fn popup_children(&self) -> impl DoubleEndedIterator<Item = (u32, Affine)> {
        let nodes = self.popups.iter().filter_map(|&popup| Some(self.store.find(popup)?.link));
        let shown = nodes.filter(|&node| {
            self.is_live(node)
                && self.nodes.ancestry(node).all(|it| !self.nodes.visual(it).has(bit::HIDDEN) || !self.hides(it))
        });
        shown.filter_map(|node| {
            let matrix =
                self.nodes.ancestry(node).fold(Affine::IDENTITY, |inner, it| self.nodes.visual(it).to_parent() * inner);
            Some((self.nodes.children(node).next()?, matrix))
        })
    }

    pub(crate) fn popup_offset(&self, index: u32) -> Vec2 {
        let offset = |property| Some(self.read(index, property)).filter(|it: &f64| it.is_finite()).unwrap_or(0.0);
        if self.is_popup(index) {
            Vec2::new(offset(Popup::HORIZONTAL_OFFSET), offset(Popup::VERTICAL_OFFSET))
        } else {
            Vec2::ZERO
        }
    }
}
