//! Data: objects whose properties are named by the game, for bindings to read.
//!
//! A field is a property like any other, with a row that is added to the table when its name is first used.
//! A list holds objects, so an item of any other type is *boxed*: it is the one value of a piece of data.

mod publish;

use std::rc::Rc;

use footlight_markup::{ValueError, nearest};

use crate::builtins::*;
use crate::registry::PropertyId;
use crate::store::flag;
use crate::{Args, Error, Object, Result, Scene, Value};

/// What a piece of data stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape<'a> {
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

impl Scene {
    pub(crate) fn boxed(&self, object: Object) -> Option<&Value> {
        self.store.find(object).filter(|record| record.ty == Data::ID)?.local(Internal::VALUE.id)
    }

    /// A value as an item of a list.
    pub fn box_value(&mut self, value: Value) -> Result<Object> {
        if let Value::Object(object) = value {
            return Ok(object);
        }
        let data = self.new_data()?;
        self.write(data.index, Internal::VALUE.id, Some(value));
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
    pub(crate) fn data_type(&self, index: u32) -> &str {
        Some(self.read_text(index, Internal::DATA_TYPE))
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.registry.info(self.store[index].ty).name)
    }

    /// What a piece of data stands for.
    pub fn shape_of(&self, data: Object) -> Result<Shape<'_>> {
        self.check_data(data)?;
        let variant = self.read(data.index, Internal::IS_VARIANT).then(|| Shape::Variant(self.data_type(data.index)));
        Ok(self.boxed(data).map(Shape::Boxed).or(variant).unwrap_or(Shape::Record))
    }

    fn check_data(&self, object: Object) -> Result<()> {
        let is_data = self.store.get(object)?.ty == Data::ID;
        is_data.then_some(()).ok_or_else(|| Error::new(format!("a {} is not data", self.data_type(object.index))))
    }

    fn fields_of(&self, index: u32) -> impl Iterator<Item = (PropertyId, &str, &Value)> {
        let fields = self.store[index].values().iter().filter(|(id, _)| self.registry.is_field(*id));
        fields.map(|(id, value)| (*id, self.registry.property(*id).name.as_str(), value))
    }

    /// The field that has a name, or else one that is like it.
    pub(crate) fn field_of(&self, index: u32, name: &str) -> Option<PropertyId> {
        let exact = self.registry.find_field(name).filter(|&id| self.store[index].local(id).is_some());
        exact.or_else(|| self.fields_of(index).find(|(_, own, _)| are_alike(own, name)).map(|(id, ..)| id))
    }

    pub(crate) fn no_field(&self, index: u32, name: &str) -> ValueError {
        let near = nearest(&name.to_lowercase(), self.fields_of(index).map(|(_, own, _)| own));
        ValueError::new(format!("{} has no field `{name}`", self.data_type(index))).suggest(near)
    }

    /// The row of a field with exactly this name.
    pub(crate) fn field_named(&mut self, name: &str) -> Result<PropertyId> {
        self.registry.find_field(name).map_or_else(|| Rc::make_mut(&mut self.registry).add_field(name), Ok)
    }

    /// Sets a field to a value whose objects have been checked.
    pub(crate) fn write_field(&mut self, index: u32, field: PropertyId, value: Value) {
        let old = self.store[index].local(field);
        if !crate::reactive::same(old, Some(&value)) {
            let is_new = old.is_none();
            self.write(index, field, Some(value));
            if is_new && self.store[index].has(flag::WATCHED) {
                self.note_change(index, Internal::FIELDS.id);
            }
        }
    }

    /// The names and values of the fields of some data, in the order that they were added.
    pub fn fields(&self, data: Object) -> Result<impl Iterator<Item = (&str, &Value)>> {
        self.check_data(data)?;
        Ok(self.fields_of(data.index).map(|(_, name, value)| (name, value)))
    }

    /// The value of a field.
    pub fn field(&self, data: Object, name: &str) -> Result<Value> {
        self.check_data(data)?;
        Ok(self.current(data.index, self.field_of(data.index, name).ok_or_else(|| self.no_field(data.index, name))?))
    }

    /// Sets a field, and adds it if need be.
    pub fn set_field(&mut self, data: Object, name: &str, value: Value) -> Result<()> {
        self.check_data(data)?;
        let field = self.field_of(data.index, name).map_or_else(|| self.field_named(name), Ok)?;
        self.write_field(data.index, field, self.accept(data.index, field, value)?);
        self.react();
        Ok(())
    }

    /// Queues `Changed` on some data, and on the data that it was published within.
    pub(crate) fn raise_on_data(&mut self, index: u32, args: Args) {
        let outer = |&data: &Object| self.read(data.index, Internal::NEST).filter(|&nest| self.exists(nest));
        let chain = std::iter::successors(Some(self.store.handle(index)), outer).take(footlight_markup::MAX_DEPTH);
        let route = chain.filter(|data| self.wants(data.index, Data::CHANGED)).collect();
        self.raise_along(index, Data::CHANGED, route, args);
    }
}
