//! Decides which elements the GPU animates, and hands them over.
//!
//! A long run of siblings qualifies if each is one box, ellipse or sprite, and all that animates it is tracks that
//! nothing watches. Nothing that an author can read or see tells such an element from another.

mod candidate;

use std::rc::Rc;

use footlight_display::Bounds;
use footlight_display::tracks::{BatchBuilder, Flipbook, MAX_TICKS};
use rustc_hash::FxHashMap;

use self::candidate::Finder;
use crate::animation::Animations;
use crate::geometry::max_scale;
use crate::layout::Layout;
use crate::model::{Dirty, Model, NodeId, SheetFrames};
use crate::visual::{ElementBatch, MIN_BATCH, VisualFlags, Visuals};

/// The most elements that one frame hands over, so that it does not take much longer than the others.
const MAX_A_FRAME: usize = 1 << 15;
/// The frames between looks at a parent that has batches, for children that have joined it.
const REVISIT_FRAMES: u32 = 8;
/// The most frames between looks at one that has none.
const MAX_DELAY: u32 = 512;
/// A parent is looked at once one child in this many is busy, and a batch is kept while it has that share of its members.
const BUSY_ONE_IN: usize = 4;
/// Batches are kept while they hold one of their parent's children in this many.
const OFFLOADED_ONE_IN: usize = 8;
/// A batch is kept while one part in this many of it is in view.
const IN_VIEW_ONE_IN: f32 = 4.0;
/// The draws that children between the members of batches may add.
const SPARE_DRAWS: usize = 32;

/// When a busy parent is next looked at. The delay doubles for as long as nothing comes of that.
#[derive(Default)]
struct Backoff {
    delay: u32,
    frames_left: u32,
    /// Whether the last look ran out of room, and the next frame goes on with it.
    is_unfinished: bool,
}

#[derive(Default)]
pub(crate) struct Offloading {
    /// A freed node's stays until its id is used again, and then only makes the new element wait.
    backoffs: FxHashMap<NodeId, Backoff>,
    /// Empty between calls, and kept so that a steady frame allocates nothing.
    children: Vec<NodeId>,
    /// Likewise.
    flipbooks: Vec<(SheetFrames, Option<Rc<Flipbook>>)>,
}

/// Moves elements to the GPU and back. It defers tracks and marks nodes dirty, and visuals must be fresh for each step.
pub(crate) struct Offloader<'a> {
    pub model: &'a mut Model,
    pub animations: &'a mut Animations,
    pub layout: &'a Layout,
    pub visuals: &'a mut Visuals,
    pub offloading: &'a mut Offloading,
}

/// How a parent's children are seen.
struct View {
    /// The viewport in their space.
    area: Bounds,
    /// The fewest device pixels to one of theirs, in any direction.
    scale: f32,
}

impl View {
    /// Whether the GPU would place many quads only to find them out of sight, which costs more than culling them.
    fn shows_little_of(&self, bounds: Bounds) -> bool {
        bounds.meets(self.area) && IN_VIEW_ONE_IN * bounds.intersect(self.area).area() < bounds.area()
    }
}

