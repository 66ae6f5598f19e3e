//! A game's data, and the bindings and lists that show it.

use serde::Serialize;

use super::Scene;
use crate::model::builtins::Internal;
use crate::model::{DataShape, Element, Error, Object, Result, Value};
use crate::reactive::{Converter, Localizer, Objection, ValidationRule, item_values};

impl Scene {
    /// Data with no fields, which is freed at the end of the frame unless something holds it by then.
    pub fn new_data(&mut self) -> Result<Object> {
        self.model.new_data()
    }

    /// A value as an item of a list.
    pub fn box_value(&mut self, value: Value) -> Result<Object> {
        self.change(|reactor| reactor.model.box_value(value))
    }

    /// Makes some data hold a value.
    pub fn publish<T: Serialize + ?Sized>(&mut self, data: Object, value: &T) -> Result<()> {
        self.change_and_react(|reactor| crate::publish::publish(reactor.model, data, value))
    }

    /// Sets a field, and adds it if need be.
    pub fn set_field(&mut self, data: Object, name: &str, value: Value) -> Result<()> {
        self.change_and_react(|reactor| reactor.model.set_field(data, name, value))
    }

    /// What a piece of data stands for.
    pub fn shape_of(&self, data: Object) -> Result<DataShape<'_>> {
        self.model.check_data(data)?;
        let variant =
            self.model.read(data.id, Internal::IS_VARIANT).then(|| DataShape::Variant(self.model.data_type(data.id)));
        Ok(self.model.boxed(data).map(DataShape::Boxed).or(variant).unwrap_or(DataShape::Record))
    }

    /// The names and values of the fields of some data, in the order that they were added.
    pub fn fields(&self, data: Object) -> Result<impl Iterator<Item = (&str, &Value)>> {
        self.model.check_data(data)?;
        Ok(self.model.fields_of(data.id).map(|(_, name, value)| (name, value)))
    }

    /// The value of a field.
    pub fn field(&self, data: Object, name: &str) -> Result<Value> {
        self.model.check_data(data)?;
        Ok(self
            .model
            .current(data.id, self.model.field_of(data.id, name).ok_or_else(|| self.model.no_field(data.id, name))?))
    }

    /// Has the property at the end of a path follow a binding, written as in an attribute.
    pub fn bind(&mut self, object: Object, path: &str, binding: &str) -> Result<()> {
        self.change_and_react(|reactor| reactor.bind(object, path, binding))
    }

    /// Sends an object's edits back through the bindings that wait to be told.
    pub fn update_sources(&mut self, object: Object) -> Result<()> {
        self.change_and_react(|reactor| reactor.update_sources(object))
    }

    /// Registers a converter for the way to the target or, with `is_back`, to the source.
    pub fn add_converter(&mut self, name: &str, is_back: bool, converter: Converter) {
        self.change_and_react(|reactor| reactor.add_converter(name, is_back, converter));
    }

    /// Says where the text of `{Localize}` comes from, and has each such binding get its text again.
    pub fn set_localizer(&mut self, localizer: Localizer) {
        self.change_and_react(|reactor| reactor.set_localizer(localizer));
    }

    /// Defines the validation rule that markup names as a type.
    pub fn add_validation_rule(&mut self, name: &str, rule: ValidationRule) {
        self.reactor().add_validation_rule(name, rule);
    }

    /// Whether a field has just been edited through a binding that listens to such an objection.
    pub fn can_object_to_edit(&self, data: Object, field: &str, objection: Objection) -> bool {
        self.reactions.validations.can_object(&self.model, data, field, objection)
    }

    /// Makes the latest edit of a field an error. Says whether its binding listens to such an objection.
    pub fn object_to_edit(&mut self, data: Object, field: &str, objection: Objection, message: &str) -> bool {
        self.change_and_react(|reactor| reactor.object_to_edit(data, field, objection, message))
    }

    /// A list's items, whether they are written within it or come from its source.
    pub fn items(&self, control: Element) -> Vec<Value> {
        if self.exists(control.0) { item_values(&self.model, control.0.id) } else { Vec::new() }
    }

    /// The elements that show a list's items, in order.
    pub fn item_containers(&self, control: Element) -> Vec<Element> {
        if self.exists(control.0) { self.reactions.item_containers(&self.model, control.0.id) } else { Vec::new() }
    }

    /// Builds a skin's visual for an entity, as the last child of `parent`. Each is freed with the other.
    pub fn spawn_entity(&mut self, skin: Object, name: &str, parent: Element, data: Object) -> Result<Element> {
        self.change_and_react(|reactor| reactor.spawn_entity(skin, name, parent, data))
    }

    /// The element that shows an entity.
    pub fn visual_of(&self, entity: Object) -> Result<Element> {
        self.model.store.get(entity)?;
        let visual = self.reactions.state(entity.id).and_then(|state| state.entity_visual);
        self.as_element(visual.ok_or_else(|| Error::new("the object is not an entity"))?)
    }
}
