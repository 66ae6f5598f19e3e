//! Elements' dictionaries of keyed objects and values.

use std::rc::Rc;

use footlight_markup::nearest;
use rustc_hash::FxHashMap;

use super::{Model, Object, ObjectFlags, ObjectId, Value};

/// Each element's dictionary, by the element's object index.
pub(crate) type Resources = FxHashMap<ObjectId, FxHashMap<Rc<str>, Value>>;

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

/// The key under which a dictionary keeps the merged entry that a later one hides.
fn hidden_key(key: &str) -> String {
    format!("{key} (hidden)")
}

impl Model {
    pub fn own_resource(&self, owner: ObjectId, key: &str) -> Option<&Value> {
        self.resources.get(&owner)?.get(key)
    }

    /// Looks in some dictionaries, then in the application's.
    pub fn authored_resource(&self, owners: impl Iterator<Item = ObjectId>, key: &str) -> Option<&Value> {
        owners.chain(self.application.map(|it| it.id)).find_map(|owner| self.own_resource(owner, key))
    }

    /// Looks in some dictionaries, then in the application's, then among the default styles.
    pub fn resource_in(&self, owners: impl Iterator<Item = ObjectId>, key: &str) -> Option<&Value> {
        self.authored_resource(owners, key).or_else(|| self.own_resource(self.theme?.id, key))
    }

    pub fn nearest_resource(&self, owners: impl Iterator<Item = ObjectId>, key: &str) -> Option<&str> {
        nearest(
            key,
            owners
                .chain(self.application.map(|it| it.id))
                .filter_map(|owner| self.resources.get(&owner))
                .flat_map(|entries| entries.keys().map(|k| &**k)),
        )
    }

    pub fn put_resource(&mut self, owner: ObjectId, key: Rc<str>, value: Value) {
        self.retain(&value, owner);
        self.store[owner].flags |= ObjectFlags::HAS_RESOURCES;

        if let Some(overruled) = self.resources.entry(owner).or_default().insert(key, value) {
            self.release(&overruled, owner);
        }
    }

    /// Keeps a dictionary's entry, if it has one with this key, for when the one that will hide it is removed.
    pub fn hide_resource(&mut self, owner: ObjectId, key: &str) {
        if let Some(value) = self.own_resource(owner, key).cloned() {
            self.put_resource(owner, hidden_key(key).into(), value);
        }
    }

    /// The merged entry with this key that another has hidden.
    pub fn hidden_resource(&self, owner: ObjectId, key: &str) -> Option<&Value> {
        self.own_resource(owner, &hidden_key(key))
    }

    /// The live objects in an element's dictionary, once for each entry.
    pub fn resource_objects(&self, owner: ObjectId) -> impl Iterator<Item = Object> {
        let entries = self.store[owner].has(ObjectFlags::HAS_RESOURCES).then(|| self.resources.get(&owner)).flatten();
        entries.into_iter().flat_map(FxHashMap::values).flat_map(Value::objects).copied().filter(|&o| self.exists(o))
    }

    /// Drops a dictionary, and returns the objects that it held.
    pub fn take_resources(&mut self, owner: ObjectId) -> Vec<Object> {
        let objects = self.resource_objects(owner).collect();
        self.resources.remove(&owner);
        objects
    }

    /// Drops the entries for an object that is about to be freed.
    pub fn forget_resource(&mut self, owner: ObjectId, object: Object) {
        let value = Value::Object(object);
        let name = self.name_of(object.id).cloned();
        let only_reference = self.store.sole_owner(object.id).is_some();
        let Some(entries) = self.resources.get_mut(&owner) else { return };
        // The usual key is the name, which spares a search of thousands of particles' storyboards.
        match name.filter(|name| only_reference && entries.get(name) == Some(&value)) {
            Some(name) => drop(entries.remove(&name)),
            None => entries.retain(|_, entry| *entry != value),
        }
    }
}
