//! The generational arena of objects, their sparse values, and who refers to whom.

use std::rc::Rc;

use footlight_markup::Source;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::builtins::RotateTransform;
use crate::registry::{PropertyId, TypeId};
use crate::{Error, Object, Result, Value};

/// No index.
pub(crate) const NONE: u32 = u32::MAX;
/// In `Record::owner`: the owners are in the side table.
const MANY: u32 = u32::MAX - 1;
/// An owner that is no object: the game, or an animation that may restore the value.
pub(crate) const PIN: u32 = u32::MAX - 2;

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

/// Bits of `Record::flags`.
pub(crate) mod flag {
    pub const ALIVE: u16 = 1;
    pub const ELEMENT: u16 = 1 << 1;
    /// The root of a namescope.
    pub const SCOPE: u16 = 1 << 2;
    /// A fragment's root that code has named, so that its name belongs to the host's scope.
    pub const NAMED_BY_CODE: u16 = 1 << 3;
    /// The host or another element's trigger wants its events.
    pub const LISTENED: u16 = 1 << 4;
    pub const HAS_RESOURCES: u16 = 1 << 5;
    /// A storyboard or timer that frees itself when it is done.
    pub const ONE_SHOT: u16 = 1 << 6;
    /// The game has asked for it to be kept.
    pub const KEPT: u16 = 1 << 7;
    /// Its last owner let go of it while it played.
    pub const ABANDONED: u16 = 1 << 8;
    /// A timer that has been started at some time.
    pub const TIMING: u16 = 1 << 9;
    /// A transform whose one use is as an element's RenderTransform. Any change of owners clears this.
    pub const TURNS_OWNER: u16 = 1 << 10;
    /// Bindings, styles or the host may need to hear of its changes, so no write takes a short cut.
    pub const WATCHED: u16 = 1 << 11;
    /// A control whose template draws its frame.
    pub const TEMPLATED: u16 = 1 << 12;
    /// An element that a presenter shows for a control. It takes its names and resources from that control.
    pub const LODGER: u16 = 1 << 13;
}

pub(crate) struct Record {
    generation: u32,
    pub ty: TypeId,
    pub flags: u16,
    /// An element's node, a storyboard's run, or a RotateTransform's place among the angles.
    pub link: u32,
    /// The scope that holds its name.
    pub scope: u32,
    /// The first of the animations' claims on it.
    pub claims: u32,
    /// Its only owner, `NONE` or `MANY`. Elements have parents instead.
    owner: u32,
    pub block: Option<Rc<Block>>,
}

impl Record {
    #[inline]
    pub fn has(&self, flag: u16) -> bool {
        self.flags & flag != 0
    }

    /// Its run, if it is a storyboard that has one, or else `NONE`.
    pub fn run(&self) -> u32 {
        if self.has(flag::ELEMENT) || self.ty == RotateTransform::ID { NONE } else { self.link }
    }

    #[inline]
    pub fn local(&self, property: PropertyId) -> Option<&Value> {
        self.block.as_ref()?.get(property)
    }

    #[inline]
    pub fn block_mut(&mut self) -> &mut Block {
        Rc::make_mut(self.block.get_or_insert_default())
    }

    pub fn values(&self) -> &[(PropertyId, Value)] {
        self.block.as_ref().map_or(&[], |block| &block.values)
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.block.as_ref()?.origin.as_ref()
    }
}

#[derive(Default)]
pub(crate) struct Store {
    records: Vec<Record>,
    free: Vec<u32>,
    /// For objects with several owners: how many references each has.
    shared: FxHashMap<u32, FxHashMap<u32, u32>>,
    count: usize,
    /// The local Angle of each RotateTransform: after position, what games animate most.
    angles: Vec<Option<f64>>,
    free_angles: Vec<u32>,
}

impl Store {
    pub fn len(&self) -> usize {
        self.count
    }

