//! The generational arena of objects, their values, and who refers to whom.

use std::rc::Rc;

use footlight_markup::Source;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::dense::{dense_properties, to_number};
use super::{
    Arena, DenseValues, Dirty, Element, Error, Id, NodeId, Object, PropertyId, Result, SlotId, TypeId, Value,
    dense_offset, typed_id,
};
use crate::model::builtins::TransformGroup;

typed_id! {
    /// An object that is known to be alive. Unlike an [`Object`], it cannot tell when that has been freed.
    pub(crate) struct ObjectId;
}

impl serde::Serialize for ObjectId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.index() as u32)
    }
}

/// What keeps an object alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    Object(ObjectId),
    /// The game, or an animation that may restore the value.
    Pin,
}

impl From<ObjectId> for Owner {
    fn from(id: ObjectId) -> Self {
        Self::Object(id)
    }
}

/// Where an object was written.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub source: Rc<Source>,
    pub offset: u32,
}

/// An object's local values. Instances of a template share one until they change.
#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub values: Vec<(PropertyId, Value)>,
    pub origin: Option<Origin>,
}

impl Block {
    #[inline]
    pub fn get(&self, property: PropertyId) -> Option<&Value> {
        self.values.iter().find(|(id, _)| *id == property).map(|(_, value)| value)
    }

    #[inline]
    pub fn get_mut(&mut self, property: PropertyId) -> Option<&mut Value> {
        self.values.iter_mut().find(|(id, _)| *id == property).map(|(_, value)| value)
    }

    /// Sets or clears a value, and returns the old one.
    pub fn replace(&mut self, property: PropertyId, value: Option<Value>) -> Option<Value> {
        match (self.values.iter().position(|(id, _)| *id == property), value) {
            (Some(at), Some(value)) => Some(std::mem::replace(&mut self.values[at].1, value)),
            (Some(at), None) => Some(self.values.remove(at).1),
            (None, Some(value)) => {
                // Most objects hold a few values for good, so doubling would waste a third of a scene.
                self.values.reserve_exact(1);
                self.values.push((property, value));
                None
            }
            (None, None) => None,
        }
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct ObjectFlags: u16 {
        const ALIVE = 1;
        const ELEMENT = 1 << 1;
        /// An element that has slots for all that an element can store densely.
        const ALL_SLOTS = 1 << 2;
        /// The root of a namescope.
        const SCOPE = 1 << 3;
        /// A fragment's root that code has named, so that its name belongs to the host's scope.
        const NAMED_BY_CODE = 1 << 4;
        /// The host or another element's trigger wants its events.
        const LISTENED = 1 << 5;
        const HAS_RESOURCES = 1 << 6;
        /// A storyboard or timer that frees itself when it is done.
        const ONE_SHOT = 1 << 7;
        /// The game has asked for it to be kept.
        const KEPT = 1 << 8;
        /// A storyboard whose last owner let go of it while it played.
        const ABANDONED = 1 << 9;
        /// A template or a style that holds markup to be built for each use.
        const HAS_DEFERRED_CONTENT = 1 << 10;
        /// A transform or brush whose dense values mark the one element that shows it.
        const ROUTED = 1 << 11;
        /// Bindings, styles or the host may need to hear of its changes.
        const OBSERVED = 1 << 12;
        /// A control whose template draws its frame.
        const TEMPLATED = 1 << 13;
        /// The pointer is over it or a descendant.
        const HOVERED = 1 << 14;
        /// Its owners are in the side table.
        const SHARED = 1 << 15;
    }
}

pub(crate) struct Record {
    generation: u32,
    pub ty: TypeId,
    pub flags: ObjectFlags,
    /// An element's place in the tree.
    pub node: Option<NodeId>,
    /// The first of its dense values.
    pub first_slot: Option<SlotId>,
    /// The root of the scope that holds its name.
    pub scope: Option<ObjectId>,
    /// Its owner, while that is one object and no pin. Elements have parents instead.
    owner: Option<ObjectId>,
    pub block: Option<Rc<Block>>,
}

impl Record {
    /// Whether it has any of these flags.
    #[inline]
    pub fn has(&self, flags: ObjectFlags) -> bool {
        self.flags.intersects(flags)
    }

    /// The local value of a property that is not dense.
    #[inline]
    pub fn local(&self, property: PropertyId) -> Option<&Value> {
        self.block.as_ref()?.get(property)
    }

    /// Where a property's value is, if it is dense.
    #[inline(always)]
    pub fn slot(&self, property: PropertyId) -> Option<SlotId> {
        let offset = dense_offset(property)?;
        let &(own, _) = dense_properties(self.ty, self.flags).get(offset)?;
        self.first_slot.filter(|_| own == property).map(|first| first.at(offset))
    }

