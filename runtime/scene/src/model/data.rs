//! Data: objects whose properties are named by the game, for bindings to read.
//!
//! A field is a property like any other, with a row that is added to the table when its name is first used.
//! A list holds objects, so an item of any other type is *boxed*: it is the one value of a piece of data.

use std::rc::Rc;

use footlight_markup::{ValueError, nearest};

use super::{Error, Model, Object, ObjectId, PropertyId, Result, Value, is_same};
use crate::model::builtins::{Data, Internal};

/// What a piece of data stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DataShape<'a> {
    /// One value that has no fields.
    Boxed(&'a Value),
    /// A struct or a map.
    Record,
    /// The variant of an enum that has this name.
    Variant(&'a str),
}

/// Whether two names differ at most in case and underscores, as `high_score` and `HighScore` do.
fn are_alike(a: &str, b: &str) -> bool {
    let letters = |name| str::chars(name).filter(|&c| c != '_').flat_map(char::to_lowercase);
    letters(a).eq(letters(b))
}

impl Model {
    pub fn boxed(&self, object: Object) -> Option<&Value> {
        self.store.find(object).filter(|record| record.ty == Data::ID)?.local(Internal::VALUE.id)
    }

    /// A value as an item of a list.
    pub fn box_value(&mut self, value: Value) -> Result<Object> {
        if let Value::Object(object) = value {
            return Ok(object);
        }
        let data = self.new_data()?;
        self.write(data.id, Internal::VALUE.id, Some(value));
        Ok(data)
    }

    /// Data with no fields, which is freed at the end of the frame unless something holds it by then.
    pub fn new_data(&mut self) -> Result<Object> {
        self.check_room(1)?;
        let data = self.allocate(Data::ID, None);
        self.orphans.push(data);
        Ok(data)
    }

    /// The name of the struct, variant or undefined type that data stands for, or else of the object's own type.
    pub fn data_type(&self, id: ObjectId) -> &str {
        Some(self.read_text(id, Internal::DATA_TYPE))
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.registry.info(self.store[id].ty).name)
    }

    pub fn check_data(&self, object: Object) -> Result<()> {
        let is_data = self.store.get(object)?.ty == Data::ID;
        is_data.then_some(()).ok_or_else(|| Error::new(format!("a {} is not data", self.data_type(object.id))))
    }

    pub fn fields_of(&self, id: ObjectId) -> impl Iterator<Item = (PropertyId, &str, &Value)> {
        let fields = self.store[id].values().iter().filter(|(id, _)| self.registry.is_field(*id));
        fields.map(|(id, value)| (*id, self.registry.property(*id).name.as_str(), value))
    }

    /// The field that has a name, or else one that is like it.
    pub fn field_of(&self, id: ObjectId, name: &str) -> Option<PropertyId> {
        let exact = self.registry.find_field(name).filter(|&field| self.store[id].local(field).is_some());
        exact.or_else(|| self.fields_of(id).find(|(_, own, _)| are_alike(own, name)).map(|(id, ..)| id))
    }

    pub fn no_field(&self, id: ObjectId, name: &str) -> ValueError {
        let near = nearest(&name.to_lowercase(), self.fields_of(id).map(|(_, own, _)| own));
        ValueError::new(format!("{} has no field `{name}`", self.data_type(id))).suggest(near)
    }

    /// The row of a field with exactly this name.
    pub fn field_named(&mut self, name: &str) -> Result<PropertyId> {
        self.registry.find_field(name).map_or_else(|| Rc::make_mut(&mut self.registry).add_field(name), Ok)
    }

    /// Sets a field to a value whose objects have been checked.
    pub fn write_field(&mut self, id: ObjectId, field: PropertyId, value: Value) {
        let old = self.store[id].local(field);
        if !is_same(old, Some(&value)) {
            let is_new = old.is_none();
            self.write(id, field, Some(value));
            if is_new {
                self.notify(id, Internal::FIELDS.id);
            }
        }
    }

    /// Sets a field, and adds it if need be.
    pub fn set_field(&mut self, data: Object, name: &str, value: Value) -> Result<()> {
        self.check_data(data)?;
        let field = self.field_of(data.id, name).map_or_else(|| self.field_named(name), Ok)?;
        self.write_field(data.id, field, self.accept(data.id, field, value)?);
        Ok(())
    }
}
