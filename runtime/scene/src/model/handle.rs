//! Small `Copy` names for objects, their types, properties and events.

use std::fmt;
use std::marker::PhantomData;

use super::{ObjectId, PropertyId, TypeId};

/// Any object in a scene: an element, a brush, a transform, a geometry or a timeline.
///
/// Once the object is removed, its handle gives an error and never reaches another object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename = "footlight::Object")]
pub struct Object {
    #[serde(rename = "index")]
    pub(crate) id: ObjectId,
    pub(crate) generation: u32,
}

/// An [`Object`] that is drawn, laid out and hit: a panel, a shape, an image or text.
///
/// Its constants are the properties and events that all elements have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
pub struct Element(pub(crate) Object);

impl From<Element> for Object {
    fn from(element: Element) -> Self {
        element.0
    }
}

impl PartialEq<Object> for Element {
    fn eq(&self, other: &Object) -> bool {
        self.0 == *other
    }
}

impl PartialEq<Element> for Object {
    fn eq(&self, other: &Element) -> bool {
        *self == other.0
    }
}

/// A property that holds a `T`, such as `Canvas::LEFT`.
pub struct Property<T> {
    pub(crate) id: PropertyId,
    value: PhantomData<fn() -> T>,
}

impl<T> Property<T> {
    pub(crate) const fn new(id: PropertyId) -> Self {
        Self { id, value: PhantomData }
    }
}

impl<T> Clone for Property<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Property<T> {}

/// Properties are compared whatever they are read as.
impl<T, U> PartialEq<Property<U>> for Property<T> {
    fn eq(&self, other: &Property<U>) -> bool {
        self.id == other.id
    }
}

impl PropertyId {
    /// The property, to be read as a `T`.
    pub fn typed<T>(self) -> Property<T> {
        Property::new(self)
    }

    /// The id of a property.
    pub const fn of<T>(property: Property<T>) -> Self {
        property.id
    }

    /// The event that this row of the table declares.
    pub fn event(self) -> EventKind {
        EventKind(self)
    }
}

impl<T> fmt::Debug for Property<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

/// An event that objects raise, such as `Element::MOUSE_ENTER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EventKind(pub(crate) PropertyId);

/// A type of markup that can be created from Rust, such as `Ellipse`.
pub trait ObjectType {
    /// [`Element`] for what is drawn, [`Object`] for the rest.
    type Handle;

    #[doc(hidden)]
    const TYPE: TypeId;

    #[doc(hidden)]
    fn handle(object: Object) -> Self::Handle;
}
