//! The keyboard's focus, and what can take it.

use crate::events::{Args, Events};
use crate::model::builtins::{Control, KeyboardNavigation};
use crate::model::{Element, Model, ObjectId, Value};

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
///
/// While there is a modal element, they are all within that.
pub(crate) fn focus_stops(model: &Model) -> Vec<Element> {
    let roots = || model.tree.other_roots.iter().rev().copied().chain(model.tree.root).collect();
    let mut pending = model.modal_node().map_or_else(roots, |modal| vec![modal]);
    let mut stops = Vec::new();
    while let Some(node) = pending.pop() {
        let element = model.element(node);
        if !model.hides(node) && model.read(element.0.id, Element::IS_ENABLED) && !model.inert.contains(&element) {
            stops.extend(takes_focus(model, element.0.id).then_some(element));
            pending.extend(model.tree.children(node).rev());
        }
    }
    stops.sort_by_key(|stop| model.read(stop.0.id, Control::TAB_INDEX));
    stops
}

/// The nearest of an element and its ancestors whose `TabNavigation` is one of some words.
fn tab_group(model: &Model, element: Element, modes: &[&str]) -> Option<ObjectId> {
    model.holders(element.0.id).find(|&holder| {
        matches!(model.sparse(holder, KeyboardNavigation::TAB_NAVIGATION.id), Value::Keyword(mode) if modes.contains(mode))
    })
}

/// Moves the focus to the next or previous stop.
pub(super) fn tab(model: &mut Model, events: &mut Events, backwards: bool) {
    let focus = model.focused();
    let group_of_focus = |modes: &[&str]| tab_group(model, focus?, modes);
    let is_within = |stop: Element, group: ObjectId| model.holders(stop.0.id).any(|holder| holder == group);
    let mut stops = focus_stops(model);
    let scope = group_of_focus(&["Cycle", "Contained"]);
    stops.retain(|&stop| scope.is_none_or(|scope| is_within(stop, scope)));
    if backwards {
        stops.reverse();
    }
    // A focus that is no stop, as a list's item is not, counts as the nearest one around it.
    let mut around = focus.into_iter().flat_map(|focus| model.holders(focus.0.id));
    let after = around.find_map(|id| stops.iter().position(|stop| stop.0.id == id)).map_or(0, |at| at + 1);
    drop(around);
    let wraps = scope.is_none() || scope != group_of_focus(&["Contained"]);
    let visited = group_of_focus(&["Once"]);
    let is_open = |&stop: &Element| {
        let is_passed_over = tab_group(model, stop, &["None"]).is_some_and(|group| group != stop.0.id);
        !is_passed_over && visited.is_none_or(|group| !is_within(stop, group))
    };
    let (earlier, later) = stops.split_at(after);
    let next = later.iter().chain(earlier.iter().filter(|_| wraps)).copied().find(is_open);
    if next.is_some() {
        move_focus(model, events, next);
    }
}
