//! Visual states, and the transitions between them.

use super::clock::{Timing, ticks};
use super::plan::{Animation, KeyTime, Motion, Node};
use super::read::Reader;
use crate::builtins::*;
use crate::store::flag;
use crate::{Args, Clock, Element, Object, Result, Scene, Storyboard, Value};

/// A group that is on its way to its current state.
pub(super) struct Passage {
    group: Object,
    element: Object,
    /// The storyboards that it waits for: the generated one, then the transition's own.
    playing: [Option<Object>; 2],
    /// The old state's storyboard, which holds what cannot be eased until the way is done.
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

impl Scene {
    /// The groups of an element, which may be on its template's root or its content.
    fn state_groups(&self, index: u32) -> impl Iterator<Item = u32> {
        let is_control = self.registry.is_a(self.store[index].ty, Control::ID);
        let child = self
            .nodes
            .children(self.store[index].link)
            .next()
            .filter(|_| is_control)
            .map(|it| self.nodes.node(it).object);
        child
            .into_iter()
            .chain([index])
            .flat_map(|holder| self.read_objects(holder, VisualStateManager::VISUAL_STATE_GROUPS))
    }

    fn held_storyboard(&self, holder: Option<u32>, property: crate::Property<Option<Object>>) -> Option<Object> {
        self.read_objects(holder?, property).next().map(|index| self.store.handle(index))
    }

    /// Takes an element to a visual state, and says whether it has one of that name.
    pub fn go_to_state(&mut self, element: Element, name: &str, use_transitions: bool) -> Result<bool> {
        self.store.get(element.0)?;
        let mut states = self
            .state_groups(element.0.index)
            .flat_map(|it| self.read_objects(it, VisualStateGroup::STATES).map(move |state| (it, state)));
        let found = states.find(|&(_, state)| self.name_of(state).is_some_and(|own| **own == *name));
        drop(states);
        let Some((group, state)) = found else { return Ok(false) };
        let old = self.read_objects(group, VisualStateGroup::CURRENT_STATE).next();
        if old == Some(state) {
            return Ok(true);
        }
        self.write(group, VisualStateGroup::CURRENT_STATE.id, Some(self.store.handle(state).into()));
        self.raise(group, VisualStateGroup::CURRENT_STATE_CHANGING, Args::Text(name.into()));

        let at = self.animations.passages.iter().position(|passage| passage.group == self.store.handle(group));
        let interrupted = at.map(|at| self.animations.passages.remove(at));
        let leaving = interrupted.as_ref().map_or(self.held_storyboard(old, VisualState::STORYBOARD), |it| it.leaving);
        let mut passage = Passage { group: self.store.handle(group), element: element.0, playing: [None; 2], leaving };
        let abandoned = interrupted.map_or([None; 2], |it| it.playing);
        let outcome = match self.transition(group, old, name).filter(|_| use_transitions) {
            Some(transition) => self.set_out(transition, state, &mut passage, abandoned),
            None => Ok(()),
        };
        if passage.playing == [None; 2] {
            passage.playing = abandoned;
            return self.arrive_in_state(passage).and(outcome).map(|()| true);
        }
        self.end_transition(abandoned.map(|it| it.filter(|it| !passage.playing.contains(&Some(*it)))));
        self.animations.passages.push(passage);
        outcome.map(|()| true)
    }

