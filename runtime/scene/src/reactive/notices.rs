//! What the host is told, so that controls and a game's own types can have behaviour, and the jobs that types have.

use super::JobKind;
use super::Reactor;
use crate::model::builtins::{InlineUIContainer, Internal, Panel};
use crate::model::{Element, Object, ObjectFlags, ObjectId, PropertyId, TypeFlags, TypeId};

/// Something that has happened to a control, or to an object or property that a game has defined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    /// It has been made.
    Created(Object),
    /// A property that `NOTIFIES` has been set. A control also gets this for `IsEnabled` when that may have changed.
    Changed(Object, PropertyId),
    /// A control has a new template.
    Templated(Element),
    /// A list's items have changed.
    Listed(Element),
    /// It has been freed.
    Removed(Object, TypeId),
}

impl Reactor<'_> {
    /// Starts what a new object's type asks for.
    #[inline]
    pub(super) fn start_jobs_for_type(&mut self, object: Object) {
        let flags = self.model.registry.info(self.model.store[object.id].ty).flags;
        if flags.contains(TypeFlags::CONTROL) {
            self.schedule(object.id, JobKind::Style);
            self.schedule(object.id, JobKind::Template);
        } else if flags.contains(TypeFlags::CONTENT_PRESENTER) {
            self.schedule(object.id, JobKind::Content);
        } else if flags.contains(TypeFlags::ITEMS_PRESENTER) {
            self.schedule(object.id, JobKind::Items);
        } else if flags.contains(TypeFlags::THEMED) {
            self.schedule(object.id, JobKind::Style);
        } else if flags.contains(TypeFlags::LINK) {
            self.schedule(object.id, JobKind::InlineContainer);
        }
        if flags.intersects(TypeFlags::ANNOUNCED | TypeFlags::CONTROL) {
            self.model.store[object.id].flags |= ObjectFlags::OBSERVED;
            self.reactions.notices.push_back(Notice::Created(object));
        }
    }

    /// Starts what a property that has been written asks for.
    pub fn start_jobs_for_property(&mut self, id: ObjectId, property: PropertyId) {
        let is_element = self.model.store[id].has(ObjectFlags::ELEMENT);
        if property == Element::STYLE.id || (property == Internal::TRIGGERS.id && is_element) {
            self.schedule(id, JobKind::Style);
        } else if property == InlineUIContainer::CHILD.id {
            self.schedule(id, JobKind::InlineContainer);
        } else if property == Panel::IS_ITEMS_HOST.id {
            self.schedule(id, JobKind::Items);
        }
    }

    pub(super) fn announce_removal(&mut self, id: ObjectId) {
        let ty = self.model.store[id].ty;
        if self.model.registry.info(ty).flags.intersects(TypeFlags::ANNOUNCED | TypeFlags::CONTROL) {
            self.reactions.notices.push_back(Notice::Removed(self.model.store.handle(id), ty));
        }
    }
}
