//! The objects that an edit bears on, each with the markup that it was built from and that it would be now.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::pairing::Key;
use super::patch::Patch;
use crate::load::{Compiled, Prototype, address};
use crate::model::{Model, Object, ObjectFlags, ObjectId, TypeId};

/// Each component's markup.
pub(super) type Markup = FxHashMap<TypeId, Rc<Compiled>>;

pub(super) struct Subject<'a> {
    pub object: Object,
    /// The prototypes that it is built from in turn: the roots of its components' files, and then its own tag.
    pub old: Vec<&'a Prototype>,
    pub new: Vec<&'a Prototype>,
    /// Whether the last of those is its own tag. A component in markup that was not edited has none.
    pub has_tag: bool,
    /// The scope of the names in its own tag.
    pub scope: ObjectId,
}

impl Subject<'_> {
    /// The scope of the names in one of its new prototypes.
    pub fn scope_of(&self, layer: usize) -> ObjectId {
        if self.has_tag && layer + 1 == self.new.len() { self.scope } else { self.object.id }
    }
}

fn layers<'a>(definition: Option<TypeId>, markup: &'a Markup, tag: Option<&'a Prototype>) -> Vec<&'a Prototype> {
    let root_of = |ty: Option<TypeId>| markup.get(&ty?).map(|compiled| &compiled.root);
    let mut layers: Vec<_> = std::iter::successors(root_of(definition), |root| root_of(root.definition)).collect();
    layers.reverse();
    layers.extend(tag);
    layers
}

impl<'a> Patch<'a> {
    /// The prototype that an object was built from, while it has its old origin and type.
    pub fn key(&self, model: &Model, object: Object) -> Option<Key> {
        if let Some(&key) = self.keys.get(&object) {
            return Some(key);
        }
        let record = model.store.find(object)?;
        let (source, offset) = record.origin().map(|origin| (address(&*origin.source), origin.offset))?;
        Some((self.aliases.get(&source).copied().unwrap_or(source), offset, record.ty))
    }

    /// Whether an object comes from markup that was edited out before this edit.
    pub fn is_from_past(&self, model: &Model, object: Object) -> bool {
        self.key(model, object).is_some_and(|key| self.past.contains(&key.0))
    }

    pub fn subject(&self, model: &Model, object: Object, [before, after]: [&'a Markup; 2]) -> Option<Subject<'a>> {
        let key = self.key(model, object);
        let record = &model.store[object.id];
        let Some((key, &(old, new))) = key.and_then(|key| Some((key, self.pairs.by_old.get(&key)?))) else {
            let definition = model.registry.definition_of(record.ty).filter(|_| record.has(ObjectFlags::SCOPE));
            let [old, new] = [before, after].map(|markup| layers(definition, markup, None));
            return (!old.is_empty() && !new.is_empty()).then_some(Subject {
                object,
                old,
                new,
                has_tag: false,
                scope: object.id,
            });
        };
        // What is written within a component's tag has the names of the markup around that.
        let is_own_scope = |&holder: &ObjectId| {
            let holder_key = self.key(model, model.store.handle(holder));
            let definition = model.registry.definition_of(model.store[holder].ty).filter(|_| holder != object.id);
            holder_key.is_some_and(|it| it.0 == key.0 && self.pairs.roots.contains(&it))
                || layers(definition, before, None)
                    .iter()
                    .any(|root| super::pairing::key_of(root).is_some_and(|it| it.0 == key.0))
        };
        let scopes = || model.logical_holders(object.id).filter(|&holder| model.store[holder].has(ObjectFlags::SCOPE));
        let scope = record.scope.filter(|_| !self.pairs.roots.contains(&key));
        let scope = scope.or_else(|| scopes().find(is_own_scope)).or_else(|| scopes().next()).unwrap_or(object.id);
        let old = layers(old.definition, before, Some(old));
        let new = layers(new.definition, after, Some(new));
        Some(Subject { object, old, new, has_tag: true, scope })
    }
}
