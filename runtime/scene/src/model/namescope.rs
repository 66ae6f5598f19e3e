//! Names, and the scopes that they are unique in.
//!
//! The root of each loaded document or fragment is a scope. Objects built in code have no scope
//! until they are attached, and then join the one around them.

use std::rc::Rc;

use footlight_markup::{ValueError, nearest};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::{Error, Kind, Model, Object, ObjectFlags, ObjectId, Result, Value};
use crate::model::builtins::{DependencyObject, Internal};

/// Each scope's names, by the scope's root. A scope with no names has no entry.
pub(crate) type Scopes = FxHashMap<ObjectId, FxHashMap<Rc<str>, Object>>;

impl Model {
    /// Finds a name in the scope nearest to `from`, and in no other.
    pub fn find_name(&self, from: Object, name: &str) -> Result<Option<Object>> {
        self.store.get(from)?;
        Ok(match self.scope_of(from.id) {
            Some(scope) => self.scopes.get(&scope).and_then(|names| names.get(name)).copied().or_else(|| {
                // A root that code has named keeps that name in the host's scope.
                Some(self.store.handle(scope)).filter(|_| self.name_of(scope).is_some_and(|own| &**own == name))
            }),
            None => {
                let named = self.named_within(self.holders(from.id).last().unwrap_or(from.id));
                named.into_iter().find(|(own, _)| &**own == name).map(|(_, id)| self.store.handle(id))
            }
        })
    }

    /// Finds a storyboard's target. One that was loaded alone has only timelines in its own scope, so it looks outwards.
    pub fn find_target(&self, from: ObjectId, name: &str) -> Option<Object> {
        let found = |from: ObjectId| self.find_name(self.store.handle(from), name).ok().flatten();
        found(from).or_else(|| found(self.holders(from).find(|&holder| self.store[holder].has(ObjectFlags::ELEMENT))?))
    }

    /// Finds a name in the scope nearest to `from` or, failing that, in those around it.
    pub fn find_outwards(&self, from: ObjectId, name: &str) -> Option<Object> {
        let mut scopes = self.logical_holders(from).filter(|&holder| self.store[holder].has(ObjectFlags::SCOPE));
        let named = scopes.find_map(|scope| self.scopes.get(&scope)?.get(name).copied());
        named.or_else(|| self.find_name(self.store.handle(from), name).ok()?)
    }

    /// Says that nothing near `from` has a name, with the nearest that something has.
    pub fn no_such_name(&self, from: Object, name: &str) -> ValueError {
        let names = self.store.find(from).and_then(|_| self.scopes.get(&self.scope_of(from.id)?));
        let near = names.and_then(|names| nearest(name, names.keys().map(|name| &**name)));
        ValueError::new(format!("nothing is named `{name}`")).suggest(near)
    }

    pub fn name_of(&self, id: ObjectId) -> Option<&Rc<str>> {
        match self.store[id].local(DependencyObject::NAME.id) {
            Some(Value::Text(name)) if !name.is_empty() => Some(name),
            _ => None,
        }
    }

    fn scope_of(&self, id: ObjectId) -> Option<ObjectId> {
        self.logical_holders(id).find(|&holder| self.store[holder].has(ObjectFlags::SCOPE))
    }

    pub fn register_name(&mut self, scope: ObjectId, name: Rc<str>, id: ObjectId) {
        self.scopes.entry(scope).or_default().insert(name, self.store.handle(id));
        self.store[id].scope = Some(scope);
        self.notify(scope, Internal::NAMES.id);
    }

    fn unregister_name(&mut self, id: ObjectId) {
        if let Some(scope) = self.store[id].scope.take()
            && let Some(name) = self.name_of(id).cloned()
            && let Some(names) = self.scopes.get_mut(&scope)
        {
            names.remove(&name);
        }
    }

    fn check_free(&self, scope: ObjectId, name: &str, id: ObjectId) -> Result<()> {
        match self.scopes.get(&scope).and_then(|names| names.get(name)) {
            Some(other) if other.id != id => Err(Error::new(format!("the name `{name}` is already in use"))),
            _ => Ok(()),
        }
    }

