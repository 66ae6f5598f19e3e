//! Runs of siblings that the GPU animates, and that a frame does not visit.
//!
//! Such a node is offloaded. Its visual has the bounds that it never leaves, and no true position. Any change takes
//! it back: its instance is blanked, and it is drawn as an item in its place among the others.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use footlight_display::{Batch, Bounds};

use super::BoxGradient;
use crate::model::{Arena, IdMap, NodeId, typed_id};

/// Fewer siblings are as quick to visit as their batch is to draw.
pub(crate) const MIN_BATCH: usize = 256;

typed_id! { pub(crate) struct BatchId; }

/// Siblings that are the instances of one batch.
pub(crate) struct ElementBatch {
    pub batch: Rc<Batch>,
    pub parent: NodeId,
    /// Each instance's node, until that is taken back.
    pub members: Vec<Option<NodeId>>,
    pub member_count: usize,
    /// The world's time when it was made.
    pub epoch: f64,
    pub gradient: Option<Rc<BoxGradient>>,
    /// In the parent's space, bounds that its members never leave.
    pub swept: Bounds,
    /// Where they were when it was made.
    pub first_bounds: Bounds,
    /// With fewer device pixels to each of the parent's, a sprite would need a smaller copy of its bitmap.
    pub min_scale: f32,
    /// Whether any member's Width or Height is deferred.
    pub is_resized: bool,
}

/// A step in drawing a parent's children.
pub(crate) enum Step {
    Child(NodeId),
    Instances(BatchId, Range<u32>),
}

/// A parent that has batches.
#[derive(Default)]
pub(crate) struct BatchParent {
    pub batches: Vec<BatchId>,
    /// In drawing order.
    pub steps: Vec<Step>,
    /// The ordering of the children that `steps` are for, unless a child has left a batch or the parent since.
    pub ordering: Option<u32>,
    /// How many of the steps are instances.
    pub draws: usize,
}

#[derive(Default)]
pub(crate) struct Batches {
    batches: Arena<BatchId, Option<ElementBatch>>,
    parents: BTreeMap<NodeId, BatchParent>,
    /// Each member's batch and instance.
    places: IdMap<NodeId, Option<(BatchId, u32)>>,
    /// The world's time that they are drawn at.
    pub now: f64,
    /// The parents of which many children have changed.
    pub busy_parents: Vec<NodeId>,
}

impl Batches {
    pub fn get(&self, id: BatchId) -> Option<&ElementBatch> {
        self.batches[id].as_ref()
    }

    #[inline]
    pub fn parent(&self, node: NodeId) -> Option<&BatchParent> {
        self.parents.get(&node)
    }

    /// The batches among a node's children.
    pub fn of(&self, parent: NodeId) -> impl Iterator<Item = &ElementBatch> {
        self.parent(parent).into_iter().flat_map(|parent| &parent.batches).filter_map(|&id| self.get(id))
    }

    /// The first parent, or the next after one. A walk by this holds no borrow.
    pub fn next_parent(&self, after: Option<NodeId>) -> Option<NodeId> {
        use std::ops::Bound::{Excluded, Unbounded};
        self.parents.range((after.map_or(Unbounded, Excluded), Unbounded)).next().map(|(&node, _)| node)
    }

    /// How many nodes they hold.
    pub fn member_count(&self) -> usize {
        self.parents.keys().map(|&parent| self.members_of(parent)).sum()
    }

    /// How many of a node's children they hold.
    pub fn members_of(&self, parent: NodeId) -> usize {
        self.of(parent).map(|batch| batch.member_count).sum()
    }

    pub fn all(&self) -> impl Iterator<Item = &ElementBatch> {
        self.parents.keys().flat_map(|&parent| self.of(parent))
    }

    pub fn insert(&mut self, batch: ElementBatch) {
        let id = self.batches.next_id();
        for (instance, &member) in (0..).zip(batch.members.iter().flatten()) {
            *self.places.entry(member) = Some((id, instance));
        }
        let parent = self.parents.entry(batch.parent).or_default();
        parent.batches.push(id);
        parent.ordering = None;
        self.batches.insert(Some(batch));
    }

    /// Takes a node out of its batch, if it is in one.
    #[inline]
    pub(super) fn remove(&mut self, node: NodeId) {
        if let Some(&Some((id, instance))) = self.places.get(node) {
            self.places[node] = None;
            self.blank(id, instance);
        }
    }

    fn blank(&mut self, id: BatchId, instance: u32) {
        let Some(batch) = &mut self.batches[id] else { return };
        batch.batch.blank(instance);
        batch.members[instance as usize] = None;
        batch.member_count -= 1;
        let Some(parent) = self.parents.get_mut(&batch.parent) else { return };
        parent.ordering = None;
        if batch.member_count == 0 {
            parent.batches.retain(|&other| other != id);
            if parent.batches.is_empty() {
                self.parents.remove(&batch.parent);
            }
            self.batches.remove(id);
        }
    }

    #[inline]
    pub(super) fn child_removed(&mut self, parent: NodeId) {
        if let Some(parent) = self.parents.get_mut(&parent) {
            parent.ordering = None;
        }
    }

    /// Forgets a node that has been freed, as a member and as a parent.
    #[inline]
    pub(super) fn forget(&mut self, node: NodeId) {
        self.remove(node);
        self.busy_parents.retain(|&parent| parent != node);
        for id in self.parents.remove(&node).into_iter().flat_map(|parent| parent.batches) {
            for member in self.batches.remove(id).into_iter().flat_map(|batch| batch.members).flatten() {
                self.places[member] = None;
            }
        }
    }

    /// Makes a parent's steps from all its children, in drawing order.
    pub fn set_steps(&mut self, parent: NodeId, ordering: u32, children: &[NodeId]) {
        let Some(parent) = self.parents.get_mut(&parent) else { return };
        parent.steps.clear();
        parent.ordering = Some(ordering);
        parent.draws = 0;
        for &child in children {
            // Members keep their order, so the instances between two that follow each other are blank.
            match (self.places.get(child).copied().flatten(), parent.steps.last_mut()) {
                (Some((id, instance)), Some(Step::Instances(last, range))) if id == *last => range.end = instance + 1,
                (Some((id, instance)), _) => {
                    parent.steps.push(Step::Instances(id, instance..instance + 1));
                    parent.draws += 1;
                }
                (None, _) => parent.steps.push(Step::Child(child)),
            }
        }
    }
}
