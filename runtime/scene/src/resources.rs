//! Elements' dictionaries of keyed objects and values.

use std::rc::Rc;

use footlight_markup::nearest;
use rustc_hash::FxHashMap;

use crate::store::flag;
use crate::{Element, Error, Object, Result, Scene, Value};

/// Each element's dictionary, by the element's object index.
pub(crate) type Resources = FxHashMap<u32, FxHashMap<Rc<str>, Value>>;

/// The key of the style that applies to every element of a type.
pub(crate) fn type_key(name: &str) -> String {
    format!("{{x:Type {name}}}")
}

/// Undoes `type_key`.
pub(crate) fn type_of_key(key: &str) -> Option<&str> {
    key.strip_prefix("{x:Type ")?.strip_suffix('}')
}

/// The key of the template that shows all data of a type.
pub(crate) fn data_key(name: &str) -> String {
    format!("{{DataType {name}}}")
}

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
        self.note_resources(owner, key);
        Ok(())
    }

    /// Takes an entry out of an element's `Resources`, and says whether it was there.
    pub fn remove_resource(&mut self, owner: Element, key: &str) -> Result<bool> {
        self.store.get(owner.0)?;
        let removed = self.resources.get_mut(&owner.0.index).and_then(|entries| entries.remove(key));
        if let Some(value) = &removed {
            self.leave_names_of(value, owner.0.index);
            self.release(value, owner.0.index);
            self.note_resources(owner, key);
        }
        Ok(removed.is_some())
    }

    /// Has the styles and dynamic resources within an element looked up again.
    fn note_resources(&mut self, owner: Element, key: &str) {
        // Old games add a storyboard to the root's resources for every particle.
        if type_of_key(key).is_some() || key.starts_with("{DataType") || self.reactions.dynamic_keys.contains(key) {
            self.invalidate(self.store[owner.0.index].link, crate::Traits::INHERITED | crate::Traits::PLACED);
            self.react();
        }
    }

    /// Finds a key in the `Resources` of an element or, failing that, of its ancestors or the application.
    pub fn find_resource(&self, from: Element, key: &str) -> Result<Option<Value>> {
        self.store.get(from.0)?;
        Ok(self.resource_in(self.logical_holders(from.0.index), key).cloned())
    }

    pub(crate) fn own_resource(&self, owner: u32, key: &str) -> Option<&Value> {
        self.resources.get(&owner)?.get(key)
    }

    /// Looks in some dictionaries, then in the application's.
    pub(crate) fn authored_resource(&self, owners: impl Iterator<Item = u32>, key: &str) -> Option<&Value> {
        owners.chain(self.application.map(|it| it.index)).find_map(|owner| self.own_resource(owner, key))
    }

    /// Looks in some dictionaries, then in the application's, then among the default styles.
    pub(crate) fn resource_in(&self, owners: impl Iterator<Item = u32>, key: &str) -> Option<&Value> {
        self.authored_resource(owners, key).or_else(|| self.own_resource(self.theme??.index, key))
    }

    pub(crate) fn nearest_resource(&self, owners: impl Iterator<Item = u32>, key: &str) -> Option<&str> {
        nearest(
            key,
            owners
                .chain(self.application.map(|it| it.index))
                .filter_map(|owner| self.resources.get(&owner))
                .flat_map(|entries| entries.keys().map(|k| &**k)),
        )
    }

    pub(crate) fn put_resource(&mut self, owner: u32, key: Rc<str>, value: Value) {
        self.retain(&value, owner);
        self.store[owner].flags |= flag::HAS_RESOURCES;
        if self.theme != Some(None) {
            self.note_resource_key(&key);
        }
        if let Some(overruled) = self.resources.entry(owner).or_default().insert(key, value) {
            self.release(&overruled, owner);
        }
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
