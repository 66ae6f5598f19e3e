//! The keyboard's focus, and what can take it.

use crate::events::{Args, Events};
use crate::model::builtins::Control;
use crate::model::{Element, Model, ObjectId};

/// Gives an element the focus, or takes it from all, and raises LostFocus and GotFocus.
pub(crate) fn move_focus(model: &mut Model, events: &mut Events, element: Option<Element>) {
    let old = std::mem::replace(&mut model.focus, element);
    for (kind, target) in [(Element::LOST_FOCUS, old), (Element::GOT_FOCUS, element)] {
        if let Some(Element(target)) = target.filter(|target| old != element && model.exists(target.0)) {
            events.raise(model, target.id, kind, Args::None);
            model.notify(target.id, Element::IS_FOCUSED.id);
        }
    }
}

pub(super) fn takes_focus(model: &Model, id: ObjectId) -> bool {
    let stop = model.store[id].local(Control::IS_TAB_STOP.id).and_then(|stop| stop.to());
    stop.unwrap_or_else(|| model.read(id, Element::FOCUSABLE))
}

/// The visible, enabled elements that can take the focus, in the order of the Tab key.
pub(crate) fn focus_stops(model: &Model) -> Vec<Element> {
    let mut pending = Vec::from_iter(model.tree.root);
    let mut stops = Vec::new();
    while let Some(node) = pending.pop() {
        let element = model.element(node);
        if !model.hides(node) && model.read(element.0.id, Element::IS_ENABLED) {
            stops.extend(takes_focus(model, element.0.id).then_some(element));
            pending.extend(model.tree.children(node).rev());
        }
    }
    stops.sort_by_key(|stop| model.read(stop.0.id, Control::TAB_INDEX));
    stops
}

/// Moves the focus to the next or previous stop.
pub(super) fn tab(model: &mut Model, events: &mut Events, backwards: bool) {
    let mut stops = focus_stops(model);
    if backwards {
        stops.reverse();
    }
    let after = stops.iter().position(|&stop| Some(stop) == model.focused()).map_or(0, |at| at + 1);
    if let Some(&next) = stops.get(after).or(stops.first()) {
        move_focus(model, events, Some(next));
    }
}
