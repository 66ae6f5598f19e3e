//! `{Localize key, name=value}`: a binding whose value is a message in the player's language.

use std::rc::Rc;

use footlight_markup::{Code, ValueError};

use super::source::Site;
use super::{JobKind, JobRun, Reactor};
use crate::model::builtins::{BindingBase, Internal, MultiBinding};
use crate::model::{ObjectId, Value};

/// Takes a message's key and its arguments. It gives the text to show, and what is wrong, if anything is.
pub type Localizer = Rc<dyn Fn(&str, &[(&str, Value)]) -> (String, Option<ValueError>)>;

impl Reactor<'_> {
    pub fn set_localizer(&mut self, localizer: Localizer) {
        self.reactions.localizer = Some(localizer);
        if self.reactions.has_localized_text {
            self.reactions.schedule_all(|kind| matches!(kind, JobKind::Binding(_) | JobKind::Style));
        }
    }

    pub(super) fn is_localized(&self, binding: ObjectId) -> bool {
        self.model.store[binding].local(Internal::TEXT_PARTS.id).is_some()
    }

    /// `None` while the key or an argument has no value.
    pub(super) fn localized_text(&mut self, binding: ObjectId, site: Site, run: &mut JobRun) -> Option<Value> {
        self.reactions.has_localized_text = true;
        let localizer = self.reactions.localizer.clone()?;
        let mut values = Vec::new();
        for part in self.model.read_objects(binding, Internal::TEXT_PARTS).collect::<Vec<_>>() {
            values.push(self.localized_part(part, site, run)?);
        }
        let (key, values) = values.split_first()?;
        let names = self.model.read_text(binding, Internal::ARGUMENT_NAMES).split_terminator(' ');
        let arguments: Vec<_> = names.zip(values.iter().cloned()).collect();
        let (text, problem) = localizer(&key.to_string(), &arguments);
        if let Some(problem) = problem {
            run.report(self.model, binding, Code::MissingText, problem);
        }
        Some(text.into())
    }

    /// A number stays one, so that it can choose a plural, unless its binding has a format.
    fn localized_part(&mut self, part: ObjectId, site: Site, run: &mut JobRun) -> Option<Value> {
        let found = self.raw_value(part, site, run).and_then(|raw| self.convert(part, raw, false, run));
        let Some(value) = found else {
            return self.model.store[part].local(BindingBase::FALLBACK_VALUE.id).cloned();
        };
        let pattern = self.model.read_text(part, BindingBase::STRING_FORMAT);
        let is_number = matches!(value, Value::Int(_) | Value::Number(_));
        if is_number && pattern.is_empty() || self.model.store[part].ty == MultiBinding::ID {
            return Some(value);
        }
        self.text_of(&value, pattern).map_err(|error| run.report(self.model, part, Code::UnresolvedBinding, error)).ok()
    }
}
