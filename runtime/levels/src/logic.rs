//! What a level needs of an interpreter.

use std::any::Any;

use footlight::reflection::Source;
use footlight::{Context, Element, Error, Result};
use footlight_kit::Contact;

use crate::ScriptAccess;

/// Names an entity of a level, and never another.
pub type EntityId = u32;

/// What an entity has touched.
#[derive(Clone, Copy, Debug)]
pub enum Touched {
    /// Another entity of the level.
    Entity(EntityId),
    /// Any other body, with its element if it has one.
    Body(Option<Element>),
}

/// Runs the scripts of one level. Scripts call back into the level, so the methods take `&self`.
///
/// An exception in `init`, `tick` or a contact's handler is [reported](Self::report), and is not an error.
pub trait Logic: Any {
    /// Finds a syntax error, and runs nothing.
    fn check(&self, cx: &mut Context, source: Source) -> Result<()>;

    /// Makes fresh globals, with the entities' constructors. Their imports look in `folder`.
    /// `layers` are the background and the foreground.
    fn begin(&self, cx: &mut Context, level: ScriptAccess, folder: &str, layers: [Element; 2]) -> Result<()>;

    /// Drops the globals.
    fn end(&self, cx: &mut Context) -> Result<()>;

    /// Runs a file's text in the globals.
    fn run(&self, cx: &mut Context, source: Source) -> Result<()>;

    /// Runs a line of the console, and gives the text of its value if it has one.
    fn eval(&self, cx: &mut Context, code: &str) -> Result<Option<String>>;

    /// Tells the author of an error that the game survives.
    fn report(&self, cx: &mut Context, error: &Error) -> Result<()>;

    /// Calls the level's `init`, if it has one.
    fn init(&self, cx: &mut Context) -> Result<()>;

    /// Calls the level's `tick`, if it has one.
    fn tick(&self, cx: &mut Context, number: u64, milliseconds: i64) -> Result<()>;

    /// Raises an entity's `onContact`.
    fn raise_contact(&self, cx: &mut Context, entity: EntityId, other: Touched, contact: Contact) -> Result<()>;

    /// The global variables that hold entities, in the order of their making.
    fn variables(&self, cx: &mut Context) -> Result<Vec<(String, EntityId)>>;

    /// Has a global variable hold an entity.
    fn assign(&self, cx: &mut Context, name: &str, entity: EntityId) -> Result<()>;

    /// Drops what stands for an entity that has been destroyed.
    fn forget(&self, cx: &mut Context, entity: EntityId) -> Result<()>;

    /// Frees what scripts no longer refer to. It is called after each update.
    fn collect_garbage(&self, cx: &mut Context) -> Result<()>;

    /// What scripts have printed or reported since the last call. Nothing is kept before the first.
    fn take_output(&self, cx: &mut Context) -> Result<String>;
}
