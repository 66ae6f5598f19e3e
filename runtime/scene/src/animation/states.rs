//! Visual states, and the transitions between them.

use super::Animator;
use super::clock::{Timing, ticks};
use super::plan::{Animation, KeyTime, Motion, Node};
use super::read::{Reader, read_easing_function, unit_for};
use super::run::Run;
use crate::events::Args;
use crate::model::builtins::*;
use crate::model::keywords::Clock;
use crate::model::{Element, Error, Object, ObjectFlags, ObjectId, Property, Result, Value};

/// A group that is on its way to its current state.
pub(super) struct StateTransition {
    group: Object,
    element: Object,
    /// The storyboards that it waits for: the generated one, then the transition's own.
    playing: [Option<Object>; 2],
    /// The old state's storyboard, which holds what cannot be eased until the transition ends.
    leaving: Option<Object>,
}

/// The value that an animation starts by heading for.
fn first_value(motion: &Motion) -> Option<Value> {
    let start = |time: KeyTime| if let KeyTime::Ticks(ticks) = time { ticks } else { f64::MAX };
    let value = match motion {
        Motion::Between { from, to, .. } => [from, to].into_iter().find(|value| **value != Value::Null),
        Motion::Keys(keys) => keys.iter().min_by(|a, b| start(a.time).total_cmp(&start(b.time))).map(|key| &key.value),
        Motion::Along(_) => None,
    };
    value.filter(|value| matches!(value, Value::Number(_) | Value::Color(_) | Value::Point(_))).cloned()
}

