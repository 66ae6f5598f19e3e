//! A storyboard that has been begun, and how one is made from a plan.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::clock::{Sample, Schedule};
use super::curve::{Curve, Output};
use super::plan::{Animation, Motion, Node};
use super::quantity::{Quantity, Unit};
use super::{ClockState, Easing, Repeat};
use crate::registry::PropertyId;
use crate::store::{NONE, PIN, flag};
use crate::visual::Dense;
use crate::{Clock, Object, Scene, Value, builtins};

pub(super) struct Run {
    /// The storyboard.
    pub object: u32,
    /// The number of its entry in the list of playing runs, or `NONE`.
    pub ticket: u32,
    /// How many properties it owns.
    pub claims: u32,
    pub clock: Clock,
    pub state: ClockState,
    pub paused: bool,
    /// Whether the next tick samples `position` as it is: after Begin and after a seek.
    pub held: bool,
    /// Whether Completed has been raised.
    pub completed: bool,
    /// The time since Begin, less pauses.
    pub position: f64,
    pub end: f64,
    pub linear: Box<[Linear]>,
    /// Absent when the root is plain and all its children are linear.
    pub general: Option<Box<General>>,
}

/// A number that moves steadily on the root's time: all that a particle needs, in half a cache line.
#[derive(Clone, Copy)]
pub(super) struct Linear {
    pub from: f64,
    pub to: f64,
    pub begin: i32,
    pub duration: u32,
    /// A node for a dense number, and otherwise an object.
    pub target: u32,
    pub property: u16,
    /// How many legs it runs, or 0 for ever. The top bit is set if it reverses.
    pub legs: u8,
    pub sink: Sink,
}

