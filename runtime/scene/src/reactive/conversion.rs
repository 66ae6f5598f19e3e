//! What happens to a value between a binding's source and its target: converters, formats and types.

use std::rc::Rc;

use footlight_markup::format::{self, Operand};
use footlight_markup::{Code, Point, Thickness, ValueError};

use super::Reactor;
use super::source::{read_watched, unbox};
use super::{JobKind, JobRun};
use crate::model::builtins::{Binding, Internal, SolidColorBrush};
use crate::model::keywords::Visibility;
use crate::model::{Kind, Object, ObjectId, PropertyFlags, PropertyId, PropertyType, Result, Value};

/// Takes a value and the binding's `ConverterParameter`.
pub type Converter = Rc<dyn Fn(&Value, &Value) -> Result<Value>>;

impl Reactor<'_> {
    /// Registers a converter for the way to the target or, with `is_back`, to the source.
    pub fn add_converter(&mut self, name: &str, is_back: bool, converter: Converter) {
        self.reactions.converters.entry(name.to_owned()).or_default()[usize::from(is_back)] = Some(converter);
        self.model.warnings.withdraw_missing(name);
        self.reactions.schedule_all(|kind| matches!(kind, JobKind::Binding(_) | JobKind::Style));
    }

    /// Passes a value through a binding's converter. With none, or an unknown one, it is as it was.
    pub(super) fn convert(&self, binding: ObjectId, value: Value, is_back: bool, run: &mut JobRun) -> Option<Value> {
        let key = self.model.read_text(binding, Internal::CONVERTER_KEY);
        let resource = self.model.sparse(binding, Binding::CONVERTER.id);
        let name = match resource {
            Value::Text(name) => name,
            other => self.model.live(other).next().map_or("", |id| self.model.data_type(id)),
        };
        let converters = [key, name].into_iter().find_map(|name| self.reactions.converters.get(name));
        let Some(converter) = converters.and_then(|pair| pair[usize::from(is_back)].as_ref()) else {
            // Every binding converts between truth and visibility.
            let is_known = converters.is_some() || name == "BooleanToVisibilityConverter";
            if let Some(name) = [key, name].into_iter().find(|name| !name.is_empty() && !is_known) {
                run.report(
                    self.model,
                    binding,
                    Code::MissingComponent,
                    format!("no code defines the converter `{name}`"),
                );
            }
            return Some(value);
        };
        let converted = converter(&value, self.model.sparse(binding, Binding::CONVERTER_PARAMETER.id));
        converted
            .map_err(|error| {
                run.report(self.model, binding, Code::UnresolvedBinding, format!("the converter failed: {error}"))
            })
            .ok()
    }

    pub(super) fn operand(&self, value: &Value) -> Operand {
        match value {
            Value::Number(number) => Operand::Number(*number),
            Value::Int(number) => Operand::Number(f64::from(*number)),
            Value::Time(seconds) => Operand::Time(*seconds),
            Value::Null => Operand::Text(String::new()),
            Value::Object(_) => {
                Operand::Text(self.model.live(value).next().map_or("", |id| self.model.data_type(id)).to_owned())
            }
            other => Operand::Text(other.to_string()),
        }
    }

    /// A value as a player reads it, in a format that may be empty.
    pub(super) fn text_of(&self, value: &Value, pattern: &str) -> Result<Value, ValueError> {
        match value {
            Value::Text(_) if pattern.is_empty() => Ok(value.clone()),
            _ => format::format(pattern, &[self.operand(value)]).map(Value::from),
        }
    }

    /// Converts a value for a property, more freely than a set does. `None` leaves the property unset.
    pub(super) fn adapt(
        &self,
        id: ObjectId,
        property: PropertyId,
        value: Value,
        run: &mut JobRun,
    ) -> Result<Option<Value>, ValueError> {
        let kind = self.model.registry.kind(self.model.store[id].ty, property);
        let mut items =
            |list: &[Object]| list.iter().map(|&item| unbox(self.model, item.into(), run).value).collect::<Vec<_>>();
        let value = match (kind, &value) {
            (Kind::Text, _) => self.text_of(&value, "")?,
            (_, Value::Null)
                if kind.object_type().is_none()
                    && !self.model.registry.property(property).flags.intersects(PropertyFlags::NULLABLE) =>
            {
                return Ok(None);
            }
            (Kind::ImageSource | Kind::Brush | Kind::Geometry, Value::Text(text)) if text.trim().is_empty() => {
                Value::Null
            }
            (_, Value::Bool(shown)) if kind == Visibility::KIND => {
                if *shown { Visibility::Visible } else { Visibility::Collapsed }.into()
            }
            (Kind::Bool, Value::Keyword(_)) if let Some(visibility) = value.to::<Visibility>() => {
                (visibility == Visibility::Visible).into()
            }
            (Kind::Int, Value::Number(number)) => number.round().into(),
            (Kind::Number | Kind::Length, Value::Time(seconds)) => (*seconds).into(),
            (Kind::Number | Kind::Length, Value::Bool(flag)) => f64::from(*flag).into(),
            (Kind::Time | Kind::Duration, _) if let Some(seconds) = number(&value) => Value::Time(seconds),
            (Kind::Thickness, _) if let Some(side) = number(&value) => Thickness::new(side, side, side, side).into(),
            (Kind::Color, Value::Object(_)) => {
                let brush = self.model.live(&value).find(|&brush| self.model.store[brush].ty == SolidColorBrush::ID);
                brush.map_or(value.clone(), |brush| read_watched(self.model, brush, SolidColorBrush::COLOR.id, run))
            }
            (Kind::Points, Value::List(list)) => items(list)
                .iter()
                .map(Value::to::<Point>)
                .collect::<Option<Vec<_>>>()
                .map_or(value.clone(), Value::from),
            (Kind::Numbers, Value::List(list)) => {
                items(list).iter().map(number).collect::<Option<Vec<_>>>().map_or(value.clone(), Value::from)
            }
            _ => value,
        };
        self.model.accept(id, property, value).map(Some)
    }
}

pub(super) fn number(value: &Value) -> Option<f64> {
    value.to::<f64>().or_else(|| value.to::<i32>().map(f64::from))
}

/// Converts a value to the type of another, as a field keeps its type when a control writes to it.
pub(super) fn like(model: &Value, value: Value) -> Result<Value, ValueError> {
    let kind = match (model, &value) {
        (Value::Bool(_), Value::Keyword(word)) => return Ok((*word == "Visible").into()),
        (Value::Int(_), Value::Number(number)) => return Ok(Value::Int(number.round() as i32)),
        (Value::Time(_), Value::Number(seconds)) => return Ok(Value::Time(*seconds)),
        (Value::Text(_), Value::Keyword(word)) => return Ok((*word).into()),
        (_, Value::Null | Value::Object(_)) => Kind::Any,
        (Value::Bool(_), _) => Kind::Bool,
        (Value::Int(_), _) => Kind::Int,
        (Value::Number(_), _) => Kind::Number,
        (Value::Text(_), _) => Kind::Text,
        (Value::Time(_), _) => Kind::Time,
        (Value::Color(_), _) => Kind::Color,
        (Value::Point(_), _) => Kind::Point,
        (Value::Thickness(_), _) => Kind::Thickness,
        _ => Kind::Any,
    };
    kind.coerce(value)
}
