//! Event triggers and their actions.

use footlight_markup::{Code, Report};

use super::clock::ticks;
use super::read::Reader;
use crate::builtins::*;
use crate::store::flag;
use crate::{Element, EventKind, HandoffBehavior, Object, Result, Scene, TimeSeekOrigin, Value};

impl Scene {
    fn triggers_of(&self, owner: Object) -> Vec<Object> {
        self.read_objects(owner.index, Element::TRIGGERS).map(|index| self.store.handle(index)).collect()
    }

    /// Where a trigger's or an action's names are: with it if it came from a template or a style, or else with its owner.
    pub(super) fn scope_for(&self, holder: u32, owner: Object) -> u32 {
        let is_lent = self.holders(holder).take(4).any(|it| self.store[it].local(Internal::TRIGGERS.id).is_some());
        if is_lent { holder } else { owner.index }
    }

    /// The object that a name in a trigger or action stands for.
    pub(super) fn named_by(
        &self,
        owner: Object,
        holder: u32,
        property: crate::Property<String>,
    ) -> Result<Option<Object>> {
        let Some(name) = Some(self.read_text(holder, property)).filter(|name| !name.is_empty()) else {
            return Ok(None);
        };
        let found =
            self.find_name(self.store.handle(self.scope_for(holder, owner)), name)?.or(self.find_name(owner, name)?);
        found.map(Some).ok_or_else(|| self.error_at(holder, Code::UnresolvedTarget, self.no_such_name(owner, name)))
    }

    /// Has an element's triggers that name a source listen to it.
    pub(crate) fn connect_triggers(&mut self, owner: Object) {
        self.triggers_of(owner).into_iter().for_each(|trigger| self.connect_trigger(trigger, owner, false));
    }

    /// Has a trigger listen to the source that it names. One that `is_lent` and names none listens to its owner.
    pub(crate) fn connect_trigger(&mut self, trigger: Object, owner: Object, is_lent: bool) {
        let named = self.named_by(owner, trigger.index, EventTrigger::SOURCE_NAME);
        if let Some(source) = named.ok().and_then(|named| named.or(is_lent.then_some(owner))) {
            self.store[source.index].flags |= flag::LISTENED;
            let listeners = self.events.remote_triggers.entry(source).or_default();
            listeners.retain(|&(other, _)| other != trigger && self.store.find(other).is_some());
            listeners.push((trigger, owner));
        }
    }

    fn actions_of(&self, trigger: u32) -> Vec<u32> {
        let lists = [EventTrigger::ACTIONS, ConditionalTrigger::ENTER_ACTIONS, ConditionalTrigger::EXIT_ACTIONS];
        lists.into_iter().flat_map(|list| self.read_objects(trigger, list)).collect()
    }

    /// Stops the storyboards that a style's triggers have begun.
    pub(crate) fn stop_actions_of(&mut self, set: u32) {
        let actions = self.read_objects(set, Internal::TRIGGERS).flat_map(|trigger| self.actions_of(trigger));
        let storyboards: Vec<_> =
            actions.flat_map(|action| self.read_objects(action, BeginStoryboard::STORYBOARD)).collect();
        storyboards.into_iter().for_each(|storyboard| _ = self.stop(self.store.handle(storyboard), true));
    }

    pub(crate) fn fire_triggers(&mut self, source: Object, kind: EventKind) -> Result<()> {
        let own = self
            .triggers_of(source)
            .into_iter()
            .filter(|trigger| self.read_text(trigger.index, EventTrigger::SOURCE_NAME).is_empty());
        let remote = self.events.remote_triggers.get(&source).into_iter().flatten().copied();
        let listens = |&(trigger, owner): &(Object, Object)| {
            let event = || self.read_text(trigger.index, EventTrigger::ROUTED_EVENT).rsplit('.').next().map(str::trim);
            self.exists(trigger) && self.exists(owner) && event() == Some(self.event_name(kind))
        };
        for (trigger, owner) in own.map(|trigger| (trigger, source)).chain(remote).filter(listens).collect::<Vec<_>>() {
            // An action may change a template, and so free the actions that follow it.
            let actions = self.store.find(trigger).and_then(|trigger| trigger.local(EventTrigger::ACTIONS.id)).cloned();
            for &action in actions.iter().flat_map(Value::objects) {
                if self.exists(action) {
                    self.act(action.index, owner)?;
                }
            }
        }
        Ok(())
    }

    /// The storyboard that an action begins or controls.
    fn storyboard_of(&self, action: u32, owner: Object) -> Result<Option<Object>> {
        let begin = match self.store[action].ty {
            BeginStoryboard::ID => Some(action),
            _ => self.named_by(owner, action, StoryboardAction::BEGIN_STORYBOARD_NAME)?.map(|begin| begin.index),
        };
        let storyboard = begin.and_then(|begin| self.read_objects(begin, BeginStoryboard::STORYBOARD).next());
        Ok(storyboard.map(|index| self.store.handle(index)))
    }

    pub(crate) fn act(&mut self, action: u32, owner: Object) -> Result<()> {
        if !self.exists(owner) || self.act_on_target(action, owner)? {
            return Ok(());
        }
        let Some(storyboard) = self.storyboard_of(action, owner)? else { return Ok(()) };
        match self.store[action].ty {
            BeginStoryboard::ID => {
                let compose = self.read(action, BeginStoryboard::HANDOFF_BEHAVIOR) == HandoffBehavior::Compose;
                self.begin_as(storyboard, Some((owner, self.scope_for(action, owner))), compose)
            }
            PauseStoryboard::ID => self.set_paused(storyboard, true),
            ResumeStoryboard::ID => self.set_paused(storyboard, false),
            SkipStoryboardToFill::ID => self.skip_to_fill(storyboard),
            SeekStoryboard::ID => {
                let offset = if let Value::Time(seconds) = self.read(action, SeekStoryboard::OFFSET) {
                    ticks(seconds)
                } else {
                    0.0
                };
                let from_end = self.read(action, SeekStoryboard::ORIGIN) == TimeSeekOrigin::Duration;
                self.seek_to(storyboard, false, |run| {
                    Some(offset + if from_end { run.end } else { 0.0 }).filter(|at| at.is_finite())
                })
            }
            _ => self.stop(storyboard, true),
        }
    }

    /// Reports every name and path in a subtree's triggers that does not resolve.
    pub(crate) fn check_triggers(&mut self, node: u32, report: &mut Report) {
        let (owner, mut errors) = (self.element(node).0, Vec::new());
        for trigger in self.triggers_of(owner).into_iter().chain(self.lent_triggers(owner.index)) {
            errors.extend(self.named_by(owner, trigger.index, EventTrigger::SOURCE_NAME).err());
            for action in self.actions_of(trigger.index) {
                match self.storyboard_of(action, owner) {
                    Ok(Some(storyboard)) if self.store[action].ty == BeginStoryboard::ID => {
                        let cause = (owner, self.scope_for(action, owner));
                        errors.extend(Reader::read(self, storyboard.index, Some(cause)).errors);
                    }
                    outcome => errors.extend(outcome.err()),
                }
            }
        }
        errors.iter().filter_map(crate::Error::first_located).for_each(|error| report.push(error.clone()));
        self.each_child(node, |scene, child| scene.check_triggers(child, report));
    }
}
