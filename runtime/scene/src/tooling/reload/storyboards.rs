//! Storyboards and triggers across a reload.

use rustc_hash::FxHashSet;

use super::Patcher;
use crate::model::builtins::{BeginStoryboard, EventTrigger};
use crate::model::{Element, Error, Object, ObjectFlags, ObjectId, PropertyId};

/// A storyboard that has begun, with the properties that it owns.
pub(super) type Playing = (Object, Vec<(Object, PropertyId)>);

impl Patcher<'_> {
    /// Begins again, at the time that it had reached, each storyboard whose timelines or targets have been edited.
    pub fn resume_edited(
        &mut self,
        playing: &[Playing],
        touched: &FxHashSet<(Object, PropertyId)>,
        dropped: &FxHashSet<Object>,
    ) {
        let parts = touched.iter().filter(|(object, _)| {
            self.reactor.model.store.find(*object).is_some_and(|it| !it.has(ObjectFlags::ELEMENT))
        });
        let mut pending: Vec<ObjectId> = parts.map(|(object, _)| object.id).collect();
        let mut edited = FxHashSet::default();
        while let Some(id) = pending.pop() {
            if edited.insert(id) && !self.reactor.model.store[id].has(ObjectFlags::ELEMENT) {
                pending.extend(self.reactor.model.store.owners(id));
            }
        }
        for &(storyboard, ref owned) in playing {
            let has_moved = |target @ (object, _): &(Object, PropertyId)| {
                touched.contains(target) || dropped.contains(object) || !self.reactor.model.exists(*object)
            };
            if self.reactor.model.exists(storyboard) && (edited.contains(&storyboard.id) || owned.iter().any(has_moved))
            {
                self.resume(storyboard);
            }
        }
    }

    fn resume(&mut self, storyboard: Object) {
        let action = self
            .reactor
            .model
            .store
            .owners(storyboard.id)
            .find(|&owner| self.reactor.model.store[owner].ty == BeginStoryboard::ID);
        let cause = action.and_then(|action| {
            let owner = self.reactor.model.store.handle(
                self.reactor
                    .model
                    .holders(action)
                    .find(|&holder| self.reactor.model.store[holder].has(ObjectFlags::ELEMENT))?,
            );
            Some((owner, self.reactor.scope_for(action, owner)))
        });
        let errors = self.reactor.animator().check(storyboard.id, cause);
        if errors.is_empty() {
            self.reactor.animator().begin_in_place(storyboard.id, cause);
        }
        for diagnostic in errors.iter().flat_map(Error::diagnostics) {
            self.reactor.model.warnings.add(diagnostic.clone());
        }
    }

    /// Has the triggers of an element that is already loaded listen, and carries out what is new in those for Loaded.
    pub fn start_new_triggers(&mut self, element: Object, is_new: impl Fn(Object) -> bool) {
        self.reactor.connect_triggers(element);
        let is_for_loaded = |&trigger: &ObjectId| {
            let event =
                self.reactor.model.read_text(trigger, EventTrigger::ROUTED_EVENT).rsplit('.').next().map(str::trim);
            event == Some("Loaded") && self.reactor.model.read_text(trigger, EventTrigger::SOURCE_NAME).is_empty()
        };
        let triggers = self.reactor.model.read_objects(element.id, Element::TRIGGERS).filter(is_for_loaded);
        let is_fresh = |&action: &ObjectId| {
            self.reactor
                .model
                .read_objects(action, BeginStoryboard::STORYBOARD)
                .chain([action])
                .any(|it| is_new(self.reactor.model.store.handle(it)))
        };
        let actions = triggers
            .flat_map(|trigger| self.reactor.model.read_objects(trigger, EventTrigger::ACTIONS))
            .filter(is_fresh);
        for action in actions.collect::<Vec<_>>() {
            if let Err(error) = self.reactor.act(action, element) {
                self.reactor.record_error_at(action, &error);
            }
        }
    }
}
