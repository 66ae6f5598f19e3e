//! Types and their members, as data.

use footlight_scene::{PropertyFlags, reflection};

use super::{Kind, Method};
use crate::{EventKind, Property, Value};

/// Names a type within one game.
pub type ClassId = footlight_scene::TypeId;

/// A type, with what it adds to its base.
#[derive(Clone, Debug)]
pub struct Class {
    name: String,
    doc: &'static str,
    base: Option<ClassId>,
    is_component: bool,
    members: Vec<Member>,
    methods: Vec<Method>,
}

impl Class {
    pub(super) fn new(row: reflection::Class, methods: Vec<Method>) -> Self {
        let members = row.members.into_iter().map(Member).collect();
        Self { name: row.name, doc: row.doc, base: row.base, is_component: row.is_component, members, methods }
    }

    /// Its name in markup.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it is for.
    pub fn doc(&self) -> &str {
        self.doc
    }

    /// The type that it extends.
    pub fn base(&self) -> Option<ClassId> {
        self.base
    }

    /// Whether a file of the game's markup defines it.
    pub fn is_component(&self) -> bool {
        self.is_component
    }

    /// Its own properties and events, and those that it shares with another type.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The methods that [`Types::method`](crate::Types::method) has given it.
    pub fn methods(&self) -> &[Method] {
        &self.methods
    }
}

/// A property or an event.
#[derive(Clone, Debug)]
pub struct Member(reflection::Member);

impl Member {
    /// Its name in markup.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The name of the type that declares it.
    pub fn owner(&self) -> &str {
        &self.0.owner
    }

    /// What it means.
    pub fn doc(&self) -> &str {
        self.0.doc
    }

    /// What it accepts. An event's is [`Kind::Handler`].
    #[inline]
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// Whether it can be set on objects of other types, as `Owner.Name`.
    pub fn is_attached(&self) -> bool {
        self.0.flags.intersects(PropertyFlags::ATTACHED)
    }

    /// Whether it is only accepted, and has no effect.
    pub fn is_inert(&self) -> bool {
        self.0.flags.intersects(PropertyFlags::INERT)
    }

    /// It as a property, for [`Context::set`](crate::Context::set) and its kin.
    #[inline]
    pub fn property(&self) -> Property<Value> {
        self.0.property()
    }

    /// It as an event, for [`Context::on`](crate::Context::on).
    pub fn event(&self) -> EventKind {
        self.0.event()
    }
}
