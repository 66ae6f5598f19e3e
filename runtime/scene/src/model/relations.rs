//! The logical tree, and where values come from.
//!
//! An element that is a control's content is a child of a presenter deep in the control's template. For names,
//! resources and the templated parent it still counts as a child of the control, which is its *logical parent*.

use footlight_markup::MAX_DEPTH;
use smallvec::SmallVec;

use super::{Kind, Model, Object, ObjectFlags, ObjectId, PropertyId};
use crate::model::builtins::ItemsControl;

/// What gives a property its local value, other than a plain set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ValueSource {
    Style,
    Binding,
    /// A trigger of the template that the object is part of.
    Trigger,
}

/// What is known of the few objects that styles, bindings and templates touch.
#[derive(Default)]
pub(super) struct Relations {
    logical_parent: Option<Object>,
    /// For the root of a template's instance, the control or presenter that it was built for.
    templated_parent: Option<Object>,
    sources: SmallVec<[(PropertyId, ValueSource); 2]>,
}

impl Model {
    #[inline]
    fn relations(&self, id: ObjectId) -> Option<&Relations> {
        self.store[id].has(ObjectFlags::OBSERVED).then(|| self.relations.get(&id))?
    }

    fn relations_mut(&mut self, id: ObjectId) -> &mut Relations {
        self.store[id].flags |= ObjectFlags::OBSERVED;
        self.relations.entry(id).or_default()
    }

    /// The object itself, then what holds it, and so on outwards: an element's parent, or another object's owner.
    pub fn holders(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        std::iter::successors(Some(id), |&id| self.holder(id))
    }

    #[inline]
    fn holder(&self, id: ObjectId) -> Option<ObjectId> {
        match self.store[id].node {
            Some(node) => self.tree[node].parent.map(|parent| self.tree[parent].object),
            None => self.store.owners(id).next(),
        }
    }

    /// As [`holders`](Self::holders), but from a control's content it goes straight to the control.
    pub fn logical_holders(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let next = |&id: &ObjectId| self.logical_parent(id).or_else(|| self.holder(id));
        std::iter::successors(Some(id), next).take(4 * MAX_DEPTH)
    }

    /// The control that an element is shown as the content of.
    #[inline]
    pub fn logical_parent(&self, id: ObjectId) -> Option<ObjectId> {
        let parent = self.relations(id)?.logical_parent?;
        self.exists(parent).then_some(parent.id)
    }

    /// Whether a presenter shows an element for a control.
    pub fn is_presented(&self, id: ObjectId) -> bool {
        self.relations(id).is_some_and(|relations| relations.logical_parent.is_some())
    }

    pub fn set_logical_parent(&mut self, id: ObjectId, parent: Option<ObjectId>) {
        self.relations_mut(id).logical_parent = parent.map(|parent| self.store.handle(parent));
    }

    /// The control whose template an object is part of.
    pub fn templated_parent(&self, id: ObjectId) -> Option<ObjectId> {
        let parent = self.logical_holders(id).find_map(|holder| self.relations(holder)?.templated_parent)?;
        self.exists(parent).then_some(parent.id)
    }

    pub fn set_templated_parent(&mut self, root: ObjectId, parent: ObjectId) {
        self.relations_mut(root).templated_parent = Some(self.store.handle(parent));
    }

    pub fn has_source(&self, id: ObjectId, property: PropertyId, source: ValueSource) -> bool {
        self.relations(id).is_some_and(|relations| relations.sources.contains(&(property, source)))
    }

    /// Whether a value comes from a style, a binding or a trigger, and so may be shared with other elements.
    pub fn is_indirect(&self, id: ObjectId, property: PropertyId) -> bool {
        self.relations(id).is_some_and(|relations| relations.sources.iter().any(|&(own, _)| own == property))
    }

    pub fn add_source(&mut self, id: ObjectId, property: PropertyId, source: ValueSource) {
        if !self.has_source(id, property, source) {
            self.relations_mut(id).sources.push((property, source));
        }
    }

    pub fn remove_source(&mut self, id: ObjectId, property: PropertyId, source: ValueSource) {
        if self.has_source(id, property, source) {
            self.relations_mut(id).sources.retain(|entry| *entry != (property, source));
        }
    }

    /// The elements that an object's own `Content` and `Items` hold.
    pub fn content_of(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let is_own_content = move |property: PropertyId| {
            let is_content =
                self.registry.property(property).kind == Kind::Content || property == ItemsControl::ITEMS.id;
            is_content && !self.is_indirect(id, property)
        };
        self.store[id]
            .values()
            .iter()
            .filter(move |(property, value)| !value.objects().is_empty() && is_own_content(*property))
            .flat_map(|(_, value)| self.live(value))
            .filter(|&held| self.store[held].has(ObjectFlags::ELEMENT))
    }
}
