//! What a level's scripts can do to it.

use std::any::Any;
use std::rc::{Rc, Weak};

use footlight::{Context, Element, Error, Result};

use crate::level::State;
use crate::level::entities::Entity;
use crate::level::figure::{Figure, Kind};
use crate::{EntityId, Level, Logic};

/// A level as its [`Logic`] sees it. This does not keep the level alive, because the level holds its logic.
///
/// Reading an entity that has been destroyed gives `None`, and changing one does nothing.
#[derive(Clone, Debug)]
pub struct ScriptAccess(Weak<State>);

impl ScriptAccess {
    /// Access to a level.
    pub fn of<L>(level: &Level<L>) -> Self {
        Self(Rc::downgrade(&level.0))
    }

    fn level(&self) -> Result<Level> {
        self.0.upgrade().map(Level::from_state).ok_or_else(|| Error::new("the level is no longer there"))
    }

    fn with_entity<T>(&self, id: EntityId, work: impl FnOnce(&mut Entity) -> T) -> Result<Option<T>> {
        Ok(self.level()?.0.entities.borrow_mut().all.get_mut(&id).map(work))
    }

    /// The level's logic, which is an `L`.
    pub fn logic<L: Logic>(&self) -> Result<Rc<L>> {
        let logic: Rc<dyn Any> = self.level()?.0.logic.clone();
        logic.downcast().map_err(|_| Error::new("the level is run by another interpreter"))
    }

    /// As [`Level::update`], for an update that is `secs` long.
    pub fn step(&self, cx: &mut Context, secs: f64) -> Result<()> {
        self.level()?.step(cx, secs)
    }

    /// Makes an entity, from the name of its constructor and that one's arguments.
    pub fn add(&self, cx: &mut Context, kind: &str, arguments: &[f64], look: Option<String>) -> Result<EntityId> {
        let values = std::array::from_fn(|at| arguments.get(at).copied());
        let figure = Kind::from_name(kind).and_then(|kind| Figure::new(kind, values));
        let figure = figure.ok_or_else(|| Error::new(format!("a level has no `{kind}`")))?;
        self.level()?.0.entities.borrow_mut().add(cx, figure, look)
    }

    /// Takes an entity out of the level.
    pub fn destroy(&self, cx: &mut Context, id: EntityId) -> Result<()> {
        self.level()?.destroy(cx, id)
    }

    /// The present value of one of an entity's arguments.
    pub fn argument(&self, id: EntityId, index: usize) -> Result<Option<f64>> {
        Ok(self.with_entity(id, |entity| entity.figure.values.get(index).copied())?.flatten())
    }

    /// Moves or resizes an entity. Ground that moves a little carries what stands on it.
    pub fn set_argument(&self, cx: &mut Context, id: EntityId, index: usize, value: f64) -> Result<()> {
        let Some(mut figure) = self.with_entity(id, |entity| entity.figure)? else { return Ok(()) };
        *figure.values.get_mut(index).ok_or_else(|| Error::new("an entity has at most four arguments"))? = value;
        self.level()?.0.entities.borrow_mut().reshape(cx, id, figure, true)
    }

    /// Whether an entity is solid.
    pub fn is_active(&self, id: EntityId) -> Result<Option<bool>> {
        self.with_entity(id, |entity| entity.is_active)
    }

    /// Makes an entity solid, or faint and not solid.
    pub fn set_active(&self, cx: &mut Context, id: EntityId, is_active: bool) -> Result<()> {
        self.level()?.0.entities.borrow_mut().set_active(cx, id, is_active)
    }

    /// Has an entity's contacts be [raised](Logic::raise_contact) from now on.
    pub fn listen_for_contacts(&self, id: EntityId) -> Result<()> {
        self.with_entity(id, |entity| entity.raises_contacts = true).map(drop)
    }

    /// The first variable that held an entity. It is empty if none has.
    pub fn name(&self, cx: &mut Context, id: EntityId) -> Result<Option<String>> {
        if self.with_entity(id, |entity| entity.name.is_empty())? == Some(true) {
            self.level()?.name_entities(cx)?;
        }
        self.with_entity(id, |entity| entity.name.clone())
    }

    /// The canvas that shows an entity.
    pub fn visual(&self, id: EntityId) -> Result<Option<Element>> {
        self.with_entity(id, |entity| entity.visual)
    }
}
