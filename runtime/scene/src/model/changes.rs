//! What has changed in the model, for the layers above it to catch up with.
//!
//! Most changes are entries in a log. The values that games change in every frame only set a node's [`Dirty`] bits.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Element, Id, Model, NodeId, Object, ObjectId, PropertyFlags, PropertyId, Value};
use crate::model::builtins::Data;

/// An entry in the log. Its object may have been freed by the time that it is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    /// An Image or a MediaElement has been made.
    Created(Object),
    /// A local value has been set or cleared.
    Value(Object, PropertyId),
    /// A value that is computed, and that nothing is drawn from, is different. Only its observers care.
    Computed(Object, PropertyId),
    /// An element must be treated as if a property with these flags had changed.
    Invalidated(Element, PropertyFlags),
    /// An element has been given a parent.
    Attached(Element),
    /// A subtree has been put in its place, and takes what it inherits from there.
    Placed(Element),
    /// An element's dense values have moved to other slots.
    Relocated(Object),
    /// An object with bindings has been copied, and the copy needs them too.
    Copied { from: Object, to: Object },
}

/// A change of the tree. A node's id may have been used again since, so these only make sense in their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TreeChange {
    Created(NodeId),
    Attached { node: NodeId, parent: NodeId },
    Detached(NodeId),
    Freed(NodeId),
}

bitflags::bitflags! {
    /// What is out of date in a node's layout and visual.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Dirty: u8 {
        /// Its position, opacity or z-index.
        const PLACEMENT = 1;
        /// Only the dense values of its RenderTransform.
        const TRANSFORM_VALUES = 1 << 1;
        /// Only the colour of its solid brush, or its tint or frame.
        const PAINT_VALUES = 1 << 2;
        /// Its Width or Height, which layout has yet to see.
        const SIZE_VALUES = 1 << 3;
        /// Only the size that layout gives it.
        const SIZE = 1 << 4;
        const TRANSFORM = 1 << 5;
        const DRAWING = 1 << 6;
        const COMPOSITE = 1 << 7;
        /// All that is built from its properties.
        const VISUAL = Self::TRANSFORM.bits() | Self::DRAWING.bits() | Self::COMPOSITE.bits();
    }
}

/// What is known of all the dirty nodes together, which spares a search of the clean ones.
#[derive(Clone, Copy)]
pub(super) struct DirtySummary {
    all: Dirty,
    first: usize,
    last: usize,
}

impl Default for DirtySummary {
    fn default() -> Self {
        Self { all: Dirty::empty(), first: usize::MAX, last: 0 }
    }
}

impl DirtySummary {
    #[inline(always)]
    pub fn add(&mut self, index: usize, dirty: Dirty) {
        self.all |= dirty;
        self.first = self.first.min(index);
        self.last = self.last.max(index);
    }
}

#[derive(Default)]
pub(crate) struct Changes {
    pub log: Vec<Change>,
    pub tree_log: Vec<TreeChange>,
    /// The bits of each node's [`Dirty`].
    pub(super) dirty: Vec<u8>,
    pub(super) summary: DirtySummary,
}

impl Changes {
    /// Whether both logs have been read.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.log.is_empty() && self.tree_log.is_empty()
    }

    pub fn clear_log(&mut self) {
        self.log.clear();
        self.tree_log.clear();
    }

    #[inline]
    pub fn mark(&mut self, node: NodeId, dirty: Dirty) {
        self.dirty[node.index()] |= dirty.bits();
        self.summary.add(node.index(), dirty);
    }

    /// Whether a node has one of these bits.
    pub fn is_dirty(&self, node: NodeId, dirty: Dirty) -> bool {
        self.dirty[node.index()] & dirty.bits() != 0
    }

    /// Whether any node may have one of these bits.
    pub fn any_dirty(&self, dirty: Dirty) -> bool {
        self.summary.all.intersects(dirty)
    }

    pub(super) fn reset_node(&mut self, node: NodeId) {
        if node.index() >= self.dirty.len() {
            self.dirty.resize((node.index() + 1).next_multiple_of(DirtyNodes::STRIDE), 0);
        }
        self.dirty[node.index()] = 0;
    }

    /// Starts a walk that takes these bits from each node that has any.
    pub fn take_dirty(&mut self, wanted: Dirty) -> DirtyNodes {
        let DirtySummary { all, first, last } = self.summary;
        self.summary.all -= wanted;
        if self.summary.all.is_empty() {
            self.summary = DirtySummary::default();
        }
        DirtyNodes { wanted, rest: if all.intersects(wanted) { first..last + 1 } else { 0..0 } }
    }
}

