//! The methods that an extension gives its types, for scripts to call.

use std::fmt;
use std::rc::Rc;

use super::{ClassId, Kind};
use crate::{Color, Context, Error, Object, PropertyType, Result, Value};

/// A method's name, documentation, parameters and result, for [`Types::method`](crate::Types::method).
#[derive(Clone, Debug)]
#[must_use]
pub struct Signature {
    name: String,
    doc: &'static str,
    parameters: Vec<Parameter>,
    result: Option<Kind>,
}

impl Signature {
    /// A method that takes nothing and gives nothing. Its name is spelt as a property's is: `SetTile`.
    pub fn new(name: &str, doc: &'static str) -> Self {
        Self { name: name.to_owned(), doc, parameters: Vec::new(), result: None }
    }

    /// Adds a parameter. With [`Value`] as its type it takes anything, and with `Option<Object>` any object.
    pub fn parameter<T: PropertyType>(mut self, name: &str) -> Self {
        self.parameters.push(Parameter { name: name.to_owned(), kind: T::KIND, default: None });
        self
    }

    /// Adds a parameter that may be left out. Only others of its sort can follow it.
    pub fn optional<T: PropertyType>(mut self, name: &str, default: T) -> Self {
        self.parameters.push(Parameter { name: name.to_owned(), kind: T::KIND, default: Some(default.into()) });
        self
    }

    /// Says what it gives. One that may give null too returns [`Value`].
    pub fn returns<T: PropertyType>(self) -> Self {
        Self { result: Some(T::KIND), ..self }
    }
}

/// A parameter of a [`Method`].
#[derive(Clone, Debug)]
pub struct Parameter {
    name: String,
    kind: Kind,
    default: Option<Value>,
}

impl Parameter {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it accepts.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its value if it is left out.
    pub fn default(&self) -> Option<&Value> {
        self.default.as_ref()
    }

    /// Makes the conversions that a caller expects. [`Arguments::get`] refuses what still does not fit.
    fn convert(&self, value: Value) -> Value {
        match (self.kind, &value) {
            (Kind::Number, Value::Int(whole)) => Value::Number(f64::from(*whole)),
            (Kind::Color, Value::Text(text)) => Color::parse(text).map_or(value, Value::from),
            _ => value,
        }
    }
}

/// What a method has been called with. There is a value for each parameter.
#[derive(Debug)]
pub struct Arguments<'a> {
    signature: &'a Signature,
    values: Vec<Value>,
}

impl Arguments<'_> {
    /// The value of a parameter. It is an error if the caller gave one of another type.
    pub fn get<T: PropertyType>(&self, name: &str) -> Result<T> {
        let method = &self.signature.name;
        let at = self.signature.parameters.iter().position(|parameter| parameter.name == name);
        let value = &self.values[at.ok_or_else(|| Error::new(format!("`{method}` has no parameter `{name}`")))?];
        value.to().ok_or_else(|| Error::new(format!("`{method}` cannot take `{value}` as `{name}`")))
    }
}

type Body = dyn Fn(&mut Context, Object, &Arguments<'_>) -> Result<Value>;

/// A method of a type, for [`Reflection::call`](super::Reflection::call).
#[derive(Clone)]
pub struct Method {
    pub(crate) owner: ClassId,
    signature: Rc<Signature>,
    body: Rc<Body>,
}

impl Method {
    pub(crate) fn new(owner: ClassId, signature: Signature, body: Rc<Body>) -> Result<Self> {
        let mut from_first_optional = signature.parameters.iter().skip_while(|it| it.default.is_none());
        if let Some(late) = from_first_optional.find(|it| it.default.is_none()) {
            let (method, parameter) = (&signature.name, &late.name);
            return Err(Error::new(format!("`{parameter}` of `{method}` follows an optional parameter")));
        }
        Ok(Self { owner, signature: Rc::new(signature), body })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.signature.name
    }

    /// What it does.
    pub fn doc(&self) -> &str {
        self.signature.doc
    }

    /// What it takes, after the object.
    pub fn parameters(&self) -> &[Parameter] {
        &self.signature.parameters
    }

    /// What it gives, if anything.
    pub fn result(&self) -> Option<Kind> {
        self.signature.result
    }

    pub(super) fn call(&self, cx: &mut Context, object: Object, given: Vec<Value>) -> Result<Value> {
        let (name, most) = (self.name(), self.parameters().len());
        if given.len() > most {
            return Err(Error::new(format!("`{name}` takes {most} arguments, not {}", given.len())));
        }
        let mut given = given.into_iter();
        let values = self.parameters().iter().map(|parameter| {
            let value = given.next().map(|value| parameter.convert(value)).or_else(|| parameter.default.clone());
            value.ok_or_else(|| Error::new(format!("`{name}` needs `{}`", parameter.name)))
        });
        let arguments = Arguments { signature: &self.signature, values: values.collect::<Result<_>>()? };
        (self.body)(cx, object, &arguments)
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.signature.fmt(f)
    }
}