    /// Each dense property, with its slot and what its change makes dirty.
    pub fn slots(&self) -> impl Iterator<Item = (PropertyId, SlotId, Dirty)> + use<> {
        let first = self.first_slot;
        let rows = dense_properties(self.ty, self.flags).iter().enumerate();
        rows.filter_map(move |(offset, &(property, dirty))| Some((property, first?.at(offset), dirty)))
    }

    #[inline]
    pub fn block_mut(&mut self) -> &mut Block {
        Rc::make_mut(self.block.get_or_insert_default())
    }

    /// The local values that are not dense.
    pub fn values(&self) -> &[(PropertyId, Value)] {
        self.block.as_ref().map_or(&[], |block| &block.values)
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.block.as_ref()?.origin.as_ref()
    }
}

#[derive(Default)]
pub(crate) struct Store {
    records: Arena<ObjectId, Record>,
    pub dense: DenseValues,
    /// For objects that are pinned or have several owners: how many references each owner has.
    shared: FxHashMap<ObjectId, FxHashMap<Owner, u32>>,
    count: usize,
}

impl Store {
    pub fn len(&self) -> usize {
        self.count
    }

    /// Every object there is.
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        let alive = self.records.slots().filter(|(_, record)| record.has(ObjectFlags::ALIVE));
        alive.map(|(id, record)| Object { id, generation: record.generation })
    }

    pub(super) fn insert(&mut self, ty: TypeId, flags: ObjectFlags, block: Option<Rc<Block>>) -> Object {
        let generation = self.records.slot(self.records.next_id()).map_or(0, |old| old.generation + 1);
        let flags = flags | ObjectFlags::ALIVE;
        let slot_count = dense_properties(ty, flags).len();
        let first_slot = (slot_count > 0).then(|| self.dense.allocate(slot_count));
        let record = Record { generation, ty, flags, node: None, first_slot, scope: None, owner: None, block };
        self.count += 1;
        let id = self.records.insert(record);
        if flags.contains(ObjectFlags::ALL_SLOTS) {
            self.copy_size_to_slots(id);
        }
        Object { id, generation }
    }

    pub(super) fn remove(&mut self, id: ObjectId) {
        let record = &mut self.records[id];
        if let Some(first) = record.first_slot.take() {
            self.dense.release(first, dense_properties(record.ty, record.flags).len());
        }
        if record.has(ObjectFlags::SHARED) {
            self.shared.remove(&id);
        }
        record.flags = ObjectFlags::empty();
        record.owner = None;
        record.block = None;
        // A slot whose generations are used up is retired, so that no old handle comes true again.
        if record.generation < u32::MAX {
            self.records.release(id);
        }
        self.count -= 1;
    }

    /// Moves an element to a run of all the slots that an element can have.
    pub(super) fn widen(&mut self, id: ObjectId, node: NodeId) {
        let record = &mut self.records[id];
        let Some(old) = record.first_slot else { return };
        let old_count = dense_properties(record.ty, record.flags).len();
        record.flags |= ObjectFlags::ALL_SLOTS;
        let new = self.dense.allocate(dense_properties(record.ty, record.flags).len());
        record.first_slot = Some(new);
        self.route_slots(id, node);
        for offset in 0..old_count {
            self.dense.copy(old.at(offset), new.at(offset));
        }
        self.dense.release(old, old_count);
        self.copy_size_to_slots(id);
    }

    /// Gives an object other values that are not dense, which it may share.
    pub fn set_block(&mut self, id: ObjectId, block: Option<Rc<Block>>) {
        self[id].block = block;
        self.copy_size_to_slots(id);
    }

    /// From here on the slots count. The block is left as it is, so that it can stay shared.
    fn copy_size_to_slots(&mut self, id: ObjectId) {
        let record = &self.records[id];
        for side in [Element::WIDTH.id, Element::HEIGHT.id] {
            if let Some(slot) = record.slot(side) {
                self.dense.set_quietly(slot, to_number(record.local(side)));
            }
        }
    }

    #[inline]
    pub fn get(&self, object: Object) -> Result<&Record> {
        self.find(object).ok_or_else(Error::stale)
    }

    #[inline]
    pub fn find(&self, object: Object) -> Option<&Record> {
        let record = self.records.slot(object.id)?;
        (record.generation == object.generation && record.has(ObjectFlags::ALIVE)).then_some(record)
    }

    #[inline]
    pub fn handle(&self, id: ObjectId) -> Object {
        Object { id, generation: self[id].generation }
    }