/// A walk over dirty nodes in memory order. It holds no borrow, so the model can change between its steps.
pub(crate) struct DirtyNodes {
    wanted: Dirty,
    rest: Range<usize>,
}

impl DirtyNodes {
    /// How many clean nodes are skipped at a time.
    const STRIDE: usize = 32;

    #[inline(always)]
    pub fn next(&mut self, changes: &mut Changes) -> Option<(NodeId, Dirty)> {
        while let Some(index) = self.rest.next() {
            let bits = &mut changes.dirty[index];
            let found = *bits & self.wanted.bits();
            if found != 0 {
                *bits ^= found;
                return Some((NodeId::from_index(index), Dirty::from_bits_retain(found)));
            }
            if index.is_multiple_of(Self::STRIDE) && changes.dirty[index..][..Self::STRIDE] == [0; Self::STRIDE] {
                self.rest.start = index + Self::STRIDE;
            }
        }
        None
    }
}

/// Finds the elements that show an object. It keeps its buffers, so that a steady frame allocates nothing.
#[derive(Default)]
pub(crate) struct AffectedElements {
    pub found: Vec<(NodeId, PropertyFlags)>,
    /// Each object that is still to be followed, with its owner.
    pending: Vec<(ObjectId, ObjectId)>,
    seen: FxHashSet<ObjectId>,
}

impl AffectedElements {
    /// Adds each element that shows a property, however indirectly, with the flags of the property that it does so by.
    pub fn search(&mut self, model: &Model, mut id: ObjectId, mut property: PropertyId) {
        loop {
            let record = &model.store[id];
            if let Some(node) = record.node {
                return self.found.push((node, model.registry.property(property).flags));
            }
            // What is drawn depends on data only through bindings.
            if record.ty == Data::ID {
                return;
            }
            let Some(owner) = model.store.sole_owner(id) else { return self.search_shared(model, id) };
            let Some(holder) = holding_properties(model, owner, id).next() else { return };
            id = owner;
            property = holder;
        }
    }

    fn search_shared(&mut self, model: &Model, id: ObjectId) {
        self.pending.extend(model.store.owners(id).map(|owner| (id, owner)));
        while let Some((held, owner)) = self.pending.pop() {
            if let Some(node) = model.store[owner].node {
                let flags = holding_properties(model, owner, held).map(|id| model.registry.property(id).flags);
                self.found.push((node, flags.collect()));
            } else if model.store[owner].ty != Data::ID && self.seen.insert(owner) {
                self.pending.extend(model.store.owners(owner).map(|next| (owner, next)));
            }
        }
        self.seen.clear();
    }
}

/// The properties through which `owner` may refer to `held`. Lists are not searched: they can be long.
fn holding_properties(model: &Model, owner: ObjectId, held: ObjectId) -> impl Iterator<Item = PropertyId> {
    let may_hold = move |(property, value): &&(PropertyId, Value)| match value {
        Value::Object(object) => object.id == held,
        Value::List(_) => {
            let item_type = model.registry.property(*property).kind.object_type();
            item_type.is_some_and(|ty| model.is_a(held, ty))
        }
        _ => false,
    };
    model.store[owner].values().iter().filter(may_hold).map(|(property, _)| *property)
}
