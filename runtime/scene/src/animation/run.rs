//! A storyboard that has been begun, and how one is made from a plan.

use std::num::NonZeroU32;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::channel::Channel;
use super::claims::unset_value;
use super::clock::{Sample, Schedule};
use super::curve::{Curve, Output};
use super::deferred::Deferral;
use super::plan::{Animation, Motion, Node};
use super::quantity::Unit;
use super::read::unit_for;
use super::track::{Curves, Track};
use super::{Animator, ClockState, Repeat};
use crate::model::keywords::Clock;
use crate::model::{Model, Object, ObjectFlags, ObjectId, Owner, PropertyId, Value, is_size, typed_id};

typed_id! { pub(super) struct RunId; }

pub(super) struct Run {
    /// The storyboard.
    pub object: ObjectId,
    /// While it ticks, the ticket of its entry in the list of playing runs.
    pub ticket: Option<NonZeroU32>,
    /// How many properties it owns.
    pub claims: u32,
    pub clock: Clock,
    pub state: ClockState,
    pub flags: RunFlags,
    /// The time since Begin, less pauses.
    pub position: f64,
    pub end: f64,
    pub tracks: Box<[Track]>,
    /// Absent when all its children are steady tracks on its own plain time.
    pub details: Option<Box<RunDetails>>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub(super) struct RunFlags: u8 {
        const PAUSED = 1;
        /// The next tick samples `position` as it is: after Begin and after a seek.
        const HELD = 1 << 1;
        /// Completed has been raised.
        const COMPLETED = 1 << 2;
        const MAY_HAVE_DEFERRED = 1 << 3;
        /// Its few tracks are all deferred.
        const ALL_DEFERRED = 1 << 4;
        /// Its details have a `speed_ratio`.
        const RETIMED = 1 << 5;
    }
}

#[derive(Default)]
pub(super) struct RunDetails {
    /// Absent when the root's time runs plainly and all its children are tracks.
    pub tree: Option<Box<TimelineTree>>,
    pub curves: Curves,
    pub deferral: Option<Box<Deferral>>,
    pub speed_ratio: Option<f64>,
}

/// The timelines of a run that must be sampled, and what follows them.
pub(super) struct TimelineTree {
    /// The root first, and each parent before its children.
    pub timelines: Vec<Timeline>,
    /// The run's tracks, in order: the timeline that is the parent of some, and how many they are.
    pub track_groups: Vec<(usize, usize)>,
    pub channels: Vec<Channel>,
    /// The objects that it will write again, which nothing else may be keeping alive by then.
    pub pinned: Vec<Value>,
}

pub(super) struct Timeline {
    pub parent: usize,
    pub schedule: Schedule,
    pub source: Option<Object>,
    /// Whether a track gives its values, so that it is here only to raise Completed.
    pub is_track: bool,
    pub sample: Option<Sample>,
    /// It has ended with `FillBehavior="Stop"`, and does not play again until the next Begin.
    pub spent: bool,
    pub completed: bool,
}

impl Timeline {
    fn new(node: &Node, schedule: Schedule, parent: usize, is_track: bool) -> Self {
        Self { parent, schedule, source: node.source, is_track, sample: None, spent: false, completed: false }
    }

    pub fn is_stopped(&self) -> bool {
        self.spent || self.sample.is_some_and(|sample| sample.state == ClockState::Stopped)
    }
}

/// One of a run's tracks or, with the top bit set, of its channels.
#[derive(Clone, Copy)]
pub(super) struct Writer(u32);

impl Writer {
    const CHANNEL: u32 = 1 << 31;

    /// Its place among the tracks. A channel's is beyond them all.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Run {
    pub fn has(&self, flags: RunFlags) -> bool {
        self.flags.intersects(flags)
    }

    #[inline]
    pub fn speed_ratio(&self) -> f64 {
        if self.has(RunFlags::RETIMED) {
            self.details.as_ref().and_then(|it| it.speed_ratio).unwrap_or(1.0)
        } else {
            1.0
        }
    }

    pub fn tree(&self) -> Option<&TimelineTree> {
        self.details.as_ref()?.tree.as_deref()
    }

    pub fn track_mut(&mut self, writer: Writer) -> Option<&mut Track> {
        self.tracks.get_mut(writer.index())
    }

    pub fn curves(&self) -> Option<&Curves> {
        self.details.as_ref().map(|details| &details.curves)
    }

    pub fn disable(&mut self, writer: Writer) {
        self.claims -= 1;
        if let Some(track) = self.track_mut(writer) {
            track.disable();
        } else if let Some(tree) = self.details.as_mut().and_then(|details| details.tree.as_mut()) {
            tree.channels[(writer.0 - Writer::CHANNEL) as usize].is_enabled = false;
        }
    }

