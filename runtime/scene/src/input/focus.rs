//! The keyboard's focus, and what can take it.

use crate::builtins::Control;
use crate::events::Args;
use crate::store::flag;
use crate::{Element, Error, Result, Scene, UpdateSourceTrigger};

impl Scene {
    /// The element that key events start at. With none, they go to the root.
    pub fn focused(&self) -> Option<Element> {
        self.if_live(self.input.focused)
    }

    /// Gives an element of the live tree the keyboard's focus, or takes it from all.
    pub fn focus(&mut self, element: Option<Element>) -> Result<()> {
        if element.map(|element| self.node_of(element)).transpose()?.is_some_and(|node| !self.is_live(node)) {
            return Err(Error::new("only an element in the live tree can have the focus"));
        }
        self.move_focus(element);
        Ok(())
    }

    pub(super) fn move_focus(&mut self, element: Option<Element>) {
        let old = std::mem::replace(&mut self.input.focused, element);
        for (kind, target) in [(Element::LOST_FOCUS, old), (Element::GOT_FOCUS, element)] {
            if let Some(Element(target)) = target.filter(|target| old != element && self.exists(target.0)) {
                self.raise(target.index, kind, Args::None);
                if self.store[target.index].has(flag::WATCHED) {
                    self.note_change(target.index, Element::IS_FOCUSED.id);
                    self.send_waiting(target.index, UpdateSourceTrigger::LostFocus);
                }
            }
        }
    }

    /// The outermost of an element and its ancestors that is disabled.
    pub(super) fn disabled_holder(&self, index: u32) -> Option<u32> {
        let is_disabled = |&holder: &u32| self.store[holder].local(Element::IS_ENABLED.id) == Some(&false.into());
        self.holders(index).filter(is_disabled).last()
    }

    /// Whether an element and all its ancestors are enabled.
    pub fn is_enabled(&self, element: Element) -> bool {
        self.exists(element.0) && self.disabled_holder(element.0.index).is_none()
    }

    /// Whether an element is in the live tree, and neither it nor an ancestor is hidden.
    pub fn is_shown(&self, element: Element) -> bool {
        self.node_of(element)
            .is_ok_and(|node| self.is_live(node) && !self.nodes.ancestry(node).any(|it| self.hides(it)))
    }

    pub(super) fn takes_focus(&self, index: u32) -> bool {
        let stop = self.store[index].local(Control::IS_TAB_STOP.id).and_then(|stop| stop.to());
        stop.unwrap_or_else(|| self.read(index, Element::FOCUSABLE))
    }

    /// The visible, enabled elements that can take the focus, in the order of the Tab key.
    pub fn focus_stops(&self) -> Vec<Element> {
        let (mut pending, mut stops) = (Vec::from_iter(self.root().map(|_| self.root)), Vec::new());
        while let Some(node) = pending.pop() {
            let element = self.element(node);
            if !self.hides(node) && self.read(element.0.index, Element::IS_ENABLED) {
                stops.extend(self.takes_focus(element.0.index).then_some(element));
                pending.extend(self.nodes.children(node).rev());
            }
        }
        stops.sort_by_key(|stop| self.read(stop.0.index, Control::TAB_INDEX));
        stops
    }

    /// Moves the focus to the next or previous stop.
    pub(super) fn tab(&mut self, backwards: bool) {
        let mut stops = self.focus_stops();
        if backwards {
            stops.reverse();
        }
        let after = stops.iter().position(|&stop| Some(stop) == self.focused()).map_or(0, |at| at + 1);
        if let Some(&next) = stops.get(after).or(stops.first()) {
            self.move_focus(Some(next));
        }
    }
}
