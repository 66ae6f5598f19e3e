//! Levels for Footlight games, and their editor.
//!
//! Games use this through `footlight-script`, which gives a level its [`Logic`]: this crate has no interpreter.

mod editor;
mod level;
mod logic;
mod script_access;

pub use editor::Editor;
pub use level::Level;
pub use logic::{EntityId, Logic, Touched};
pub use script_access::ScriptAccess;
