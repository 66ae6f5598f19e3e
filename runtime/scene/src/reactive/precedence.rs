//! Who decides a property's value.
//!
//! From the top: an animation, a template's trigger, a value or binding of the element's own, a style. All of them
//! write the one local value, which keeps reading quick. A claim or an override remembers what lies beneath.

use super::JobKind;
use super::Reactor;
use crate::model::{ObjectFlags, ObjectId, Owner, PropertyId, Value, ValueSource, is_same};

impl Reactor<'_> {
    fn override_position(&self, id: ObjectId, property: PropertyId) -> Option<usize> {
        self.state(id)?.overrides.iter().position(|(overridden, _)| *overridden == property)
    }

    pub(super) fn is_from_style(&self, id: ObjectId, property: PropertyId) -> bool {
        self.model.has_source(id, property, ValueSource::Style)
    }

    /// The value that markup, code or a binding has given a property, beneath any animation or trigger.
    pub fn own_value(&self, id: ObjectId, property: PropertyId) -> Option<Value> {
        match self.state(id).zip(self.override_position(id, property)) {
            _ if self.is_from_style(id, property) => None,
            Some((state, at)) => state.overrides[at].1.clone(),
            None => self.animations.unanimated(self.model, id, property),
        }
    }

    /// Whether an object has a value or a binding of its own, which a style does not replace.
    pub(super) fn sets_itself(&self, id: ObjectId, property: PropertyId) -> bool {
        self.active_binding(id, property).is_some() || self.own_value(id, property).is_some()
    }

    /// Writes a value, and makes it the one that animations give back.
    fn write_unanimated(&mut self, id: ObjectId, property: PropertyId, value: Option<Value>) {
        if !is_same(self.animations.unanimated(self.model, id, property).as_ref(), value.as_ref()) {
            self.animations.rebase_claims(self.model, id, property, value.as_ref());
            self.model.write(id, property, value);
        }
    }

    /// Writes what a binding or a style gives or, while a trigger overrides that, keeps it for later.
    pub(super) fn set_base_value(&mut self, id: ObjectId, property: PropertyId, value: Option<Value>) {
        let Some(at) = self.override_position(id, property) else { return self.write_unanimated(id, property, value) };
        if let Some(value) = &value {
            self.model.retain(value, Owner::Pin);
        }
        if let Some(old) = std::mem::replace(&mut self.state_mut(id).overrides[at].1, value) {
            self.model.release(&old, Owner::Pin);
        }
    }

    /// Writes what a trigger gives a part of its template.
    pub(super) fn set_trigger_override(&mut self, id: ObjectId, property: PropertyId, value: Option<Value>) {
        if self.override_position(id, property).is_none() {
            let beneath = self.animations.unanimated(self.model, id, property);
            if let Some(beneath) = &beneath {
                self.model.retain(beneath, Owner::Pin);
            }
            self.state_mut(id).overrides.push((property, beneath));
            self.model.add_source(id, property, ValueSource::Trigger);
        }
        self.write_unanimated(id, property, value);
    }

    pub(super) fn clear_trigger_override(&mut self, id: ObjectId, property: PropertyId) {
        let Some(at) = self.override_position(id, property) else { return };
        let (_, beneath) = self.state_mut(id).overrides.remove(at);
        self.model.remove_source(id, property, ValueSource::Trigger);
        self.write_unanimated(id, property, beneath.clone());
        if let Some(beneath) = &beneath {
            self.model.release(beneath, Owner::Pin);
        }
    }

    /// Follows a set or a clear that code has made on an observed object.
    #[cold]
    pub(super) fn local_value_set(&mut self, id: ObjectId, property: PropertyId, is_cleared: bool) {
        if !is_cleared && self.send_back(id, property, 0) {
            return;
        }
        self.unbind(id, property);
        if self.job_of(id, JobKind::Style).is_some() {
            self.model.remove_source(id, property, ValueSource::Style);
            if is_cleared {
                self.schedule(id, JobKind::Style);
            }
        }
    }

    /// Writes a value as a control does, and sends it back through a two-way binding.
    ///
    /// `depth` counts the two-way bindings that the value has come back through.
    pub fn write_current(&mut self, id: ObjectId, property: PropertyId, value: Value, depth: usize) {
        if !is_same(Some(&self.model.current(id, property)), Some(&value)) {
            self.model.write(id, property, Some(value));
            if self.model.store[id].has(ObjectFlags::OBSERVED) {
                self.send_back(id, property, depth);
            }
        }
    }
}