    pub fn timelines(&self) -> &[Timeline] {
        self.tree().map_or(&[], |tree| &tree.timelines)
    }

    pub fn channels(&self) -> &[Channel] {
        self.tree().map_or(&[], |tree| &tree.channels)
    }

    /// The properties that it still owns.
    pub fn owned(&self) -> impl Iterator<Item = (ObjectId, PropertyId)> {
        self.owned_where(|_| true)
    }

    /// The numbers, colours and points that it still owns.
    pub fn interpolated(&self) -> impl Iterator<Item = (ObjectId, PropertyId)> {
        self.owned_where(|channel| matches!(channel.unit, Some(Unit::Number | Unit::Color | Unit::Point)))
    }

    fn owned_where(&self, counts: fn(&Channel) -> bool) -> impl Iterator<Item = (ObjectId, PropertyId)> {
        let tracks = self.tracks.iter().filter(|track| track.is_enabled());
        let channels = self.channels().iter().filter(move |channel| channel.is_enabled && counts(channel));
        tracks.map(|track| (track.object, track.property())).chain(channels.map(|it| (it.object, it.property)))
    }
}

/// Works out each timeline's lengths, children first. The list is too large to return cheaply.
fn fill_schedules(plan: &[Node], schedules: &mut SmallVec<[Schedule; 8]>) {
    // Until its own turn comes, a group's `end` is that of its last child.
    schedules.extend(plan.iter().map(|node| Schedule::pending(node.timing)));
    let schedules = &mut schedules[..];
    for (at, node) in plan.iter().enumerate().rev() {
        let natural = node.animation.as_ref().map_or(schedules[at].end, |it| it.motion.natural_duration());
        schedules[at] = node.timing.schedule(natural);
        if at > 0 {
            schedules[node.parent as usize].end = schedules[node.parent as usize].end.max(schedules[at].end);
        }
    }
}

