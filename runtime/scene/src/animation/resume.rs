//! Storyboards across a reload of markup.

use rustc_hash::FxHashSet;

use super::read::Reader;
use crate::builtins::*;
use crate::registry::PropertyId;
use crate::store::flag;
use crate::{Element, Object, Scene, Storyboard};

/// A storyboard that has begun, with the properties that it owns.
pub(crate) type Playing = (Object, Vec<(Object, PropertyId)>);

impl Scene {
    pub(crate) fn playing_from_markup(&self) -> Vec<Playing> {
        let runs =
            self.animations.runs.slots.iter().flatten().filter(|run| !self.store[run.object].has(flag::ONE_SHOT));
        let owned = |run| self.owned_by(run).into_iter().map(|(index, property)| (self.store.handle(index), property));
        let playing = runs.map(|run| (self.store.handle(run.object), owned(run).collect::<Vec<_>>()));
        // One that has ended and lost all that it held must not take it back.
        playing.filter(|(storyboard, owned)| !owned.is_empty() || self.is_playing(storyboard.index)).collect()
    }

    /// Begins again, at the time that it had reached, each storyboard whose timelines or targets have been edited.
    pub(crate) fn resume_edited(
        &mut self,
        playing: Vec<Playing>,
        touched: &FxHashSet<(Object, PropertyId)>,
        dropped: &FxHashSet<Object>,
    ) {
        let parts =
            touched.iter().filter(|(object, _)| self.store.find(*object).is_some_and(|it| !it.has(flag::ELEMENT)));
        let mut pending: Vec<u32> = parts.map(|(object, _)| object.index).collect();
        let mut edited = FxHashSet::default();
        while let Some(index) = pending.pop() {
            if edited.insert(index) && !self.store[index].has(flag::ELEMENT) {
                pending.extend(self.store.owners(index));
            }
        }
        for (storyboard, owned) in playing {
            let has_moved = |target @ (object, _): &(Object, PropertyId)| {
                touched.contains(target) || dropped.contains(object) || !self.exists(*object)
            };
            if self.exists(storyboard) && (edited.contains(&storyboard.index) || owned.iter().any(has_moved)) {
                self.resume(storyboard);
            }
        }
    }

    fn resume(&mut self, storyboard: Object) {
        let index = self.store[storyboard.index].run();
        let Some(run) = self.animations.runs.get(index) else { return };
        let (position, paused, held, completed) = (run.position, run.paused, run.held, run.completed);
        let composes =
            run.general.iter().flat_map(|general| &general.channels).any(|channel| channel.composed.is_some());
        let action = self.store.owners(storyboard.index).find(|&owner| self.store[owner].ty == BeginStoryboard::ID);
        let cause = action.and_then(|action| {
            let owner = self.store.handle(self.holders(action).find(|&holder| self.store[holder].has(flag::ELEMENT))?);
            Some((owner, self.scope_for(action, owner)))
        });
        let errors = Reader::read(self, storyboard.index, cause).errors;
        if !errors.is_empty() {
            return errors.iter().flat_map(crate::Error::diagnostics).for_each(|error| self.add_warning(error.clone()));
        }
        // Paths are followed only once the base values are back, since those may be other objects.
        self.end_run(index, true);
        let plan = Reader::read(self, storyboard.index, cause).nodes;
        self.start(storyboard.index, &plan, self.read(storyboard.index, Storyboard::CLOCK), composes);
        let index = self.store[storyboard.index].run();
        if let Some(run) = self.animations.runs.get_mut(index) {
            (run.position, run.paused, run.held, run.completed) =
                (position, paused, held, completed && position >= run.end);
            self.play(index, false);
        }
    }

    /// Has the triggers of an element that is already loaded listen, and carries out what is new in those for Loaded.
    pub(crate) fn start_new_triggers(&mut self, element: Object, is_new: impl Fn(Object) -> bool) {
        self.connect_triggers(element);
        let is_for_loaded = |&trigger: &u32| {
            let event = self.read_text(trigger, EventTrigger::ROUTED_EVENT).rsplit('.').next().map(str::trim);
            event == Some(self.event_name(Element::LOADED))
                && self.read_text(trigger, EventTrigger::SOURCE_NAME).is_empty()
        };
        let triggers = self.read_objects(element.index, Element::TRIGGERS).filter(is_for_loaded);
        let is_fresh = |&action: &u32| {
            self.read_objects(action, BeginStoryboard::STORYBOARD)
                .chain([action])
                .any(|it| is_new(self.store.handle(it)))
        };
        let actions = triggers.flat_map(|trigger| self.read_objects(trigger, EventTrigger::ACTIONS)).filter(is_fresh);
        for action in actions.collect::<Vec<_>>() {
            if let Err(error) = self.act(action, element) {
                self.fault_with(action, &error);
            }
        }
    }
}
