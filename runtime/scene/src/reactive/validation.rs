//! Checking edits on their way back through a binding, and the errors that they leave on its target.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Reactor;
use crate::events::Args;
use crate::model::builtins::{Binding, DataErrorValidationRule, ExceptionValidationRule, Validation, ValidationError};
use crate::model::{Element, Model, Object, ObjectFlags, ObjectId, PropertyId, Result, TypeId, Value};

/// Takes an edited value, and the attributes that markup gave the rule. Its error is the message for the player.
pub type ValidationRule = Rc<dyn Fn(&Value, &BTreeMap<String, Value>) -> Result<()>>;

/// What the game finds wrong with an edit that has reached its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// It has refused the value, as a setter that throws does. The field gets its old value back.
    Exception,
    /// It has kept the value, and says what is wrong with it, as `IDataErrorInfo` does.
    DataError,
}

/// An edit that a binding has written to a field of some data.
#[derive(Clone)]
pub(super) struct SentEdit {
    pub data: Object,
    pub field: PropertyId,
    pub old: Value,
    pub target: Object,
    pub property: PropertyId,
    pub binding: Object,
}

#[derive(Default)]
pub(crate) struct Validations {
    rules: FxHashMap<String, ValidationRule>,
    /// Those of this frame that the game may yet object to.
    edits: Vec<SentEdit>,
}

impl Validations {
    pub fn end_frame(&mut self) {
        self.edits.clear();
    }

    /// The latest edit of a field, if its binding listens to such an objection.
    fn edit_of(&self, model: &Model, data: Object, field: &str, objection: Objection) -> Option<&SentEdit> {
        let is_of_field = |edit: &&SentEdit| edit.data == data && model.registry.property(edit.field).name == field;
        let edit = self.edits.iter().rfind(is_of_field)?;
        let is_alive = [edit.data, edit.target, edit.binding].into_iter().all(|object| model.exists(object));
        (is_alive && listens_to(model, edit.binding.id, objection)).then_some(edit)
    }

    pub fn can_object(&self, model: &Model, data: Object, field: &str, objection: Objection) -> bool {
        self.edit_of(model, data, field, objection).is_some()
    }
}

fn has_rule(model: &Model, binding: ObjectId, ty: TypeId) -> bool {
    model.read_objects(binding, Binding::VALIDATION_RULES).any(|rule| model.is_a(rule, ty))
}

fn listens_to(model: &Model, binding: ObjectId, objection: Objection) -> bool {
    let (flag, rule) = match objection {
        Objection::Exception => (Binding::VALIDATES_ON_EXCEPTIONS, ExceptionValidationRule::ID),
        Objection::DataError => (Binding::VALIDATES_ON_DATA_ERRORS, DataErrorValidationRule::ID),
    };
    model.read(binding, flag) || has_rule(model, binding, rule)
}

impl Reactor<'_> {
    /// Defines the rule that markup names as a type.
    pub fn add_validation_rule(&mut self, name: &str, rule: ValidationRule) {
        self.reactions.validations.rules.insert(name.to_owned(), rule);
        self.model.warnings.withdraw_missing(name);
    }

    /// Whether a binding makes an error of a value that its source cannot take.
    pub(super) fn validates(&self, binding: ObjectId) -> bool {
        self.model.read_objects(binding, Binding::VALIDATION_RULES).next().is_some()
            || self.model.read(binding, Binding::VALIDATES_ON_EXCEPTIONS)
            || self.model.read(binding, Binding::VALIDATES_ON_DATA_ERRORS)
    }

    /// Gives an edited value to each of a binding's rules, until one refuses it.
    pub(super) fn check_rules(&self, binding: ObjectId, value: &Value) -> Result<(), String> {
        for rule in self.model.read_objects(binding, Binding::VALIDATION_RULES) {
            if let Some(check) = self.reactions.validations.rules.get(self.model.data_type(rule)) {
                let fields = self.model.fields_of(rule).map(|(_, name, value)| (name.to_owned(), value.clone()));
                check(value, &fields.collect()).map_err(|error| error.to_string())?;
            }
        }
        Ok(())
    }

    pub(super) fn note_sent_edit(&mut self, edit: SentEdit) {
        self.reactions.validations.edits.push(edit);
    }

    /// Makes the latest edit of a field an error. Says whether its binding listens to such an objection.
    pub fn object_to_edit(&mut self, data: Object, field: &str, objection: Objection, message: &str) -> bool {
        let Some(edit) = self.reactions.validations.edit_of(self.model, data, field, objection).cloned() else {
            return false;
        };
        if objection == Objection::Exception {
            self.model.write_field(data.id, edit.field, edit.old.clone());
            self.keep_edit(edit.target.id, edit.property, edit.old);
        }
        self.set_error(edit.target.id, edit.property, edit.binding.id, Some(message));
        true
    }

    /// Replaces or removes the error of one bound property.
    pub(super) fn set_error(&mut self, id: ObjectId, property: PropertyId, binding: ObjectId, message: Option<&str>) {
        let has_errors = self.model.store[id].local(Validation::ERRORS.id).is_some();
        if !self.model.store[id].has(ObjectFlags::ELEMENT) || (message.is_none() && !has_errors) {
            return;
        }
        let name = self.model.registry.property(property).name.clone();
        let mut errors = self.model.read(id, Validation::ERRORS);
        errors.retain(|&error| self.model.exists(error));
        let at = errors.iter().position(|error| self.model.read_text(error.id, ValidationError::PROPERTY_NAME) == name);
        let old = at.map(|at| errors.remove(at));
        if old.map(|old| self.model.read_text(old.id, ValidationError::ERROR_CONTENT)) == message {
            return;
        }

        let new = message.filter(|_| self.model.check_room(1).is_ok()).map(|message| {
            let error = self.allocate(ValidationError::ID, None);
            self.model.write(error.id, ValidationError::ERROR_CONTENT.id, Some(message.into()));
            self.model.write(error.id, ValidationError::PROPERTY_NAME.id, Some(name.into()));
            error
        });
        errors.extend(new);
        self.model.write(id, Validation::HAS_ERROR.id, Some((!errors.is_empty()).into()));
        self.model.write(id, Validation::ERRORS.id, (!errors.is_empty()).then(|| errors.into()));
        if self.model.read(binding, Binding::NOTIFY_ON_VALIDATION_ERROR) {
            for (error, is_added) in [(old, false), (new, true)] {
                if let Some(error) = error {
                    let args = Args::Validation { error, is_added };
                    self.events.raise(self.model, id, Element::BINDING_VALIDATION_ERROR, args);
                }
            }
        }
    }
}
