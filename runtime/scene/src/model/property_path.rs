//! Walks a property path down to one object's property.

use footlight_markup::ValueError;
use footlight_markup::property_path::{self, Step};

use super::{Error, Kind, Model, Object, ObjectId, PropertyId, Result, Value};
use crate::model::builtins::{Data, MatrixTransform, SolidColorBrush, UnknownElement};

/// Why a path leads nowhere.
pub(crate) enum PathError {
    /// The path is wrong.
    Wrong(ValueError),
    /// It asks an element that Footlight does not implement, which has been reported already.
    Unknown,
}

impl Model {
    pub fn resolve_text(&mut self, object: Object, path: &str, to_write: bool) -> Result<(Object, PropertyId)> {
        self.store.get(object)?;
        self.resolve_path(object, &property_path::parse(path)?, to_write).map_err(|miss| match miss {
            PathError::Wrong(error) => error.into(),
            PathError::Unknown => Error::new(format!("`{path}` leads through an element that is not implemented")),
        })
    }

    pub fn resolve_path(
        &mut self,
        mut object: Object,
        mut steps: &[Step],
        to_write: bool,
    ) -> Result<(Object, PropertyId), PathError> {
        loop {
            let (step, property) = self.next_step(object, &mut steps)?;
            let wrong = |why: String| PathError::Wrong(format!("at `{}` in the path, {why}", step.name).into());
            if steps.is_empty() {
                return step
                    .index
                    .map_or(Ok((object, property)), |_| Err(wrong("a property must follow the index".into())));
            }
            let kind = self.registry.property(property).kind;
            let next = match (step.index, self.link_value(object.id, property, to_write)) {
                (Some(at), _) if kind == Kind::Children => {
                    self.tree.children(self.node(object.id)).nth(at).map(|child| self.element(child).0)
                }
                (Some(at), Value::List(list)) => list.get(at).copied(),
                (Some(_), _) => None,
                (None, _) if kind == Kind::Child => {
                    self.tree.children(self.node(object.id)).next().map(|c| self.element(c).0)
                }
                (None, Value::Object(next)) => Some(next),
                (None, Value::Null) => return Err(wrong("nothing has been set".into())),
                (None, other) => return Err(wrong(format!("`{other}` has no properties"))),
            };
            let missing = || wrong(step.index.map_or("nothing is there".into(), |at| format!("there is no item {at}")));
            object = next.filter(|&next| self.exists(next)).ok_or_else(missing)?;
        }
    }

    /// Takes one step off the path, or two where the first is a bare type name.
    pub fn next_step<'a>(&self, object: Object, steps: &mut &'a [Step]) -> Result<(&'a Step, PropertyId), PathError> {
        let ty = self.store[object.id].ty;
        let (mut step, mut rest) = steps.split_first().ok_or_else(|| PathError::Wrong("the path is empty".into()))?;
        let mut owner = step.owner.as_deref();
        let field = |step: &Step| self.field_of(object.id, &step.name);
        let find = |owner, step: &Step| match ty {
            Data::ID => field(step),
            _ => self.registry.find_property(ty, owner, &step.name).or_else(|| field(step)),
        };
        if let [next, after @ ..] = rest
            && step.bare
            && next.bare
            && step.index.is_none()
            && self.registry.find_type(&step.name).is_some()
            && find(None, step).is_none()
        {
            owner = Some(step.name.as_str());
            step = next;
            rest = after;
        }
        *steps = rest;
        match find(owner, step) {
            Some(property) => Ok((step, property)),
            None if self.registry.is_a(ty, UnknownElement::ID) => Err(PathError::Unknown),
            // Data that stands in for an undefined type has been reported, and lacks what its code would add.
            None if ty == Data::ID
                && self.store[object.id].origin().is_some()
                && self.data_type(object.id) != "Data" =>
            {
                Err(PathError::Unknown)
            }
            None if ty == Data::ID => Err(PathError::Wrong(self.no_field(object.id, &step.name))),
            None => Err(PathError::Wrong(self.registry.no_property(ty, owner, &step.name))),
        }
    }

    /// The value that a path passes through. A brush or transform written as text first becomes an object of its own.
    ///
    /// So does one that a style or a binding shares with other elements, if the path is one `to_write` through.
    pub fn link_value(&mut self, id: ObjectId, property: PropertyId, to_write: bool) -> Value {
        let value = self.current(id, property);
        let is_shared = |held: ObjectId| self.store.sole_owner(held).is_none() && self.store[held].ty != Data::ID;
        let kind = self.registry.property(property).kind;
        if to_write
            && !matches!(kind, Kind::Any | Kind::Content | Kind::Reference)
            && self.is_indirect(id, property)
            && self.live(&value).any(is_shared)
        {
            let copy = self.copy_of(&value);
            self.write(id, property, Some(copy.clone()));
            return copy;
        }
        let (ty, inner) = match (self.registry.property(property).kind, &value) {
            (Kind::Brush, Value::Color(_)) => (SolidColorBrush::ID, SolidColorBrush::COLOR.id),
            (Kind::Transform, Value::Matrix(_)) => (MatrixTransform::ID, MatrixTransform::MATRIX.id),
            _ => return value,
        };
        let object = self.allocate(ty, None);
        self.write(object.id, inner, Some(value));
        self.write(id, property, Some(object.into()));
        object.into()
    }
}