    /// The transition that names the most of the two ends.
    fn transition(&self, group: u32, old: Option<u32>, new: &str) -> Option<u32> {
        let old = old.and_then(|old| self.name_of(old)).map_or("", |name| name);
        let score = |transition: u32| {
            let end = |end, name: &str, worth: u8| {
                Some(self.read_text(transition, end))
                    .filter(|it| !it.is_empty())
                    .map_or(Some(0), |it| (it == name).then_some(worth))
            };
            Some(end(VisualTransition::FROM, old, 1)? + end(VisualTransition::TO, new, 2)?)
        };
        let scored = self.read_objects(group, VisualStateGroup::TRANSITIONS).filter_map(|it| Some((score(it)?, it)));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, transition)| transition)
    }

    /// A control's states are part of a menu, which goes on while the world is paused.
    fn state_clock(&self, storyboard: Option<Object>, element: Object) -> Clock {
        let own = storyboard.and_then(|it| self.local(it.index, Storyboard::CLOCK.id)?.to());
        own.unwrap_or(if self.store[element.index].has(flag::TEMPLATED) { Clock::Real } else { Clock::World })
    }

    fn begin_for_state(&mut self, storyboard: Object, element: Object) -> Result<()> {
        let clock = self.state_clock(Some(storyboard), element);
        self.begin_as(storyboard, Some((element, storyboard.index)), false)?;
        self.animations.runs.get_mut(self.store[storyboard.index].link).into_iter().for_each(|run| run.clock = clock);
        Ok(())
    }

    fn animations_of(&mut self, storyboard: Option<Object>, element: Object) -> Vec<Animation> {
        let storyboard = storyboard.filter(|&it| self.exists(it));
        let nodes = storyboard.map(|it| Reader::read(self, it.index, Some((element, it.index))).nodes);
        nodes.into_iter().flatten().filter_map(|node| node.animation).collect()
    }

    /// Begins a transition's storyboard, and one that eases all else to the new state's values.
    fn set_out(
        &mut self,
        transition: u32,
        state: u32,
        passage: &mut Passage,
        abandoned: [Option<Object>; 2],
    ) -> Result<()> {
        let (element, own) = (passage.element, self.held_storyboard(Some(transition), VisualTransition::STORYBOARD));
        if let Value::Time(seconds @ f64::MIN_POSITIVE..) = self.read(transition, VisualTransition::GENERATED_DURATION)
        {
            let next = self.held_storyboard(Some(state), VisualState::STORYBOARD);
            let key = |animation: &Animation| (animation.target, animation.property);
            let mut taken: Vec<_> = self.animations_of(own, element).iter().map(key).collect();
            let arriving = self
                .animations_of(next, element)
                .into_iter()
                .filter_map(|it| Some((key(&it), first_value(&it.motion)?)));
            let held =
                [passage.leaving, abandoned[0], abandoned[1]].into_iter().flatten().flat_map(|it| self.eased_by(it));
            let ends: Vec<_> = arriving.chain(held.map(|key| (key, Value::Null))).collect();

            let easing = self.read_easing(transition, VisualTransition::GENERATED_EASING_FUNCTION);
            let timing = Timing { duration: Some(ticks(seconds)), ..Timing::DEFAULT };
            let mut plan = vec![Node { parent: 0, timing, source: None, animation: None }];
            for ((target, property), to) in ends {
                let motion = Motion::Between { from: Value::Null, to, by: Value::Null, easing };
                let animation = Animation { target, property, motion, additive: false, cumulative: false };
                if !taken.contains(&key(&animation)) && self.unit_for(&animation).is_some() {
                    taken.push(key(&animation));
                    plan.push(Node { parent: 0, timing, source: None, animation: Some(animation) });
                }
            }
            self.check_room(1)?;
            let generated = self.allocate(Storyboard::ID, None);
            self.start(generated.index, &plan, self.state_clock(next.or(passage.leaving), element), false);
            passage.playing[0] = Some(generated);
        }
        if let Some(own) = own {
            self.begin_for_state(own, element)?;
            passage.playing[1] = Some(own);
        }
        Ok(())
    }

    fn end_transition(&mut self, [generated, own]: [Option<Object>; 2]) {
        [generated, own].into_iter().flatten().for_each(|storyboard| _ = self.stop(storyboard, true));
        generated.filter(|&it| self.exists(it)).into_iter().for_each(|generated| self.free(generated.index));
    }

    /// Begins the current state's storyboard, which takes over what it shares with those that end now.
    fn arrive_in_state(&mut self, Passage { group, element, playing, leaving }: Passage) -> Result<()> {
        let state = (self.exists(group) && self.exists(element))
            .then(|| self.read_objects(group.index, VisualStateGroup::CURRENT_STATE).next());
        let next = self.held_storyboard(state.flatten(), VisualState::STORYBOARD);
        let outcome = next.map_or(Ok(()), |next| self.begin_for_state(next, element));
        leaving.filter(|&old| Some(old) != next).into_iter().for_each(|old| _ = self.stop(old, true));
        self.end_transition(playing);
        if let Some(name) = state.flatten().and_then(|state| self.name_of(state).cloned()) {
            self.raise(group.index, VisualStateGroup::CURRENT_STATE_CHANGED, Args::Text(name));
        }
        outcome
    }

    /// Ends the transitions whose storyboards have played.
    pub(super) fn tick_passages(&mut self) {
        let is_done = |scene: &Self, it: &Passage| {
            it.playing.iter().flatten().all(|&it| !scene.exists(it) || !scene.is_playing(it.index))
        };
        while let Some(at) =
            self.animations.passages.iter().position(|passage| !self.exists(passage.group) || is_done(self, passage))
        {
            let passage = self.animations.passages.remove(at);
            let element = passage.element.index;
            if let Err(error) = self.arrive_in_state(passage) {
                self.fault_with(element, &error);
            }
        }
    }
}