    /// Has changes of an object's dense values mark a node, until the object gains or loses an owner.
    pub fn route(&mut self, id: ObjectId, node: NodeId) {
        self[id].flags |= ObjectFlags::ROUTED;
        self.route_slots(id, node);
    }

    pub(super) fn route_slots(&mut self, id: ObjectId, node: NodeId) {
        for (_, slot, dirty) in self[id].slots() {
            self.dense.set_route(slot, Some((node, dirty)));
        }
    }

    /// Undoes `route`, for a transform group's children too.
    fn unroute(&mut self, id: ObjectId) {
        if !self[id].has(ObjectFlags::ROUTED) {
            return;
        }
        self[id].flags -= ObjectFlags::ROUTED;
        for (_, slot, _) in self[id].slots() {
            self.dense.set_route(slot, None);
        }
        let children = self[id].local(TransformGroup::CHILDREN.id).cloned();
        for &child in children.iter().flat_map(Value::objects) {
            if self.find(child).is_some() {
                self.unroute(child.id);
            }
        }
    }

    pub fn add_owner(&mut self, id: ObjectId, owner: impl Into<Owner>) {
        let owner = owner.into();
        if let Owner::Object(holder) = owner {
            self.unroute(id);
            if self.is_unowned(id) {
                self[id].owner = Some(holder);
                return;
            }
        }
        self[id].flags |= ObjectFlags::SHARED;
        let first = self[id].owner.take();
        let counts = self.shared.entry(id).or_default();
        for owner in first.map(Owner::Object).into_iter().chain([owner]) {
            *counts.entry(owner).or_default() += 1;
        }
    }

    /// Drops one reference, and says whether it was the last.
    pub fn remove_owner(&mut self, id: ObjectId, owner: impl Into<Owner>) -> bool {
        let owner = owner.into();
        if owner != Owner::Pin {
            self.unroute(id);
        }
        if self[id].owner.map(Owner::Object) == Some(owner) {
            self[id].owner = None;
        } else if let Some(counts) = self.shared.get_mut(&id) {
            match counts.get_mut(&owner) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = counts.remove(&owner),
            }
            let only = match counts.iter().next() {
                None => None,
                Some((&Owner::Object(only), 1)) if counts.len() == 1 => Some(only),
                Some(_) => return false,
            };
            self.shared.remove(&id);
            self[id].flags -= ObjectFlags::SHARED;
            self[id].owner = only;
        }
        self.is_unowned(id)
    }

    pub fn is_unowned(&self, id: ObjectId) -> bool {
        self[id].owner.is_none() && !self[id].has(ObjectFlags::SHARED)
    }

    /// Its owner, if it has exactly one and that is an object.
    #[inline]
    pub fn sole_owner(&self, id: ObjectId) -> Option<ObjectId> {
        self[id].owner
    }

    /// Whether one reference of `holder`'s is all that objects have to it. It may be pinned too.
    pub fn is_held_only_by(&self, id: ObjectId, holder: ObjectId) -> bool {
        let is_allowed = |(&owner, &count): (&Owner, &u32)| owner == Owner::Pin || (owner, count) == (holder.into(), 1);
        self[id].owner == Some(holder) || self.shared.get(&id).is_some_and(|counts| counts.iter().all(is_allowed))
    }

    /// The objects that refer to it.
    pub fn owners(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let counts = self[id].has(ObjectFlags::SHARED).then(|| self.shared.get(&id)).flatten();
        let shared = counts.into_iter().flat_map(FxHashMap::keys).filter_map(|owner| match owner {
            Owner::Object(owner) => Some(*owner),
            Owner::Pin => None,
        });
        self[id].owner.into_iter().chain(shared)
    }

    /// The objects that an object owns through its values.
    pub fn owned(&self, id: ObjectId, is_weak: impl Fn(PropertyId) -> bool) -> SmallVec<[Object; 4]> {
        let mut owned = SmallVec::new();
        for (property, value) in self[id].values() {
            if !value.objects().is_empty() && !is_weak(*property) {
                owned.extend(value.objects().iter().copied().filter(|&object| self.is_counted(object)));
            }
        }
        owned
    }

    /// Whether an object is alive, and lives by its owners. An element does not.
    pub fn is_counted(&self, object: Object) -> bool {
        self.find(object).is_some_and(|record| !record.has(ObjectFlags::ELEMENT))
    }
}

impl std::ops::Index<ObjectId> for Store {
    type Output = Record;

    #[inline]
    fn index(&self, id: ObjectId) -> &Record {
        &self.records[id]
    }
}

impl std::ops::IndexMut<ObjectId> for Store {
    #[inline]
    fn index_mut(&mut self, id: ObjectId) -> &mut Record {
        &mut self.records[id]
    }
}
