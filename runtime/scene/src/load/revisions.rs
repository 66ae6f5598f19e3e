//! What building markup needs to know of reloads.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Compiled, Prototype};
use crate::model::{Element, Object, ObjectFlags, ObjectId};
use crate::reactive::Reactor;

/// What a scene that can be reloaded remembers.
#[derive(Default)]
pub(crate) struct Revisions {
    pub root: Option<Rc<Compiled>>,
    /// Earlier versions of documents, by their keys, that objects which have been edited out still come from.
    pub past: Vec<(String, Rc<Compiled>)>,
    /// What to spawn in place of a template that was parsed from this text.
    pub superseded: FxHashMap<String, Rc<Compiled>>,
    /// During a patch: the named objects that a new prototype stands for, by their scopes and its address.
    pub kept: FxHashMap<(ObjectId, usize), Object>,
}

/// Tells one prototype or source from another that is equal to it.
pub(crate) fn address<T>(of: &T) -> usize {
    std::ptr::from_ref(of).addr()
}

impl Reactor<'_> {
    /// What an edit has made of a template. `origin` is the template object that it is the content of.
    #[cold]
    pub(super) fn latest(&self, compiled: &Compiled, origin: Option<Object>) -> Option<Rc<Compiled>> {
        match origin {
            Some(origin) => self.model.store.find(origin).and_then(|_| self.state(origin.id))?.deferred_content.clone(),
            None => self.definitions.revisions.as_ref()?.superseded.get(compiled.source.text()).cloned(),
        }
    }

    /// The object that a patch has for a prototype which it is about to build within `host`, ready for a new place.
    #[cold]
    pub(super) fn reuse_object(
        &mut self,
        prototype: &Prototype,
        scope: ObjectId,
        host: Option<ObjectId>,
    ) -> Option<Object> {
        let object = self
            .definitions
            .revisions
            .as_mut()?
            .kept
            .remove(&(scope, address(prototype)))
            .filter(|&it| self.model.exists(it))?;
        self.model.holders(host?).all(|holder| holder != object.id).then_some(())?;
        if self.model.store[object.id].has(ObjectFlags::ELEMENT) {
            self.take_out(Element(object)).ok()?;
        }
        Some(object)
    }
}