impl Animator<'_> {
    /// The groups of an element, which may be on its template's root or its content.
    fn state_groups(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        // A base class that has no definition is most likely a UserControl.
        let is_control = self.model.is_a(id, Control::ID) || self.model.is_a(id, UnknownElement::ID);
        let child = self
            .model
            .tree
            .children(self.model.node(id))
            .next()
            .filter(|_| is_control)
            .map(|it| self.model.tree[it].object);
        child
            .into_iter()
            .chain([id])
            .flat_map(|holder| self.model.read_objects(holder, VisualStateManager::VISUAL_STATE_GROUPS))
    }

    fn held_storyboard(&self, holder: Option<ObjectId>, property: Property<Option<Object>>) -> Option<Object> {
        self.model.read_objects(holder?, property).next().map(|id| self.model.store.handle(id))
    }

    /// Takes an element to a visual state, and says whether it has one of that name.
    pub fn go_to_state(&mut self, element: Element, name: &str, use_transitions: bool) -> Result<bool> {
        self.model.store.get(element.0)?;
        let mut states = self
            .state_groups(element.0.id)
            .flat_map(|it| self.model.read_objects(it, VisualStateGroup::STATES).map(move |state| (it, state)));
        let found = states.find(|&(_, state)| self.model.name_of(state).is_some_and(|own| **own == *name));
        drop(states);
        let Some((group, state)) = found else { return Ok(false) };
        let old = self.model.read_objects(group, VisualStateGroup::CURRENT_STATE).next();
        if old == Some(state) {
            return Ok(true);
        }
        self.model.write(group, VisualStateGroup::CURRENT_STATE.id, Some(self.model.store.handle(state).into()));
        self.events.raise(self.model, group, VisualStateGroup::CURRENT_STATE_CHANGING, Args::Text(name.into()));

        let at = self.animations.transitions.iter().position(|change| change.group == self.model.store.handle(group));
        let interrupted = at.map(|at| self.animations.transitions.remove(at));
        let leaving = interrupted.as_ref().map_or(self.held_storyboard(old, VisualState::STORYBOARD), |it| it.leaving);
        let mut change =
            StateTransition { group: self.model.store.handle(group), element: element.0, playing: [None; 2], leaving };
        let abandoned = interrupted.map_or([None; 2], |it| it.playing);
        let outcome = match self.transition(group, old, name).filter(|_| use_transitions) {
            Some(transition) => self.begin_transition(transition, state, &mut change, abandoned),
            None => Ok(()),
        };
        if change.playing == [None; 2] {
            change.playing = abandoned;
            return self.enter_state(change).and(outcome).map(|()| true);
        }
        self.end_transition(abandoned.map(|it| it.filter(|it| !change.playing.contains(&Some(*it)))));
        self.animations.transitions.push(change);
        outcome.map(|()| true)
    }

    /// The transition that names the most of the two ends.
    fn transition(&self, group: ObjectId, old: Option<ObjectId>, new: &str) -> Option<ObjectId> {
        let old = old.and_then(|old| self.model.name_of(old)).map_or("", |name| name);
        let score = |transition: ObjectId| {
            let end = |end, name: &str, worth: u8| {
                Some(self.model.read_text(transition, end))
                    .filter(|it| !it.is_empty())
                    .map_or(Some(0), |it| (it == name).then_some(worth))
            };
            Some(end(VisualTransition::FROM, old, 1)? + end(VisualTransition::TO, new, 2)?)
        };
        let scored =
            self.model.read_objects(group, VisualStateGroup::TRANSITIONS).filter_map(|it| Some((score(it)?, it)));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, transition)| transition)
    }

    /// A control's states are part of a menu, which goes on while the world is paused.
    fn state_clock(&self, storyboard: Option<Object>, element: Object) -> Clock {
        let own = storyboard.and_then(|it| self.model.local(it.id, Storyboard::CLOCK.id)?.to());
        let is_menu = self.model.store[element.id].has(ObjectFlags::TEMPLATED)
            || super::pages::is_in_overlay(self.model, element.id);
        own.unwrap_or(if is_menu { Clock::Real } else { Clock::World })
    }

    fn begin_for_state(&mut self, storyboard: Object, element: Object) -> Result<()> {
        let clock = self.state_clock(Some(storyboard), element);
        self.begin(storyboard, Some((element, storyboard.id)), false)?;
        if let Some(run) = self.animations.run_of_mut(storyboard.id) {
            run.clock = clock;
        }
        Ok(())
    }

    fn animations_of(&mut self, storyboard: Option<Object>, element: Object) -> Vec<Animation> {
        let storyboard = storyboard.filter(|&it| self.model.exists(it));
        let nodes = storyboard.map(|it| Reader::read(self.model, self.animations, it.id, Some((element, it.id))).nodes);
        nodes.into_iter().flatten().filter_map(|node| node.animation).collect()
    }

    /// Begins a transition's storyboard, and one that eases all else to the new state's values.
    fn begin_transition(
        &mut self,
        transition: ObjectId,
        state: ObjectId,
        change: &mut StateTransition,
        abandoned: [Option<Object>; 2],
    ) -> Result<()> {
        let element = change.element;
        let own = self.held_storyboard(Some(transition), VisualTransition::STORYBOARD);
        if let Value::Time(seconds @ f64::MIN_POSITIVE..) =
            self.model.read(transition, VisualTransition::GENERATED_DURATION)
        {
            let next = self.held_storyboard(Some(state), VisualState::STORYBOARD);
            let key = |animation: &Animation| (animation.target, animation.property);
            let mut taken: Vec<_> = self.animations_of(own, element).iter().map(key).collect();
            let arriving = self
                .animations_of(next, element)
                .into_iter()
                .filter_map(|it| Some((key(&it), first_value(&it.motion)?)));
            let held =
                [change.leaving, abandoned[0], abandoned[1]].into_iter().flatten().filter(|&it| self.model.exists(it));
            let held = held
                .filter_map(|it| self.animations.run_of(it.id))
                .flat_map(Run::interpolated)
                .map(|(target, property)| (self.model.store.handle(target), property));
            let ends: Vec<_> = arriving.chain(held.map(|key| (key, Value::Null))).collect();

            let easing = read_easing_function(self.model, transition, VisualTransition::GENERATED_EASING_FUNCTION);
            let timing = Timing { duration: Some(ticks(seconds)), ..Timing::DEFAULT };
            let mut plan = vec![Node { parent: 0, timing, source: None, animation: None }];
            for ((target, property), to) in ends {
                let motion = Motion::Between { from: Value::Null, to, by: Value::Null, easing };
                let animation = Animation { target, property, motion, additive: false, cumulative: false };
                if !taken.contains(&key(&animation)) && unit_for(self.model, &animation).is_some() {
                    taken.push(key(&animation));
                    plan.push(Node { parent: 0, timing, source: None, animation: Some(animation) });
                }
            }
            self.model.check_room(1)?;
            let generated = self.model.allocate(Storyboard::ID, None);
            self.start(generated.id, &plan, self.state_clock(next.or(change.leaving), element), false);
            change.playing[0] = Some(generated);
        }
        if let Some(own) = own {
            self.begin_for_state(own, element)?;
            change.playing[1] = Some(own);
        }
        Ok(())
    }

    fn end_transition(&mut self, [generated, own]: [Option<Object>; 2]) {
        for storyboard in [generated, own].into_iter().flatten() {
            _ = self.stop(storyboard, true);
        }
        self.model.orphans.extend(generated);
    }

    /// Begins the current state's storyboard, which takes over what it shares with those that end now.
    fn enter_state(&mut self, StateTransition { group, element, playing, leaving }: StateTransition) -> Result<()> {
        let state = (self.model.exists(group) && self.model.exists(element))
            .then(|| self.model.read_objects(group.id, VisualStateGroup::CURRENT_STATE).next());
        let next = self.held_storyboard(state.flatten(), VisualState::STORYBOARD);
        let outcome = next.map_or(Ok(()), |next| self.begin_for_state(next, element));
        if let Some(old) = leaving.filter(|&old| Some(old) != next) {
            _ = self.stop(old, true);
        }
        self.end_transition(playing);
        if let Some(name) = state.flatten().and_then(|state| self.model.name_of(state).cloned()) {
            self.events.raise(self.model, group.id, VisualStateGroup::CURRENT_STATE_CHANGED, Args::Text(name));
        }
        outcome
    }

    /// Ends the transitions whose storyboards have played. Returns the errors of the states that follow, each with its element.
    pub fn tick_transitions(&mut self) -> Vec<(ObjectId, Error)> {
        let mut errors = Vec::new();
        while let Some(at) = self.animations.transitions.iter().position(|change| self.is_over(change)) {
            let change = self.animations.transitions.remove(at);
            let element = change.element.id;
            if let Err(error) = self.enter_state(change) {
                errors.push((element, error));
            }
        }
        errors
    }

    fn is_over(&self, change: &StateTransition) -> bool {
        let is_playing =
            |&storyboard: &Object| self.model.exists(storyboard) && self.animations.is_playing(storyboard.id);
        !self.model.exists(change.group) || !change.playing.iter().flatten().any(is_playing)
    }
}
