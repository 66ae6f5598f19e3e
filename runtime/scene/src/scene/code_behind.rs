//! What the classes of a game's scripts need: the markup that names them by `x:Class`, and properties of their own.

use std::rc::Rc;

use footlight_markup::Source;

use super::Scene;
use crate::model::builtins::Internal;
use crate::model::{Error, Kind, Object, ObjectFlags, Property, Result, TypeId, Value};

impl Scene {
    /// The `x:Class` of each file among the assets that has one, without its namespace.
    pub fn markup_classes(&mut self) -> Vec<String> {
        self.change(|reactor| reactor.loader().class_names())
    }

    /// The type of the component that has a name. Its file is loaded if it has not been.
    pub fn component_named(&mut self, name: &str) -> Result<TypeId> {
        let source = Rc::new(Source::new("<created from code>", format!("<local:{name}/>")));
        let component = self.change(|reactor| reactor.loader().compile(source))?.component();
        component.ok_or_else(|| Error::new(format!("no markup defines `{name}`")))
    }

    /// The `x:Class` of the markup that an element was built from, without its namespace.
    pub fn class_name_of(&self, object: Object) -> Option<&str> {
        self.model.store.find(object).filter(|record| record.has(ObjectFlags::ELEMENT))?;
        Some(self.model.read_text(object.id, Internal::DATA_TYPE)).filter(|name| !name.is_empty())
    }

    /// Whether [`take_new_instances`](Self::take_new_instances) has any.
    #[inline]
    pub fn has_new_instances(&self) -> bool {
        !self.definitions.instances.waiting.is_empty()
    }

    /// The elements with an `x:Class` that have been built since the last call, each after those within it.
    ///
    /// After the game's start, they are only noted if this has been called.
    pub fn take_new_instances(&mut self) -> Vec<Object> {
        self.definitions.instances.is_wanted = Some(true);
        let mut instances = std::mem::take(&mut self.definitions.instances.waiting);
        instances.retain(|&instance| self.exists(instance));
        instances
    }

    /// An object, and then each of its logical parents and owners.
    pub fn holders_of(&self, object: Object) -> Vec<Object> {
        if !self.exists(object) {
            return Vec::new();
        }
        let holders = self.model.logical_holders(object.id).take(4 * footlight_markup::MAX_DEPTH);
        holders.map(|id| self.model.store.handle(id)).collect()
    }

    /// Stops the warnings that markup sets a property of this name which has no definition.
    pub fn note_declared(&mut self, name: &str) {
        self.model.warnings.note_declared(name);
    }

    /// Gives one object a property, unless its type has one of that name.
    ///
    /// It is a field, as an attribute with no definition is. So what markup has set or bound is the property's value.
    pub fn declare_property(
        &mut self,
        object: Object,
        name: &str,
        kind: Kind,
        default: Value,
    ) -> Result<Property<Value>> {
        if let Some(row) = self.model.registry.find_property(self.type_of(object)?, None, name) {
            return Ok(Property::new(row));
        }
        let field = self.model.field_named(name)?;
        let value = match self.model.store[object.id].local(field).filter(|value| **value != Value::Null) {
            Some(set) => kind.coerce(set.clone()).unwrap_or_else(|error| {
                self.warn_of_value(object, format!("cannot set `{name}`: {error}"));
                default
            }),
            None => default,
        };
        let value = self.model.accept(object.id, field, value)?;
        self.change_and_react(|reactor| reactor.model.write_field(object.id, field, value));
        Ok(Property::new(field))
    }

    /// As [`set_field`](Self::set_field), where only this very name will do. That spares a search of all the fields.
    pub fn set_exact_field(&mut self, data: Object, name: &str, value: Value) -> Result<()> {
        self.model.check_data(data)?;
        let field = self.model.field_named(name)?;
        let value = self.model.accept(data.id, field, value)?;
        self.change_and_react(|reactor| reactor.model.write_field(data.id, field, value));
        Ok(())
    }
}