impl Linear {
    pub const REVERSES: u8 = 0x80;
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sink {
    Dense(Dense),
    Sparse,
    /// It has lost its property.
    Nowhere,
}

pub(super) struct General {
    /// The root first, and each parent before its children.
    pub timelines: Vec<Timeline>,
    pub channels: Vec<Channel>,
    /// The objects that it will write again, which nothing else may be keeping alive by then.
    pub pinned: Vec<Value>,
}

pub(super) struct Timeline {
    pub parent: u32,
    pub schedule: Schedule,
    pub source: Option<Object>,
    pub sample: Option<Sample>,
    /// It has ended with `FillBehavior="Stop"`, and does not play again until the next Begin.
    pub spent: bool,
    pub completed: bool,
}

/// One property, and the animations that write it in turn.
pub(super) struct Channel {
    pub object: u32,
    pub property: PropertyId,
    pub unit: Option<Unit>,
    pub origin: Output,
    pub base: Quantity,
    /// With `HandoffBehavior="Compose"`: what it last wrote. Anything else found there is an earlier animation's output.
    pub composed: Option<Output>,
    pub owned: bool,
    /// Each with its place in `timelines`.
    pub curves: SmallVec<[(u32, Curve); 1]>,
}

/// A place in `linear`, or with the top bit set in `channels`.
#[derive(Clone, Copy)]
pub(super) struct Track(u32);

impl Track {
    const CHANNEL: u32 = 1 << 31;
}

impl Run {
    /// Has a linear track write through its object, and not straight to the dense array.
    pub fn slow(&mut self, Track(track): Track, object: u32) {
        if let Some(track @ Linear { sink: Sink::Dense(_), .. }) = self.linear.get_mut(track as usize) {
            (track.target, track.sink) = (object, Sink::Sparse);
        }
    }
    pub fn disable(&mut self, Track(track): Track) {
        self.claims -= 1;
        match &mut self.general {
            Some(general) if track >= Track::CHANNEL => {
                general.channels[(track - Track::CHANNEL) as usize].owned = false
            }
            _ => self.linear[track as usize].sink = Sink::Nowhere,
        }
    }
}

/// Works out each timeline's lengths, children first.
fn schedules(plan: &[Node]) -> SmallVec<[Schedule; 4]> {
    let mut last_ends: SmallVec<[f64; 4]> = smallvec![0.0; plan.len()];
    let mut schedules = SmallVec::with_capacity(plan.len());
    for (at, node) in plan.iter().enumerate().rev() {
        let schedule =
            node.timing.schedule(node.animation.as_ref().map_or(last_ends[at], |a| a.motion.natural_duration()));
        if at > 0 {
            last_ends[node.parent as usize] = last_ends[node.parent as usize].max(schedule.end);
        }
        schedules.push(schedule);
    }
    schedules.reverse();
    schedules
}

/// For each node, the first one that animates the same property, if there are several.
fn rivals(plan: &[Node]) -> SmallVec<[u32; 4]> {
    const FEW: usize = 8;
    let key = |at: usize| plan[at].animation.as_ref().map(|animation| (animation.target.index, animation.property));
    let (mut rivals, mut seen): (SmallVec<[u32; 4]>, _) = (smallvec![NONE; plan.len()], FxHashMap::default());
    for at in (0..plan.len()).filter(|&at| key(at).is_some()) {
        let first = if plan.len() <= FEW {
            (0..at).find(|&other| key(other) == key(at)).unwrap_or(at)
        } else {
            *seen.entry(key(at)).or_insert(at)
        };
        if first != at {
            (rivals[first], rivals[at]) = (first as u32, first as u32);
        }
    }
    rivals
}

/// The objects that an animation writes and no key frame object owns: its origin, and key frames from Rust.
fn unowned_objects<'a>(node: &'a Node, origin: &'a Output) -> impl Iterator<Item = &'a Value> {
    let keys = match &node.animation {
        Some(Animation { motion: Motion::Keys(keys), .. }) if node.source.is_none() => &keys[..],
        _ => &[],
    };
    let origin = if let Output::Value(value) = origin { Some(value) } else { None };
    keys.iter().map(|key| &key.value).chain(origin).filter(|value| !value.objects().is_empty())
}

impl Scene {
    /// Makes a run of a checked plan, in the reserved slot `index`, and claims its properties.
    pub(super) fn compile_run(&mut self, index: u32, object: u32, plan: &[Node], clock: Clock, compose: bool) -> Run {
        let (schedules, rivals) = (schedules(plan), rivals(plan));
        let timeline = |at: usize, parent| Timeline {
            parent,
            schedule: schedules[at],
            source: plan[at].source,
            sample: None,
            spent: false,
            completed: false,
        };
        let root = plan[0].timing;
        let root_is_plain =
            root.is_steady() && root.begin == 0.0 && !root.reverses && root.repeat == Repeat::Count(1.0);
        let new_general =
            || Box::new(General { timelines: vec![timeline(0, 0)], channels: Vec::new(), pinned: Vec::new() });
        let (mut general, mut linear) = ((!root_is_plain).then(new_general), Vec::with_capacity(plan.len() - 1));
        // For each node, its place among the timelines and its channel.
        let mut places: SmallVec<[(u32, usize); 4]> = smallvec![(0, 0); plan.len()];

        for (at, node) in plan.iter().enumerate().skip(1) {
            let alone = rivals[at] == NONE && !compose;
            if alone && let Some(track) = self.linear_track(node, &schedules[at], index, Track(linear.len() as u32)) {
                linear.push(track);
                continue;
            }
            let General { timelines, channels, pinned } = &mut **general.get_or_insert_with(new_general);
            places[at] = (
                timelines.len() as u32,
                places
                    .get(rivals[at] as usize)
                    .filter(|_| rivals[at] != at as u32)
                    .map_or(channels.len(), |first| first.1),
            );
            timelines.push(timeline(at, places[node.parent as usize].0));
            if let Some(animation) = &node.animation {
                if places[at].1 == channels.len() {
                    channels.push(self.channel(
                        animation,
                        index,
                        Track(Track::CHANNEL | channels.len() as u32),
                        compose,
                    ));
                }
                let channel = &mut channels[places[at].1];
                channel.curves.push((places[at].0, Curve::new(animation, channel.unit, schedules[at].duration)));
                pinned.extend(unowned_objects(node, &channel.origin).cloned());
            }
        }
        general.iter().flat_map(|general| &general.pinned).for_each(|value| self.retain(value, PIN));
        let claims = (linear.len() + general.as_ref().map_or(0, |general| general.channels.len())) as u32;
        // Silverlight reports an empty storyboard as stopped until its first tick.
        let state = if plan.len() == 1 && schedules[0].end == 0.0 { ClockState::Stopped } else { ClockState::Active };
        let (linear, end) = (linear.into_boxed_slice(), schedules[0].end);
        Run {
            object,
            ticket: NONE,
            claims,
            clock,
            state,
            paused: false,
            held: true,
            completed: false,
            position: 0.0,
            end,
            linear,
            general,
        }
    }

