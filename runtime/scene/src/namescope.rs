//! Names, and the scopes that they are unique in.
//!
//! The root of each loaded document or fragment is a scope. Objects built in code have no scope
//! until they are attached, and then join the one around them.

use std::rc::Rc;

use footlight_markup::{ValueError, nearest};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use crate::builtins::DependencyObject;
use crate::store::{NONE, flag};
use crate::{Error, Kind, Object, Result, Scene, Value};

/// Each scope's names, by the scope's root. A scope with no names has no entry.
pub(crate) type Scopes = FxHashMap<u32, FxHashMap<Rc<str>, Object>>;

impl Scene {
    /// Finds a name in the scope nearest to `from`, and in no other.
    pub fn find_name(&self, from: Object, name: &str) -> Result<Option<Object>> {
        self.store.get(from)?;
        Ok(match self.scope_of(from.index) {
            Some(scope) => self.scopes.get(&scope).and_then(|names| names.get(name)).copied().or_else(|| {
                // A root that code has named keeps that name in the host's scope.
                Some(self.store.handle(scope)).filter(|_| self.name_of(scope).is_some_and(|own| &**own == name))
            }),
            None => {
                let named = self.named_within(self.holders(from.index).last().unwrap_or(from.index));
                named.into_iter().find(|(own, _)| &**own == name).map(|(_, index)| self.store.handle(index))
            }
        })
    }

    /// Finds a storyboard's target. One that was loaded alone has only timelines in its own scope, so it looks outwards.
    pub(crate) fn find_target(&self, from: u32, name: &str) -> Option<Object> {
        let found = |from: u32| self.find_name(self.store.handle(from), name).ok().flatten();
        found(from).or_else(|| found(self.holders(from).find(|&holder| self.store[holder].has(flag::ELEMENT))?))
    }

    /// Finds a name in the scope nearest to `from` or, failing that, in those around it.
    pub(crate) fn find_outwards(&self, from: u32, name: &str) -> Option<Object> {
        let mut scopes = self.logical_holders(from).filter(|&holder| self.store[holder].has(flag::SCOPE));
        let named = scopes.find_map(|scope| self.scopes.get(&scope)?.get(name).copied());
        named.or_else(|| self.find_name(self.store.handle(from), name).ok()?)
    }

    /// Says that nothing near `from` has a name, with the nearest that something has.
    pub fn no_such_name(&self, from: Object, name: &str) -> ValueError {
        let names = self.store.find(from).and_then(|_| self.scopes.get(&self.scope_of(from.index)?));
        let near = names.and_then(|names| nearest(name, names.keys().map(|name| &**name)));
        ValueError::new(format!("nothing is named `{name}`")).suggest(near)
    }

    pub(crate) fn name_of(&self, index: u32) -> Option<&Rc<str>> {
        match self.store[index].local(DependencyObject::NAME.id) {
            Some(Value::Text(name)) if !name.is_empty() => Some(name),
            _ => None,
        }
    }

    fn scope_of(&self, index: u32) -> Option<u32> {
        self.logical_holders(index).find(|&holder| self.store[holder].has(flag::SCOPE))
    }

    pub(crate) fn register_name(&mut self, scope: u32, name: Rc<str>, index: u32) {
        self.scopes.entry(scope).or_default().insert(name, self.store.handle(index));
        self.store[index].scope = scope;
    }

    fn unregister_name(&mut self, index: u32) {
        let scope = std::mem::replace(&mut self.store[index].scope, NONE);
        if scope != NONE
            && let Some(name) = self.name_of(index).cloned()
            && let Some(names) = self.scopes.get_mut(&scope)
        {
            names.remove(&name);
        }
    }

    fn check_free(&self, scope: u32, name: &str, index: u32) -> Result<()> {
        match self.scopes.get(&scope).and_then(|names| names.get(name)) {
            Some(other) if other.index != index => Err(Error::new(format!("the name `{name}` is already in use"))),
            _ => Ok(()),
        }
    }

