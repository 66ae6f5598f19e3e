//! What the host is told, so that controls and a game's own types can have behaviour.

use super::Duty;
use crate::builtins::*;
use crate::registry::{Duties, PropertyId, TypeId};
use crate::store::flag;
use crate::{Element, Object, Scene};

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

impl Scene {
    /// The next notice, once all bindings, styles and templates are up to date.
    #[inline]
    pub fn next_notice(&mut self) -> Option<Notice> {
        self.react();
        self.reactions.notices.pop_front()
    }

    /// Whether a notice is about an object or a property of one of some types.
    pub fn concerns(&self, notice: Notice, types: &[TypeId]) -> bool {
        let ty = match notice {
            Notice::Changed(_, property) => return types.contains(&property.owner()),
            Notice::Created(object) => self.store.find(object).map(|record| record.ty),
            Notice::Removed(_, ty) => Some(ty),
            Notice::Templated(_) | Notice::Listed(_) => None,
        };
        ty.is_some_and(|ty| self.registry.lineage(ty).any(|ty| types.contains(&ty)))
    }

    /// Whether an object is of the type that markup calls `name`, or of one that extends it.
    pub fn is_named_type(&self, object: Object, name: &str) -> bool {
        self.store
            .find(object)
            .zip(self.registry.find_type(name))
            .is_some_and(|(record, ty)| self.registry.is_a(record.ty, ty))
    }

    /// Warns of a value that an object has.
    pub fn warn_of_value(&self, object: Object, message: String) {
        let origin = self.store.find(object).and_then(|record| record.origin());
        self.warnings.add(super::locate(origin, footlight_markup::Code::SuspiciousValue, message.into()));
    }

    /// Starts what a new object's type asks for.
    #[cold]
    pub(crate) fn take_up_duties(&mut self, object: Object, duties: Duties) {
        let index = object.index;
        if duties.has(Duties::SPRITE) {
            self.restart_playback(index);
        } else if duties.has(Duties::MEDIA) {
            self.new_media.push(Element(object));
        } else if duties.has(Duties::CONTROL) {
            self.wake(index, Duty::Dress);
            self.wake(index, Duty::Template);
        } else if duties.has(Duties::PRESENTER) {
            self.wake(index, Duty::Present);
        } else if duties.has(Duties::LIST) {
            self.wake(index, Duty::List);
        }
        self.store[index].flags |= if duties.has(Duties::WATCH) { flag::WATCHED } else { 0 };
        if duties.has(Duties::ANNOUNCE) || duties.has(Duties::CONTROL) {
            self.store[index].flags |= flag::WATCHED;
            self.reactions.notices.push_back(Notice::Created(object));
        }
    }

    /// Starts what a property that `NOTIFIES` asks for, as it is written.
    #[cold]
    pub(crate) fn heed(&mut self, index: u32, property: PropertyId) {
        self.store[index].flags |= flag::WATCHED;
        if property == Element::STYLE.id || property == Internal::TRIGGERS.id && self.store[index].has(flag::ELEMENT) {
            self.wake(index, Duty::Dress);
        } else if property == Panel::IS_ITEMS_HOST.id {
            self.wake(index, Duty::List);
        } else if property == Element::LAYOUT_UPDATED.0 {
            self.listen_to_layout(self.store.handle(index));
        } else if property == Popup::IS_OPEN.id {
            self.list_popup(index);
        }
    }

    pub(super) fn announce_removal(&mut self, index: u32) {
        let ty = self.store[index].ty;
        if [Duties::ANNOUNCE, Duties::CONTROL].into_iter().any(|duty| self.registry.info(ty).duties.has(duty)) {
            self.reactions.notices.push_back(Notice::Removed(self.store.handle(index), ty));
        }
    }
}