    /// Every object there is.
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        (0..self.records.len() as u32).filter(|&index| self[index].has(flag::ALIVE)).map(|index| self.handle(index))
    }

    pub fn insert(&mut self, ty: TypeId, block: Option<Rc<Block>>) -> Object {
        let index = self.free.pop().unwrap_or(self.records.len() as u32);
        let generation = self.records.get(index as usize).map_or(0, |old| old.generation + 1);
        let record =
            Record { generation, ty, flags: flag::ALIVE, link: NONE, scope: NONE, claims: NONE, owner: NONE, block };
        match self.records.get_mut(index as usize) {
            Some(slot) => *slot = record,
            None => self.records.push(record),
        }
        if ty == RotateTransform::ID {
            self[index].link = self.free_angles.pop().unwrap_or_else(|| {
                self.angles.push(None);
                self.angles.len() as u32 - 1
            });
        }
        self.count += 1;
        Object { index, generation }
    }

    pub fn remove(&mut self, index: u32) -> Option<Rc<Block>> {
        let record = &mut self.records[index as usize];
        record.flags = 0;
        if record.ty == RotateTransform::ID {
            self.angles[record.link as usize] = None;
            self.free_angles.push(record.link);
        }
        if std::mem::replace(&mut record.owner, NONE) == MANY {
            self.shared.remove(&index);
        }
        // A slot whose generations are used up is retired, so that no old handle comes true again.
        if record.generation < u32::MAX {
            self.free.push(index);
        }
        self.count -= 1;
        record.block.take()
    }

    #[inline]
    pub fn get(&self, object: Object) -> Result<&Record> {
        self.find(object).ok_or_else(Error::stale)
    }

    #[inline]
    pub fn find(&self, object: Object) -> Option<&Record> {
        self.records.get(object.index as usize).filter(|r| r.generation == object.generation && r.has(flag::ALIVE))
    }

    #[inline]
    pub fn handle(&self, index: u32) -> Object {
        Object { index, generation: self[index].generation }
    }

    #[inline]
    pub fn angle(&self, place: u32) -> Option<f64> {
        self.angles[place as usize]
    }

    /// Sets or clears a RotateTransform's angle, and says whether that changed it.
    #[inline]
    pub fn set_angle(&mut self, index: u32, angle: Option<f64>) -> bool {
        std::mem::replace(&mut self.angles[self.records[index as usize].link as usize], angle) != angle
    }

    pub fn add_owner(&mut self, index: u32, owner: u32) {
        self[index].flags &= !flag::TURNS_OWNER;
        let first = self[index].owner;
        if first == NONE {
            self[index].owner = owner;
            return;
        }
        self[index].owner = MANY;
        let owners = self.shared.entry(index).or_insert_with(|| FxHashMap::from_iter([(first, 1)]));
        *owners.entry(owner).or_default() += 1;
    }

    /// Drops one reference, and says whether it was the last.
    pub fn remove_owner(&mut self, index: u32, owner: u32) -> bool {
        self[index].flags &= !flag::TURNS_OWNER;
        if self[index].owner == owner {
            self[index].owner = NONE;
        } else if let Some(owners) = self.shared.get_mut(&index) {
            match owners.get_mut(&owner) {
                Some(count @ 2..) => *count -= 1,
                _ => drop(owners.remove(&owner)),
            }
            if owners.len() == 1
                && let Some((&only, 1)) = owners.iter().next()
            {
                self.shared.remove(&index);
                self[index].owner = only;
            }
        }
        self.is_unowned(index)
    }

    pub fn is_unowned(&self, index: u32) -> bool {
        self[index].owner == NONE
    }

    /// Its owner, if it has exactly one and that is an object.
    #[inline]
    pub fn sole_owner(&self, index: u32) -> Option<u32> {
        Some(self[index].owner).filter(|&owner| owner < PIN)
    }

    /// The objects that refer to it.
    pub fn owners(&self, index: u32) -> impl Iterator<Item = u32> {
        let shared = (self[index].owner == MANY).then(|| self.shared.get(&index)).flatten();
        self.sole_owner(index)
            .into_iter()
            .chain(shared.into_iter().flat_map(|o| o.keys().copied()).filter(|&o| o != PIN))
    }

    /// The objects that `index` owns through its values.
    pub fn owned(&self, index: u32, is_weak: impl Fn(PropertyId) -> bool) -> SmallVec<[Object; 4]> {
        let held = self[index].values().iter().filter(|(id, value)| !value.objects().is_empty() && !is_weak(*id));
        let objects = held.flat_map(|(_, value)| value.objects()).copied();
        objects.filter(|&object| self.find(object).is_some_and(|record| !record.has(flag::ELEMENT))).collect()
    }
}

impl std::ops::Index<u32> for Store {
    type Output = Record;

    #[inline]
    fn index(&self, index: u32) -> &Record {
        &self.records[index as usize]
    }
}

impl std::ops::IndexMut<u32> for Store {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut Record {
        &mut self.records[index as usize]
    }
}
