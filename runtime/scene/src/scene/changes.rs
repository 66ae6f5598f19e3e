//! Hands the model's change log to the subsystems. This is the one place that knows who depends on what.

use super::Scene;
use crate::animation::Animator;
use crate::input::move_focus;
use crate::model::builtins::{DispatcherTimer, Image, Popup, Timeline, VisualBrush};
use crate::model::keywords::UpdateSourceTrigger;
use crate::model::{
    Change, ChildCursor, Dirty, Element, NodeId, Object, ObjectFlags, PropertyFlags, PropertyId, Role, TreeChange,
};
use crate::reactive::Reactor;

impl Scene {
    /// Does some work on the model, and lets the subsystems catch up. Bindings, styles and templates wait.
    pub(super) fn change<T>(&mut self, work: impl FnOnce(&mut Reactor<'_>) -> T) -> T {
        let outcome = work(&mut self.reactor());
        self.apply_changes();
        outcome
    }

    /// As [`change`](Self::change), for work on animations.
    pub(super) fn animate<T>(&mut self, work: impl FnOnce(&mut Animator<'_>) -> T) -> T {
        let outcome = work(&mut self.animator());
        self.apply_changes();
        outcome
    }

    /// Does some work on the model, and then brings bindings, styles and templates up to date.
    pub(super) fn change_and_react<T>(&mut self, work: impl FnOnce(&mut Reactor<'_>) -> T) -> T {
        let outcome = work(&mut self.reactor());
        self.react();
        outcome
    }

    /// Brings bindings, styles and templates up to date: runs the jobs that wait, and those that they schedule.
    #[inline]
    pub fn react(&mut self) {
        self.apply_changes();
        if self.reactions.has_jobs() {
            self.run_jobs();
        }
        if self.input.has_lost_capture(&self.model) {
            self.release_pointer();
        }
    }

    fn run_jobs(&mut self) {
        self.reactions.begin_round();
        while self.reactor().run_next_job() {
            self.apply_changes();
        }
    }

    #[inline]
    pub(super) fn apply_changes(&mut self) {
        while !self.model.changes.is_empty() {
            self.apply_log();
        }
    }

    fn apply_log(&mut self) {
        self.apply_tree_log();
        let mut next = 0;
        // An entry may add others, but none of them changes the tree.
        while let Some(&change) = self.model.changes.log.get(next) {
            self.apply(change);
            next += 1;
        }
        self.model.changes.clear_log();
    }

    fn apply_tree_log(&mut self) {
        let mut has_detached = false;
        for &change in &self.model.changes.tree_log {
            self.layout.apply(change);
            self.visuals.apply(&self.model, change);
            has_detached |= matches!(change, TreeChange::Detached(_));
        }
        if has_detached && self.model.focus.is_some() && self.model.focused().is_none() {
            move_focus(&mut self.model, &mut self.events, None);
        }
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Created(object) if self.model.exists(object) => self.created(object),
            Change::Value(object, property) if self.model.exists(object) => self.value_changed(object, property),
            Change::Computed(object, property) if self.model.exists(object) => {
                self.reactions.property_changed(&self.model, object, property);
                if property == Element::IS_FOCUSED.id {
                    self.reactor().send_waiting(object.id, UpdateSourceTrigger::LostFocus);
                }
            }
            Change::Invalidated(element, flags) if let Ok(node) = self.model.node_of(element) => {
                self.invalidate(node, flags)
            }
            Change::Attached(element) if let Ok(node) = self.model.node_of(element) => {
                self.layout.invalidate_attached(&self.model.tree, node);
            }
            Change::Placed(element) if let Ok(node) = self.model.node_of(element) => {
                self.invalidate(
                    node,
                    PropertyFlags::INHERITED | PropertyFlags::PLACED | PropertyFlags::LAYOUT | PropertyFlags::TRANSFORM,
                );
                if self.model.tree[node].awaits_loaded {
                    self.events.arrivals.push(element);
                }
            }
            Change::Relocated(object) if self.model.exists(object) => {
                self.animations.relocate_tracks(&self.model, object.id)
            }
            Change::Copied { from, to } if self.model.exists(from) && self.model.exists(to) => {
                self.reactor().copy_bindings(from.id, to.id);
            }
            _ => {}
        }
    }

    fn created(&mut self, object: Object) {
        if self.model.is_a(object.id, Image::ID) {
            self.animations.playbacks.restart(&mut self.model, &self.assets, object.id);
        } else {
            self.new_media.push(Element(object));
        }
    }

    fn value_changed(&mut self, object: Object, property: PropertyId) {
        let id = object.id;
        if self.model.store[id].has(ObjectFlags::OBSERVED) {
            self.reactor().start_jobs_for_property(id, property);
            self.reactions.property_changed(&self.model, object, property);
        }
        if property == DispatcherTimer::IS_ENABLED.id || property == DispatcherTimer::INTERVAL.id {
            self.animations.timers.restart(&self.model, object);
        } else if property == Image::ANIMATION.id {
            self.animations.playbacks.restart(&mut self.model, &self.assets, id);
        } else if property == Image::SOURCE.id && self.model.store[id].has(ObjectFlags::ELEMENT) {
            self.events.raise_image_outcome(&self.model, &self.assets, id);
        } else if property == Element::LAYOUT_UPDATED.0 {
            self.events.listen_to_layout(object);
        } else if Timeline::is_clock_event(property) {
            self.animations.watched.add(object);
        } else if property == VisualBrush::VISUAL.id {
            self.visuals.add_visual_brush(object);
            // An element with no parent is laid out only once something asks.
            if let Some(node) = self.model.visual_of_brush(id) {
                self.layout.invalidate(&self.model.tree, node);
            }
        } else if property == Popup::IS_OPEN.id {
            let is_open = self.model.read(id, Popup::IS_OPEN);
            self.model.set_other_root(self.model.node(id), is_open);
            self.visuals.raise_popup(object);
            self.events.raise_popup_state(&self.model, object);
        }

        self.affected.search(&self.model, id, property);
        while let Some((node, flags)) = self.affected.found.pop() {
            if flags.intersects(PropertyFlags::LAYOUT) && self.model.tree[node].role == Role::Image {
                let image = self.model.tree[node].object;
                self.animations.playbacks.reread(&mut self.model, &self.assets, image);
            }
            self.invalidate(node, flags);
        }
    }

    /// Marks what a change of a property with these flags puts out of date.
    fn invalidate(&mut self, node: NodeId, flags: PropertyFlags) {
        let mut dirty = Dirty::empty();
        dirty.set(Dirty::DRAWING, flags.contains(PropertyFlags::PAINT));
        dirty.set(Dirty::TRANSFORM, flags.contains(PropertyFlags::TRANSFORM));
        dirty.set(Dirty::COMPOSITE, flags.contains(PropertyFlags::COMPOSITE));
        if !dirty.is_empty() {
            self.model.changes.mark(node, dirty);
        }
        if flags.contains(PropertyFlags::LAYOUT) {
            self.layout.invalidate(&self.model.tree, node);
        }
        if flags.contains(PropertyFlags::INHERITED) {
            let id = self.model.tree[node].object;
            self.reactor().surroundings_changed(id, flags);
            let mut children = ChildCursor::new(node);
            while let Some(child) = children.next(&self.model.tree) {
                self.invalidate(child, flags);
            }
        }
    }
}
