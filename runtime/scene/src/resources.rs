//! Elements' dictionaries of keyed objects and values.

use std::rc::Rc;

use footlight_markup::nearest;
use rustc_hash::FxHashMap;

use crate::store::flag;
use crate::{Element, Error, Object, Result, Scene, Value};

/// Each element's dictionary, by the element's object index.
pub(crate) type Resources = FxHashMap<u32, FxHashMap<Rc<str>, Value>>;

impl Scene {
    /// Adds an entry to an element's `Resources`.
    pub fn add_resource(&mut self, owner: Element, key: &str, value: Value) -> Result<()> {
        self.store.get(owner.0)?;
        value.objects().iter().try_for_each(|&object| self.store.get(object).map(drop))?;
        if self.resources.get(&owner.0.index).is_some_and(|entries| entries.contains_key(key)) {
            return Err(Error::new(format!("the key `{key}` is already in use")));
        }
        let counted: Vec<_> =
            value.objects().iter().copied().filter(|o| !self.store[o.index].has(flag::ELEMENT)).collect();
        self.join_names(&counted, owner.0.index)?;
        self.put_resource(owner.0.index, key.into(), value);
        Ok(())
    }

    /// Takes an entry out of an element's `Resources`, and says whether it was there.
    pub fn remove_resource(&mut self, owner: Element, key: &str) -> Result<bool> {
        self.store.get(owner.0)?;
        let removed = self.resources.get_mut(&owner.0.index).and_then(|entries| entries.remove(key));
        if let Some(value) = &removed {
            self.leave_names_of(value, owner.0.index);
            self.release(value, owner.0.index);
        }
        Ok(removed.is_some())
    }

    /// Finds a key in the `Resources` of an element or, failing that, of its ancestors.
    pub fn find_resource(&self, from: Element, key: &str) -> Result<Option<Value>> {
        self.store.get(from.0)?;
        Ok(self.resource_in(self.holders(from.0.index), key).cloned())
    }

    pub(crate) fn resource_in(&self, mut owners: impl Iterator<Item = u32>, key: &str) -> Option<&Value> {
        owners.find_map(|owner| self.resources.get(&owner)?.get(key))
    }

    pub(crate) fn nearest_resource(&self, owners: impl Iterator<Item = u32>, key: &str) -> Option<&str> {
        nearest(
            key,
            owners.filter_map(|owner| self.resources.get(&owner)).flat_map(|entries| entries.keys().map(|k| &**k)),
        )
    }

    pub(crate) fn put_resource(&mut self, owner: u32, key: Rc<str>, value: Value) {
        self.retain(&value, owner);
        self.store[owner].flags |= flag::HAS_RESOURCES;
        self.resources.entry(owner).or_default().insert(key, value);
    }

    /// The live objects in an element's dictionary, once for each entry.
    pub(crate) fn resource_objects(&self, owner: u32) -> impl Iterator<Item = Object> {
        let entries = self.store[owner].has(flag::HAS_RESOURCES).then(|| self.resources.get(&owner)).flatten();
        entries.into_iter().flat_map(FxHashMap::values).flat_map(Value::objects).copied().filter(|&o| self.exists(o))
    }

    /// Drops a dictionary, and returns the objects that it held.
    pub(crate) fn take_resources(&mut self, owner: u32) -> Vec<Object> {
        let objects = self.resource_objects(owner).collect();
        self.resources.remove(&owner);
        objects
    }

    /// Drops the entries for an object that is about to be freed.
    pub(crate) fn forget_resource(&mut self, owner: u32, object: Object) {
        let (value, name) = (Value::Object(object), self.name_of(object.index).cloned());
        let only_reference = self.store.sole_owner(object.index).is_some();
        let Some(entries) = self.resources.get_mut(&owner) else { return };
        // The usual key is the name, which spares a search of thousands of particles' storyboards.
        match name.filter(|name| only_reference && entries.get(name) == Some(&value)) {
            Some(name) => drop(entries.remove(&name)),
            None => entries.retain(|_, entry| *entry != value),
        }
    }
}