impl Offloader<'_> {
    /// Hands the tracks whose slots were interrupted back to ticks, and their elements back to the CPU.
    pub fn resume_interrupted(&mut self) {
        while let Some(interruption) = self.model.store.dense.interruptions.pop() {
            self.animations.resume(interruption.formula);
            if self.visuals[interruption.node].is_offloaded {
                self.model.changes.mark(interruption.node, Dirty::TRANSFORM);
            }
        }
    }

    /// Has layout follow the sizes that the GPU animates, as it would after a tick had written them.
    pub fn mark_deferred_sizes(&mut self) {
        for batch in self.visuals.batches.all().filter(|batch| batch.is_resized) {
            for &member in batch.members.iter().flatten() {
                if self.layout.is_plain_shape(member) {
                    self.model.changes.mark(member, Dirty::SIZE_VALUES);
                }
            }
        }
    }

    /// Marks the members of each batch that no longer pays or fits, which has the next refresh take them back.
    pub fn review_batches(&mut self) {
        let now = self.animations.world_time();
        let batches = &self.visuals.batches;
        // Old batches are made again before they must be, one a frame.
        let mut max_age = f64::from(MAX_TICKS / 2);
        for parent in std::iter::successors(batches.next_parent(None), |&last| batches.next_parent(Some(last))) {
            let members = batches.members_of(parent);
            let max_draws = SPARE_DRAWS + members / MIN_BATCH;
            let is_scattered = batches.parent(parent).is_some_and(|parent| parent.draws > max_draws);
            let is_unfinished = self.offloading.backoffs.get(&parent).is_some_and(|it| it.is_unfinished);
            let has_enough = is_unfinished || OFFLOADED_ONE_IN * members >= self.model.tree.child_count(parent);
            let pays = has_enough && !is_scattered;
            let view = self.view_of(parent).filter(|_| pays);
            for batch in batches.of(parent) {
                let is_old = now - batch.epoch >= max_age;
                let fits = |view: &View| view.scale >= batch.min_scale && !view.shows_little_of(batch.first_bounds);
                if is_old || BUSY_ONE_IN * batch.member_count < batch.members.len() || !view.as_ref().is_some_and(fits)
                {
                    max_age = if is_old { f64::from(MAX_TICKS) } else { max_age };
                    for &member in batch.members.iter().flatten() {
                        self.model.changes.mark(member, Dirty::TRANSFORM);
                    }
                }
            }
        }
    }

    /// Looks for children to offload where many have changed.
    pub fn offload_busy_parents(&mut self) {
        let mut room = MAX_A_FRAME;
        while let Some((parent, changes)) = self.visuals.next_busy_parent() {
            let members = self.visuals.batches.members_of(parent);
            let children = self.model.tree.child_count(parent);
            if room == 0 || children < members + MIN_BATCH || BUSY_ONE_IN * (changes + members) < children {
                continue;
            }
            let backoff = self.offloading.backoffs.entry(parent).or_default();
            if backoff.frames_left > 0 {
                backoff.frames_left -= 1;
                continue;
            }
            let Backoff { delay, is_unfinished: was_unfinished, .. } = *backoff;
            let count = self.offload_children(parent, room);
            room = room.saturating_sub(count);
            let delay = if was_unfinished {
                delay
            } else if members > 0 && count > 0 {
                REVISIT_FRAMES
            } else {
                (2 * delay).clamp(1, MAX_DELAY)
            };
            let is_unfinished = room == 0;
            let frames_left = if is_unfinished { 0 } else { delay };
            self.offloading.backoffs.insert(parent, Backoff { delay, frames_left, is_unfinished });
        }
    }

    /// Brings the batches up to date for painting: the order of each parent's children, the time, and the damage.
    pub fn prepare_batches(&mut self) {
        let mut walk = None;
        while let Some(parent) = self.visuals.batches.next_parent(walk) {
            walk = Some(parent);
            let ordering = self.model.tree.child_list(parent).map_or(0, |list| list.ordering);
            if self.visuals.batches.parent(parent).is_some_and(|it| it.ordering != Some(ordering)) {
                self.visuals.children_in_order(&self.model.tree, parent, &mut self.offloading.children);
                self.visuals.batches.set_steps(parent, ordering, &self.offloading.children);
                self.offloading.children.clear();
            }
        }
        self.visuals.advance_batches(self.model, self.animations.world_time());
    }

    /// `None` if the parent is not drawn, or is within something that needs its children's exact bounds.
    fn view_of(&self, parent: NodeId) -> Option<View> {
        let visuals = &*self.visuals;
        let is_plain = visuals.ancestry(parent).all(|node| !visuals[node].has(VisualFlags::HAS_EFFECT_BOUNDS));
        let from_viewport = visuals.to_top(self.model, parent).inverse();
        let [width, height] = visuals.viewport.size();
        (is_plain && self.model.tree.is_live(parent) && from_viewport.is_finite()).then(|| View {
            area: Bounds::new(0.0, 0.0, width as f32, height as f32).transform(from_viewport),
            scale: (visuals.viewport.scale / max_scale(from_viewport)) as f32,
        })
    }

    /// Makes batches of the long runs among a parent's children until `room` is used, and says how many those held.
    fn offload_children(&mut self, parent: NodeId, room: usize) -> usize {
        let Some(view) = self.view_of(parent) else { return 0 };
        let mut children = std::mem::take(&mut self.offloading.children);
        self.visuals.children_in_order(&self.model.tree, parent, &mut children);
        let mut count = 0;
        let mut rest = &children[..];
        while rest.len() >= MIN_BATCH && count < room {
            // Most runs are too short. Looking from their far end finds that out soonest.
            let mut finder = self.finder();
            let misfit = match finder.candidate(rest[MIN_BATCH - 1]) {
                None => Some(MIN_BATCH - 1),
                Some(_) => rest[..MIN_BATCH].iter().rposition(|&node| !finder.may_be_candidate(node)),
            };
            if let Some(misfit) = misfit {
                rest = &rest[misfit + 1..];
                continue;
            }
            let (length, is_offloaded) = self.offload_run(parent, rest, &view);
            count += if is_offloaded { length } else { 0 };
            rest = &rest[if is_offloaded { length } else { length.max(MIN_BATCH / 4) }..];
        }
        children.clear();
        self.offloading.children = children;
        self.offloading.flipbooks.clear();
        count
    }

    fn finder(&mut self) -> Finder<'_> {
        Finder {
            model: self.model,
            animations: self.animations,
            layout: self.layout,
            visuals: self.visuals,
            flipbooks: &mut self.offloading.flipbooks,
        }
    }

    /// Finds how many of the first siblings can share a batch, and says whether they now do.
    fn offload_run(&mut self, parent: NodeId, siblings: &[NodeId], view: &View) -> (usize, bool) {
        let mut builder = BatchBuilder::default();
        let mut handles = Vec::new();
        let mut swept = Vec::new();
        let mut gradient = None;
        let mut min_scale = 0.0_f32;
        let mut is_resized = false;
        let mut first_bounds = Bounds::EMPTY;
        for &node in siblings {
            let Some(candidate) = self.finder().candidate(node) else { break };
            let address = |gradient: &Option<_>| gradient.as_ref().map(Rc::as_ptr);
            let is_alike = swept.is_empty() || address(&gradient) == address(&candidate.gradient);
            if !is_alike || candidate.min_scale > view.scale || !builder.has_room_for(&candidate.quad) {
                break;
            }
            builder.push(&candidate.quad);
            swept.push(candidate.swept);
            handles.extend(candidate.handles);
            gradient = candidate.gradient;
            is_resized |= candidate.is_resized;
            min_scale = min_scale.max(candidate.min_scale);
            first_bounds = first_bounds.union(self.visuals[node].placed());
        }
        let length = swept.len();
        if length < MIN_BATCH || view.shows_little_of(first_bounds) {
            return (length, false);
        }

        for handle in handles {
            self.animations.defer(&mut self.model.store.dense, handle);
        }
        let batch = ElementBatch {
            batch: builder.finish().into(),
            parent,
            members: siblings[..length].iter().copied().map(Some).collect(),
            member_count: length,
            epoch: self.animations.world_time(),
            gradient,
            swept: swept.iter().copied().fold(Bounds::EMPTY, Bounds::union),
            first_bounds,
            min_scale,
            is_resized,
        };
        self.visuals.offload(&self.model.tree, batch, &swept);
        (length, true)
    }
}
