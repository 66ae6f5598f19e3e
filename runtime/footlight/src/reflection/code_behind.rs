//! Classes of the binding's language that markup names with `x:Class`.

use super::{ClassId, Kind, Reflection, Source};
use crate::{Object, Property, Result, Value};

/// The `x:Class` of a file of markup, without its namespace.
pub fn class_of_markup(markup: &Source) -> Option<&str> {
    footlight_scene::code_behind::class_of(markup)
}

/// # Code-behind classes
///
/// A class is known by the last part of its `x:Class`: `Tank`, for `Demo.Tank`.
impl Reflection<'_> {
    /// Every class that the root or a file among the assets names.
    pub fn markup_classes(&mut self) -> Vec<String> {
        let mut names = self.scene_mut().markup_classes();
        names.extend(self.class_name_of(self.0.root().into()).map(str::to_owned));
        names.sort();
        names.dedup();
        names
    }

    /// The type that a class's instances have, if markup names that class. Its file is loaded if it has not been.
    pub fn type_of_class(&mut self, name: &str) -> Result<Option<ClassId>> {
        let root = self.0.root().into();
        if self.class_name_of(root) == Some(name) {
            return self.class_of(root).map(Some);
        }
        let is_named = self.markup_classes().iter().any(|known| known == name);
        is_named.then(|| self.scene_mut().component_named(name)).transpose()
    }

    /// The class of the markup that an element was built from.
    pub fn class_name_of(&self, object: Object) -> Option<&str> {
        self.scene().class_name_of(object)
    }

    /// Whether [`take_new_instances`](Self::take_new_instances) has any.
    #[inline]
    pub fn has_new_instances(&self) -> bool {
        self.scene().has_new_instances()
    }

    /// The elements with a class that have been built since the last call, each after those within it.
    ///
    /// Call it as the game starts. Otherwise none are noted until it is called.
    pub fn take_new_instances(&mut self) -> Vec<Object> {
        self.scene_mut().take_new_instances()
    }

    /// An object, and then each of its logical parents and owners. The instance whose markup it is in is among them.
    pub fn holders_of(&self, object: Object) -> Vec<Object> {
        self.scene().holders_of(object)
    }

    /// Says that a class declares a property of this name, so that markup which sets it gets no warning.
    pub fn note_declared(&mut self, name: &str) {
        self.scene_mut().note_declared(name);
    }

    /// Gives one object a property that markup, bindings and storyboards can set. What its markup has set is converted
    /// to `kind`, and otherwise it has the default. If its type has a property of that name, that one is used.
    ///
    /// Later values are not converted: pass them through [`convert`](Self::convert).
    pub fn declare_property(
        &mut self,
        object: Object,
        name: &str,
        kind: Kind,
        default: Value,
    ) -> Result<Property<Value>> {
        self.scene_mut().declare_property(object, name, kind, default)
    }

    /// A value as a property of some kind would hold it. Text is read as markup would read it.
    pub fn convert(value: Value, kind: Kind) -> Result<Value> {
        Ok(kind.coerce(value)?)
    }
}