    pub(crate) fn rename(&mut self, index: u32, name: Option<Value>) -> Result<()> {
        let is_fragment = self.store[index].has(flag::SCOPE) && self.root().is_none_or(|root| root.0.index != index);
        let start = self.holders(index).nth(usize::from(is_fragment));
        let entry = match (start.and_then(|start| self.scope_of(start)), &name) {
            (Some(scope), Some(Value::Text(name))) if !name.is_empty() => Some((scope, name.clone())),
            _ => None,
        };
        entry.iter().try_for_each(|(scope, name)| self.check_free(*scope, name, index))?;
        self.unregister_name(index);
        self.write(index, DependencyObject::NAME.id, name);
        self.store[index].flags |= if is_fragment { flag::NAMED_BY_CODE } else { 0 };
        if let Some((scope, name)) = entry {
            self.register_name(scope, name, index);
        }
        Ok(())
    }

    /// The names in and under an object that belong to the scope around it.
    fn named_within(&self, top: u32) -> Vec<(Rc<str>, u32)> {
        let (mut pending, mut named): (SmallVec<[u32; 8]>, _) = (smallvec![top], Vec::new());
        while let Some(index) = pending.pop() {
            let record = &self.store[index];
            if !record.has(flag::SCOPE) || record.has(flag::NAMED_BY_CODE) {
                named.extend(self.name_of(index).map(|name| (name.clone(), index)));
            }
            if !record.has(flag::SCOPE) {
                let owned = self.store.owned(index, |id| self.registry.property(id).kind == Kind::Reference);
                let owned = owned.into_iter().chain(self.resource_objects(index)).map(|object| object.index);
                pending.extend(owned.filter(|&held| self.store.sole_owner(held) == Some(index)));
                if record.has(flag::ELEMENT) {
                    let children = self.nodes.children(record.link).map(|child| self.nodes.node(child).object);
                    pending.extend(children.filter(|&child| !self.store[child].has(flag::LODGER)));
                    if record.has(flag::WATCHED) {
                        pending.extend(self.content_of(index).filter(|&held| self.holders(index).all(|it| it != held)));
                    }
                }
            }
        }
        named
    }

    /// Registers the names that `arrivals` bring to `holder`. A clash registers none.
    pub(crate) fn join_names(&mut self, arrivals: &[Object], holder: u32) -> Result<()> {
        let mut named: Vec<_> = arrivals.iter().flat_map(|object| self.named_within(object.index)).collect();
        named.retain(|(_, index)| self.store[*index].scope == NONE);
        let Some(scope) = named.first().and_then(|_| self.scope_of(holder)) else { return Ok(()) };
        named.sort();
        named.dedup();
        let mut seen = FxHashSet::default();
        for (name, index) in &named {
            self.check_free(scope, name, *index)?;
            if !seen.insert(name) {
                return Err(Error::new(format!("the name `{name}` is used twice")));
            }
        }
        named.into_iter().for_each(|(name, index)| self.register_name(scope, name, index));
        Ok(())
    }

    /// Undoes `join_names`.
    pub(crate) fn leave_names(&mut self, top: u32) {
        self.named_within(top).into_iter().for_each(|(_, index)| self.unregister_name(index));
    }

    /// Frees the names in a value that `holder` is letting go of, where nothing else holds them. Gives their objects.
    pub(crate) fn leave_names_of(&mut self, value: &Value, holder: u32) -> SmallVec<[Object; 2]> {
        let is_only_here =
            |&object: &Object| self.exists(object) && self.store.sole_owner(object.index) == Some(holder);
        let leaving: SmallVec<[Object; 2]> = value.objects().iter().copied().filter(is_only_here).collect();
        leaving.iter().for_each(|object| self.leave_names(object.index));
        leaving
    }

    /// Forgets the name of an object that is being freed, and its scope.
    pub(crate) fn drop_names_of(&mut self, index: u32) {
        self.unregister_name(index);
        if self.store[index].has(flag::SCOPE) {
            for object in self.scopes.remove(&index).into_iter().flat_map(FxHashMap::into_values) {
                self.store[object.index].scope = NONE;
            }
        }
    }
}