    fn channel(&mut self, animation: &Animation, run: u32, track: Track, compose: bool) -> Channel {
        let (object, property, unit) = (animation.target.index, animation.property, self.unit_for(animation));
        let origin = Output::new(unit, &self.current(object, property));
        let base = self.claim(object, property, run, track, compose);
        let (base, composed) = (unit.map(|unit| unit.read(&base)).unwrap_or_default(), compose.then(|| origin.clone()));
        Channel { object, property, unit, origin, base, composed, owned: true, curves: SmallVec::new() }
    }

    /// Makes and claims a linear track, if the animation is simple enough for one.
    fn linear_track(&mut self, node: &Node, schedule: &Schedule, run: u32, track: Track) -> Option<Linear> {
        let (animation, timing) = (node.animation.as_ref()?, node.timing);
        let Motion::Between { from, to, by, easing: Easing::LINEAR } = &animation.motion else { return None };
        let legs = match timing.repeat {
            Repeat::Forever => 0,
            Repeat::Count(count) if count.fract() == 0.0 && (1.0..64.0).contains(&count) => {
                count as u8 * (1 + u8::from(timing.reverses))
            }
            _ => return None,
        };
        // Code that can reach the animation may ask for its state or its Completed, which needs a timeline.
        let is_known = |source: Object| {
            let record = &self.store[source.index];
            record.has(flag::LISTENED)
                || record.scope != NONE
                || record.local(builtins::Timeline::COMPLETED.0).is_some()
        };
        let (begin, duration) =
            (i32::try_from(timing.begin as i64).ok()?, u32::try_from(schedule.duration as i64).ok()?);
        let (object, property) = (animation.target.index, u16::try_from(animation.property.0).ok()?);
        let is_simple =
            node.parent == 0 && duration > 0 && timing.is_steady() && !animation.additive && !animation.cumulative;
        if !is_simple || node.source.is_some_and(is_known) || self.unit_for(animation) != Some(Unit::Number) {
            return None;
        }
        let number = |value: &Value| value.to::<f64>();
        let start = number(from).or_else(|| number(&self.current(object, animation.property))).unwrap_or(0.0);
        let base = self.claim(object, animation.property, run, track, false);
        let end = number(to).or(number(by).map(|by| start + by)).or(number(&base)).unwrap_or(0.0);
        let (target, sink) = Dense::of(animation.property)
            .filter(|_| !self.store[object].has(flag::WATCHED))
            .map_or((object, Sink::Sparse), |slot| (self.store[object].link, Sink::Dense(slot)));
        Some(Linear {
            from: start,
            to: end,
            begin,
            duration,
            target,
            property,
            legs: legs | if timing.reverses { Linear::REVERSES } else { 0 },
            sink,
        })
    }

    /// The numbers, colours and points that a storyboard has hold of.
    pub(super) fn eased_by(&self, storyboard: Object) -> Vec<(Object, PropertyId)> {
        let Some(run) = self.store.find(storyboard).and_then(|record| self.animations.runs.get(record.run())) else {
            return Vec::new();
        };
        let linear = run.linear.iter().filter(|track| track.sink != Sink::Nowhere).map(|track| {
            (
                if track.sink == Sink::Sparse { track.target } else { self.nodes.node(track.target).object },
                PropertyId(track.property.into()),
            )
        });
        let channels = run.general.iter().flat_map(|general| &general.channels);
        let eased = channels.filter(|it| it.owned && matches!(it.unit, Some(Unit::Number | Unit::Color | Unit::Point)));
        linear
            .chain(eased.map(|it| (it.object, it.property)))
            .map(|(object, property)| (self.store.handle(object), property))
            .collect()
    }

    /// Gives back the properties of a run's linear tracks.
    pub(super) fn release_linear(&mut self, index: u32, run: &Run, restore: bool) {
        for track in run.linear.iter().filter(|track| track.sink != Sink::Nowhere) {
            let object = if track.sink == Sink::Sparse { track.target } else { self.nodes.node(track.target).object };
            self.give_back(object, PropertyId(track.property.into()), index, restore);
        }
    }

    /// Ends a run, and with `restore` puts its properties' base values back.
    pub(crate) fn end_run(&mut self, index: u32, restore: bool) {
        let Some(run) = self.animations.runs.remove(index) else { return };
        if self.store[run.object].link == index {
            self.store[run.object].link = NONE;
        }
        self.release_linear(index, &run, restore);
        for channel in run.general.iter().flat_map(|general| &general.channels).filter(|channel| channel.owned) {
            self.give_back(channel.object, channel.property, index, restore);
        }
        run.general.iter().flat_map(|general| &general.pinned).for_each(|value| self.release(value, PIN));
    }
}