/// For each node that shares its property with others, the first of them.
fn first_sharers(plan: &[Node]) -> SmallVec<[Option<usize>; 8]> {
    const FEW: usize = 8;
    let key = |at: usize| plan[at].animation.as_ref().map(|animation| (animation.target.id, animation.property));
    let mut sharers: SmallVec<[Option<usize>; 8]> = smallvec![None; plan.len()];
    let mut seen = FxHashMap::default();
    for at in (0..plan.len()).filter(|&at| key(at).is_some()) {
        let first = if plan.len() <= FEW {
            (0..at).find(|&other| key(other) == key(at)).unwrap_or(at)
        } else {
            *seen.entry(key(at)).or_insert(at)
        };
        if first != at {
            sharers[first] = Some(first);
            sharers[at] = Some(first);
        }
    }
    sharers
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

/// What a node of a plan has become.
#[derive(Clone, Copy, Default)]
struct Compiled {
    timeline: usize,
    channel: usize,
}

impl Animator<'_> {
    /// Makes a run of a checked plan, for the reserved slot `id`, and claims its properties.
    pub(super) fn compile_run(
        &mut self,
        id: RunId,
        storyboard: ObjectId,
        plan: &[Node],
        clock: Clock,
        compose: bool,
    ) -> Run {
        for animation in plan.iter().filter_map(|node| node.animation.as_ref()) {
            if is_size(animation.property) && self.model.widen(animation.target.id) {
                self.animations.relocate_tracks(self.model, animation.target.id);
            }
        }
        let mut schedules = SmallVec::new();
        fill_schedules(plan, &mut schedules);
        let schedules = &schedules[..];
        let sharers = first_sharers(plan);
        let new_tree = || {
            let timelines = vec![Timeline::new(&plan[0], schedules[0], 0, false)];
            Box::new(TimelineTree { timelines, track_groups: Vec::new(), channels: Vec::new(), pinned: Vec::new() })
        };
        let root = plan[0].timing;
        let is_root_plain =
            root.is_steady() && root.begin == 0.0 && !root.reverses && root.repeat == Repeat::Count(1.0);
        let mut tree = (!is_root_plain).then(new_tree);
        let mut tracks = Vec::with_capacity(plan.len() - 1);
        let mut track_groups: SmallVec<[(usize, usize); 1]> = SmallVec::new();
        let mut curves = Curves::default();
        let mut compiled: SmallVec<[Compiled; 8]> = smallvec![Compiled::default(); plan.len()];

        for (at, node) in plan.iter().enumerate().skip(1) {
            let parent = compiled[node.parent as usize];

            let may_be_track = sharers[at].is_none() && !compose;
            let writer = Writer(tracks.len() as u32);
            let track = may_be_track.then(|| self.new_track(node, &schedules[at], id, writer, &mut curves)).flatten();
            if let Some(track) = track {
                tracks.push(track);
                match track_groups.last_mut() {
                    Some((timeline, count)) if *timeline == parent.timeline => *count += 1,
                    _ => track_groups.push((parent.timeline, 1)),
                }
                let may_complete =
                    schedules[at].end.is_finite() && node.source.is_some_and(|it| may_be_heard(self.model, it.id));
                if !may_complete && !node.source.is_some_and(|it| self.animations.watched.contains(it)) {
                    continue;
                }
            }

            let TimelineTree { timelines, channels, pinned, .. } = &mut **tree.get_or_insert_with(new_tree);
            compiled[at].timeline = timelines.len();
            timelines.push(Timeline::new(node, schedules[at], parent.timeline, track.is_some()));
            if let Some(animation) = node.animation.as_ref().filter(|_| track.is_none()) {
                compiled[at].channel = match sharers[at] {
                    Some(first) if first != at => compiled[first].channel,
                    _ => {
                        channels.push(self.new_channel(
                            animation,
                            id,
                            Writer(Writer::CHANNEL | channels.len() as u32),
                            compose,
                        ));
                        channels.len() - 1
                    }
                };
                let channel = &mut channels[compiled[at].channel];
                channel
                    .curves
                    .push((compiled[at].timeline, Curve::new(animation, channel.unit, schedules[at].duration)));
                pinned.extend(unowned_objects(node, &channel.origin).cloned());
            }
        }

        if let Some(tree) = &mut tree {
            tree.track_groups = track_groups.into_vec();
            for value in &tree.pinned {
                self.model.retain(value, Owner::Pin);
            }
        }
        // Silverlight reports an empty storyboard as stopped until its first tick.
        let is_empty = plan.len() == 1 && schedules[0].end == 0.0;
        Run {
            object: storyboard,
            ticket: None,
            claims: (tracks.len() + tree.as_ref().map_or(0, |tree| tree.channels.len())) as u32,
            clock,
            state: if is_empty { ClockState::Stopped } else { ClockState::Active },
            flags: RunFlags::HELD,
            position: 0.0,
            end: schedules[0].end,
            tracks: tracks.into_boxed_slice(),
            details: (tree.is_some() || !curves.is_empty())
                .then(|| Box::new(RunDetails { tree, curves, deferral: None, speed_ratio: None })),
        }
    }

    /// Makes a track and claims its property, if the node is an animation that fits one.
    fn new_track(
        &mut self,
        node: &Node,
        schedule: &Schedule,
        run: RunId,
        writer: Writer,
        curves: &mut Curves,
    ) -> Option<Track> {
        let animation = node.animation.as_ref()?;
        let mut track = Track::new(self.model, animation, unit_for(self.model, animation)?, schedule)?;
        let (id, property) = (animation.target.id, animation.property);
        let base = self.claim(id, property, run, writer, false);
        let model = &*self.model;
        let base = || base.unwrap_or_else(|| unset_value(model, id, property));
        track.set_motion(animation, || model.current(id, property), base, curves);
        Some(track)
    }

    fn new_channel(&mut self, animation: &Animation, run: RunId, writer: Writer, compose: bool) -> Channel {
        let unit = unit_for(self.model, animation);
        let origin = Output::new(unit, &self.model.current(animation.target.id, animation.property));
        let base = self.claim(animation.target.id, animation.property, run, writer, compose);
        let base = base.unwrap_or_else(|| unset_value(self.model, animation.target.id, animation.property));
        Channel {
            object: animation.target.id,
            property: animation.property,
            unit,
            composed: compose.then(|| origin.clone()),
            origin,
            base: unit.map(|unit| unit.read(&base)).unwrap_or_default(),
            is_enabled: true,
            curves: SmallVec::new(),
        }
    }

    /// Ends a run, and with `restore` puts its properties' base values back.
    pub(super) fn end_run(&mut self, id: RunId, restore: bool) {
        let Some(mut run) = self.animations.runs[id].take() else { return };
        run.resume_tracks(&mut self.model.store.dense);
        self.animations.runs.release(id);
        self.animations.runs_by_object[run.object].take_if(|own| *own == id);
        for (object, property) in run.owned() {
            self.give_back(object, property, id, restore);
        }
        for value in run.tree().iter().flat_map(|tree| &tree.pinned) {
            self.model.release(value, Owner::Pin);
        }
    }
}

/// Whether code has reached an animation or can find it by name, and so may want its Completed.
fn may_be_heard(model: &Model, animation: ObjectId) -> bool {
    let record = &model.store[animation];
    let has_handler = record.local(crate::model::builtins::Timeline::COMPLETED.0).is_some();
    has_handler || record.has(ObjectFlags::LISTENED) || record.scope.is_some()
}
