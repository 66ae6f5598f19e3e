//! Event triggers and their actions.

use footlight_markup::{Code, Report};

use super::{KeyStroke, Reactor};
use crate::animation::ticks;
use crate::model::builtins::*;
use crate::model::keywords::{HandoffBehavior, TimeSeekOrigin};
use crate::model::{
    ChildCursor, Element, Error, EventKind, NodeId, Object, ObjectFlags, ObjectId, Property, Result, Value,
};

impl Reactor<'_> {
    fn triggers_of(&self, owner: Object) -> Vec<Object> {
        self.model.read_objects(owner.id, Element::TRIGGERS).map(|id| self.model.store.handle(id)).collect()
    }

    /// Where a trigger's or an action's names are: with it if it came from a template or a style, or else with its owner.
    pub fn scope_for(&self, holder: ObjectId, owner: Object) -> ObjectId {
        let is_from_style =
            self.model.holders(holder).take(4).any(|it| self.model.store[it].local(Internal::TRIGGERS.id).is_some());
        if is_from_style { holder } else { owner.id }
    }

    /// The object that a name in a trigger or action stands for.
    pub(super) fn named_by(
        &self,
        owner: Object,
        holder: ObjectId,
        property: Property<String>,
    ) -> Result<Option<Object>> {
        let Some(name) = Some(self.model.read_text(holder, property)).filter(|name| !name.is_empty()) else {
            return Ok(None);
        };
        let found = self
            .model
            .find_name(self.model.store.handle(self.scope_for(holder, owner)), name)?
            .or(self.model.find_name(owner, name)?);
        found
            .map(Some)
            .ok_or_else(|| self.model.error_at(holder, Code::UnresolvedTarget, self.model.no_such_name(owner, name)))
    }

    /// Has an element's triggers that name a source listen to it.
    pub fn connect_triggers(&mut self, owner: Object) {
        for trigger in self.triggers_of(owner) {
            self.connect_trigger(trigger, owner, false);
        }
    }

    /// Has a trigger listen to the source that it names. One from a style that names none listens to its owner.
    pub fn connect_trigger(&mut self, trigger: Object, owner: Object, is_from_style: bool) {
        let Ok(named) = self.named_by(owner, trigger.id, EventTrigger::SOURCE_NAME) else { return };
        if let Some(source) = named.or_else(|| self.given_source(trigger.id)).or(is_from_style.then_some(owner)) {
            self.listen_remotely(source, trigger, owner);
        }
    }

    pub(super) fn listen_remotely(&mut self, source: Object, trigger: Object, owner: Object) {
        self.model.store[source.id].flags |= ObjectFlags::LISTENED;
        let listeners = self.events.remote_triggers.entry(source).or_default();
        listeners.retain(|&(other, _)| other != trigger && self.model.store.find(other).is_some());
        listeners.push((trigger, owner));
    }

    fn actions_of(&self, trigger: ObjectId) -> Vec<ObjectId> {
        let lists = [EventTrigger::ACTIONS, ConditionalTrigger::ENTER_ACTIONS, ConditionalTrigger::EXIT_ACTIONS];
        lists.into_iter().flat_map(|list| self.model.read_objects(trigger, list)).collect()
    }

    /// Stops the storyboards that a style's triggers have begun.
    pub fn stop_actions_of(&mut self, set: ObjectId) {
        let actions = self.model.read_objects(set, Internal::TRIGGERS).flat_map(|trigger| self.actions_of(trigger));
        let storyboards: Vec<_> =
            actions.flat_map(|action| self.model.read_objects(action, BeginStoryboard::STORYBOARD)).collect();
        for storyboard in storyboards {
            let storyboard = self.model.store.handle(storyboard);
            _ = self.animator().stop(storyboard, true);
        }
    }

    pub fn fire_triggers(&mut self, source: Object, kind: EventKind, stroke: Option<KeyStroke>) -> Result<()> {
        let own = self.triggers_of(source).into_iter().filter(|trigger| {
            self.model.read_text(trigger.id, EventTrigger::SOURCE_NAME).is_empty()
                && self.given_source(trigger.id).is_none()
        });
        let remote = self.events.remote_triggers.get(&source).into_iter().flatten().copied();
        let listeners: Vec<_> = own.map(|trigger| (trigger, source)).chain(remote).collect();
        for (trigger, owner) in listeners {
            if !self.model.exists(trigger) || !self.model.exists(owner) {
                continue;
            }
            let is_timed = self.model.is_a(trigger.id, TimerTrigger::ID);
            let is_due = if is_timed && kind == DispatcherTimer::TICK {
                self.count_tick(trigger.id, owner)
            } else if is_timed && self.waits_for(trigger.id, kind, stroke) {
                self.start_trigger_timer(trigger, owner)?;
                false
            } else {
                self.waits_for(trigger.id, kind, stroke)
            };
            if !is_due {
                continue;
            }
            // An action may change a template, and so free the actions that follow it.
            let actions =
                self.model.store.find(trigger).and_then(|trigger| trigger.local(EventTrigger::ACTIONS.id)).cloned();
            for &action in actions.iter().flat_map(Value::objects) {
                if self.model.exists(action) {
                    self.act(action.id, owner)?;
                }
            }
        }
        Ok(())
    }

    /// The storyboard that an action begins or controls.
    fn storyboard_of(&self, action: ObjectId, owner: Object) -> Result<Option<Object>> {
        let begin = match self.model.store[action].ty {
            BeginStoryboard::ID => Some(action),
            _ => self.named_by(owner, action, StoryboardAction::BEGIN_STORYBOARD_NAME)?.map(|begin| begin.id),
        };
        let storyboard = begin.and_then(|begin| self.model.read_objects(begin, BeginStoryboard::STORYBOARD).next());
        Ok(storyboard.map(|id| self.model.store.handle(id)))
    }

    pub fn act(&mut self, action: ObjectId, owner: Object) -> Result<()> {
        if !self.model.exists(owner) || self.act_on_target(action, owner)? {
            return Ok(());
        }
        let Some(storyboard) = self.storyboard_of(action, owner)? else { return Ok(()) };
        match self.model.store[action].ty {
            BeginStoryboard::ID => {
                let compose = self.model.read(action, BeginStoryboard::HANDOFF_BEHAVIOR) == HandoffBehavior::Compose;
                let cause = (owner, self.scope_for(action, owner));
                self.animator().begin(storyboard, Some(cause), compose)
            }
            PauseStoryboard::ID => self.animator().set_paused(storyboard, true),
            ResumeStoryboard::ID => self.animator().set_paused(storyboard, false),
            SetStoryboardSpeedRatio::ID => {
                let ratio = self.model.read(action, SetStoryboardSpeedRatio::SPEED_RATIO);
                self.animator().set_speed_ratio(storyboard, ratio)
            }
            SkipStoryboardToFill::ID => self.animator().skip_to_fill(storyboard),
            SeekStoryboard::ID => {
                let offset = if let Value::Time(seconds) = self.model.read(action, SeekStoryboard::OFFSET) {
                    ticks(seconds)
                } else {
                    0.0
                };
                let from_end = self.model.read(action, SeekStoryboard::ORIGIN) == TimeSeekOrigin::Duration;
                self.animator().seek(storyboard, false, |end| {
                    Some(offset + if from_end { end } else { 0.0 }).filter(|at| at.is_finite())
                })
            }
            _ => self.animator().stop(storyboard, true),
        }
    }

    /// Reports every name and path in a subtree's triggers that does not resolve.
    pub fn check_triggers(&mut self, node: NodeId, report: &mut Report) {
        let owner = self.model.element(node).0;
        let mut errors = Vec::new();
        for trigger in self.triggers_of(owner).into_iter().chain(self.applied_triggers(owner.id)) {
            errors.extend(self.named_by(owner, trigger.id, EventTrigger::SOURCE_NAME).err());
            // A path may lead through an object that is there only once the trigger's setters have applied.
            let mut setters = self.model.read_objects(trigger.id, ConditionalTrigger::SETTERS);
            let supplies_objects = setters.any(|setter| {
                matches!(
                    self.model.sparse(setter, Setter::VALUE.id),
                    Value::Object(_) | Value::Color(_) | Value::Matrix(_)
                )
            });
            drop(setters);
            for action in self.actions_of(trigger.id).into_iter().filter(|_| !supplies_objects) {
                match self.storyboard_of(action, owner) {
                    Ok(Some(storyboard)) if self.model.store[action].ty == BeginStoryboard::ID => {
                        let cause = (owner, self.scope_for(action, owner));
                        errors.extend(self.animator().check(storyboard.id, Some(cause)));
                    }
                    outcome => errors.extend(outcome.err()),
                }
            }
        }
        // A script's class may yet declare the property. If none does, beginning the storyboard fails.
        let may_be_declared = self.definitions.mentions.has_scripts() && !self.definitions.instances.waiting.is_empty();
        for error in errors.iter().filter_map(Error::first_located) {
            if !(may_be_declared && error.message().contains(" has no property `")) {
                report.push(error.clone());
            }
        }
        let mut children = ChildCursor::new(node);
        while let Some(child) = children.next(&self.model.tree) {
            self.check_triggers(child, report);
        }
    }
}