    pub fn rename(&mut self, id: ObjectId, name: Option<Value>) -> Result<()> {
        let is_fragment = self.store[id].has(ObjectFlags::SCOPE) && self.root().is_none_or(|root| root.0.id != id);
        let start = self.holders(id).nth(usize::from(is_fragment));
        let entry = match (start.and_then(|start| self.scope_of(start)), &name) {
            (Some(scope), Some(Value::Text(name))) if !name.is_empty() => Some((scope, name.clone())),
            _ => None,
        };
        entry.iter().try_for_each(|(scope, name)| self.check_free(*scope, name, id))?;
        self.unregister_name(id);
        self.write(id, DependencyObject::NAME.id, name);
        if is_fragment {
            self.store[id].flags |= ObjectFlags::NAMED_BY_CODE;
        }
        if let Some((scope, name)) = entry {
            self.register_name(scope, name, id);
        }
        Ok(())
    }

    /// The names in and under an object that belong to the scope around it.
    fn named_within(&self, top: ObjectId) -> Vec<(Rc<str>, ObjectId)> {
        let (mut pending, mut named): (SmallVec<[ObjectId; 8]>, _) = (smallvec![top], Vec::new());
        while let Some(id) = pending.pop() {
            let record = &self.store[id];
            if !record.has(ObjectFlags::SCOPE) || record.has(ObjectFlags::NAMED_BY_CODE) {
                named.extend(self.name_of(id).map(|name| (name.clone(), id)));
            }
            if !record.has(ObjectFlags::SCOPE) {
                let owned = self.store.owned(id, |id| self.registry.property(id).kind == Kind::Reference);
                let owned = owned.into_iter().chain(self.resource_objects(id)).map(|object| object.id);
                pending.extend(owned.filter(|&held| self.store.sole_owner(held) == Some(id)));
                if let Some(node) = record.node {
                    let children = self.tree.children(node).map(|child| self.tree[child].object);
                    pending.extend(children.filter(|&child| !self.is_presented(child)));
                    if record.has(ObjectFlags::OBSERVED) {
                        pending.extend(self.content_of(id).filter(|&held| self.holders(id).all(|it| it != held)));
                    }
                }
            }
        }
        named
    }

    /// Registers the names that `arrivals` bring to `holder`. A clash registers none.
    pub fn join_names(&mut self, arrivals: &[Object], holder: ObjectId) -> Result<()> {
        let mut named: Vec<_> = arrivals.iter().flat_map(|object| self.named_within(object.id)).collect();
        named.retain(|(_, id)| self.store[*id].scope.is_none());
        let Some(scope) = named.first().and_then(|_| self.scope_of(holder)) else { return Ok(()) };
        named.sort();
        named.dedup();
        let mut seen = FxHashSet::default();
        for (name, id) in &named {
            self.check_free(scope, name, *id)?;
            if !seen.insert(name) {
                return Err(Error::new(format!("the name `{name}` is used twice")));
            }
        }
        for (name, id) in named {
            self.register_name(scope, name, id);
        }
        Ok(())
    }

    /// Undoes `join_names`.
    pub fn leave_names(&mut self, top: ObjectId) {
        for (_, id) in self.named_within(top) {
            self.unregister_name(id);
        }
    }

    /// Frees the names in a value that `holder` is letting go of, where nothing else holds them. Gives their objects.
    pub fn leave_names_of(&mut self, value: &Value, holder: ObjectId) -> SmallVec<[Object; 2]> {
        let has_own_place =
            |id| self.store[id].node.is_some_and(|node| self.tree[node].parent.is_some()) && !self.is_presented(id);
        let is_only_here = |&object: &Object| {
            self.exists(object) && self.store.sole_owner(object.id) == Some(holder) && !has_own_place(object.id)
        };
        let leaving: SmallVec<[Object; 2]> = value.objects().iter().copied().filter(is_only_here).collect();
        for object in leaving.iter() {
            self.leave_names(object.id);
        }
        leaving
    }

    /// Forgets the name of an object that is being freed, and its scope.
    pub fn drop_names_of(&mut self, id: ObjectId) {
        self.unregister_name(id);
        if self.store[id].has(ObjectFlags::SCOPE) {
            for object in self.scopes.remove(&id).into_iter().flat_map(FxHashMap::into_values) {
                self.store[object.id].scope = None;
            }
        }
    }
}
