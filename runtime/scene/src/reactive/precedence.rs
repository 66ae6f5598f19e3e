//! Who decides a property's value.
//!
//! From the top: an animation, a template's trigger, a value or binding of the element's own, a style. All of them
//! write the one local value, which keeps reading quick. What lies beneath is remembered by the claim or the cover.

use super::Duty;
use crate::registry::PropertyId;
use crate::store::{PIN, flag};
use crate::{Object, Property, PropertyType, Result, Scene, Value};

/// Whether two values are the same, counting NaN as itself.
pub(crate) fn same(a: Option<&Value>, b: Option<&Value>) -> bool {
    a == b || matches!((a, b), (Some(Value::Number(a)), Some(Value::Number(b))) if a.is_nan() && b.is_nan())
}

impl Scene {
    fn cover_of(&self, index: u32, property: PropertyId) -> Option<usize> {
        self.notes(index)?.covered.iter().position(|(covered, _)| *covered == property)
    }

    pub(super) fn is_supplied(&self, index: u32, property: PropertyId) -> bool {
        self.notes(index).is_some_and(|notes| notes.supplied.contains(&property))
    }

    /// Whether an object has a value or a binding of its own, which a style does not replace.
    pub(super) fn sets_itself(&self, index: u32, property: PropertyId) -> bool {
        let has_value = || match self.notes(index).zip(self.cover_of(index, property)) {
            Some((notes, at)) => notes.covered[at].1.is_some(),
            None => self.unanimated(index, property).is_some(),
        };
        self.bound(index, property).is_some() || !self.is_supplied(index, property) && has_value()
    }

    /// Whether a property's value comes from a style or a binding, and so may be shared with other elements.
    pub(crate) fn is_lent(&self, index: u32, property: PropertyId) -> bool {
        self.is_supplied(index, property)
            || self.bound(index, property).is_some()
            || self.cover_of(index, property).is_some()
    }

    /// Writes a value, and makes it the one that animations give back.
    fn write_base(&mut self, index: u32, property: PropertyId, value: Option<Value>) {
        if !same(self.unanimated(index, property).as_ref(), value.as_ref()) {
            self.rebase_claims(index, property, value.as_ref());
            self.write(index, property, value);
        }
    }

    /// Writes what a binding or a style gives, unless a trigger covers it.
    pub(super) fn offer(&mut self, index: u32, property: PropertyId, value: Option<Value>) {
        let Some(at) = self.cover_of(index, property) else { return self.write_base(index, property, value) };
        value.iter().for_each(|value| self.retain(value, PIN));
        if let Some(old) = std::mem::replace(&mut self.notes_mut(index).covered[at].1, value) {
            self.release(&old, PIN);
        }
    }

    /// Writes what a trigger gives a part of its template.
    pub(super) fn cover(&mut self, index: u32, property: PropertyId, value: Option<Value>) {
        if self.cover_of(index, property).is_none() {
            let under = self.unanimated(index, property);
            under.iter().for_each(|under| self.retain(under, PIN));
            self.notes_mut(index).covered.push((property, under));
        }
        self.write_base(index, property, value);
    }

    pub(super) fn uncover(&mut self, index: u32, property: PropertyId) {
        if let Some(at) = self.cover_of(index, property) {
            let (_, under) = self.notes_mut(index).covered.remove(at);
            self.write_base(index, property, under.clone());
            under.inspect(|under| self.release(under, PIN));
        }
    }

    /// Follows a set or a clear that code has made on a watched object.
    #[cold]
    pub(crate) fn note_local(&mut self, index: u32, property: PropertyId, is_cleared: bool) {
        if !is_cleared && self.send_back(index, property, 0) {
            return;
        }
        self.unbind(index, property);
        if self.job_of(index, Duty::Dress).is_some() {
            self.notes_mut(index).supplied.retain(|&supplied| supplied != property);
            if is_cleared {
                self.wake(index, Duty::Dress);
            }
        }
    }

    /// Changes a property as its control does: a binding stays, and the property may be read-only.
    pub fn set_current<T: PropertyType>(
        &mut self,
        object: Object,
        property: Property<T>,
        value: impl Into<Value>,
    ) -> Result<()> {
        self.get_value(object, property.id)?;
        let value = self.accept(object.index, property.id, value.into())?;
        self.write_current(object.index, property.id, value, 0);
        Ok(())
    }

    /// Corrects a property that is out of range, without telling a binding's source.
    pub fn coerce<T: PropertyType>(&mut self, object: Object, property: Property<T>, value: T) -> Result<()> {
        let value = value.into();
        if self.get_value(object, property.id)? != value {
            self.write(object.index, property.id, Some(value));
        }
        Ok(())
    }

    /// `depth` counts the two-way bindings that the value has come back through.
    pub(super) fn write_current(&mut self, index: u32, property: PropertyId, value: Value, depth: usize) {
        if !same(Some(&self.current(index, property)), Some(&value)) {
            self.write(index, property, Some(value));
            if self.store[index].has(flag::WATCHED) {
                self.send_back(index, property, depth);
            }
        }
    }
}
